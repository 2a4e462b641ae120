"""Every sentence a player reads, looked up in the locale files."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from babel.lists import format_list

from bot.languages import FALLBACK, LANGUAGES, Language, conventions

# Our English has no comma before "and".
_LIST_CONVENTIONS = {"en": "en_GB"}


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


@cache
def catalogue(language: Language) -> dict[str, str]:
    """All of a language's files as one table with dotted keys."""
    return {
        key: sentence
        for file in (files("bot.ui") / "locales" / language).iterdir()
        if file.name.endswith(".toml")
        for key, sentence in _flattened(tomllib.loads(file.read_text(encoding="utf-8")))
    }


class Text:
    """`say = Text("es"); say("lobby.title")`. With `count=`, a key may hold a form for each CLDR plural category."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._sentences = catalogue(language)

    def __call__(self, key: str, /, **values: object) -> str:
        sentence = self._sentences.get(key) or _counted_or_borrowed(self.language, key, values.get("count"))
        return sentence.format_map(values) if values else sentence

    def country(self, code: str) -> str:
        return str(conventions(self.language).territories[code])

    def countries(self, codes: Iterable[str]) -> str:
        return self.join(sorted(map(self.country, codes)))

    def join(self, parts: Sequence[str]) -> str:
        return format_list(parts, locale=_LIST_CONVENTIONS.get(self.language) or conventions(self.language))


def _counted_or_borrowed(language: Language, key: str, count: object) -> str:
    sentence = _sentence(language, key, count) or _sentence(FALLBACK, key, count)
    if sentence is None:
        raise KeyError(key)
    return sentence


def _sentence(language: Language, key: str, count: object) -> str | None:
    sentences = catalogue(language)
    if key in sentences or not isinstance(count, int):
        return sentences.get(key)
    return sentences.get(f"{key}.{conventions(language).plural_form(count)}") or sentences.get(f"{key}.other")


def name_of(language: Language) -> str:
    """As its own speakers call it."""
    return catalogue(language).get("language", language)


def language_of(locale: object) -> Language:
    """Our language for a Discord locale such as `es-419`."""
    code = str(locale).partition("-")[0]
    return next((language for language in LANGUAGES if language == code), FALLBACK)
