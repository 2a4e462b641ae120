"""How files of pictures are named."""

import re

PICTURE_NAME = re.compile(r"\.(jpe?g|jfif|png|gif|webp|bmp|tiff?|hei[cf]|avif)$", re.IGNORECASE)


def endings_of(path: str) -> list[str]:
    parts = path.casefold().split("/")[-4:]
    return ["/".join(parts[start:]) for start in range(len(parts))]
