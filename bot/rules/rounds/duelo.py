"""1 VS 1: each team challenges the next on a pink card, one player against one, a duel at a time."""

from bot.rules import naming, turns
from bot.rules.cards import Colour
from bot.rules.game import Game
from bot.rules.people import Team
from bot.rules.rounds.kind import Kind
from bot.rules.scene import Duel, Notice, Scene, Side
from bot.rules.sheets import Sheet
from bot.rules.stages import Answering, Naming


class Duelo(Kind):
    name = "duelo"
    colour = Colour.PINK
    private_pads = True
    head_to_head = True
    cutting = True

    def cards_in_a_row(self, teams: int) -> int:
        return teams

    def after_stage(self, game: Game) -> Game:
        match game.stage:
            case Naming() | Answering(phase="ready"):
                return self._next_duel(game, game.turn)
        return super().after_stage(game)

    def after_picks(self, game: Game) -> Game:
        duels = tuple(
            Duel(card=card, sides=(Side(team=hand.team), Side(team=turns.right_of(game, hand.team))))
            for card, hand in enumerate(game.hands)
            if game.team(hand.team).players
        )
        return game.but(duels=duels, stage=Naming())

    def after_correction(self, game: Game) -> Game:
        return self._next_duel(game, game.turn + 1)

    def _next_duel(self, game: Game, first: int) -> Game:
        for turn, duel in enumerate(game.duels[first:], first):
            if not naming.is_void(game, duel):
                game = naming.fill(game.but(turn=turn), only_forced=False)
                sides = [side for side in game.duels[turn].sides if side.player is not None]
                sheets = tuple(self.new_sheet(game, side.team, duel.card, (side.player or 0,)) for side in sides)
                return game.but(stage=Answering(phase="ready", sheets=sheets))
            game = game.announcing(Notice(code="duel_void", amount=turn + 1))
        return game

    def new_sheet(self, game: Game, team: int, card: int, writers: tuple[int, ...]) -> Sheet:
        return super().new_sheet(game, team, card, writers).but(minimum=game.options.duel_minimum)

    def is_called_off(self, game: Game) -> bool:
        return naming.is_void(game, game.duels[game.turn])

    def without_absentees(self, game: Game, stage: Answering, now: float) -> Game:
        for side, sheet in zip(game.duels[game.turn].sides, stage.sheets, strict=True):
            game = game if sheet.ready else naming.with_stand_in(game, side, now)
        return self.writers_changed(game, stage)

    def writers_changed(self, game: Game, stage: Answering) -> Game:
        """Hand a fresh sheet to a duelist who has taken another's place."""
        game = naming.fill(game, only_forced=False)
        for side, sheet in zip(game.duels[game.turn].sides, stage.sheets, strict=True):
            if side.player is not None and sheet.writers != (side.player,):
                fresh = self.new_sheet(game, sheet.team, sheet.card, (side.player,))
                stage = stage.with_sheet(fresh.but(relieved=sheet.with_writers(fresh.writers).relieved))
        return game.but(stage=stage)

    def before_leaving(self, game: Game, team: int, leaver: int) -> Game:
        return naming.unname(game, team, leaver)

    def rival_of(self, scene: Scene, team: int) -> Team:
        opponent = next(scene.team(side.team) for side in scene.duels[scene.turn].sides if side.team != team)
        return opponent if opponent.players else super().rival_of(scene, team)
