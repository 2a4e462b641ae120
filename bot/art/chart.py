"""Shapes from the tables in `bot/art/data`, and a window to draw them in."""

import json
import math
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImagePath

from bot.art.canvas import Point, Size

DEGREE = 50
OVERSAMPLE = 2
SEA, LAND, BORDER = "#7cc3ec", "#e8dfb0", "#9c8d5e"
LIT, LIT_EDGE = "#e8362f", "#8f1712"
_WORLD = 360 * DEGREE
_EDGE_WIDTH = 3 * OVERSAMPLE
_STRETCH = 2 * 48
"""The coordinates in a run of points."""
_DASH, _GAP = 6 * OVERSAMPLE, 3 * OVERSAMPLE


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def span(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def contains(self, other: "Bounds") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def meets(self, other: Sequence[float]) -> bool:
        left, top, right, bottom = other
        return left <= self.right and self.left <= right and top <= self.bottom and self.top <= bottom

    def widened(self, units_per_pixel: float, size: Size) -> "Bounds":
        x, y = self.centre
        half_width, half_height = (side * units_per_pixel / 2 for side in size)
        return Bounds(x - half_width, y - half_height, x + half_width, y + half_height)

    def fitted(self, size: Size) -> "Bounds":
        """A window with the proportions of `size` and a thin margin."""
        return self.widened(1.04 * max((self.right - self.left) / size[0], (self.bottom - self.top) / size[1]), size)


class Shape(NamedTuple):
    name: str
    bounds: Bounds
    steps: str


class Outline(NamedTuple):
    """In flat arrays, since thousands are kept."""

    points: "array[float]"
    """x, y, x, y…"""
    stretches: "array[float]"
    """The bounds of each run of points: left, top, right, bottom, left…"""


@cache
def read_shapes(table: str) -> dict[str, list[Shape]]:
    """By role, such as `land` or `border`."""
    by_role: dict[str, list[Shape]] = {}
    for line in (files("bot.art") / "data" / f"{table}.tsv").read_text(encoding="utf-8").splitlines():
        role, name, bounds, steps = line.split("\t")
        by_role.setdefault(role, []).append(Shape(name, Bounds(*map(int, bounds.split())), steps))
    return by_role


@cache
def _outline(steps: str) -> Outline:
    # json reads a row of numbers much faster than int() on each.
    values = json.loads(f"[{steps.replace(' ', ',')}]")
    for axis in (0, 1):
        values[axis::2] = accumulate(values[axis::2])
    points = array("f", values)
    # Each shares its last point with the next, so that no segment falls between two.
    runs = (points[start : start + _STRETCH + 2] for start in range(0, len(points) - 2, _STRETCH))
    return Outline(points, array("f", (edge for run in runs for edge in ImagePath.Path(run).getbbox())))


def _points_for(view: Bounds, shape: Shape) -> "array[float]":
    """Stretches out of view become straight lines: filling a polygon costs its points times its height."""
    points, stretches = _outline(shape.steps)
    kept = points[:2]
    for number, start in enumerate(range(2, len(points), _STRETCH)):
        run = points[start : start + _STRETCH]
        kept += run if view.meets(stretches[4 * number : 4 * number + 4]) else run[-2:]
    return kept


class Chart:
    """A window on the world, drawn oversize and then reduced to smooth its edges."""

    def __init__(self, window: Bounds, size: Size, mode: str, background: str) -> None:
        self.window = window
        self.background = background
        self.image = Image.new(mode, (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), background)
        self.pen = ImageDraw.Draw(self.image)
        self.scale = self.image.width / (window.right - window.left)

    def _paths(self, shapes: list[Shape]) -> Iterator[list[float]]:
        left, top, right, bottom = self.window
        scale, margin = self.scale, _EDGE_WIDTH / self.scale
        north, south = top - margin, bottom + margin
        level = [shape for shape in shapes if shape.bounds.top <= south and north <= shape.bounds.bottom]
        for lap in (-_WORLD, 0, _WORLD):
            west, east = left - lap - margin, right - lap + margin
            for shape in level:
                if shape.bounds.left <= east and west <= shape.bounds.right:
                    path = ImagePath.Path(_points_for(Bounds(west, north, east, south), shape))
                    path.transform((scale, 0, (lap - left) * scale, 0, scale, -top * scale))
                    path.compact(OVERSAMPLE)
                    if len(path) > 1:
                        yield path.tolist(True)

    def fill(self, shapes: list[Shape], colour: str) -> None:
        ink = ImageColor.getrgb(colour)
        for path in self._paths(shapes):
            self.pen.polygon(path, ink)

    def trace(self, shapes: list[Shape], colour: str, width: int) -> None:
        ink = ImageColor.getrgb(colour)
        for path in self._paths(shapes):
            self.pen.line(path, ink, width)

    def dash(self, shapes: list[Shape], colour: str, width: int) -> None:
        for path in self._paths(shapes):
            travelled = 0
            for (x0, y0), (x1, y1) in pairwise(zip(path[::2], path[1::2], strict=True)):
                pixels = math.ceil(math.hypot(x1 - x0, y1 - y0))
                for step in range(pixels):
                    if (travelled + step) % (_DASH + _GAP) < _DASH - width:
                        self.pen.circle(
                            (x0 + (x1 - x0) * step / pixels, y0 + (y1 - y0) * step / pixels), width / 2, colour
                        )
                travelled += pixels

    def country(self, land: list[Shape], holes: list[Shape], colours: tuple[str, str, str]) -> None:
        inside, edge, hole = colours
        self.trace(land, edge, _EDGE_WIDTH)
        self.fill(land, inside)
        self.fill(holes, hole)

    def _pixel(self, place: Bounds) -> Point:
        x, y = place.centre
        return (x - self.window.left) * self.scale, (y - self.window.top) * self.scale

    def ring(self, place: Bounds, share_of_side: float) -> None:
        self.pen.circle(self._pixel(place), min(self.image.size) * share_of_side, outline=LIT, width=4 * OVERSAMPLE)

    def dot(self, place: Bounds) -> None:
        radius = min(self.image.size) / 21
        self.pen.circle(self._pixel(place), radius, LIT, "white", round(radius / 4))

    def finish(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLE).convert("RGBA")
