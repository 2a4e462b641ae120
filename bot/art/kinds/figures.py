"""Plane figures: lines to count shapes in, and a patch of squared paper."""

from PIL import Image

from bot.art.canvas import Size
from bot.art.sketch import PURPLE, Sketch, listed, recipe
from bot.art.theme import INK, WHITE

PATCH = "#ff8a3d"
_POINT = "(?:1[0-2]|[0-9]),(?:1[0-2]|[0-9])"
_TILES = {
    ".": (),
    "#": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "◤": ((0, 0), (1, 0), (0, 1)),
    "◥": ((0, 0), (1, 0), (1, 1)),
    "◣": ((0, 0), (1, 1), (0, 1)),
    "◢": ((1, 0), (1, 1), (0, 1)),
}


def figure(argument: str, size: Size) -> Image.Image:
    recipe(listed(listed(_POINT, 2, 6, "-"), 1, 20, ";"), argument, "figure:6,0-12,12-0,12-6,0;6,0-6,12")
    sketch = Sketch(size, "#f5edff")
    for stroke in argument.split(";"):
        points = (map(int, point.split(",")) for point in stroke.split("-"))
        sketch.line([(8 + 7 * x, 16 + 7 * y) for x, y in points], PURPLE, 2)
    return sketch.image()


def area(argument: str, size: Size) -> Image.Image:
    recipe(listed(f"[{''.join(_TILES)}]{{1,7}}", 1, 7), argument, "area:◢#◣,###,.#.")
    rows = argument.split(",")
    side = max(len(rows), *map(len, rows))
    left, top, step = 5, 14, 90 / side
    sketch = Sketch(size, WHITE)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if corners := [(left + (x + a) * step, top + (y + b) * step) for a, b in _TILES[tile]]:
                sketch.polygon(corners, PATCH, None)
    for offset in (i * step for i in range(side + 1)):
        sketch.line([(left + offset, top), (left + offset, top + 90)], INK, 0.7)
        sketch.line([(left, top + offset), (left + 90, top + offset)], INK, 0.7)
    return sketch.image()
