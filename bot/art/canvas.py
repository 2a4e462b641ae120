"""Smooth shapes, SVG and PNG on top of Pillow, whose own shapes have jagged edges."""

import io
import math
import re
from functools import lru_cache
from typing import NamedTuple

import resvg_py
from PIL import Image, ImageChops, ImageColor, ImageDraw

Size = tuple[int, int]
Point = tuple[float, float]
Window = tuple[float, float, float, float]
"""Left, top, width and height, in an SVG's own units."""

MAX_PNG_BYTES = 195_000
_OVERSAMPLE = 4
_BAND_ROWS = 128
_ROOT_SIZE = re.compile(r'\s(?:viewBox|width|height)="[^"]*"')


class ArtError(ValueError):
    """A picture can't be drawn; the message says why."""


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def inset(self, x: int, y: int | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.width, self.height)


def square(centre: Point, radius: int) -> Box:
    return Box(round(centre[0]) - radius, round(centre[1]) - radius, 2 * radius, 2 * radius)


@lru_cache(maxsize=64)
def _disc_mask(radius: int) -> Image.Image:
    side = 2 * radius * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), fill=255)
    return mask.reduce(_OVERSAMPLE)


def _corners(box: Box, radius: int) -> list[tuple[Image.Image, tuple[int, int]]]:
    disc_mask = _disc_mask(radius)
    return [
        (disc_mask.crop((x, y, x + radius, y + radius)), (left, top))
        for x, left in ((0, box.left), (radius, box.right - radius))
        for y, top in ((0, box.top), (radius, box.bottom - radius))
    ]


def rounded(canvas: Image.Image, box: Box, radius: int, colour: str) -> None:
    radius = max(1, min(radius, box.width // 2, box.height // 2))
    canvas.paste(colour, (box.left + radius, box.top, box.right - radius, box.bottom))
    for left in (box.left, box.right - radius):
        canvas.paste(colour, (left, box.top + radius, left + radius, box.bottom - radius))
    for mask, position in _corners(box, radius):
        canvas.paste(colour, position, mask)


def frame(canvas: Image.Image, width: int, radius: int, colour: str) -> None:
    """A border around the whole canvas, rounded on its inner side."""
    whole = Box(0, 0, *canvas.size)
    ImageDraw.Draw(canvas).rectangle((0, 0, whole.right - 1, whole.bottom - 1), outline=colour, width=width)
    for mask, position in _corners(whole.inset(width), radius):
        canvas.paste(colour, position, ImageChops.invert(mask))


def rounded_mask(size: Size, radius: int) -> Image.Image:
    mask = Image.new("L", size)
    rounded(mask, Box(0, 0, *size), radius, "white")
    return mask


def disc(canvas: Image.Image, centre: Point, radius: int, colour: str) -> None:
    canvas.paste(colour, square(centre, radius)[:2], _disc_mask(radius))


def polygon(canvas: Image.Image, points: list[Point], colour: str) -> None:
    left, top = (math.floor(min(axis)) for axis in zip(*points, strict=True))
    right, bottom = (math.ceil(max(axis)) + 1 for axis in zip(*points, strict=True))
    mask = Image.new("L", ((right - left) * _OVERSAMPLE, (bottom - top) * _OVERSAMPLE))
    scaled = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in points]
    ImageDraw.Draw(mask).polygon(scaled, fill=255)
    canvas.paste(colour, (left, top), mask.reduce(_OVERSAMPLE))


def around(centre: Point, radius: float, turns: float) -> Point:
    """The point at `turns` of a clockwise circle that starts at twelve o'clock."""
    return centre[0] + radius * math.sin(turns * math.tau), centre[1] - radius * math.cos(turns * math.tau)


def star(canvas: Image.Image, centre: Point, radius: float, colour: str, tips: int = 4, waist: float = 0.36) -> None:
    points = [around(centre, radius * (waist if i % 2 else 1), i / (2 * tips)) for i in range(2 * tips)]
    polygon(canvas, points, colour)


def paste_centred(canvas: Image.Image, picture: Image.Image, box: Box) -> None:
    position = box.left + (box.width - picture.width) // 2, box.top + (box.height - picture.height) // 2
    if canvas.mode == "RGBA":
        canvas.alpha_composite(picture, position)
    else:
        canvas.paste(picture, position, picture)


def fit(picture: Image.Image, size: Size) -> Image.Image:
    """The picture without its transparent margin, as large as `size` allows."""
    picture = picture.crop(picture.getbbox())
    scale = min(size[0] / picture.width, size[1] / picture.height)
    fitted = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(fitted, Image.Resampling.BICUBIC)


def enlarged(image: Image.Image, scale: float) -> Image.Image:
    """A band at a time, as Pillow would make a whole stretched copy on the way."""
    large = Image.new(image.mode, (round(image.width * scale), round(image.height * scale)))
    for top in range(0, large.height, _BAND_ROWS):
        bottom = min(top + _BAND_ROWS, large.height)
        band = 0, top * image.height / large.height, image.width, bottom * image.height / large.height
        large.paste(image.resize((large.width, bottom - top), box=band), (0, top))
    return large


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue, *_ = ImageColor.getrgb(colour)
    return red, green, blue


def mix(colour: str, other: str, share: float) -> str:
    channels = (round(a + (b - a) * share) for a, b in zip(rgb(colour), rgb(other), strict=True))
    return "#" + bytes(channels).hex()


def lightness(colour: str) -> float:
    red, green, blue = rgb(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def rasterise(svg: str, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def draw_part(svg: str, window: Window, size: Size) -> Image.Image:
    """A window on an SVG document, as large as `size` allows."""
    left, top, width, height = window
    scale = min(size[0] / width, size[1] / height)
    pixels = max(1, round(width * scale)), max(1, round(height * scale))
    root, _, content = svg.partition(">")
    root = _ROOT_SIZE.sub("", root)
    frame = f'width="{pixels[0]}" height="{pixels[1]}" viewBox="{left} {top} {width} {height}"'
    return rasterise(f"{root} {frame}>{content}", pixels[0])


def draw_svg(body: str, size: Size, view_box: str = "") -> Image.Image:
    """`body` drawn at `size`, in pixels unless a view box gives other units."""
    view_box = view_box or f"0 0 {size[0]} {size[1]}"
    return rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" viewBox="{view_box}" '
        f'stroke-linejoin="round" stroke-linecap="round">{body}</svg>',
        size[0],
    )


def _encode(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.quantize(256, Image.Quantize.FASTOCTREE).save(buffer, "PNG", compress_level=4)
    return buffer.getvalue()


def to_png(image: Image.Image) -> bytes:
    """With a palette, which suits flat art. Photographs that are still too heavy get fewer pixels."""
    png = _encode(image)
    while len(png) > MAX_PNG_BYTES:
        scale = 0.95 * math.sqrt(MAX_PNG_BYTES / len(png))
        image = image.resize((round(image.width * scale), round(image.height * scale)))
        png = _encode(image)
    return png
