"""The deck that ships with the bot: `decks/*.toml`, read into cards of each language."""

from functools import cache
from importlib.resources import files
from itertools import chain
from typing import Any

import tomli  # tomllib, compiled: it reads the deck in a third of the time.
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from bot.languages import FALLBACK, LANGUAGES, Language
from bot.rules.cards import COUNTRIES, SUBJECTS, Card, Colour, Item, fingerprint


class DeckFileError(ValueError):
    """A bundled deck file can't be read. The message names the file, the card and the cause."""


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class _MendedItem(Item):
    """An item that keeps the key it had before it was mended, and so what servers have seen of it and taught."""

    first_key: str

    @property
    def key(self) -> str:
        return self.first_key


class _Question(_Entry):
    picture: str = ""
    prompt: str | dict[Language, str] = ""


class ItemEntry(_Question):
    """An item as its file has it, in every language."""

    explanation: str | dict[Language, str] = ""
    level: int = 2
    answers: tuple[str, ...] = ()
    translations: dict[Language, tuple[str, ...]] = {}
    only: Language | None = None
    was: _Question | None = None

    @model_validator(mode="before")
    @classmethod
    def _gather_translations(cls, table: object) -> object:
        """A file has each language's answers under that language's code."""
        if not isinstance(table, dict):
            return table
        translations = {language: table[language] for language in LANGUAGES if language in table}
        return {"translations": translations} | {key: value for key, value in table.items() if key not in translations}

    # Release 1.0 had a field for each of its two languages.
    @property
    def es(self) -> tuple[str, ...]:
        return self.translations.get("es", ())

    @property
    def en(self) -> tuple[str, ...]:
        return self.translations.get("en", ())

    def answers_in(self, language: Language) -> tuple[str, ...]:
        return self.translations.get(language, ()) + self.answers

    def to_item(self, language: Language, own_language: bool) -> Item:
        answers = self.answers_in(language)
        if not answers:
            raise ValueError(f"it has no answer in '{language}': add one, or mark the item with `only`")
        if not own_language:
            answers += tuple(chain(*self.translations.values()))
        item = Item(
            prompt=_text_in(language, self.prompt, "prompt"),
            picture=self.picture,
            answers=tuple(dict.fromkeys(answers)),
            level=self.level,
            explanation=_text_in(language, self.explanation, "explanation"),
        )
        if self.was is None:
            return item
        first_key = fingerprint(_text_in(language, self.was.prompt, "former prompt"), self.was.picture, answers[0])
        return _MendedItem(**dict(item), first_key=first_key)


def _text_in(language: Language, text: str | dict[Language, str], name: str) -> str:
    if isinstance(text, str):
        return text
    if language not in text:
        raise ValueError(f"it has no {name} in '{language}': add one, or mark the item with `only`")
    return text[language]


class CardEntry(_Entry):
    """A card as its file has it, in every language."""

    id: str = Field(min_length=1)
    colour: Colour
    subject: str
    clue: dict[Language, str] = Field(min_length=1)
    is_list: bool = Field(default=False, alias="list")
    own_language: bool = False
    country: str = ""
    easy: bool = False
    items: tuple[ItemEntry, ...]

    def to_card(self, language: Language) -> Card:
        if self.subject not in SUBJECTS:
            raise ValueError(f"subject '{self.subject}' is not one of {', '.join(SUBJECTS)}")
        if self.country not in ("", *COUNTRIES):
            raise ValueError(f"country '{self.country}' is not one of {', '.join(COUNTRIES)}")
        items = []
        for number, entry in enumerate(self.items, 1):
            if entry.only in (None, language):
                try:
                    items.append(entry.to_item(language, self.own_language))
                except ValueError as error:
                    raise ValueError(f"item {number}: {_explain(error)}") from error
        return Card(
            id=self.id,
            colour=self.colour,
            clue=self.clue[language],
            subject=self.subject,
            is_list=self.is_list,
            items=tuple(items),
            country=self.country,
            easy=self.easy,
        )


def _explain(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    return "; ".join(
        " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"]) + f": {fault['msg']}"
        for fault in error.errors()[:3]
    )


def _card_tables(toml_text: str, source: str) -> list[dict[str, Any]]:
    try:
        document = tomli.loads(toml_text)
    except tomli.TOMLDecodeError as error:
        raise DeckFileError(f"{source}: not valid TOML: {error}") from error
    tables = document.pop("card", [])
    if document or not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise DeckFileError(f"{source}: a deck file holds only [[card]] tables")
    return tables


def read_entries(toml_text: str, source: str = "deck") -> list[CardEntry]:
    entries = []
    for number, table in enumerate(_card_tables(toml_text, source), 1):
        try:
            entries.append(CardEntry.model_validate(table))
        except ValidationError as error:
            raise DeckFileError(f"{source}: card '{table.get('id', number)}': {_explain(error)}") from error
    return entries


def read_cards(toml_text: str, language: Language, source: str = "deck") -> tuple[Card, ...]:
    """One file's cards in `language`. `source` names the file in errors."""
    return _cards_in(language, read_entries(toml_text, source), source)


def _cards_in(language: Language, entries: list[CardEntry], source: str) -> tuple[Card, ...]:
    cards = []
    for entry in entries:
        if language in entry.clue:
            try:
                cards.append(entry.to_card(language))
            except ValueError as error:
                raise DeckFileError(f"{source}: card '{entry.id}': {_explain(error)}") from error
    return tuple(cards)


def bundled_files() -> dict[str, str]:
    """The text of each deck file, by its path."""
    return {
        f"decks/{file.name}": file.read_text(encoding="utf-8")
        for file in sorted(files("decks").iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
    }


@cache
def _in_every_language() -> dict[Language, tuple[Card, ...]]:
    """Parsing is most of the work, so each file is parsed once."""
    decks: dict[Language, tuple[Card, ...]] = dict.fromkeys(LANGUAGES, ())
    for path, text in bundled_files().items():
        entries = read_entries(text, path)
        for language in LANGUAGES:
            decks[language] += _cards_in(language, entries, path)
    return decks


def bundled_cards(language: Language) -> tuple[Card, ...]:
    """A language that has no cards yet plays with the English ones."""
    decks = _in_every_language()
    return decks.get(language) or decks[FALLBACK]


def countries_with_cards(language: Language) -> set[str]:
    return {card.country for card in bundled_cards(language) if card.country}
