"""Everything that can happen to a game."""

from dataclasses import dataclass
from typing import ClassVar

from bot.rules.cards import DealtCard
from bot.rules.envelopes import Supply
from bot.rules.options import Options
from bot.rules.stock import Stock


@dataclass(frozen=True)
class Actor:
    id: int
    name: str = ""
    manager: bool = False


@dataclass(frozen=True)
class Action:
    is_for_good: ClassVar[bool] = False
    """Nobody can undo it."""


@dataclass(frozen=True)
class Deed(Action):
    """Something that a player, or the house, does."""

    actor: Actor


@dataclass(frozen=True)
class Move(Deed):
    """A deed within one stage, which its `step` names."""

    step: int


@dataclass(frozen=True)
class HostDeed(Deed):
    """For the host and for those who manage the server."""


@dataclass(frozen=True)
class Join(Deed):
    team: int | None = None


@dataclass(frozen=True)
class Leave(Deed):
    pass


@dataclass(frozen=True)
class Shuffle(HostDeed):
    pass


@dataclass(frozen=True)
class Configure(HostDeed):
    changes: dict[str, object]
    """Only the fields of `Options` that change, so that two open forms don't undo each other."""
    supply: Supply | None = None
    rounds: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Start(HostDeed):
    is_for_good = True
    cards: tuple[DealtCard, ...]
    solo: bool = False
    dealt_for: Options | None = None


@dataclass(frozen=True)
class Pick(Move):
    is_for_good = True
    envelope: int


@dataclass(frozen=True)
class Name(Move):
    is_for_good = True
    team: int
    duel: int
    player: int


@dataclass(frozen=True)
class Ready(Move):
    pass


@dataclass(frozen=True)
class Line:
    slot: int | None
    """None for the next empty one."""
    text: str
    known: bool = False
    numbered: bool = True
    """Its writer named the slot."""


@dataclass(frozen=True)
class Write(Move):
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Type(Move):
    """A message, to be read against the pad as it is when its turn comes."""

    message: int
    content: str
    known: frozenset[str] = frozenset()
    """The texts in it that are exactly some answer in the decks."""
    alone: bool = False
    """It was written where nothing is chat."""
    sent_at: float | None = None
    """For an edit, when the message was first sent."""


@dataclass(frozen=True)
class Reread(Move):
    """Take the other reading of a doubtful message."""

    message: int


@dataclass(frozen=True)
class BringBack(Move):
    slot: int
    answer: int
    """From `sheets.digest`."""


@dataclass(frozen=True)
class SetDone(Move):
    done: bool = True
    even_if_blank: bool = True


@dataclass(frozen=True)
class TakePencil(Move):
    pass


@dataclass(frozen=True)
class Cut(Move):
    pass


@dataclass(frozen=True)
class SetMark(Move):
    team: int
    slot: int
    right: bool


@dataclass(frozen=True)
class Confirm(Move):
    is_for_good = True
    team: int


@dataclass(frozen=True)
class Appeal(Move):
    is_for_good = True
    team: int
    lodge: bool = True


@dataclass(frozen=True)
class Protest(Move):
    """Appeal every wrong mark that isn't locked, without waiting to be offered."""

    is_for_good = True
    team: int


@dataclass(frozen=True)
class Rule(Move):
    team: int
    slot: int
    right: bool


@dataclass(frozen=True)
class PauseGame(HostDeed):
    pass


@dataclass(frozen=True)
class Resume(Deed):
    pass


@dataclass(frozen=True)
class Skip(HostDeed):
    wait: str | None = None
    """From `clocks.wait_name`: only that wait is skipped, so two hosts don't skip two."""


@dataclass(frozen=True)
class Next(HostDeed):
    """Stop holding the reveal of this step."""

    is_for_good = True
    step: int


@dataclass(frozen=True)
class Remove(HostDeed):
    player: int
    name: str = ""
    """For a crowd, whose game doesn't hold its people."""


@dataclass(frozen=True)
class Readmit(HostDeed):
    player: int


@dataclass(frozen=True)
class Adjust(HostDeed):
    team: int
    spaces: int


@dataclass(frozen=True)
class End(HostDeed):
    pass


@dataclass(frozen=True)
class Rematch(Deed):
    pass


@dataclass(frozen=True)
class Restock(Action):
    """The server's decks or friends' cards have changed under a lobby."""

    stock: Stock
    supply: Supply
    counted_for: Options


@dataclass(frozen=True)
class Forget(Action):
    player: int


@dataclass(frozen=True)
class Deadline(Action):
    """The time that `clocks.due` gave has come. `seen` says whether the wait ever reached the channel."""

    seen: bool = True


@dataclass(frozen=True)
class ShownLate(Action):
    step: int


@dataclass(frozen=True)
class Delivery(Action):
    step: int
    team: int
    arrived: bool


@dataclass(frozen=True)
class Deliveries(Action):
    """Those that are known at one time, in one save."""

    each: tuple[Delivery, ...]


@dataclass(frozen=True)
class Restored(Action):
    down_since: float


@dataclass(frozen=True)
class CannotPost(Action):
    pass


@dataclass(frozen=True)
class ChannelGone(Action):
    pass


@dataclass(frozen=True)
class Archive(Action):
    """The last screen of a finished game is up, so only its result need stay."""
