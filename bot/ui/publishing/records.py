"""What the publisher remembers of one panel, and of one lane. None of it is saved."""

import asyncio
from dataclasses import dataclass

from bot.ui.panels.panel import Panel
from bot.ui.wire.raw import Token

Wait = tuple[int, int | None]
"""A step of the game, and the second that its countdowns point at."""


@dataclass(slots=True)
class PanelRecord:
    digest: int | None = None
    """What its message holds, if that is known."""
    written_in: Wait | None = None
    buttons: tuple[int, ...] = ()
    """Hashes of the custom ids that a panel in the channel offers."""
    inherited: int | None = None
    """The digest that was wanted when another process left off. Its last request may have worked unrecorded."""
    token: Token | None = None
    writes: int = 0
    """How many are under way."""
    crossed: bool = False
    """Two writes overlap, and Discord may apply them in either order."""
    attempted: bool = False
    in_doubt: Panel | None = None
    """A post that failed in a way that may have left it on Discord."""
    refused: bool = False
    censored: bool = False
    chatter: int = 0
    """How many messages people have written under it."""


@dataclass(slots=True)
class LaneRecord:
    task: asyncio.Task[None] | None = None
    timer: asyncio.TimerHandle | None = None
    """Set while the lane rests."""
    turn: asyncio.Future[None] | None = None
    """Set while its task waits for room in the budget."""
    failures: int = 0
    held_back: bool = False
    """Its next panel has already waited for the pads."""
    asked_for_thread: bool = False
    reopened_at: int | None = None
    """The game's version when its thread was last unarchived."""

    @property
    def is_free(self) -> bool:
        return self.task is None and self.timer is None

    def start(self, task: asyncio.Task[None]) -> None:
        self.task = task

    def stop(self) -> None:
        self.task = None

    def queue(self, turn: asyncio.Future[None] | None) -> None:
        self.turn = turn

    def succeed(self) -> None:
        self.failures = 0

    def fail(self, at_least: int) -> None:
        self.failures = max(self.failures + 1, at_least)

    def rest(self, timer: asyncio.TimerHandle) -> None:
        self.timer = timer

    def wake(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None

    def hold_back(self, held: bool) -> None:
        self.held_back = held

    def ask_for_thread(self) -> None:
        self.asked_for_thread = True

    def reopened(self, version: int) -> None:
        self.reopened_at = version
