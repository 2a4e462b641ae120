"""How a pad looks, in a thread, a DM or an ephemeral message."""

from collections.abc import Iterator

from bot.art import columns
from bot.rules.authorship import sits_out
from bot.rules.cards import SLOTS, Face
from bot.rules.sheets import Entry, Sheet, digest
from bot.rules.stages import Answering
from bot.ui.panels.bylines import byline
from bot.ui.panels.card_pictures import card_picture, prompt_in_text, spells_out_prompts
from bot.ui.panels.ids import custom_id
from bot.ui.panels.marks import marked_lines, points_line
from bot.ui.panels.markup import clipped, mentions
from bot.ui.panels.panel import CHANNEL, Pad, Panel, Place
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import CARD_COLOURS, Screen
from bot.ui.panels.widgets import Style, Widget, box, button, link, rows, text

_BRING_BACK_LABEL = 24
_EMPTY_SLOTS = [button("", str(slot + 1), Style.PRIMARY, "✏️") for slot in range(SLOTS)]
_FILLED_SLOTS = [button("", str(slot + 1), Style.QUIET, "📝") for slot in range(SLOTS)]


def pad_panel(s: Screen, this_round: Round, sheet: Sheet, *, typing: bool, ephemeral: bool = False) -> Panel:
    stage, face = s.scene.stage, s.view.card(sheet.card).face
    assert isinstance(stage, Answering)
    picture, place = card_picture(s, face), this_round.pad_place(sheet)
    called = mentions(sheet.writers) if s.view.live and not ephemeral else ""
    back = [] if ephemeral else [link(s.url_of(CHANNEL) or "", s.say("pad.back"))]
    onward = [] if this_round.another_card_follows(s) else back
    typing_off = [] if typing or ephemeral or place.kind != "thread" else [s.say("pad.typing_off")]
    signed = byline(s.say, face.authors, s.plain, writers=sheet.writers)
    parts = [text(f"-# {this_round.turn_label(s)}", f"**{s.plain(face.clue)}**", called), picture.widget, text(signed)]
    if not s.view.live:
        played = s.view.state == "stage_ended" and stage.phase != "ready"
        closing = this_round.pad_closing(s) if played else s.say("pad.dropped")
        parts += [_entries(s, face, sheet), text(closing), *rows(onward)]
    elif s.view.pause:
        again = [s.button("open", label=s.say("pad.refresh"), emoji="🔄")] if ephemeral else back
        parts += [text(s.say("pad.paused")), *rows(again)]
    elif stage.phase == "ready":
        parts += _before_the_card(s, sheet, typing_off)
    else:
        hints = [s.say("pad.how.buttons")] if ephemeral else this_round.pad_hints(s, typing_in_threads=typing)
        needs_hints = not sheet.written and not (len(sheet.writers) == 1 and sits_out(face, sheet.writers[0]))
        notes = [*(hints if needs_hints else []), *typing_off, *this_round.pad_notes(s, sheet, ephemeral=ephemeral)]
        parts += _writing(s, stage, face, sheet, notes)
        parts += rows([*_controls(s, stage, sheet, ephemeral=ephemeral), *(onward if sheet.done else [])], 3)
        parts += this_round.pad_extras(s, stage, sheet)
    in_fallback = sheet.delivery == "fallback"
    awaited = stage.phase == "dealing" and sheet.delivery == "pending"
    return s.panel(
        f"pad.{sheet.key}.{place.of}",
        parts,
        CARD_COLOURS[face.colour],
        place=place,
        pictures=(picture,),
        pings=sheet.writers,
        only_if_sent=in_fallback or not s.view.live,
        stays=s.view.state == "stage_ended" and stage.phase != "ready",
        pad=Pad(s.scene.step, sheet.key, awaited, in_fallback) if s.view.live else None,
    )


def marked_pad(s: Screen, this_round: Round, sheet: Sheet) -> Panel:
    """A pad that was handed in, with its marks and points."""
    face, place = s.view.card(sheet.card).face, this_round.pad_place(sheet)
    picture = card_picture(s, face)
    parts = [
        text(f"-# {this_round.title(s)}", f"**{s.plain(face.clue)}**"),
        picture.widget,
        text(*marked_lines(s, sheet), points_line(s, sheet)),
        *rows([link(s.url_of(CHANNEL) or "", s.say("pad.back"))]),
    ]
    key, body = f"{sheet.step}.pad.{sheet.key}.{place.of}", box(parts, CARD_COLOURS[face.colour])
    return Panel(key, body, place, (picture,), only_if_sent=True, stays=s.view.live)


def relieved_pads(s: Screen, sheet: Sheet) -> Iterator[Panel]:
    """In the place of a private pad that has been taken from its writer, the reason."""
    for person in sheet.relieved:
        if s.scene.team_of(person) is None:
            reason = s.say("pad.removed" if person in s.view.barred else "pad.left")
        else:
            plays_later = any(side.player == person for duel in s.scene.duels for side in duel.sides)
            heir = s.name(next(iter(sheet.writers), None))
            reason = s.say("pad.swapped" if plays_later else "pad.replaced", name=heir)
        yield s.panel(f"pad.{sheet.key}.{person}", [text(reason)], place=Place("dm", person), only_if_sent=True)


def keycap(slot: int) -> str:
    return f"{slot + 1}\ufe0f\u20e3"


def _bring_back_button(s: Screen, slot: int, entry: Entry) -> Widget:
    label = clipped(f"{slot + 1}: {s.label(entry.text)}", _BRING_BACK_LABEL)
    return s.button("back", slot, digest(entry.text), label=label, emoji="↩️")


def _before_the_card(s: Screen, sheet: Sheet, notes: list[str]) -> list[Widget]:
    if sheet.ready:
        return [text(s.say("pad.waiting"), *notes, s.clock("clock.ready"))]
    return [
        text(s.say("pad.press_ready", seconds=s.view.options.seconds), *notes, s.clock("clock.ready")),
        *rows([s.button("ready", label=s.say("pad.ready"), style=Style.GOOD, emoji="👀")]),
    ]


def _entries(s: Screen, face: Face, sheet: Sheet) -> Widget:
    authors = {entry.by for entry in sheet.entries if entry}
    credits = {by: f" · {s.plain(s.raw_name(by), 44)}" for by in authors if sheet.writers != (by,)}
    lines, spelt_out = [], spells_out_prompts(s, face)
    for slot, entry in enumerate(sheet.entries):
        prompt = prompt_in_text(s, face, slot, 300) if spelt_out else ""
        answer = f"**{s.plain(entry.text, 200)}**{credits.get(entry.by, '')}" if entry else ""
        if prompt or answer:
            lines.append(f"{keycap(slot)} " + " → ".join(filter(None, (prompt, answer))))
    return text(*lines)


def _writing(s: Screen, stage: Answering, face: Face, sheet: Sheet, notes: list[str]) -> list[Widget]:
    slots = [
        (_FILLED_SLOTS if entry else _EMPTY_SLOTS)[slot]
        | {"custom_id": custom_id("slot", s.view.game_id, s.scene.step, slot)}
        for slot, entry in enumerate(sheet.entries)
    ]
    if face.is_list:
        notes = [s.say("pad.any_order"), *notes]
    if s.view.pencil and len(sheet.writers) > 1:
        notes = [*notes, s.say("pad.pencil", name=s.name(s.view.pencil))]
    status = s.say("pad.cut") if stage.is_cut(sheet) else s.clock("clock.writing")
    waiting = s.say("pad.done") if sheet.done and not stage.is_cut(sheet) else ""
    latest = {each.slot: each.entry for each in sheet.recoverable}
    # Above the numbers, so that Done keeps its place when they come and go.
    earlier = rows([_bring_back_button(s, slot, entry) for slot, entry in sorted(latest.items())], 3)
    replaced = [text(s.say("pad.bring_back")), *earlier] if earlier else []
    return [_entries(s, face, sheet), *replaced, text(*notes, waiting, status), *rows(slots, columns(face))]


def _controls(s: Screen, stage: Answering, sheet: Sheet, *, ephemeral: bool) -> list[Widget]:
    controls = []
    if not stage.is_cut(sheet):
        label, emoji = ("pad.undo", "↩️") if sheet.done else ("pad.finish", "🏁")
        style = Style.GOOD if sheet.written == SLOTS and not sheet.done else Style.QUIET
        controls.append(s.button("done", not sheet.done, label=s.say(label), style=style, emoji=emoji))
        controls.append(s.button("several", label=s.say("pad.several"), emoji="🗒️"))
    if s.view.pencil and len(sheet.writers) > 1:
        controls.append(s.button("pencil", label=s.say("pad.take_pencil")))
    if ephemeral and len(sheet.writers) > 1:
        controls.append(s.button("open", label=s.say("pad.refresh"), emoji="🔄"))
    return controls
