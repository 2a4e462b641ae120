"""ÚLTIMO ELIGE: the team in last place picks its own card, and then everyone else's."""

from bot.rules import turns
from bot.rules.game import Game
from bot.rules.rounds.kind import Kind
from bot.rules.stages import Picking


class UltimoElige(Kind):
    name = "ultimo_elige"

    def first_to_pick(self, game: Game) -> int:
        """Whoever has begun to pick goes on, even if the scores are adjusted meanwhile."""
        if isinstance(game.stage, Picking) and game.team(game.stage.picker).players:
            return game.stage.picker
        return turns.last_placed(game, game.starter)

    def picker_for(self, team: int, first: int) -> int:
        return first
