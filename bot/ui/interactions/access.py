"""A server's controls as they bear on one person: starting games, managing decks and playing reserved ones."""

import discord

from bot.rules.options import Options
from bot.store import Store
from bot.store.controls import Controls, Limits
from bot.store.decks import DeckSummary
from bot.ui.interactions.explain import TellError
from bot.ui.text import Text

MOST_CHANNELS = 25


def _is_trusted(interaction: discord.Interaction, limits: Limits) -> bool:
    granted, person = interaction.permissions, interaction.user
    has_the_role = isinstance(person, discord.Member) and person.get_role(limits.role) is not None
    return granted.manage_guild or granted.administrator or has_the_role


async def manages_decks(interaction: discord.Interaction, controls: Controls) -> bool:
    return _is_trusted(interaction, Limits()) or _is_trusted(
        interaction, await controls.limits(interaction.guild_id or 0)
    )


async def require_leave_to_open(interaction: discord.Interaction, controls: Controls) -> None:
    limits = await controls.limits(interaction.guild_id or 0)
    if limits.role and not _is_trusted(interaction, limits):
        raise TellError("controls.role_only", role=f"<@&{limits.role}>")
    here = {interaction.channel_id, getattr(interaction.channel, "parent_id", None)}
    if limits.channels and here.isdisjoint(limits.channels):
        raise TellError("controls.not_here", channels=_channels(limits))


async def playable_decks(interaction: discord.Interaction, store: Store) -> list[DeckSummary]:
    withheld = await _withheld(interaction, store.controls)
    return [deck for deck in await store.decks.summaries(interaction.guild_id or 0) if deck.id not in withheld]


async def require_leave_to_deal(interaction: discord.Interaction, controls: Controls, options: Options) -> None:
    """At Start, as a deck may have been reserved since it was chosen, or have come with a rematch."""
    if options.decks and not (await _withheld(interaction, controls)).isdisjoint(options.decks):
        raise TellError("controls.reserved")


async def _withheld(interaction: discord.Interaction, controls: Controls) -> set[int]:
    return set() if await manages_decks(interaction, controls) else await controls.reserved(interaction.guild_id or 0)


def changed_limits(
    interaction: discord.Interaction, limits: Limits, role: discord.Role | None, channel: discord.abc.Snowflake | None
) -> Limits:
    """Naming a channel again takes it off, and so does deleting it."""
    if role:
        limits = limits._replace(role=0 if role.id == interaction.guild_id else role.id)
    if channel:
        guild = interaction.guild
        kept = tuple(each for each in limits.channels if each != channel.id and (not guild or guild.get_channel(each)))
        limits = limits._replace(channels=kept if channel.id in limits.channels else (*kept, channel.id))
    if len(limits.channels) > MOST_CHANNELS:
        raise TellError("controls.too_many", most=MOST_CHANNELS)
    return limits


def limit_lines(say: Text, limits: Limits) -> list[str]:
    return [
        say("controls.role", role=f"<@&{limits.role}>") if limits.role else say("controls.anyone"),
        say("controls.channels", channels=_channels(limits)) if limits.channels else say("controls.anywhere"),
    ]


def _channels(limits: Limits) -> str:
    return " ".join(f"<#{channel}>" for channel in limits.channels)
