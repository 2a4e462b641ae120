"""`/ilustrado deck add`: read a file, show what it gives, and store it on Confirm."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import discord

from bot.library.importing import MAX_FILE_BYTES
from bot.store.decks import QuotaError, limit_passed, named
from bot.table.side_process import SideProcess
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import no_files
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import plain
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import MAX_OPTIONS, box, text
from bot.ui.services import Services
from cogs.decks import jobs
from cogs.decks.attachments import empty_file, fetched
from cogs.decks.column_menus import MENUS, as_columns, column_menus, is_complete, with_choice
from cogs.decks.managers import Member, keeper
from cogs.decks.pending import MINUTES_TO_CONFIRM, Pending, PendingImports
from cogs.decks.spooled import Spooled
from cogs.decks.summary import quota_values, summary
from cogs.decks.turns import Turns


class Adding:
    def __init__(self, services: Services, process: SideProcess, turns: Turns) -> None:
        self._decks, self._restock = services.store.decks, services.restock
        self._controls = services.store.controls
        self._process = process
        self._turns = turns
        self.pending = PendingImports()

    async def begin(self, who: Member, file: discord.Attachment, name: str | None, columns: str | None) -> None:
        if file.size > MAX_FILE_BYTES:
            raise TellError("importing.error.file_too_big", limit=MAX_FILE_BYTES // 2**20)
        with self._turns.take(who.guild_id):
            await who.reply.think()
            upload = jobs.Upload(_filename(file), await fetched(file), name, who.say.language)
            with upload.file.discarded_on_failure():
                found, rows_file = await self._read(upload, columns)
        may_be_read_again = found.choices or found.survey
        if not may_be_read_again:
            upload.file.discard()
        pending = Pending(
            id=who.reply.interaction.id,
            guild_id=who.guild_id,
            user_id=who.reply.actor.id,
            findings=found,
            rows_file=rows_file,
            upload=upload if may_be_read_again else None,
            choices=[None, *found.choices] if found.deck and found.choices else list(found.choices),
            chosen=0 if found.deck else None,
            first_columns=columns,
            survey=found.survey,
        )
        await self._show(who, pending)

    async def choose_columns(self, press: Press) -> None:
        who = await keeper(press.reply, self._controls)
        if (pending := await self._pending(who, press)) is None:
            return
        number = int(press.chosen[0])
        if press.step != pending.step:
            await self._show(who, pending)
            return
        choice = pending.choices[number]
        await self._read_again(who, pending, choice.columns if choice else pending.first_columns, number)

    async def open_menus(self, press: Press) -> None:
        """Also takes a choice in one of them."""
        who = await keeper(press.reply, self._controls)
        if (pending := await self._pending(who, press)) is None or pending.survey is None:
            return
        if len(press.args) > 1:
            pending.survey = with_choice(pending.survey, MENUS[press.args[1]], press.chosen)
        self.pending.keep(pending)
        menus = column_menus(who.say, pending.survey, pending.step, pending.id)
        if not await who.reply.update(menus, None if len(press.args) > 1 else no_files):
            raise TellError("deck.not_shown")

    async def read_as_in_menus(self, press: Press) -> None:
        who = await keeper(press.reply, self._controls)
        if (pending := await self._pending(who, press)) is None or pending.survey is None:
            return
        if not is_complete(pending.survey):
            raise TellError("deck.no_answer_column")
        await self._read_again(who, pending, as_columns(pending.survey), None)

    async def close_menus(self, press: Press) -> None:
        who = await keeper(press.reply, self._controls)
        if pending := await self._pending(who, press):
            pending.survey = pending.findings.survey or pending.survey
            await self._show(who, pending)

    async def _read(self, upload: jobs.Upload, columns: str | None) -> tuple[jobs.Findings, Spooled]:
        rows_file = await empty_file()
        with rows_file.discarded_on_failure():
            return await self._process.run(partial(jobs.read, upload, columns, rows_file)), rows_file

    async def _read_again(self, who: Member, pending: Pending, columns: str | None, chosen: int | None) -> None:
        assert pending.upload is not None
        with _busy(pending), self._turns.take(who.guild_id):
            await who.reply.defer()
            found, rows_file = await self._read(pending.upload, columns)
        pending.rows_file.discard()
        pending.rows_file = rows_file
        if chosen is None:
            pending.choices = list(found.choices)
        elif not found.deck or None not in pending.choices:
            # A choice may leave a further doubt, or turn out to be flashcards that can be turned over.
            offered = {each.columns for each in pending.choices if each}
            pending.choices += [each for each in found.choices if each.columns not in offered]
            del pending.choices[MAX_OPTIONS:]
        pending.findings, pending.chosen, pending.survey = found, chosen, found.survey or pending.survey
        await self._show(who, pending)

    async def confirm(self, press: Press) -> None:
        who = await keeper(press.reply, self._controls)
        if (pending := await self._pending(who, press)) is None:
            return
        deck = pending.findings.deck
        with _busy(pending):
            await who.reply.defer()
            namesake = named(await self._decks.summaries(who.guild_id), deck.name) if deck else None
            unannounced = namesake and namesake.edition not in (pending.replaces, pending.id)
            if deck is None or press.step != pending.step or unannounced:
                await self._show(who, pending)
                raise TellError("deck.look_again")
            try:
                await self._decks.save(who.guild_id, pending.id, await asyncio.to_thread(pending.rows_file.unpickled))
                outcome = who.say("deck.saved", name=plain(deck.name))
            except FileNotFoundError:
                outcome = who.say("deck.expired", minutes=MINUTES_TO_CONFIRM)
            except QuotaError as error:
                raise TellError(f"deck.quota.{error.limit}", **quota_values()) from None
        self.pending.drop(pending.id)
        await _close(who, outcome)
        await self._restock(who.guild_id)

    async def cancel(self, press: Press) -> None:
        who = await keeper(press.reply, self._controls)
        if pending := await self._pending(who, press):
            self.pending.drop(pending.id)
            await _close(who, who.say("deck.cancelled"))

    async def _pending(self, who: Member, press: Press) -> Pending | None:
        """The import that was pressed. If it is over, its message is changed to say how it ended."""
        pending = self.pending.get(press.args[0])
        if pending is None:
            saved = next((d for d in await self._decks.summaries(who.guild_id) if d.edition == press.args[0]), None)
            expired = who.say("deck.expired", minutes=MINUTES_TO_CONFIRM)
            await _close(who, who.say("deck.saved", name=plain(saved.name)) if saved else expired)
        elif (pending.guild_id, pending.user_id) != (who.guild_id, press.actor.id):
            raise TellError("deck.not_yours")
        elif pending.busy:
            raise TellError("deck.busy")
        return pending

    async def _show(self, who: Member, pending: Pending) -> None:
        pending.step += 1
        deck = pending.findings.deck
        decks = await self._decks.summaries(who.guild_id) if deck else []
        replaced, limit = (named(decks, deck.name), limit_passed(decks, deck)) if deck else (None, None)
        pending.replaces = replaced.edition if replaced else None
        if pending.is_open:
            self.pending.keep(pending)
        else:
            pending.discard_files()
        await who.show(*summary(who.say, pending, replaced, limit))


def _filename(file: discord.Attachment) -> str:
    """Discord takes the accents and spaces out of a file's name, and keeps the original as its title."""
    _, dot, extension = file.filename.rpartition(".")
    return f"{file.title.removesuffix(dot + extension)}.{extension}" if file.title and dot else file.filename


@contextmanager
def _busy(pending: Pending) -> Iterator[None]:
    pending.busy = True
    try:
        yield
    finally:
        pending.busy = False


async def _close(who: Member, sentence: str) -> None:
    if not await who.reply.update(box([text(sentence)], GOLD), no_files):
        await who.reply.private(sentence)
