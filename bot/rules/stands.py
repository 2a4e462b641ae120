"""Playing along with a duel. It moves no pawn, and a game in which nobody does is left untouched."""

from dataclasses import dataclass

from bot.rules.actions import Action, Actor
from bot.rules.game import Game, Stand
from bot.rules.open_card import OpenCard, OpenSheet, key_in_game
from bot.rules.open_card.marking import best_first
from bot.rules.refusals import RefusedError, Why
from bot.rules.rounds import kind_of
from bot.rules.scene import Rank, Stands
from bot.rules.stages import Answering, Over

NAMED = 3


@dataclass(frozen=True)
class OpenStands(Action):
    """The first person has come to play along."""

    step: int


@dataclass(frozen=True)
class StandsCounted(Action):
    step: int
    sheets: tuple[OpenSheet, ...]


def _duel_at(game: Game, step: int) -> Answering | None:
    stage = game.stage
    return stage if isinstance(stage, Answering) and game.step == step and kind_of(game).head_to_head else None


def card_to_play_along(game: Game, step: int, actor: Actor) -> OpenCard:
    if (stage := _duel_at(game, step)) is None or game.clock is None:
        raise RefusedError(Why.TIME_UP)
    if actor.id in game.barred:
        raise RefusedError(Why.BARRED)
    if game.is_quizmaster(actor.id):
        raise RefusedError(Why.QUIZMASTER)
    if any(actor.id in sheet.writers for sheet in stage.sheets):
        raise RefusedError(Why.DUELIST)
    if game.pause:
        raise RefusedError(Why.PAUSED)
    if stage.phase == "ready":
        raise RefusedError(Why.CARD_COVERED)
    ends = game.clock.ends if stage.phase == "writing" else game.clock.shown
    return open_card_of(game, Stand(step=step, card=game.hands[stage.sheets[0].card].card), ends)


def open_card_of(game: Game, stand: Stand, ends: float = 0) -> OpenCard:
    return OpenCard(key_in_game(game.id, stand.step), stand.card, game.options, game.guild_id, ends, game.id)


def are_open(game: Game) -> bool:
    return any(stand.step == game.step for stand in game.stands)


def to_count(game: Game) -> list[Stand]:
    return [stand for stand in game.stands if stand.step != game.step]


def open_stands(game: Game, action: OpenStands, now: float) -> Game:
    if (stage := _duel_at(game, action.step)) is None or are_open(game):
        return game
    return game.but(stands=(*game.stands, Stand(step=game.step, card=game.hands[stage.sheets[0].card].card)))


def counted(game: Game, action: StandsCounted, now: float) -> Game:
    stand = next((stand for stand in to_count(game) if stand.step == action.step), None)
    if stand is None:
        return game
    game = game.but(stands=tuple(other for other in game.stands if other is not stand))
    sheets = best_first(sheet for sheet in action.sheets if sheet.person not in game.barred)
    if not sheets or (isinstance(game.stage, Over) and game.stage.ending != "finished"):
        return game
    best = tuple(Rank(person=s.person, name=s.name, points=s.points) for s in sheets[:NAMED] if s.points)
    return game.announcing(Stands(step=stand.step, clue=stand.card.face.clue, best=best, players=len(sheets)))
