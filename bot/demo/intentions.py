"""What made-up players do next. It depends only on the game, so a restart or a fault never changes their play."""

import random
from dataclasses import dataclass

from bot.rules import naming
from bot.rules.answering import pencil_holder
from bot.rules.cards import SLOTS
from bot.rules.game import Game
from bot.rules.rounds import kind_of
from bot.rules.sheets import Sheet
from bot.rules.stages import Answering, Correcting, Naming, Picking
from bot.ui.panels.ids import custom_id

KNOWS, MISSPELLS, GUESSES = 0.55, 0.70, 0.92
OVERRULES = 0.2


@dataclass(frozen=True)
class Intention:
    person: int
    button: str
    answer: tuple[int, str] | None = None
    """The slot and the text, when the button opens a form."""


def _chance(game: Game, *about: object) -> random.Random:
    return random.Random(f"{game.seed} {game.step} {about}")


def _press(game: Game, person: int, verb: str, *args: int) -> Intention:
    return Intention(person, custom_id(verb, game.id, game.step, *args))


def _someone(game: Game, team: int | None, *about: object) -> int:
    return _chance(game, team, *about).choice(game.team(team or 0).player_ids)


def next_intention(game: Game) -> Intention | None:
    """None when there is nothing to do but wait."""
    match game.stage:
        case _ if game.pause:
            return None
        case Picking(picker=picker):
            return _press(game, _someone(game, picker), "pick", _chance(game).randrange(3))
        case Naming():
            team = next(team.id for team in game.teams if naming.unnamed(game, team.id))
            chosen = _chance(game, team).choice(naming.candidates(game, team))
            return _press(game, _someone(game, team), "name", team, naming.unnamed(game, team)[0], chosen.id)
        case Answering(phase="ready", sheets=sheets):
            return next(_press(game, sheet.writers[0], "ready") for sheet in sheets if not sheet.ready)
        case Answering(phase="writing", sheets=sheets, cut_by=None):
            writing = [sheet for sheet in sheets if not sheet.done and sheet.cut_by is None]
            return _write(game, min(writing, key=lambda sheet: sheet.written)) if writing else None
        case Correcting(phase="showing"):
            return _press(game, game.host, "next")
        case Correcting():
            return _correct(game, game.stage)
    return None


def _write(game: Game, sheet: Sheet) -> Intention:
    card = game.hands[sheet.card].card
    for slot in range(SLOTS):
        chance = _chance(game, sheet.key, slot)
        answer, luck = card.answers[slot][0], chance.random()
        if sheet.entries[slot] is None and (luck < GUESSES or (slot == SLOTS - 1 and not sheet.written)):
            if luck >= MISSPELLS:
                answer = chance.choice(chance.choice(game.hands).card.answers)[0]
            elif luck >= KNOWS:
                answer = answer[:-1] + answer[-1] * 2
            writer = pencil_holder(game, sheet) or chance.choice(sheet.writers)
            return Intention(writer, _press(game, writer, "slot", slot).button, (slot, answer.lower()))
    if kind_of(game).cutting and sheet.written == SLOTS and _chance(game, "cut").random() < 0.5:
        return _press(game, sheet.writers[0], "cut")
    return _press(game, pencil_holder(game, sheet) or sheet.writers[0], "done", True)


def _correct(game: Game, stage: Correcting) -> Intention:
    for sheet in stage.sheets:
        if not sheet.confirmed:
            corrector = _someone(game, sheet.corrector, sheet.key)
            for slot, mark in enumerate(sheet.marks):
                if not mark.locked and mark.by is None and _chance(game, sheet.key, slot).random() < OVERRULES:
                    return _press(game, corrector, "mark", sheet.key, slot, not mark.counts)
            return _press(game, corrector, "confirm", sheet.key)
        if sheet.appeal == "offered":
            return _press(game, _someone(game, sheet.team), "appeal", sheet.key, True)
    sheet = next(sheet for sheet in stage.sheets if sheet.appeal == "lodged")
    return _press(game, _someone(game, sheet.arbiter), "rule", sheet.key, sheet.contested_slots[0], True)
