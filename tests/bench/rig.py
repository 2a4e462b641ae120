"""Feeds gateway payloads to a discord.py client and answers its requests with the thin Discord, all in one process."""

import asyncio
import time
from datetime import timedelta

import discord
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from orjson import dumps, loads

from bot import heap
from bot.allocator import give_back_large_blocks
from tests.support.thin import ThinDiscord, guild, guild_of

_utcnow = discord.utils.utcnow
_NOT_WORK = ("_keep", "Heartbeat._beat", "Loop._loop", "main", "keep_drawing", "keep_collecting")


class Rig:
    def __init__(self, thin=None):
        self.thin = thin or ThinDiscord()
        self.thin.on_shown = self._shown
        self.latencies = []
        self.panel_bytes = None
        self.refusals = 0
        self.ending = False
        self._due = {}
        self._skipped = timedelta()
        adapter = AsyncWebhookAdapter()
        adapter.request = self._request
        async_context.set(adapter)

    async def connect(self, client, guilds):
        self.client = client
        client.http.request = self._request
        await client.login("no.real.token")
        for number in range(guilds):
            client._connection._add_guild_from_data(guild(guild_of(number)))

    def feed(self, payload, due=None, event="INTERACTION_CREATE"):
        """With `due`, the time until the response that shows its result is noted."""
        if due is not None:
            self._due[payload["token"]] = due
        self.client._connection.parsers[event](loads(dumps(payload)))

    def skip(self, seconds):
        """Move the bot's clock on, for good."""
        self._skipped += timedelta(seconds=seconds)
        discord.utils.utcnow = lambda: _utcnow() + self._skipped

    @property
    def unanswered(self):
        return len(self._due)

    def collect_as_the_bot_does(self):
        give_back_large_blocks()
        heap.calm_the_collector()
        self._collecting = asyncio.create_task(heap.keep_collecting())

    def keep_pictures(self):
        """Before games are recorded, as the load leaves drawing out."""
        self.client.services.gallery._cache = {}

    def reuse_pictures(self):
        """Replayed games ask for the recorded games' pictures, which are cached. A final track that isn't,
        when the benchmark ends a game early, gets any cached picture instead of being drawn."""
        gallery = self.client.services.gallery
        stand_in = next(iter(gallery._cache.values()))
        draw = gallery._png

        async def cached(guild_id, picture):
            return stand_in if self.ending else await draw(guild_id, picture)

        gallery._png = cached

    async def aside(self, work):
        """Run another client's work in a task of its own, so that its rig doesn't replace this one."""
        return await asyncio.create_task(work)

    async def quiet(self):
        """Wait until the bot has nothing left to do but wait."""
        while any(_is_work(task) for task in asyncio.all_tasks()):
            await asyncio.sleep(0.002)

    async def _request(self, route, session=None, **how):
        form = how.get("form") or how.get("multipart")
        body = loads(form[0]["value"]) if form else how.get("json") or how.get("payload")
        await asyncio.sleep(0)
        # The recorder encodes each panel, and here the reply is decoded: the JSON work of a real request.
        return loads(dumps(self.thin.answer(route.method, route.url.removeprefix(route.BASE), body)))

    def _shown(self, token, components):
        if (due := self._due.pop(token, None)) is not None:
            self.latencies.append(time.perf_counter() - due)
            self.refusals += components is None
            if self.panel_bytes is not None:
                self.panel_bytes.append(len(dumps(components)))


def _is_work(task):
    return task is not asyncio.current_task() and not task.get_coro().__qualname__.endswith(_NOT_WORK)
