"""`/ilustrado rules`: how to play, and the credits."""

import discord

from bot.rules.stages import RULEBOOK
from bot.ui.cog import GameCog, reply_to
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import box, divider, text


class Help(GameCog):
    async def cog_load(self) -> None:
        self.add_subcommand("rules", self.rules)

    async def rules(self, interaction: discord.Interaction) -> None:
        reply, game_id = reply_to(interaction), self.services.game_at(interaction)
        say = await self.services.router.text_for(interaction, game_id)
        game = self.table.peek(game_id or 0)
        rounds = [
            say("rules.round", number=number, name=say(f"{kind}.name"), rules=say(f"{kind}.rules"))
            for number, kind in enumerate(game.rounds if game else RULEBOOK, 1)
        ]
        parts = [
            text(say("rules.overview")),
            text(*rounds),
            text(say("rules.correcting"), say("rules.commands")),
            divider(),
            text(say("rules.rulings"), say("rules.credits")),
        ]
        await reply.show(box(parts, GOLD))
