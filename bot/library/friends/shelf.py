"""All of one server's friends' cards, and every change to them. Pure: each gives a new shelf or a refusal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.library.friends.cards import FriendsCard, Piece, Policy, State
from bot.rules.cards import SLOTS

MOST_CARDS_EACH = 10
"""Counted in items, so that six posted pictures are a card."""
MOST_CARDS = 200
MOST_DRAFTS_EACH = 3

Refusal = Literal["off", "your_quota", "server_quota", "no_room", "gone", "changed", "not_yours", "added_already"]


class ShelfError(Exception):
    def __init__(self, why: Refusal) -> None:
        super().__init__(why)
        self.why = why


@dataclass(frozen=True)
class Shelf:
    policy: Policy = Policy.APPROVAL
    cards: tuple[FriendsCard, ...] = ()

    def find(self, card_id: int | None) -> FriendsCard | None:
        return next((card for card in self.cards if card.id == card_id), None)

    def card(self, card_id: int, revision: int | None = None) -> FriendsCard:
        if (card := self.find(card_id)) is None:
            raise ShelfError("gone")
        if revision not in (None, card.revision):
            raise ShelfError("changed")
        return card

    def in_state(self, state: State) -> list[FriendsCard]:
        return [card for card in self.cards if card.state == state]

    def items_of(self, person: int) -> int:
        return sum(len(card.slots_of(person)) for card in self.cards)

    def seen_by(self, person: int, *, manager: bool) -> list[FriendsCard]:
        """What awaits approval comes first. A draft is its author's alone."""
        cards = [c for c in self.cards if c.was_typed_by(person) or c.slots_of(person) or (manager and c.pieces)]
        return sorted(cards, key=lambda card: (list(State).index(card.state), card.id))

    def check_room(self, person: int, items: int) -> None:
        if self.policy == Policy.OFF:
            raise ShelfError("off")
        if self.items_of(person) + items > MOST_CARDS_EACH * SLOTS:
            raise ShelfError("your_quota")
        if sum(len(card.pieces) for card in self.cards) + items > MOST_CARDS * SLOTS:
            raise ShelfError("server_quota")

    def without(self, *card_ids: int | None) -> "Shelf":
        return Shelf(self.policy, tuple(card for card in self.cards if card.id not in card_ids))

    def with_cards(self, *cards: FriendsCard) -> "Shelf":
        return Shelf(self.policy, (*self.without(*(card.id for card in cards)).cards, *cards))

    def with_draft(self, draft: FriendsCard, person: int) -> "Shelf":
        """Their oldest draft makes room."""
        if self.policy == Policy.OFF:
            raise ShelfError("off")
        others = [card.id for card in self.without(draft.id).in_state(State.DRAFT) if card.was_typed_by(person)]
        return self.without(*sorted(others, reverse=True)[MOST_DRAFTS_EACH - 1 :]).with_cards(draft)

    def with_saved(self, draft: FriendsCard, pieces: Sequence[Piece], *, by_a_manager: bool) -> "Shelf":
        """It takes the place of the card that it mends, or of its twin, and needs approving afresh."""
        state = State.APPROVED if by_a_manager else self._state_when_whole
        card, person = draft.but(state=state, pieces=tuple(pieces), replaces=None), pieces[0].author.id
        twins = [other.id for other in self.cards if other.key == card.key and other.was_typed_by(person)]
        rest = self.without(draft.id, draft.replaces, *twins)
        rest.check_room(person, len(pieces))
        return rest.with_cards(card)

    def with_piece(self, piece: Piece, new_id: int, clue: str) -> "Shelf":
        """It joins the card that is being gathered, or starts one with this id and clue."""
        if any(piece.item.picture == other.item.picture for card in self.cards for other in card.pieces):
            raise ShelfError("added_already")
        self.check_room(piece.author.id, 1)
        return self.with_cards(FriendsCard(id=new_id, state=State.GATHERING, clue=clue, pieces=(piece,)))._regathered()

    def without_pieces(self, goes: Callable[[Piece], bool], cards: Iterable[FriendsCard]) -> "Shelf":
        """What is left of a gathered card waits for more pictures."""
        thinned = [
            card.but(state=State.GATHERING, pieces=tuple(piece for piece in card.pieces if not goes(piece)))
            for card in cards
            if any(map(goes, card.pieces))
        ]
        return self.with_cards(*thinned)._regathered()

    def without_author(self, person: int) -> "Shelf":
        rest = self.without(*(card.id for card in self.cards if card.was_typed_by(person)))
        return rest.without_pieces(lambda piece: piece.author.id == person, rest.cards)

    @property
    def _state_when_whole(self) -> State:
        return State.APPROVED if self.policy == Policy.OPEN else State.WAITING

    def _regathered(self) -> "Shelf":
        """Every six loose pictures make a card, and at most one card is left short."""
        short = sorted(self.in_state(State.GATHERING), key=lambda card: card.id)
        loose = [piece for card in short for piece in card.pieces]
        sixes = [tuple(loose[start : start + SLOTS]) for start in range(0, len(loose), SLOTS)]
        cards = [
            card.but(pieces=pieces, state=self._state_when_whole if len(pieces) == SLOTS else State.GATHERING)
            for card, pieces in zip(short, sixes, strict=False)
        ]
        return self.without(*(card.id for card in short)).with_cards(*cards)
