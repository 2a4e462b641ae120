"""Settles how one table is read, or asks when it can't be told."""

from dataclasses import dataclass, replace
from itertools import permutations

from bot.library.importing.cleaning import is_question, words
from bot.library.importing.columns.choosing import choice, chosen_header, chosen_layout, survey
from bot.library.importing.columns.doubts import doubt_about
from bot.library.importing.columns.guessing import Cells, guessed_layouts, with_unnamed_options
from bot.library.importing.columns.headers import find_header, named_layouts
from bot.library.importing.columns.options import keys_in, numberings
from bot.library.importing.grid import ColumnRoles, Grid, Row
from bot.library.importing.report import AmbiguousColumnsError, ColumnDoubt, DeckError, Problem, Survey

_SAMPLE = 300
_MOST_CHOICES = 25


@dataclass
class Plan:
    grid: Grid
    header: Row | None
    above: int
    """How many rows of titles come before the header or the first question."""
    layouts: list[ColumnRoles]
    is_named: bool
    """Whether headings, or a person, named the columns."""
    chosen: str | None = None
    doubt: ColumnDoubt | None = None

    @property
    def is_in_doubt(self) -> bool:
        return len(self.layouts) != 1 or self.doubt is not None

    @property
    def survey(self) -> Survey:
        return survey(self.grid, self.header, _shared(self.layouts))

    @property
    def rows(self) -> list[Row]:
        return self.grid.rows[self.above + (self.header is not None and self.grid.header is None) :]

    @property
    def sample(self) -> list[Row]:
        return self.rows[:_SAMPLE]

    @property
    def holds_questions(self) -> bool:
        """False for a sheet of notes or scores beside the real ones."""
        cells = Cells(self.sample)
        return bool(self.layouts) and (self.is_named or cells.question_column(cells.columns) is not None)

    def settled(self) -> ColumnRoles:
        if self.header and not self.rows:
            raise DeckError(Problem.NO_QUESTIONS, only="header")
        if not self.layouts:
            raise DeckError(Problem.ONE_COLUMN if self.rows and not self.header else Problem.NO_QUESTIONS)
        if self.is_in_doubt:
            offered = (self._instead() if self.doubt else self.layouts)[:_MOST_CHOICES]
            choices = tuple(choice(layout, self.header, self.sample, self.chosen) for layout in offered)
            raise AmbiguousColumnsError(choices, self.doubt)
        return self.layouts[0]

    def _instead(self) -> list[ColumnRoles]:
        """Pairs of columns that look right, those with the same question first, and last the doubted one."""
        (doubted,), cells = self.layouts, Cells(self.sample)
        columns = [column for column in cells.columns if column != doubted.clue and not cells.counts_rows(column)]
        pairs = sorted(permutations(columns[:5], 2), key=lambda pair: pair[0] != doubted.question)
        others = [ColumnRoles(question=question, answer=answer, clue=doubted.clue) for question, answer in pairs]
        others = [other for other in others if not doubt_about(other, self.sample, is_named=False)]
        return [*others[: _MOST_CHOICES - 1], doubted]


def plan(grid: Grid, columns: str | None = None) -> Plan:
    result = _with_header(grid, chosen_header(columns) if columns else None)
    header, rows, sample = result.header, result.rows, result.sample
    if not rows:
        return result
    layouts = named_layouts(header, rows) if header else [ColumnRoles()]
    has_pictures = any(row.picture for row in sample)
    result.is_named = all(_is_complete(layout, has_pictures) for layout in layouts)
    if not result.is_named:
        layouts = [guess for layout in layouts for guess in guessed_layouts(sample, layout)]
    if columns:
        width = max(len(row.cells) for row in (*rows, header or rows[0]))
        chosen = chosen_layout(columns, _shared(layouts), header, width)
        result.is_named = _is_complete(chosen, has_pictures)
        layouts = [chosen] if result.is_named else guessed_layouts(sample, chosen)
    if result.is_named:
        layouts = [with_unnamed_options(sample, layout) for layout in layouts]
    result.layouts = [numbered for layout in layouts for numbered in _numbered(layout, header, rows)]
    result.chosen = columns
    if len(result.layouts) == 1 and not columns:
        (layout,) = result.layouts
        answered = [row for row in rows if row[layout.answer]][:_SAMPLE]
        result.doubt = doubt_about(layout, answered, result.is_named)
    return result


def _with_header(grid: Grid, chosen: int | None) -> Plan:
    if grid.header:
        return Plan(grid, grid.header, 0, [], False)
    rows = grid.rows
    if chosen is None:
        position = find_header(rows)
    else:
        position = next((at for at, row in enumerate(rows) if row.place.number == chosen), None)
    if position is not None:
        return Plan(grid, rows[position], position, [], False)
    first = next((at for at, row in enumerate(rows) if not _is_title(row)), 0)
    return Plan(grid, None, first, [], False)


def _is_title(row: Row) -> bool:
    if any(map(is_question, row.cells)):
        return False
    return row.filled < 2 or (row.filled == 2 and row[0].endswith(":") and len(row[0].split()) < 3)


def _is_complete(layout: ColumnRoles, has_pictures: bool) -> bool:
    shown = (layout.question, layout.picture, layout.clue)
    return layout.answer is not None and (has_pictures or shown != (None, None, None))


def _shared(layouts: list[ColumnRoles]) -> ColumnRoles:
    """What all the candidates agree on."""
    if not layouts:
        return ColumnRoles()
    disputed = {
        part: value
        for part, value in vars(ColumnRoles()).items()
        if any(getattr(layout, part) != getattr(layouts[0], part) for layout in layouts)
    }
    return replace(layouts[0], **disputed)


def _numbered(layout: ColumnRoles, header: Row | None, rows: list[Row]) -> list[ColumnRoles]:
    """The layout, once for each way in which its answers may count the options."""
    if layout.first_option is not None:
        return [layout]
    titles = [words(header[column]).split() for column in layout.options] if header else []
    is_kahoot = header and titles and words(header[layout.answer]).startswith("correct answer s")
    answers = [row[layout.answer] for row in rows if row[layout.answer]]
    if is_kahoot and sum(bool(keys_in(answer)) for answer in answers) > len(answers) / 2:
        return [replace(layout, first_option=1)]  # Kahoot's keys are keys even among options 1, 2, 3, 4.
    firsts = numberings(rows, layout)
    if len(firsts) > 1 and titles and "1" in titles[0]:
        firsts = (1,)
    return [replace(layout, first_option=first) for first in firsts] or [layout]
