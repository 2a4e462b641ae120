"""How a language's speakers write, beyond its words. A language with no entry in a table is read as English."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeVar, cast

from anyascii import anyascii

from bot.languages import FALLBACK, LANGUAGES, Language, conventions

T = TypeVar("T")


class Habits(NamedTuple):
    has_two_surnames: bool = False
    puts_the_telling_word_first: bool = False
    """A number sign is not any sign, nor an ice pop any pop."""
    blurs_vowels: bool = False
    """Inside a word, though seldom the first or one that ends it."""


_HABITS = {
    "es": Habits(has_two_surnames=True),
    "en": Habits(puts_the_telling_word_first=True, blurs_vowels=True),
}


def entry(table: Mapping[str, T], language: str) -> T:
    return table.get(language, table[FALLBACK])


def habits(language: str) -> Habits:
    return entry(_HABITS, language)


@cache
def month_names(language: str) -> tuple[str, ...]:
    names = conventions(cast(Language, language)).months["format"]["wide"]
    return tuple(anyascii(names[month]).lower() for month in sorted(names))


@cache
def months(language: str) -> frozenset[str]:
    """Players mix the bot's languages, so the months of all of them count."""
    return frozenset(name for one in (language, *LANGUAGES) for name in month_names(one))


@cache
def may_put_the_month_first(language: str) -> bool:
    pattern: str = conventions(cast(Language, language)).date_formats["short"].pattern
    return pattern.index("M") < pattern.index("d")
