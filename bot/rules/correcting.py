"""Marking another team's sheet, and scoring it."""

from collections.abc import Iterable

from bot.rules import story
from bot.rules.actions import Actor, Confirm, SetMark
from bot.rules.game import Game, Tally
from bot.rules.refusals import RefusedError, Why
from bot.rules.rounds import kind_of
from bot.rules.seats import seat_of, stage_as
from bot.rules.sheets import Sheet
from bot.rules.stages import Correcting


def premarked(game: Game, sheets: Iterable[Sheet]) -> Correcting:
    return kind_of(game).premarked(game, sheets)


def sheet_under_review(game: Game, team: int) -> tuple[Correcting, Sheet]:
    stage = stage_as(game, Correcting)
    sheet = stage.sheet_of(team)
    if sheet is None:
        raise RefusedError(Why.STALE)
    return stage, sheet


def _sheet_to_correct(game: Game, actor: Actor, team: int) -> tuple[Correcting, Sheet]:
    stage, sheet = sheet_under_review(game, team)
    if seat_of(game, actor).id != sheet.corrector:
        raise RefusedError(Why.NOT_YOUR_CORRECTION, team=sheet.corrector)
    if sheet.confirmed:
        raise RefusedError(Why.ALREADY_CONFIRMED)
    return stage, sheet


def set_mark(game: Game, action: SetMark, now: float) -> Game:
    stage, sheet = _sheet_to_correct(game, action.actor, action.team)
    if not 0 <= action.slot < len(sheet.marks):
        raise RefusedError(Why.STALE)
    mark, value = sheet.marks[action.slot], "correct" if action.right else "wrong"
    if mark.locked or mark.final:
        raise RefusedError(Why.LOCKED)
    if mark.value == value:
        raise RefusedError(Why.ALREADY_SO)
    return game.but(stage=stage.with_sheet(sheet.with_mark(action.slot, mark.but(value=value, by=action.actor.id))))


def confirm(game: Game, action: Confirm, now: float) -> Game:
    stage, sheet = _sheet_to_correct(game, action.actor, action.team)
    return game.but(stage=stage.with_sheet(sheet.but(confirmed=True, confirmed_by=action.actor.id)))


def marks_stand(game: Game, stage: Correcting) -> Game:
    return game.but(stage=stage.but(sheets=tuple(sheet.but(confirmed=True) for sheet in stage.sheets)))


def plain_sheets_stand(game: Game, stage: Correcting) -> Game:
    sheets = tuple(sheet.but(confirmed=True) if sheet.needs_no_hand else sheet for sheet in stage.sheets)
    return game.but(stage=stage.but(sheets=sheets))


def unscored(game: Game, stage: Correcting) -> Game:
    """Take back the points of a card on show, as an appeal has reopened it."""
    kept = len(game.tallies) - len(stage.sheets)
    for tally in game.tallies[kept:]:
        team = game.team(tally.team)
        game = game.with_team(team.but(score=max(0, team.score - tally.points)))
    return game.but(tallies=game.tallies[:kept], stage=stage.but(phase="deciding"))


def scored(game: Game, stage: Correcting) -> Game:
    """One space for each right answer."""
    for sheet in stage.sheets:
        team = game.team(sheet.team)
        card, on_this_card = game.hands[sheet.card].card, [other for other in stage.sheets if other.card == sheet.card]
        beaten = all(sheet.points > other.points for other in on_this_card if other is not sheet)
        tally = Tally(
            round=game.round,
            team=team.id,
            writers=sheet.writers,
            subject=card.subject,
            right=sheet.right,
            points=sheet.points,
            won_duel=kind_of(game).head_to_head and beaten,
            scorers=tuple(e.by for e, mark in zip(sheet.entries, sheet.marks, strict=True) if e and mark.counts),
            stumper=story.missed_by_all(card, on_this_card),
        )
        game = game.with_team(team.but(score=team.score + sheet.points)).but(tallies=(*game.tallies, tally))
    return game
