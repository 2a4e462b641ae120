"""Joining late, leaving, and the host's controls."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.rules.actions import Action, Actor, Adjust, End, Join, Leave, PauseGame, Readmit, Remove, Resume, Skip
from bot.rules.clocks import wait_name
from bot.rules.game import Game
from bot.rules.hosting import MAX_ADJUSTMENT
from bot.rules.refusals import RefusedError, Why
from bot.ui.cog import GameCog, reply_to
from bot.ui.interactions import permissions
from bot.ui.interactions.commands import localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import cleaned
from bot.ui.panels.teams import BADGES, team_label
from bot.ui.text import Text

_TEAM_CHOICES = [
    app_commands.Choice(name=localised(f"team.{badge.key}"), value=team) for team, badge in enumerate(BADGES)
]


class Hosting(GameCog):
    async def cog_load(self) -> None:
        for name in ("join", "leave", "pause", "resume", "skip", "remove", "readmit", "adjust", "end"):
            self.add_subcommand(name, getattr(self, name))
        self.services.router.on(resume=self.resume_pressed)

    async def join(self, interaction: discord.Interaction) -> None:
        reply, game_id = reply_to(interaction), self.game_here(interaction)
        try:
            game = await self.table.act(game_id, Join(reply.actor))
        except RefusedError as refusal:
            if refusal.why == Why.ALREADY_SEATED:
                self.publisher.readmit(game_id, reply.actor.id)
            raise
        say, team = Text(game.options.language), game.team_of(reply.actor.id)
        await reply.private(say("done.join", team=team_label(say, team.id if team else 0)))

    async def leave(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, "leave", Leave)

    async def pause(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, "pause", PauseGame)

    async def skip(self, interaction: discord.Interaction) -> None:
        game = await self.table.find(self.game_here(interaction))
        await self._do(interaction, "skip", lambda actor: Skip(actor, wait_name(game)))

    async def end(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, "end", End)

    @app_commands.describe(player=localised("option.player"))
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._do(
            interaction,
            "leave" if player == interaction.user else "remove",
            lambda actor: Remove(actor, player.id, cleaned(player.display_name)),
        )

    @app_commands.describe(player=localised("option.removed_player"))
    async def readmit(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._do(interaction, "readmit", lambda actor: Readmit(actor, player.id))

    @app_commands.describe(team=localised("option.team"), spaces=localised("option.spaces"))
    @app_commands.choices(team=_TEAM_CHOICES)
    async def adjust(
        self,
        interaction: discord.Interaction,
        team: int,
        spaces: app_commands.Range[int, -MAX_ADJUSTMENT, MAX_ADJUSTMENT],
    ) -> None:
        await self._do(interaction, "adjust", lambda actor: Adjust(actor, team, spaces))

    async def resume(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        game = await self._resume(reply, self.game_here(interaction))
        await self._explain_if_still_shut_out(interaction, game)
        await reply.private(Text(game.options.language)("done.resume"))

    async def resume_pressed(self, press: Press) -> None:
        game = await self._resume(press.reply, press.game_id)
        await self.publisher.answer(press.reply, press.game_id)
        await self._explain_if_still_shut_out(press.reply.interaction, game)

    async def _explain_if_still_shut_out(self, interaction: discord.Interaction, game: Game) -> None:
        if await self.publisher.is_shut_out(game.id):
            elsewhere = interaction.channel_id != game.channel_id
            permissions.require(interaction, Text(game.options.language), in_the_parent=elsewhere)
            raise TellError("error.shut_out", channel=f"<#{game.channel_id}>")

    async def _resume(self, reply: Reply, game_id: int) -> Game:
        game, interaction = await self.table.find(game_id), reply.interaction
        if interaction.channel_id == game.channel_id:
            permissions.require(interaction, Text(game.options.language))
        try:
            return await self.table.act(game_id, Resume(reply.actor))
        finally:
            self.publisher.refresh(game_id)

    async def _do(self, interaction: discord.Interaction, name: str, action: Callable[[Actor], Action]) -> None:
        reply = reply_to(interaction)
        game = await self.table.act(self.game_here(interaction), action(reply.actor))
        await reply.private(Text(game.options.language)(f"done.{name}"))
