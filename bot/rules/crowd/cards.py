"""A crowd's card: who may write on it, and its way from the last answer to the reveal."""

from bot.rules.actions import Actor
from bot.rules.clocks import wound
from bot.rules.crowd.actions import AllDone, Doubted, Headcount, MoveOn, Review, Scored
from bot.rules.crowd.flow import in_new_phase, moved_on
from bot.rules.game import Game
from bot.rules.open_card import OpenCard, key_in_game
from bot.rules.people import MAX_NAME, Player
from bot.rules.refusals import RefusedError, Why
from bot.rules.stages import Crowd, Over

OPEN_AT_LEAST_SECONDS = 30


def stage_at(game: Game, step: int, *phases: str) -> Crowd | None:
    """The stage, if the game is running in one of those phases of that card."""
    stage = game.stage
    return (
        stage if isinstance(stage, Crowd) and game.step == step and stage.phase in phases and not game.pause else None
    )


def card_in_play(game: Game) -> OpenCard:
    ends = game.clock.ends if game.clock else 0
    return OpenCard(key_in_game(game.id, game.step), game.hands[0].card, game.options, game.guild_id, ends, game.id)


def card_to_answer(game: Game, step: int, actor: Actor) -> OpenCard:
    if isinstance(game.stage, Over):
        raise RefusedError(Why.OVER)
    if actor.id in game.barred:
        raise RefusedError(Why.BARRED)
    if game.is_quizmaster(actor.id):
        raise RefusedError(Why.QUIZMASTER)
    if stage_at(game.but(pause=None) if game.pause else game, step, "writing") is None:
        raise RefusedError(Why.TIME_UP)
    if game.pause:
        raise RefusedError(Why.PAUSED)
    return card_in_play(game)


def seconds_until_it_may_close(game: Game, now: float) -> float:
    """Latecomers get a moment to open the card before those who are done can close it."""
    return OPEN_AT_LEAST_SECONDS - card_in_play(game).seconds_used(now)


def headcount(game: Game, action: Headcount, now: float) -> Game:
    stage = stage_at(game, action.step, "writing")
    if stage is None or stage.answering == action.answering:
        return game
    return game.but(stage=stage.but(answering=action.answering))


def all_done(game: Game, action: AllDone, now: float) -> Game:
    stage = stage_at(game, action.step, "writing")
    return moved_on(game, stage, now) if stage and seconds_until_it_may_close(game, now) <= 0 else game


def move_on(game: Game, action: MoveOn, now: float) -> Game:
    if (stage := stage_at(game, action.step, action.phase)) is None:
        raise RefusedError(Why.PAUSED if game.pause else Why.STALE)
    return moved_on(game, stage, now)


def doubted(game: Game, action: Doubted, now: float) -> Game:
    if (stage := stage_at(game, action.step, "counting")) is None:
        return game
    phase = "reviewing" if game.sole_corrector else "offering"
    return in_new_phase(game, stage.but(doubts=action.doubts, offered=True), phase, now)


def review(game: Game, action: Review, now: float) -> Game:
    if (stage := stage_at(game, action.step, "offering", "reviewing")) is None:
        raise RefusedError(Why.PAUSED if game.pause else Why.ALREADY_CONFIRMED)
    if action.group is not None:
        rulings = {**dict(stage.rulings), action.group: action.right}
        reviewer = Player(id=action.actor.id, name=action.actor.name[:MAX_NAME])
        stage = stage.but(rulings=tuple(rulings.items()), reviewer=reviewer)
    return in_new_phase(game, stage, "reviewing", now) if stage.phase == "offering" else game.but(stage=stage)


def scored(game: Game, action: Scored, now: float) -> Game:
    """Cards that nobody answers are the idle waits of a crowd."""
    if (stage := stage_at(game, action.step, "counting", "scoring")) is None or game.crowd is None:
        return game
    top = tuple(rank for rank in action.top if rank.person not in game.barred)
    game = game.but(
        stage=stage.but(phase="reveal", answering=action.sheets, right=action.right, own_slots=action.own_slots),
        crowd=game.crowd.but(revealed=game.step, players=action.players, top=top),
        idle_waits=0 if action.sheets else game.idle_waits + 1,
    )
    return wound(game, now)
