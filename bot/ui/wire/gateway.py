"""Whether Discord's gateway is delivering presses, shard by shard."""

from collections.abc import Callable

import discord


class Gateway:
    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client = client
        self._now = now
        self._offline_since: dict[int, float] = {}

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def offline_since(self, guild_id: int) -> float | None:
        """Since when a server's presses have been unable to reach the bot."""
        return self._offline_since.get(self.shard_of(guild_id))

    def dropped(self, shard_id: int) -> None:
        self._offline_since.setdefault(shard_id, self._now())

    def back(self, shard_id: int) -> float | None:
        """Gives when its outage began."""
        return self._offline_since.pop(shard_id, None)
