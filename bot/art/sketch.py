"""A small drawing board for puzzles, in units that are about one pixel on a phone."""

import re
from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from bot.art.canvas import ArtError, Point, Size
from bot.art.fonts import glyphs
from bot.art.lettering import draw_line, line_width
from bot.art.theme import INK

WIDTH, HEIGHT = 100, 109
CENTRE = WIDTH / 2, HEIGHT / 2
RED = "#e0262f"
BLUE = "#1d66c2"
GREEN = "#1a9448"
ORANGE = "#f07d00"
PURPLE = "#8338c9"
FELT = "#1f5c47"
MIDDLE_TO_BASELINE = 0.31
"""Of a capital or a digit, as a share of the lettering's size."""
_OVERSAMPLE = 3
_RIM = 1.2


def recipe(pattern: str, argument: str, example: str) -> tuple[str, ...]:
    """The groups of a recipe that matches `pattern` whole; those left out are empty."""
    found = re.fullmatch(pattern, argument, re.ASCII)
    if found is None:
        raise ArtError(f"write it like {example}")
    return found.groups("")


def listed(pattern: str, fewest: int, most: int, separator: str = ",") -> str:
    """A pattern for a list of things."""
    return f"(?:{pattern})(?:{separator}(?:{pattern})){{{fewest - 1},{most - 1}}}"


def table(text: str) -> list[list[str]]:
    return [row.split(",") for row in text.split(";")]


class Sketch:
    """Shapes are drawn in the order given, and text over all of them.

    They are drawn large with Pillow and then reduced: SVG is several times slower for so many small shapes.
    """

    def __init__(self, size: Size, background: str) -> None:
        self._scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        self._zoom = self._scale * _OVERSAMPLE
        pixels = round(WIDTH * self._scale) * _OVERSAMPLE, round(HEIGHT * self._scale) * _OVERSAMPLE
        self._large = Image.new("RGB", pixels, background)
        self._pen = ImageDraw.Draw(self._large)
        self._texts: list[tuple[str, Point, float, str]] = []

    def _zoomed(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def _bounds(self, centre: Point, across: float, down: float) -> list[Point]:
        return self._zoomed([(centre[0] - across, centre[1] - down), (centre[0] + across, centre[1] + down)])

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self._zoom))

    def curve(self, points: Iterable[Point], colour: str, width: float) -> None:
        """A line with square ends, for bends too gentle to need rounding."""
        self._pen.line(self._zoomed(points), colour, self._thickness(width))

    def line(self, points: Sequence[Point], colour: str = INK, width: float = 1.5) -> None:
        self.curve(points, colour, width)
        for point in points:
            self._pen.ellipse(self._bounds(point, 0.45 * width, 0.45 * width), colour)

    def polygon(self, points: Sequence[Point], fill: str, stroke: str | None = INK, width: float = 1) -> None:
        self._pen.polygon(self._zoomed(points), fill)
        if stroke:
            self.curve([*points, points[0]], stroke, width)

    def circle(
        self, centre: Point, radius: float, fill: str | None, rim: str | None = None, width: float = 1.5
    ) -> None:
        outer = radius + width / 2 if rim else radius
        self._pen.ellipse(self._bounds(centre, outer, outer), fill, rim, self._thickness(width))

    def plate(self, centre: Point, size: Point, fill: str, rim: str | None = INK, radius: float = 2) -> None:
        margin = _RIM / 2 if rim else 0
        corners = self._bounds(centre, size[0] / 2 + margin, size[1] / 2 + margin)
        whole = [(round(x), round(y)) for x, y in corners]
        self._pen.rounded_rectangle(whole, int(radius * self._zoom), fill, rim, self._thickness(_RIM))

    def text(self, text: str, centre: Point, size: float, colour: str = INK) -> None:
        self._texts.append((text, centre, size, colour))

    def image(self) -> Image.Image:
        image = self._large.reduce(_OVERSAMPLE).convert("RGBA")
        for text, (x, y), size, colour in self._texts:
            line, em = glyphs(text), max(4, round(size * self._scale))
            left, baseline = x * self._scale - line_width(line, em) / 2, y * self._scale + em * MIDDLE_TO_BASELINE
            draw_line(image, line, em, left, baseline, colour)
        return image
