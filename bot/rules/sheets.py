"""The unit of play: one team's answers to one card, and their marks."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from bot.judge import Verdict
from bot.rules.cards import SLOTS
from bot.rules.frozen import Frozen, Slim

DUEL_MINIMUM = 4

T = TypeVar("T")


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry(Slim):
    text: str
    by: int
    known: bool = False
    """The text is exactly some answer in the decks in play, so it is no typo of another."""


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

    @property
    def counts(self) -> bool:
        return self.value != "wrong"

    @property
    def contested(self) -> bool:
        return self.value == "wrong" and self.premark != "wrong" and not self.ruled


class Sheet(Frozen):
    team: int
    card: int
    """An index into the round's hands."""
    writers: tuple[int, ...]
    entries: tuple[Entry | None, ...] = (None,) * SLOTS
    ready: bool = False
    done: bool = False
    delivery: Literal["pending", "delivered", "fallback"] = "pending"
    minimum: bool = False
    corrector: int | None = None
    marks: tuple[Mark, ...] = ()
    confirmed: bool = False
    confirmed_by: int | None = None
    appeal: Literal["none", "offered", "waived", "lodged", "decided"] = "none"
    arbiter: int | None = None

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

    def with_writers(self, writers: tuple[int, ...]) -> "Sheet":
        """With nobody left to write, it keeps nobody waiting."""
        return (
            self.but(writers=writers) if writers else self.but(writers=(), ready=True, done=True, delivery="delivered")
        )

    def with_mark(self, slot: int, mark: Mark) -> "Sheet":
        return self.but(marks=replaced(self.marks, slot, mark))
