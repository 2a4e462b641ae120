"""Wraps, shrinks and draws text so that it never leaves its box."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from bot.art.canvas import Box, Size, paste_centred
from bot.art.fonts import Glyph, Typeface, advance, font, glyphs
from bot.art.openmoji import small_emoji

LINE_HEIGHT = 1.12
SMALLEST = 18
_SIZES = (150, 120, 96, 80, 68, 60, 54, 48, 44, 40, 36, 33, 30, 27, 24, 21, SMALLEST)
_BASELINE = 0.82
_SPACE = Glyph(" ", Typeface.BALOO)
_WIDE_SPACE = Glyph("  ", Typeface.BALOO)
_ELLIPSIS = Glyph("…", Typeface.BALOO)

Line = tuple[Glyph, ...]


class Block(NamedTuple):
    lines: tuple[Line, ...]
    size: int
    is_whole: bool
    """No word was split and nothing was cut."""

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.size * LINE_HEIGHT)


def line_width(line: Sequence[Glyph], size: int) -> float:
    return sum(advance(glyph, size) for glyph in line)


def _space(before: Glyph, after: Glyph) -> Glyph:
    """Baloo's is so narrow that 1 1/2 would read as 11/2."""
    return _WIDE_SPACE if before.text.isdigit() and after.text.isdigit() else _SPACE


def wrap(text: str, size: int, width: float) -> Block:
    words = [tuple(word) for is_space, word in groupby(glyphs(text), _SPACE.__eq__) if not is_space]
    lines: list[Line] = []
    is_whole = True
    for word in words:
        if lines and line_width(joined := (*lines[-1], _space(lines[-1][-1], word[0]), *word), size) <= width:
            lines[-1] = joined
            continue
        lines.append(())
        used = 0.0
        for glyph in word:
            if lines[-1] and used + advance(glyph, size) > width:
                is_whole = is_whole and (lines[-1][-1].text in "-/" or glyph.typeface is None)
                lines.append(())
                used = 0.0
            lines[-1] += (glyph,)
            used += advance(glyph, size)
    return Block(tuple(lines), size, is_whole)


def _balanced(text: str, block: Block, width: int) -> Block:
    """The same number of lines, evened out, so that no word hangs alone on the last.

    A text of two lines breaks at its colon, if it has one and both halves fit.
    """
    if not 1 < len(block.lines) <= 4:
        return block
    lead, colon, rest = text.partition(": ")
    if colon and len(block.lines) == 2:
        halves = wrap(lead + colon, block.size, width).lines + wrap(rest, block.size, width).lines
        if len(halves) == 2:
            return block._replace(lines=halves)
    for share in (0.6, 0.7, 0.8, 0.9):
        narrower = wrap(text, block.size, width * share)
        if narrower.is_whole and len(narrower.lines) == len(block.lines):
            return narrower
    return block


def _cut(block: Block, room: Size) -> Block:
    *kept, last = block.lines[: max(1, int(room[1] / (block.size * LINE_HEIGHT)))]
    while last and line_width((*last, _ELLIPSIS), block.size) > room[0]:
        last = last[:-1]
    return Block((*kept, (*last, _ELLIPSIS)), block.size, False)


def fit_text(text: str, room: Size, largest: int, smallest: int = SMALLEST) -> Block:
    """The largest lettering that fits. Failing that it splits words, and at last cuts the text short."""
    split: Block | None = None
    for size in [largest, *(size for size in _SIZES if smallest <= size < largest)]:
        block = wrap(text, size, room[0])
        if block.height <= room[1] or not block.lines:
            if block.is_whole:
                return _balanced(text, block, room[0])
            split = split or block
    return split or _cut(block, room)


def draw_line(canvas: Image.Image, line: Line, size: int, x: float, baseline: float, colour: str) -> None:
    for typeface, group in groupby(line, lambda glyph: glyph.typeface):
        run = tuple(group)
        if typeface is None:
            step = advance(run[0], size)
            for index, glyph in enumerate(run):
                cell = Box(round(x + index * step), round(baseline - size * _BASELINE), round(step), size)
                paste_centred(canvas, small_emoji(glyph.text, size), cell)
        else:
            text = "".join(glyph.text for glyph in run)
            position = round(x), round(baseline)
            ImageDraw.Draw(canvas).text(position, text, colour, font(typeface, size), anchor="ls")
        x += line_width(run, size)


def draw_block(
    canvas: Image.Image, block: Block, box: Box, colour: str, align: Literal["left", "centre"] = "centre"
) -> None:
    top = box.top + (box.height - block.height) / 2
    for index, line in enumerate(block.lines):
        indent = 0 if align == "left" else (box.width - line_width(line, block.size)) / 2
        baseline = top + block.size * (index * LINE_HEIGHT + _BASELINE + 0.03)
        draw_line(canvas, line, block.size, box.left + indent, baseline, colour)


def write(
    canvas: Image.Image,
    text: str,
    box: Box,
    largest: int,
    colour: str,
    align: Literal["left", "centre"] = "centre",
) -> None:
    draw_block(canvas, fit_text(text, box.size, largest), box, colour, align)
