"""The reply to a message that has two readings."""

from collections.abc import Iterable

from bot.rules.actions import Type
from bot.rules.game import Game
from bot.rules.sheets import Entry
from bot.rules.typed import sheet_written_by
from bot.ui.panels.screen import Screen
from bot.ui.panels.widgets import Style, Widget, box, rows, text
from cogs.answering.pad import keycap


def doubt_note(s: Screen, game: Game, typed: Type) -> list[Widget] | None:
    """What was done, and the other reading behind one button."""
    sheet = sheet_written_by(game, typed.actor.id)
    doubt = sheet.doubt_about(typed.message) if sheet else None
    if sheet is None or doubt is None:
        return None
    taken = _listed(s, ((slot, e) for slot, e in enumerate(sheet.entries) if e and e.message == typed.message))
    done = s.say("note.wrote", lines=taken) if taken else s.say("note.took_for_chat")
    offer = s.say("note.or_else" if taken else "note.or_answer", lines=_listed(s, doubt.other)) if doubt.other else ""
    # A lone blue button under "I wrote…" would be tapped as an OK.
    label, style = ("note.write_that", Style.PRIMARY) if doubt.other else ("note.only_chat", Style.QUIET)
    return box([text(done, offer), *rows([s.button("reread", typed.message, label=s.say(label), style=style)])])


def _listed(s: Screen, entries: Iterable[tuple[int, Entry]]) -> str:
    return " ".join(f"{keycap(slot)} **{s.plain(entry.text, 200)}**" for slot, entry in entries)
