"""What a lobby knows of its server's own cards."""

from collections.abc import Collection

from bot.rules.frozen import Frozen


class NamedDeck(Frozen):
    id: int
    name: str = ""
    is_gone: bool = False


class Stock(Frozen):
    decks: tuple[NamedDeck, ...] | None = None
    """None in a lobby that an older release opened."""
    friends: int = 0
    friends_waiting: int = 0

    def deck(self, deck_id: int) -> NamedDeck:
        return next((deck for deck in self.decks or () if deck.id == deck_id), NamedDeck(id=deck_id, is_gone=True))

    def following(self, old: "Stock", chosen: Collection[int]) -> "Stock":
        """A chosen deck that has gone keeps its name."""
        gone = [old.deck(deck_id).but(is_gone=True) for deck_id in chosen if self.deck(deck_id).is_gone]
        return self.but(decks=(*(self.decks or ()), *gone))
