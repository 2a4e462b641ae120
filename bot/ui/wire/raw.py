"""Answering through a press's token, which Discord's global rate limit exempts.

Keeping a whole interaction for the sake of its token would be wasted memory.
"""

from typing import NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context

from bot.ui.panels.widgets import Widget
from bot.ui.wire.attachments import Kept, Uploads
from bot.ui.wire.payloads import Posted, edit_of, sentence_of

# Discord allows 15 minutes.
TOKEN_SECONDS = 14 * 60
_UPDATE_MESSAGE = discord.InteractionResponseType.message_update.value


def responder(interaction: discord.Interaction) -> discord.InteractionResponse[discord.Client]:
    """`interaction.response` would be cached on it. That cycle keeps the whole press until a full collection."""
    return discord.InteractionResponse(interaction)


async def respond_by_editing(interaction: discord.Interaction, body: list[Widget], kept: Kept) -> None:
    """As a press's first response, replace its message."""
    response = MultipartParameters({"type": _UPDATE_MESSAGE, "data": edit_of(body, kept).payload}, None, None)
    await async_context.get().create_interaction_response(
        interaction.id, interaction.token, session=interaction._session, params=response
    )


class Token(NamedTuple):
    """A press on a panel, through which that panel can be edited."""

    application_id: int
    secret: str
    session: aiohttp.ClientSession
    expires: float

    @classmethod
    def of(cls, press: discord.Interaction, now: float) -> "Token":
        return cls(press.application_id, press.token, press._session, now + TOKEN_SECONDS)

    async def edit(self, body: list[Widget], files: Uploads | Kept) -> Posted:
        with edit_of(body, files) as request:
            return await async_context.get().edit_original_interaction_response(
                self.application_id,
                self.secret,
                session=self.session,
                payload=request.payload,
                multipart=request.multipart,
                files=request.files,
            )

    async def whisper(self, sentence: str) -> None:
        """A follow-up that only the person who pressed can see."""
        request = sentence_of(sentence, flags=discord.MessageFlags(ephemeral=True))
        await async_context.get().execute_webhook(
            self.application_id, self.secret, session=self.session, payload=request.payload, wait=True
        )
