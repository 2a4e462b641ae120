"""TODOS TODAS: the cards pass to the right until every team has answered each, and only then are they corrected."""

from bot.rules.game import Game
from bot.rules.rounds.kind import Kind
from bot.rules.stages import Answering


class TodosTodas(Kind):
    name = "todos_todas"
    shares_cards = True

    def cards_in_a_row(self, teams: int, *, at_once: bool = False) -> int:
        return teams

    def card_for(self, game: Game, seat: int) -> int:
        return (seat - game.turn) % len(game.hands)

    def after_answers(self, game: Game, stage: Answering) -> Game:
        game = game.but(pile=game.pile + stage.sheets, turn=game.turn + 1)
        if game.turn == len(game.hands):
            return self._revealed(game, 0)
        return game.but(stage=Answering(phase="dealing", sheets=self.dealt(game)))

    def after_correction(self, game: Game) -> Game:
        return self._revealed(game, game.turn + 1)

    def _revealed(self, game: Game, card: int) -> Game:
        if card == len(game.hands):
            return game
        sheets = sorted((sheet for sheet in game.pile if sheet.card == card), key=lambda sheet: sheet.team)
        pile = tuple(sheet for sheet in game.pile if sheet.card != card)
        return game.but(turn=card, pile=pile, stage=self.premarked(game, sheets))
