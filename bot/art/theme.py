"""The game's colours and the ornament that its cards and board share."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.canvas import Box, Point, around, disc, frame, mix, polygon, rounded, square, star
from bot.art.lettering import write
from bot.rules.cards import Colour

WIDTH = 960
INK = "#22223b"
# Any paler, and the PNG's palette would merge it with white.
PAPER = "#fff9ec"
WHITE = "#ffffff"
GOLD = "#ffc933"
DARK_GOLD = "#d9960a"
BRAND = "EL ILUSTRADO"
_RAYS = 28


class Palette(NamedTuple):
    main: str
    dark: str
    pale: str


PALETTES = {
    Colour.BLUE: Palette("#1d66c2", "#0f3470", "#d6e6fa"),
    Colour.PINK: Palette("#dc3580", "#7d1247", "#fbdbe9"),
}
BOARD = Palette("#14757a", "#0a3f47", "#d3efec")


def backdrop(height: int, palette: Palette, sun: Point) -> Image.Image:
    """A sunburst inside a dark rim and a gold keyline."""
    canvas = Image.new("RGB", (WIDTH, height), palette.main)
    for ray in range(_RAYS):
        edges = [around(sun, 2 * (WIDTH + height), (ray + side) / _RAYS) for side in (-0.25, 0.25)]
        ImageDraw.Draw(canvas).polygon([sun, *edges], fill=mix(palette.main, WHITE, 0.08))
    frame(canvas, 13, 30, GOLD)
    frame(canvas, 9, 34, palette.dark)
    return canvas


def panel(canvas: Image.Image, box: Box, palette: Palette, colour: str = PAPER, radius: int = 24) -> None:
    rounded(canvas, box.moved(0, 7), radius, palette.dark)
    rounded(canvas, box, radius, colour)


def ribbon(canvas: Image.Image, box: Box, colour: str, tail_colour: str, tail: int = 44) -> None:
    top, bottom = box.top + tail // 3, box.bottom + tail // 4
    for edge, way in ((box.left, -1), (box.right, 1)):
        inner, tip, notch = edge - way * 20, edge + way * tail, edge + way * tail * 0.5
        points = [(inner, top), (tip, top), (notch, (top + bottom) / 2), (tip, bottom), (inner, bottom)]
        polygon(canvas, points, tail_colour)
    rounded(canvas, box, 14, colour)


def badge(canvas: Image.Image, centre: Point, text: str, palette: Palette, radius: int = 28) -> None:
    disc(canvas, centre, radius + 4, palette.dark)
    disc(canvas, centre, radius, GOLD)
    write(canvas, text, square(centre, radius), round(radius * 1.55), palette.dark)


def brand_mark(canvas: Image.Image, y: int, text: str = BRAND) -> None:
    middle = WIDTH // 2
    write(canvas, text, Box(middle - 130, y - 20, 260, 40), 30, PAPER)
    for way in (-1, 1):
        star(canvas, (middle + way * 140, y), 15, GOLD)
        rounded(canvas, Box(middle + way * 275 - 105, y - 2, 210, 4), 2, GOLD)
        star(canvas, (middle + way * 402, y), 9, GOLD)
