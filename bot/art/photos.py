"""A server's own picture, made to fill its tile."""

import io

from PIL import Image, ImageFilter, ImageOps, ImageStat, WebPImagePlugin

from bot.art.canvas import ArtError, Size
from bot.art.theme import INK, PAPER

# To find WebP by its name alone, Pillow would load every plugin that it has.
_FORMATS = ("PNG", "JPEG", "GIF", WebPImagePlugin.WebPImageFile.format)
_MAX_PIXELS = 40_000_000
# Enough to crop 4:3 and 16:9 to a tile. More could cut off what the question is about.
_MOST_CROPPED = 0.22
_PALE = 200
_LOGO_MARGIN = 0.06


def draw_photo(data: bytes, size: Size) -> Image.Image:
    """Exactly `size` large, and opaque."""
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > _MAX_PIXELS:
            raise ArtError("the upload is too large")
        image.draft("RGB", size)
        photo = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise ArtError("the upload is not a readable image") from error
    alpha = photo.getchannel("A")
    if alpha.getextrema() != (255, 255):
        is_pale = alpha.getbbox() is not None and ImageStat.Stat(photo.convert("L"), alpha).mean[0] > _PALE
        return _whole(photo, Image.new("RGBA", size, INK if is_pale else PAPER), round(size[1] * _LOGO_MARGIN))
    shapes = sorted((photo.width / photo.height, size[0] / size[1]))
    if shapes[0] / shapes[1] >= 1 - _MOST_CROPPED:
        return ImageOps.fit(photo, size)
    blurred = ImageOps.fit(photo, (24, 18)).filter(ImageFilter.GaussianBlur(2))
    return _whole(photo, blurred.resize(size), 0)


def _whole(photo: Image.Image, ground: Image.Image, margin: int) -> Image.Image:
    scale = min((ground.width - 2 * margin) / photo.width, (ground.height - 2 * margin) / photo.height)
    photo = photo.resize((max(1, round(photo.width * scale)), max(1, round(photo.height * scale))), reducing_gap=2)
    ground.alpha_composite(photo, ((ground.width - photo.width) // 2, (ground.height - photo.height) // 2))
    return ground
