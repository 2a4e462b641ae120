"""Starting a crowd's game, and people coming and going where there are no seats."""

from typing import TypeVar

from bot.rules import roster
from bot.rules.actions import Forget, Join, Leave, Readmit, Remove, Start
from bot.rules.crowd.actions import Reranked
from bot.rules.crowd.flow import deal_from
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import CrowdScore, Moment, News, Notice, Scene
from bot.rules.seats import stage_as
from bot.rules.stages import Crowd, Lobby

MAX_CROWD = 2000

S = TypeVar("S", bound=Scene)


def start(game: Game, action: Start, now: float) -> Game:
    stage_as(game, Lobby, Why.ALREADY_STARTED)
    if action.dealt_for not in (None, game.options):
        raise RefusedError(Why.STALE)
    if not action.cards:
        raise RefusedError(Why.NO_CARDS)
    return deal_from(game.but(crowd=CrowdScore(cards=len(action.cards))), action.cards, now)


def join(game: Game, action: Join, now: float) -> Game:
    if action.actor.id in game.barred:
        raise RefusedError(Why.BARRED)
    raise RefusedError(Why.QUIZMASTER if game.is_quizmaster(action.actor.id) else Why.NO_NEED_TO_JOIN)


def leave(game: Game, action: Leave, now: float) -> Game:
    raise RefusedError(Why.NO_NEED_TO_LEAVE)


def remove(game: Game, action: Remove, now: float) -> Game:
    """Their rows stay, unranked, so that readmitting them undoes it."""
    if action.player == action.actor.id:
        raise RefusedError(Why.NO_NEED_TO_LEAVE)
    if action.player in game.barred:
        raise RefusedError(Why.NO_SUCH_PLAYER)
    game = _outdated(_unranked(game, action.player)).but(barred=(*game.barred, action.player))
    if action.player == game.host:
        game = game.but(host=action.actor.id, quizmaster=None)
    return game.announcing(Notice(code="removed", name=action.actor.name, other=action.name))


def readmit(game: Game, action: Readmit, now: float) -> Game:
    if action.player not in game.barred:
        raise RefusedError(Why.NOT_REMOVED)
    return _outdated(game).but(barred=tuple(person for person in game.barred if person != action.player))


def forget(game: Game, action: Forget, now: float) -> Game:
    """Names in notices have no id beside them here, so every one that is still to be shown goes."""
    game = _nameless(roster.forget(game, action, now), action.player)
    news = tuple(_anonymous(each, action.player) for each in game.news)
    return _outdated(game).but(news=news, pause=game.pause and game.pause.but(by=""))


def reranked(game: Game, action: Reranked, now: float) -> Game:
    if game.crowd is None or not isinstance(game.stage, Crowd) or action.barred != game.barred:
        return game
    return game.but(crowd=game.crowd.but(players=action.players, top=action.top, outdated=False))


def _outdated(game: Game) -> Game:
    return game.but(crowd=game.crowd.but(outdated=True)) if game.crowd and isinstance(game.stage, Crowd) else game


def _anonymous(news: News, person: int) -> News:
    if isinstance(news, Moment):
        return news.but(scene=_nameless(news.scene, person))
    return news.but(name="", other="") if isinstance(news, Notice) else news


def _unranked(scene: S, person: int) -> S:
    score = scene.crowd
    return scene.but(crowd=score and score.but(top=tuple(rank for rank in score.top if rank.person != person)))


def _nameless(scene: S, person: int) -> S:
    if isinstance(scene.stage, Crowd) and scene.stage.reviewer and scene.stage.reviewer.id == person:
        scene = scene.but(stage=scene.stage.but(reviewer=None))
    return _unranked(scene, person)
