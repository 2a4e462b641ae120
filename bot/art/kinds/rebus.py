"""Typographic rebuses: words whose place and look say the rest. docs/cards.md gives the recipes."""

import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.art.canvas import ArtError, Box, Point, Size, around, draw_svg, paste_centred
from bot.art.fonts import Glyph, advance, glyphs, missing_characters
from bot.art.lettering import draw_line, line_width
from bot.art.sketch import BLUE, GREEN, MIDDLE_TO_BASELINE, ORANGE, PURPLE, RED
from bot.art.theme import INK, WHITE

SIDE = 100
_WIDEST = 94
_LARGEST = 32
_MAX_PARTS = 16
_MAX_LETTERS = 30
_COLOURS = {
    "black": INK,
    "red": RED,
    "blue": BLUE,
    "green": GREEN,
    "orange": ORANGE,
    "purple": PURPLE,
    "pink": "#ff69b0",
    "gold": "#d9a200",
    "silver": "#a3a9b5",
    "brown": "#8a5226",
    "sky": "#a8dcff",
    "pale": "#d8d5cf",
    "white": WHITE,
}
_SHAPES = "line", "dots", "arrow", "frame", "block", "ring", "disc"
_HALVES = {"top": (0, 0, 1, 0.55), "bottom": (0, 0.45, 1, 1), "left": (0, 0, 0.5, 1), "right": (0.5, 0, 1, 1)}
_POINT = re.compile(r"(-?[0-9]{1,3}),(-?[0-9]{1,3})")
_SETTING = re.compile(r"(size|turn|tall)=(-?[0-9]{1,3})")
_SETTING_RANGES = {"size": range(1, 101), "turn": range(-360, 361), "tall": range(1, 7)}


class _Pose(NamedTuple):
    """Where a letter goes, in ems from the start of its word."""

    x: float
    y: float = 0
    scale: float = 1
    turn: float = 0


def _on_circle(share: float, count: int) -> _Pose:
    turns = share * (count - 1) / count
    return _Pose(*around((0, 0), 0.45 + count * 0.115, turns), turn=360 * turns)


_LAYOUTS: dict[str, Callable[[float, float, int], _Pose]] = {
    # From a letter's usual place, its share of the way along the word, and the number of letters.
    "down": lambda x, share, count: _Pose(0, share * (count - 1) * 0.76),
    "up": lambda x, share, count: _Pose(0, -share * (count - 1) * 0.76),
    "wave": lambda x, share, count: _Pose(x, -0.26 * math.sin(share * math.tau * 1.25)),
    "grow": lambda x, share, count: _Pose(x * (0.62 + 0.42 * share), scale=0.6 + 0.9 * share),
    "shrink": lambda x, share, count: _Pose(x * (1.5 - 0.45 * share), scale=1.5 - 0.9 * share),
    "jumbled": lambda x, share, count: _Pose(x * 1.1, 0.4 * math.sin(x * 4.4), turn=32 * math.cos(x * 5)),
    "round": lambda x, share, count: _on_circle(share, count),
}
_FLAGS = {*_COLOURS, *_HALVES, *_LAYOUTS, "mirror", "broken", "strike"}


class Part(NamedTuple):
    text: str
    """A word, or the name of a shape."""
    points: list[Point]
    flags: set[str]
    settings: dict[str, int]

    @property
    def colour(self) -> str:
        return next((colour for name, colour in _COLOURS.items() if name in self.flags), INK)

    @property
    def letters(self) -> list[tuple[Glyph, str]]:
        """Each with its colour: those in square brackets are red, and `_` is a gap."""
        runs = re.split(r"[\[\]]", self.text)
        return [
            (Glyph(" ", glyph.typeface) if glyph.text == "_" else glyph, RED if index % 2 else self.colour)
            for index, run in enumerate(runs)
            for glyph in glyphs(run)
        ]

    @property
    def size(self) -> float:
        """Unless the recipe says, as large as fits across the tile."""
        ems = line_width([glyph for glyph, _ in self.letters], 100) / 100
        return self.settings.get("size") or min(_LARGEST, _WIDEST / max(ems, 1))


def _read_part(written: str) -> Part:
    text, _, options = (piece.strip() for piece in written.partition("@"))
    part = Part(text, [], set(), {})
    for option in options.split():
        if point := _POINT.fullmatch(option):
            part.points.append((int(point[1]), int(point[2])))
        elif (setting := _SETTING.fullmatch(option)) and int(setting[2]) in _SETTING_RANGES[setting[1]]:
            part.settings[setting[1]] = int(setting[2])
        elif option in _FLAGS:
            part.flags.add(option)
        else:
            raise ArtError(f"'{option}' is not x,y, size=1-100, turn=N, tall=1-6 or one of {', '.join(sorted(_FLAGS))}")
    if text in _SHAPES and len(part.points) < 2:
        raise ArtError(f"'{text}' needs two points, like {text} @10,20 90,80")
    if not 0 < len(part.letters) <= _MAX_LETTERS:
        raise ArtError(f"each part is a shape or up to {_MAX_LETTERS} letters, like rebus:MAN @50,30; BOARD @50,70")
    if missing := missing_characters(text):
        raise ArtError(f"no font has {missing[0]!r}")
    return part


def read_parts(argument: str) -> list[Part]:
    written = argument.split(";")
    if len(written) > _MAX_PARTS:
        raise ArtError(f"it takes up to {_MAX_PARTS} parts")
    return [_read_part(part) for part in written]


def _shape_svg(part: Part) -> str:
    (x, y), (far_x, far_y) = part.points[-2:]
    width = part.settings.get("size", 3)
    paint = f'stroke="{part.colour}" stroke-width="{width}" fill="none"'
    if part.text in ("block", "disc"):
        paint = f'fill="{part.colour}"'
    if part.text in ("frame", "block", "ring", "disc"):
        corners = 'rx="50%" ry="50%"' if part.text in ("ring", "disc") else 'rx="1"'
        return f'<rect x="{x}" y="{y}" width="{far_x - x}" height="{far_y - y}" {corners} {paint}/>'
    steps = "M" + " ".join(f"{across},{down}" for across, down in part.points)
    if part.text == "arrow":
        back = math.atan2(x - far_x, far_y - y) / math.tau
        one, other = (around((far_x, far_y), 7, back + side) for side in (-0.1, 0.1))
        steps += f"M{one[0]},{one[1]} {far_x},{far_y} {other[0]},{other[1]}"
    dashes = f'stroke-dasharray="0.1 {2 * width}"' if part.text == "dots" else ""
    return f'<path d="{steps}" {paint} {dashes}/>'


def _lettered(letters: list[tuple[Glyph, str]], em: int) -> Image.Image:
    """On a strip whose middle is the middle of the capitals."""
    width = line_width([glyph for glyph, _ in letters], em)
    strip = Image.new("RGBA", (math.ceil(width) + 2, math.ceil(em * 1.2)), f"{letters[0][1]}00")
    x = 1.0
    for glyph, colour in letters:
        draw_line(strip, (glyph,), em, x, strip.height / 2 + em * MIDDLE_TO_BASELINE, colour)
        x += advance(glyph, em)
    return strip


def _turned(image: Image.Image, degrees: float) -> Image.Image:
    return image.rotate(-degrees, Image.Resampling.BICUBIC, expand=True) if degrees else image


def _posed(letters: list[tuple[Glyph, str]], em: int, layout: str) -> Image.Image:
    pieces, x = [], 0.0
    for index, letter in enumerate(letters):
        width = advance(letter[0], em) / em
        pose = _LAYOUTS[layout](x + width / 2, index / max(1, len(letters) - 1), len(letters))
        piece = _turned(_lettered([letter], max(4, round(em * pose.scale))), pose.turn)
        pieces.append((piece, round(pose.x * em - piece.width / 2), round(pose.y * em - piece.height / 2)))
        x += width
    left, top = min(x for _, x, _ in pieces), min(y for _, _, y in pieces)
    right, bottom = max(x + piece.width for piece, x, _ in pieces), max(y + piece.height for piece, _, y in pieces)
    word = Image.new("RGBA", (right - left, bottom - top))
    for piece, across, down in pieces:
        word.alpha_composite(piece, (across - left, down - top))
    return word.crop(word.getbbox())


def _broken(letters: list[tuple[Glyph, str]], em: int) -> Image.Image:
    """Snapped between its middle letters, with a crack between the sagging halves."""
    middle, crack = (len(letters) + 1) // 2, em // 4
    first, second = _turned(_lettered(letters[:middle], em), 16), _turned(_lettered(letters[middle:], em), -16)
    pieces = Image.new("RGBA", (first.width + crack + second.width, 2 * max(first.height, second.height)))
    pieces.paste(first, (0, pieces.height * 3 // 4 - first.height))
    pieces.paste(second, (first.width + crack, pieces.height * 3 // 4 - second.height))
    zigzag = f'<path d="M7 1 3 11 8 19 2 29 7 39" fill="none" stroke="{INK}" stroke-width="1.6"/>'
    paste_centred(pieces, draw_svg(zigzag, (em // 2, 2 * em), "0 0 10 40"), Box(first.width, 0, crack, pieces.height))
    return pieces


def _word(part: Part, scale: float) -> Image.Image:
    em = max(4, int(part.size * scale))
    layout = next((name for name in _LAYOUTS if name in part.flags), None)
    if layout:
        word = _posed(part.letters, em, layout)
    elif "broken" in part.flags and len(part.letters) > 1:
        word = _broken(part.letters, em)
    else:
        word = _lettered(part.letters, em)
    for half in sorted(part.flags & _HALVES.keys()):
        left, top, right, bottom = _HALVES[half]
        word = word.crop((left * word.width, top * word.height, right * word.width, bottom * word.height))
    if "strike" in part.flags:
        thickness = max(1, em // 24)
        word.paste(RED, (0, word.height // 2 - thickness, word.width, word.height // 2 + thickness))
    if "tall" in part.settings:
        word = word.resize((word.width, word.height * part.settings["tall"]))
    if "mirror" in part.flags:
        word = ImageOps.mirror(word)
    return _turned(word, part.settings.get("turn", 0))


def placed_words(parts: list[Part], side: int) -> Iterator[tuple[Part, Image.Image, tuple[int, int]]]:
    """Each word's image and its top left corner, once for every point that the word has."""
    scale = side / SIDE
    for part in parts:
        if part.text not in _SHAPES:
            word = _word(part, scale)
            for x, y in part.points or [(SIDE / 2, SIDE / 2)]:
                yield part, word, (round(x * scale - word.width / 2), round(y * scale - word.height / 2))


def rebus(argument: str, size: Size) -> Image.Image:
    parts, side = read_parts(argument), min(size)
    shapes = "".join(_shape_svg(part) for part in parts if part.text in _SHAPES)
    picture = draw_svg(shapes, (side, side), f"0 0 {SIDE} {SIDE}") if shapes else Image.new("RGBA", (side, side))
    for _, word, corner in placed_words(parts, side):
        picture.alpha_composite(word, corner)
    return picture
