"""Every running game: lock it, apply an action, commit, and wake it at its deadline."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from pydantic import ValidationError

from bot.rules import clocks
from bot.rules.actions import Action, Deadline, End, Forget, Restored
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.records import records_of
from bot.rules.refusals import RefusedError, Why
from bot.rules.stages import Over
from bot.rules.views import Audiences, audiences_of
from bot.store import Store
from bot.store.database import DuplicateError, StoreError
from bot.store.games import SavedGame
from bot.table.chores import Chores
from bot.table.heartbeat import Heartbeat
from bot.table.index import GameIndex, live_game_of
from bot.table.lease import Lease, LeaseLostError
from bot.table.live_game import LiveGame, duelists_of
from bot.table.snapshot import snapshot_of
from bot.table.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
# Resuming in batches lets clicks in between.
RESUME_BATCH = 50


class ChannelBusyError(Exception):
    """The channel already has a game."""


Act = Callable[[int, Action], Awaitable[Game]]


class Watcher(Protocol):
    """Whoever shows the games. With each it gets `act`, its way to say what has been shown."""

    def adopt(self, game: Game, saved: SavedGame, act: Act) -> None: ...
    def changed(self, game: Game, act: Act, only: Audiences = None) -> None: ...
    def closed(self, game_id: int) -> None: ...
    def unreadable(self, game_id: int, channel_id: int) -> None: ...
    def has_shown(self, game_id: int) -> bool: ...
    def news_shown(self, game_id: int) -> int: ...


class Table(GameIndex):
    def __init__(
        self,
        store: Store,
        lease: Lease,
        heartbeat: Heartbeat,
        watcher: Watcher,
        offline_since: Callable[[int], Awaitable[float | None]],
        now: Callable[[], float],
    ) -> None:
        """`offline_since` says since when a server's presses have been unable to reach the bot."""
        super().__init__(store)
        self.now = now
        self.chores = Chores()
        self.followers: list[Callable[[Game], None]] = []
        """Each is told of every committed state, and may start a chore."""
        self._lease = lease
        self._heartbeat = heartbeat
        self._watcher = watcher
        self._offline_since = offline_since
        self._tasks = Tasks()
        self._finished_games = asyncio.Lock()
        """They are not kept in memory, and so have no lock of their own."""

    async def open(self, game: Game) -> None:
        try:
            saved = await self._store.games.add(game, snapshot_of(game), self.now(), self._lease.holder)
        except DuplicateError:
            await self._reconcile(game.channel_id)
            raise ChannelBusyError from None
        if not saved:
            self._lease.observe(held=False)
            raise LeaseLostError
        live = self._live[game.id] = LiveGame(game.id, game.guild_id, game.channel_id, game)
        log.info("game %d: opened", game.id)
        self._committed(live, game)

    async def act(self, game_id: int, action: Action) -> Game:
        """Apply and save an action. A `RefusedError` or a `StoreError` leaves the game as it was."""
        live = self._live.get(game_id)
        if live is None:
            async with self._finished_games:
                if game_id not in self._live:
                    return await self._apply(await self._live_or_stored(game_id), action)
            return await self.act(game_id, action)
        asked_at = self.now()
        async with live.lock:
            try:
                if live.stalled_since is not None:
                    await self._apply(live, Restored(live.stalled_since))
                    live.stalled_since = None
                return await self._apply(live, action)
            except StoreError:
                self._stall(live, asked_at)
                raise

    async def resume_all(self) -> int:
        """Take the lease and carry on with every unfinished game."""
        alive_at = await self._lease.take()
        games = [self._adopt(saved, alive_at) for saved in await self._store.games.unfinished()]
        self._lease.observe(held=True)
        for first in range(0, len(games), RESUME_BATCH):
            await asyncio.gather(*map(self._wake, games[first : first + RESUME_BATCH]))
        return len(games)

    def give_time_back(self, guilds: Callable[[int], bool], since: float) -> None:
        for live in self._live.values():
            if live.game_id in self._heartbeat.ticking and guilds(live.guild_id):
                live.stalled_since = live.stalled_since or since
                self._tasks.start(self._wake(live))

    def stand_down(self) -> None:
        for live in self._live.values():
            live.stop_timer()
        self._tasks.cancel()
        self.chores.cancel()
        self._live.clear()
        self._by_channel.clear()
        self._heartbeat.ticking.clear()

    def _adopt(self, saved: SavedGame, alive_at: float) -> LiveGame:
        live = self._live[saved.id] = live_game_of(saved)
        live.stalled_since = max(alive_at, saved.saved_at)
        self._by_channel[saved.channel_id] = saved.id
        # One that can't be read is set aside when it is woken.
        with suppress(ValidationError):
            self._watcher.adopt(live.game(), saved, self.act)
        return live

    async def _reconcile(self, channel_id: int) -> None:
        """Pick up a game whose first save went through although the database's reply was lost."""
        if channel_id not in self._by_channel:
            saved = await self._store.games.latest_in(channel_id)
            if saved and saved.id not in self._live:
                await self._wake(self._adopt(saved, 0))

    async def _apply(self, live: LiveGame, action: Action) -> Game:
        now = self.now()
        try:
            before = live.game()
            game = apply(before, action, now)
        except RefusedError:
            raise
        except Exception as error:
            # A game that can't be read, timed out, ended or forgotten would hold its channel or its names for ever.
            if not isinstance(action, Deadline | Restored | End | Forget):
                raise
            await self._set_aside(live, error)
            raise RefusedError(Why.OVER) from None
        if game is not before:
            records = records_of(before, game)
            if game.news and game.news[0].number <= (shown := self._watcher.news_shown(game.id)):
                game = game.but(news=tuple(news for news in game.news if news.number > shown))
            if not await self._store.games.save(game, snapshot_of(game), records, now, self._lease.holder):
                return await self._after_a_refused_save(live, action)
            self._lease.observe(held=self._lease.held)
            live.saved = game
        if self._live.get(game.id) is live:
            self._committed(live, game, audiences_of(action, before, game))
        return game

    async def _after_a_refused_save(self, live: LiveGame, action: Action) -> Game:
        if (await self._store.lease.read()).holder != self._lease.holder:
            self._lease.observe(held=False)
            raise LeaseLostError
        saved = await self._store.games.get(live.game_id)
        stored = live_game_of(saved).game() if saved else None
        if stored is None or stored.version <= live.game().version:
            self._retire(live)
            raise RefusedError(Why.OVER)
        live.saved = stored
        return await self._apply(live, action)

    def _committed(self, live: LiveGame, game: Game, only: Audiences = None) -> None:
        live.duelists = duelists_of(game)
        if not isinstance(game.stage, Over):
            self._by_channel[game.channel_id] = game.id
        elif game.stage.archived:
            log.info("game %d: closed (%s)", game.id, game.stage.ending)
            self._retire(live)
        else:
            self._free_channel(live)
        self._heartbeat.note(game.id, ticking=clocks.is_ticking(game))
        self._wake_at(live, clocks.due(game))
        self._watcher.changed(game, self.act, only)
        for follow in self.followers:
            follow(game)

    def _retire(self, live: LiveGame) -> None:
        live.stop_timer()
        self._free_channel(live)
        self._live.pop(live.game_id, None)
        self._heartbeat.note(live.game_id, ticking=False)
        self._watcher.closed(live.game_id)

    def _wake_at(self, live: LiveGame, due: float | None) -> None:
        if due != live.due:
            live.stop_timer()
            if due is not None:
                live.due = due
                live.timer = asyncio.get_running_loop().call_later(due - self.now(), self._ring, live)

    def _ring(self, live: LiveGame) -> None:
        live.timer = live.due = None
        self._tasks.start(self._wake(live))

    async def _wake(self, live: LiveGame) -> None:
        if since := await self._offline_since(live.guild_id):
            self._stall(live, since)
            return
        try:
            await self.act(live.game_id, Deadline(seen=self._watcher.has_shown(live.game_id)))
        except StoreError as error:
            log.warning("game %d: could not be saved at its deadline (%s)", live.game_id, error)
        except (RefusedError, LeaseLostError):
            pass

    def _stall(self, live: LiveGame, since: float) -> None:
        """Nobody can play for now: keep trying, and then give the clock back what it had."""
        if self._live.get(live.game_id) is live:
            live.stalled_since = live.stalled_since or since
            self._wake_at(live, self.now() + RETRY_SECONDS)

    async def _set_aside(self, live: LiveGame, error: Exception) -> None:
        log.error("game %d: unreadable, so it is closed", live.game_id, exc_info=error)
        await self._store.games.set_aside(live.game_id)
        if live.game_id in self._live:
            self._retire(live)
            self._watcher.unreadable(live.game_id, live.channel_id)
