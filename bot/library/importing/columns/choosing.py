"""A person's own choice of columns, written as `question=B,answer=C`, and the choices offered to them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.library.importing.cleaning import LIST_MARK, one_line, shorten, words
from bot.library.importing.columns.options import answers_of
from bot.library.importing.columns.vocabulary import Role, role_of
from bot.library.importing.grid import ColumnRoles, Grid, Row, column_of, letter
from bot.library.importing.report import ColumnChoice, DeckError, Problem, Survey

_PARTS = {
    Role.QUESTION: "question",
    Role.ANSWER: "answer",
    Role.CLUE: "clue",
    Role.COLOUR: "colour",
    Role.PICTURE: "picture",
    Role.LEVEL: "level",
    Role.EXPLANATION: "explanation",
}
_MOST_OPTIONS = 8
_SURVEYED_ROWS, _SURVEYED_CHARACTERS = 30, 40


def _refusal(setting: str) -> DeckError:
    return DeckError(Problem.BAD_COLUMNS, setting=shorten(one_line(setting), 60))


def _settings(columns: str) -> list[tuple[str, str]]:
    parts = [part.strip() for part in columns.split(",")]
    if "=" not in columns and len(parts) in (2, 3):
        return list(zip(("question", "answer", "clue"), parts, strict=False))
    return [(key.strip(), value.strip()) for key, _, value in (part.partition("=") for part in parts)]


def chosen_header(columns: str) -> int | None:
    """The row given as `header=N`, where 0 means that there is none."""
    for key, value in reversed(_settings(columns)):
        if words(key) in ("header", "encabezado"):
            if not re.fullmatch("[0-9]{1,6}", value):
                raise _refusal(f"{key}={value}")
            return int(value)
    return None


def _column(name: str, role: Role, header: Row | None, width: int) -> int:
    """By letter, number or heading. `#3` is the third whatever the headings."""
    titles = [words(cell) for cell in header.cells] if header else []
    headed = titles.index(words(name)) if words(name) and words(name) in titles else None
    if re.fullmatch("#?[0-9]{1,3}", name):
        position = int(name.lstrip("#")) - 1
    else:
        position = column_of(name) if re.fullmatch("[A-Za-z]{1,2}", name) else -1
    if not 0 <= position < width:
        if headed is None:
            raise _refusal(name)
        return headed
    if header is None or headed is None or headed == position or name.startswith("#"):
        return position
    if name.islower() and header[headed] == name:
        return headed
    if role_of(header[position]) is role:
        return position
    raise DeckError(Problem.UNCLEAR_COLUMN, setting=name, headed=headed + 1, counted=position + 1)


def chosen_layout(columns: str, found: ColumnRoles, header: Row | None, width: int) -> ColumnRoles:
    """What was found in the file, overruled by what the person said."""
    layout = replace(found)

    def column(name: str, role: Role) -> int:
        return _column(name or columns, role, header, width)

    for key, value in _settings(columns):
        role = role_of(key)
        if role in _PARTS:
            chosen = None if value == "-" else column(value, role)
            for part in _PARTS.values():
                if getattr(layout, part) == chosen:
                    setattr(layout, part, None)
            setattr(layout, _PARTS[role], chosen)
        elif role is Role.OPTION:
            layout.options = [None if name == "-" else column(name, role) for name in re.split(r" *\+ *", value)]
        elif role is Role.ALIASES:
            layout.aliases = [column(name, role) for name in re.split(r" *\+ *", value) if name != "-"]
        elif words(key) in ("first", "primera") and value in ("0", "1"):
            layout.first_option = 1 if value == "1" else 0
        elif words(key) not in ("header", "encabezado"):
            raise _refusal(f"{key}={value}" if value else key)
    if layout.answer != found.answer:
        layout.verdicts = []
    sides = (layout.question, layout.answer)
    layout.aliases = [other for other in layout.aliases if other not in sides]
    if layout.options != [layout.answer]:
        layout.options = [None if other in sides else other for other in layout.options]
    return layout


def label(column: int | None, header: Row | None) -> str:
    if column is None:
        return "—"
    return shorten(one_line(header[column]), 30) if header and header[column] else letter(column)


def _name(column: int | None, header: Row | None) -> str:
    """Its letter, or `#3` where another column has that letter as its heading."""
    if column is None:
        return "-"
    titles = [words(cell) for at, cell in enumerate(header.cells) if at != column] if header else []
    return f"#{column + 1}" if letter(column).lower() in titles else letter(column)


def choice(layout: ColumnRoles, header: Row | None, rows: Sequence[Row], so_far: str | None) -> ColumnChoice:
    """`so_far` is what the person has already chosen, which stands unless this overrules it."""
    shown = layout.picture if layout.question is None else layout.question
    parts = {"question": layout.question, "answer": layout.answer, "clue": layout.clue}
    settings = {part: _name(column, header) for part, column in parts.items() if column is not None}
    if layout.first_option is not None:
        options = "+".join(_name(column, header) for column in layout.options[:_MOST_OPTIONS])
        settings |= {"options": options, "first": str(layout.first_option)}
    overruled = {role_of(key) or key for key in settings}
    kept = [pair for pair in _settings(so_far) if (role_of(pair[0]) or pair[0]) not in overruled] if so_far else []
    columns = ",".join(map("=".join, (*kept, *settings.items())))
    samples = tuple(
        (shorten(one_line(row[shown]), 80), shorten((answers_of(row, layout) or ["—"])[0], 40))
        for row in [row for row in rows if row[layout.answer]][:3]
    )
    return ColumnChoice(columns, label(shown, header), label(layout.answer, header), samples)


def survey(grid: Grid, header: Row | None, layout: ColumnRoles) -> Survey:
    def shown(row: Row) -> tuple[str, ...]:
        return tuple(shorten(one_line(cell.replace(LIST_MARK, " | ")), _SURVEYED_CHARACTERS) for cell in row.cells)

    roles: dict[str, tuple[int | None, ...]] = {
        part: () if (column := getattr(layout, part)) is None else (column,) for part in _PARTS.values()
    }
    return Survey(
        rows=tuple((row.place.number, shown(row)) for row in grid.rows[:_SURVEYED_ROWS]),
        header=None if grid.header else header.place.number if header else 0,
        titles=shown(grid.header) if grid.header else (),
        roles=roles | {"aliases": tuple(layout.aliases), "options": tuple(layout.options)},
        first_option=layout.first_option,
    )
