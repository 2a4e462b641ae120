"""Pictures made from emoji: a puzzle, a shadow, a detail and a mosaic."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.art.canvas import ArtError, Box, Size, draw_part, fit, paste_centred, rasterise
from bot.art.kinds.emblems import draw_flag, is_flag
from bot.art.openmoji import VIEW, draw_emoji, emoji_svg, split_emoji
from bot.art.theme import INK

MAX_EMOJI = 4
_ZOOM_RESOLUTION = 0.6
"""Drawing costs by the pixel, and a detail has no fine lines to lose."""
_MOSAIC_SOURCE = 2 * VIEW
_LINE_PIXELS = 4
_LINE_ALPHA = 150
_SAMPLES = 8
"""Along each side of a mosaic's square."""


def _cells(count: int, size: Size) -> list[Box]:
    """In reading order. Two go on a diagonal, where each can be wider than half the tile."""
    width, height = size
    if count == 1:
        return [Box(0, 0, width, height)]
    if width >= count * height * 0.6:
        return [Box(i * width // count, 0, width // count, height).inset(4) for i in range(count)]
    if count == 2:
        cell = round(width * 0.66), height // 2
        return [Box(0, 0, *cell), Box(width - cell[0], height - cell[1], *cell)]
    half = width // 2, height // 2
    corners = [(0, 0), (half[0], 0), (half[0] // 2 if count == 3 else 0, half[1]), half]
    cells = [Box(*corner, *half).inset(2) for corner in corners[:count]]
    if count == 3:
        cells[2] = cells[2].inset(-width // 10, 0)
    return cells


def is_emoji_puzzle(text: str) -> bool:
    """OpenMoji also draws a few signs, such as `-` and `©`, that are only text when typed."""
    try:
        emoji = split_emoji(text)
    except ArtError:
        return False
    return 1 <= len(emoji) <= MAX_EMOJI and all(max(one) > "\xff" for one in emoji)


def puzzle(argument: str, size: Size) -> Image.Image:
    emoji = split_emoji(argument)
    if not 1 <= len(emoji) <= MAX_EMOJI:
        raise ArtError(f"it takes 1 to {MAX_EMOJI} emoji, not {len(emoji)}")
    picture = Image.new("RGBA", size)
    for one, cell in zip(emoji, _cells(len(emoji), size), strict=True):
        draw = draw_flag if is_flag(one) else draw_emoji
        paste_centred(picture, draw(one, cell.size), cell)
    return picture


def shadow(argument: str, size: Size) -> Image.Image:
    shape = draw_emoji(argument, size)
    picture = Image.new("RGBA", shape.size, INK)
    # Where two shapes meet, their soft edges would leave a pale seam.
    picture.putalpha(shape.getchannel("A").point(lambda alpha: min(255, alpha * 2)))
    return picture


def zoom(argument: str, size: Size) -> Image.Image:
    emoji, _, window = argument.partition("@")
    try:
        x, y, scale = map(float, (window or "0.5,0.5,3").split(","))
    except ValueError:
        raise ArtError("write it as zoom:EMOJI@x,y,scale, such as zoom:🍉@0.5,0.6,3") from None
    if not (0 <= x <= 1 and 0 <= y <= 1 and 1 <= scale <= 10):
        raise ArtError("x and y go from 0 to 1, and scale from 1 to 10")
    width = VIEW / scale
    height = width * size[1] / size[0]
    view = x * VIEW - width / 2, y * VIEW - height / 2, width, height
    draft = math.ceil(size[0] * _ZOOM_RESOLUTION), math.ceil(size[1] * _ZOOM_RESOLUTION)
    detail = draw_part(emoji_svg(emoji), view, draft)
    if detail.getbbox() is None:
        raise ArtError("that part of the emoji is empty")
    return detail.resize(size, Image.Resampling.BILINEAR)


def _above(mask: Image.Image, level: int) -> Image.Image:
    return mask.point(lambda value: 255 if value > level else 0)


def _spread(mask: Image.Image) -> Image.Image:
    """Wider all round by the thickness of a line."""
    return _above(mask.filter(ImageFilter.BoxBlur(_LINE_PIXELS)), 0)


def _bare_lines(faded: Image.Image) -> Image.Image:
    """A mask of the lines that outline nothing: stems, sticks and handles."""
    alpha = faded.getchannel("A")
    lines = ImageChops.subtract(_above(alpha, 40), _above(alpha, 200))
    away_from_fills = ImageChops.subtract(lines, _spread(_above(alpha, 200)))
    return ImageChops.darker(lines, _spread(away_from_fills))


def _squares(emoji: str, across: int) -> Image.Image:
    """A pixel for each square. Lines are faded, or they would muddy every square that they cross."""
    svg = emoji_svg(emoji).replace('<g id="line"', '<g opacity="0.35" id="line"')
    faded = rasterise(svg, _MOSAIC_SOURCE)
    faded = faded.crop(faded.getbbox())
    sampled = fit(faded, (across * _SAMPLES, across * _SAMPLES))
    squares = sampled.reduce(_SAMPLES)
    line_share = _bare_lines(faded).resize(sampled.size, Image.Resampling.BOX).reduce(_SAMPLES)
    # The coarser the mosaic, the less of a square a line covers.
    crossed = line_share.point(lambda share: _LINE_ALPHA if share > 3 * across else 0)
    squares.putalpha(ImageChops.lighter(_above(squares.getchannel("A"), 90), crossed))
    return squares


def pixel(argument: str, size: Size) -> Image.Image:
    emoji, _, count = argument.partition("@")
    if count and not (count.isdecimal() and 4 <= int(count) <= 32):
        raise ArtError("write it as pixel:EMOJI@N, with N from 4 to 32 squares")
    source = _squares(emoji, int(count or 10))
    step = max(2, min(size[0] // source.width, size[1] // source.height))
    mosaic = source.resize((source.width * step, source.height * step), Image.Resampling.NEAREST)
    grid = Image.new("RGBA", mosaic.size)
    for offset in range(0, max(mosaic.size), step):
        ImageDraw.Draw(grid).line((offset, 0, offset, mosaic.height), "#00000020")
        ImageDraw.Draw(grid).line((0, offset, mosaic.width, offset), "#00000020")
    ruled = Image.alpha_composite(mosaic, grid)
    ruled.putalpha(mosaic.getchannel("A"))
    return ruled
