"""The shared parts of a running bot, wired together."""

import secrets
from collections.abc import Callable, Sequence

import discord

from bot.store import Store
from bot.table.dealer import Dealer
from bot.table.heartbeat import Heartbeat
from bot.table.lease import Lease
from bot.table.open_cards import OpenCards
from bot.table.restocking import restock
from bot.table.side_process import SideProcess
from bot.table.table import Table
from bot.ui.gallery import Gallery
from bot.ui.interactions.commands import new_group
from bot.ui.interactions.races import Races
from bot.ui.interactions.reach import Reach
from bot.ui.interactions.router import Router
from bot.ui.painter import Painter
from bot.ui.panels.screens import Screens
from bot.ui.publishing.courier import Courier
from bot.ui.publishing.lanes import Lanes
from bot.ui.publishing.messages import Messages
from bot.ui.publishing.publisher import Publisher
from bot.ui.publishing.threads import Threads
from bot.ui.wire.api import Api
from bot.ui.wire.gateway import Gateway
from bot.ui.wire.pacing import PacedBot


def now() -> float:
    """The library's clock, which a simulated Discord can move."""
    return discord.utils.utcnow().timestamp()


def random_seed() -> int:
    return secrets.randbits(48)


class Services:
    def __init__(self, client: PacedBot, store: Store, painter: Painter, new_seed: Callable[[], int]) -> None:
        self.client = client
        self.store = store
        self.new_seed = new_seed
        self.api = Api(client)
        self.budget = client.budget
        self.gateway = Gateway(client, now)
        self.lease = Lease(store.lease, now, on_lost=self._displaced)
        self.heartbeat = Heartbeat(self.lease, self.gateway.probe)
        self.dealer = Dealer(store)
        self.open_cards = OpenCards(store, self.lease, self.dealer)
        self.gallery = Gallery(store.decks, painter)
        self.side_process = SideProcess()
        """One for decks and reports together, which bounds the whole bot's memory."""
        self.screens = Screens()
        courier = Courier(Messages(self.api, self.gallery, now), Threads(self.api), store.games, self.lease)
        lanes = Lanes(self.screens, courier, self.lease, self.budget, now)
        self.publisher = Publisher(self.api, self.screens, lanes, now)
        self.table = Table(store, self.lease, self.heartbeat, self.publisher, self.gateway.offline_since, now)
        self.races = Races(now)
        self.reach = Reach(now)
        self.router = Router(self.table, self.lease, self.heartbeat)
        self.group = new_group()

    def stand_down(self) -> None:
        self.table.stand_down()
        self.publisher.stand_down()

    def _displaced(self) -> None:
        self.stand_down()
        self.client.dispatch("displaced")

    def admit(self, guild_id: int) -> bool:
        """Count a new game in this server, unless it would slow down those that are running."""
        return not self.gallery.is_behind(guild_id) and self.budget.admit(guild_id)

    def game_at(self, interaction: discord.Interaction) -> int | None:
        return self.table.running_in(interaction.channel_id or 0) or self.table.running_in(self.home_of(interaction))

    def home_of(self, interaction: discord.Interaction) -> int:
        """This channel or, in a team's thread, even an old game's, the channel that the thread hangs from."""
        channel, me = interaction.channel, self.client.user
        if isinstance(channel, discord.Thread) and channel.is_private() and me and channel.owner_id == me.id:
            return channel.parent_id
        return interaction.channel_id or 0

    async def restock(self, guild_id: int) -> None:
        """After a change to a server's decks or friends' cards."""
        await restock(self.table, self.dealer, guild_id)

    async def known_answers(self, game_id: int, guesses: Sequence[str]) -> list[bool]:
        """For each guess, whether it is exactly some answer in the game's decks."""
        game = self.table.peek(game_id)
        if game is None:
            return [False] * len(guesses)
        return await self.dealer.known(game.guild_id, game.options, guesses)
