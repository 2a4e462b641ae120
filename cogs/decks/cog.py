"""`/ilustrado deck`: a server's own decks, for those who manage them."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from bot.judge import fold
from bot.library.deck import MAX_NAME
from bot.store.database import StoreError
from bot.store.decks import DeckSummary, named
from bot.ui.cog import GameCog, reply_to
from bot.ui.interactions.access import manages_decks
from bot.ui.interactions.commands import localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned, clipped, plain
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import Style, box, button, rows, text
from bot.ui.services import Services
from bot.ui.text import Text, language_of
from cogs.decks import jobs
from cogs.decks.adding import Adding
from cogs.decks.attachments import attachable, attached, download
from cogs.decks.friends.gathering import GatheringCards
from cogs.decks.friends.keeping import KeepingCards
from cogs.decks.friends.making import MakingCards
from cogs.decks.friends.uploads import Uploads
from cogs.decks.managers import Member, keeper
from cogs.decks.preview import Preview
from cogs.decks.summary import megabytes, quota_values
from cogs.decks.turns import Turns

_which_deck = app_commands.describe(deck=localised("option.deck"))


class OwnDecks(GameCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.decks = services.store.decks
        self.controls = services.store.controls
        self.process = services.side_process
        self.turns = Turns()
        self.adding = Adding(services, self.process, self.turns)
        self.previews = Preview(services, self.process, self.turns)

    async def cog_load(self) -> None:
        group = app_commands.Group(name="deck", description=localised("command.deck"), parent=self.services.group)
        for name, callback in (("add", self.add), ("list", self.list_decks), ("template", self.template)):
            self.add_subcommand(name, callback, group)

        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            return await self._suggestions(interaction, typed)

        for name, on_a_deck in (
            ("preview", self.preview),
            ("export", self.export),
            ("remove", self.ask_to_remove),
            ("reserve", self.reserve),
        ):
            self.add_subcommand(name, on_a_deck, group).autocomplete("deck")(suggest)
        self.services.router.on(
            deck_columns=self.adding.choose_columns,
            deck_confirm=self.adding.confirm,
            deck_cancel=self.adding.cancel,
            deck_menus=self.adding.open_menus,
            deck_role=self.adding.open_menus,
            deck_read=self.adding.read_as_in_menus,
            deck_back=self.adding.close_menus,
            deck_card=self.previews.turn,
            deck_item=self.previews.open_item,
            deck_mend=self.previews.mend,
            deck_remove=self.remove,
            deck_keep=self.keep,
        )
        for cog in (MakingCards, GatheringCards, KeepingCards):
            await self.services.client.add_cog(cog(self.services, Uploads(self.process, self.turns)))

    async def cog_unload(self) -> None:
        self.adding.pending.clear()

    @app_commands.describe(**{name: localised(f"option.deck_{name}") for name in ("file", "name", "columns")})
    async def add(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        name: app_commands.Range[str, 1, MAX_NAME] | None = None,
        columns: app_commands.Range[str, 1, 200] | None = None,
    ) -> None:
        await self.adding.begin(await keeper(reply_to(interaction), self.controls), file, name, columns)

    async def list_decks(self, interaction: discord.Interaction) -> None:
        reply, guild_id, say = await keeper(reply_to(interaction), self.controls)
        decks = await self.decks.summaries(guild_id)
        friends = await self.services.store.friends.count(guild_id)
        apart = say("friends.in_deck_list", approved=friends.approved, waiting=friends.waiting) if any(friends) else ""
        if not decks:
            await reply.private("\n".join(filter(None, (say("deck.none"), apart))))
            return
        locks = dict.fromkeys(await self.controls.reserved(guild_id), " 🔒")
        lines = [f"- **{plain(deck.name, 80)}**{locks.get(deck.id, '')} · {_size(say, deck)}" for deck in decks]
        used = say("deck.used", decks=len(decks), size=megabytes(say, sum(d.bytes for d in decks)), **quota_values())
        if not await reply.show(box([text(say("deck.list"), *lines), text(used, apart)], GOLD)):
            raise TellError("deck.not_shown")

    async def template(self, interaction: discord.Interaction) -> None:
        who = await keeper(reply_to(interaction), self.controls)
        with self.turns.take(who.guild_id):
            await who.reply.think()
            filename, data = await self.process.run(partial(jobs.template, who.say.language))
        await _send_file(who, who.say("deck.template"), filename, data)

    @_which_deck
    @app_commands.describe(card=localised("option.deck_card"))
    async def preview(
        self, interaction: discord.Interaction, deck: str, card: app_commands.Range[int, 1, 100_000] = 1
    ) -> None:
        who = await keeper(reply_to(interaction), self.controls)
        found = await self._named(who, deck)
        if card > found.blue + found.pink:
            raise TellError("deck.no_such_card", last=found.blue + found.pink)
        await self.previews.show(who, found, card - 1)

    @_which_deck
    async def export(self, interaction: discord.Interaction, deck: str) -> None:
        who = await keeper(reply_to(interaction), self.controls)
        found = await self._named(who, deck)
        with self.turns.take(who.guild_id):
            await who.reply.think()
            if (whole := await self.decks.whole(who.guild_id, found.id)) is None:
                raise TellError("deck.gone")
            filename, data = await self.process.run(partial(jobs.export, whole))
        await _send_file(who, who.say("deck.exported", name=plain(whole.name)), filename, data)

    @_which_deck
    async def ask_to_remove(self, interaction: discord.Interaction, deck: str) -> None:
        who = await keeper(reply_to(interaction), self.controls)
        found, say = await self._named(who, deck), who.say
        buttons = [
            button(custom_id("deck_remove", 0, 0, found.edition), say("deck.remove"), Style.BAD),
            button(custom_id("deck_keep"), say("deck.cancel")),
        ]
        question = say("deck.ask_to_remove", name=plain(found.name), size=_size(say, found))
        # A name that AutoMod refuses must not make its deck impossible to remove.
        for words in (question, say("deck.ask_to_remove", name="…", size=_size(say, found))):
            if await who.reply.show(box([text(words), *rows(buttons)], GOLD)):
                return

    @_which_deck
    @app_commands.describe(reserved=localised("controls.reserved_option"))
    async def reserve(self, interaction: discord.Interaction, deck: str, reserved: bool = True) -> None:
        who = await keeper(reply_to(interaction), self.controls)
        found = await self._named(who, deck)
        await self.controls.reserve(who.guild_id, found.id, reserved=reserved)
        await who.reply.private(
            who.say("controls.now_reserved" if reserved else "controls.now_open", name=plain(found.name))
        )

    async def remove(self, press: Press) -> None:
        who = await keeper(press.reply, self.controls)
        found = await self.previews.live(who, press.args[0])
        await self.decks.remove(who.guild_id, found.edition)
        await who.reply.update(box([text(who.say("deck.removed"))], GOLD))
        await self.services.restock(who.guild_id)

    async def keep(self, press: Press) -> None:
        say = Text(language_of(press.reply.interaction.locale))
        await press.reply.update(box([text(say("deck.kept"))], GOLD))

    async def _suggestions(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        decks: list[DeckSummary] = []
        with suppress(StoreError):
            if await manages_decks(interaction, self.controls):
                decks = await self.decks.summaries(interaction.guild_id or 0)
        return [
            app_commands.Choice(name=clipped(cleaned(deck.name), 100), value=str(deck.id))
            for deck in decks
            if fold(typed) in fold(deck.name)
        ]

    async def _named(self, who: Member, typed: str) -> DeckSummary:
        """A suggestion gives the deck's id; someone who didn't pick one gives its name."""
        decks = await self.decks.summaries(who.guild_id)
        found = next((deck for deck in decks if str(deck.id) == typed), None) or named(decks, cleaned(typed))
        if found is None:
            raise TellError("deck.unknown" if decks else "deck.none", name=plain(typed, 130))
        return found


def _size(say: Text, deck: DeckSummary) -> str:
    blue, pink = say("importing.blue", count=deck.blue), say("importing.pink", count=deck.pink)
    return say("deck.size", blue=blue, pink=pink, items=deck.items, size=megabytes(say, deck.bytes))


async def _send_file(who: Member, sentence: str, filename: str, data: bytes) -> None:
    filename = attachable(filename)
    await who.show(box([text(sentence), download(filename)], GOLD), attached({filename: data}))
