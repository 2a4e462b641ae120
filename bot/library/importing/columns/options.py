"""Multiple choice: from an answer such as "B" or "2" to the option's own words."""

import re
from collections.abc import Sequence
from typing import Literal

from bot.library.importing.cleaning import LIST_MARK, identity, one_line, words
from bot.library.importing.columns.vocabulary import is_tick
from bot.library.importing.grid import ColumnRoles, Row

_KEY = re.compile(
    r"(?:(?:option|opcion|op[ct]?|alternativ[ae]|answer|ans|respuesta|resp|choice|letra|r) ?|[ao] (?=[1-6]))?"
    r"([a-h]|\d)(?: correct)?"
)
_BETWEEN_KEYS = re.compile(rf"[,;{LIST_MARK}]|(?<=\d)\.(?=\d)| (?:y|and) ")  # A spreadsheet may turn 2,3 into 2.3.
_LABEL = re.compile(r"(?<!\S)\(?([A-Ha-h])(\)|\.-|[.:](?=\s)| -(?=\s))\s?(?=\S)")
_NUMBER_LABEL = re.compile(r"[\s#|]([1-8])\) ")
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")


def split_list(cell: str, separators: str = "\n|;") -> list[str]:
    """A cell that holds several values, split at the first kind of separator that it has."""
    if separators and cell.startswith("[") and cell.endswith("]") and (quoted := _QUOTED.findall(cell)):
        return [single or double for single, double in quoted]
    separator = next((mark for mark in LIST_MARK + separators if mark in cell), LIST_MARK)
    return [one_line(part) for part in cell.split(separator)]


def is_joined(cell: str) -> bool:
    """Whether three or more values are written in the one cell."""
    return LIST_MARK not in cell and cell.replace(":::", "|").count("|") > 1


def split_lettered(text: str) -> tuple[str, list[str]]:
    """What comes before "a) … b) …", and those options."""
    runs: dict[tuple[bool, str], list[re.Match[str]]] = {}
    for label in _LABEL.finditer(text):
        run = runs.setdefault((label[1].isupper(), label[2]), [])
        if ord(label[1].lower()) - ord("a") == len(run):
            run.append(label)
    labels = max(runs.values(), key=len, default=[])
    ends = [label.start() for label in labels] + [len(text)]
    options = [one_line(text[label.end() : end]).rstrip(",;| ") for label, end in zip(labels, ends[1:], strict=True)]
    return (text[: ends[0]], options) if len(options) > 1 and all(options) else (text, [])


def options_of(row: Row, layout: ColumnRoles) -> list[str]:
    filled = [row[column] for column in layout.options if row[column]]
    is_one_list = len(filled) == 1 and LIST_MARK in filled[0]  # Records may differ in what they call it.
    if is_one_list or (layout.options and all(column is None for column in layout.options[1:])):
        cell = filled[0] if filled else ""
        before, lettered = split_lettered(cell)
        if lettered and not before and LIST_MARK not in cell:
            return lettered
        if cell.startswith("[") and cell.endswith("]") and cell.count("[") == 1 and not _QUOTED.match(cell, 1):
            cell = cell[1:-1]
        options = split_list(cell.replace(":::", "|") if is_joined(cell) else cell, "\n|;,/")
    else:
        options = [one_line(row[column]) for column in layout.options]
    labels = "".join(found[1].lower() if (found := _LABEL.match(text)) else "?" for text in options if text)
    if len(labels) > 1 and "abcdefgh".startswith(labels):
        return [_LABEL.sub("", option, count=1) for option in options]
    return options


def keys_in(cell: str) -> list[str]:
    """The option letters or digits in "B", "Opción 2" or "1,3"; none if the cell is anything else."""
    parts = _BETWEEN_KEYS.split(cell.removesuffix(".0")) if len(cell) <= 24 else []
    keys = [_KEY.fullmatch(words(part)) for part in parts]
    return [key[1] for key in keys if key] if all(keys) and not cell.startswith("-") else []


def _spelled_out(cell: str, options: Sequence[str]) -> bool:
    return identity(cell) in map(identity, options)


def _last(options: Sequence[str]) -> int:
    return max(number for number, option in enumerate(options, 1) if option)


def numberings(rows: Sequence[Row], layout: ColumnRoles) -> tuple[Literal[0, 1], ...]:
    """What the first option may be numbered; nothing if the answer column holds answers rather than keys."""
    if not layout.options:
        return ()
    answered = [(row[layout.answer], options_of(row, layout)) for row in rows if row[layout.answer]]
    answered = [(cell, options) for cell, options in answered if any(options)]
    keyed = [(keys, options) for cell, options in answered if (keys := keys_in(cell))]
    spelled = sum(_spelled_out(cell, options) for cell, options in answered)
    if len(keyed) <= max(spelled, len(answered) / 2):
        return ()
    numbers = [(int(key), _last(options)) for keys, options in keyed for key in keys if key.isdigit()]
    zeros = sum(number == 0 for number, _ in numbers)
    lasts = sum(number == count for number, count in numbers)
    if zeros > lasts:
        return (0,)
    return (1,) if lasts > zeros or not numbers else (1, 0)


def answers_of(row: Row, layout: ColumnRoles) -> list[str] | None:
    """The row's right answers, or None if it points at an option that isn't there."""
    cell = row[layout.answer]
    if layout.verdicts:
        return [one_line(row[option]) for option, mark in layout.verdicts if is_tick(row[mark])]
    options = options_of(row, layout) if layout.options else []
    if layout.options == [layout.answer]:
        return options[:1]
    if not any(options) or not cell:
        return split_list(cell, "|" if layout.lists_answers else "")
    if layout.first_option is not None and (keys := keys_in(cell)):
        indexes = [int(key) - layout.first_option if key.isdigit() else ord(key) - ord("a") for key in keys]
        if len(options) > 1 and all(0 <= index < len(options) and options[index] for index in indexes):
            return [options[index] for index in indexes]
        return [cell] if _spelled_out(cell, options) else None
    return _unlettered(cell, options) or split_list(cell, "")


def _unlettered(cell: str, options: Sequence[str]) -> list[str]:
    """The option in "B) Lima", "B - Lima" or "B (Lima)", if the cell is one of those."""
    found = re.fullmatch(r"[A-Ha-h] \((.+)\)", cell)
    text = found[1] if found else cell[label.end() :] if (label := _LABEL.match(cell)) else ""
    return [one_line(text)] if text and _spelled_out(text, options) and not _spelled_out(cell, options) else []


def without_own_options(question: str, answer: str) -> tuple[str, list[str]] | None:
    """The bare question and its answers, where it holds its own options and the answer gives their letters."""
    if not (_LABEL.match(answer) or answer[1:3] == " (" or (len(answer) < 12 and keys_in(answer))):
        return None
    if (
        re.fullmatch("[1-8]", answer)
        and _NUMBER_LABEL.findall(question)[:2] == ["1", "2"]
        and question.count("(") < question.count(")")
    ):
        question = _NUMBER_LABEL.sub(lambda label: f" {'abcdefgh'[int(label[1]) - 1]}) ", question)
        answer = "abcdefgh"[int(answer) - 1]
    asked, options = split_lettered(question)
    indexes = [ord(key) - ord("a") for key in keys_in(answer)]
    if indexes and all(0 <= index < len(options) for index in indexes):
        answers = [options[index] for index in indexes]
    else:
        answers = _unlettered(answer, options)
    return (one_line(asked), answers) if asked and answers else None
