"""Finding the slot numbers in a line: the one that opens it, and any that follow."""

import re
from enum import Enum, auto
from itertools import combinations, pairwise
from typing import NamedTuple

from bot.rules.reading.talk import ARTICLES, LEADS, LINKS, words_of

# A mark after the number makes it a label. Between digits it doesn't: "3.14", "3:30" and "3-1" are answers.
_MARKED = re.compile(
    r"(?:#|n[º°] ?)([1-6])(?:[.):\s-]+|(?=[^\W\d_]{2}))|[(\[]([1-6])[)\]]\s*"
    r"|([1-6])(?:\ufe0f?\u20e3\s*|=\s*(?![>=])|\)[.-]?\s*|[º°ª]\s+(?=\w\w))"
    r"|([1-6])(?:\s*(?:[.:=→–—-]|[-=]>)+\s+|(?:[.:=→–—/|。-]|[-=]>)+(?=[^\d\s.]))"
)
_SPACED = re.compile(r"([1-6])(?:\s*[,;]\s+|[,;](?=\D)|\s+)")
_GLUED = re.compile(r"([1-6])(?=([^\W\d_]+))")
_FIRST_NUMBER = re.compile(r"(?<!\d)[1-6](?!\d)")
_EMPTY = re.compile(r"[1-6]\s*[.):-]+")
_LATER_NUMBER = re.compile(r"(?<=[\s,;/|])(?<!\d[,/])[#(]?[1-6]")
_OPERATORS = "+−=×*/÷x<>^"
_UNITS = re.compile("[mck]?m|[mk]?g|gr|m?l|oz|lbs?|ft|mph|km/?h|hr?s?|[ap]m|[%€$]|°[cf]?", re.IGNORECASE)
_QUANTITY = re.compile(rf"\d+/\d+|\d\d\d( \d\d\d)*|[{re.escape(_OPERATORS)}] ?\d.*")
# Letters that make one word with a digit before them.
_SUFFIXES = {"ero", "era", "min", "sec", "seg", "ever", "pac", "st", "nd", "rd", "th", "ez", "mins", "secs"}
_SHORTEST_GLUED_WORD = 3
_MOST_LATER_NUMBERS = 10


class LabelStyle(Enum):
    MARKED = auto()
    SPACED = auto()
    LED = auto()
    """Words come before the number: "la 3 es Perú"."""


class Label(NamedTuple):
    slot: int
    text: str
    style: LabelStyle = LabelStyle.MARKED

    @property
    def is_quantity(self) -> bool:
        """Number and text may be one answer, such as "3 cm" or "1 1/2"."""
        return self.style == LabelStyle.SPACED and bool(_UNITS.fullmatch(self.text) or _QUANTITY.fullmatch(self.text))


def is_empty_label(line: str) -> bool:
    return bool(_EMPTY.fullmatch(line))


def _opening(line: str) -> Label | None:
    for pattern, style in ((_MARKED, LabelStyle.MARKED), (_SPACED, LabelStyle.SPACED)):
        if (match := pattern.match(line)) and (text := line[match.end() :]):
            return Label(int(match[match.lastindex or 1]) - 1, text, style)
    return glued_label(line, _SHORTEST_GLUED_WORD)


def glued_label(line: str, shortest: int = 2) -> Label | None:
    if match := _GLUED.match(line):
        word = match[2].lower()
        is_word = len(word) >= shortest or (word in ARTICLES and line[1 + len(word) :].startswith(" "))
        if is_word and word not in _SUFFIXES and not _UNITS.fullmatch(word):
            return Label(int(match[1]) - 1, line[1:], LabelStyle.SPACED)
    return None


def label_of(line: str) -> Label | None:
    if label := _opening(line):
        return label
    number = _FIRST_NUMBER.search(line)
    lead = words_of(line[: number.start()]) if number else []
    if number and lead and LEADS.issuperset(lead) and (label := _opening(line[number.start() :])):
        return label._replace(style=LabelStyle.LED)
    return None


class Split(NamedTuple):
    labels: list[Label]
    is_likelier: bool
    is_plain: bool


def split(first: Label) -> Split | None:
    """The best reading of a line as several numbered answers."""
    text = first.text
    starts = [match.start() for match in _LATER_NUMBER.finditer(text)][:_MOST_LATER_NUMBERS]
    splits = [
        found
        for count in range(1, 6)
        for cuts in combinations(reversed(starts), count)
        if (found := _cut_at(first, cuts[::-1]))
    ]
    return max(splits, key=lambda found: (found.is_likelier, len(found.labels), found.is_plain), default=None)


def _cut_at(first: Label, cuts: tuple[int, ...]) -> Split | None:
    head, *tails = (first.text[start:end].strip() for start, end in pairwise((0, *cuts, None)))
    later = [label for tail in tails if (label := _opening(tail))]
    raw = [first._replace(text=head), *later]
    if first.style == LabelStyle.LED:
        raw[:-1] = [label._replace(text=without_lead(label.text)) for label in raw[:-1]]
    labels = [*(label._replace(text=without_joint(label.text)) for label in raw[:-1]), raw[-1]]
    slots = [label.slot for label in labels]
    if len(later) < len(tails) or len(set(slots)) < len(slots) or not all(_can_stand(each.text) for each in labels):
        return None
    signposted = all(a.text[-1] in ",;" or b.style == LabelStyle.MARKED for a, b in pairwise(raw))
    has_letters = all(any(map(str.isalpha, label.text)) for label in labels)
    if len(labels) == 2 and not (signposted or has_letters):
        return Split(labels, is_likelier=False, is_plain=False) if slots[1] == slots[0] + 1 else None
    in_a_phrase = any(label.text.split()[-1].lower() in ARTICLES for label in labels[:-1])
    is_likelier = signposted or (slots == sorted(slots) and not in_a_phrase)
    return Split(labels, is_likelier, is_plain=signposted or (is_likelier and len(labels) > 2))


def without_lead(text: str) -> str:
    """Without the "la" that belongs to the next number, in "la 1 Perú, la 2 Chile"."""
    before, _, last = text.rpartition(" ")
    return before if before and LEADS.issuperset(words_of(last) or [""]) else text


def without_joint(text: str) -> str:
    """Without the comma or the "and" that led to the next answer."""
    before, _, last = text.rstrip(",;|/ ").rpartition(" ")
    return before.rstrip(",;") if before and last in LINKS else text.rstrip(",;|/ ")


def _can_stand(text: str) -> bool:
    """Not empty, and no part of a sum."""
    words = text.split()
    return bool(words) and not {words[0], words[-1]} & set(_OPERATORS + "-")
