"""Finding a game: by its id, its channel or a duelist, in memory or else in the database."""

from contextlib import suppress

from pydantic import ValidationError

from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.store import Store
from bot.store.games import SavedGame
from bot.table.live_game import LiveGame


class GameIndex:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._live: dict[int, LiveGame] = {}
        self._by_channel: dict[int, int] = {}

    def running_in(self, channel_id: int) -> int | None:
        return self._by_channel.get(channel_id)

    def games_by_guild(self) -> list[tuple[int, int]]:
        return [(live.guild_id, live.game_id) for live in self._live.values()]

    def duels_of(self, user_id: int) -> list[int]:
        return [live.game_id for live in self._live.values() if user_id in live.duelists]

    def peek(self, game_id: int) -> Game | None:
        """The last committed state of a game in memory, without waiting for its lock."""
        live = self._live.get(game_id)
        return live.game() if live else None

    async def find(self, game_id: int) -> Game:
        return (await self._live_or_stored(game_id)).game()

    async def latest_in(self, channel_id: int) -> Game | None:
        saved = await self._store.games.latest_in(channel_id)
        with suppress(ValidationError):
            return live_game_of(saved).game() if saved else None
        return None

    async def _live_or_stored(self, game_id: int) -> LiveGame:
        if live := self._live.get(game_id):
            return live
        saved = await self._store.games.get(game_id)
        if saved is None:
            raise RefusedError(Why.OVER)
        return self._live.get(game_id) or live_game_of(saved)

    def _free_channel(self, live: LiveGame) -> None:
        if self._by_channel.get(live.channel_id) == live.game_id:
            del self._by_channel[live.channel_id]


def live_game_of(saved: SavedGame) -> LiveGame:
    return LiveGame(saved.id, saved.guild_id, saved.channel_id, saved.snapshot)
