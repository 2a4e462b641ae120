"""Correcting a neighbour's sheet, in the channel."""

from collections.abc import Iterator

from bot.art import columns
from bot.rules.actions import Confirm, Next, SetMark
from bot.rules.appeals import open_to_protest
from bot.rules.cards import DealtCard
from bot.rules.sheets import DUEL_MINIMUM, Sheet
from bot.rules.stages import Correcting
from bot.ui.cog import GameCog
from bot.ui.interactions.races import tell
from bot.ui.interactions.router import Press
from bot.ui.panels import reveal
from bot.ui.panels.bylines import byline
from bot.ui.panels.card_pictures import card_picture
from bot.ui.panels.marks import MARK_EMOJI, is_final, marked_lines, points_line
from bot.ui.panels.markup import mentions, plain
from bot.ui.panels.panel import Panel
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import Screen
from bot.ui.panels.teams import BADGES, team_name
from bot.ui.panels.widgets import Style, Widget, rows, text
from bot.ui.text import Text


class Correction(GameCog):
    async def cog_load(self) -> None:
        self.screens.on_stage(Correcting, self._panels)
        self.services.router.on(
            mark=self.mark, confirm=self.confirm, next=lambda press: self.play(press, Next(press.actor, press.step))
        )

    async def mark(self, press: Press) -> None:
        team, slot, right = press.args
        game = await self.table.act(press.game_id, SetMark(press.actor, press.step, team, slot, bool(right)))
        loser = self.services.races.wrote((game.id, press.step, team, slot), press.reply.interaction)
        await self.publisher.answer(press.reply, game.id)
        if loser:
            await tell(loser, Text(game.options.language)("race.mark", name=plain(press.actor.name), number=slot + 1))

    async def confirm(self, press: Press) -> None:
        await self.play(press, Confirm(press.actor, press.step, press.args[0]))

    def _panels(self, s: Screen, stage: Correcting) -> Iterator[Panel]:
        """A panel for each sheet. Sheets on one card share its picture, which goes with the first.

        Those that need no correcting come first, so that the channel ends on something to do.
        """
        this_round = self.screens.round_of(s.scene)
        revealed: set[int] = set()
        to_correct = {sheet.key: sheet.card for sheet in stage.sheets if not all(mark.locked for mark in sheet.marks)}
        cards = set(to_correct.values())
        in_order = sorted(stage.sheets, key=lambda sheet: (sheet.card in cards, sheet.card, sheet.key in to_correct))
        for sheet in in_order:
            card, is_open = s.view.card(sheet.card), s.view.live and not sheet.confirmed
            answers = () if card.face.is_list else [accepted[0] for accepted in card.answers]
            pictures = () if sheet.card in revealed else (card_picture(s, card.face, answers),)
            revealed.add(sheet.card)
            correctors = (s.scene.sole_corrector,) if s.scene.sole_corrector else s.people_of(sheet.corrector)
            pings = correctors if is_open else ()
            parts = [
                text(f"-# {this_round.turn_label(s)}", s.say("correct.title", owner=this_round.owner(s, sheet))),
                *(picture.widget for picture in pictures),
                text(byline(s.say, card.face.authors, s.plain)) if pictures else None,
                text(*marked_lines(s, sheet)),
                _every_answer(s, card) if pictures else None,
                *(_controls(s, card, sheet, pings) if is_open else [_verdict(s, stage, sheet)]),
                *(_flips(s, card, sheet) if s.view.live and s.scene.quizmaster and not is_open else ()),
                *_protest(s, sheet),
                *_foot(s, stage, this_round, sheet, in_order),
            ]
            colour, is_linked = BADGES[sheet.team].colour, sheet.key in to_correct and sheet is not in_order[-1]
            yield s.panel(f"sheet.{sheet.key}", parts, colour, pictures=pictures, pings=pings, is_linked=is_linked)


def _foot(s: Screen, stage: Correcting, this_round: Round, sheet: Sheet, in_order: list[Sheet]) -> list[Widget]:
    if not is_final(s, stage):
        return reveal.links_from(s, sheet, in_order) if s.view.live else []
    if sheet is not in_order[-1]:
        return []
    aloud = reveal.read_aloud(s, stage) if s.kind.shares_cards else []
    return [*aloud, *reveal.all_points(s, stage, this_round), *(reveal.next_button(s) if s.view.live else ())]


def _every_answer(s: Screen, card: DealtCard) -> Widget | None:
    if not card.face.is_list:
        return None
    return text(s.say("correct.list", answers=s.plain(", ".join(accepted[0] for accepted in card.answers), 700)))


def _flips(s: Screen, card: DealtCard, sheet: Sheet) -> list[Widget]:
    """With a quizmaster every mark can be flipped, for as long as the card is on show."""
    marks = [
        s.button(
            "mark",
            sheet.key,
            slot,
            not mark.counts,
            label=str(slot + 1),
            emoji=MARK_EMOJI[mark.value],
            off=mark.locked and not s.scene.quizmaster,
        )
        for slot, mark in enumerate(sheet.marks)
    ]
    return rows(marks, columns(card.face))


def _controls(s: Screen, card: DealtCard, sheet: Sheet, people: tuple[int, ...]) -> list[Widget]:
    request = "correct.yourselves" if sheet.corrector == sheet.team else "correct.request"
    if s.scene.sole_corrector:
        request = "quizmaster.request"
    unsure = s.say("correct.unsure") if any(mark.value == "unsure" for mark in sheet.marks) else ""
    minimum = s.say("correct.minimum", least=DUEL_MINIMUM) if sheet.minimum else ""
    confirm = s.button("confirm", sheet.key, label=s.say("correct.confirm", count=sheet.right), style=Style.GOOD)
    return [
        text(s.say(request, team=s.team(sheet.corrector or 0), people=mentions(people)), unsure, minimum),
        *_flips(s, card, sheet),
        *rows([confirm]),
        text(s.clock("clock.correct", early=sheet.needs_no_hand)),
    ]


def _protest(s: Screen, sheet: Sheet) -> list[Widget]:
    """The way for a sheet's own team to appeal, and the word to the correctors that it has."""
    if not s.view.live:
        return []
    protested = [slot for slot in sheet.contested_slots if sheet.marks[slot].protested]
    plea = text(s.say("appeal.plea", team=s.team(sheet.team), numbers=_numbers(s, protested)) if protested else "")
    if not (slots := open_to_protest(s.scene, sheet)):
        return [plea]
    label = s.say("appeal.protest", team=team_name(s.say, sheet.team), numbers=_numbers(s, slots))
    return [plea, *rows([s.button("protest", sheet.key, label=label, emoji="⚖️")])]


def _numbers(s: Screen, slots: list[int]) -> str:
    return s.say.join([str(slot + 1) for slot in slots])


def _verdict(s: Screen, stage: Correcting, sheet: Sheet) -> Widget:
    """The same while other sheets are still open as after, unless an appeal may yet change it."""
    if s.view.state == "stage_aborted" and not is_final(s, stage):
        return text(s.say("correct.dropped"))
    by = s.say("correct.confirmed_by", name=s.name(sheet.confirmed_by)) if sheet.confirmed_by else ""
    won = sum(mark.ruled and mark.counts for mark in sheet.marks)
    return text(points_line(s, sheet), s.say("correct.on_appeal", count=won) if won else by)
