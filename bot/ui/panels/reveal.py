"""What goes under a card's sheets: ways to the other sheets, the reading aloud, and Next."""

from collections.abc import Sequence

from bot.rules.cards import SLOTS
from bot.rules.sheets import Sheet
from bot.rules.stages import Correcting
from bot.ui.panels.marks import mark_emoji
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import Screen
from bot.ui.panels.teams import BADGES
from bot.ui.panels.widgets import Style, Widget, divider, link, rows, text

_GUESS_LENGTH = 40


def links_from(s: Screen, sheet: Sheet, in_order: list[Sheet]) -> list[Widget]:
    """Whoever was pinged arrives at the last sheet, which may not be theirs, and a team may have two to correct.

    Links follow the other sheets only from one that somebody confirmed, since their press pays for its edits.
    """
    others = [other for other in in_order if other is not sheet and not all(mark.locked for mark in other.marks)]
    if sheet.confirmed_by is not None:
        others = [other for other in others if not other.confirmed]
    if sheet is not in_order[-1]:
        others = [other for other in others if other.corrector == sheet.corrector and sheet.confirmed_by is not None]
    first_of_each: dict[int, Sheet] = {}
    for other in others:
        if other.corrector is not None:
            first_of_each.setdefault(other.corrector, other)
    links = [
        link(url, s.say("correct.one_more" if team == sheet.corrector else "correct.go_to_yours", team=s.team(team)))
        for team, other in first_of_each.items()
        if (url := s.url_of_panel(f"sheet.{other.key}"))
    ]
    return rows(links, 2)


def read_aloud(s: Screen, stage: Correcting) -> list[Widget]:
    """Under each item, a line for each thing that was written. Teams that wrote the very answer stand beside it."""
    card, lines = s.view.card(stage.sheets[0].card), [s.say("correct.read_aloud")]
    for slot in range(SLOTS):
        answer = "" if card.face.is_list else card.answers[slot][0]
        heading, guesses = [f"`{slot + 1}`", *([f"**{s.plain(answer, 60)}**"] if answer else [])], []
        for guess, sheets in _alike(stage.sheets, slot):
            who = f"{mark_emoji(sheets[0], slot)} " + "".join(BADGES[sheet.team].emoji for sheet in sheets)
            if guess.casefold() == answer.casefold():
                heading.append(who)
            else:
                guesses.append(f"> {who} {s.plain(guess, _GUESS_LENGTH)}")
        if not any(sheet.entries[slot] for sheet in stage.sheets):
            heading.append(s.say("correct.nobody_wrote"))
        lines += [" ".join(heading), *guesses]
    return [divider(), text(*lines)]


def _alike(sheets: Sequence[Sheet], slot: int) -> list[tuple[str, list[Sheet]]]:
    """Each guess with the sheets that have it and the same mark, the wrong ones last."""
    groups: dict[tuple[str, bool], tuple[str, list[Sheet]]] = {}
    for sheet in sorted(sheets, key=lambda sheet: not sheet.marks[slot].counts):
        if entry := sheet.entries[slot]:
            groups.setdefault((entry.text.casefold(), sheet.marks[slot].counts), (entry.text, []))[1].append(sheet)
    return list(groups.values())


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
