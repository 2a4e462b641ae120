"""A process's turn at running the games: taking over, standing by, and stopping."""

import asyncio
import logging
from contextlib import suppress

from discord.ext import tasks

from bot.rules.actions import ChannelGone
from bot.rules.refusals import RefusedError
from bot.store.database import StoreError
from bot.table.lease import LeaseLostError
from bot.ui.services import Services, now

log = logging.getLogger(__name__)

STANDBY_SECONDS = 5
HOUSEKEEPING_SECONDS = 6 * 3600
DRAIN_SECONDS = 2
RELEASE_SECONDS = 2


class Lifecycle:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._started = False
        self._stopping: asyncio.Task[None] | None = None
        self._taking_over: asyncio.Task[None] | None = None
        self._was_displaced = False
        self._keeper = asyncio.create_task(self._keep())

    async def begin(self) -> None:
        """Called once the gateway is up, so that an older process serves until this one can."""
        if not self._started:
            self._started = True
            await self._take_over()
            if not (self._services.lease.held or self._stopping or self._standby.is_running()):
                self._standby.start()

    async def stop(self, drain_seconds: float = DRAIN_SECONDS) -> None:
        self._stopping = self._stopping or asyncio.create_task(self._stop(drain_seconds))
        await asyncio.shield(self._stopping)
        self._keeper.cancel()

    async def _take_over(self) -> None:
        """In a task of its own, so that stopping can cut it short before it lets go of the lease."""
        if self._stopping is None:
            self._taking_over = asyncio.create_task(self._resume())
            await asyncio.wait([self._taking_over])
            if not self._taking_over.cancelled():
                self._taking_over.result()

    async def _resume(self) -> None:
        services = self._services
        try:
            log.info("Running the games here (%d resumed).", await services.table.resume_all())
            games = services.table.games_by_guild()
            services.budget.inherit([guild_id for guild_id, game_id in games if game_id in services.heartbeat.ticking])
            services.heartbeat.start()
            services.client.dispatch("took_over")
            await self._housekeeping()
        except StoreError as error:
            log.warning("The database failed while taking over (%s).", error)

    async def _housekeeping(self) -> None:
        services = self._services
        present = {guild.id for guild in services.client.guilds}
        for guild_id, game_id in services.table.games_by_guild():
            if guild_id not in present:
                with suppress(RefusedError, LeaseLostError):
                    await services.table.act(game_id, ChannelGone())
        await self._purge()

    async def _purge(self) -> None:
        """Joining and leaving can both be missed, so look at which servers the bot is in before erasing any."""
        guilds = self._services.store.guilds
        await guilds.note_presence({guild.id for guild in self._services.client.guilds}, now())
        await guilds.purge(now())
        await self._services.store.tries.purge(now())

    async def _keep(self) -> None:
        """Also the last resort at exit: a bot whose tasks are cancelled without `close` still lets go."""
        try:
            while True:
                await asyncio.sleep(HOUSEKEEPING_SECONDS)
                with suppress(StoreError):
                    if await self._services.lease.confirm():
                        await self._purge()
        finally:
            if self._stopping is None:
                await self._stop(0)

    def stand_by(self) -> None:
        """Another process has taken over: step in again should it stop."""
        self._was_displaced = True
        if not (self._stopping or self._standby.is_running()):
            self._standby.start()

    @tasks.loop(seconds=STANDBY_SECONDS)
    async def _standby(self) -> None:
        with suppress(StoreError):
            if not self._was_displaced or await self._services.lease.is_vacant():
                await self._take_over()
        if self._services.lease.held:
            self._standby.stop()

    async def _stop(self, drain_seconds: float) -> None:
        services = self._services
        if self._taking_over:
            self._taking_over.cancel()
        self._standby.cancel()
        services.heartbeat.stop()
        if drain_seconds:
            await services.router.finish(drain_seconds)
            await services.publisher.finish(drain_seconds)
        services.stand_down()
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(RELEASE_SECONDS):
                await services.lease.release()
        services.gallery.close()
        services.side_process.close()
        await services.store.close()
