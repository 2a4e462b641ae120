"""What every cog starts from."""

from collections.abc import Callable, Coroutine
from functools import wraps
from types import MethodType
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.rules.actions import Action
from bot.rules.game import Game
from bot.rules.views import view_of
from bot.ui.interactions.commands import localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Press
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import Screen
from bot.ui.services import Services
from bot.ui.text import Text


def reply_to(interaction: discord.Interaction) -> Reply:
    """A command's reply, which the error handler shares."""
    if "reply" not in interaction.extras:
        interaction.extras["reply"] = Reply(interaction)
    reply: Reply = interaction.extras["reply"]
    return reply


class GameCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.table = services.table
        self.publisher = services.publisher
        self.screens = services.screens

    def add_subcommand(
        self,
        name: str,
        callback: Callable[..., Coroutine[Any, Any, None]],
        group: app_commands.Group | None = None,
    ) -> app_commands.Command[Any, ..., None]:
        """Its description is the locale key `command.<name>`, or `command.<group>_<name>`."""
        key = f"command.{group.name}_{name}" if group else f"command.{name}"
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=localised(key), callback=self._explaining(callback)
        )
        (group or self.services.group).add_command(command)
        return command

    def _explaining(self, method: Callable[..., Coroutine[Any, Any, None]]) -> MethodType:
        """The method with the router's error boundary round it, so that a refusal is a reply and not an error."""

        @wraps(cast(MethodType, method).__func__)
        async def guarded(_: GameCog, interaction: discord.Interaction, **options: object) -> None:
            try:
                await method(interaction, **options)
            except Exception as error:
                await self.services.router.apologise(reply_to(interaction), error, self.services.game_at(interaction))

        return MethodType(guarded, self)

    def screen(self, game: Game, team: int | None = None) -> Screen:
        return Screen(view_of(game, team=team), Text(game.options.language), self.publisher.ledger_of(game.id))

    def game_here(self, interaction: discord.Interaction) -> int:
        game_id = self.services.game_at(interaction)
        if game_id is None:
            raise TellError("error.no_game")
        return game_id

    async def play(self, press: Press, action: Action) -> Game:
        """Commit the action, then answer the press with what it did."""
        if action.is_for_good:
            press.refuse_a_double_tap()
        game = await self.table.act(press.game_id, action)
        await self.publisher.answer(press.reply, press.game_id)
        return game


class RoundCog(GameCog, Round):
    async def cog_load(self) -> None:
        self.screens.on_round(self)
