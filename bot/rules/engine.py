"""`apply`: the one way in which a game changes."""

from collections.abc import Callable
from typing import Any

from bot.rules import actions as a
from bot.rules import (
    answering,
    appeals,
    clocks,
    hosting,
    house,
    lobby,
    naming,
    picking,
    quizmaster,
    roster,
    stands,
    typed,
    waits,
)
from bot.rules.crowd import actions as crowd
from bot.rules.crowd import cards as crowd_cards
from bot.rules.crowd import roster as crowd_roster
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.seats import as_host, seat_of
from bot.rules.sheets import Sheet
from bot.rules.stages import Lobby, Over

_HANDLERS: dict[type[a.Action], Callable[[Game, Any, float], Game]] = {
    a.Join: roster.join,
    a.Leave: roster.leave,
    a.Remove: roster.remove,
    a.Readmit: roster.readmit,
    a.Forget: roster.forget,
    a.Shuffle: lobby.shuffle,
    a.Configure: lobby.configure,
    a.Restock: lobby.restock,
    a.Start: lobby.start,
    a.Pick: picking.pick,
    a.Name: naming.name,
    a.Ready: answering.ready,
    a.Write: answering.write,
    a.Type: typed.type_in,
    a.Reread: typed.reread,
    a.BringBack: answering.bring_back,
    a.SetDone: answering.set_done,
    a.TakePencil: answering.take_pencil,
    a.Cut: answering.cut,
    a.Delivery: answering.delivery,
    a.Deliveries: answering.deliveries,
    a.SetMark: quizmaster.set_mark,
    a.Confirm: quizmaster.confirm,
    quizmaster.Preside: quizmaster.preside,
    a.Appeal: appeals.appeal,
    a.Protest: appeals.protest,
    a.Rule: appeals.rule,
    a.PauseGame: hosting.pause,
    a.Resume: hosting.resume,
    a.Skip: hosting.skip,
    a.Next: hosting.go_on,
    a.Adjust: hosting.adjust,
    a.End: hosting.end,
    a.Rematch: hosting.rematch,
    a.CannotPost: hosting.cannot_post,
    a.ChannelGone: hosting.channel_gone,
    a.Archive: hosting.archive,
    a.Deadline: waits.deadline,
    a.ShownLate: waits.shown_late,
    a.Restored: waits.restored,
    stands.OpenStands: stands.open_stands,
    stands.StandsCounted: stands.counted,
}

_CROWD_HANDLERS: dict[type[a.Action], Callable[[Game, Any, float], Game]] = _HANDLERS | {
    a.Start: crowd_roster.start,
    a.Join: crowd_roster.join,
    a.Leave: crowd_roster.leave,
    a.Remove: crowd_roster.remove,
    a.Readmit: crowd_roster.readmit,
    a.Forget: crowd_roster.forget,
    crowd.Headcount: crowd_cards.headcount,
    crowd.AllDone: crowd_cards.all_done,
    crowd.MoveOn: crowd_cards.move_on,
    crowd.Doubted: crowd_cards.doubted,
    crowd.Review: crowd_cards.review,
    crowd.Scored: crowd_cards.scored,
    crowd.Reranked: crowd_roster.reranked,
}

_TOO_LATE_FOR: dict[type[a.Move], Why] = {
    a.Pick: Why.ALREADY_PICKED,
    a.Name: Why.ALREADY_NAMED,
    a.Write: Why.TIME_UP,
    a.Type: Why.TIME_UP,
    a.Reread: Why.TIME_UP,
    a.BringBack: Why.TIME_UP,
    a.SetDone: Why.TIME_UP,
    a.Cut: Why.TIME_UP,
    a.SetMark: Why.ALREADY_CONFIRMED,
    a.Confirm: Why.ALREADY_CONFIRMED,
    a.Appeal: Why.APPEAL_CLOSED,
    a.Protest: Why.APPEAL_CLOSED,
    a.Rule: Why.APPEAL_CLOSED,
}

# While paused, these can open a new wait, whose clock must start at the moment that the pause froze.
_ON_FROZEN_TIME = (a.Leave, a.Remove, a.Readmit, a.Forget, a.Delivery, a.Deliveries)


def apply(game: Game, action: a.Action, now: float) -> Game:
    """The game after the action and the house's replies; the same object if nothing changes.

    Raises `RefusedError` for an action that the rules don't allow.
    """
    before = game
    if isinstance(action, a.Deed):
        game = _admitted(game, action, now)
    if game.pause and isinstance(action, _ON_FROZEN_TIME):
        now = game.pause.since
    game = (_CROWD_HANDLERS if game.crowd else _HANDLERS)[type(action)](game, action, now)
    if game is before:
        return game
    game = waits.settle(game, game.pause.since if game.pause else now)
    while move := house.next_move(game):
        game = waits.settle(_HANDLERS[type(move)](game, move, now), now)
    if isinstance(action, a.Deed) and isinstance(game.stage, Lobby) and not game.pause:
        game = clocks.wound(game, now)
    return waits.paused_if_idle(game, now).but(version=before.version + 1)


def check_move(game: Game, move: a.Move, now: float) -> None:
    """Refuse a move by an outsider, in another stage, during a pause or past the deadline."""
    if isinstance(game.stage, Over):
        raise RefusedError(Why.OVER)
    if not game.is_quizmaster(move.actor.id):
        seat_of(game, move.actor)
    if move.step != game.step:
        raise RefusedError(_TOO_LATE_FOR.get(type(move), Why.STALE))
    if game.pause:
        raise RefusedError(Why.PAUSED)
    if game.clock and now > game.clock.ends + clocks.GRACE_SECONDS:
        raise RefusedError(Why.TIME_UP if isinstance(move, a.Write | a.Type) else Why.LATE)


def sheet_for_a_form(game: Game, move: a.Move, now: float) -> Sheet:
    """The sheet that this person may start writing on. The grace is only for a form that is already open."""
    check_move(game, move, now)
    stage, sheet = answering.writable_sheet(game, move.actor)
    if stage.phase == "writing" and game.clock and now > (game.clock.ends if sheet.cut_by is None else sheet.cut_at):
        raise RefusedError(Why.TIME_UP)
    return sheet


def _admitted(game: Game, deed: a.Deed, now: float) -> Game:
    if isinstance(deed, a.Rematch):
        return game
    if isinstance(game.stage, Over):
        raise RefusedError(Why.OVER)
    if isinstance(deed, a.Move):
        check_move(game, deed, now)
    if isinstance(deed, a.HostDeed):
        game = as_host(game, deed.actor, now)
    if isinstance(deed, a.Start) and game.pause:
        raise RefusedError(Why.PAUSED)
    if team := game.team_of(deed.actor.id):
        players = tuple(p.but(active_at=now) if p.id == deed.actor.id else p for p in team.players)
        game = game.with_team(team.but(players=players))
    host_active_at = now if deed.actor.id == game.host else game.host_active_at
    return game.but(acted=True, idle_waits=0, host_active_at=host_active_at)
