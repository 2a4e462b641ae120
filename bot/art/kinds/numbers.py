"""Numbers arranged as a pyramid, a wheel or a jumble."""

import math

from PIL import Image

from bot.art.canvas import Size, around, mix
from bot.art.sketch import BLUE, CENTRE, GREEN, ORANGE, PURPLE, RED, Sketch, listed, recipe, table
from bot.art.theme import GOLD, INK, WHITE

_JUMBLE_COLOURS = RED, BLUE, INK, GREEN, PURPLE, ORANGE, INK


def pyramid(argument: str, size: Size) -> Image.Image:
    recipe(listed(listed(r"\d\d?|[_?]", 1, 4), 2, 4, ";"), argument, "pyramid:?;_,_;3,4,5")
    rows = table(argument)
    width = 94 / max(map(len, rows))
    height = min(27, width)
    sketch = Sketch(size, "#e3f2ff")
    for y, row in enumerate(rows):
        for x, brick in enumerate(row):
            at = CENTRE[0] + (x - (len(row) - 1) / 2) * width, CENTRE[1] + (y - (len(rows) - 1) / 2) * height
            sketch.plate(at, (width, height), RED if brick == "?" else "#ffd9a0")
            if brick != "_":
                sketch.text(brick, at, height * 0.76, WHITE if brick == "?" else INK)
    return sketch.image()


def wheel(argument: str, size: Size) -> Image.Image:
    """Clockwise from the top, as the arrow on its hub says."""
    recipe(listed(r"\d{1,3}|\?", 4, 8), argument, "wheel:2,5,8,11,14,17,?")
    numbers = argument.split(",")
    sketch = Sketch(size, WHITE)
    for index, number in enumerate(numbers):
        rim = [around(CENTRE, 47, (index + step / 8) / len(numbers)) for step in range(9)]
        shade = mix("#fff6d6", GOLD, index / len(numbers))
        sketch.polygon([CENTRE, *rim], PURPLE if number == "?" else shade, width=1.2)
        at = around(CENTRE, 32, (index + 0.5) / len(numbers))
        sketch.text(number, at, 18 if len(number) < 3 else 14, WHITE if number == "?" else INK)
    sketch.circle(CENTRE, 14, INK)
    sketch.line([around(CENTRE, 7.5, step / 20) for step in range(15)], WHITE, 2)
    sketch.polygon([around(CENTRE, 3, 0.68), around(CENTRE, 12, 0.7), around(CENTRE, 9, 0.85)], WHITE, None)
    return sketch.image()


def jumble(argument: str, size: Size) -> Image.Image:
    recipe(listed(r"\d\d?", 4, 30), argument, "jumble:12,45,71,45")
    numbers = argument.split(",")
    across = math.isqrt(len(numbers))
    width, height = 94 / across, 94 / math.ceil(len(numbers) / across)
    sketch = Sketch(size, WHITE)
    for index, number in enumerate(numbers):
        row, column = divmod(index, across)
        at = 3 + (column + 0.5) * width, 11 + (row + 0.5 + (0.16 if column % 2 else -0.1)) * height
        sketch.text(number, at, width * 0.72, _JUMBLE_COLOURS[index % len(_JUMBLE_COLOURS)])
    return sketch.image()
