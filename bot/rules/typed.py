"""What a typed message, its edit, or the choice of its other reading does to a pad."""

from bot.rules import answering
from bot.rules.actions import Line, Reread, Type
from bot.rules.clocks import GRACE_SECONDS
from bot.rules.game import Game
from bot.rules.reading import Context, Reading, read
from bot.rules.refusals import RefusedError, Why
from bot.rules.rounds import kind_of
from bot.rules.sheets import Doubt, Entry, Sheet
from bot.rules.stages import Answering, Correcting

LATE_LINE_SECONDS = 10
MOST_DOUBTS = 12


def sheet_written_by(game: Game, person: int) -> Sheet | None:
    sheets = game.stage.sheets if isinstance(game.stage, Answering) else ()
    return next((sheet for sheet in sheets if person in sheet.writers), None)


def reading_of(game: Game, action: Type) -> Reading:
    """Against the writer's pad or, if they have none, an empty one."""
    if sheet := sheet_written_by(game, action.actor.id):
        return read(action.content, _context(game, sheet, action))
    team = game.team_of(action.actor.id)
    return read(action.content, Context(alone=action.alone or (team is not None and len(team.players) == 1)))


def _context(game: Game, sheet: Sheet, action: Type) -> Context:
    """An edited message's unnumbered lines start where they started before."""
    own = sheet.slots_of(action.message)
    free = sorted({*own, *answering.free_slots(game, sheet, action.actor.id)})
    first = free.index(min(own)) if own else 0
    typed = [(entry.message, slot) for slot, entry in enumerate(sheet.entries) if entry and entry.message]
    return Context(
        free=(*free[first:], *free[:first]),
        alone=action.alone or len(sheet.writers) == 1,
        in_order=any(entry and not entry.numbered and entry.message != action.message for entry in sheet.entries),
        minds_gaps=not own and not game.hands[sheet.card].card.face.is_list,
        latest=max(typed)[1] if typed else None,
    )


def why_too_late(game: Game, person: int, now: float, *, in_private: bool, numbered: bool = True) -> Why | None:
    """Why a line that finds no open card was lost, if it was surely meant for the one that has just closed."""
    closed = game.closed
    if closed is None or person not in closed.writers or kind_of(game, closed.round).private_pads != in_private:
        return None
    if (numbered and isinstance(game.stage, Correcting)) or (closed.ran_out and now - closed.at <= LATE_LINE_SECONDS):
        return Why.TIME_CUT if closed.was_cut else Why.TIME_UP
    return None


def comes_too_soon(game: Game, sheet: Sheet, when: float) -> bool:
    """Nobody reads a card and types its answer in a moment, so as cards pass, such a line is for the last one."""
    return bool(game.pile) and (sheet.delivery == "pending" or when < sheet.arrived_at + GRACE_SECONDS)


def type_in(game: Game, action: Type, now: float) -> Game:
    stage, sheet = answering.writable_sheet(game, action.actor)
    if action.sent_at is not None and not sheet.slots_of(action.message):
        if comes_too_soon(game, sheet, action.sent_at) or (game.closed and action.sent_at <= game.closed.at):
            raise RefusedError(Why.TIME_UP)
    elif action.sent_at is None and not action.alone and comes_too_soon(game, sheet, now):
        return _on_the_last_card(game, sheet.team, action, now)
    reading = _kept_in_place(read(action.content, _context(game, sheet, action)), sheet, action.message)
    sheet = _rewritten(game, sheet, action.message, _entries(reading.lines, action), action.actor.id)
    doubts = tuple(doubt for doubt in sheet.doubts if doubt.message != action.message)[1 - MOST_DOUBTS :]
    if reading.other is not None:
        doubts += (Doubt(message=action.message, other=_entries(reading.other, action)),)
    return game.but(stage=stage.with_sheet(sheet.but(doubts=doubts)))


def _kept_in_place(reading: Reading, sheet: Sheet, message: int) -> Reading:
    """Mending a word in unnumbered lines moves none of them, whatever has been written around them since."""
    held = {slot: e.text for slot, e in enumerate(sheet.entries) if e and e.message == message and not e.numbered}
    texts = [line.text for line in reading.lines if not line.numbered]
    if not held or len(texts) != len(held) or len(reading.lines) != len(held) or texts == list(held.values()):
        return reading
    return Reading(tuple(Line(slot, text, numbered=False) for slot, text in zip(held, texts, strict=True)))


def reread(game: Game, action: Reread, now: float) -> Game:
    stage, sheet = answering.writable_sheet(game, action.actor)
    doubt = sheet.doubt_about(action.message)
    if doubt is None:
        raise RefusedError(Why.ALREADY_SO)
    sheet = _rewritten(game, sheet, action.message, doubt.other, action.actor.id)
    doubts = tuple(other for other in sheet.doubts if other is not doubt)
    return game.but(stage=stage.with_sheet(sheet.but(doubts=doubts)))


def _entries(lines: tuple[Line, ...], action: Type) -> tuple[tuple[int, Entry], ...]:
    entries = []
    for line in lines:
        if line.slot is None:
            raise RefusedError(Why.PAD_FULL)
        text, known = answering.checked(line.text), line.text in action.known
        entry = Entry(text=text, by=action.actor.id, known=known, message=action.message, numbered=line.numbered)
        entries.append((line.slot, entry))
    return tuple(entries)


def _rewritten(game: Game, sheet: Sheet, message: int, entries: tuple[tuple[int, Entry], ...], by: int) -> Sheet:
    """The pad as if the message had always said this. A line that a later answer replaced stays replaced."""
    said = {each.slot: each.entry.text for each in sheet.earlier if each.entry.message == message}
    holding = [slot for slot, entry in enumerate(sheet.entries) if entry and entry.message == message]
    for slot, entry in entries:
        if slot in holding or said.get(slot) != entry.text or sheet.entries[slot] is None:
            sheet = answering.with_entry(game, sheet, slot, entry, by)
    for slot in set(holding) - dict(entries).keys():
        displaced = [
            e.entry for e in sheet.earlier if (e.slot, e.message) == (slot, message) != (slot, e.entry.message)
        ]
        sheet = answering.with_entry(game, sheet, slot, displaced[-1] if displaced else None, by)
    return sheet


def _on_the_last_card(game: Game, team: int, action: Type, now: float) -> Game:
    """Within the grace, and only plain lines for empty slots, as nothing could be mended there."""
    last = next((sheet for sheet in reversed(game.pile) if sheet.team == team), None)
    if last is None or game.closed is None or now > game.closed.grace_ends or action.actor.id not in last.writers:
        raise RefusedError(Why.TIME_UP)
    lines, other = read(action.content, _context(game, last, action))
    if not lines or other is not None or any(line.slot is None or last.entries[line.slot] for line in lines):
        raise RefusedError(Why.TIME_UP)
    written = _rewritten(game, last, action.message, _entries(lines, action), action.actor.id)
    return game.but(pile=tuple(written if sheet is last else sheet for sheet in game.pile))
