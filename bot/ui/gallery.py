"""Draws pictures off the event loop, and keeps the latest in a cache of bounded size."""

import asyncio
from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from bot.library.deck import UPLOAD
from bot.rules.cards import Face
from bot.store.decks import Decks
from bot.ui.painter import Painter
from bot.ui.panels.panel import Picture
from bot.ui.wire.attachments import AttachedFile

CACHE_BYTES = 4 * 1024 * 1024
# Each holds its photos, up to a megabyte, from when it has read them until it is drawn.
PHOTO_CARDS_AT_ONCE = 4
# The rest of a server's pictures wait behind its own, and so delay nobody else.
PICTURES_AT_ONCE_FOR_A_SERVER = 4
# The drawing is behind once so many pictures have waited so long. Another server counts for only a few of them.
MOST_LATE, LATE_SECONDS, LARGEST_SHARE = 10, 2, 2


class _Order(NamedTuple):
    guild_id: int
    asked_at: float
    drawing: asyncio.Task[bytes]


class Gallery:
    def __init__(self, decks: Decks, painter: Painter) -> None:
        self._decks = decks
        self._cache: LRUCache[Hashable, bytes] = LRUCache(CACHE_BYTES, getsizeof=len)
        self._orders: dict[Hashable, _Order] = {}
        self._painter = painter
        self._photo_turns = asyncio.Semaphore(PHOTO_CARDS_AT_ONCE)
        self._servers_turns: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    async def files(self, guild_id: int, pictures: Sequence[Picture]) -> list[discord.File]:
        return [AttachedFile(await self._png(guild_id, each), each.filename) for each in pictures]

    @property
    def waiting(self) -> int:
        return len(self._orders)

    def is_behind(self, guild_id: int) -> bool:
        """Whether a new game in this server would wait for its cards, and keep others waiting."""
        too_old = asyncio.get_running_loop().time() - LATE_SECONDS
        late = Counter(order.guild_id for order in self._orders.values() if order.asked_at < too_old)
        own = late.pop(guild_id, 0)
        return own + sum(min(count, LARGEST_SHARE) for count in late.values()) > MOST_LATE

    def close(self) -> None:
        for order in self._orders.values():
            order.drawing.cancel()
        self._painter.close()

    async def _png(self, guild_id: int, picture: Picture) -> bytes:
        """Those who ask for a picture at once, as a duel's two pads and its channel do, share one drawing."""
        key = self._key(guild_id, picture)
        if key in self._cache:
            return self._cache[key]
        if key not in self._orders:
            drawing = asyncio.create_task(self._draw_in_turn(guild_id, picture))
            drawing.add_done_callback(partial(self._drawn, key))
            self._orders[key] = _Order(guild_id, asyncio.get_running_loop().time(), drawing)
        return await asyncio.shield(self._orders[key].drawing)

    def _key(self, guild_id: int, picture: Picture) -> Hashable:
        """Servers share their pictures."""
        return picture.draw.__name__, repr(picture.args)

    def _drawn(self, key: Hashable, drawing: asyncio.Task[bytes]) -> None:
        del self._orders[key]
        if not drawing.cancelled() and drawing.exception() is None:
            self._cache[key] = drawing.result()

    async def _draw_in_turn(self, guild_id: int, picture: Picture) -> bytes:
        async with self._servers_turns.setdefault(guild_id, asyncio.Semaphore(PICTURES_AT_ONCE_FOR_A_SERVER)):
            return await self._draw(guild_id, picture)

    async def _draw(self, guild_id: int, picture: Picture) -> bytes:
        face, *rest = picture.args
        if not isinstance(face, Face):
            return await self._painter.draw(picture.draw, *picture.args)
        digests = [spec.removeprefix(UPLOAD) for spec in face.pictures if spec.startswith(UPLOAD)]
        async with self._photo_turns if digests else nullcontext():
            photos = await self._decks.pictures(guild_id, digests) if digests else {}
            return await self._painter.draw(picture.draw, face, photos, *rest)
