"""Pausing, skipping, adjusting and ending."""

from bot.rules import answering, clocks, rounds, waits
from bot.rules.actions import Adjust, Archive, CannotPost, ChannelGone, End, Next, PauseGame, Rematch, Resume, Skip
from bot.rules.game import Game, Pause
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import Notice
from bot.rules.seats import as_host, awaited, may_play, stage_as
from bot.rules.stages import Lobby, Over

MAX_ADJUSTMENT = 30
MAX_SCORE = 900


def _started(game: Game) -> None:
    if isinstance(game.stage, Lobby):
        raise RefusedError(Why.NOT_STARTED)


def pause(game: Game, action: PauseGame, now: float) -> Game:
    if game.pause:
        raise RefusedError(Why.PAUSED)
    return game.but(pause=Pause(number=game.version, reason="host", since=now, by=action.actor.name))


def cannot_post(game: Game, _: CannotPost, now: float) -> Game:
    if game.pause or isinstance(game.stage, Over):
        return game
    return game.but(pause=Pause(number=game.version, reason="cannot_post", since=now))


def resume(game: Game, action: Resume, now: float) -> Game:
    """A pause that no person asked for may be lifted by any player."""
    if game.pause is None:
        raise RefusedError(Why.NOT_PAUSED)
    since = game.pause.since
    if game.pause.reason == "host" or not may_play(game, action.actor.id):
        game = as_host(game, action.actor, now)
    game = clocks.given_back(game.but(pause=None), since, now, clocks.AFTER_PAUSE_SECONDS)
    if clocks.is_cut(game):
        # The grace was for a form on its way, not for one thought over during the pause.
        game = waits.by_default(game, now)
    return game.announcing(Notice(code="resumed", name=action.actor.name, calls=awaited(game)))


def skip(game: Game, action: Skip, now: float) -> Game:
    _started(game)
    if game.pause:
        raise RefusedError(Why.PAUSED)
    if action.wait not in (None, clocks.wait_name(game)):
        raise RefusedError(Why.STALE)
    game = game.announcing(Notice(code="skipped", name=action.actor.name))
    # Whoever hasn't tapped Ready yet is being hurried, and isn't absent.
    return answering.all_ready(game) if clocks.in_phase(game, "ready") else waits.by_default(game, now)


def go_on(game: Game, action: Next, now: float) -> Game:
    if game.pause:
        raise RefusedError(Why.PAUSED)
    if action.step != game.step or not clocks.is_showing(game):
        raise RefusedError(Why.STALE)
    return waits.by_default(game, now)


def adjust(game: Game, action: Adjust, now: float) -> Game:
    _started(game)
    if all(team.id != action.team for team in game.teams):
        raise RefusedError(Why.NO_SUCH_TEAM)
    team = game.team(action.team)
    score = team.score + action.spaces
    if not 0 < abs(action.spaces) <= MAX_ADJUSTMENT or not 0 <= score <= MAX_SCORE:
        raise RefusedError(Why.BAD_ADJUSTMENT, most=MAX_ADJUSTMENT, team=team.id, score=team.score)
    notice = Notice(code="adjusted", name=action.actor.name, team=team.id, amount=action.spaces)
    return game.with_team(team.but(score=score)).announcing(notice)


def end(game: Game, _: End, now: float) -> Game:
    return rounds.abort(game, "ended", now)


def channel_gone(game: Game, _: ChannelGone, now: float) -> Game:
    if isinstance(game.stage, Over):
        return game
    return rounds.close(game, "gone", now).but(news=())


def rematch(game: Game, action: Rematch, now: float) -> Game:
    stage = stage_as(game, Over, Why.NOT_OVER)
    if stage.rematched:
        raise RefusedError(Why.ALREADY_REMATCHED)
    return game.but(stage=stage.but(rematched=True))


def archive(game: Game, _: Archive, now: float) -> Game:
    stage = stage_as(game, Over, Why.NOT_OVER).but(archived=True)
    teams = tuple(team.but(former=()) for team in game.teams)
    return game.but(stage=stage, teams=teams, news=(), tallies=(), barred=(), stands=())
