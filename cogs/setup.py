"""Opening a table: `/ilustrado new`, the lobby, Start and Rematch."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.judge import fold
from bot.rules import lobby
from bot.rules.actions import Actor, Configure, Join, Leave, Rematch, Shuffle, Start
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.options import MAX_CARDS, MAX_SECONDS, MIN_SECONDS, Options
from bot.rules.people import Quizmaster, Team
from bot.rules.quizmaster import Preside
from bot.rules.refusals import RefusedError, Why
from bot.rules.rivalry import rivalry_of
from bot.rules.rounds import FORMATS
from bot.rules.stages import RULEBOOK, Lobby
from bot.store.decks import named
from bot.table.table import ChannelBusyError
from bot.ui.cog import GameCog, reply_to
from bot.ui.interactions import access, permissions
from bot.ui.interactions.commands import LANGUAGE_CHOICES, localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.router import Press
from bot.ui.panels.lobby import lobby_panels
from bot.ui.panels.markup import cleaned, clipped, plain
from bot.ui.panels.quizmaster import CORRECTS, PLAYS
from bot.ui.text import Text, language_of

_FORMAT_CHOICES = [app_commands.Choice(name=localised(f"format.{name}"), value=name) for name in FORMATS]


class Setup(GameCog):
    async def cog_load(self) -> None:
        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            return [
                app_commands.Choice(name=clipped(cleaned(deck.name), 100), value=str(deck.id))
                for deck in await access.playable_decks(interaction, self.services.store)
                if fold(typed) in fold(deck.name)
            ]

        self.add_subcommand("new", self.new).autocomplete("deck")(suggest)
        self.screens.on_stage(Lobby, lobby_panels)
        self.services.router.on(
            join=self.join,
            leave=self.leave,
            shuffle=self.shuffle,
            start=self.start,
            top_up=self.top_up,
            at_once=lambda press: self.play(press, Configure(press.actor, {"duels_at_once": True})),
            preside=lambda press: self.play(
                press, Preside(press.actor, press.args[0] != PLAYS, press.args[0] == CORRECTS)
            ),
            rematch=self.rematch,
        )

    @app_commands.describe(
        language=localised("option.language"), seconds=localised("option.seconds"), format=localised("option.format")
    )
    @app_commands.describe(cards=localised("crowd.cards_option"), deck=localised("crowd.deck_option"))
    @app_commands.choices(language=LANGUAGE_CHOICES, format=_FORMAT_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        seconds: app_commands.Range[int, MIN_SECONDS, MAX_SECONDS] | None = None,
        format: str = "classic",
        cards: app_commands.Range[int, 1, MAX_CARDS] | None = None,
        deck: str | None = None,
    ) -> None:
        reply = reply_to(interaction)
        asked = {name: value for name, value in (("language", language), ("seconds", seconds)) if value}
        defaults = await self.services.store.guilds.defaults(interaction.guild_id or 0)
        rounds, own = FORMATS[format]
        options = Options.model_validate({"language": language_of(interaction.locale), **defaults, **own, **asked})
        if cards and not options.cards:
            raise TellError("crowd.cards_need_a_crowd")
        options = options.but(cards=cards or options.cards)
        if deck:
            options = options.but(decks=(await self._deck_called(interaction, deck),), bundled=False)
        game = await self._open(interaction, reply.actor, options, format=rounds)
        if not await self.publisher.answer_with_first_panel(reply, game.id):
            await reply.private(Text(options.language)("lobby.opened"))

    async def _deck_called(self, interaction: discord.Interaction, typed: str) -> int:
        """A suggestion gives the deck's id; someone who didn't pick one gives its name."""
        decks = await access.playable_decks(interaction, self.services.store)
        if found := next((deck for deck in decks if str(deck.id) == typed), None) or named(decks, cleaned(typed)):
            return found.id
        raise TellError("controls.no_such_deck", name=plain(typed, 130))

    async def rematch(self, press: Press) -> None:
        """The one channel decides a race between two presses, so the old game is marked only afterwards."""
        press.refuse_a_double_tap()
        old, action = await self.table.find(press.game_id), Rematch(press.actor)
        apply(old, action, self.table.now())
        if old.quizmaster and not (old.is_quizmaster(press.actor.id) or press.actor.manager):
            raise RefusedError(Why.HOST_ONLY, host=old.host)
        await access.require_leave_to_deal(press.reply.interaction, self.services.store.controls, old.options)
        teams = [team for team in old.teams if not team.is_house]
        quizmaster = old.quizmaster if old.is_quizmaster(press.actor.id) else None
        await self._open(press.reply.interaction, press.actor, old.options, teams, old.rounds, quizmaster)
        old = await self.table.act(old.id, action)
        podium = self.screens.plan(old, self.publisher.ledger_of(old.id))[-1]
        await press.reply.update(podium.body) or await press.reply.defer()

    async def _open(
        self,
        interaction: discord.Interaction,
        host: Actor,
        options: Options,
        teams: Sequence[Team] = (),
        format: tuple[str, ...] = RULEBOOK,
        quizmaster: Quizmaster | None = None,
    ) -> Game:
        if interaction.guild_id is None or interaction.channel_id is None:
            raise TellError("error.not_in_a_server")
        await self._refuse_a_second_game(interaction)
        if (home := self.services.home_of(interaction)) != interaction.channel_id:
            raise TellError("error.in_a_team_thread", channel=f"<#{home}>")
        await access.require_leave_to_open(interaction, self.services.store.controls)
        permissions.require(interaction, Text(language_of(interaction.locale)))
        if not self.services.admit(interaction.guild_id):
            raise TellError("error.full")
        await permissions.require_membership(interaction)
        last = await self.table.latest_in(interaction.channel_id)
        game = lobby.open_lobby(
            game_id=interaction.id,
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            host=host,
            options=options.but(paced=True),
            supply=await self.services.dealer.supply(interaction.guild_id, options),
            seed=self.services.new_seed(),
            now=self.table.now(),
            threadless=not permissions.allows_private_threads(interaction),
            seated=teams,
            format=format,
            stock=await self.services.dealer.stock(interaction.guild_id),
            quizmaster=quizmaster,
            rivalry=rivalry_of(last.teams if last else ()),
        )
        try:
            await self.table.open(game)
        except ChannelBusyError:
            await self._refuse_a_second_game(interaction)
            raise RefusedError(Why.STALE) from None
        return game

    async def _refuse_a_second_game(self, interaction: discord.Interaction) -> None:
        if game_id := self.services.game_at(interaction):
            self.publisher.refresh(game_id)
            game = await self.table.find(game_id)
            key = "error.crowd_running" if game.options.cards else "error.game_running"
            raise TellError(key, link=self.publisher.link_to_game(game))

    async def join(self, press: Press) -> None:
        await self._in_lobby(press)
        game = await self.play(press, Join(press.actor, press.args[0]))
        granted = press.reply.interaction.permissions
        if not (game.threadless or granted.send_messages_in_threads or granted.administrator):
            await press.reply.private(Text(game.options.language)("lobby.cannot_chat_in_threads"))

    async def leave(self, press: Press) -> None:
        await self._in_lobby(press)
        await self.play(press, Leave(press.actor))

    async def shuffle(self, press: Press) -> None:
        await self.play(press, Shuffle(press.actor))

    async def top_up(self, press: Press) -> None:
        await self.play(press, Configure(press.actor, {"top_up": True}))

    async def start(self, press: Press) -> None:
        game = await self._in_lobby(press)
        await access.require_leave_to_deal(press.reply.interaction, self.services.store.controls, game.options)
        cards = await self.services.dealer.deal(game.guild_id, game.options, lobby.cards_wanted(game), game.seed)
        try:
            await self.play(press, Start(press.actor, cards, solo=bool(press.args[0]), dealt_for=game.options))
        except RefusedError as refusal:
            if refusal.why != Why.NOT_ENOUGH_CARDS:
                raise
            if len(lobby.occupied(await self._in_lobby(press))) > len(lobby.occupied(game)):
                return await self.start(press)
            # A deck may have been removed since it was chosen: recount, so that the lobby offers a top-up.
            supply = await self.services.dealer.supply(game.guild_id, game.options)
            await self.table.act(game.id, Configure(press.actor, {}, supply))
            raise

    async def _in_lobby(self, press: Press) -> Game:
        game = await self.table.find(press.game_id)
        if not isinstance(game.stage, Lobby):
            raise RefusedError(Why.ALREADY_STARTED if game.clock else Why.OVER)
        return game
