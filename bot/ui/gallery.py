"""Draws pictures off the event loop, and keeps the latest in a cache of bounded size."""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from functools import partial

import discord
from cachetools import LRUCache

from bot.rules.cards import Face
from bot.store.decks import Decks
from bot.ui.painter import Painter
from bot.ui.panels.panel import Picture
from bot.ui.wire.attachments import AttachedFile

CACHE_BYTES = 4 * 1024 * 1024
# Each holds its photos, up to a megabyte, from when it has read them until it is drawn.
PHOTO_CARDS_AT_ONCE = 4
_UPLOAD = "upload:"


class Gallery:
    def __init__(self, decks: Decks, painter: Painter) -> None:
        self._decks = decks
        self._cache: LRUCache[Hashable, bytes] = LRUCache(CACHE_BYTES, getsizeof=len)
        self._drawing: dict[Hashable, asyncio.Task[bytes]] = {}
        self._painter = painter
        self._photo_turns = asyncio.Semaphore(PHOTO_CARDS_AT_ONCE)

    async def files(self, guild_id: int, pictures: Sequence[Picture]) -> list[discord.File]:
        return [AttachedFile(await self._png(guild_id, each), each.filename) for each in pictures]

    def close(self) -> None:
        for drawing in self._drawing.values():
            drawing.cancel()
        self._painter.close()

    async def _png(self, guild_id: int, picture: Picture) -> bytes:
        """Those who ask for a picture at once, as a duel's two pads and its channel do, share one drawing."""
        key = self._key(guild_id, picture)
        if key in self._cache:
            return self._cache[key]
        if key not in self._drawing:
            self._drawing[key] = asyncio.create_task(self._draw(guild_id, picture))
            self._drawing[key].add_done_callback(partial(self._drawn, key))
        return await asyncio.shield(self._drawing[key])

    def _key(self, guild_id: int, picture: Picture) -> Hashable:
        """Servers share their pictures."""
        return picture.draw.__name__, repr(picture.args)

    def _drawn(self, key: Hashable, drawing: asyncio.Task[bytes]) -> None:
        del self._drawing[key]
        if not drawing.cancelled() and drawing.exception() is None:
            self._cache[key] = drawing.result()

    async def _draw(self, guild_id: int, picture: Picture) -> bytes:
        face, *rest = picture.args
        if not isinstance(face, Face):
            return await self._painter.draw(picture.draw, *picture.args)
        digests = [spec.removeprefix(_UPLOAD) for spec in face.pictures if spec.startswith(_UPLOAD)]
        async with self._photo_turns if digests else nullcontext():
            photos = await self._decks.pictures(guild_id, digests) if digests else {}
            return await self._painter.draw(picture.draw, face, photos, *rest)
