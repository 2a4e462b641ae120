"""A sum laid out in matchsticks."""

from PIL import Image

from bot.art.canvas import Point, Size
from bot.art.sketch import FELT, Sketch, recipe

DIGITS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
"""The matches of each digit, lettered as on a seven-segment display."""
_SIGNS = {"+": "g|", "-": "g", "=": "^v"}
_ENDS: dict[str, tuple[Point, Point]] = {
    "a": ((-7, -21), (7, -21)),
    "b": ((10, -3), (10, -18)),
    "c": ((10, 18), (10, 3)),
    "d": ((7, 21), (-7, 21)),
    "e": ((-10, 18), (-10, 3)),
    "f": ((-10, -3), (-10, -18)),
    "g": ((-7, 0), (7, 0)),
    "|": ((0, 7.5), (0, -7.5)),
    "^": ((-7, -4), (7, -4)),
    "v": ((7, 4), (-7, 4)),
}
_PLACES = (24, 32), (53, 32), (82, 32), (36, 82), (66, 82)


def matches(argument: str, size: Size) -> Image.Image:
    symbols = recipe(r"(\d)([-+])(\d)(=)(\d)", argument, "matches:6+4=5")
    sketch = Sketch(size, FELT)
    for symbol, (x, y) in zip(symbols, _PLACES, strict=True):
        for match in _SIGNS.get(symbol) or DIGITS[int(symbol)]:
            tail, head = ((x + across, y + down) for across, down in _ENDS[match])
            sketch.line([tail, head], "#ffe3a8", 3.8)
            sketch.circle(head, 2.3, "#ff5a4d")
    return sketch.image()
