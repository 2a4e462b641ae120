"""What the deck commands share: who may use them, their turn at the worker, and replies with files."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import discord
from anyascii import anyascii

from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import Files, Reply
from bot.ui.panels.widgets import Widget
from bot.ui.text import Text, language_of
from cogs.decks.worker import TooSlowError

MOST_JOBS = 4
MOST_JOBS_PER_SERVER = 2


class Manager(NamedTuple):
    """Someone with Manage Server, to answer in their own language."""

    reply: Reply
    guild_id: int
    say: Text

    async def show(self, body: list[Widget], files: Files) -> None:
        """A command gets a new private message, and a press changes its own."""
        send = self.reply.update if self.reply.origin else self.reply.show
        if not await send(body, files):
            raise TellError("deck.not_shown")


def manager(reply: Reply) -> Manager:
    interaction = reply.interaction
    if interaction.guild_id is None:
        raise TellError("error.not_in_a_server")
    if not reply.actor.manager:
        raise TellError("error.managers_only")
    return Manager(reply, interaction.guild_id, Text(language_of(interaction.locale)))


class Queue:
    """Bounds the files that are in memory, waiting for the worker."""

    def __init__(self) -> None:
        self._jobs: Counter[int] = Counter()

    @contextmanager
    def place(self, guild_id: int) -> Iterator[None]:
        if self._jobs.total() >= MOST_JOBS or self._jobs[guild_id] >= MOST_JOBS_PER_SERVER:
            raise TellError("deck.queue_full")
        self._jobs += Counter([guild_id])
        try:
            yield
        except TooSlowError:
            raise TellError("deck.too_slow") from None
        finally:
            self._jobs -= Counter([guild_id])


def attachable(filename: str) -> str:
    """Discord rewrites any other character, and a component could then not name the file."""
    return re.sub(r"[^A-Za-z0-9.-]+", "-", anyascii(filename))[-90:].lstrip("-.")


def download(filename: str) -> Widget:
    return {"type": 13, "file": {"url": f"attachment://{filename}"}}


def attached(contents: Mapping[str, bytes]) -> Files:
    async def files() -> list[discord.File]:
        return [discord.File(io.BytesIO(data), filename) for filename, data in contents.items() if data]

    return files
