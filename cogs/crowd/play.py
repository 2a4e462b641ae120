"""A crowd's buttons: opening a pad, the host's Close, Review and Next, and each person's marks."""

from bot.rules.crowd.actions import MoveOn, Review
from bot.rules.crowd.cards import card_to_answer, stage_at
from bot.rules.crowd.roster import MAX_CROWD
from bot.rules.open_card import OpenCard, key_in_game
from bot.rules.people import MAX_NAME
from bot.rules.refusals import RefusedError, Why
from bot.rules.stages import Crowd, Over
from bot.ui.interactions.router import Press
from bot.ui.open_pads import OpenPadCog
from bot.ui.panels.markup import plain
from bot.ui.panels.open_pad import own_marks
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import box, text
from bot.ui.text import Text
from bot.ui.wire.failures import AUTOMOD
from cogs.crowd.counting import Counting
from cogs.crowd.panels import PHASES, card_panels, podium
from cogs.crowd.review import review_page


class CrowdPlay(OpenPadCog, Round):
    kind = prefix = "crowd"

    async def cog_load(self) -> None:
        await super().cog_load()
        self.counting = Counting(self.services)
        self.table.followers.append(self.counting.follow)
        self.screens.on_round(self)
        self.screens.on_stage(Crowd, card_panels)
        self.screens.on_stage(Over, podium)
        self.services.router.on(
            crowd_open=self.open,
            crowd_on=self.move_on,
            crowd_review=lambda press: self.review(press, Review(press.actor, press.step)),
            crowd_rule=lambda press: self.review(
                press, Review(press.actor, press.step, press.args[1], bool(press.args[2]))
            ),
            crowd_marks=self.marks,
        )

    async def card_for(self, press: Press) -> OpenCard:
        return card_to_answer(await self.table.find(press.game_id), press.step, press.actor)

    async def open(self, press: Press) -> None:
        card, actor = await self.card_for(press), press.actor
        card.check_time(self.table.now(), with_grace=False)
        if not await self.services.store.crowds.admit(press.game_id, actor.id, actor.name[:MAX_NAME], MAX_CROWD):
            raise RefusedError(Why.CROWD_FULL, most=MAX_CROWD)
        sheet = await self.services.open_cards.open(card, actor)
        self.counting.someone_came(press.game_id, press.step, card)
        await self.show_pad(press, card, sheet)

    async def after_done(self, press: Press, card: OpenCard) -> None:
        await super().after_done(press, card)
        if (game := self.table.peek(press.game_id)) and stage_at(game, press.step, "writing"):
            self.counting.look_for_stragglers(game)

    async def closed(self, press: Press, refusal: RefusedError) -> None:
        """Someone who is late with Done mustn't think that their answers are lost."""
        sheet = await self.services.store.open_cards.sheet(key_in_game(press.game_id, press.step), press.actor.id)
        if refusal.why != Why.TIME_UP or not (sheet and any(sheet.answers)):
            await super().closed(press, refusal)
            return
        say = await self.services.router.text_for(press.reply.interaction, press.game_id)
        await self.replace_pad(press, box([text(say("crowd.form_too_late" if press.fields else "crowd.handed_in"))]))

    async def move_on(self, press: Press) -> None:
        press.refuse_a_double_tap()
        game = await self.table.act(press.game_id, MoveOn(press.actor, press.step, PHASES[press.args[0]]))
        if press.reply.on_ephemeral:
            await press.reply.update(box([text(Text(game.options.language)("crowd.reviewed"))]))
        else:
            await self.publisher.answer(press.reply, game.id)

    async def review(self, press: Press, action: Review) -> None:
        """A quizmaster, who has no sheet of their own, may rule on every guess."""
        game = await self.table.act(press.game_id, action)
        judged, s, reply = await self.counting.judged(game), self.screen(game), press.reply
        groups = judged.groups if game.is_quizmaster(press.actor.id) else judged.doubts
        assert isinstance(game.stage, Crowd)
        for s.censored in (False, True):
            page = review_page(s, game.stage, game.hands[0].card, groups, press.args[0])
            if await (reply.update if reply.on_ephemeral else reply.show)(page) or reply.refusal not in AUTOMOD:
                break

    async def marks(self, press: Press) -> None:
        """For the card that the button is on or, where that isn't revealed, the last one that is."""
        store, person = self.services.store, press.actor.id
        say = await self.services.router.text_for(press.reply.interaction, press.game_id)
        game = self.table.peek(press.game_id)
        report = None if game else await store.reports.get(press.game_id, self.table.now())
        revealed = game.crowd.revealed if game and game.crowd else (report and report.crowd_cards) or 0
        key = key_in_game(press.game_id, number := min(press.step, revealed))
        card, sheet = await store.open_cards.settled_card(key), await store.open_cards.sheet(key, person)
        heading = say("crowd.marks_for", number=number, clue=plain(card.face.clue)) if card else ""
        lines = [say("crowd.no_marks_yet" if game and not revealed else "open.no_marks")]
        if card and sheet and sheet.marks:
            lines = own_marks(say, card, sheet)
        place, points, out_of = await store.crowds.standing(press.game_id, person) or (0, 0, 0)
        rank = say("crowd.rank", place=place, of=out_of, count=points) if place else ""
        if not await press.reply.show(box([text(heading, *lines), text(rank)], GOLD)):
            await press.reply.private(f"{lines[0]}\n{rank}")
