"""What follows any change to a pad, however it was made: private copies are redrawn, and people are told."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.rules import answering
from bot.rules.actions import Move, Type
from bot.rules.cards import fingerprint
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.sheets import Earlier, Sheet
from bot.rules.typed import reading_of, sheet_written_by
from bot.ui.cog import GameCog
from bot.ui.interactions.explain import explained
from bot.ui.interactions.reply import no_files
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import mentions
from bot.ui.panels.panel import Panel
from bot.ui.panels.widgets import Widget, box, text
from bot.ui.text import Text
from bot.ui.wire.attachments import Kept
from bot.ui.wire.failures import AUTOMOD, INVALID_BODY, REQUEST_ERRORS, code_of
from cogs.answering.pad import pad_panel


class PadCog(GameCog):
    async def move(self, press: Press, move: Move) -> Game | None:
        """Play a press on a pad, and answer it with that pad. None if it was refused."""
        try:
            game = await self.table.act(press.game_id, move)
        except RefusedError as refusal:
            await self.refuse(press, refusal)
            return None
        if not press.reply.on_ephemeral:
            await self.publisher.answer(press.reply, game.id)
        elif game.step == press.step:
            await self.show_private_pad(press, game, with_picture=False)
        else:
            await press.reply.update(box([text(Text(game.options.language)("pad.closed"))]), no_files)
        await self.spread(game, move, has_seen_it=True)
        return game

    async def refuse(self, press: Press, refusal: RefusedError) -> None:
        """A private pad isn't in the ledger, so a press on it is the chance to cover or close it."""
        game = self.table.peek(press.game_id)
        if not press.reply.on_ephemeral or game is None:
            raise refusal
        if refusal.why == Why.PAUSED:
            await self.show_private_pad(press, game, with_picture=True)
        elif game.step != press.step:
            await press.reply.update(box([text(explained(refusal, Text(game.options.language), game.id))]), no_files)
        else:
            raise refusal

    async def show_private_pad(self, press: Press, game: Game, *, with_picture: bool) -> None:
        (_, sheet), reply = answering.own_sheet(game, press.actor), press.reply
        # Should Discord refuse the pad, send its picture again, and leave out the text that AutoMod objects to.
        for again in (False, True):
            panel = self._private_pad(game, sheet, censored=reply.refusal in AUTOMOD)
            files = partial(self.services.gallery.files, game.guild_id, panel.pictures)
            if reply.on_ephemeral:
                drawn = await reply.update(panel.body, files if with_picture or again else None)
            else:
                drawn = await reply.show(panel.body, files)
            if drawn:
                self.services.reach.note_private_pad(game.id, game.step, reply.interaction)
                return

    async def with_known(self, game: Game, action: Type) -> Type:
        reading = reading_of(game, action)
        texts = [line.text for line in (*reading.lines, *(reading.other or ()))]
        flags = await self.services.known_answers(game.id, texts)
        known = frozenset(each for each, flag in zip(texts, flags, strict=True) if flag)
        return replace(action, known=known)

    async def spread(self, game: Game, move: Move, *, has_seen_it: bool = False) -> None:
        sheet = sheet_written_by(game, move.actor.id)
        if sheet is None or game.step != move.step:
            return
        for lost in sheet.earlier:
            if lost.version == game.version - 1 and lost.by != lost.entry.by and lost.entry.by in sheet.writers:
                await self._tell_of_the_loss(game, sheet, lost)
        for writer in sheet.writers if sheet.delivery == "fallback" else ():
            if writer != move.actor.id or not has_seen_it:
                await self._redraw_private_pad(game.id, game.step, writer)

    async def post(self, channel_id: int, note: str | list[Widget], about: object, pings: Sequence[int] = ()) -> bool:
        """A typed message has no private reply, so notes go where it was typed."""
        api, nonce = self.services.api, fingerprint(str(channel_id), str(about))
        with suppress(*REQUEST_ERRORS):
            await (
                api.say(channel_id, note, nonce, pings)
                if isinstance(note, str)
                else api.post(channel_id, note, (), pings, nonce)
            )
            return True
        return False

    def _private_pad(self, game: Game, sheet: Sheet, *, censored: bool = False) -> Panel:
        s = self.screen(game, sheet.key)
        s.censored = censored
        return pad_panel(s, self.screens.round_of(game), sheet, typing=False, ephemeral=True)

    async def _redraw_private_pad(self, game_id: int, step: int, person: int) -> None:
        """Again if the pad has changed meanwhile, since two edits may land in either order."""
        token, drawn = self.services.reach.private_pad(game_id, step, person), None
        with suppress(*REQUEST_ERRORS):
            while token and (game := self.table.peek(game_id)) and game.step == step and not game.pause:
                if (sheet := sheet_written_by(game, person)) is None or sheet is drawn:
                    return
                panel = self._private_pad(game, drawn := sheet)
                try:
                    await token.edit(panel.body, Kept())
                except discord.HTTPException as error:
                    if code_of(error) != INVALID_BODY:
                        raise
                    await token.edit(panel.body, await self.services.gallery.files(game.guild_id, panel.pictures))

    async def _tell_of_the_loss(self, game: Game, sheet: Sheet, lost: Earlier) -> None:
        s, writer = self.screen(game, sheet.key), lost.entry.by
        sentence = s.say("race.answer", name=s.name(lost.by), number=lost.slot + 1)
        if lost.entry.message is None and (token := self.services.reach.last_form(game.id, writer)):
            with suppress(*REQUEST_ERRORS):
                await token.whisper(sentence)
                return
        # As plain content, whose words reach a locked phone. It doesn't name the answer, so the channel will do.
        thread = s.ledger.threads.get(sheet.team) if sheet.delivery != "fallback" else None
        place, about = thread.id if thread else game.channel_id, (game.id, lost.version, lost.slot)
        await self.post(place, f"{mentions([writer])} {sentence}", about, [writer])
