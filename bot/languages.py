"""The languages that the bot speaks. docs/architecture.md says how to add one."""

from functools import cache
from typing import Literal, get_args

from babel import Locale, localedata

Language = Literal["es", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
FALLBACK: Language = "en"
"""Stands in wherever a language lacks a sentence, a table entry or cards."""


@cache
def conventions(language: Language) -> Locale:
    """The language's plurals, lists and dates, from CLDR."""
    return Locale.parse(language if localedata.exists(language) else FALLBACK)
