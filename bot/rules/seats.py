"""Who may do what, and who is being waited for."""

from typing import TypeVar

from bot.rules.actions import Actor
from bot.rules.game import Game
from bot.rules.people import HOUSE_PLAYER, Team
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import Notice, Scene
from bot.rules.stages import Answering, Correcting, Lobby, Naming, Picking

HOST_ABSENT_SECONDS = 5 * 60

S = TypeVar("S")


def stage_as(game: Game, kind: type[S], otherwise: Why = Why.STALE) -> S:
    if not isinstance(game.stage, kind):
        raise RefusedError(otherwise)
    return game.stage


def seat_of(game: Game, actor: Actor) -> Team:
    team = game.team_of(actor.id)
    if team is None:
        raise RefusedError(Why.QUIZMASTER if game.is_quizmaster(actor.id) else Why.OUTSIDER)
    return team


def may_play(game: Game, person: int) -> bool:
    return person not in game.barred if game.crowd else game.team_of(person) is not None


def as_host(game: Game, actor: Actor, now: float) -> Game:
    """Refuse all but the host and managers. In a team game's lobby or pause, a player replaces an absent host."""
    if actor.id == game.host or actor.manager:
        return game
    held_up = game.pause is not None or isinstance(game.stage, Lobby)
    quiet_since = max(game.host_active_at, game.pause.since if game.pause else 0)
    if game.quizmaster or game.crowd or not may_play(game, actor.id):
        raise RefusedError(Why.HOST_ONLY, host=game.host)
    if not held_up:
        raise RefusedError(Why.HOST_ONLY, host=game.host, note="once_paused", minutes=HOST_ABSENT_SECONDS // 60)
    if now < (takeover := quiet_since + HOST_ABSENT_SECONDS):
        raise RefusedError(Why.HOST_ONLY, host=game.host, note="take_over", when=takeover)
    return game.but(host=actor.id).announcing(Notice(code="new_host", name=actor.name))


def awaited(scene: Scene) -> tuple[int, ...]:
    """The people whose move it is."""
    teams: list[int | None] = []
    people: list[int] = []
    match scene.stage:
        case Picking(picker=picker):
            teams = [picker]
        case Naming():
            teams = [side.team for duel in scene.duels for side in duel.sides if side.player is None]
        case Answering(sheets=sheets, phase=phase):
            waiting = [sheet for sheet in sheets if not (sheet.ready if phase == "ready" else sheet.done)]
            people = [writer for sheet in waiting for writer in sheet.writers]
        case Correcting(phase="marking") if scene.sole_corrector:
            people = [scene.sole_corrector]
        case Correcting(sheets=sheets):
            teams = [sheet.corrector for sheet in sheets if not sheet.confirmed]
            teams += [sheet.team for sheet in sheets if sheet.appeal == "offered"]
            if scene.stage.phase == "deciding":
                teams += [sheet.arbiter for sheet in sheets if sheet.appeal == "lodged"]
    people += [player.id for team in scene.teams if team.id in teams for player in team.players]
    return tuple(person for person in people if person != HOUSE_PLAYER)
