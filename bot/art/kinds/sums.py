"""Emoji that stand for numbers: in sums, and on a balance."""

from PIL import Image

from bot.art.canvas import Point, Size
from bot.art.fonts import glyphs
from bot.art.lettering import line_width
from bot.art.openmoji import split_emoji
from bot.art.sketch import CENTRE, RED, Sketch, listed, recipe
from bot.art.theme import DARK_GOLD, INK, WHITE

_EMOJI = r"[^\x00-\xff]"
_SUM = listed(_EMOJI, 1, 3, "[-+×]") + r"=(?:\d\d?|\?)"
_PAN = listed(rf"{_EMOJI}|\d\d?", 1, 5)
_THING = 21


def _require_emoji(argument: str) -> None:
    split_emoji("".join(character for character in argument if character > "\xff"))


def sums(argument: str, size: Size) -> Image.Image:
    recipe(listed(_SUM, 2, 4, ";"), argument, "sums:🍇+🍇=6;🍇+🍋=9;🍋×🍇=?")
    _require_emoji(argument)
    rows = [row.replace("-", "−").split("=") for row in argument.split(";")]
    widths = [line_width(glyphs(left), 100) / 100 for left, _ in rows]
    result_width = 1.8
    em = min(21, 94 / (max(widths) + result_width))
    equals = CENTRE[0] + (max(widths) - result_width) * em / 2
    sketch = Sketch(size, WHITE)
    for index, ((left, result), width) in enumerate(zip(rows, widths, strict=True)):
        y = CENTRE[1] + 3 + (index - (len(rows) - 1) / 2) * 94 / len(rows)
        if result == "?":
            sketch.plate((CENTRE[0], y), (97, em + 5), "#fff0b8", None, 5)
        sketch.text(left, (equals - width * em / 2, y), em)
        sketch.text("=", (equals + 0.33 * em, y), em)
        sketch.text(result, (equals + 1.22 * em, y), em * 1.05, RED if result == "?" else INK)
    return sketch.image()


def _weight(sketch: Sketch, at: Point, number: str) -> None:
    x, y = at
    sketch.circle((x, y - 7), 2.6, None, INK)
    sketch.polygon([(x - 8, y - 5), (x + 8, y - 5), (x + 10, y + 10), (x - 10, y + 10)], INK)
    sketch.text(number, (x, y + 2.5), 15, WHITE)


def balance(argument: str, size: Size) -> Image.Image:
    pans = recipe(f"({_PAN})=({_PAN})", argument, "balance:🍍,🍍,4=20")
    _require_emoji(argument)
    sketch = Sketch(size, "#e3f2ff")
    sketch.line([(26, 80), (26, 89), (74, 89), (74, 80)], DARK_GOLD, 3)
    sketch.polygon([(50, 87), (61, 103), (39, 103)], RED)
    for pan, middle in zip(pans, (26, 74), strict=True):
        sketch.plate((middle, 79), (44, 4), DARK_GOLD)
        things = pan.split(",")
        for index, thing in enumerate(things):
            is_alone = index == len(things) - 1 and index % 2 == 0
            at = middle + (0 if is_alone else (index % 2 - 0.5) * (_THING + 1)), 66 - index // 2 * _THING
            if thing.isdecimal():
                _weight(sketch, at, thing)
            else:
                sketch.text(thing, at, _THING)
    return sketch.image()
