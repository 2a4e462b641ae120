"""An answer whose number doesn't open its line as a label: "Perú es la 3", "three: Peru", "ok so 3 is Peru"."""

import re
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.actions import Line
from bot.rules.reading.labels import glued_label, without_joint, without_lead
from bot.rules.reading.talk import Tone, could_be_a_name, hedge_length, tone_of, without_hedge, words_of
from bot.rules.reading.words import WORDS, every, pattern_of

_SLOT_OF = {
    word: slot
    for words in WORDS.values()
    for names in (words.cardinals, words.ordinals)
    for slot, spellings in enumerate(names.split())
    for word in spellings.split("/")
}
_CARDINALS, _POINTERS, _COUNTED = every("cardinals"), every("pointers"), every("counted")
_OPENERS = every("openers") | every("links") | every("leads") | every("fillers") | _POINTERS
_DIGIT = re.compile("[1-6]")
_NUMBER = re.compile(
    rf"(?<![^\W_])(?<![<+])(?<!\d[.,:/-])(?:0?([1-6])({pattern_of('ordinal_endings')})?|({'|'.join(_SLOT_OF)}))"
    r"(?![^\W_]|[.,:/-]\d)",
    re.IGNORECASE,
)
_NUMBER_ON_A_NUMBER = re.compile(r"([1-6])[.:-](\d{3,})")
_NUMBER_ON_A_WORD = re.compile(r"(?<=[^\W\d]{4})([1-6])$")
_GAP = re.compile(r"(?: one\b)?(?P<is>['’]s )?(?P<marks>(?:_|(?!-\d)[^\w(\"“«¿])*)", re.IGNORECASE)
_NOTHING_MORE = re.compile(rf"(?: one)?(?:,? (?:{pattern_of('afterthoughts')}))?[\W_]*")
_PUT = re.compile(rf"(?:{pattern_of('puts')}) ", re.IGNORECASE)
_INTO = re.compile(rf"(?:{pattern_of('intos')}) ", re.IGNORECASE)
_ANSWER_FIRST = re.compile(
    rf"(?P<answer>.+?)(?: (?P<is>{pattern_of('hedges')})| (?:{pattern_of('places')}))?"
    rf"(?P<pointer>(?: (?:{'|'.join(_POINTERS)}))*)[\s#(:=,>→-]+",
    re.IGNORECASE,
)
_LONGEST_ROW = 200
_MOST_WORDS_OF_A_GUESS = 4


class Sureness(Enum):
    STATED = auto()
    """It is most likely meant for that slot."""
    GLUED = auto()
    """The number may be part of another: "2-1945"."""
    BESIDE = auto()
    """A number only stands beside some words: "Peru 3"."""


class Reference(NamedTuple):
    lines: list[Line]
    sureness: Sureness


def reference_in(row: str) -> Reference | None:
    has_a_number = _DIGIT.search(row) or not _SLOT_OF.keys().isdisjoint(words_of(row))
    if not has_a_number or len(row) > _LONGEST_ROW or "://" in row:
        return None
    if number := _NUMBER_ON_A_NUMBER.fullmatch(row):
        return Reference([Line(int(number[1]) - 1, number[2])], Sureness.GLUED)
    row = _NUMBER_ON_A_WORD.sub(r" \1", row)
    for number in _NUMBER.finditer(row):
        if _COUNTED.isdisjoint(words_of(row[: number.start()])[-1:]):
            find = _answer_before if _NOTHING_MORE.fullmatch(row, number.end()) else _answer_after
            if found := find(number):
                return found
    if label := glued_label(row):
        return Reference([Line(label.slot, label.text)], Sureness.STATED)
    return None


def _slot(number: re.Match[str]) -> int:
    """-1 for a word that only matched by Unicode's wider idea of case."""
    return int(number[1]) - 1 if number[1] else _SLOT_OF.get(number[3].lower(), -1)


def _is_ordinal(number: re.Match[str]) -> bool:
    return bool(number[3]) and number[3].lower() not in _CARDINALS


def _answer_after(number: re.Match[str]) -> Reference | None:
    before, after = number.string[: number.start()], number.string[number.end() :]
    lead, gap = words_of(before), _GAP.match(after)
    assert gap is not None
    rest = after[gap.end() :]
    if (is_an_order := bool(_PUT.match(before))) and (into := _INTO.match(rest)):
        rest = rest[into.end() :]
    opens, is_pointed_at = _OPENERS.issuperset(lead), not _POINTERS.isdisjoint(lead[-1:]) or before.endswith("#")
    if not (rest and _slot(number) >= 0 and (opens or is_pointed_at or number[1])):
        return None
    says_so = gap["is"] or hedge_length(rest) or (opens and number[3] and set(gap["marks"]) & set(":=)"))
    lines = _counting_on(_slot(number), without_hedge(rest), in_words=bool(number[3]))
    if says_so or is_an_order:
        is_an_answer = tone_of(rest) in (Tone.ANSWER, Tone.SUGGESTION) and tone_of(lines[0].text) != Tone.TALK
        return Reference(lines, Sureness.STATED) if is_an_answer else None
    stands_out = is_pointed_at or (opens and not _is_ordinal(number))
    return Reference(lines, Sureness.BESIDE) if stands_out and _is_a_guess(lines[0].text) else None


def _counting_on(slot: int, text: str, *, in_words: bool) -> list[Line]:
    """The answers that follow in the same breath: "uno Perú, dos Chile"."""
    for number in _NUMBER.finditer(text):
        head, tail = without_joint(without_lead(text[: number.start()].strip())), text[number.end() :].strip(" ,:.")
        if _slot(number) == slot + 1 and bool(number[3]) == in_words and head and tail:
            return [Line(slot, head), *_counting_on(slot + 1, without_hedge(tail), in_words=in_words)]
    return [Line(slot, text)]


def _answer_before(number: re.Match[str]) -> Reference | None:
    before = number.string[: number.start()]
    order = _PUT.match(before)
    # A phone capitalises the first word.
    start = order.end() if order else hedge_length(before[:1].lower() + before[1:])
    said = _ANSWER_FIRST.fullmatch(before, start)
    if said is None or (number[3] and not said["pointer"]) or _slot(number) < 0 or not could_be_a_name(said["answer"]):
        return None
    lines = [Line(_slot(number), said["answer"])]
    if order or (said["is"] and said["pointer"]):
        return Reference(lines, Sureness.STATED)
    return Reference(lines, Sureness.BESIDE) if _is_a_guess(said["answer"]) else None


def _is_a_guess(text: str) -> bool:
    return could_be_a_name(text) and sum(len(word) > 3 for word in text.split()) <= _MOST_WORDS_OF_A_GUESS
