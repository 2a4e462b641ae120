"""Appeals: a team objects to a rejected answer, and a third team decides."""

from collections.abc import Iterator

from bot.rules import ring
from bot.rules.actions import Appeal, Protest, Rule
from bot.rules.appeals import is_being_heard
from bot.rules.sheets import Sheet
from bot.rules.stages import Correcting
from bot.ui.cog import GameCog
from bot.ui.interactions.router import Press
from bot.ui.panels.marks import marked_lines
from bot.ui.panels.markup import mentions
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Style, Widget, rows, text


class Appeals(GameCog):
    async def cog_load(self) -> None:
        self.screens.on_stage(Correcting, _panels)
        self.services.router.on(appeal=self.appeal, protest=self.protest, rule=self.rule)

    async def appeal(self, press: Press) -> None:
        team, lodge = press.args
        await self.play(press, Appeal(press.actor, press.step, team, bool(lodge)))

    async def protest(self, press: Press) -> None:
        await self.play(press, Protest(press.actor, press.step, press.args[0]))

    async def rule(self, press: Press) -> None:
        team, slot, right = press.args
        await self.play(press, Rule(press.actor, press.step, team, slot, bool(right)))


def _panels(s: Screen, stage: Correcting) -> Iterator[Panel]:
    for sheet in stage.sheets:
        if sheet.appeal == "none":
            continue
        offer, team = f"appeal.{sheet.key}", s.team(sheet.team)
        if sheet.appeal == "offered" and s.view.live:
            yield s.panel(offer, _offer(s, sheet), GOLD, pings=s.people_of(sheet.team))
        elif sheet.appeal in ("offered", "waived"):
            yield s.panel(offer, [text(s.say("appeal.waived", team=team))], only_if_sent=True)
        elif sheet.arbiter is None:
            yield s.panel(offer, [text(s.say("appeal.unheard", team=team), *_ruled(s, sheet))], GOLD)
        else:
            lodged = s.say("appeal.lodged", team=team, arbiter=s.team(sheet.arbiter))
            yield s.panel(offer, [text(lodged)], only_if_sent=True)
            if is_being_heard(stage, sheet):
                pings = s.people_of(sheet.arbiter) if s.view.live and sheet.appeal == "lodged" else ()
                yield s.panel(f"hearing.{sheet.key}", _hearing(s, sheet, pings), GOLD, pings=pings)


def _ruled(s: Screen, sheet: Sheet) -> list[str]:
    return marked_lines(s, sheet, [slot for slot, mark in enumerate(sheet.marks) if mark.ruled])


def _offer(s: Screen, sheet: Sheet) -> list[Widget]:
    arbiter = ring.arbiter_of(s.scene, sheet.team, sheet.corrector)
    who = s.say("appeal.no_arbiter") if arbiter is None else s.say("appeal.arbiter", arbiter=s.team(arbiter))
    buttons = [
        s.button("appeal", sheet.key, True, label=s.say("appeal.lodge"), style=Style.PRIMARY, emoji="⚖️"),
        s.button("appeal", sheet.key, False, label=s.say("appeal.waive")),
    ]
    return [
        text(s.say("appeal.offer", team=s.team(sheet.team)), mentions(s.people_of(sheet.team))),
        text(*marked_lines(s, sheet, sheet.contested_slots), who),
        *rows(buttons),
        text(s.clock("clock.appeal")),
    ]


def _hearing(s: Screen, sheet: Sheet, arbiters: tuple[int, ...]) -> list[Widget]:
    team = s.team(sheet.team)
    if not s.view.live:
        return [text(s.say("appeal.decided", team=team), *_ruled(s, sheet))]
    request = s.say("appeal.request", team=team, arbiter=s.team(sheet.arbiter or 0))
    parts = [text(request, mentions(arbiters)) if arbiters else text(s.say("appeal.decided", team=team))]
    for slot in sheet.appealed_slots:
        mark = sheet.marks[slot]
        verdicts = [
            s.button(
                "rule",
                *(sheet.key, slot, right),
                label=s.say(label),
                style=Style.QUIET if mark.ruled and mark.counts != right else style,
            )
            for right, label, style in ((True, "appeal.counts", Style.GOOD), (False, "appeal.does_not", Style.BAD))
        ]
        parts += [text(*marked_lines(s, sheet, [slot])), *rows(verdicts)]
    return [*parts, text(s.clock("clock.hearing" if arbiters else "clock.next"))]
