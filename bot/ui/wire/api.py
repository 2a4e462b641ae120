"""The requests that the bot makes in its own name, by ids alone.

They go through discord.py's HTTP layer but not its models: an archived thread is in no cache, and building a message
from each of Discord's replies is wasted work.
"""

from collections.abc import Collection
from typing import Final

import discord

from bot.ui.panels.widgets import Widget
from bot.ui.wire.attachments import Kept, Uploads
from bot.ui.wire.payloads import Posted, edit_of, post_of, sentence_of

_PRIVATE_THREAD: Final = 12


class Api:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def post(
        self, channel_id: int, body: list[Widget], files: Uploads, pings: Collection[int], nonce: str
    ) -> Posted:
        with post_of(body, files, pings, nonce) as request:
            return await self._client.http.send_message(channel_id, params=request)

    async def say(self, channel_id: int, sentence: str, nonce: str, pings: Collection[int] = ()) -> Posted:
        return await self._client.http.send_message(channel_id, params=sentence_of(sentence, pings, nonce=nonce))

    async def edit(self, channel_id: int, message_id: int, body: list[Widget], files: Uploads | Kept) -> Posted:
        with edit_of(body, files) as request:
            return await self._client.http.edit_message(channel_id, message_id, params=request)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._client.http.delete_message(channel_id, message_id)

    async def open_dm(self, user_id: int) -> int:
        return int((await self._client.http.start_private_message(user_id))["id"])

    async def look_at(self, channel_id: int) -> None:
        """Raises `Forbidden` if the bot can't see the channel."""
        await self._client.http.get_channel(channel_id)

    async def open_thread(self, channel_id: int, name: str) -> int:
        """Private, but invitable: a bot without Manage Threads may otherwise be unable to add the players."""
        thread = await self._client.http.start_thread_without_message(
            channel_id, name=name, auto_archive_duration=1440, type=_PRIVATE_THREAD, invitable=True
        )
        return int(thread["id"])

    async def own_threads(self, guild_id: int, channel_id: int) -> list[tuple[int, str]]:
        """The ids and names of the active threads that the bot has made in a channel."""
        ours = (channel_id, self._client.user.id if self._client.user else 0)
        threads = (await self._client.http.get_active_threads(guild_id))["threads"]
        return [(int(t["id"]), t["name"]) for t in threads if (int(t["parent_id"]), int(t["owner_id"])) == ours]

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        await self._client.http.add_user_to_thread(thread_id, user_id)

    async def remove_from_thread(self, thread_id: int, user_id: int) -> None:
        await self._client.http.remove_user_from_thread(thread_id, user_id)

    async def seal_thread(self, thread_id: int) -> None:
        await self._client.http.edit_channel(thread_id, invitable=False)

    async def delete_thread(self, thread_id: int) -> None:
        await self._client.http.delete_channel(thread_id)

    async def set_archived(self, thread_id: int, archived: bool) -> None:
        await self._client.http.edit_channel(thread_id, archived=archived)
