"""The pad's buttons and its one-line form."""

from collections.abc import Iterator
from functools import partial

from bot.rules import answering, stages
from bot.rules.actions import Cut, Line, Move, Ready, SetDone, TakePencil, Write
from bot.rules.cards import MAX_ANSWER
from bot.rules.engine import sheet_for_a_form
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.ui.cog import GameCog
from bot.ui.interactions.explain import explained
from bot.ui.interactions.races import tell
from bot.ui.interactions.reply import no_files
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned, plain
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import Screen
from bot.ui.panels.widgets import Form, box, field, line_input, text
from bot.ui.text import Text
from bot.ui.wire.failures import AUTOMOD
from cogs.answering.calls import fallback, warnings
from cogs.answering.pad import pad_panel

_HINT_LENGTH = 100


class Answering(GameCog):
    async def cog_load(self) -> None:
        self.screens.on_stage(stages.Answering, self._panels)
        self.services.router.on(
            ready=lambda press: self._move(press, Ready(press.actor, press.step)),
            done=lambda press: self._move(press, SetDone(press.actor, press.step, bool(press.args[0]))),
            pencil=lambda press: self._move(press, TakePencil(press.actor, press.step)),
            cut=lambda press: self._move(press, Cut(press.actor, press.step)),
            slot=self.ask,
            write=self.write,
            open=self.open,
        )

    def _panels(self, s: Screen, stage: stages.Answering) -> Iterator[Panel]:
        this_round, own = self.screens.round_of(s.scene), stage.sheet_of(s.view.team)
        if s.view.state == "warning":
            yield from warnings(s, stage, this_round)
        elif own is None:
            yield this_round.watch(s, stage)
            yield from fallback(s, stage, this_round)
        elif own.writers or not s.kind.private_pads:
            yield pad_panel(s, this_round, own, typing=self.services.client.intents.message_content)

    async def ask(self, press: Press) -> None:
        """Open the form for one slot, without waiting for the game's lock."""
        game, slot, now = await self.table.find(press.game_id), press.args[0], self.table.now()
        try:
            sheet = sheet_for_a_form(game, Write(press.actor, press.step, ()), now)
        except RefusedError as refusal:
            await self._refuse(press, refusal)
            return
        say, face, entry = Text(game.options.language), game.hands[sheet.card].card.face, sheet.entries[slot]
        prompt = face.prompts[slot] if face.prompts else ""
        long_prompt = [text(plain(prompt, 700))] if len(prompt) > _HINT_LENGTH else []
        answer = line_input("answer", entry.text if entry else "", MAX_ANSWER)
        fields = [
            *long_prompt,
            field(say("pad.answer", number=slot + 1), answer, "" if long_prompt else prompt),
        ]
        await press.reply.form(Form(custom_id("write", game.id, press.step, slot), cleaned(face.clue), fields))

    async def write(self, press: Press) -> None:
        slot, guess = press.args[0], cleaned("".join(press.fields.get("answer", ())))
        (known,) = await self.services.known_answers(press.game_id, [guess])
        try:
            game = await self.table.act(press.game_id, Write(press.actor, press.step, (Line(slot, guess, known),)))
        except RefusedError as refusal:
            await self._refuse(press, refusal)
            return
        team = game.team_of(press.actor.id)
        loser = self.services.races.wrote((game.id, press.step, team and team.id, slot), press.reply.interaction)
        await self._answer(press, game)
        if loser:
            say = Text(game.options.language)
            await tell(loser, say("race.answer", name=plain(press.actor.name), number=slot + 1))

    async def open(self, press: Press) -> None:
        """The card and the pad as an ephemeral message."""
        game = await self.table.find(press.game_id)
        if isinstance(game.stage, stages.Over):
            raise RefusedError(Why.OVER)
        if answering.own_sheet(game, press.actor)[0].phase == "ready":
            raise RefusedError(Why.CARD_COVERED)
        await self._draw_ephemeral(press, game, with_picture=True)

    async def _move(self, press: Press, move: Move) -> None:
        try:
            game = await self.table.act(press.game_id, move)
        except RefusedError as refusal:
            await self._refuse(press, refusal)
        else:
            await self._answer(press, game)

    async def _answer(self, press: Press, game: Game) -> None:
        if not press.reply.on_ephemeral:
            await self.publisher.answer(press.reply, game.id)
        elif game.step == press.step:
            await self._draw_ephemeral(press, game, with_picture=False)
        else:
            await press.reply.update(box([text(Text(game.options.language)("pad.closed"))]), no_files)

    async def _refuse(self, press: Press, refusal: RefusedError) -> None:
        """An ephemeral pad isn't tracked, so a press on it is the only chance to cover or close it."""
        game = self.table.peek(press.game_id)
        if not press.reply.on_ephemeral or game is None:
            raise refusal
        if refusal.why == Why.PAUSED:
            await self._draw_ephemeral(press, game, with_picture=True)
        elif game.step != press.step:
            await press.reply.update(box([text(explained(refusal, Text(game.options.language), game.id))]), no_files)
        else:
            raise refusal

    async def _draw_ephemeral(self, press: Press, game: Game, *, with_picture: bool) -> None:
        _, sheet = answering.own_sheet(game, press.actor)
        s, reply = self.screen(game, sheet.team), press.reply
        # Should Discord refuse the pad, send its picture again, and leave out the text that AutoMod objects to.
        for again in (False, True):
            s.censored = reply.refusal in AUTOMOD
            panel = pad_panel(s, self.screens.round_of(game), sheet, typing=False, ephemeral=True)
            files = partial(self.services.gallery.files, game.guild_id, panel.pictures)
            if reply.on_ephemeral:
                drawn = await reply.update(panel.body, files if with_picture or again else None)
            else:
                drawn = await reply.show(panel.body, files)
            if drawn:
                return
