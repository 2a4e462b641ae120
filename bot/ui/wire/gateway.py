"""Whether Discord's gateway is delivering presses, shard by shard.

discord.py notices a socket that has gone silent only after a minute, so while clocks run the bot asks more often.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import discord
from discord.gateway import DiscordWebSocket, KeepAliveHandler

# Longer than the 3 s that a press has, so a slower socket is as good as none.
ANSWER_SECONDS = 4
# Discord closes a socket that sends over 120 frames a minute, so deadlines share a probe for this long.
FRESH_SECONDS = 1
_LOOK_SECONDS = 0.05
_WATCHED_SECONDS = 10
"""After a longer gap between probes no clock was running, so an outage dates from the later one."""


class _Probe(NamedTuple):
    """An extra heartbeat, which Discord acknowledges like any other."""

    socket: KeepAliveHandler
    last_frame: float
    sent_at: float
    alive_at: float
    """The last time before it at which the socket is known to have worked."""

    @property
    def is_answered(self) -> bool:
        return self.socket._last_recv != self.last_frame


class Gateway:
    def __init__(self, client: discord.AutoShardedClient, now: Callable[[], float]) -> None:
        self._client = client
        self._now = now
        self._offline_since: dict[int, float] = {}
        self._probes: dict[int, _Probe] = {}

    @property
    def is_connected(self) -> bool:
        return self._client.is_ready() and not any(map(self._outage, self._client.shards))

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    async def offline_since(self, guild_id: int) -> float | None:
        """Since when a server's presses have been unable to reach the bot. It asks, unless it has only just heard."""
        shard_id = self.shard_of(guild_id)
        last = self._probes.get(shard_id)
        is_due = last is None or (last.is_answered and self._now() - last.sent_at > FRESH_SECONDS)
        if is_due and shard_id in self._client.shards:
            await self._probe(shard_id)
        asked = self._probes.get(shard_id)
        while asked and not asked.is_answered and self._now() - asked.sent_at <= ANSWER_SECONDS:
            await asyncio.sleep(_LOOK_SECONDS)
        return self._outage(shard_id)

    def dropped(self, shard_id: int) -> None:
        self._offline_since[shard_id] = self._outage(shard_id) or self._now()
        self._probes.pop(shard_id, None)

    def back(self, shard_id: int) -> float | None:
        """Gives when its outage began."""
        self._probes.pop(shard_id, None)
        return self._offline_since.pop(shard_id, None)

    async def probe(self) -> None:
        """Dispatches `shard_heard_again` for a shard whose silence has ended without a new connection."""
        for shard_id in self._client.shards:
            await self._probe(shard_id)

    async def _probe(self, shard_id: int) -> None:
        last, socket = self._probes.get(shard_id), self._client.shards[shard_id]._parent.ws
        if last and not last.is_answered:
            if since := self._outage(shard_id):
                self._offline_since[shard_id] = since
        elif shard_id in self._offline_since:
            if last:
                self._client.dispatch("shard_heard_again", shard_id)
        elif isinstance(socket, DiscordWebSocket) and (keep_alive := socket._keep_alive):
            now = self._now()
            alive_at = last.sent_at if last and now - last.sent_at < _WATCHED_SECONDS else now
            self._probes[shard_id] = _Probe(keep_alive, keep_alive._last_recv, now, alive_at)
            with suppress(discord.ConnectionClosed, OSError, RuntimeError):
                await socket.send_heartbeat(keep_alive.beat())

    def _outage(self, shard_id: int) -> float | None:
        probe = self._probes.get(shard_id)
        overdue = probe and not probe.is_answered and self._now() - probe.sent_at > ANSWER_SECONDS
        return self._offline_since.get(shard_id, probe.alive_at if probe and overdue else None)
