"""Draws pictures off the event loop, and keeps the latest in a cache of bounded size."""

import io
from collections import OrderedDict
from collections.abc import Hashable, Sequence

import discord

from bot.rules.cards import Face
from bot.store.decks import Decks
from bot.ui.painter import Painter
from bot.ui.panels.panel import Picture

CACHE_BYTES = 24 * 1024 * 1024
_UPLOAD = "upload:"


class Gallery:
    def __init__(self, decks: Decks, painter: Painter) -> None:
        self._decks = decks
        self._cache: OrderedDict[Hashable, bytes] = OrderedDict()
        self._cached_bytes = 0
        self._painter = painter

    async def files(self, guild_id: int, pictures: Sequence[Picture]) -> list[discord.File]:
        return [discord.File(io.BytesIO(await self._png(guild_id, each)), each.filename) for each in pictures]

    def close(self) -> None:
        self._painter.close()

    async def _png(self, guild_id: int, picture: Picture) -> bytes:
        key = (picture.draw.__name__, repr(picture.args))
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        args = picture.args
        if isinstance(face := args[0], Face):
            digests = [spec.removeprefix(_UPLOAD) for spec in face.pictures if spec.startswith(_UPLOAD)]
            args = (face, await self._decks.pictures(guild_id, digests) if digests else {}, *args[1:])
        png = await self._painter.draw(picture.draw, *args)
        self._cached_bytes += len(png) - len(self._cache.get(key, b""))
        self._cache[key] = png
        while self._cached_bytes > CACHE_BYTES:
            self._cached_bytes -= len(self._cache.popitem(last=False)[1])
        return png
