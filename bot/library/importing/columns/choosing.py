"""A person's own choice of columns, written as `question=B,answer=C`, and the choices offered to them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.library.importing.cleaning import one_line, shorten, words
from bot.library.importing.columns.options import answers_of
from bot.library.importing.columns.vocabulary import Role, role_of
from bot.library.importing.grid import Layout, Row, column_of, letter
from bot.library.importing.report import ColumnChoice, DeckError, Problem

_PARTS = {
    Role.QUESTION: "question",
    Role.ANSWER: "answer",
    Role.CLUE: "clue",
    Role.COLOUR: "colour",
    Role.PICTURE: "picture",
    Role.LEVEL: "level",
}
_MOST_OPTIONS = 8


def _refusal(setting: str) -> DeckError:
    return DeckError(Problem.BAD_COLUMNS, setting=shorten(one_line(setting), 60))


def _settings(columns: str) -> list[tuple[str, str]]:
    parts = [part.strip() for part in columns.split(",")]
    if "=" not in columns and len(parts) in (2, 3):
        return list(zip(("question", "answer", "clue"), parts, strict=False))
    return [(key.strip(), value.strip()) for key, _, value in (part.partition("=") for part in parts)]


def chosen_header(columns: str) -> int | None:
    """The row given as `header=N`, where 0 means that there is none."""
    for key, value in _settings(columns):
        if words(key) in ("header", "encabezado"):
            if not re.fullmatch("[0-9]{1,6}", value):
                raise _refusal(f"{key}={value}")
            return int(value)
    return None


def chosen_layout(columns: str, found: Layout, header: Row | None, width: int) -> Layout:
    """What was found in the file, overruled by what the person said."""
    layout = replace(found)

    def column(name: str) -> int:
        titles = [words(cell) for cell in header.cells] if header else []
        if re.fullmatch("[A-Za-z]{1,2}", name) and column_of(name) < width:
            return column_of(name)
        if re.fullmatch("[0-9]{1,3}", name) and 1 <= int(name) <= width:
            return int(name) - 1
        if words(name) and words(name) in titles:
            return titles.index(words(name))
        raise _refusal(name or columns)

    for key, value in _settings(columns):
        role = role_of(key)
        if role in _PARTS:
            chosen = None if value == "-" else column(value)
            for part in _PARTS.values():
                if getattr(layout, part) == chosen:
                    setattr(layout, part, None)
            setattr(layout, _PARTS[role], chosen)
        elif role is Role.OPTION:
            layout.options = [None if name == "-" else column(name) for name in re.split(r" *\+ *", value)]
        elif role is Role.ALIASES:
            layout.aliases = [column(name) for name in re.split(r" *\+ *", value) if name != "-"]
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


def choice(layout: Layout, header: Row | None, rows: Sequence[Row]) -> ColumnChoice:
    shown = layout.picture if layout.question is None else layout.question
    parts = {"question": layout.question, "answer": layout.answer, "clue": layout.clue}
    settings = [f"{part}={letter(column)}" for part, column in parts.items() if column is not None]
    if layout.first_option is not None:
        options = "+".join("-" if c is None else letter(c) for c in layout.options[:_MOST_OPTIONS])
        settings += [f"options={options}", f"first={layout.first_option}"]
    samples = tuple(
        (shorten(one_line(row[shown]), 80), shorten((answers_of(row, layout) or ["—"])[0], 40))
        for row in [row for row in rows if row[layout.answer]][:3]
    )
    return ColumnChoice(",".join(settings), label(shown, header), label(layout.answer, header), samples)
