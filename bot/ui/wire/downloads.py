"""An attachment in pieces. discord.py reads one only whole, and a few of 25 MiB leave the bot 60 MB larger for good."""

from collections.abc import AsyncGenerator

import aiohttp
import discord

_PIECE_BYTES = 2**16


async def pieces_of(file: discord.Attachment) -> AsyncGenerator[bytes, None]:
    session: aiohttp.ClientSession | None = vars(file._http)["_HTTPClient__session"]
    if session is None:  # The demo's Discord has no network.
        yield await file.read()
        return
    async with session.get(file.url) as response:
        response.raise_for_status()
        async for piece in response.content.iter_chunked(_PIECE_BYTES):
            yield piece
