"""The layouts that a table's cells allow, where its header says nothing or not enough."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, permutations

from bot.library.importing.cleaning import LIST_MARK, identity, is_question, words
from bot.library.importing.columns.options import is_joined, keys_in, options_of, split_list
from bot.library.importing.columns.vocabulary import colour_of, level_of
from bot.library.importing.grid import ColumnRoles, Row
from bot.library.importing.picture_names import PICTURE_NAME

_MOST_CANDIDATES = 12
_NUMBER = re.compile(r"-?\d{1,15}([.,]\d+)?")


class Cells:
    """What each column of a sample looks like."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = [row for row in rows if row.filled > 1] or list(rows)
        width = max((len(row.cells) for row in self.rows), default=0)
        self.of = {column: [row[column] for row in self.rows if row[column]] for column in range(width)}
        self.columns = [column for column, cells in self.of.items() if len(cells) > len(self.rows) / 2]

    def share(self, column: int, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self.of[column]) / len(self.of[column])

    def length(self, column: int) -> float:
        return sum(map(len, self.of[column])) / len(self.of[column])

    def variety(self, column: int) -> float:
        return len({words(cell) or cell for cell in self.of[column]}) / len(self.of[column])

    def counts_rows(self, column: int) -> bool:
        cells = self.of[column]
        if len(set(cells)) < max(3, 0.8 * len(cells)) or not all(c.isdecimal() and len(c) < 7 for c in cells):
            return False
        return sum(int(b) - int(a) == 1 for a, b in pairwise(cells)) >= 0.8 * (len(cells) - 1)

    def question_column(self, columns: Sequence[int]) -> int | None:
        asking = {column: self.share(column, is_question) for column in columns}
        ranked = sorted(columns, key=lambda column: -asking[column])
        if ranked and asking[ranked[0]] >= 0.3 and all(asking[c] < asking[ranked[0]] / 2 for c in ranked[1:]):
            return ranked[0]
        return None

    def echo(self, column: int, others: Sequence[int]) -> float:
        """How often the column repeats one of the row's other cells, as a right answer repeats its option."""
        return sum(
            identity(row[column]) in {identity(part) for other in others for part in split_list(row[other])}
            for row in self.rows
            if row[column]
        ) / len(self.of[column])


def guessed_layouts(rows: Sequence[Row], known: ColumnRoles) -> list[ColumnRoles]:
    """Completes `known`. More than one layout means that a person has to choose."""
    cells, layout = Cells(rows), replace(known)
    free = [column for column in cells.columns if column not in layout.taken]
    if layout.question is None:
        layout.question = cells.question_column(free)
    free = _set_aside_labels(cells, layout, [column for column in free if column != layout.question])
    if layout.question is None and layout.picture is None:
        if layout.answer is not None:
            return [replace(layout, question=column) for column in free if column not in layout.options] or [layout]
        if len(free) == 2:  # Flashcards: the front comes first.
            return [replace(layout, question=free[0], answer=free[1])]
        pairs = [replace(layout, question=q, answer=a) for q, a in permutations(free[:5], 2)]
        layout.question = _longest_by_far(cells, free)
        if layout.question is None:
            return pairs
        layouts = _with_answer(cells, layout, [c for c in free if c != layout.question][:_MOST_CANDIDATES])
        # Length is a weak sign, so a person who has to choose anyway sees the other pairs too.
        return layouts if len(layouts) == 1 else layouts + [p for p in pairs if p.question != layout.question]
    if layout.answer is not None:
        return [layout]
    return _with_answer(cells, layout, free[:_MOST_CANDIDATES])


def _set_aside_labels(cells: Cells, layout: ColumnRoles, columns: list[int]) -> list[int]:
    """Gives pictures, colours, levels and categories their parts, and returns the columns left."""
    free = list(columns)
    for column in columns:
        can_be_spared = len(columns) > 1 or layout.answer is not None
        if layout.picture is None and can_be_spared and cells.share(column, PICTURE_NAME.search) > 0.8:
            layout.picture = column
            free.remove(column)
    needed = (layout.question is None and layout.picture is None) + (layout.answer is None)
    categories = []
    for column in sorted(free, key=cells.variety):
        if len(free) <= needed or column in layout.options:
            continue
        is_number = cells.share(column, _NUMBER.fullmatch) > 0.9
        leads = column == cells.columns[0] or (layout.question is not None and column < layout.question)
        if cells.share(column, colour_of) > 0.9:
            layout.colour = column
        elif cells.share(column, level_of) > 0.8:
            layout.level = column
        elif is_number:
            is_constant = len(set(cells.of[column])) == 1 and not _could_be_key(cells, column, len(free))
            if not (is_constant or (cells.counts_rows(column) and (leads or len(free) > needed + 1))):
                continue
        elif cells.variety(column) <= (0.8 if leads else 0.34) and cells.length(column) > 2.5:
            if cells.share(column, lambda cell: words(cell) in ("true", "false", "verdadero", "falso")) > 0.5:
                continue
            categories.append((leads, cells.variety(column), column))
        else:
            continue
        free.remove(column)
    if categories and layout.clue is None:
        *_, layout.clue = max(categories)
    return free


def _could_be_key(cells: Cells, column: int, free: int) -> bool:
    has_options = free > 2 or (free == 2 and any(cells.share(c, lambda cell: LIST_MARK in cell) for c in cells.columns))
    return has_options and cells.share(column, keys_in) > 0.9


def _longest_by_far(cells: Cells, columns: Sequence[int]) -> int | None:
    ranked = sorted(columns, key=cells.length, reverse=True)
    # A long last column is as likely to be an example or a comment.
    if len(ranked) > 2 and ranked[0] != columns[-1] and cells.length(ranked[0]) > max(20, 2 * cells.length(ranked[1])):
        return ranked[0]
    return None


def _with_answer(cells: Cells, layout: ColumnRoles, free: list[int]) -> list[ColumnRoles]:
    def answering(column: int) -> ColumnRoles:
        options = layout.options or [*free]
        return replace(layout, answer=column, options=[other for other in options if other != column])

    if len(free) > 1:
        echoes = {column: cells.echo(column, [other for other in free if other != column]) for column in free}
        echoing = max(reversed(free), key=echoes.__getitem__)
        if echoes[echoing] >= 0.8:
            return [answering(echoing)]
        keyed = [column for column in free if _could_be_key(cells, column, len(free))]
        lists = [column for column in free if cells.share(column, lambda cell: LIST_MARK in cell) > 0.9]
        if len(lists) == 1 and (varied := [column for column in keyed if len(set(cells.of[column])) > 1]):
            return [replace(layout, answer=column, options=[*lists]) for column in varied]
        if len(joined := [column for column in free if cells.share(column, is_joined) > 0.5]) == 1:
            # They may as well be aliases beside a level, so this is only offered.
            keys = [column for column in free if cells.share(column, keys_in) > 0.9]
            offered = [replace(layout, answer=column, options=[*joined]) for column in reversed(keys)]
            if offered:
                return offered + [replace(layout, answer=c, options=[]) for c in free if c not in keys]
        for column in keyed:  # Letters that cover just the columns before them, whatever follows.
            before = [other for other in free if other < column]
            last = max(key for cell in cells.of[column] for key in keys_in(cell))
            if len(before) > 2 and ord(last) - ord("a") + 1 == len(before) and not layout.options:
                return [replace(layout, answer=column, options=[*before])]
        if len(keyed) == 1:
            count = max(len(options_of(row, answering(keyed[0]))) for row in cells.rows)
            if _spans_options(cells.of[keyed[0]], count):
                return [answering(keyed[0])]
        likeliest = dict.fromkeys([free[0], *keyed, *free])  # Only the first few are spelled out to the reader.
        return [answering(c) if c in keyed else replace(layout, answer=c, options=[]) for c in likeliest]
    return [replace(layout, answer=c) for c in free if not (c < (layout.question or 0) and cells.counts_rows(c))]


def with_unnamed_options(rows: Sequence[Row], layout: ColumnRoles) -> ColumnRoles:
    """Answers such as "B" need options, even where the options' headings are unknown words."""
    cells = Cells(rows)
    if layout.options or layout.answer not in cells.columns or cells.share(layout.answer, keys_in) <= 0.9:
        return layout
    free = [column for column in cells.columns if column not in layout.taken]
    if len(lists := [c for c in free if cells.share(c, lambda cell: LIST_MARK in cell) > 0.9]) == 1:
        return replace(layout, options=[*lists])
    free = [c for c in free if cells.variety(c) > 0.5 and not cells.counts_rows(c)]
    if len(free) > 1 and _spans_options(cells.of[layout.answer], len(free)):
        return replace(layout, options=[*free])
    return layout


def _spans_options(cells: Sequence[str], count: int) -> bool:
    """Whether keys such as 1 to 4 fit the options exactly, and so aren't points or levels."""
    keys = {key for cell in cells for key in keys_in(cell)}
    if all(key.isalpha() for key in keys):
        return ord(max(keys)) - ord("a") < count
    return max(keys) == str(count - ("0" in keys))
