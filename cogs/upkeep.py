"""Things that happen to a game from outside: deleted messages, threads and channels, a server left, an outage."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.rules.actions import ChannelGone
from bot.rules.refusals import RefusedError
from bot.store.database import StoreError
from bot.table.lease import LeaseLostError
from bot.ui.cog import GameCog

# Discord drops connections routinely, and replays what was missed. Only a longer gap costs players time.
OUTAGE_SECONDS = 5


class Upkeep(GameCog):
    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.gateway.dropped(shard_id)

    @commands.Cog.listener("on_shard_heard_again")
    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_connect")
    async def on_shard_back(self, shard_id: int) -> None:
        since = self.services.gateway.back(shard_id)
        if since and self.table.now() - since > OUTAGE_SECONDS:
            self.table.give_time_back(lambda guild_id: self.services.gateway.shard_of(guild_id) == shard_id, since)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        if thread := self.publisher.team_thread(event.thread_id, event.parent_id):
            self.publisher.thread_deleted(*thread)
        await self._close(self.table.running_in(event.thread_id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close(self.table.running_in(channel.id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for guild_id, game_id in self.table.games_by_guild():
            if guild_id == guild.id:
                await self._close(game_id)
        await self.services.store.guilds.set_left(guild.id, self.table.now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.store.guilds.set_left(guild.id, None)

    def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        parent_id = getattr(self.services.client.get_channel(channel_id), "parent_id", None)
        self.publisher.deleted(channel_id, parent_id, message_ids)

    async def _close(self, game_id: int | None) -> None:
        """If this fails, the game's next request finds the channel gone and closes it then."""
        if game_id:
            with suppress(RefusedError, StoreError, LeaseLostError):
                await self.table.act(game_id, ChannelGone())
