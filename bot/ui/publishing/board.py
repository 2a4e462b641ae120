"""What the publisher knows about one game's messages."""

import asyncio
from dataclasses import dataclass, field

from bot.rules.game import Game
from bot.ui.ledger import Ledger, Sent
from bot.ui.panels.panel import Panel, Place
from bot.ui.wire.raw import Token

Lane = Place | str
"""Work in one lane is done in order; lanes don't wait for each other."""


@dataclass(slots=True, eq=False)
class Board:
    game_id: int
    guild_id: int
    channel_id: int
    ledger: Ledger = field(default_factory=Ledger)
    news_saved: int = 0
    """The last news known to be shown in the saved ledger, and so safe to drop from the game."""
    unsaved: bool = False
    resumed: bool = False
    """Taken over from another process, whose last request may have worked without being recorded."""

    game: Game | None = None
    plan: list[Panel] | None = None
    """Both are held only while there is work to do."""

    digests: dict[str, int] = field(default_factory=dict)
    tokens: dict[str, Token] = field(default_factory=dict)
    writing: list[str] = field(default_factory=list)
    crossed: tuple[str, ...] = ()
    """Panels with two writes under way at once, which Discord may apply in either order."""
    attempted: tuple[str, ...] = ()
    in_doubt: dict[str, Panel] = field(default_factory=dict)
    """Posts that failed in a way that may have left them on Discord."""
    refused: tuple[str, ...] = ()
    censored: tuple[str, ...] = ()
    chatter: dict[int, int] = field(default_factory=dict)

    working: dict[Lane, asyncio.Task[None]] = field(default_factory=dict)
    resting: dict[Lane, asyncio.TimerHandle] = field(default_factory=dict)
    failures: dict[Lane, int] = field(default_factory=dict)
    blocked: bool = False
    """The bot may not post in the channel."""
    held_back: bool = False
    """The channel's next panel has already waited for the pads."""
    wanted_since: float | None = None
    shown_late: bool = False

    def replan(self) -> None:
        self.game = self.plan = None

    def key_of(self, message_id: int | None) -> str | None:
        return next((key for key, sent in self.ledger.sent.items() if sent.message_id == message_id), None)

    def begin_write(self, key: str) -> None:
        if key in self.writing:
            self.crossed += (key,)
        self.writing.append(key)

    def end_write(self, key: str, digest: int | None) -> None:
        """`digest` is what the message now holds, or None if that isn't known."""
        self.writing.remove(key)
        if digest is None or key in self.crossed or key not in self.ledger.sent:
            self.digests.pop(key, None)
        else:
            self.digests[key] = digest
        if key not in self.writing:
            self.crossed = _without(self.crossed, key)

    def record(self, panel: Panel, channel_id: int, message_id: int, filenames: tuple[str, ...]) -> None:
        sent = Sent(place=panel.place, channel_id=channel_id, message_id=message_id, filenames=filenames)
        if sent != self.ledger.sent.get(panel.key):
            self.ledger.sent[panel.key] = sent
            self.unsaved = True
        self.attempted = _without(self.attempted, panel.key)
        self.in_doubt.pop(panel.key, None)

    def lose(self, key: str) -> Sent | None:
        """Forget a panel's message, so that it is posted anew."""
        self.ledger.reposts[key] = self.ledger.reposts.get(key, 0) + 1
        self.replan()
        return self._untrack(key)

    def _untrack(self, key: str) -> Sent | None:
        self.digests.pop(key, None)
        self.tokens.pop(key, None)
        self.unsaved = True
        return self.ledger.sent.pop(key, None)

    def bury(self, key: str) -> None:
        """Have a pad posted anew. Its old message goes under a key that no panel has, and so is deleted."""
        if sent := self.lose(key):
            self.ledger.sent[f"buried.{sent.message_id}"] = sent
            self.chatter.pop(sent.channel_id, None)

    def drop(self, key: str) -> None:
        """Stop tracking a panel that will never change again."""
        self._untrack(key)
        self.ledger.reposts.pop(key, None)
        self.in_doubt.pop(key, None)
        self.attempted = _without(self.attempted, key)
        self.refused = _without(self.refused, key)
        self.censored = _without(self.censored, key)

    def lose_thread(self, team: int) -> None:
        self.ledger.threads.pop(team, None)
        self.ledger.lost_threads[team] = self.ledger.lost_threads.get(team, 0) + 1
        for key in [key for key, sent in self.ledger.sent.items() if sent.place == ("thread", team)]:
            self.drop(key)
        self.unsaved = True
        self.replan()


def _without(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(other for other in keys if other != key) if keys else keys
