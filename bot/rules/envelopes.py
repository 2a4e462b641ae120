"""One colour's three envelopes, and the stock that refills them."""

from collections import Counter
from collections.abc import Callable, Sequence

from bot.rules.cards import MAX_CLUE, Author, DealtCard
from bot.rules.frozen import Frozen

ENVELOPES = 3
CARDS_PER_ENVELOPE = 7


class Supply(Frozen):
    """A count of cards of each colour."""

    blue: int = 0
    pink: int = 0

    @property
    def total(self) -> int:
        return self.blue + self.pink

    def missing_from(self, available: "Supply") -> "Supply":
        return Supply(blue=max(0, self.blue - available.blue), pink=max(0, self.pink - available.pink))


_RULEBOOK_PICKS = Supply(blue=3, pink=1)


def cards_needed(teams: int, picks_per_team: Supply = _RULEBOOK_PICKS) -> Supply:
    """A card for each pick, and two more of each colour in use, so that the last pick still has three clues."""
    blue, pink = (teams * picks + ENVELOPES - 1 if picks else 0 for picks in (picks_per_team.blue, picks_per_team.pink))
    return Supply(blue=blue, pink=pink)


class Contents(Frozen):
    piles: tuple[tuple[DealtCard, ...], ...] = ()
    stock: tuple[DealtCard, ...] = ()


class Envelopes(Frozen):
    clues: tuple[str, ...] = ()
    authors: tuple[tuple[Author, ...], ...] = ()
    """Those of each clue, or none if no card on offer has any."""
    sealed: str = "{}"
    """The cards, as JSON that only a pick opens: as objects they would be most of a game's memory."""

    @classmethod
    def filled(cls, cards: Sequence[DealtCard]) -> "Envelopes":
        numbered = _with_distinct_clues(cards)
        room = ENVELOPES * CARDS_PER_ENVELOPE
        return cls._holding([numbered[first:room:ENVELOPES] for first in range(ENVELOPES)], numbered[room:])

    @classmethod
    def _holding(cls, piles: Sequence[tuple[DealtCard, ...]], stock: tuple[DealtCard, ...]) -> "Envelopes":
        contents = Contents(piles=tuple(pile for pile in piles if pile), stock=stock)
        # One emoji would make Python keep four bytes for every character.
        sealed = contents.model_dump_json(ensure_ascii=True)
        offered = [pile[0].face for pile in contents.piles]
        authors = tuple(face.authors for face in offered)
        return cls(clues=tuple(face.clue for face in offered), authors=authors if any(authors) else (), sealed=sealed)

    def with_each(self, change: Callable[[DealtCard], DealtCard]) -> "Envelopes":
        contents = self.opened()
        return self._holding([tuple(map(change, pile)) for pile in contents.piles], tuple(map(change, contents.stock)))

    def opened(self) -> Contents:
        return Contents.model_validate_json(self.sealed)

    @property
    def piles(self) -> tuple[tuple[DealtCard, ...], ...]:
        return self.opened().piles

    @property
    def stock(self) -> tuple[DealtCard, ...]:
        return self.opened().stock

    def take(self, choice: int) -> tuple[DealtCard, "Envelopes"]:
        contents = self.opened()
        piles, stock = list(contents.piles), contents.stock
        card, piles[choice] = piles[choice][0], piles[choice][1:]
        fullest = max(range(len(piles)), key=lambda index: len(piles[index]))
        if not piles[choice] and stock:
            piles[choice], stock = stock[:CARDS_PER_ENVELOPE], stock[CARDS_PER_ENVELOPE:]
        elif not piles[choice] and len(piles[fullest]) > 1:
            piles[choice], piles[fullest] = piles[fullest][-1:], piles[fullest][:-1]
        return card, self._holding(piles, stock)


def _with_distinct_clues(cards: Sequence[DealtCard]) -> tuple[DealtCard, ...]:
    times: Counter[str] = Counter()
    used: set[str] = set()
    numbered = []
    for card in cards:
        clue = original = card.face.clue
        while clue in used:
            times[original] += 1
            clue = f"{original[: MAX_CLUE - 3]} {times[original] + 1}"
        used.add(clue)
        numbered.append(card.but(face=card.face.but(clue=clue)))
    return tuple(numbered)
