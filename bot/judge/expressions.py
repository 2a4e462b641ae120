"""Compares expressions sign by sign. It does no algebra: the card may be asking for one form of many."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.judge.exact import fold
from bot.judge.notation import compact, standard, with_greek_named
from bot.judge.numbers import tidy_digits, words_to_digits
from bot.judge.phrases import MAX_LENGTH, without_decoration
from bot.judge.scripts import without_ornaments
from bot.judge.vocabulary import HEDGES, SIGN_NAMES, is_chatter

_SIGN_NAME = re.compile(rf"(?<![^\W\d])(?:{'|'.join(sorted(SIGN_NAMES, key=len, reverse=True))})(?![^\W\d])")
_TIMES_IN_WORDS = re.compile("(?<=[a-z]{4}) x (?=[a-z]{4})")
_SHORTHANDS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"♭", "b"),
        (r"[\U0001f3fb-\U0001f3ff]", ""),  # skin tones
        (r"\"", "''"),
        (r"\+/-", "+-"),
        (r"(?<=\d):(?=\d+=)", "/"),  # 6:3=2
        (r"(?<=[a-z√^])\((-?\d+|[a-z]|)\)", r"\1"),  # sin(x), √(2), print()
        (r"(?<=\d)\(([a-z])\)", r"\1"),  # sin²(x)
        (r"(?<=[\w)])\*(?=[a-z(√])", ""),  # 2*x
        (r"(?<=[a-z])\^(?=\d)|[ ^](?=\d?[+-]$)", ""),  # m2, Fe3+
        (r"(?<=\d)\*(?=\d)", "x"),
    )
]
_NAMED_VALUE = re.compile(r"[a-z]{1,2}=([^=<>]+)")
_QUANTITY = re.compile(r"(-?\d[\d.,]*(?: \d{3})*) [^\W\d][\w/*·^-]+")
_BRACKETED = re.compile(r"\(([^(),]+)\)")
_TERM = re.compile(r"[+-]?(?:\([^()]*\)|[*/^]-|[^+-])+")
_FACTORS = re.compile(r"(?:\([^()]*\))+")
_SENTENCE_MARKS = re.compile(r"^[¿¡]+|(?:\?|(?<![ .])[.,]|!!|(?<![a-zA-Z)])!)[?.!]*$")
"""After a letter or a bracket, one "!" is a factorial."""
_MOST_CHATTER = 6


def is_same_expression(given: str, answer: str, language: str) -> bool:
    """Allows for how a phone types it, for chatter around it, and for an "x =" or a unit on one side only."""
    typed, meant = _readings(given, language), _spelling(answer, language)
    if meant in typed or _value(meant) in typed or meant in map(_value, typed):
        return True
    quantity = _QUANTITY.fullmatch(standard(answer))
    return quantity is not None and not typed.isdisjoint((compact(quantity[1]), tidy_digits(quantity[1])))


def is_rearranged(given: str, answer: str, language: str) -> bool:
    """The same terms, factors or sides in another order, which is often as good and sometimes not."""
    meant = _unordered(_spelling(answer, language))
    return any(_unordered(typed) == meant for typed in _readings(given, language))


def is_quantity(text: str) -> bool:
    return bool(_QUANTITY.fullmatch(standard(text)))


@lru_cache(maxsize=256)
def _readings(given: str, language: str) -> frozenset[str]:
    texts = {given, without_ornaments(without_decoration(given)), given.removeprefix("||").removesuffix("||")}
    texts |= {HEDGES.sub(" ", text.lower()) for text in texts}
    cores = {core for text in texts for core in _without_chatter(text[:MAX_LENGTH].split())}
    cores |= {_SENTENCE_MARKS.sub("", core) for core in cores}
    spellings = {_spelling(core, language) for core in cores}
    return frozenset(spellings | {found[1] for one in spellings if (found := _BRACKETED.fullmatch(one))}) - {""}


def _without_chatter(words: list[str]) -> Iterator[str]:
    """Every way to trim it from the ends. A single letter may be a variable, so it goes only with a longer word."""

    def cuts(side: list[str]) -> Iterator[int]:
        yield 0
        for count, word in enumerate(side[:_MOST_CHATTER], start=1):
            if not is_chatter(fold(word)) or not word.strip("¿¡?!.,:").replace("'", "").replace("’", "").isalpha():
                return
            if len(word) > 1:
                yield count

    return (" ".join(words[start : len(words) - end]) for start in cuts(words) for end in cuts(words[::-1]))


@lru_cache(maxsize=1024)
def _spelling(text: str, language: str) -> str:
    text = words_to_digits(with_greek_named(standard(text)).lower(), language)
    text = _SIGN_NAME.sub(lambda found: SIGN_NAMES[found[0]], _TIMES_IN_WORDS.sub("*", text))
    text = compact(tidy_digits(text) if is_quantity(text) else text)
    for pattern, replacement in _SHORTHANDS:
        text = pattern.sub(replacement, text)
    return text


def _value(spelling: str) -> str:
    found = _NAMED_VALUE.fullmatch(spelling)
    return found[1] if found else spelling


def _unordered(spelling: str) -> list[list[str]]:
    def terms(side: str) -> list[str]:
        if _FACTORS.fullmatch(side):
            return ["*", *sorted(side.split(")"))]
        found = _TERM.findall(side)
        return sorted(term.removeprefix("+") for term in found) if "".join(found) == side else [side]

    if re.search(r"[<>!,\[{|]|\([^)]*\(", spelling):
        return [[spelling]]
    return sorted(map(terms, spelling.split("=")))
