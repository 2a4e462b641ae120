"""The permissions that the bot asks for, and those it can't play without."""

import discord

from bot.ui.interactions.explain import TellError
from bot.ui.text import Text
from bot.ui.wire.api import Api
from bot.ui.wire.failures import REQUEST_ERRORS

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    create_private_threads=True,
    send_messages_in_threads=True,
)


def require(interaction: discord.Interaction, say: Text, *, in_the_parent: bool = False) -> None:
    """Refuse, naming them, if the bot lacks permissions that it needs here, or in this thread's channel."""
    in_thread = isinstance(interaction.channel, discord.Thread) and not in_the_parent
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "attach_files")
    granted = interaction.app_permissions
    lacking = [] if granted.administrator else [name for name in needed if not getattr(granted, name)]
    if lacking:
        names = say.join([f"**{say(f'permission.{name}')}**" for name in lacking])
        raise TellError("error.missing_permissions", permissions=names)


async def require_membership(interaction: discord.Interaction) -> None:
    """A command works in a private thread that the bot was never added to, but nothing else does."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await Api(interaction.client).look_at(channel.id)
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.Forbidden):
                raise TellError("error.not_in_this_thread") from None


def allows_private_threads(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    permitted = granted.administrator or (granted.create_private_threads and granted.send_messages_in_threads)
    return permitted and getattr(interaction.channel, "type", None) == discord.ChannelType.text
