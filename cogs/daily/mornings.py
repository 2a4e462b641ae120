"""The morning post. One timer serves every server, and its requests wait until no game's does."""

import asyncio
import logging
from collections.abc import Iterator
from functools import partial

import discord
from discord.ext import commands

from bot.days import MORNING_HOUR
from bot.store.mornings import Morning
from bot.ui.cog import GameCog
from bot.ui.panels.widgets import Widget
from bot.ui.text import Text, language_of
from bot.ui.wire.budget import on_behalf_of
from bot.ui.wire.failures import AUTOMOD, REQUEST_ERRORS, code_of, described, is_passing
from cogs.daily import screens

log = logging.getLogger(__name__)

QUIET_DAYS = 7
AT_ONCE = 3
PAGE = 100
RETRY_SECONDS = 30
# Discord drops a repeated nonce for "a few minutes". Past this, a retry might be a second post.
NONCE_SECONDS = 100
# In the budget's queue all the morning posts together take the turn of one server.
_ALL_MORNINGS = 0


class MorningPosts(GameCog):
    @commands.Cog.listener("on_took_over")
    @commands.Cog.listener("on_mornings_changed")
    async def look_at_the_time(self) -> None:
        self.table.chores.now("mornings", self._post_those_due)

    async def _post_those_due(self) -> None:
        while await self.services.lease.confirm() and (soonest := await self.services.store.mornings.soonest(PAGE)):
            if (wait := soonest[0].due_at - self.table.now()) > 0:
                self.table.chores.later(("mornings", soonest[0].due_at), wait, self.look_at_the_time)
                return
            due = iter([morning for morning in soonest if morning.due_at <= self.table.now()])
            await asyncio.gather(*(self._work_through(due) for _ in range(AT_ONCE)))

    async def _work_through(self, due: Iterator[Morning]) -> None:
        store = self.services.store
        for morning in due:
            calendar, now = await store.calendars.of(morning.guild_id), self.table.now()
            day = calendar.today(now)
            if now >= calendar.moment(day, MORNING_HOUR):
                last_played = max(morning.since_day, await store.daily_results.last_day(morning.guild_id))
                if day - last_played <= QUIET_DAYS:
                    await self._post_once(morning, day)
            await store.mornings.put_off(morning, calendar.next_morning(now))

    async def _post_once(self, morning: Morning, day: int) -> None:
        """The day is claimed before the request, so a crash between the two loses a post and never doubles one."""
        body = await self._post_for(morning, day, with_names=True)
        await self._wait_for_room()
        if await self.services.store.mornings.claim(morning, day, self.services.lease.holder):
            await self._send(morning, day, body, self.table.now() + NONCE_SECONDS)

    async def _post_for(self, morning: Morning, day: int, *, with_names: bool) -> list[Widget]:
        store, guild_id = self.services.store, morning.guild_id
        say = Text(language_of((await store.guilds.defaults(guild_id)).get("language", morning.language)))
        results = store.daily_results
        best = await results.best(guild_id, day - 1, len(screens.MEDALS)) if with_names else []
        turnout, streak = await results.turnout(guild_id, day - 1), await results.server_streak(guild_id, day)
        return screens.morning(say, day, turnout, best, streak)

    async def _send(self, morning: Morning, day: int, body: list[Widget], give_up_at: float) -> None:
        try:
            with on_behalf_of(morning.guild_id, minor=True):
                await self.services.api.post(morning.channel_id, body, [], (), f"{morning.guild_id:x}m{day:x}")
        except REQUEST_ERRORS as error:
            log.info("server %d: the morning post failed (%s)", morning.guild_id, described(error))
            if code_of(error) in AUTOMOD:
                body = await self._post_for(morning, day, with_names=False)
            elif isinstance(error, discord.NotFound | discord.Forbidden):
                await self.services.store.mornings.stop(morning)
                return
            elif not is_passing(error):
                return
            again = partial(self._send_again, morning, day, body, give_up_at)
            self.table.chores.later(("morning", morning.guild_id), RETRY_SECONDS, again)

    async def _send_again(self, morning: Morning, day: int, body: list[Widget], give_up_at: float) -> None:
        await self._wait_for_room()
        if self.table.now() < give_up_at:
            await self._send(morning, day, body, give_up_at)

    async def _wait_for_room(self) -> None:
        if turn := self.services.budget.wait_for_room(_ALL_MORNINGS):
            await turn
