"""A game as the JSON that is saved."""

from bot.rules.game import Game


def snapshot_of(game: Game) -> str:
    return game.model_dump_json()
