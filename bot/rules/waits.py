"""How a wait ends: because everyone has acted, or by its default at the deadline."""

from bot.rules import answering, appeals, clocks, correcting, naming, picking, rounds
from bot.rules.actions import Deadline, Restored, ShownLate
from bot.rules.crowd.flow import moved_on
from bot.rules.game import Game, Pause, PauseReason
from bot.rules.scene import Moment, Notice
from bot.rules.seats import awaited
from bot.rules.stages import Answering, Correcting, Crowd, Lobby, Naming, Over, Picking

IDLE_WAITS_TO_PAUSE = 3


def _is_settled(stage: Correcting) -> bool:
    return stage.phase == "deciding" and all(sheet.appeal != "lodged" for sheet in stage.sheets)


def _is_complete(game: Game) -> bool:
    match game.stage:
        case Picking(clue=clue, picker=picker, team=team):
            return clue is not None or not (game.team(picker).players and game.team(team).players)
        case Naming():
            return not any(naming.unnamed(game, team.id) for team in game.teams)
        case Answering(phase="ready"):
            return rounds.kind_of(game).is_called_off(game)
        case Answering(phase=phase, sheets=sheets):
            return phase == "writing" and all(sheet.done for sheet in sheets)
        case Correcting():
            return _is_settled(game.stage) and not game.options.paced
    return False


def _within_stage(game: Game, now: float) -> Game:
    match game.stage:
        case Naming():
            return naming.fill(game, only_forced=True)
        case Answering() if not _is_complete(game):
            return answering.next_phase(game, game.stage, now)
        case Correcting():
            return _held_once_settled(appeals.next_phase(game, game.stage, now), now)
    return game


def _held_once_settled(game: Game, now: float) -> Game:
    stage = game.stage
    if not (game.options.paced and isinstance(stage, Correcting) and _is_settled(stage)):
        return game
    return clocks.wound(correcting.scored(game, stage).but(stage=stage.but(phase="showing")), now)


def _ended(game: Game, now: float) -> Game:
    return rounds.after_stage(game.announcing(Moment(kind="stage_ended", scene=game.scene)), now)


def settle(game: Game, now: float) -> Game:
    """Move on until the game is waiting for something."""
    while _is_complete(game := _within_stage(game, now)):
        if isinstance(game.stage, Correcting):
            game = correcting.scored(game, game.stage)
        elif isinstance(game.stage, Answering) and game.stage.phase == "writing":
            game = answering.handed_in(game, game.stage, now)
        game = _ended(game, now)
    return game


def by_default(game: Game, now: float) -> Game:
    """Do for the absent what the present wait asks of them."""
    stage = game.stage
    match stage:
        case Lobby():
            return rounds.abort(game, "expired", now)
        case Picking():
            return picking.pick_at_random(game, stage)
        case Naming():
            return naming.fill(game, only_forced=False)
        case Answering(phase="ready"):
            return answering.without_waiting_for_ready(game, stage, now)
        case Answering(phase="dealing"):
            return answering.without_waiting_for_delivery(game, stage)
        case Answering():
            return game.but(stage=stage.but(sheets=tuple(sheet.but(done=True) for sheet in stage.sheets)))
        case Correcting(phase="marking"):
            return correcting.marks_stand(game, stage)
        case Correcting(phase="showing"):
            return _ended(game, now)
        case Correcting():
            return appeals.lapsed(game, stage)
        case Crowd():
            return moved_on(game, stage, now)
        case Over():
            return game


def _needs_the_channel(game: Game) -> bool:
    """Once people are at their pads, in threads and DMs, they can play without the channel's own panel."""
    if isinstance(game.stage, Answering) and game.stage.phase != "ready":
        return game.stage.cut_by is None and any(sheet.delivery == "fallback" for sheet in game.stage.sheets)
    return not isinstance(game.stage, Lobby | Over)


def deadline(game: Game, action: Deadline, now: float) -> Game:
    due = clocks.due(game)
    if due is None or now < due:
        return game
    if game.pause:
        return rounds.abort(game, "expired", now)
    if due == clocks.end_of_a_grace(game) and isinstance(game.stage, Answering):
        return answering.after_the_grace(game, game.stage, now)
    if due == clocks.reminder(game) and game.clock:
        game = game.but(clock=game.clock.but(reminded=True))
        if now >= (clocks.due(game) or 0):
            return deadline(game, action, now)
        return game.announcing(Notice(code="reminder", calls=awaited(game))) if action.seen else game
    if clocks.warning_pending(game):
        game = game.but(stage=game.stage.but(warned=True))
        return game.announcing(Moment(kind="warning", scene=game.scene))
    if clocks.in_phase(game, "dealing"):
        return by_default(game, now)
    if action.seen and due == clocks.early_confirmation(game) and isinstance(game.stage, Correcting):
        return correcting.plain_sheets_stand(game, game.stage)
    if action.seen and clocks.is_showing(game):
        return by_default(game, now)
    if isinstance(game.stage, Crowd) and (action.seen or game.stage.phase != "writing"):
        return by_default(game, now)
    game = game.but(idle_waits=0 if game.acted else game.idle_waits + 1)
    if not action.seen and _needs_the_channel(game):
        return paused_if_idle(clocks.wound(game, now), now, "outage")
    return by_default(game, now)


def paused_if_idle(game: Game, now: float, reason: PauseReason = "idle") -> Game:
    if game.idle_waits < IDLE_WAITS_TO_PAUSE or not clocks.is_ticking(game):
        return game
    return game.but(pause=Pause(number=game.version, reason=reason, since=now), idle_waits=0)


def shown_late(game: Game, action: ShownLate, now: float) -> Game:
    if action.step != game.step or game.pause or not _needs_the_channel(game):
        return game
    return clocks.wound(game if game.crowd else game.but(idle_waits=0), now)


def restored(game: Game, action: Restored, now: float) -> Game:
    if game.pause or game.clock is None:
        return game
    return clocks.given_back(game, action.down_since, now, clocks.AFTER_DOWNTIME_SECONDS)
