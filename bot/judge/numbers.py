"""Rewrites the numbers in lower-case ASCII text so that equal values are written alike."""

import math
import re
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache

import roman
from text_to_num import alpha2digit  # type: ignore[import-untyped]

from bot.judge.habits import entry

# The parser wants Spanish numbers spelt by the book, accents included.
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(on|do|tre|cator|quin)se\b", r"\1ce"),
        (r"\bbeint", "veint"),
        (r"nuebe\b", "nueve"),
        (r"\bsinc(?=o\b|uenta)", "cinc"),
        (r"\b(do|tre|sei)[sc](?=ient[oa]s)", r"\1sc"),
        (r"\bdie[sz](?: y |i)(?=seis|siete|ocho|nueve)", "dieci"),
        (r"\bveinte y (?=un|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)", "veinti"),
        (r"\bdies\b", "diez"),
        (r"\bveintidos\b", "veintidós"),
        (r"\bveintitres\b", "veintitrés"),
        (r"\bveintiun\b", "veintiún"),
        (r"(s|d|g)e(?=(?:ptim|cim|sim)[oa]\b)", r"\1é"),
    )
]
_NEEDS_RESPELLING = re.compile("|".join(pattern.pattern for pattern, _ in _RESPELLINGS))
_ARTICLE = re.compile(r"(?<!\by )(?<!ciento )(?<!cientos )(?<!mil )\b(una?)\b(?! [mb]illon)")
_SAID_IN_PAIRS = re.compile(r"\b(1\d|20|[1-9](?! 1))[ -](?:oh? (\d)|(\d\d))\b")
"""Nineteen oh five, three sixty."""
_ORDINAL_ENDING = re.compile(r"\b(\d+)(?:\.?[ºªᵒᵃᵉʳˢ]+|(?:st|nd|rd|th|[rdtmvn]?[oa]|er[oa]?)\b)")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*(?!\d)")
_DECIMAL = re.compile(r"(?<![\w.,])(\d*)[.,'](\d+)(?![.,]?\d)")
_SCALED = re.compile(r"(?<![\d.])(\d+(?:\.\d+)?) ?(k|mil|thousand|millon(?:es)?|millions?|billions?)\b")
_SCALES = {"k": 3, "mil": 3, "thou": 3, "mill": 6, "bill": 9}
_AND_A_HALF = re.compile(r"(?<=\d) (?:y medi[oa]|and a half)\b")
_NEGATIVE = re.compile(r"\b(?:menos|minus|negative) (?=\d)")
_BELOW_ZERO = re.compile(r"\b(\d+)( grados| degrees)? (?:bajo|below) 0")
_ALSO_NUMBERS = {"un": "1", "una": "1", "segundo": "2", "segunda": "2"}


def tidy_digits(text: str) -> str:
    """Digits without thousands separators or ordinal endings, and with a point for decimals."""
    text = _GROUPED.sub(lambda found: found[0].replace(found[1], ""), text)
    text = _DECIMAL.sub(lambda found: _plain(Decimal(f"0{found[1]}.{found[2]}")), text)
    text = _SCALED.sub(lambda found: _plain(Decimal(found[1]).scaleb(_SCALES[found[2][:4]])), text)
    return _ORDINAL_ENDING.sub(r"\1", text)


def _spanish_numbers(text: str) -> str:
    for pattern, replacement in _RESPELLINGS if _NEEDS_RESPELLING.search(text) else ():
        text = pattern.sub(replacement, text)
    parts = _ARTICLE.split(text)
    digits = "".join(part if i % 2 else alpha2digit(part, "es", 0) for i, part in enumerate(parts))
    return digits.translate(str.maketrans("éóú", "eou"))


def _english_numbers(text: str) -> str:
    digits: str = alpha2digit(text, "en", 0)
    if any(map(str.isdigit, text)):
        return digits
    return _SAID_IN_PAIRS.sub(lambda found: found[1] + (found[3] or f"0{found[2]}"), digits)


_NUMBER_READERS = {"es": _spanish_numbers, "en": _english_numbers}


def words_to_digits(text: str, language: str) -> str:
    digits = text
    if language not in _NUMBER_READERS:
        # text2num knows a few more languages, and refuses the rest.
        with suppress(ValueError):
            digits = alpha2digit(text, language, 0)
    digits = entry(_NUMBER_READERS, language)(digits)
    if digits != text:
        digits = _ORDINAL_ENDING.sub(r"\1", re.sub(r"(?<=\d),(?=\d)", ".", digits))
    return _BELOW_ZERO.sub(r"-\1\2", _NEGATIVE.sub("-", _AND_A_HALF.sub(".5", digits)))


def is_number(word: str) -> bool:
    return word[-1].isdigit()


@lru_cache(maxsize=8192)
def is_numeral(word: str) -> bool:
    """Digits, or a Roman numeral of the size that kings, centuries and sequels have."""
    return is_number(word) or (not word.strip("ivx") and value(word) is not None)


def value(word: str) -> str | None:
    """The number that the word can stand for, though "mix" and "un" may be just words."""
    if is_number(word):
        return word.lstrip("0") or "0"
    if word.strip("ivxlcdm"):
        return _ALSO_NUMBERS.get(word)
    try:
        return str(roman.fromRoman(word.upper()))
    except roman.InvalidRomanNumeralError:
        return None


def is_rounding(one: str, other: str) -> bool:
    """3.14 and 3.1416, or 300000 and 299792: close, and given to a different precision."""
    first, second = float(one), float(other)
    has_more_decimals = len(one.partition(".")[2]) != len(other.partition(".")[2])
    is_round_figure = first >= 100_000 and (one.endswith("000") or other.endswith("000"))
    return (has_more_decimals or is_round_figure) and math.isclose(first, second, rel_tol=0.025)


def _plain(number: Decimal) -> str:
    text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
