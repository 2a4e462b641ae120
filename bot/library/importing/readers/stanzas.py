"""Plain text in which every question takes the same number of lines, as a table with a column for each line."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from bot.library.importing.cleaning import clean
from bot.library.importing.columns.options import keys_in
from bot.library.importing.grid import Grid, Row
from bot.library.importing.limits import check_cells, check_rows
from bot.library.importing.report import Location, Reason

_SIZES = range(4, 10)
_FEWEST = 4
_QUESTION_NUMBER = re.compile(r"^(\(\d{1,4}\) ?|\d{1,4}[.)]-? )")
_LABEL = re.compile(r"([a-hA-H1-8])[:.)] +")


def stanza_grid(text: str, origin: Location) -> Grid | None:
    """None unless the text is laid out this way. Which line is the answer is left to the choice of columns."""
    if re.search(r'\t|(^|[,;])"[^"\n]*+$', text[:60_000], re.MULTILINE):  # A table's cells may hold line breaks.
        return None
    if (size := _size(text[:60_000])) is None:
        return None
    check_cells(10 * text.count("\n"))
    numbers, lines = zip(*_lines(text), strict=True)
    asked = _asking(lines)
    # Lines before the first question are a title, unless the last question needs as many to be whole.
    above = len(lines) % size
    lead = asked[0] - above if 0 <= asked[0] - above < size else 0
    rows = []
    for start, end in pairwise([*(max(0, at - lead) for at in asked), len(lines)]):
        fault = Reason.SPLIT_LINES if (end - start) % size else None
        for at in [start] if fault else range(start, end, size):
            cells = _unlabelled([clean(line) for line in lines[at : min(at + size, end)]], lead)
            rows.append(Row(replace(origin, number=numbers[at]), cells, fault=fault))
        check_rows(len(rows))
    has_labels = any(_LABEL.match(line) for line in lines[asked[0] + 1 : asked[0] + size - lead])
    has_keys = any(all(keys_in(row[column]) for row in rows if not row.fault) for column in range(lead + 1, size))
    # Options that are lettered but never pointed at have their answers elsewhere.
    return Grid(rows) if has_keys or not has_labels else None


def _lines(text: str) -> list[tuple[int, str]]:
    return [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _asking(lines: Iterable[str]) -> list[int]:
    return [at for at, line in enumerate(lines) if line.endswith("?")]


def _size(text: str) -> int | None:
    """Half the questions may lack their mark."""
    lines = [line for _, line in _lines(text)]
    gaps = [after - before for before, after in pairwise(_asking(lines))]
    for size in _SIZES if len(gaps) >= _FEWEST else ():
        is_regular = size in gaps and sum(gap % size == 0 for gap in gaps) >= 0.8 * len(gaps)
        if is_regular and 2 * size * (len(gaps) + 1) >= len(lines):
            return size
    return None


def _unlabelled(cells: list[str], question: int) -> list[str]:
    labels = [_LABEL.match(cell) if at > question else None for at, cell in enumerate(cells)]
    run = "".join(label[1].lower() for label in labels if label)
    if len(run) > 1 and ("abcdefgh".startswith(run) or "12345678".startswith(run)):
        cells = [cell[label.end() :] if label else cell for cell, label in zip(cells, labels, strict=True)]
    return [_QUESTION_NUMBER.sub("", cell) if at == question else cell for at, cell in enumerate(cells)]
