"""From attachments to stored pictures, in the deck process and within its limits."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import discord

from bot.library.importing import MAX_FILE_BYTES
from bot.table.side_process import SideProcess
from bot.ui.interactions.explain import TellError
from bot.ui.panels.markup import plain
from cogs.decks import jobs
from cogs.decks.attachments import fetched
from cogs.decks.managers import Member
from cogs.decks.turns import Turns


class Uploads(NamedTuple):
    process: SideProcess
    turns: Turns

    async def prepared(self, who: Member, files: Sequence[discord.Attachment]) -> list[jobs.Prepared]:
        """One for each file. Nothing is raised for a file that fails, so that what was typed beside it is kept."""
        done: dict[int, jobs.Prepared] = {}
        try:
            for batch in _batches([file for file in files if file.size <= MAX_FILE_BYTES]):
                with self.turns.take(who.guild_id):
                    named = [(file.filename, await fetched(file)) for file in batch]
                    try:
                        results = await self.process.run(partial(jobs.prepare, named, who.say.language))
                    finally:
                        for _, spooled in named:
                            spooled.discard()
                done |= {file.id: result for file, result in zip(batch, results, strict=True)}
        except TellError as error:
            reason = who.say("friends.picture.slow" if error.key == "deck.too_slow" else error.key)
        else:
            reason = who.say("friends.picture.too_big", limit=MAX_FILE_BYTES // 2**20)
        return [done.get(file.id) or jobs.Prepared(problem=f"{plain(file.filename, 60)}: {reason}") for file in files]


def _batches(files: Sequence[discord.Attachment]) -> Iterator[list[discord.Attachment]]:
    """No turn takes more than one deck's file."""
    batch: list[discord.Attachment] = []
    for file in files:
        if sum(each.size for each in batch) + file.size > MAX_FILE_BYTES:
            yield batch
            batch = []
        batch.append(file)
    if batch:
        yield batch
