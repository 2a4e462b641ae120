"""A column of aliases. A comma may part two of them, or belong to one: "Martin Luther King, Jr."."""

import re
from collections.abc import Sequence

from bot.library.importing.cleaning import one_line
from bot.library.importing.columns.options import split_list
from bot.library.importing.grid import Row

# Not inside a number, a date or brackets, nor before a name's suffix.
_COMMA = re.compile(
    r"(?!(?<=\d),\d)(?!(?<=\d), \d{4}\b)(?!(?<=\d(?:st|nd|rd|th)), \d{4}\b),"
    r"(?! ?(?:[JS]r|Inc|Ltd|LLC|S\. ?A|D\. ?[CF]|Ph\.?D|II|III)\.? ?(?:,|$))(?![^()\[\]]{0,99}[)\]])"
)


def _plainly_split(cell: str) -> list[str]:
    """Bars on both sides, as in |x|, are an absolute value."""
    return split_list(cell, "\n;" if re.search(r"(^|; ?)\||\|(;|$)", cell) else "\n|;")


def _at_commas(cell: str) -> list[str]:
    return [cell] if cell.count("=") > 1 else [one_line(part) for part in _COMMA.split(cell)]


def comma_example(rows: Sequence[Row], column: int) -> list[str]:
    """The parts of the first cell that commas split. Nothing if the column's author uses another separator."""
    plain = [_plainly_split(row[column]) for row in rows if row[column]]
    split = [parts for cells in plain if len(cells) == 1 and len(parts := _at_commas(cells[0])) > 1]
    return split[0] if len(split) > sum(len(cells) > 1 for cells in plain) else []


def aliases_in(cell: str, by_commas: bool) -> list[str]:
    parts = _plainly_split(cell)
    return _at_commas(parts[0]) if by_commas and len(parts) == 1 else parts
