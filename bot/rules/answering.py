"""Ready, the deal, and writing on a pad."""

from bot.rules.actions import Actor, BringBack, Cut, Deliveries, Delivery, Ready, SetDone, TakePencil, Write
from bot.rules.authorship import refuse_own_item, unless_own
from bot.rules.cards import MAX_ANSWER, SLOTS
from bot.rules.clocks import GRACE_SECONDS, wound
from bot.rules.game import Clock, Closed, Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.rounds import kind_of
from bot.rules.seats import seat_of, stage_as
from bot.rules.sheets import Entry, Sheet, digest
from bot.rules.stages import Answering


def new_sheet(game: Game, team: int, card: int, writers: tuple[int, ...]) -> Sheet:
    return kind_of(game).new_sheet(game, team, card, writers)


def own_sheet(game: Game, actor: Actor) -> tuple[Answering, Sheet]:
    stage = stage_as(game, Answering, Why.TIME_UP)
    seat_of(game, actor)
    sheet = next((sheet for sheet in stage.sheets if actor.id in sheet.writers), None)
    if sheet is None:
        raise RefusedError(Why.NOT_YOUR_DUEL if kind_of(game).head_to_head else Why.FROM_NEXT_CARD)
    return stage, sheet


def _open_sheet(game: Game, actor: Actor) -> tuple[Answering, Sheet]:
    stage, sheet = own_sheet(game, actor)
    if stage.phase == "ready":
        raise RefusedError(Why.CARD_COVERED)
    if sheet.done and stage.is_cut(sheet):
        raise RefusedError(Why.TIME_UP)
    return stage, sheet


def pencil_holder(game: Game, sheet: Sheet) -> int | None:
    """The one writer, under the `pencil` setting."""
    if not game.options.pencil or kind_of(game).private_pads or not sheet.writers:
        return None
    holder = game.team(sheet.team).pencil
    return holder if holder in sheet.writers else sheet.writers[0]


def writable_sheet(game: Game, actor: Actor) -> tuple[Answering, Sheet]:
    stage, sheet = _open_sheet(game, actor)
    holder = game.player(pencil_holder(game, sheet))
    if holder and holder.id != actor.id:
        raise RefusedError(Why.NO_PENCIL, name=holder.name)
    return stage, sheet


def ready(game: Game, action: Ready, now: float) -> Game:
    stage, sheet = own_sheet(game, action.actor)
    if sheet.ready or stage.phase != "ready":
        raise RefusedError(Why.ALREADY_READY)
    return game.but(stage=stage.with_sheet(sheet.but(ready=True)))


def checked(text: str) -> str:
    if len(text := " ".join(text.split())) > MAX_ANSWER:
        raise RefusedError(Why.TOO_LONG, most=MAX_ANSWER)
    return text


def with_entry(game: Game, sheet: Sheet, slot: int, entry: Entry | None, by: int) -> Sheet:
    """Every way of writing ends here. An author's words stay out even if a teammate chooses them."""
    for person in (by, entry.by if entry else by):
        refuse_own_item(game.hands[sheet.card].card.face, slot, person)
    return sheet.with_entry(slot, entry, by, game.version)


def free_slots(game: Game, sheet: Sheet, person: int) -> list[int]:
    empty = [slot for slot, entry in enumerate(sheet.entries) if entry is None]
    return unless_own(game.hands[sheet.card].card.face, empty, person)


def write(game: Game, action: Write, now: float) -> Game:
    stage, sheet = writable_sheet(game, action.actor)
    writer = action.actor.id
    # Numbered lines go first, so that a line without a number never lands on a slot that one of them takes.
    for line in sorted(action.lines, key=lambda line: line.slot is None):
        text = checked(line.text)
        if line.slot is None and all(sheet.entries):
            raise RefusedError(Why.PAD_FULL)
        slot = free_slots(game, sheet, writer)[0] if line.slot is None else line.slot
        if not 0 <= slot < SLOTS:
            raise RefusedError(Why.STALE)
        entry = Entry(text=text, by=writer, known=line.known) if text else None
        sheet = with_entry(game, sheet, slot, entry, writer)
    return game.but(stage=stage.with_sheet(sheet))


def bring_back(game: Game, action: BringBack, now: float) -> Game:
    stage, sheet = writable_sheet(game, action.actor)
    entry = next((entry for entry in sheet.earlier_in(action.slot) if digest(entry.text) == action.answer), None)
    if entry is None:
        raise RefusedError(Why.ALREADY_SO)
    return game.but(stage=stage.with_sheet(with_entry(game, sheet, action.slot, entry, action.actor.id)))


def set_done(game: Game, action: SetDone, now: float) -> Game:
    stage, sheet = writable_sheet(game, action.actor)
    if sheet.done == action.done:
        raise RefusedError(Why.ALREADY_SO)
    if action.done and not sheet.written and not action.even_if_blank:
        raise RefusedError(Why.BLANK_PAD)
    return game.but(stage=stage.with_sheet(sheet.but(done=action.done)))


def handed_in(game: Game, stage: Answering, now: float) -> Game:
    """Note that the card has closed, and who was at the table for it."""
    closed = Closed(
        round=game.round,
        writers=tuple(writer for sheet in stage.sheets for writer in sheet.writers),
        at=now,
        grace_ends=min(now, game.clock.ends if game.clock else now) + GRACE_SECONDS,
        was_cut=stage.cut_by is not None,
    )
    teams = tuple(
        team.but(players=tuple(player.but(cards_played=player.cards_played + 1) for player in team.players))
        for team in game.teams
    )
    return game.but(closed=closed, teams=teams, cards_played=game.cards_played + 1)


def take_pencil(game: Game, action: TakePencil, now: float) -> Game:
    _, sheet = own_sheet(game, action.actor)
    if pencil_holder(game, sheet) in (None, action.actor.id):
        raise RefusedError(Why.ALREADY_SO)
    return game.with_team(game.team(sheet.team).but(pencil=action.actor.id))


def cut(game: Game, action: Cut, now: float) -> Game:
    """The duel's time ends now, and the rival keeps only the grace for a form on its way."""
    stage, sheet = _open_sheet(game, action.actor)
    if not kind_of(game).cutting or stage.phase != "writing":
        raise RefusedError(Why.STALE)
    if stage.is_cut(sheet):
        raise RefusedError(Why.ALREADY_CUT)
    if sheet.written < SLOTS:
        raise RefusedError(Why.CUT_NEEDS_SIX)
    if game.clock and now > game.clock.ends:
        raise RefusedError(Why.TIME_UP)
    sheets = stage.with_sheet(sheet.but(done=True, minimum=True)).sheets
    sheets = tuple(each.but(cut_by=sheet.key, cut_at=now) if each.card == sheet.card else each for each in sheets)
    if any(each.cut_by is None for each in sheets):
        return game.but(stage=stage.but(sheets=sheets))
    return game.but(
        stage=stage.but(sheets=sheets, cut_by=sheet.key), clock=Clock(started=now, ends=now, shown=int(now))
    )


def after_the_grace(game: Game, stage: Answering, now: float) -> Game:
    """Hand in the sheets of duels that were cut while others go on."""
    sheets = (s.but(done=True) if s.cut_by is not None and now >= s.cut_at + GRACE_SECONDS else s for s in stage.sheets)
    return game.but(stage=stage.but(sheets=tuple(sheets)))


def delivery(game: Game, action: Delivery, now: float) -> Game:
    stage = game.stage
    if action.step != game.step or not isinstance(stage, Answering):
        return game
    sheet = stage.sheet_of(action.team)
    if sheet is None or sheet.delivery == "fallback":
        return game
    if not action.arrived:
        return game.but(stage=stage.with_sheet(sheet.but(delivery="fallback")))
    if stage.phase == "dealing" and sheet.delivery == "pending" and not game.pause:
        return game.but(stage=stage.with_sheet(sheet.but(delivery="delivered", arrived_at=now)))
    return game


def deliveries(game: Game, action: Deliveries, now: float) -> Game:
    for each in action.each:
        game = delivery(game, each, now)
    return game


def without_waiting_for_ready(game: Game, stage: Answering, now: float) -> Game:
    return all_ready(kind_of(game).without_absentees(game, stage, now))


def all_ready(game: Game) -> Game:
    stage = stage_as(game, Answering)
    return game.but(stage=stage.but(sheets=tuple(sheet.but(ready=True) for sheet in stage.sheets)))


def with_current_duelists(game: Game, stage: Answering) -> Game:
    """Hand the covered card to whoever must write on it now."""
    return kind_of(game).writers_changed(game, stage)


def without_waiting_for_delivery(game: Game, stage: Answering) -> Game:
    sheets = tuple(s.but(delivery="fallback") if s.delivery == "pending" else s for s in stage.sheets)
    return game.but(stage=stage.but(sheets=sheets))


def next_phase(game: Game, stage: Answering, now: float) -> Game:
    """Deal once all are ready, and start the clock once every card has arrived."""
    if stage.phase == "ready" and all(sheet.ready for sheet in stage.sheets):
        stage = stage.but(phase="dealing")
        game = wound(game.but(stage=stage), now)
    if stage.phase == "dealing" and all(sheet.delivery != "pending" for sheet in stage.sheets):
        game = wound(game.but(stage=stage.but(phase="writing")), now)
    return game
