"""The form's lines: `question = answer; another // explanation`."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from bot.library.friends.cards import Typed
from bot.library.importing.cleaning import one_line, tidy
from bot.library.importing.limits import MAX_ITEM_ANSWERS
from bot.rules.cards import MAX_ANSWER, MAX_EXPLANATION, MAX_PROMPT, SLOTS, Item

_EXPLAINS = re.compile(r"(?<!:)//")
# In order of preference, so that either side may hold an equation. Each takes its last occurrence.
_DIVIDERS = [
    re.compile(pattern)
    for pattern in (r"(.*\?) = (.*)", r"(.*) = (.*)", r"(.*) =[>=] (.*)", r"(.*)=(.*)", r"(.*)\uff1d(.*)")
]
_BETWEEN_ANSWERS = re.compile(r"[;\uff1b]")
_BULLET = re.compile(r"[-•*] (?!=)")

FlawCode = Literal["no_clue", "not_six", "no_answer", "no_question", "no_equals", "too_long", "aliases", "repeated"]


class LineFlaw(NamedTuple):
    code: FlawCode
    number: int = 0
    """The line's, or how many lines there are."""


class QuestionLine(NamedTuple):
    prompt: str = ""
    answers: tuple[str, ...] = ()
    explanation: str = ""
    picture: str = ""
    has_equals: bool = True

    @property
    def flaw(self) -> FlawCode | None:
        if not self.answers:
            return "no_answer"
        if not (self.prompt or self.picture):
            return "no_question" if self.has_equals else "no_equals"
        if len(self.answers) > MAX_ITEM_ANSWERS:
            return "aliases"
        longest = max(map(len, self.answers))
        fits = len(self.prompt) <= MAX_PROMPT and longest <= MAX_ANSWER and len(self.explanation) <= MAX_EXPLANATION
        return None if fits else "too_long"

    def item(self) -> Item:
        """Only for a line without a flaw."""
        return Item(prompt=self.prompt, picture=self.picture, answers=self.answers, explanation=self.explanation)


def tidied(text: str) -> str:
    """Word by word, as `tidy` would cut a very long line short, and its answer off."""
    lines = (one_line(" ".join(map(tidy, line.split()))) for line in text.splitlines())
    return "\n".join(filter(None, lines))


def answers_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, _BETWEEN_ANSWERS.split(text)))))


def read_lines(text: str) -> list[QuestionLine]:
    return [_line(row) for row in _unlisted(text.splitlines())]


def _unlisted(rows: list[str]) -> list[str]:
    """Without numbers where most lines start with their own, or bullets where all have one."""
    marks = [re.match(rf"{number}(?:[.)]-? |- |\)|\.(?=\D))\s*", row) for number, row in enumerate(rows, 1)]
    if sum(map(bool, marks)) > len(rows) / 2:
        return [row[mark.end() :] if mark else row for row, mark in zip(rows, marks, strict=True)]
    return [row[2:] for row in rows] if all(map(_BULLET.match, rows)) else rows


def _line(row: str) -> QuestionLine:
    asked, *explanation = _EXPLAINS.split(row, maxsplit=1)
    prompt, answers, has_equals = "", asked, False
    if divided := next(filter(None, (divider.fullmatch(f" {asked} ") for divider in _DIVIDERS)), None):
        prompt, answers, has_equals = divided[1], divided[2], True
    return QuestionLine(prompt.strip(), answers_in(answers), "".join(explanation).strip(), has_equals=has_equals)


def illustrated(typed: Typed, is_puzzle: Callable[[str], bool]) -> list[QuestionLine]:
    """Each line with its picture. Emoji that stand alone become the picture."""
    lines = read_lines(typed.lines)
    for slot, (line, picture) in enumerate(zip(lines, typed.pictures, strict=False)):
        if picture:
            lines[slot] = line._replace(picture=picture)
        elif is_puzzle(line.prompt):
            lines[slot] = line._replace(prompt="", picture="emoji:" + line.prompt.replace(" ", ""))
    return lines


def flaws_of(clue: str, lines: Sequence[QuestionLine]) -> Iterator[LineFlaw]:
    if not clue:
        yield LineFlaw("no_clue")
    if len(lines) != SLOTS:
        yield LineFlaw("not_six", len(lines))
    asked = [(line.prompt, line.picture) for line in lines]
    for slot, line in enumerate(lines[:SLOTS]):
        if code := line.flaw or ("repeated" if asked[slot] in asked[:slot] else None):
            yield LineFlaw(code, slot + 1)


def places_for(count: int, typed: Typed, cleared: Collection[int]) -> list[int]:
    """The lines that new pictures go to, in order: those just cleared, then others that have none.

    Where exactly that many lines have nothing to ask, the pictures are theirs.
    """
    lines = read_lines(typed.lines)
    empty = [slot for slot in range(SLOTS) if not typed.pictures[slot] and slot not in cleared]
    bare = [slot for slot in empty if slot < len(lines) and not lines[slot].prompt]
    return [*sorted(cleared), *(bare if len(cleared) + len(bare) == count else empty)][:count]
