"""The kinds of round, and a game as a list of them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.rules import story
from bot.rules.cards import Colour
from bot.rules.clocks import wound
from bot.rules.envelopes import Envelopes, Supply
from bot.rules.game import Game
from bot.rules.options import DEFAULT_CARDS
from bot.rules.rounds.crowd import CROWD, CrowdRound
from bot.rules.rounds.duelo import Duelo
from bot.rules.rounds.equipo import Equipo
from bot.rules.rounds.kind import Kind
from bot.rules.rounds.todos_todas import TodosTodas
from bot.rules.rounds.ultimo_elige import UltimoElige
from bot.rules.scene import Moment, Scene
from bot.rules.stages import RULEBOOK, Ending, Over

KINDS: dict[str, Kind] = {kind.name: kind for kind in (Equipo(), Duelo(), UltimoElige(), TodosTodas(), CrowdRound())}


class Format(NamedTuple):
    rounds: tuple[str, ...]
    options: Mapping[str, object]


FORMATS = {
    "classic": Format(RULEBOOK, {}),
    "short": Format((Equipo.name, Duelo.name), {"duels_at_once": True}),
    "crowd": Format(CROWD, {"cards": DEFAULT_CARDS}),
}


def kind_of(scene: Scene, number: int | None = None) -> Kind:
    """The kind of the round in play, or of the one with this number. In a lobby, that of the first."""
    return KINDS[scene.rounds[(number or scene.round or 1) - 1]]


def picks_per_team(rounds: Sequence[str]) -> Supply:
    kinds = [KINDS[name] for name in rounds]
    blue, pink = (sum(kind.picks_per_team for kind in kinds if kind.colour == colour) for colour in Colour)
    return Supply(blue=blue, pink=pink)


def _entered(game: Game, now: float) -> Game:
    return wound(game.but(step=game.step + 1, clock=None), now)


def begin(game: Game, number: int, now: float) -> Game:
    game = game.but(round=number, turn=0, wave=1, hands=(), duels=(), pile=())
    pick = kind_of(game).next_pick(game)
    assert pick is not None
    return _entered(game.but(stage=pick.but(opens_round=True)), now)


def close(game: Game, ending: Ending, now: float) -> Game:
    game = story.of_a_finished_game(game) if ending == "finished" else story.of_a_game_cut_short(game)
    cleared = game.but(hands=(), duels=(), pile=(), blue=Envelopes(), pink=Envelopes(), pause=None, closed=None)
    return _entered(cleared.but(stage=Over(ending=ending)), now)


def abort(game: Game, ending: Ending, now: float) -> Game:
    return close(game.announcing(Moment(kind="stage_aborted", scene=game.scene)), ending, now)


def after_stage(game: Game, now: float) -> Game:
    """The stage that follows the one that has just been completed."""
    completed, game = game.stage, kind_of(game).after_stage(game)
    if game.stage is not completed:
        return _entered(game, now)
    game = game.announcing(Moment(kind="round_ended", scene=game.scene))
    return close(game, "finished", now) if game.in_last_round else begin(game, game.round + 1, now)
