"""`/ilustrado rules`: how to play, and the credits."""

import discord

from bot.rules.options import Options
from bot.rules.sheets import DUEL_MINIMUM
from bot.rules.stages import RULEBOOK
from bot.ui.cog import GameCog, reply_to
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import box, divider, text
from bot.ui.text import Text


class Help(GameCog):
    async def cog_load(self) -> None:
        self.add_subcommand("rules", self.rules)

    async def rules(self, interaction: discord.Interaction) -> None:
        reply, game_id = reply_to(interaction), self.services.game_at(interaction)
        say = await self.services.router.text_for(interaction, game_id)
        game = self.table.peek(game_id or 0)
        if game and game.crowd:
            how = text(say("crowd.rules"), say("rules.commands"), say("daily.rule"))
            await reply.show(box([how, text(say("rules.credits"))], GOLD))
            return
        defaults = await self.services.store.guilds.defaults(interaction.guild_id or 0)
        rounds = [
            say("rules.round", number=number, name=say(f"{kind}.name"), rules=say(f"{kind}.rules"))
            for number, kind in enumerate(game.rounds if game else RULEBOOK, 1)
        ]
        parts = [
            text(say("rules.overview")),
            text(*rounds),
            text(*_this_game(say, game.options if game else Options.model_validate(defaults))),
            text(say("rules.correcting"), say("rules.commands"), say("daily.rule")),
            divider(),
            text(say("rules.rulings"), say("rules.credits")),
        ]
        await reply.show(box(parts, GOLD))


def _this_game(say: Text, options: Options) -> list[str]:
    return [
        say("rules.pencil" if options.pencil else "rules.anyone_writes", seconds=options.seconds),
        say("rules.minimum_all" if options.duel_minimum else "rules.minimum_cut", least=DUEL_MINIMUM),
    ]
