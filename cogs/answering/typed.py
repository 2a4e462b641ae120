"""Answers typed in a team's thread or a duelist's DM."""

import re
from contextlib import suppress

import discord
from discord.ext import commands

from bot.rules.actions import Actor, Line, Write
from bot.rules.cards import LANGUAGES, SLOTS, Language
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.rounds import kind_of
from bot.rules.stages import Answering
from bot.table.lease import LeaseLostError
from bot.ui.cog import GameCog
from bot.ui.interactions.explain import explained
from bot.ui.panels.markup import cleaned
from bot.ui.text import Text
from bot.ui.wire.failures import REQUEST_ERRORS
from bot.ui.wire.payloads import pinging

# "3 Perú", "3. Perú" and "3)Perú" name a slot; "3.14", "3:30" and "3-1" are answers.
_NUMBERED = re.compile(rf"#?([1-{SLOTS}])(?:\ufe0f?\u20e3\s*|\s*[.):=–—-]+\s+|[.):=–—-]+(?=\D)|\s+)(\S.*)")
_PEOPLES_MESSAGES = (discord.MessageType.default, discord.MessageType.reply)


def typed_lines(content: str, *, numbered_only: bool) -> list[Line]:
    lines = []
    for line in filter(None, map(cleaned, content.splitlines())):
        if match := _NUMBERED.fullmatch(line):
            lines.append(Line(int(match[1]) - 1, match[2]))
        elif not numbered_only:
            lines.append(Line(None, line))
    return lines


class Typing(GameCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.type not in _PEOPLES_MESSAGES:
            return
        if message.guild is None:
            await self._in_dm(message)
        elif thread := self.publisher.team_thread(message.channel.id, getattr(message.channel, "parent_id", None)):
            await self._in_thread(message, *thread)

    async def _in_thread(self, message: discord.Message, game_id: int, team: int) -> None:
        if not await self.services.router.admits():
            return
        lines = typed_lines(message.content, numbered_only=True)
        game = self.table.peek(game_id) if lines else None
        # During the duels a team's thread is only for chat, and a moderator's line there is no answer.
        if game and not kind_of(game).private_pads and message.author.id in game.team(team).player_ids:
            await self._write(message, game, lines)
        self.publisher.chatted(game_id, message.channel.id)

    async def _in_dm(self, message: discord.Message) -> None:
        lines = typed_lines(message.content, numbered_only=False)
        if not lines or not await self.services.router.admits():
            return
        duels = [game for game in map(self.table.peek, self.table.duels_of(message.author.id)) if game]
        running = [game for game in duels if _is_open(game)] or duels[:1]
        if len(running) == 1:
            await self._write(message, running[0], lines)
            self.publisher.chatted(running[0].id, message.channel.id)
        elif running:
            await _say(message, Text(running[0].options.language)("dm.two_duels"))
        else:
            await _say(message, "\n".join(Text(code)("dm.no_duel") for code in self._languages_of(message.author.id)))

    def _languages_of(self, user_id: int) -> tuple[Language, ...]:
        """A message carries no locale, so go by the game that the person is in, or use both."""
        game_id = self.publisher.game_with_dm(user_id)
        game = self.table.peek(game_id) if game_id else None
        return (game.options.language,) if game else LANGUAGES

    async def _write(self, message: discord.Message, game: Game, lines: list[Line]) -> None:
        try:
            if _awaits_the_next_card(game, message.author.id):
                raise RefusedError(Why.TIME_UP)
            known = await self.services.known_answers(game.id, [line.text for line in lines])
            written = tuple(Line(line.slot, line.text, flag) for line, flag in zip(lines, known, strict=True))
            await self.table.act(game.id, Write(Actor(message.author.id), game.step, written))
        except LeaseLostError:
            pass
        except Exception as error:
            await _say(message, explained(error, Text(game.options.language), game.id))


def _awaits_the_next_card(game: Game, writer: int) -> bool:
    """A line typed before a passed card has arrived was meant for the last one."""
    sheets = game.stage.sheets if isinstance(game.stage, Answering) and kind_of(game).shares_cards and game.turn else ()
    return any(sheet.delivery == "pending" and writer in sheet.writers for sheet in sheets)


def _is_open(game: Game) -> bool:
    return isinstance(game.stage, Answering) and game.stage.phase != "ready" and game.pause is None


async def _say(message: discord.Message, sentence: str) -> None:
    """A typed message has no private reply; this one goes to the same thread or DM."""
    with suppress(*REQUEST_ERRORS):
        await message.channel.send(sentence, nonce=str(message.id), allowed_mentions=pinging())
