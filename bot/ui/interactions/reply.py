"""Answering an interaction once and in time, whatever goes wrong on the way."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import discord

from bot.rules.actions import Actor
from bot.ui.panels.markup import cleaned, clipped
from bot.ui.panels.widgets import Form, Widget
from bot.ui.wire.attachments import Kept, kept_from
from bot.ui.wire.failures import ALREADY_ACKNOWLEDGED, INVALID_BODY, REQUEST_ERRORS, code_of, described, is_passing
from bot.ui.wire.payloads import Layout, Modal, pinging
from bot.ui.wire.raw import Token, respond_by_editing, responder

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 2.2
RETRY_DELAYS = (0, 0.4)
_MANAGES = discord.Permissions(manage_guild=True, administrator=True).value

Files = Callable[[], Awaitable[Sequence[discord.File]]]
"""Makes the files anew for each try, as sending uses them up."""


async def no_files() -> Sequence[discord.File]:
    return []


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.origin = interaction.message
        """The message whose button was pressed."""
        self.begun = False
        self.refusal = 0
        """Discord's code for the last request that it refused."""
        self._response = responder(interaction)
        self._message_id: int | None = None
        self._thinking = False
        self._deferring: asyncio.Task[bool] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._running_late)

    @property
    def actor(self) -> Actor:
        user, permissions = self.interaction.user, self.interaction.permissions
        return Actor(user.id, cleaned(user.display_name), bool(permissions.value & _MANAGES))

    @property
    def on_ephemeral(self) -> bool:
        return self.origin is not None and self.origin.flags.ephemeral

    def abandon(self) -> None:
        self._timer.cancel()

    async def defer(self) -> bool:
        """Acknowledge without showing anything yet."""
        if self.origin is None:
            return await self.think()
        return await self._first(self._response.defer) if await self._is_first() else True

    async def think(self, *, public: bool = False) -> bool:
        """Promise a new message, which `private` or `show` then supplies."""
        if not await self._is_first():
            return True
        self._thinking = True
        return await self._first(lambda: self._response.defer(ephemeral=not public, thinking=True))

    async def private(self, sentence: str) -> None:
        content = clipped(sentence, 2000)
        await self._message({"content": content, "allowed_mentions": pinging()}, no_files, public=False)

    async def show(
        self, body: list[Widget], files: Files = no_files, *, public: bool = False, pings: Sequence[int] = ()
    ) -> bool:
        if files is not no_files:
            await self.think(public=public)
        return await self._message({"view": Layout(body), "allowed_mentions": pinging(pings)}, files, public=public)

    async def update(self, body: list[Widget], files: Files | None = None) -> bool:
        """Replace the message that was pressed. Without `files` it keeps the ones it has."""
        if files is None:
            kept = kept_from(self.origin, body)
            if await self._update_keeping(body, kept):
                return True
            return bool(kept.named) and self.refusal == INVALID_BODY and await self._update_keeping(body, Kept())
        await self.defer()

        async def edit() -> object:
            return await self.interaction.edit_original_response(
                view=Layout(body), allowed_mentions=pinging(), attachments=await files()
            )

        return await self._tried(edit)

    async def _update_keeping(self, body: list[Widget], kept: Kept) -> bool:
        if await self._is_first():
            return await self._first(lambda: respond_by_editing(self.interaction, body, kept))
        return await self._tried(lambda: Token.of(self.interaction, 0).edit(body, kept))

    async def form(self, form: Form) -> bool:
        """False if it is too late for one: a form can only be the first response."""
        return await self._is_first() and await self._first(lambda: self._response.send_modal(Modal(form)))

    async def message_id(self) -> int | None:
        """The first response's message. Discord is asked only if its reply to that response was lost."""

        async def ask() -> None:
            self._message_id = (await self.interaction.original_response()).id

        if self._message_id is None:
            await self._tried(ask)
        return self._message_id

    async def _message(self, content: dict[str, Any], files: Files, *, public: bool) -> bool:
        interaction = self.interaction
        if await self._is_first():
            return await self._first(lambda: self._response.send_message(**content, ephemeral=not public))
        thinking = self._thinking

        async def later() -> object:
            if thinking:
                return await interaction.edit_original_response(**content, attachments=await files())
            return await interaction.followup.send(**content, files=await files(), ephemeral=not public)

        self._thinking = not (sent := await self._tried(later)) and thinking
        return sent

    def _running_late(self) -> None:
        self._deferring = asyncio.create_task(self.defer())

    async def _is_first(self) -> bool:
        self._timer.cancel()
        if self._deferring and self._deferring is not asyncio.current_task():
            await self._deferring
        first, self.begun = not self.begun, True
        return first

    async def _first(self, respond: Callable[[], Awaitable[Any]]) -> bool:
        async def once() -> None:
            try:
                response = await respond()
                self._message_id = response.message_id if response else None
            except discord.HTTPException as error:
                # An earlier try went through, and only its reply was lost.
                if code_of(error) != ALREADY_ACKNOWLEDGED:
                    raise

        answered = await self._tried(once)
        # A refused response, such as one that AutoMod stops, leaves the interaction open for another.
        self.begun = answered
        return answered

    async def _tried(self, request: Callable[[], Awaitable[object]]) -> bool:
        for delay in (*RETRY_DELAYS, None):
            try:
                await request()
            except REQUEST_ERRORS as error:
                if delay is None or not is_passing(error):
                    log.warning("An interaction could not be answered (%s)", described(error))
                    self.refusal = code_of(error)
                    break
                await asyncio.sleep(delay)
            else:
                return True
        return False
