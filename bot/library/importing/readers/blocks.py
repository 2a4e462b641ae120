"""Plain text with a question on one line and its answer on a later one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

from bot.library.importing.cleaning import LIST_MARK, clean, is_question
from bot.library.importing.columns.headers import header_strength
from bot.library.importing.columns.options import split_lettered
from bot.library.importing.grid import Grid, Row
from bot.library.importing.limits import MAX_CELLS, check_cells, check_rows
from bot.library.importing.report import Location
from bot.rules.cards import MAX_PROMPT

_QUESTION = re.compile(r"((q|p|question|pregunta) ?\d* ?[:.)]|#q |\d{1,4}[.)]-? ) *", re.IGNORECASE)
_ANSWER_WORD = r"(?:ans|rta|(?:correct )?answer|respuesta(?: correcta)?|correcta?|soluci[oó]n|solution)"
_ANSWER = re.compile(rf"((a|r|{_ANSWER_WORD}) ?\d* ?:|{_ANSWER_WORD} [-–=] |\^ |r[./=]+ ) *", re.IGNORECASE)
_CLUE = re.compile(r"((category|categor[ií]a|clue|consigna|tema|topic) ?:|#+ ) *", re.IGNORECASE)
_OPTION = re.compile(r"\(?[A-Ha-h](\)|\.-|\. ) *")
_SAME_LINE_ANSWER = re.compile(r"( [-|])? (?=(?P<letter>A: )|(R|Answer|Respuesta): |R/ )")
_CELL_END = re.compile(r"[\t;|]|,[^ \d]|[?\"],")
_BULLET = re.compile(r"([-•]|->|→)\s+")
_AFTERTHOUGHT = re.compile(r"[A-H][.)]? |\w+: ")
_TWO_LINES = re.compile(r"[^\n\t;,|]+\n[^\n\t]+")
_HEADINGS = ("question", "answer", "category", "options")
_NUMBERED_OPTIONS = rf"^ *1[.)] .*\n *2[.)] .*\n(?: *[3-8][.)] .*\n){{1,6}}\s*+{_ANSWER_WORD}: *[1-8] *$"


def _lettered(options: re.Match[str]) -> str:
    body = re.sub(r"(?m)^ *([1-8])[.)]", lambda number: "abcdefgh"[int(number[1]) - 1] + ")", options[0].rstrip())
    return body[:-1] + "abcdefgh"[int(body[-1]) - 1]


# Other ways to write the labels. Each keeps the lines' numbers.
_RESPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^\*\*(.+?)\*\*", r"\1"),  # Markdown's bold
    (r"^((?:\w++ ?){1,2}[.):])\t", r"\1 "),  # A word processor's tab after a label
    (r"^ *a:.*\n *b:.*(?:\n *[c-h]:.*){0,6}", lambda options: re.sub(r"(?m)^( *\w):", r"\1)", options[0])),
    (r"^(q\d*[.)] .*\n\s*+)a\d*[.)] (?!.*\n\s*+b[.)])", r"\1A: "),
    (rf"^({_ANSWER_WORD}:) *\n(?!{_QUESTION.pattern})(?P<answer>.*[^?\s]) *$", r"\1 \g<answer>\n"),
    (_NUMBERED_OPTIONS, _lettered),
)


def _respelled(text: str) -> str:
    check_cells(text.count("\n"))
    text = text.replace("\xa0", " ")
    for pattern, spelling in _RESPELLINGS:
        text = re.sub(pattern, spelling, text, count=MAX_CELLS // 10, flags=re.IGNORECASE | re.MULTILINE)
    return text


def _lines(text: str) -> Iterator[tuple[int, str]]:
    number, position = 1, 0
    for count, found in enumerate(re.finditer(r"\S[^\n]*", text)):
        check_cells(count * 10)
        number += text.count("\n", position, found.start())
        position = found.start()
        line = found[0]
        answer = _SAME_LINE_ANSWER.search(line, 0, 1000)
        if answer and (_QUESTION.match(line) or not (answer["letter"] or _CELL_END.search(line, 0, answer.start()))):
            yield number, line[: answer.start()]
            line = line[answer.end() :]
        yield number, line


def block_grid(text: str, origin: Location) -> Grid | None:
    """None unless the text is laid out this way."""
    sample = [line for _, line in islice(_lines(_respelled(text[:60_000])), 200)]
    if sum("\t" in line.strip() for line in sample) > len(sample) / 2:
        return None
    if sample and ":" not in sample[0] and header_strength(Row(origin, re.split(" *[,;|] *", sample[0]))) == 2:
        return None
    labelled = sum(_ANSWER.match(line) is not None for line in sample)
    alternating = sum(a.rstrip().endswith("?") and not is_question(b) for a, b in pairwise(sample))
    if labelled and labelled >= len(sample) / 10:
        rows = _labelled(_respelled(text), origin)
    elif alternating > len(sample) / 3 or _is_in_pairs(text):
        rows = _alternating(_respelled(text), origin)
    else:
        return None
    grid = Grid([], header=Row(origin, list(_HEADINGS)))
    for row in rows:
        grid.rows.append(row)
        check_rows(len(grid.rows))
    return grid


def _is_in_pairs(text: str) -> bool:
    paragraphs = text[:20_000].strip().split("\n\n")
    paired = sum(_TWO_LINES.fullmatch(each.strip()) is not None for each in paragraphs)
    return paired > max(3, 0.8 * len(paragraphs))


def _after(label: re.Pattern[str], line: str) -> str:
    return clean(line[found.end() :] if (found := label.match(line)) else line)


def _is_afterthought(line: str) -> bool:
    """Options or an "Author:" line, straight after an answer."""
    return bool(_AFTERTHOUGHT.match(line)) and not _QUESTION.match(line) and not is_question(line)


def _labelled(text: str, origin: Location) -> Iterator[Row]:
    """ "Q: … A: …", with or without lettered options, as in Moodle's Aiken format."""
    clue, start = "", 0
    question: list[str] = []
    options: list[str] = []

    def finished(answer: str) -> Row:
        cells = [" ".join(question[:MAX_PROMPT]).strip(), answer, clue, LIST_MARK.join(options[:8])]
        question.clear()
        options.clear()
        return Row(replace(origin, number=start), cells)

    # Where every question has its label, a blank line doesn't end one.
    sample = [line for _, line in islice(_lines(text), 200)]
    are_labelled = sum(bool(_QUESTION.match(line)) for line in sample) >= sum(
        bool(_ANSWER.match(line)) for line in sample
    )
    previous, has_label = 0, False
    for number, line in _lines(text):
        if _ANSWER.match(line):
            start = start if question else number
            yield finished(_after(_ANSWER, line))
        elif _CLUE.match(line):
            clue = _after(_CLUE, line)
        elif question and _OPTION.match(line):
            options += split_lettered(clean(line))[1] or [_after(_OPTION, line)]
        elif question or number > previous + 1 or not _is_afterthought(line):
            is_apart = number > previous + 1 and not (are_labelled and has_label)
            if question and (options or _QUESTION.match(line) or is_apart):
                yield finished("")
            if not question:
                start, has_label = number, bool(_QUESTION.match(line))
            question.append(_after(_QUESTION, line))
        previous = number
    if question:
        yield finished("")


def _alternating(text: str, origin: Location) -> Iterator[Row]:
    clue, question, start = "", "", 0
    for number, line in _lines(text):
        if question and not line.rstrip().endswith("?") and (is_question(question) or number == start + 1):
            yield Row(replace(origin, number=start), [question, _after(_BULLET, line), clue])
            question = ""
        elif _CLUE.match(line):
            clue = _after(_CLUE, line)
        else:
            if question:
                yield Row(replace(origin, number=start), [question, "", clue])
            question, start = _after(_QUESTION, line), number
    if question:
        yield Row(replace(origin, number=start), [question, "", clue])
