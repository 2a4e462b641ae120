"""Moodle's GIFT: `::Title:: Question {=right ~wrong #feedback}`, with a blank line after each question."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.library.importing.cleaning import LIST_MARK, clean, one_line, without_html
from bot.library.importing.grid import Grid, Row
from bot.library.importing.limits import MAX_CELL_CHARACTERS, MAX_COLUMNS, check_cells, check_rows
from bot.library.importing.report import Location, Reason

_HEADINGS = ("question", "answer", "category", "wrong", "explanation")
# An escaped sign waits in the private-use area while the others are parsed.
_SIGNS = "~=#{}:\\"
_HIDDEN = {sign: chr(0xF8F0 + at) for at, sign in enumerate(_SIGNS)}
_RESTORED = str.maketrans({hidden: sign for sign, hidden in _HIDDEN.items()})
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
_ANSWERS = re.compile(r"\{\s*+(?:[=~#][^{}]*+|(?:T|F|TRUE|FALSE)\s*+(?:#[^{}]*+)?)\}", re.IGNORECASE)
_PARTS = re.compile(r"\s*+(?:::.*?::)?([^{]*+)(?:\{([^}]*+)\}(.*))?", re.DOTALL)
_MARKUP = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_CHOICE = re.compile(r"([=~])\s*+(?:%(-?\d{1,3})[\d.]*+%)?([^=~#]*+)[^=~]*+")


def is_gift(text: str) -> bool:
    questions = [question for _, question in _paragraphs(text[:60_000]) if not question.startswith("$CATEGORY")]
    return 0 < len(questions) <= 2 * sum(_ANSWERS.search(question) is not None for question in questions)


def gift_grid(text: str, origin: Location) -> Grid:
    check_cells(text.count("\n"))
    grid, clue = Grid([], header=Row(origin, list(_HEADINGS))), ""
    for line, paragraph in _paragraphs(text):
        if paragraph.startswith("$CATEGORY"):
            name = _words(paragraph.partition(":")[2].rpartition("/")[2])
            clue = "" if name.startswith(("$", "Default for", "Por defecto en")) or name == "top" else name
        else:
            grid.rows += _rows(paragraph, clue, replace(origin, number=line))
            check_rows(len(grid.rows))
    return grid


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each question with its first line. One that lacks the blank line still ends with its answers' line."""
    lines: list[str] = []
    start, is_open = 0, False
    for number, found in enumerate(re.finditer(r".*\n?", text), 1):
        line = found[0][: 10 * MAX_CELL_CHARACTERS].strip()
        line = _ESCAPE.sub(lambda escape: _HIDDEN.get(escape[1], " "), line)
        if line and not line.startswith("//"):
            start = start if lines else number
            lines.append(line)
            is_open = line.rfind("{") > line.rfind("}") or (is_open and "}" not in line)
        is_next = line.startswith("$CATEGORY") or ("}" in line and not is_open and _starts_another(text, found.end()))
        if lines and (not line or is_next):
            yield start, "\n".join(lines[:MAX_COLUMNS])
            lines, is_open = [], False


def _starts_another(text: str, position: int) -> bool:
    following = text[position : position + MAX_CELL_CHARACTERS].partition("\n")[0]
    return following.startswith("::") or "{" in following


def _words(text: str, is_html: bool = False) -> str:
    if markup := _MARKUP.match(text):
        text, is_html = text[markup.end() :], markup[1] == "html"
    text = text.translate(_RESTORED)
    return one_line(clean(without_html(text) if is_html else text))


def _rows(paragraph: str, clue: str, place: Location) -> Iterator[Row]:
    parts = _PARTS.match(paragraph)
    before, inside, after = parts.groups("") if parts else (paragraph, "", "")
    is_html = before.lstrip().startswith("[html]")
    question = _words(f"{before} ____ {after}" if _words(after, is_html) else before).replace("____ .", "____.")
    inside, _, feedback = inside.strip().partition("####")

    def row(prompt: str, right: list[str], wrong: str = "", fault: Reason | None = None) -> Row:
        if is_html and "<img" in before:
            fault = Reason.PICTURE_MISSING
        return Row(place, [prompt, LIST_MARK.join(right), clue, wrong, _words(feedback, is_html)], fault=fault)

    if inside.startswith("#"):
        number = re.split("[:#=~]", re.sub(r"^#\s*+=?\s*+(%100%)?", "", inside))[0]
        yield row(question, [_words(number)], fault=Reason.ANSWER_RANGE if ".." in number else None)
    elif inside.partition("#")[0].strip().upper() in ("T", "F", "TRUE", "FALSE"):
        yield row(question, [], fault=Reason.TRUE_OR_FALSE)
    else:
        choices = _CHOICE.findall(inside)[:MAX_COLUMNS]
        if choices and all(sign == "=" and "->" in text for sign, _, text in choices):
            for _, _, text in choices:
                left, _, right = (_words(side, is_html) for side in text.partition("->"))
                if left:
                    yield row(f"{question} {left}".strip(), [right])
            return
        right_ones = [_words(text, is_html) for sign, weight, text in choices if _is_right(sign, weight, choices)]
        wrong = next((_words(text, is_html) for sign, _, text in choices if sign == "~"), "")
        yield row(question, right_ones, wrong)


def _is_right(sign: str, weight: str, choices: list[tuple[str, str, str]]) -> bool:
    """Part marks count only where no choice earns them all, as when two must be ticked."""
    earned = [int(each or 100 * (mark == "=")) for mark, each, _ in choices]
    return 0 < int(weight or 100 * (sign == "=")) >= (100 if 100 in earned else 1)
