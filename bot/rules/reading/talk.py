"""Telling table talk from an answer, by its words alone."""

import re
from enum import Enum, auto
from itertools import dropwhile

from anyascii import anyascii

from bot.rules.reading.words import every, pattern_of

LINKS, ARTICLES = every("links"), every("articles")
LEADS = every("leads") | ARTICLES
_FILLERS, _ONE_UNIT, _UNITS = every("fillers"), every("one_unit_of_time"), every("units_of_time")
_PASSES, _DOUBTFUL_FILLERS = every("passes"), every("doubtful_fillers")
_SIGNS = _FILLERS | every("signs") | _ONE_UNIT | _UNITS
_TALK = _SIGNS | every("glue") | LINKS | ARTICLES | set("123456")
_HEDGE = re.compile(rf"(?:{pattern_of('hedges')}) (?=\S)")
_AFTERTHOUGHT = re.compile(rf" (?:{pattern_of('afterthoughts')})[.?!]*$")
_CAPITALISED = re.compile(r"\b[A-ZÁÉÍÓÚ][a-záéíóú]")
_SCORE = re.compile("(de|of|out of|a|to|vs) [0-6]")
_DENIAL = re.compile("(no es|no era|not|isn'?t|is not) ")
_WORD = re.compile(r"\w+")
_NOISE = re.compile("(j[aei]){2,}j?|a?(h[ae]){2,}h?|h+m+|m{3,}")
_ONLY_PUNCTUATION = re.compile(r"[?¿!¡.…,\s]*")
_MOST_OTHER_WORDS_IN_TALK = 2


class Tone(Enum):
    ANSWER = auto()
    SUGGESTION = auto()
    LIKELY_TALK = auto()
    TALK = auto()


def words_of(text: str) -> list[str]:
    words = _WORD.findall(text.lower())
    return ["ok" if _NOISE.fullmatch(word) else word for word in (words if text.isascii() else map(anyascii, words))]


def hedge_length(text: str) -> int:
    return hedge.end() if (hedge := _HEDGE.match(text.replace("’", "'"))) else 0


def without_hedge(text: str) -> str:
    text = text[hedge_length(text) :]
    return text[: tail.start()].removesuffix(",") or text if (tail := _AFTERTHOUGHT.search(text)) else text


def is_filler(text: str) -> bool:
    return bool(words := words_of(text)) and _FILLERS.issuperset(words)


def is_a_pass(text: str) -> bool:
    return not (words := words_of(text)) or not _PASSES.isdisjoint(words)


def tone_of(text: str, number: int = 0) -> Tone:
    """How the text sounds after that number."""
    words = words_of(text)
    if not words:
        return Tone.TALK if _ONLY_PUNCTUATION.fullmatch(text) else Tone.ANSWER
    if number and _SCORE.fullmatch(text):
        return Tone.TALK
    if len(words) == 1 and words[0] in _ONE_UNIT | _UNITS:
        return Tone.LIKELY_TALK if (number == 1) == (words[0] in _ONE_UNIT) else Tone.ANSWER
    if len(words) == 2 and words[0].isdigit() and words[1] not in LINKS:
        return Tone.ANSWER
    lists_numbers = words[0] in LINKS and not set(words[1:3]).isdisjoint("123456")
    has_sign, talk = lists_numbers or not _SIGNS.isdisjoint(words), sum(word in _TALK for word in words)
    if has_sign and talk == len(words):
        could_be_a_title = " " not in text or _CAPITALISED.search(text)
        may_be_asked_for = not is_filler(text) or text.lower() in _DOUBTFUL_FILLERS
        return Tone.LIKELY_TALK if could_be_a_title and may_be_asked_for else Tone.TALK
    if without_hedge(text) != text:
        return Tone.SUGGESTION
    is_mostly_talk = len(words) - talk <= min(_MOST_OTHER_WORDS_IN_TALK, talk - 2)
    if has_sign and (is_mostly_talk or lists_numbers or words[0] in _UNITS | _FILLERS):
        return Tone.LIKELY_TALK
    if len(words) > 1 and talk == len(words) and text.islower() and not ARTICLES.issuperset(words[:-1]):
        return Tone.LIKELY_TALK
    is_a_question = text.endswith("?") and not text.startswith("¿")
    return Tone.SUGGESTION if is_a_question or _DENIAL.match(text) else Tone.ANSWER


def could_be_a_name(text: str) -> bool:
    """A stricter test than `tone_of`, for words that no label marks as an answer."""
    words = list(dropwhile(ARTICLES.__contains__, words_of(text)))
    edges = [word for word in (*words[:1], *words[-1:]) if len(words) == 1 or not word.isdigit()]
    is_a_title = len(_CAPITALISED.findall(text)) > 1
    return bool(words) and (is_a_title or _TALK.isdisjoint(edges)) and tone_of(text.rstrip("?")) == Tone.ANSWER
