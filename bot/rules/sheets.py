"""The unit of play: one team's answers to one card, and their marks."""

import zlib
from dataclasses import dataclass
from typing import Literal, TypeVar

from bot.judge import Verdict
from bot.rules.cards import SLOTS
from bot.rules.frozen import Frozen, Slim

DUEL_MINIMUM = 4
MOST_EARLIER_ANSWERS = 25
"""For each slot: as many as one menu can offer."""

_SECOND_SHEET = 16

T = TypeVar("T")


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def key_of(team: int, is_second: bool) -> int:
    return team + _SECOND_SHEET * is_second


def team_of_key(key: int) -> int:
    return key % _SECOND_SHEET


def digest(text: str) -> int:
    """Names a text in a button's or a form's id."""
    return zlib.crc32(text.encode(errors="replace")) % 10**6


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry(Slim):
    text: str
    by: int
    known: bool = False
    """The text is exactly some answer in the decks in play, so it is no typo of another."""
    message: int | None = None
    """The typed message that it came from, whose edits it follows."""
    numbered: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Earlier(Slim):
    """An answer that was replaced or erased, and can be brought back."""

    slot: int
    entry: Entry
    by: int
    message: int | None
    version: int
    """Who replaced it, with which message, and in which version of the game."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Doubt(Slim):
    message: int
    other: tuple[tuple[int, Entry], ...]
    """What the message's other reading would write, by slot."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark(Slim):
    premark: Verdict
    value: Verdict
    locked: bool = False
    answer: int | None = None
    """Which of the card's answers this guess is held against."""
    by: int | None = None
    ruled: bool = False
    """An appeal has settled it."""
    protested: bool = False
    final: bool = False
    """The quizmaster has set it."""

    @property
    def counts(self) -> bool:
        return self.value != "wrong"

    @property
    def contested(self) -> bool:
        return self.value == "wrong" and (self.premark != "wrong" or self.protested) and not (self.ruled or self.final)

    @property
    def can_be_protested(self) -> bool:
        return self.value == "wrong" and not (self.locked or self.ruled or self.protested or self.final)


def _says(entry: Entry | None, text: str | None) -> bool:
    return (entry.text if entry else None) == text


class Sheet(Frozen):
    team: int
    is_second: bool = False
    """The team has two sheets in this stage, as its two duels are played at once."""
    step: int = 0
    """That of the stage in which it was written."""
    card: int
    """An index into the round's hands."""
    writers: tuple[int, ...]
    entries: tuple[Entry | None, ...] = (None,) * SLOTS
    earlier: tuple[Earlier, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    relieved: tuple[int, ...] = ()
    """Those who had this pad and no longer write on it."""
    ready: bool = False
    done: bool = False
    delivery: Literal["pending", "delivered", "fallback"] = "pending"
    arrived_at: float = 0
    minimum: bool = False
    cut_by: int | None = None
    """The key of whoever cut the time of this sheet's duel."""
    cut_at: float = 0
    corrector: int | None = None
    marks: tuple[Mark, ...] = ()
    confirmed: bool = False
    confirmed_by: int | None = None
    appeal: Literal["none", "offered", "waived", "lodged", "decided"] = "none"
    arbiter: int | None = None

    @property
    def key(self) -> int:
        """Names the sheet in its stage. Actions call it `team`, as it is the team's id unless the team has two."""
        return key_of(self.team, self.is_second)

    @property
    def needs_no_hand(self) -> bool:
        """It is open, but the bot has no doubt about it and nobody has touched it."""
        return not self.confirmed and all(m.value != "unsure" and m.by is None and not m.protested for m in self.marks)

    @property
    def written(self) -> int:
        return sum(map(bool, self.entries))

    @property
    def right(self) -> int:
        return len([mark for mark in self.marks if mark.counts])

    @property
    def points(self) -> int:
        return 0 if self.minimum and self.right < DUEL_MINIMUM else self.right

    @property
    def contested_slots(self) -> tuple[int, ...]:
        return tuple(slot for slot, mark in enumerate(self.marks) if mark.contested)

    @property
    def appealed_slots(self) -> tuple[int, ...]:
        return tuple(slot for slot, mark in enumerate(self.marks) if mark.contested or mark.ruled)

    @property
    def recoverable(self) -> list[Earlier]:
        """Without those that only repeat what their slot says."""
        return [each for each in self.earlier if not _says(self.entries[each.slot], each.entry.text)]

    def earlier_in(self, slot: int) -> list[Entry]:
        """The latest first."""
        return [each.entry for each in reversed(self.recoverable) if each.slot == slot]

    def slots_of(self, message: int) -> set[int]:
        """Where a message has written, even if that has since been replaced."""
        written = (*enumerate(self.entries), *((each.slot, each.entry) for each in self.earlier))
        return {slot for slot, entry in written if entry and entry.message == message}

    def doubt_about(self, message: int) -> Doubt | None:
        return next((doubt for doubt in self.doubts if doubt.message == message), None)

    def with_entry(self, slot: int, entry: Entry | None, by: int, version: int) -> "Sheet":
        """The one way to change a slot: what stood there is kept."""
        old, text = self.entries[slot], entry.text if entry else None
        is_a_repeat = _says(old, text)
        if is_a_repeat and (old is None or entry is None or old.message in (None, entry.message)):
            return self
        in_slot = [each for each in self.earlier if each.slot == slot]
        kept = [each for each in in_slot if each.entry.text != text and not _says(old, each.entry.text)]
        if old and entry and is_a_repeat:
            # Kept under the first message, so that it takes the slot should an edit move that one away.
            kept.append(Earlier(slot=slot, entry=entry, by=entry.by, message=old.message, version=version))
            entry = old
        elif old:
            lost = next((each.entry for each in in_slot if each.entry.text == old.text and by == old.by), old)
            kept.append(
                Earlier(slot=slot, entry=lost, by=by, message=entry.message if entry else None, version=version)
            )
        earlier = (*(each for each in self.earlier if each.slot != slot), *kept[-MOST_EARLIER_ANSWERS:])
        return self.but(entries=replaced(self.entries, slot, entry), earlier=earlier)

    def with_writers(self, writers: tuple[int, ...]) -> "Sheet":
        """With nobody left to write, it keeps nobody waiting."""
        relieved = tuple(person for person in (*self.relieved, *self.writers) if person not in writers)
        sheet = self.but(writers=writers, relieved=relieved)
        return sheet if writers else sheet.but(ready=True, done=True, delivery="delivered")

    def with_mark(self, slot: int, mark: Mark) -> "Sheet":
        return self.but(marks=replaced(self.marks, slot, mark))
