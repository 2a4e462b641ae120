"""What can happen only to a crowd's game. A card's step is its number."""

from dataclasses import dataclass

from bot.rules.actions import Action, HostDeed
from bot.rules.scene import Rank


@dataclass(frozen=True)
class Headcount(Action):
    step: int
    answering: int


@dataclass(frozen=True)
class AllDone(Action):
    step: int


@dataclass(frozen=True)
class Doubted(Action):
    """The closed card has guesses for the host to look at."""

    step: int
    doubts: int


@dataclass(frozen=True)
class Scored(Action):
    step: int
    sheets: int
    right: tuple[int, ...]
    """How many got each of the card's answers."""
    players: int
    top: tuple[Rank, ...]
    own_slots: tuple[int, ...] = ()


@dataclass(frozen=True)
class Reranked(Action):
    barred: tuple[int, ...]
    """Those who were left out."""
    players: int
    top: tuple[Rank, ...]


@dataclass(frozen=True)
class MoveOn(HostDeed):
    """Close the card, finish its review, or go to the next."""

    step: int
    phase: str


@dataclass(frozen=True)
class Review(HostDeed):
    """Open the review or, with a group of guesses, rule on it."""

    step: int
    group: int | None = None
    right: bool = True
