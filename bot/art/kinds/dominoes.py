"""Dominoes, one under another."""

from PIL import Image

from bot.art.canvas import Size
from bot.art.sketch import CENTRE, FELT, Sketch, listed, recipe
from bot.art.theme import GOLD, INK, WHITE

_PIPS = "", "4", "26", "246", "0268", "02468", "012678"
"""Places on a grid of three by three, in reading order."""
_HALF = 22, 19


def dominoes(argument: str, size: Size) -> Image.Image:
    recipe(listed(r"[0-6]-[0-6]|\?", 2, 5), argument, "dominoes:1-2,2-3,3-4,4-5,?")
    tiles = argument.split(",")
    sketch = Sketch(size, FELT)
    for index, tile in enumerate(tiles):
        x, y = CENTRE[0], CENTRE[1] + (index - (len(tiles) - 1) / 2) * (_HALF[1] + 2)
        sketch.plate((x, y), (2 * _HALF[0], _HALF[1]), GOLD if tile == "?" else WHITE, None, 3)
        if tile == "?":
            sketch.text("?", (x, y), 20)
            continue
        sketch.line([(x, y - 7.5), (x, y + 7.5)], INK, 0.9)
        for count, side in zip(tile.split("-"), (-0.5, 0.5), strict=True):
            for place in _PIPS[int(count)]:
                row, column = divmod(int(place), 3)
                sketch.circle((x + side * _HALF[0] + (column - 1) * 5.8, y + (row - 1) * 5.2), 2.1, INK)
    return sketch.image()
