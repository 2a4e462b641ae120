"""The pad's panels and its buttons."""

from collections.abc import Iterator

from bot.rules import answering
from bot.rules.actions import BringBack, Cut, Move, Ready, Reread, SetDone, TakePencil
from bot.rules.people import HOUSE_TEAM
from bot.rules.refusals import RefusedError, Why
from bot.rules.stages import Answering, Correcting, Over
from bot.ui.interactions.explain import explained
from bot.ui.interactions.router import Press
from bot.ui.panels.marks import is_final
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import Screen
from bot.ui.panels.widgets import Style, box, rows, text
from cogs.answering.base import PadCog
from cogs.answering.calls import fallback, warnings
from cogs.answering.pad import marked_pad, pad_panel, relieved_pads


class PadButtons(PadCog):
    async def cog_load(self) -> None:
        self.screens.on_stage(Answering, self._panels)
        self.screens.on_stage(Correcting, self._marked_pads)
        self.services.router.on(
            ready=lambda press: self.move(press, Ready(press.actor, press.step)),
            pencil=lambda press: self.move(press, TakePencil(press.actor, press.step)),
            reread=lambda press: self._from_a_note(press, Reread(press.actor, press.step, press.args[0]), "changed"),
            cut=self.cut,
            done=self.done,
            blank=self.blank,
            back=lambda press: self.move(press, BringBack(press.actor, press.step, *press.args)),
            open=self.open,
        )

    def _panels(self, s: Screen, stage: Answering) -> Iterator[Panel]:
        this_round, own = self.screens.round_of(s.scene), stage.sheet_of(s.view.team)
        if s.view.state == "warning":
            yield from warnings(s, stage, this_round)
        elif own is None:
            yield this_round.watch(s, stage)
            yield from fallback(s, stage, this_round)
        else:
            if s.kind.private_pads:
                yield from relieved_pads(s, own)
            if own.writers or not s.kind.private_pads:
                yield pad_panel(s, this_round, own, typing=self.services.client.intents.message_content)

    def _marked_pads(self, s: Screen, stage: Correcting) -> Iterator[Panel]:
        for sheet in stage.sheets if is_final(s, stage) else ():
            if sheet.writers and sheet.team != HOUSE_TEAM:
                yield marked_pad(s, self.screens.round_of(s.scene), sheet)

    async def cut(self, press: Press) -> None:
        press.refuse_a_double_tap()
        await self.move(press, Cut(press.actor, press.step))

    async def done(self, press: Press) -> None:
        try:
            await self.move(press, SetDone(press.actor, press.step, bool(press.args[0]), even_if_blank=False))
        except RefusedError as refusal:
            if refusal.why != Why.BLANK_PAD:
                raise
            s = self.screen(await self.table.find(press.game_id))
            # The harmless answer comes first, where Done was.
            choices = [
                s.button("blank", False, label=s.say("pad.undo"), style=Style.PRIMARY),
                s.button("blank", True, label=s.say("pad.hand_in_blank")),
            ]
            await press.reply.show(box([text(s.say("refusal.blank_pad")), *rows(choices)]))

    async def blank(self, press: Press) -> None:
        if press.args[0]:
            press.refuse_a_double_tap()
            await self._from_a_note(press, SetDone(press.actor, press.step), "handed_in")
        else:
            say = await self.services.router.text_for(press.reply.interaction, press.game_id)
            await press.reply.update(box([text(say("note.still_open"))]))

    async def open(self, press: Press) -> None:
        """The card and the pad as a message that only this player sees."""
        game = await self.table.find(press.game_id)
        if isinstance(game.stage, Over):
            raise RefusedError(Why.OVER)
        if answering.own_sheet(game, press.actor)[0].phase == "ready":
            raise RefusedError(Why.CARD_COVERED)
        await self.show_private_pad(press, game, with_picture=True)

    async def _from_a_note(self, press: Press, move: Move, outcome: str) -> None:
        """The note that held the button says what came of it, or that its card has closed."""
        try:
            game = await self.table.act(press.game_id, move)
        except RefusedError as refusal:
            running = self.table.peek(press.game_id)
            if running and running.step == press.step and refusal.why != Why.ALREADY_SO:
                raise
            say = await self.services.router.text_for(press.reply.interaction, press.game_id)
            await press.reply.update(box([text(explained(refusal, say, press.game_id))]))
            return
        await press.reply.update(box([text(self.screen(game).say(f"note.{outcome}"))]))
        await self.spread(game, move)
