"""Files that come with a command, or go with a reply."""

import asyncio
import logging
import re
from collections.abc import Callable, Mapping
from contextlib import aclosing
from functools import partial
from typing import TypeVar

import discord
from anyascii import anyascii

from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import Files
from bot.ui.panels.widgets import Widget
from bot.ui.wire.attachments import AttachedFile
from bot.ui.wire.downloads import pieces_of
from bot.ui.wire.failures import REQUEST_ERRORS
from cogs.decks.spooled import Spooled

log = logging.getLogger(__name__)

T = TypeVar("T")


async def fetched(file: discord.Attachment) -> Spooled:
    spooled = await empty_file()
    try:
        with spooled.discarded_on_failure():
            async with aclosing(pieces_of(file)) as pieces:
                async for piece in pieces:
                    await _on_disk(partial(spooled.append, piece))
    except REQUEST_ERRORS:
        raise TellError("deck.not_downloaded") from None
    return spooled


async def empty_file() -> Spooled:
    return await _on_disk(Spooled)


async def _on_disk(write: Callable[[], T]) -> T:
    try:
        return await asyncio.to_thread(write)
    except OSError as error:
        log.warning("An upload could not be written to the temporary folder (%s).", error)
        raise TellError("deck.no_room_for_file") from None


def attachable(filename: str) -> str:
    """Discord rewrites any other character, and a component could then not name the file."""
    return re.sub(r"[^A-Za-z0-9.-]+", "-", anyascii(filename))[-90:].lstrip("-.")


def download(filename: str) -> Widget:
    return {"type": 13, "file": {"url": f"attachment://{filename}"}}


def attached(contents: Mapping[str, bytes]) -> Files:
    async def files() -> list[discord.File]:
        return [AttachedFile(data, filename) for filename, data in contents.items() if data]

    return files
