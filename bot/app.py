"""The whole bot. This module alone knows the cogs."""

import asyncio
import logging
from collections.abc import Callable

import discord
from discord import app_commands
from discord.ext import commands

from bot.lifecycle import Lifecycle
from bot.monitor import Monitor
from bot.rules.cards import LANGUAGES
from bot.settings import Settings
from bot.store import Store
from bot.table.dealer import bundled_answers
from bot.ui.cog import reply_to
from bot.ui.interactions import permissions
from bot.ui.interactions.commands import sync_if_changed
from bot.ui.painter import Painter
from bot.ui.services import Services, random_seed
from bot.ui.wire.budget import Budget
from bot.ui.wire.pacing import PacedBot
from cogs.answering import PadButtons, PadForms, Typing
from cogs.appeals import Appeals
from cogs.check import Check
from cogs.correction import Correction
from cogs.crowd import CrowdLobby, CrowdPlay
from cogs.daily.mornings import MorningPosts
from cogs.daily.playing import DailyCard
from cogs.decks.cog import OwnDecks
from cogs.duelo import Duelo
from cogs.equipo import Equipo
from cogs.help import Help
from cogs.hosting import Hosting
from cogs.play_along import PlayAlong
from cogs.report import HostReports
from cogs.scoring import Scoring
from cogs.selection import Selection
from cogs.server_settings import ServerSettings
from cogs.settings import SettingsForms
from cogs.setup import Setup
from cogs.stats import Stats
from cogs.todos_todas import TodosTodas
from cogs.ultimo_elige import UltimoElige
from cogs.upkeep import Upkeep

log = logging.getLogger(__name__)

COGS = (
    *(Setup, Scoring, Help, Hosting, Stats, SettingsForms, ServerSettings, OwnDecks, Check),
    *(Selection, PadButtons, PadForms, Typing, Correction, Appeals, Upkeep),
    *(Equipo, Duelo, UltimoElige, TodosTodas),
    *(DailyCard, MorningPosts),
    *(PlayAlong, CrowdLobby, CrowdPlay, HostReports),
)


class Tree(app_commands.CommandTree["Ilustrado"]):
    async def interaction_check(self, interaction: "discord.Interaction[Ilustrado]") -> bool:
        # Discord's three seconds are already running, so the reply's timer starts before the lease is checked.
        reply = reply_to(interaction) if interaction.type == discord.InteractionType.application_command else None
        admitted = await self.client.services.router.admits()
        if reply and not admitted:
            reply.abandon()
        return admitted

    async def on_error(
        self, interaction: "discord.Interaction[Ilustrado]", error: app_commands.AppCommandError
    ) -> None:
        services = self.client.services
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await services.router.apologise(reply_to(interaction), cause, services.game_at(interaction))


class Ilustrado(PacedBot):
    services: Services

    def __init__(
        self, settings: Settings, shard_count: int | None, painter: Painter, new_seed: Callable[[], int]
    ) -> None:
        # Messages, even without their content, are how the bot knows that chat has buried a card.
        intents = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
        intents.message_content = settings.message_content == "on"
        self._monitor = Monitor(settings.metrics_address) if settings.metrics_address else None
        super().__init__(
            Budget(settings.requests_per_second),
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=intents,
            shard_count=shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self._monitor.trace if self._monitor else None,
        )
        self._settings = settings
        self._painter = painter
        self._new_seed = new_seed
        self._lifecycle: Lifecycle | None = None

    async def setup_hook(self) -> None:
        store = await Store.open(self._settings.database_url)
        self.services = Services(self, store, self._painter, self._new_seed)
        self._lifecycle = Lifecycle(self.services)
        if self._monitor:
            await self._monitor.start(self.services)
        for cog in COGS:
            await self.add_cog(cog(self.services))
        self.tree.add_command(self.services.group)
        await sync_if_changed(self.tree, store)
        for language in LANGUAGES:
            await asyncio.to_thread(bundled_answers, language)
        log.info("Invite the bot to a server: %s", self.invite_link)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.INVITE)

    async def on_ready(self) -> None:
        if self._lifecycle:
            await self._lifecycle.begin()

    async def on_displaced(self) -> None:
        if self._lifecycle:
            self._lifecycle.stand_by()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.services.router.dispatch(interaction)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands."""

    async def close(self) -> None:
        if self._lifecycle:
            await self._lifecycle.stop()
        if self._monitor:
            await self._monitor.stop()
        await super().close()


def create_bot(
    settings: Settings,
    *,
    shard_count: int | None = 1,
    painter: Painter | None = None,
    new_seed: Callable[[], int] = random_seed,
) -> Ilustrado:
    """The bot, not yet connected. With `shard_count=None`, Discord says how many shards to open.

    `MESSAGE_CONTENT=auto` counts as off here: `ilustrado run` settles it first, as intents can't change later.
    """
    return Ilustrado(settings, shard_count, painter or Painter(), new_seed)
