"""Our own illustrations: the SVG files in `decks/drawings`."""

import re
from importlib.resources import files

from PIL import Image

from bot.art.canvas import ArtError, Size, draw_part

SIDE = 100
_NAME = re.compile("[a-z0-9-]+/[a-z0-9-]+")


def drawing(argument: str, size: Size) -> Image.Image:
    file = files("decks") / "drawings" / f"{argument}.svg"
    if not _NAME.fullmatch(argument) or not file.is_file():
        raise ArtError("it takes a file of decks/drawings without its ending, such as paintings/scream")
    return draw_part(file.read_text(encoding="utf-8"), (0, 0, SIDE, SIDE), size)
