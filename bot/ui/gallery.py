"""Draws pictures off the event loop, and keeps the latest in a cache of bounded size."""

import io
from collections.abc import Hashable, Sequence

import discord
from cachetools import LRUCache

from bot.rules.cards import Face
from bot.store.decks import Decks
from bot.ui.painter import Painter
from bot.ui.panels.panel import Picture

CACHE_BYTES = 24 * 1024 * 1024
_UPLOAD = "upload:"


class Gallery:
    def __init__(self, decks: Decks, painter: Painter) -> None:
        self._decks = decks
        self._cache: LRUCache[Hashable, bytes] = LRUCache(CACHE_BYTES, getsizeof=len)
        self._painter = painter

    async def files(self, guild_id: int, pictures: Sequence[Picture]) -> list[discord.File]:
        return [discord.File(io.BytesIO(await self._png(guild_id, each)), each.filename) for each in pictures]

    def close(self) -> None:
        self._painter.close()

    async def _png(self, guild_id: int, picture: Picture) -> bytes:
        key = (picture.draw.__name__, repr(picture.args))
        if key in self._cache:
            return self._cache[key]
        args = picture.args
        if isinstance(face := args[0], Face):
            digests = [spec.removeprefix(_UPLOAD) for spec in face.pictures if spec.startswith(_UPLOAD)]
            args = (face, await self._decks.pictures(guild_id, digests) if digests else {}, *args[1:])
        png = self._cache[key] = await self._painter.draw(picture.draw, *args)
        return png
