"""A game as it waits in memory."""

import asyncio
from dataclasses import dataclass, field

from bot.rules.game import Game
from bot.rules.rounds import kind_of
from bot.rules.stages import Answering


@dataclass(slots=True, eq=False)
class LiveGame:
    game_id: int
    guild_id: int
    channel_id: int
    saved: Game | str
    """The last committed state, or its JSON while that is unread."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: asyncio.TimerHandle | None = None
    due: float | None = None
    duelists: tuple[int, ...] = ()
    stalled_since: float | None = None
    """Since when the game has been unable to move on, because the bot or its database was away."""

    def game(self) -> Game:
        if isinstance(self.saved, str):
            self.saved = Game.model_validate_json(self.saved)
        return self.saved

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = self.due = None


def duelists_of(game: Game) -> tuple[int, ...]:
    if not isinstance(game.stage, Answering) or not kind_of(game).private_pads:
        return ()
    return tuple(writer for sheet in game.stage.sheets for writer in sheet.writers)
