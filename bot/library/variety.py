"""Keeps one game's cards varied, in subject and in kind of picture."""

import math
from collections import Counter
from collections.abc import Sequence

from bot.rules.cards import Card

SIGNATURE = "drawing"
_FAMILIES = {
    "puzzle": "matches cubes net sums balance pyramid wheel jumble clock gauge figure area dominoes",
    "map": "outline map pin region city",
    "emblem": "flag logo",
    "notation": "formula element music stars pitch",
}
_FAMILY_OF = {kind: family for family, kinds in _FAMILIES.items() for kind in kinds.split()}


def family_of(picture: str) -> str:
    """Kinds of picture that feel alike to a player are one family. No picture is "text"."""
    kind = picture.partition(":")[0] or "text"
    return _FAMILY_OF.get(kind, kind)


class Variety:
    """A subject or a family has room in a game for its share of the deck, rounded up."""

    def __init__(self, deck: Sequence[Card], cards_in_the_game: int) -> None:
        self._traits = {card.id: (card.subject, family_of(card.items[0].picture)) for card in deck}
        in_the_deck = Counter(trait for traits in self._traits.values() for trait in traits)
        self._room = {trait: math.ceil(cards_in_the_game * count / len(deck)) for trait, count in in_the_deck.items()}
        self._dealt: Counter[str] = Counter()

    def add(self, card: Card) -> None:
        self._dealt.update(self._traits[card.id])

    def objections(self, card: Card) -> tuple[bool, bool, bool]:
        """The gravest first: it isn't the drawings that the game still lacks, or its family or subject is full."""
        subject, family = self._traits[card.id]
        return not self._dealt[SIGNATURE] and family != SIGNATURE, self._is_full(family), self._is_full(subject)

    def likeness(self, card: Card) -> int:
        """How much it has in common with the cards dealt so far."""
        subject, family = self._traits[card.id]
        return self._dealt[subject] + self._dealt[family]

    def _is_full(self, trait: str) -> bool:
        return self._dealt[trait] >= self._room[trait]
