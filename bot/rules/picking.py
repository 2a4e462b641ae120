"""Choosing a card among three clues."""

from bot.rules.actions import Pick
from bot.rules.cards import Colour
from bot.rules.envelopes import Envelopes
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.rounds import kind_of
from bot.rules.scene import Hand
from bot.rules.seats import seat_of, stage_as
from bot.rules.stages import Picking


def envelopes_in_use(game: Game) -> Envelopes:
    return game.pink if kind_of(game).colour == Colour.PINK else game.blue


def pick(game: Game, action: Pick, now: float) -> Game:
    stage = stage_as(game, Picking)
    if seat_of(game, action.actor).id != stage.picker:
        raise RefusedError(Why.NOT_YOUR_PICK, team=stage.picker)
    if not 0 <= action.envelope < len(envelopes_in_use(game).clues):
        raise RefusedError(Why.STALE)
    return _take(game, stage, action.envelope, action.actor.id)


def random_envelope(game: Game) -> int:
    return game.chance("pick").randrange(len(envelopes_in_use(game).clues))


def pick_at_random(game: Game, stage: Picking) -> Game:
    return _take(game, stage, random_envelope(game), None)


def _take(game: Game, stage: Picking, envelope: int, by: int | None) -> Game:
    card, rest = envelopes_in_use(game).take(envelope)
    game = game.but(pink=rest) if kind_of(game).colour == Colour.PINK else game.but(blue=rest)
    return game.but(hands=(*game.hands, Hand(team=stage.team, card=card)), stage=stage.but(clue=card.face.clue, by=by))
