"""A friend's card, from its draft to the table."""

import zlib
from enum import StrEnum, auto

from bot.library.dealing import dealt_with
from bot.library.deck import UPLOAD
from bot.rules.cards import SLOTS, Author, Card, Colour, DealtCard, Item, fingerprint
from bot.rules.frozen import Frozen


class Policy(StrEnum):
    """Whether a server's members may make cards."""

    APPROVAL = auto()
    OPEN = auto()
    OFF = auto()


class State(StrEnum):
    WAITING = auto()
    DRAFT = auto()
    GATHERING = auto()
    APPROVED = auto()


class Piece(Frozen):
    author: Author
    item: Item


class Typed(Frozen):
    """What its author put in the form, whether or not that makes a card yet."""

    author: Author
    lines: str = ""
    pictures: tuple[str, ...] = ("",) * SLOTS
    """For each line, `upload:<sha256>` or nothing."""

    def with_swapped(self, one: int, other: int) -> "Typed":
        pictures = list(self.pictures)
        pictures[one], pictures[other] = pictures[other], pictures[one]
        return self.but(pictures=tuple(pictures))


class FriendsCard(Frozen):
    id: int
    state: State
    clue: str
    pieces: tuple[Piece, ...] = ()
    """A draft has none."""
    typed: Typed | None = None
    """None on a card that is gathered from posted pictures."""
    replaces: int | None = None
    """The saved card that this draft mends."""

    @property
    def key(self) -> str:
        """The same six items are the same card, whatever has been saved since."""
        return fingerprint("friends", *(piece.item.key for piece in self.pieces))

    @property
    def revision(self) -> int:
        """Goes in a button, so that it acts only on what its message showed."""
        return zlib.crc32(self.model_dump_json(exclude={"state"}).encode())

    @property
    def digests(self) -> set[str]:
        pictures = self.typed.pictures if self.typed else [piece.item.picture for piece in self.pieces]
        return {picture.removeprefix(UPLOAD) for picture in pictures if picture}

    @property
    def has_pictures(self) -> bool:
        return any(piece.item.picture for piece in self.pieces)

    def slots_of(self, person: int) -> list[int]:
        return [slot for slot, piece in enumerate(self.pieces) if piece.author.id == person]

    def was_typed_by(self, person: int) -> bool:
        return self.typed is not None and self.typed.author.id == person

    def dealt(self) -> DealtCard:
        items, authors = tuple(p.item for p in self.pieces), tuple(p.author for p in self.pieces)
        dealt = dealt_with(Card(id=str(self.id), colour=Colour.BLUE, clue=self.clue, items=items), items)
        return dealt.but(key=self.key, face=dealt.face.but(authors=authors))
