"""The command, and the two parts that need the person: a form and a typed line."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

import discord
from discord.ext import commands

from bot.table.tasks import Tasks
from bot.ui.cog import GameCog, reply_to
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.forms import form_id
from bot.ui.interactions.router import Press
from bot.ui.panels.widgets import Form, Widget, checkboxes, field, line_input, option
from bot.ui.text import Text, language_of
from bot.ui.wire.attachments import Kept
from bot.ui.wire.budget import on_behalf_of
from bot.ui.wire.failures import REQUEST_ERRORS
from bot.ui.wire.raw import Token
from cogs.check import checklist
from cogs.check.trial import PASSED, Outcome, Trial

# With the tidying up, under a minute.
CHECK_SECONDS = 50
_SEEN_BY_EYE = ("edit", "url")
_PEOPLES_MESSAGES = (discord.MessageType.default, discord.MessageType.reply)


class _Waiting(NamedTuple):
    trial: Trial
    token: Token
    deadline: int
    timer: asyncio.TimerHandle


class Check(GameCog):
    async def cog_load(self) -> None:
        self._busy: set[int] = set()
        self._waiting: dict[int, _Waiting] = {}
        self._tasks = Tasks()
        self.add_subcommand("check", self.check)
        self.services.router.on(check_form=self.ask, check_done=self.answered)

    async def cog_unload(self) -> None:
        """The bot is stopping: leave nothing behind."""
        for guild_id in list(self._waiting):
            self._finish(guild_id)
        await self._tasks.finish(2)

    async def check(self, interaction: discord.Interaction) -> None:
        reply, guild_id, began = reply_to(interaction), interaction.guild_id, self.table.now()
        if guild_id is None:
            raise TellError("error.not_in_a_server")
        if not reply.actor.manager:
            raise TellError("error.managers_only")
        if guild_id in self._busy:
            raise TellError("check.running")
        trial = Trial(self.services, interaction, Text(language_of(interaction.locale)))
        self._busy.add(guild_id)
        try:
            await reply.think()
            with on_behalf_of(guild_id):
                await trial.probe()
        finally:
            deadline = int(began + CHECK_SECONDS)
            timer = asyncio.get_running_loop().call_later(deadline - self.table.now(), self._finish, guild_id)
            self._waiting[guild_id] = _Waiting(trial, Token.of(interaction, began), deadline, timer)
        await reply.show(checklist.under_way(trial, deadline))

    async def ask(self, press: Press) -> None:
        trial = self._trial_of(press)
        say, fields = trial.say, [field(trial.say("check.form_label"), line_input("word", "", 100))]
        if pictures := [item for item in _SEEN_BY_EYE if trial.outcomes[item] == PASSED]:
            options = [option(item, say(f"check.sample.{item}")) for item in pictures]
            fields.append(field(say("check.unseen_label"), checkboxes("unseen", options), say("check.unseen_hint")))
        await press.reply.form(Form(form_id(press, "check_done", trial.id), say("check.form_button"), fields))

    async def answered(self, press: Press) -> None:
        trial = self._trial_of(press)
        trial.outcomes["form"] = PASSED if "word" in press.fields else Outcome("failed", "form")
        for item in set(press.fields.get("unseen", ())) & set(_SEEN_BY_EYE):
            trial.outcomes[item] = Outcome("failed", "unseen")
        await press.reply.defer()
        await self._move_on(trial.guild_id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        waiting = self._waiting.get(message.guild.id) if message.guild else None
        trial = waiting.trial if waiting else None
        if trial is None or (message.channel.id, message.author.id) != (trial.thread_id, trial.user_id):
            return
        # A picture or a sticker has no text to begin with.
        if message.type in _PEOPLES_MESSAGES and not (message.attachments or message.stickers):
            trial.outcomes["typing"] = PASSED if message.content else Outcome("failed", "typing")
            await self._move_on(trial.guild_id)

    def _trial_of(self, press: Press) -> Trial:
        waiting = self._waiting.get(press.reply.interaction.guild_id or 0)
        if waiting is None or (waiting.trial.id,) != press.args[:1]:
            raise TellError("check.over")
        return waiting.trial

    async def _move_on(self, guild_id: int) -> None:
        if waiting := self._waiting.get(guild_id):
            if any(map(waiting.trial.waits_for, waiting.trial.outcomes)):
                await _show(waiting.token, checklist.under_way(waiting.trial, waiting.deadline))
            else:
                self._finish(guild_id)

    def _finish(self, guild_id: int) -> None:
        trial, token, _, timer = self._waiting.pop(guild_id)
        timer.cancel()
        for item in filter(trial.waits_for, trial.outcomes):
            trial.outcomes[item] = Outcome("skipped", f"{item}_not_tried")
        self._tasks.start(self._report(trial, token))

    async def _report(self, trial: Trial, token: Token) -> None:
        try:
            with on_behalf_of(trial.guild_id):
                await _show(token, checklist.finished(trial, tidy=await trial.tidy_up()))
        finally:
            self._busy.discard(trial.guild_id)


async def _show(token: Token, body: list[Widget]) -> None:
    with suppress(*REQUEST_ERRORS):
        await token.edit(body, Kept())
