"""`/ilustrado rules`: how to play, and the credits."""

import discord

from bot.rules.stages import ROUNDS
from bot.ui.cog import GameCog, reply_to
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import box, divider, text


class Help(GameCog):
    async def cog_load(self) -> None:
        self.add_subcommand("rules", self.rules)

    async def rules(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        say = await self.services.router.text_for(interaction, self.services.game_at(interaction))
        parts = [
            text(say("rules.overview")),
            text(*(say(f"rules.round_{number}") for number in ROUNDS)),
            text(say("rules.correcting"), say("rules.commands")),
            divider(),
            text(say("rules.rulings"), say("rules.credits")),
        ]
        await reply.show(box(parts, GOLD))
