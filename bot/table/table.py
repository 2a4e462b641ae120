"""Every running game: lock it, apply an action, commit, and wake it at its deadline."""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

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
from bot.table.lease import Lease, LeaseLostError
from bot.table.room import Room, seat_for
from bot.table.seat import Seat, duelists_of
from bot.table.snapshot import snapshot_of
from bot.table.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
# Resuming in batches lets clicks in between.
RESUME_BATCH = 50


class ChannelBusyError(Exception):
    """The channel already has a game."""


class Watcher(Protocol):
    def adopt(self, saved: SavedGame) -> None: ...
    def changed(self, game: Game, audiences: Audiences) -> None: ...
    def has_shown(self, game_id: int) -> bool: ...
    def news_shown(self, game_id: int) -> int: ...
    def unreadable(self, game_id: int, channel_id: int) -> None: ...


class Table(Room):
    watcher: Watcher

    def __init__(self, store: Store, lease: Lease, now: Callable[[], float]) -> None:
        super().__init__(store)
        self.now = now
        self.on_ticking: Callable[[], None] = lambda: None
        self.offline_since: Callable[[int], float | None] = lambda guild_id: None
        """Since when a server's presses have been unable to reach the bot."""
        self._lease = lease
        self._tasks = Tasks()
        self._finished_games = asyncio.Lock()
        """They have no seat, and so no lock of their own."""

    async def open(self, game: Game) -> None:
        try:
            saved = await self._store.games.add(game, snapshot_of(game), self.now(), self._lease.holder)
        except DuplicateError:
            await self._reconcile(game.channel_id)
            raise ChannelBusyError from None
        if not saved:
            self._lease.observe(held=False)
            raise LeaseLostError
        seat = self._seats[game.id] = Seat(game.id, game.guild_id, game.channel_id, game)
        log.info("game %d: opened", game.id)
        self._committed(seat, game)

    async def act(self, game_id: int, action: Action) -> Game:
        """Apply and save an action. A `RefusedError` or a `StoreError` leaves the game as it was."""
        seat = self._seats.get(game_id)
        if seat is None:
            async with self._finished_games:
                if game_id not in self._seats:
                    return await self._apply(await self._seat(game_id), action)
            return await self.act(game_id, action)
        asked_at = self.now()
        async with seat.lock:
            try:
                if seat.stalled_since is not None:
                    await self._apply(seat, Restored(seat.stalled_since))
                    seat.stalled_since = None
                return await self._apply(seat, action)
            except StoreError:
                self._stall(seat, asked_at)
                raise

    async def resume_all(self) -> int:
        """Take the lease and carry on with every unfinished game."""
        alive_at = await self._lease.take()
        seats = [self._adopt(saved, alive_at) for saved in await self._store.games.unfinished()]
        self._lease.observe(held=True)
        for first in range(0, len(seats), RESUME_BATCH):
            await asyncio.gather(*map(self._wake, seats[first : first + RESUME_BATCH]))
        return len(seats)

    def give_time_back(self, guilds: Callable[[int], bool], since: float) -> None:
        for seat in self._seats.values():
            if seat.game_id in self.ticking and guilds(seat.guild_id):
                seat.stalled_since = seat.stalled_since or since
                self._tasks.start(self._wake(seat))

    def stand_down(self) -> None:
        for seat in self._seats.values():
            seat.stop_timer()
        self._tasks.cancel()
        self._seats.clear()
        self._by_channel.clear()
        self.ticking.clear()

    def _adopt(self, saved: SavedGame, alive_at: float) -> Seat:
        seat = self._seats[saved.id] = seat_for(saved)
        seat.stalled_since = max(alive_at, saved.saved_at)
        self._by_channel[saved.channel_id] = saved.id
        self.watcher.adopt(saved)
        return seat

    async def _reconcile(self, channel_id: int) -> None:
        """Pick up a game whose first save went through although the database's reply was lost."""
        if channel_id not in self._by_channel:
            saved = await self._store.games.latest_in(channel_id)
            if saved and saved.id not in self._seats:
                await self._wake(self._adopt(saved, 0))

    async def _apply(self, seat: Seat, action: Action) -> Game:
        now = self.now()
        try:
            before = seat.game()
            game = apply(before, action, now)
        except RefusedError:
            raise
        except Exception as error:
            # A game that can't be read, timed out, ended or forgotten would hold its channel or its names for ever.
            if not isinstance(action, Deadline | Restored | End | Forget):
                raise
            await self._set_aside(seat, error)
            raise RefusedError(Why.OVER) from None
        if game is not before:
            records = records_of(before, game)
            if game.news and game.news[0].number <= (shown := self.watcher.news_shown(game.id)):
                game = game.but(news=tuple(news for news in game.news if news.number > shown))
            if not await self._store.games.save(game, seat.scribe.utf8(game), records, now, self._lease.holder):
                return await self._after_a_refused_save(seat, action)
            self._lease.observe(held=self._lease.held)
            seat.saved = game
        if self._seats.get(game.id) is seat:
            if audiences := audiences_of(action, before, game):
                self.watcher.changed(game, audiences)
            else:
                self._committed(seat, game)
        return game

    async def _after_a_refused_save(self, seat: Seat, action: Action) -> Game:
        if (await self._store.lease.read()).holder != self._lease.holder:
            self._lease.observe(held=False)
            raise LeaseLostError
        saved = await self._store.games.get(seat.game_id)
        stored = seat_for(saved).game() if saved else None
        if stored is None or stored.version <= seat.game().version:
            self._unseat(seat)
            raise RefusedError(Why.OVER)
        seat.saved = stored
        return await self._apply(seat, action)

    def _committed(self, seat: Seat, game: Game) -> None:
        seat.duelists = duelists_of(game)
        if not isinstance(game.stage, Over):
            self._by_channel[game.channel_id] = game.id
        elif game.stage.archived:
            log.info("game %d: closed (%s)", game.id, game.stage.ending)
            self._unseat(seat)
        else:
            self._free_channel(seat)
        if not clocks.is_ticking(game):
            self.ticking.discard(game.id)
        elif game.id not in self.ticking:
            self.ticking.add(game.id)
            self.on_ticking()
        self._wake_at(seat, clocks.due(game))
        self.watcher.changed(game, None)

    def _wake_at(self, seat: Seat, due: float | None) -> None:
        if due != seat.due:
            seat.stop_timer()
            if due is not None:
                seat.due = due
                seat.timer = asyncio.get_running_loop().call_later(due - self.now(), self._ring, seat)

    def _ring(self, seat: Seat) -> None:
        seat.timer = seat.due = None
        self._tasks.start(self._wake(seat))

    async def _wake(self, seat: Seat) -> None:
        if since := self.offline_since(seat.guild_id):
            self._stall(seat, since)
            return
        try:
            await self.act(seat.game_id, Deadline(seen=self.watcher.has_shown(seat.game_id)))
        except StoreError as error:
            log.warning("game %d: could not be saved at its deadline (%s)", seat.game_id, error)
        except (RefusedError, LeaseLostError):
            pass

    def _stall(self, seat: Seat, since: float) -> None:
        """Nobody can play for now: keep trying, and then give the clock back what it had."""
        if self._seats.get(seat.game_id) is seat:
            seat.stalled_since = seat.stalled_since or since
            self._wake_at(seat, self.now() + RETRY_SECONDS)

    async def _set_aside(self, seat: Seat, error: Exception) -> None:
        log.error("game %d: unreadable, so it is closed", seat.game_id, exc_info=error)
        await self._store.games.set_aside(seat.game_id)
        if seat.game_id in self._seats:
            self._unseat(seat)
            self.watcher.unreadable(seat.game_id, seat.channel_id)
