"""What goes under a card's last sheet: ways to the other sheets, the reading aloud, and Next."""

from bot.rules.cards import SLOTS
from bot.rules.sheets import Sheet
from bot.rules.stages import Correcting
from bot.ui.panels.marks import mark_emoji
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import Screen
from bot.ui.panels.teams import BADGES
from bot.ui.panels.widgets import Style, Widget, divider, link, rows, text

_GUESS_LENGTH = 40


def links_to(s: Screen, sheets: list[Sheet]) -> list[Widget]:
    """Whoever was pinged arrives at the channel's last message, which may not hold their sheet.

    A link stays once its sheet is confirmed, as removing it would cost a limited request.
    """
    to_correct = [sheet for sheet in sheets if not all(mark.locked for mark in sheet.marks)]
    links = [
        link(url, s.say("correct.go_to_yours", team=s.team(sheet.corrector)))
        for sheet in {sheet.corrector: sheet for sheet in reversed(to_correct)}.values()
        if sheet.corrector is not None and (url := s.url_of_panel(f"sheet.{sheet.key}"))
    ]
    return rows(links[::-1], 2)


def read_aloud(s: Screen, stage: Correcting) -> list[Widget]:
    """Under each item, what every team wrote."""
    card, lines = s.view.card(stage.sheets[0].card), [s.say("correct.read_aloud")]
    for slot in range(SLOTS):
        lines.append(f"`{slot + 1}` " + ("" if card.face.is_list else f"**{s.plain(card.answers[slot][0], 60)}**"))
        guesses = [
            f"{BADGES[sheet.team].emoji} {s.plain(entry.text, _GUESS_LENGTH)} {mark_emoji(sheet, slot)}"
            for sheet in stage.sheets
            if (entry := sheet.entries[slot])
        ]
        lines.append(" · ".join(guesses) or s.say("correct.nobody_wrote"))
    return [divider(), text(*lines)]


def all_points(s: Screen, stage: Correcting, this_round: Round) -> list[Widget]:
    """The other sheets are by now off a phone's screen."""
    cards = dict.fromkeys(sheet.card for sheet in stage.sheets) if s.kind.head_to_head else [None]
    lines = [
        " · ".join(
            f"{this_round.owner(s, each)} **+{each.points}**" for each in stage.sheets if card in (None, each.card)
        )
        for card in cards
    ]
    return [divider(), text(*lines)]


def next_button(s: Screen) -> list[Widget]:
    return [
        *rows([s.button("next", label=s.say("correct.next"), style=Style.QUIET, emoji="⏭️")]),
        text(s.clock("clock.next")),
    ]
