"""From one phase of a crowd's card to the next, and from card to card."""

from collections.abc import Sequence

from bot.rules import rounds
from bot.rules.cards import DealtCard
from bot.rules.clocks import wound
from bot.rules.envelopes import Contents, Envelopes
from bot.rules.game import Game
from bot.rules.scene import Hand, Moment
from bot.rules.stages import Crowd


def in_new_phase(game: Game, stage: Crowd, phase: str, now: float) -> Game:
    return wound(game.but(stage=stage.but(phase=phase)), now)


def deal_from(game: Game, cards: Sequence[DealtCard], now: float) -> Game:
    """The stage ends, and the first of these cards is shown. The others stay sealed."""
    game = game.announcing(Moment(kind="stage_ended", scene=game.scene))
    if not cards:
        return rounds.close(game, "finished", now)
    rest = Envelopes(sealed=Contents(stock=tuple(cards[1:])).model_dump_json(ensure_ascii=True))
    game = game.but(round=1, step=game.step + 1, hands=(Hand(team=0, card=cards[0]),), blue=rest, clock=None)
    return wound(game.but(stage=Crowd()), now)


def moved_on(game: Game, stage: Crowd, now: float) -> Game:
    """What ends each wait. A count that hasn't come is asked for again."""
    match stage.phase:
        case "reveal":
            return deal_from(game, game.blue.stock, now)
        case "writing" | "counting":
            return in_new_phase(game, stage, "counting", now)
    return in_new_phase(game, stage, "scoring", now)
