"""Turns a guess, an answer or a prompt into plain words."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from bot.judge.exact import fold
from bot.judge.habits import may_put_the_month_first, month_names
from bot.judge.notation import spell_out_raised_digits, with_greek_named
from bot.judge.numbers import is_number, is_numeral, tidy_digits, words_to_digits
from bot.judge.vocabulary import (
    HEDGES,
    NAME_PARTICLES,
    NEGATIONS,
    OR,
    SAME_WORD,
    SMALL,
    SYMBOLS,
    UNIT_NAMES,
    is_chatter,
)

MAX_LENGTH = 400
"""Longer than any answer or prompt on a card; the rest of a text is not read."""

_DECORATION = re.compile(
    r"<a?:\w+:\d+>|<[@#][!&]?\d+>|(?<!\w):[a-z][\w+-]*:|(?<!\S)(?:[:;]-?[()dpv3]+|<3)(?!\S)|^\s*-#? (?=\D)",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"~~.*?~~(?=.*\w)")
_REMARK = re.compile(r"^(\D+?)\((?:[^()]*\d\d[^()]*|[A-Z][A-Z]+|[A-Z][a-z]?)\)")
"""A date, a count or an acronym in brackets after the guess."""
_HEADING = re.compile(r"(.+)(?::| es| son| era| fue| is| are| was| were) (.+)", re.IGNORECASE)
_SLASH = re.compile(r"(?<=[^\W\d]{3}) ?/ ?(?=[^\W\d]{3})")
_ALTERNATIVE = re.compile(r" (?:or|o|/) ")
_DATE_IN_DIGITS = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)(?:[/-](?=\d{4})|(?![\d/-]))")
_BETWEEN_GUESSES = re.compile(r"[,;/()]| (?:y|and|o|u|or) ", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)")
_OTHER_NAME = re.compile(r"\((?:or|o|aka|also|formerly|now|también|antes|hoy) ([^()]+)\)")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"'n'", " and "),
        (r"(?<=[a-z])['`](?=[a-z])", ""),
        (r"\b(?:[a-z]\.){2,}(?:[a-z]\b)?", lambda found: found[0].replace(".", "") + " "),
        (r"\b([a-g]|do|re|mi|fa|sol|la|si) ?#", r"\1 sharp "),
        (r"\b(a|b|ab|o) ?-$", r"\1 minus"),
        (r"\bpor ?cien(?:to)?\b|\bper cent\b", "percent"),
        (r"\bantes de cristo\b|\bbefore christ\b|(?<=\d )a\.? ?c\b", "bc"),
        (r"\b([a-z])\1\.? ?([a-z])\2\b", r"\1\1\2\2"),
        (r"(?<=[a-z]{3}) +plus +(?=[a-z]{3})(?!plus)", " and "),
        (r"\bww(i+)\b", r"ww \1"),
        (r"([a-z])\1{2,}(?<!iii)(?<!xxx)(?<!ccc)(?<!mmm)", r"\1\1"),
    )
]
_SYMBOL_NAMES = str.maketrans({"_": " "} | {sign: f" {name} " for sign, name in SYMBOLS.items()})
_WORD = re.compile(r"(?:(?<![\w.])-)?\d+(?:\.\d+)?|[a-z]+")
_ACCENTED = frozenset("áéíóú")
_SEPARATOR = re.compile(r"\w\W*[,;/|\n]\W*\w")


class Phrase(NamedTuple):
    words: tuple[str, ...]
    has_number: bool
    has_separator: bool
    is_capitalised: bool
    is_acronym: bool
    has_space: bool
    accented: frozenset[str]
    """The words that were written with an accent."""


@lru_cache(maxsize=4096)
def read(text: str, language: str) -> Phrase:
    return _phrase(text, words_to_digits(_plain(text), language))


@lru_cache(maxsize=1024)
def read_guess(text: str, language: str, prompt: str) -> tuple[Phrase, ...]:
    """The guess as written, and without its hedges, its remarks and a heading taken from the prompt."""
    text = _SLASH.sub(" or ", _STRUCK_OUT.sub(" ", text[:MAX_LENGTH]))
    bare = HEDGES.sub(" ", _plain(_REMARK.sub(r"\1", _without_heading(text, language, prompt))))
    others = [one for one in (bare, *_with_month_named(bare, language)) if one != _plain(text)]
    return read(text, language), *(_phrase(text, words_to_digits(one, language)) for one in others)


def _without_heading(text: str, language: str, prompt: str) -> str:
    """What follows "Capital: " or "the other musketeer is"."""
    if not (found := _HEADING.fullmatch(without_decoration(text))):
        return text
    if read(text, language).words == read(prompt, language).words:
        return text
    heading = {word.removesuffix("s") for word in read(found[1], language).words if not is_chatter(word)}
    asked = {word.removesuffix("s") for word in read(prompt, language).words}
    return found[2] if heading & asked and (heading - asked).isdisjoint(NEGATIONS | OR) else text


def without_decoration(text: str) -> str:
    return _DECORATION.sub(" ", text)


def several_guesses(text: str) -> list[str]:
    """The parts of "palta o aguacate" and of "12 (doce)"; none unless there are two or three."""
    if not any(map(str.isalpha, text)):
        return []
    parts = [part for part in _BETWEEN_GUESSES.split(text[:MAX_LENGTH]) if part.strip(" .!?")]
    return parts if 2 <= len(parts) <= 3 else []


def _with_month_named(text: str, language: str) -> list[str]:
    """25/12 as a date. The day may come first in any language."""
    if not (found := _DATE_IN_DIGITS.search(text)):
        return []
    orders = [found.group(1, 2), found.group(2, 1)] if may_put_the_month_first(language) else [found.group(1, 2)]
    names = month_names(language)
    return [
        text.replace(found[0], f"{day} {names[int(month) - 1]} ")
        for day, month in orders
        if 1 <= int(month) <= len(names)
    ]


@lru_cache(maxsize=4096)
def read_answer(text: str, language: str, keep_number_words: bool) -> tuple[Phrase, ...]:
    """The answer as written, without its brackets, and its parts. Number words can be misspelt too."""
    text = text[:MAX_LENGTH]
    bare = _ASIDE.sub(" ", text)
    readings = [read(one, language) for one in (text, bare, *_parts(bare), *_OTHER_NAME.findall(text))]
    if keep_number_words and readings[0].has_number:
        readings.append(_phrase(text, _plain(text))._replace(has_number=True))
    return tuple(dict.fromkeys(reading for reading in readings if reading.words))


def _parts(answer: str) -> list[str]:
    """Both sides of "Holland or the Netherlands", and the town of "Madison, Wisconsin".

    A capital on one side only shows a single phrase: "Mayor o igual", "Trick or treat".
    """
    if len(sides := _ALTERNATIVE.split(answer)) == 2 and "," not in answer:
        return sides if sides[0].islower() == sides[1].islower() else []
    town, comma, region = answer.partition(", ")
    return [town] if comma and len(town) > 3 and answer.istitle() and "," not in region else []


@lru_cache(maxsize=64)
def _plain(text: str) -> str:
    text = without_decoration(text[:MAX_LENGTH])
    if not text.isascii():
        text = with_greek_named(text.replace("µ", "μ"))
        text = "".join(map(_in_ascii, spell_out_raised_digits(text)))
    text = text[:MAX_LENGTH].translate(_SYMBOL_NAMES).lower().strip()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return tidy_digits(text) if any(map(str.isdigit, text)) else text


def _in_ascii(sign: str) -> str:
    if sign.isascii() or sign in SYMBOLS:
        return sign
    if unicodedata.category(sign) in ("So", "Sk") and sign != "´":
        return " "
    return anyascii(sign)


def _phrase(original: str, plain: str) -> Phrase:
    words: list[str] = []
    for word in _WORD.findall(plain):
        counted = bool(words) and (is_number(words[-1]) or words[-1] == "degree")
        words.append(UNIT_NAMES[word] if counted and word in UNIT_NAMES else SAME_WORD.get(word, word))
    written = original.split()
    return Phrase(
        words=tuple(words),
        has_number=any(map(is_numeral, words)),
        has_separator=bool(_SEPARATOR.search(plain)),
        is_capitalised=not any(w.islower() and w not in SMALL and w not in NAME_PARTICLES for w in written),
        is_acronym=len(words) == 1 and original.isupper(),
        has_space=len(written) > 1,
        accented=frozenset(fold(word) for word in written if not _ACCENTED.isdisjoint(word)),
    )
