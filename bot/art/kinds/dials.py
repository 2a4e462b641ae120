"""Things with hands: a clock and a gauge."""

from PIL import Image, ImageOps

from bot.art.canvas import Size, around
from bot.art.sketch import BLUE, CENTRE, RED, Sketch, listed, recipe
from bot.art.theme import GOLD, INK, WHITE

_GAUGE_SWEEP = 0.72


def clock(argument: str, size: Size) -> Image.Image:
    hour, minute, numerals, degrees, mirrored = recipe(
        r"(\d\d?):([0-5]\d)(?: numerals=(1|4))?(?: turn=(\d{1,3}))?( mirror)?",
        argument,
        "clock:3:40 numerals=4 turn=90 mirror",
    )
    top = int(degrees or 0) / 360
    shown = {"": (), "1": (12,), "4": (3, 6, 9, 12)}[numerals]
    sketch = Sketch(size, "#d4eef7" if mirrored else "#ffe9c2")
    sketch.circle(CENTRE, 46, WHITE, BLUE if mirrored else RED, 4)
    for mark in range(1, 13):
        turns = top + mark / 12
        if mark in shown:
            sketch.text(str(mark), around(CENTRE, 36, turns), 14, RED if mark == 12 else INK)
        else:
            sketch.line([around(CENTRE, 35, turns), around(CENTRE, 41, turns)], INK, 1.4 if mark % 3 or degrees else 3)
    sketch.line([CENTRE, around(CENTRE, 18, top + (int(hour) + int(minute) / 60) / 12)], INK, 5)
    sketch.line([CENTRE, around(CENTRE, 30, top + int(minute) / 60)], INK, 2.4)
    sketch.circle(CENTRE, 3.4, GOLD, INK, 1)
    return ImageOps.mirror(sketch.image()) if mirrored else sketch.image()


def gauge(argument: str, size: Size) -> Image.Image:
    recipe(listed(r"\d{1,3}|[_?]", 3, 11), argument, "gauge:20,_,_,?,60")
    marks = argument.split(",")
    sketch = Sketch(size, INK)
    sketch.circle(CENTRE, 47, "#33335a", "#9aa0bd", 2)
    for index, mark in enumerate(marks):
        turns = _GAUGE_SWEEP * (index / (len(marks) - 1) - 0.5)
        sketch.line([around(CENTRE, 37, turns), around(CENTRE, 43, turns)], GOLD if mark.isdecimal() else WHITE, 2.6)
        if mark == "?":
            base = (around(CENTRE, 3.5, turns + side) for side in (-0.25, 0.25))
            sketch.polygon([around(CENTRE, 35, turns), *base], "#ff5a4d", "#ff5a4d")
        elif mark != "_":
            sketch.text(mark, around(CENTRE, 25, turns), 15 if len(mark) < 3 else 13, GOLD)
    sketch.circle(CENTRE, 5, WHITE)
    return sketch.image()
