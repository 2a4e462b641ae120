"""The House is known by its team's number, which saved games hold."""

from pathlib import Path

from bot.rules import actions as a
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.stages import Over

SAVED = Path(__file__).parent / "1.0-house" / "2-answering-writing.json"


def test_the_house_of_a_saved_game_is_still_the_house_and_plays_on():
    game = Game.model_validate_json(SAVED.read_bytes())
    assert [team.is_house for team in game.teams] == [False, True]
    before = game.teams[1].score
    while not isinstance(game.stage, Over):
        game = apply(game, a.Skip(a.Actor(game.host)), game.clock.started)
    assert game.teams[1].score > before
