"""Files that come with a command, or go with a reply."""

import asyncio
import io
import re
from collections.abc import Mapping

import discord
from anyascii import anyascii

from bot.ui.interactions.reply import Files
from bot.ui.panels.widgets import Widget
from cogs.decks.spooled import Spooled


async def fetched(file: discord.Attachment) -> Spooled:
    return await asyncio.to_thread(Spooled, await file.read())


def attachable(filename: str) -> str:
    """Discord rewrites any other character, and a component could then not name the file."""
    return re.sub(r"[^A-Za-z0-9.-]+", "-", anyascii(filename))[-90:].lstrip("-.")


def download(filename: str) -> Widget:
    return {"type": 13, "file": {"url": f"attachment://{filename}"}}


def attached(contents: Mapping[str, bytes]) -> Files:
    async def files() -> list[discord.File]:
        return [discord.File(io.BytesIO(data), filename) for filename, data in contents.items() if data]

    return files
