"""A deck as the database holds it. Converting either way is slow for a large one, so keep it off the event loop."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.library.deck import Deck
from bot.rules.cards import Card, Colour

# About what a row's keys and bookkeeping take, so that many tiny rows count for what they cost.
_ROW_BYTES = 64


class CardRow(NamedTuple):
    place: int
    key: str
    colour: str
    has_pictures: int
    card: str


@dataclass(frozen=True)
class DeckOutline:
    name: str
    blue: int
    pink: int
    items: int
    size: int
    """In bytes, as counted against a server's quota."""


@dataclass(frozen=True)
class DeckRows(DeckOutline):
    cards: list[CardRow] = field(repr=False)
    answers: list[str] = field(repr=False)
    pictures: list[tuple[str, bytes]] = field(repr=False)

    @property
    def outline(self) -> DeckOutline:
        return DeckOutline(self.name, self.blue, self.pink, self.items, self.size)


def rows_of(deck: Deck) -> DeckRows:
    from bot.judge import fold  # Only now, or it would add to the reading's peak of memory.

    cards = [
        CardRow(place, card.key, card.colour.value, int(card.has_pictures), card.model_dump_json(exclude_defaults=True))
        for place, card in enumerate(deck.cards)
    ]
    answers = sorted({fold(answer) for card in deck.cards for item in card.items for answer in item.answers} - {""})
    contents = [*(row.card.encode() for row in cards), *map(str.encode, answers), *deck.pictures.values()]
    size = sum(len(content) + _ROW_BYTES for content in contents)
    blue, pink = deck.count(Colour.BLUE), deck.count(Colour.PINK)
    return DeckRows(deck.name, blue, pink, deck.item_count, size, cards, answers, sorted(deck.pictures.items()))


class StoredDeck(NamedTuple):
    name: str
    cards: list[str]
    pictures: dict[str, bytes]

    def parsed(self) -> Deck:
        return Deck(self.name, tuple(map(Card.model_validate_json, self.cards)), self.pictures)
