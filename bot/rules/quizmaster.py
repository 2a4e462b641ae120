"""A host who doesn't play, and so may have the last word on any mark."""

from dataclasses import dataclass

from bot.rules import correcting, lobby
from bot.rules.actions import Confirm, Deed, Join, SetMark
from bot.rules.game import Game
from bot.rules.people import MAX_NAME, Quizmaster
from bot.rules.refusals import RefusedError, Why
from bot.rules.seats import stage_as
from bot.rules.stages import Lobby


@dataclass(frozen=True)
class Preside(Deed):
    presides: bool = True
    corrects: bool = False


def preside(game: Game, action: Preside, now: float) -> Game:
    stage_as(game, Lobby, Why.ALREADY_STARTED)
    actor = action.actor
    if actor.id != game.host:
        raise RefusedError(Why.OWN_CHOICE, host=game.host)
    if not action.presides:
        game = game.but(quizmaster=None)
        return game if game.crowd or game.team_of(actor.id) else lobby.sit(game, Join(actor), now)
    quizmaster = Quizmaster(id=actor.id, name=actor.name[:MAX_NAME], corrects=action.corrects)
    return game.but(quizmaster=quizmaster, teams=tuple(team.without_player(actor.id) for team in game.teams))


def set_mark(game: Game, action: SetMark, now: float) -> Game:
    """A quizmaster's flip is final, and a card on show is scored again for it."""
    if not game.is_quizmaster(action.actor.id):
        _refuse_if_it_is_all_theirs(game)
        return correcting.set_mark(game, action, now)
    stage, sheet = correcting.sheet_under_review(game, action.team)
    if not 0 <= action.slot < len(sheet.marks):
        raise RefusedError(Why.STALE)
    mark, value = sheet.marks[action.slot], "correct" if action.right else "wrong"
    if mark.value == value:
        raise RefusedError(Why.ALREADY_SO)
    sheet = sheet.with_mark(action.slot, mark.but(value=value, by=action.actor.id, final=True, ruled=False))
    if sheet.appeal in ("offered", "lodged") and not sheet.contested_slots:
        sheet = sheet.but(appeal="none")
    stage = stage.with_sheet(sheet)
    return correcting.unscored(game, stage) if stage.phase == "showing" else game.but(stage=stage)


def confirm(game: Game, action: Confirm, now: float) -> Game:
    if not game.is_quizmaster(action.actor.id):
        _refuse_if_it_is_all_theirs(game)
        return correcting.confirm(game, action, now)
    stage, sheet = correcting.sheet_under_review(game, action.team)
    if sheet.confirmed:
        raise RefusedError(Why.ALREADY_CONFIRMED)
    return game.but(stage=stage.with_sheet(sheet.but(confirmed=True, confirmed_by=action.actor.id)))


def _refuse_if_it_is_all_theirs(game: Game) -> None:
    if game.sole_corrector:
        raise RefusedError(Why.QUIZMASTER_CORRECTS)
