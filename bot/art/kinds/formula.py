"""Formulas on a blackboard, with subscripts, superscripts, fractions and roots."""

import re
from collections import deque
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.canvas import ArtError, Box, Size, paste_centred, rounded
from bot.art.fonts import glyphs, missing_characters
from bot.art.lettering import draw_line, line_width

_EM = 96
_MAX_LENGTH = 120
_BOARD, _WOOD, _CHALK = "#1f4d3f", "#b9814a", "#fdfbee"
_TOKEN = re.compile(r"\\?frac(?=\{)|\\?sqrt(?=\{)|.", re.DOTALL)
_RELATIONS = "=→≈"


class Typeset(NamedTuple):
    mask: Image.Image
    baseline: int

    def raised(self, by: float) -> "Typeset":
        return Typeset(self.mask, self.baseline + round(by))


def _letter(character: str, em: int) -> Typeset:
    if missing_characters(character):
        raise ArtError(f"no font has {character!r}")
    line = glyphs(character)
    width = line_width(line, em) + em * 0.02 if line else em * 0.2
    mask = Image.new("L", (max(1, round(width)), round(em * 1.02)))
    draw_line(mask, line, em, 0, em * 0.78, "white")
    return Typeset(mask, round(em * 0.78))


def _row(pieces: list[Typeset]) -> Typeset:
    if not pieces:
        raise ArtError("a part of the formula is empty")
    above = max(piece.baseline for piece in pieces)
    below = max(piece.mask.height - piece.baseline for piece in pieces)
    mask = Image.new("L", (sum(piece.mask.width for piece in pieces), above + below))
    x = 0
    for piece in pieces:
        mask.paste(piece.mask, (x, above - piece.baseline))
        x += piece.mask.width
    return Typeset(mask, above)


def _stack(masks: list[Image.Image], gap: int, margin: int = 0) -> Image.Image:
    width = max(mask.width for mask in masks) + 2 * margin
    stack = Image.new("L", (width, sum(mask.height + gap for mask in masks) - gap))
    y = 0
    for mask in masks:
        stack.paste(mask, ((width - mask.width) // 2, y))
        y += mask.height + gap
    return stack


def _fraction(top: Typeset, bottom: Typeset, em: int) -> Typeset:
    bar = max(2, em // 14)
    mask = _stack([top.mask, bottom.mask], bar, em // 8)
    mask.paste(255, (bar, top.mask.height, mask.width - bar, top.mask.height + bar))
    return Typeset(mask, top.mask.height + round(em * 0.3))


def _root(inside: Typeset, em: int) -> Typeset:
    bar, hook = max(2, em // 14), em // 2
    mask = Image.new("L", (inside.mask.width + hook + bar, inside.mask.height + 2 * bar))
    mask.paste(inside.mask, (hook, 2 * bar))
    foot = mask.height - em * 0.15
    tick = [(bar, foot - em * 0.35), (hook * 0.45, foot), (hook - bar, bar), (mask.width, bar)]
    ImageDraw.Draw(mask).line(tick, 255, bar, "curve")
    return Typeset(mask, inside.baseline + 2 * bar)


def _term(tokens: deque[str], em: int) -> Typeset:
    if not tokens:
        raise ArtError("the formula ends too soon: check its braces, ^ and _")
    token = tokens.popleft()
    smaller = max(20, round(em * 0.62))
    if token == "{":
        pieces = []
        while not tokens or tokens[0] != "}":
            pieces.append(_term(tokens, em))
        tokens.popleft()
        return _row(pieces)
    if token == "}":
        raise ArtError("a } has no {")
    if token in "^_":
        return _term(tokens, smaller).raised(em * (0.36 if token == "^" else -0.16))
    if token.endswith("frac"):
        return _fraction(_term(tokens, em), _term(tokens, em), em)
    if token.endswith("sqrt"):
        return _root(_term(tokens, em), em)
    return _letter(token, em)


def _typeset(source: str) -> list[Image.Image]:
    """The formula on one line, and then broken after each = or arrow, unless `;` says where to break."""
    lines: list[list[Typeset]] = [[]]
    tokens = deque(_TOKEN.findall(source))
    breaks = ";" if ";" in source else _RELATIONS
    while tokens:
        token = tokens[0]
        piece = _term(tokens, _EM)
        if token != ";":
            lines[-1].append(piece)
        if token in breaks and tokens:
            lines.append([])
    broken = _stack([_trimmed(_row(line).mask) for line in lines], _EM // 3)
    return [broken] if ";" in source else [_trimmed(_row([p for line in lines for p in line]).mask), broken]


def _trimmed(mask: Image.Image) -> Image.Image:
    return mask.crop(mask.getbbox())


def formula(argument: str, size: Size) -> Image.Image:
    if len(argument) > _MAX_LENGTH:
        raise ArtError(f"a formula has at most {_MAX_LENGTH} characters")
    board, box = Image.new("RGBA", size, _WOOD), Box(0, 0, *size)
    rounded(board, box.inset(7), 12, _BOARD)

    def scale_of(mask: Image.Image) -> float:
        return min(size[0] * 0.86 / mask.width, size[1] * 0.8 / mask.height, size[0] / 230)

    mask, *others = _typeset(argument)
    for other in others:
        if scale_of(mask) < size[0] / 460 and scale_of(other) > 1.15 * scale_of(mask):
            mask = other
    scale = scale_of(mask)
    chalk = Image.new("RGBA", (max(1, round(mask.width * scale)), max(1, round(mask.height * scale))), _CHALK)
    chalk.putalpha(mask.resize(chalk.size, Image.Resampling.LANCZOS))
    paste_centred(board, chalk, box)
    return board
