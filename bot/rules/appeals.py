"""A team's way back from a wrong mark."""

from bot.rules import ring
from bot.rules.actions import Actor, Appeal, Protest, Rule
from bot.rules.clocks import wound
from bot.rules.correcting import sheet_under_review, unscored
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import Scene
from bot.rules.seats import seat_of
from bot.rules.sheets import Sheet
from bot.rules.stages import Correcting


def _own_sheet(game: Game, actor: Actor, team: int) -> tuple[Correcting, Sheet]:
    stage, sheet = sheet_under_review(game, team)
    if seat_of(game, actor).id != sheet.team:
        raise RefusedError(Why.NOT_YOUR_APPEAL, team=sheet.team)
    return stage, sheet


def _lodged(game: Game, sheet: Sheet) -> Sheet:
    sheet = sheet.but(appeal="lodged", arbiter=ring.arbiter_of(game, sheet.team, sheet.corrector))
    return unheard(sheet) if sheet.arbiter is None else sheet


def appeal(game: Game, action: Appeal, now: float) -> Game:
    stage, sheet = _own_sheet(game, action.actor, action.team)
    if sheet.appeal != "offered":
        raise RefusedError(Why.APPEAL_CLOSED)
    return game.but(stage=stage.with_sheet(_lodged(game, sheet) if action.lodge else sheet.but(appeal="waived")))


def open_to_protest(scene: Scene, sheet: Sheet) -> list[int]:
    """With no third team to decide, a protest is a plea to the correctors, and so must come before they confirm."""
    if scene.sole_corrector:
        return []
    if sheet.corrector == sheet.team or not sheet.writers or sheet.appeal in ("waived", "decided"):
        return []
    if sheet.confirmed and ring.arbiter_of(scene, sheet.team, sheet.corrector) is None:
        return []
    return [slot for slot, mark in enumerate(sheet.marks) if mark.can_be_protested]


def protest(game: Game, action: Protest, now: float) -> Game:
    """While sheets are being marked it is only noted, as the correctors may yet agree."""
    stage, sheet = _own_sheet(game, action.actor, action.team)
    if not (slots := open_to_protest(game, sheet)):
        raise RefusedError(Why.APPEAL_CLOSED)
    for slot in slots:
        sheet = sheet.with_mark(slot, sheet.marks[slot].but(protested=True))
    if stage.phase == "marking":
        return game.but(stage=stage.with_sheet(sheet))
    stage = stage.with_sheet(_lodged(game, sheet))
    game = unscored(game, stage) if stage.phase == "showing" else game.but(stage=stage)
    return game if stage.phase == "appealing" else wound(game, now)


def is_being_heard(stage: Correcting, sheet: Sheet) -> bool:
    return (
        stage.phase in ("deciding", "showing") and sheet.appeal in ("lodged", "decided") and sheet.arbiter is not None
    )


def rule(game: Game, action: Rule, now: float) -> Game:
    """A ruling can be changed for as long as its card is being decided or shown."""
    stage, sheet = sheet_under_review(game, action.team)
    if not is_being_heard(stage, sheet) or action.slot not in sheet.appealed_slots:
        raise RefusedError(Why.APPEAL_CLOSED)
    if seat_of(game, action.actor).id != sheet.arbiter:
        raise RefusedError(Why.NOT_THE_ARBITER, team=sheet.arbiter)
    value = "correct" if action.right else "wrong"
    sheet = sheet.with_mark(action.slot, sheet.marks[action.slot].but(value=value, by=action.actor.id, ruled=True))
    stage = stage.with_sheet(sheet if sheet.contested_slots else sheet.but(appeal="decided"))
    return unscored(game, stage) if stage.phase == "showing" else game.but(stage=stage)


def unheard(sheet: Sheet) -> Sheet:
    """With nobody to decide, the bot's right stands and its unsure goes the correctors' way."""
    for slot in sheet.contested_slots:
        mark = sheet.marks[slot].but(ruled=True)
        sheet = sheet.with_mark(slot, mark.but(value="correct", by=None) if mark.premark == "correct" else mark)
    return sheet.but(appeal="decided")


def lapsed(game: Game, stage: Correcting) -> Game:
    if stage.phase == "appealing":
        sheets = [sheet.but(appeal="waived") if sheet.appeal == "offered" else sheet for sheet in stage.sheets]
    else:
        sheets = [unheard(sheet) if sheet.appeal == "lodged" else sheet for sheet in stage.sheets]
    return game.but(stage=stage.but(sheets=tuple(sheets)))


def _after_marking(game: Game, sheet: Sheet) -> Sheet:
    """A protest is heard unasked. Otherwise the game waits only where correctors went against the bot."""
    if game.sole_corrector:
        return sheet
    if not sheet.contested_slots or sheet.corrector == sheet.team or not game.team(sheet.team).players:
        return sheet
    if any(sheet.marks[slot].protested for slot in sheet.contested_slots):
        return _lodged(game, sheet)
    return sheet.but(appeal="offered")


def next_phase(game: Game, stage: Correcting, now: float) -> Game:
    """Offer appeals once every sheet is confirmed, and hear them once every team has chosen."""
    if stage.phase == "marking" and all(sheet.confirmed for sheet in stage.sheets):
        sheets = tuple(_after_marking(game, sheet) for sheet in stage.sheets)
        stage = stage.but(phase="appealing", sheets=sheets)
        game = wound(game.but(stage=stage), now)
    if stage.phase == "appealing" and all(sheet.appeal != "offered" for sheet in stage.sheets):
        game = wound(game.but(stage=stage.but(phase="deciding")), now)
    return game
