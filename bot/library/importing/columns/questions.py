"""From the tables of one file to loose questions."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.library.importing.candidates import Candidate, FileReading
from bot.library.importing.cleaning import identity, is_question, one_line, shorten
from bot.library.importing.columns.aliases import aliases_in, comma_example
from bot.library.importing.columns.choosing import choice, label
from bot.library.importing.columns.headers import names_its_sides
from bot.library.importing.columns.options import answers_of, without_own_options
from bot.library.importing.columns.planning import Plan, plan
from bot.library.importing.columns.vocabulary import colour_of, level_number, level_of
from bot.library.importing.grid import ColumnRoles, Grid, Row
from bot.library.importing.report import DeckError, Problem, Reason, Remark, note
from bot.rules.cards import MAX_ANSWER

_DEFAULT_SHEET = re.compile(r"(sheet|hoja|tabla|table) ?\d*", re.IGNORECASE)
_NO_PICTURE = {"", "-", "—", "no", "none", "null", "n/a", "na", "nan", "false", "0", "ninguna", "sin imagen"}


def read_grids(grids: Sequence[Grid], reading: FileReading) -> None:
    plans = [plan(grid) for grid in grids if grid.rows]
    if not plans:
        raise DeckError(Problem.NO_QUESTIONS)
    used = (
        [each for each in plans if each.holds_questions]
        or [each for each in plans if each.layouts]
        or [max(plans, key=lambda each: len(each.rows))]
    )
    for each in plans:
        if not any(each is other for other in used):
            reading.notes.append(note(Remark.SHEET_IGNORED, sheet=each.grid.name))
    # A choice answers for the sheets that were in doubt. Where none was, it overrules them all.
    any_in_doubt = any(each.is_in_doubt for each in used)
    for each in used:
        is_chosen = reading.columns and (each.is_in_doubt or not any_in_doubt)
        name = each.grid.name
        clue = name if len(used) > 1 and not _DEFAULT_SHEET.fullmatch(name) else ""
        has_menus = each.rows and (len(used) == 1 or each.is_in_doubt)
        if has_menus:
            reading.survey = each.survey  # Should the choice be refused.
        planned = plan(each.grid, reading.columns) if is_chosen else each
        if has_menus:
            reading.survey = planned.survey
        _read(planned, clue, reading)


def _read(planned: Plan, sheet_clue: str, reading: FileReading) -> None:
    layout, header = planned.settled(), planned.header
    rows = [row for row in planned.rows if not _is_filler(row, layout)]
    _explain(planned, layout, reading)
    reading.grid_count += 1
    width = _width(header, rows)
    if header is None and width == 2 and not planned.grid.separator:
        _note_cells_left_out(rows, layout, reading)
    are_flashcards = sum(is_question(row[layout.question]) for row in rows) < 0.3 * len(rows)
    examples = {column: comma_example(rows, column) for column in layout.aliases}
    by_commas = {column for column, example in examples.items() if example}
    if by_commas:
        parts = (shorten(part, 40) for part in examples[min(by_commas)][:4])
        reading.notes.append(note(Remark.ALIAS_COMMAS, example=" / ".join(parts)))
    candidates = []
    for row in rows:
        whole = _mended(row, layout, width, planned.grid.separator, are_flashcards and header is None)
        candidate = _entry(whole or row, layout, by_commas)
        candidate.album = planned.grid.album
        if header and row.cells == header.cells:
            candidate.fault = Reason.REPEATED_HEADER
        elif whole is None:
            candidate.fault = Reason.EXTRA_CELLS
        if row[layout.colour] and candidate.colour is None:
            reading.notes.append(note(Remark.UNKNOWN_COLOUR, colour=shorten(one_line(row[layout.colour]), 30)))
        candidates.append(candidate)
    if len(layout.verdicts) == 1:
        _join_option_rows(candidates)
    if layout.clue is not None:
        _fill_down(candidates, reading)
    if are_flashcards and layout.question is not None and layout.first_option is None:
        turned = not reading.columns and not names_its_sides(header, layout) and _turn_over(candidates, reading)
        other = layout if turned else replace(layout, question=layout.answer, answer=layout.question)
        if any(row[layout.question] for row in rows):
            reading.alternatives.append(choice(other, header, planned.sample, planned.chosen))
    for candidate in candidates:
        candidate.clue = candidate.clue or sheet_clue
        reading.add(candidate)


def _explain(planned: Plan, layout: ColumnRoles, reading: FileReading) -> None:
    header, notes = planned.header, reading.notes
    shown = next((c for c in (layout.question, layout.picture, layout.clue) if c is not None), None)
    remark = Remark.COLUMNS if planned.is_named else Remark.COLUMNS_GUESSED
    notes.append(note(remark, question=label(shown, header), answer=label(layout.answer, header)))
    if layout.clue is not None:
        notes.append(note(Remark.CLUE_COLUMN, clue=label(layout.clue, header)))
    if layout.first_option is not None:
        notes.append(note(Remark.OPTION_KEYS, first=layout.first_option))
    elif layout.verdicts:
        notes.append(note(Remark.OPTION_TICKS))
    elif layout.options == [layout.answer]:
        notes.append(note(Remark.FIRST_OPTION))
    notes += [note(Remark.ALIAS_COLUMN, column=label(c, header)) for c in layout.aliases if c != layout.answer]
    if layout.explanation is not None:
        notes.append(note(Remark.EXPLANATION_COLUMN, column=label(layout.explanation, header)))
    if planned.above:
        notes.append(note(Remark.ROWS_ABOVE, count=planned.above))


def _note_cells_left_out(rows: Sequence[Row], layout: ColumnRoles, reading: FileReading) -> None:
    """A third cell on a few flashcards may be a tag, or the rest of an answer that had a tab in it."""
    longer = [row for row in rows if len(row.cells) > 2 and len(row.cells) - 1 not in layout.taken]
    if longer:
        example = shorten(one_line(longer[0][layout.question]), 40)
        reading.notes.append(note(Remark.CELLS_LEFT_OUT, count=len(longer), example=example))


def _is_filler(row: Row, layout: ColumnRoles) -> bool:
    """A template's row that has only its number or its time limit."""
    if row.picture or any(row[column] for column in (layout.question, layout.answer, layout.picture)):
        return False
    return all(cell.isdigit() for cell in row.cells if cell)


def _width(header: Row | None, rows: Sequence[Row]) -> int:
    """How many cells a whole row has."""
    widths = sorted(len(row.cells) for row in rows if row.filled > 1) or [0]
    if header:
        return max(len(header.cells), widths[len(widths) // 4])
    return 2 if widths[len(widths) // 4] == 2 else widths[len(widths) * 3 // 4]


def _mended(row: Row, layout: ColumnRoles, width: int, separator: str, is_flashcard: bool) -> Row | None:
    """The row with a cell that an unquoted comma split put back together; None if that can't be told."""
    extra, cells = len(row.cells) - width, row.cells
    if extra <= 0 or not separator:
        return row
    start = layout.question
    if start is not None and not row[start].endswith("?") and row[start + extra].endswith("?"):
        joined = f"{separator} ".join(cells[start : start + extra + 1])
        return replace(row, cells=[*cells[:start], joined, *cells[start + extra + 1 :]])
    if is_flashcard and width == 2:
        return replace(row, cells=[cells[0], f"{separator} ".join(cells[1:])])
    if layout.answer is not None and layout.answer < width - 1 and row[start].endswith("?"):
        # The split came after the question; it is harmless if only free text follows the answer.
        return row if start == layout.answer - 1 and not row[layout.answer + 1][:1].isdigit() else None
    return None


def _entry(row: Row, layout: ColumnRoles, by_commas: set[int]) -> Candidate:
    lettered = without_own_options(row[layout.question], row[layout.answer])
    prompt, answers = lettered or (one_line(row[layout.question]), answers_of(row, layout))
    aliases = [alias for column in layout.aliases for alias in aliases_in(row[column], column in by_commas)]
    if layout.answer in layout.aliases:
        answers = aliases
    picture = one_line(row[layout.picture])
    level = row[layout.level]
    return Candidate(
        row.place,
        prompt=prompt,
        answers=tuple(filter(None, (*answers, *aliases))) if answers and any(answers) else (),
        clue=one_line(row[layout.clue]),
        colour=colour_of(row[layout.colour]),
        level=level_number(level) or level_of(level) or 2,
        explanation=one_line(row[layout.explanation]),
        picture=row.picture or ("" if picture.casefold() in _NO_PICTURE else picture),
        had_options=any((lettered, layout.verdicts, *(row[column] for column in (*layout.options, *layout.wrong)))),
        fault=row.fault or (Reason.NO_SUCH_OPTION if answers is None else None),
    )


def _join_option_rows(candidates: Sequence[Candidate]) -> None:
    """With a row for each option, the question may be written only on the first."""
    for above, candidate in pairwise(candidates):
        if not candidate.prompt:
            candidate.prompt, candidate.clue = above.prompt, candidate.clue or above.clue
    answered = {candidate.prompt for candidate in candidates if candidate.answers}
    for candidate in candidates:
        if not candidate.answers and candidate.prompt in answered:
            candidate.fault = Reason.WRONG_OPTION


def _fill_down(candidates: Sequence[Candidate], reading: FileReading) -> None:
    """Where each clue is written once, above its rows, as merged cells are saved."""
    written = Counter(identity(candidate.clue) for candidate in candidates if candidate.clue)
    if not candidates or not candidates[0].clue:
        return
    gaps: Counter[str] = Counter()
    above = ""
    for candidate in candidates:
        above = identity(candidate.clue) or above
        gaps[above] += not candidate.clue
    gaps = +gaps
    # A gap under a clue that other rows repeat, or one lone gap among many clues, is a row without a clue.
    are_many = gaps.total() >= len(candidates) / 2 or all(size > 1 for size in gaps.values())
    if not gaps or not are_many or any(written[clue] > 1 for clue in gaps):
        return
    clue = ""
    for candidate in candidates:
        clue = candidate.clue = candidate.clue or clue
    reading.notes.append(note(Remark.CLUES_FILLED_DOWN))


def _turn_over(candidates: Sequence[Candidate], reading: FileReading) -> bool:
    """Shows a definition that is too long to type and asks for its term. Says whether all were turned."""
    plain = [e for e in candidates if len(e.answers) == 1 and 0 < len(e.prompt) <= MAX_ANSWER and not e.picture]
    long = [candidate for candidate in plain if len(candidate.answers[0]) > MAX_ANSWER and not candidate.had_options]
    turned = plain if len(long) > len(plain) / 2 else long
    for candidate in turned:
        candidate.prompt, candidate.answers = candidate.answers[0], (candidate.prompt,)
    if turned:
        reading.notes.append(note(Remark.TURNED_OVER, count=len(turned)))
    return turned is plain
