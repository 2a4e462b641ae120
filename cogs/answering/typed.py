"""Messages, and their edits, in a team's thread, a duelist's DM or the game's channel."""

import re

import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.languages import LANGUAGES
from bot.rules import clocks, typed
from bot.rules.actions import Actor, Ready, Type
from bot.rules.game import Game
from bot.rules.reading import Context, read
from bot.rules.refusals import RefusedError, Why
from bot.rules.rounds import kind_of
from bot.rules.stages import Answering
from bot.table.lease import LeaseLostError
from bot.ui.interactions.explain import explained
from bot.ui.panels.markup import cleaned
from bot.ui.text import Text
from cogs.answering.base import PadCog
from cogs.answering.notes import doubt_note

_PEOPLES_MESSAGES = (discord.MessageType.default, discord.MessageType.reply)
_MOST_HINTS_REMEMBERED = 4096


class Typing(PadCog):
    async def cog_load(self) -> None:
        self._hinted_at_step: LRUCache[int, int] = LRUCache(_MOST_HINTS_REMEMBERED)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if game_id := await self._hear(message):
            self.publisher.chatted(game_id, message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """Discord also reports a pin or a link's preview this way, with no time of editing."""
        if event.message.edited_at:
            await self._hear(event.message)

    async def _hear(self, message: discord.Message) -> int | None:
        """Gives the game whose pad the message may be burying."""
        if message.author.bot or message.type not in _PEOPLES_MESSAGES:
            return None
        thread = self.publisher.team_thread(message.channel.id, getattr(message.channel, "parent_id", None))
        game_id = thread[0] if thread else self.table.running_in(message.channel.id)
        is_ours = thread or (message.content and (game_id or message.guild is None))
        if not is_ours or not await self.services.router.admits():
            return None
        if message.guild is None:
            return await self._in_dm(message)
        game = self.table.peek(game_id or 0)
        # A moderator's line in a thread is no answer.
        if game and thread and message.author.id in game.team(thread[1]).player_ids:
            await self._in_thread(message, game)
        elif game and not thread:
            await self._hint(message, game)
        return thread[0] if thread else None

    async def _in_thread(self, message: discord.Message, game: Game) -> None:
        action = self._action(message, game)
        reading, sheet = typed.reading_of(game, action), typed.sheet_written_by(game, message.author.id)
        numbered = any(line.numbered for line in reading.lines)
        is_here = isinstance(game.stage, Answering) and not kind_of(game).private_pads
        if is_here and _is_open(game):
            if reading.lines or reading.other or (sheet and sheet.slots_of(message.id)):
                await self._write(message, game, action, explain=bool(reading.lines))
        elif reading.lines and (
            why := typed.why_too_late(game, message.author.id, self.table.now(), in_private=False, numbered=numbered)
        ):
            await self._explain(message, game, RefusedError(why))
        elif not is_here:
            await self._hint(message, game)
        elif numbered:
            await self._write(message, game, action)

    async def _in_dm(self, message: discord.Message) -> int | None:
        person = message.author.id
        duels = [game for game in map(self.table.peek, self.table.duels_of(person)) if game]
        running = [game for game in duels if _is_open(game)]
        game = next(iter(running or duels), None) or self.table.peek(self.publisher.game_with_dm(person) or 0)
        if game is None:
            # A message carries no locale.
            await self._say(message, "\n".join(Text(language)("dm.no_duel") for language in LANGUAGES))
            return None
        if len(running) > 1:
            await self._say(message, Text(game.options.language)("dm.two_duels"))
        elif not running and (why := typed.why_too_late(game, person, self.table.now(), in_private=True)):
            await self._explain(message, game, RefusedError(why))
        elif not duels:
            await self._say(message, Text(game.options.language)("dm.no_duel"))
        elif _is_awaited(game, person):
            await self._turn_up(message, game)
        else:
            await self._write(message, game, self._action(message, game))
        return game.id

    def _action(self, message: discord.Message, game: Game) -> Type:
        """A message that mentions the bot reaches it even without the Message Content intent."""
        me = self.services.client.user
        content = re.sub(f"<@!?{me.id}>", "", message.content) if me else message.content
        content = "\n".join(map(cleaned, content.splitlines()))
        sent_at = message.created_at.timestamp() if message.edited_at else None
        return Type(Actor(message.author.id), game.step, message.id, content, sent_at=sent_at)

    async def _write(self, message: discord.Message, game: Game, action: Type, *, explain: bool = True) -> None:
        try:
            game = await self.table.act(game.id, await self.with_known(game, action))
        except LeaseLostError:
            return
        except Exception as error:
            if explain or not isinstance(error, RefusedError):
                await self._explain(message, game, error)
            return
        s = self.screen(game)
        if any(sheet.slots_of(message.id) for sheet in game.pile):
            await self._say(message, s.say("note.last_card"))
        # AutoMod may refuse the note for the player's own words.
        for censored in (False, True):
            s.censored = censored
            note = doubt_note(s, game, action)
            if note is None or await self.post(message.channel.id, note, (message.id, message.edited_at)):
                break
        await self.spread(game, action)

    async def _turn_up(self, message: discord.Message, game: Game) -> None:
        try:
            await self.table.act(game.id, Ready(Actor(message.author.id), game.step))
        except LeaseLostError:
            pass
        except Exception as error:
            await self._explain(message, game, error)
        else:
            await self._say(message, Text(game.options.language)("dm.ready"))

    async def _hint(self, message: discord.Message, game: Game) -> None:
        """Once a card, for an answer typed where answers don't go."""
        sheet = typed.sheet_written_by(game, message.author.id)
        if sheet is None or not _is_open(game) or self._hinted_at_step.get(message.channel.id) == game.step:
            return
        if read(self._action(message, game).content, Context()).lines:
            self._hinted_at_step[message.channel.id] = game.step
            s, place = self.screen(game), self.screens.round_of(game).pad_place(sheet)
            url = None if sheet.delivery == "fallback" else s.url_of(place)
            await self._say(message, s.say(f"hint.{place.kind}", link=url) if url else s.say("hint.button"))

    async def _explain(self, message: discord.Message, game: Game, error: Exception) -> None:
        sheet = typed.sheet_written_by(game, message.author.id)
        if isinstance(error, RefusedError) and error.why == Why.TIME_UP and sheet and sheet.cut_by is not None:
            error = RefusedError(Why.TIME_CUT)
        await self._say(message, explained(error, Text(game.options.language), game.id))

    async def _say(self, message: discord.Message, sentence: str) -> None:
        await self.post(message.channel.id, sentence, (message.id, message.edited_at))


def _is_open(game: Game) -> bool:
    return isinstance(game.stage, Answering) and game.stage.phase != "ready" and game.pause is None


def _is_awaited(game: Game, person: int) -> bool:
    sheet = typed.sheet_written_by(game, person)
    return clocks.in_phase(game, "ready") and not game.pause and sheet is not None and not sheet.ready
