"""Sending panels through discord.py's HTTP layer, which retries and keeps to rate limits, without its models.

Building a message from each of Discord's replies is wasted work, and keeping a whole interaction for its token is
wasted memory.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import aiohttp
import discord
from discord.http import MultipartParameters, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.ui.panels.widgets import Widget, pinging

# Discord allows 15 minutes.
TOKEN_SECONDS = 14 * 60
_UPDATE_MESSAGE = discord.InteractionResponseType.message_update.value
_SILENT_LAYOUT = {"flags": discord.MessageFlags(components_v2=True).value, "allowed_mentions": pinging().to_dict()}


class _Components(NamedTuple):
    """All that discord.py asks of a view when it words a request."""

    body: list[Widget]

    def to_components(self) -> list[Widget]:
        return self.body

    def has_components_v2(self) -> bool:
        return True


def request_for(body: list[Widget], pings: Sequence[int] = (), **more: Any) -> MultipartParameters:
    view = cast(discord.ui.LayoutView, _Components(body))
    return handle_message_parameters(view=view, allowed_mentions=pinging(pings), **more)


def edit_of(body: list[Widget]) -> MultipartParameters:
    """An edit that keeps the message's files."""
    return MultipartParameters({"components": body, **_SILENT_LAYOUT}, None, None)


async def respond_by_editing(interaction: discord.Interaction, body: list[Widget]) -> None:
    """As a press's first response, replace its message and keep that message's files."""
    response = MultipartParameters({"type": _UPDATE_MESSAGE, "data": edit_of(body).payload}, None, None)
    await async_context.get().create_interaction_response(
        interaction.id, interaction.token, session=interaction._session, params=response
    )


class Token(NamedTuple):
    """A press on a panel, through which it can be edited outside Discord's global rate limit."""

    application_id: int
    secret: str
    session: aiohttp.ClientSession
    expires: float

    @classmethod
    def of(cls, press: discord.Interaction, now: float) -> "Token":
        return cls(press.application_id, press.token, press._session, now + TOKEN_SECONDS)

    async def edit(self, request: MultipartParameters) -> None:
        await async_context.get().edit_original_interaction_response(
            self.application_id,
            self.secret,
            session=self.session,
            payload=request.payload,
            multipart=request.multipart,
            files=request.files,
        )

    async def whisper(self, sentence: str) -> None:
        """A follow-up that only the person who pressed can see."""
        flags = discord.MessageFlags(ephemeral=True)
        request = handle_message_parameters(sentence, flags=flags, allowed_mentions=pinging())
        await async_context.get().execute_webhook(
            self.application_id, self.secret, session=self.session, payload=request.payload, wait=True
        )
