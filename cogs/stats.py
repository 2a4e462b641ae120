"""`/ilustrado stats` and `/ilustrado forget`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.rules.actions import Forget
from bot.rules.cards import SUBJECTS
from bot.rules.refusals import RefusedError
from bot.store.results import Record, Standing
from bot.ui.cog import GameCog, reply_to
from bot.ui.interactions.commands import localised
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import plain
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import Style, box, button, divider, rows, text
from bot.ui.text import Text, language_of

LEADERBOARD_SIZE = 10
HOUSE_LEADERBOARD_SIZE = 3
BEST_SUBJECTS = 3


class Stats(GameCog):
    async def cog_load(self) -> None:
        self.add_subcommand("stats", self.stats)
        self.add_subcommand("forget", self.ask_to_forget)
        self.services.router.on(forget=self.forget)

    @app_commands.describe(player=localised("option.whose"))
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        reply, results, guild_id = (
            reply_to(interaction),
            self.services.store.results,
            interaction.guild_id or 0,
        )
        say, person = Text(language_of(interaction.locale)), player or interaction.user
        board = await results.leaderboard(guild_id, LEADERBOARD_SIZE)
        house_board = await results.leaderboard(guild_id, HOUSE_LEADERBOARD_SIZE, against_house=True)
        parts = [
            text(say("stats.leaderboard"), *_lines(say, board) or [say("stats.empty")]),
            text(say("stats.house_board"), *_lines(say, house_board)) if house_board else None,
            divider(),
            text(
                say("stats.record", name=plain(person.display_name)),
                *_record(say, await results.record(guild_id, person.id)),
            ),
        ]
        await reply.show(box(parts, GOLD), public=True) or await reply.show(box(parts, GOLD))

    async def ask_to_forget(self, interaction: discord.Interaction) -> None:
        say = Text(language_of(interaction.locale))
        confirm = button(custom_id("forget"), say("forget.confirm"), Style.BAD)
        await reply_to(interaction).show(box([text(say("forget.ask")), *rows([confirm])]))

    async def forget(self, press: Press) -> None:
        store, person = self.services.store, press.actor.id
        for game_id in await store.games.mentioning(person):
            with suppress(RefusedError):
                await self.table.act(game_id, Forget(person))
        await store.results.forget(person)
        await press.reply.update(box([text(Text(language_of(press.reply.interaction.locale))("forget.done"))]))


def _lines(say: Text, board: list[Standing]) -> list[str]:
    return [
        f"`{place}` **{plain(row.name)}** · {say('stats.wins', count=row.wins)} · {say('stats.games', count=row.games)}"
        for place, row in enumerate(board, start=1)
    ]


def _record(say: Text, record: Record) -> list[str]:
    if not record.games and not record.house_games:
        return [say("stats.no_games")]
    best = [
        f"{say(f'subject.{subject}')} {round(100 * record.right[subject] / record.asked[subject])}%"
        for subject in record.best_subjects(len(record.right))
        if subject in SUBJECTS
    ]
    return [
        f"{say('stats.games', count=record.games)} · {say('stats.wins', count=record.wins)}" if record.games else "",
        say("stats.duels", won=record.duels_won, played=record.duels) if record.duels else "",
        say("stats.house", won=record.house_wins, played=record.house_games) if record.house_games else "",
        say("stats.best", subjects=", ".join(best[:BEST_SUBJECTS])) if best else "",
    ]
