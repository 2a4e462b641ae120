"""The part of `/ilustrado settings` that concerns a server's days: its time zone and its morning post."""

import asyncio
from typing import NamedTuple

import discord
from discord import app_commands

from bot.days import MORNING_HOUR, UTC, Calendar
from bot.store.mornings import Morning
from bot.ui import time_zones
from bot.ui.cog import reply_to
from bot.ui.interactions.explain import TellError
from bot.ui.panels.markup import clipped, plain
from bot.ui.panels.widgets import MAX_OPTIONS
from bot.ui.services import Services
from bot.ui.text import Text, language_of

DAY_OPTIONS = ("timezone", "morning_post", "morning_channel")
# A server that hasn't played for longer has no date worth holding on to.
_DAYS_IN_USE = 2


class DayChanges(NamedTuple):
    zone: str | None
    channel_id: int | None
    stop_mornings: bool


async def suggest_zones(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    language = language_of(interaction.locale)
    zones = await asyncio.to_thread(time_zones.zones_like, typed)
    return [
        app_commands.Choice(name=clipped(time_zones.label(zone, language), 100), value=zone)
        for zone in zones[:MAX_OPTIONS]
    ]


async def day_changes(
    interaction: discord.Interaction,
    typed_zone: str | None,
    channel: discord.TextChannel | None,
    morning_post: bool | None,
    *,
    reset: bool,
) -> DayChanges:
    """What was asked for, or a refusal, before any setting is touched."""
    asked = any(option is not None for option in (typed_zone, channel, morning_post))
    if asked and not reply_to(interaction).actor.manager:
        raise TellError("error.managers_only")
    zone = UTC if reset else None
    if typed_zone is not None and (zone := await asyncio.to_thread(time_zones.zone_named, typed_zone)) is None:
        raise TellError("days.unknown_zone", typed=plain(typed_zone, 80))
    if morning_post is False or not (channel or morning_post):
        return DayChanges(zone, None, stop_mornings=reset or morning_post is False)
    place = channel or interaction.channel
    if not isinstance(place, discord.TextChannel):
        raise TellError("days.which_channel")
    granted = place.permissions_for(place.guild.me) if channel else interaction.app_permissions
    if not (granted.administrator or (granted.view_channel and granted.send_messages)):
        raise TellError("days.cannot_post", channel=place.mention)
    return DayChanges(zone, place.id, stop_mornings=False)


async def change_days(services: Services, interaction: discord.Interaction, changes: DayChanges) -> None:
    if not any(changes):
        return
    store, guild_id, now = services.store, interaction.guild_id or 0, services.table.now()
    before = calendar = await store.calendars.of(guild_id)
    if changes.zone and changes.zone != before.zone:
        in_use = before.today(now) - await store.daily_results.last_day(guild_id) <= _DAYS_IN_USE
        calendar = before.moved_to(changes.zone, now) if in_use else Calendar(changes.zone)
        await store.calendars.set(guild_id, calendar, before.days_cut_short(changes.zone, now))
    morning, due_at = await store.mornings.of(guild_id), calendar.next_morning(now)
    if changes.channel_id:
        language = language_of(interaction.locale)
        await store.mornings.set(Morning(guild_id, changes.channel_id, language, calendar.today(now), due_at))
    elif morning and changes.stop_mornings:
        await store.mornings.stop(morning)
    elif morning and calendar != before:
        await store.mornings.put_off(morning, due_at)
    services.client.dispatch("mornings_changed")


async def day_lines(services: Services, guild_id: int, say: Text) -> list[str]:
    calendar, morning = await services.store.calendars.of(guild_id), await services.store.mornings.of(guild_id)
    turns = f"<t:{int(calendar.day_ends(services.table.now()))}:R>"
    post = say("days.morning", channel=f"<#{morning.channel_id}>", hour=MORNING_HOUR) if morning else None
    return [say("days.title"), say("days.zone", zone=plain(calendar.zone), when=turns), post or say("days.no_morning")]
