"""Messages that call people to their pad: the 20-second warning, and the way in without a thread or a DM."""

from collections.abc import Iterator

from bot.rules.clocks import WARNING_SECONDS
from bot.rules.people import HOUSE_TEAM
from bot.rules.sheets import Sheet
from bot.rules.stages import Answering
from bot.ui.panels.markup import mentions
from bot.ui.panels.panel import CHANNEL, Panel
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Style, rows, text


def _in_fallback(stage: Answering) -> list[Sheet]:
    return [sheet for sheet in stage.sheets if sheet.delivery == "fallback" and sheet.writers]


def warnings(s: Screen, stage: Answering, this_round: Round) -> Iterator[Panel]:
    own = stage.sheet_of(s.view.team)
    if own is None:
        sheets, place = _in_fallback(stage), CHANNEL
    else:
        sheets, place = [] if own.delivery == "fallback" else [own], this_round.pad_place(own)
    people = tuple(
        writer for sheet in sheets if not sheet.done and sheet.team != HOUSE_TEAM for writer in sheet.writers
    )
    if people:
        sentence = s.say("pad.warning", seconds=WARNING_SECONDS, people=mentions(people))
        yield s.panel(f"warning.{s.view.team}", [text(sentence)], GOLD, place=place, pings=people)


def fallback(s: Screen, stage: Answering, this_round: Round) -> Iterator[Panel]:
    """Its key changes with the phase and with who needs it, so that each new call pings."""
    sheets = _in_fallback(stage)
    if not sheets or not s.view.live:
        return
    covered = stage.phase == "ready"
    people = tuple(
        writer for sheet in sheets if not (sheet.ready if covered else sheet.done) for writer in sheet.writers
    )
    why = this_round.why_no_pad(s)
    if covered:
        ticks = [s.say("fallback.is_ready", team=this_round.owner(s, sheet)) for sheet in sheets if sheet.ready]
        words = text(s.say("fallback.press_ready"), mentions(people), *ticks, why)
        button = s.button("ready", label=s.say("pad.ready"), style=Style.GOOD, emoji="👀")
    else:
        words = text(s.say("fallback.open"), mentions(people), why)
        button = s.button("open", label=s.say("fallback.button"), style=Style.GOOD, emoji="🃏")
    name = f"call.{'ready' if covered else 'open'}.{''.join(str(sheet.key) for sheet in sheets)}"
    yield s.panel(name, [words, *rows([button])], GOLD, pings=people)
