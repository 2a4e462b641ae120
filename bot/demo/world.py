"""A simulated server with the real bot in it."""

import itertools
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import discord
from simcord import ChannelHandle, Env, InteractionResult, MemberActor, ResponseMessage

from bot.app import Ilustrado, create_bot
from bot.demo import internals
from bot.demo.shown import Shown
from bot.rules.cards import Language
from bot.rules.game import Game
from bot.settings import Settings
from bot.ui.services import random_seed

NAMES = (
    *("Ana", "Leo", "Mia", "Teo", "Eva", "Max", "Luz", "Sam"),
    *("Ivy", "Noa", "Kim", "Ben", "Sol", "Dan", "Zoe", "Ian"),
)
SETTLE_SECONDS = 60


def locale_of(language: Language) -> str:
    """That of a Discord client set to this language."""
    return next((each.value for each in discord.Locale if each.value.startswith(language)), language)


class World:
    def __init__(self, settings: Settings, seed: int | None) -> None:
        self.settings = settings
        self._seeds = itertools.count(random_seed() if seed is None else seed % 2**62)
        self.env = Env(self.new_bot(), settle_timeout=SETTLE_SECONDS, approved_intents=self._intents())
        self.people: list[MemberActor] = []

    def new_bot(self) -> Ilustrado:
        return create_bot(self.settings, new_seed=lambda: next(self._seeds))

    @property
    def bot(self) -> Ilustrado:
        assert isinstance(self.env.bot, Ilustrado)
        return self.env.bot

    async def start(self, language: Language, names: Sequence[str]) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        internals.fire_timers_only_when_time_advances(self.env)
        internals.settle_promptly(self.env)
        await self.env.start()
        internals.use_locale(self.env, locale_of(language))
        self.guild = self.env.create_guild("El Ilustrado")
        self.channel = self.guild.create_text_channel("ilustrado")
        self.people += [self.guild.add_member(self.env.create_user(name)) for name in names]
        await self.env.settle()

    def person(self, user_id: int) -> MemberActor:
        return next(person for person in self.people if person.id == user_id)

    def game(self) -> Game | None:
        """The channel's running game, secrets and all."""
        table = self.bot.services.table
        return table.peek(table.running_in(self.channel.id) or 0)

    def messages(self, channel: ChannelHandle | None = None) -> list[Shown]:
        return [Shown(stored) for stored in internals.stored_messages(self.env, channel.id if channel else None)]

    def places_of(self, person: MemberActor) -> list[ChannelHandle]:
        """The channel, the private threads that this person was added to, and their DM."""
        threads = [thread for thread in self.channel.threads if internals.is_in_thread(self.env, thread, person)]
        return [self.channel, *threads, person.user.dm_channel]

    def find(self, person: MemberActor, custom_id: str) -> Shown | None:
        """The latest message in which this person can press that button."""
        seen = [shown for place in self.places_of(person) for shown in self.messages(place)[-25:]]
        offering = (shown for shown in seen if shown.stored.visible_to(person.id) and shown.offers(custom_id))
        return max(offering, key=lambda shown: shown.id, default=None)

    async def click(self, person: MemberActor, shown: Shown, custom_id: str) -> InteractionResult:
        actor = self._actor(person, shown.stored.channel_id)
        result: InteractionResult = await actor.click(ResponseMessage(self.env, shown.stored), custom_id=custom_id)
        return result

    async def submit(
        self, person: MemberActor, shown: Shown, form: InteractionResult, values: Any
    ) -> InteractionResult:
        result: InteractionResult = await self._actor(person, shown.stored.channel_id).submit_modal(form, values)
        return result

    def _actor(self, person: MemberActor, channel_id: int) -> Any:
        return person.user if channel_id == person.user.dm_channel.id else person

    def _intents(self) -> discord.Intents:
        intents = discord.Intents.default()
        intents.message_content = self.settings.message_content == "on"
        return intents


@asynccontextmanager
async def simulated(
    language: Language = "en",
    names: Sequence[str] = NAMES[:6],
    *,
    seed: int | None = None,
    database_url: str | None = None,
    message_content: Literal["on", "off"] = "on",
    kind: type[World] = World,
) -> AsyncIterator[World]:
    """Without a `database_url`, the database is thrown away afterwards."""
    with TemporaryDirectory(prefix="ilustrado-") as folder:
        url = database_url or f"sqlite:///{Path(folder) / 'demo.db'}"
        settings = Settings.model_validate(
            {"database_url": url, "message_content": message_content, "discord_token": "", "log_level": "info"}
        )
        world = kind(settings, seed)
        await world.start(language, names)
        try:
            yield world
        finally:
            await world.env.shutdown()
