"""1 VS 1: each team challenges the next on a pink card, one player against one. A wave is the duels played at once."""

from itertools import combinations

from bot.rules import naming, turns, waves
from bot.rules.cards import Colour
from bot.rules.game import Game
from bot.rules.people import Team
from bot.rules.rounds.kind import Kind
from bot.rules.scene import Duel, Notice, Scene, Side
from bot.rules.sheets import Sheet, key_of
from bot.rules.stages import Answering, Naming


class Duelo(Kind):
    name = "duelo"
    colour = Colour.PINK
    private_pads = True
    head_to_head = True
    cutting = True

    def cards_in_a_row(self, teams: int, *, at_once: bool = False) -> int:
        return 1 if at_once else teams

    def after_stage(self, game: Game) -> Game:
        match game.stage:
            case Naming() | Answering(phase="ready"):
                return self._next_wave(game, game.turn)
        return super().after_stage(game)

    def after_picks(self, game: Game) -> Game:
        duels = tuple(
            Duel(card=card, sides=(Side(team=hand.team), Side(team=turns.right_of(game, hand.team))))
            for card, hand in enumerate(game.hands)
            if game.team(hand.team).players
        )
        return game.but(duels=duels, stage=Naming())

    def after_correction(self, game: Game) -> Game:
        return self._next_wave(game, game.turn + game.wave)

    def _next_wave(self, game: Game, turn: int) -> Game:
        while turn < len(game.duels) and naming.is_void(game, game.duels[turn]):
            turn += 1
            game = game.announcing(Notice(code="duel_void", amount=turn))
        if turn == len(game.duels):
            return game
        game = naming.fill(game.but(turn=turn), only_forced=False)
        played, waiting = game.duels[:turn], game.duels[turn:]
        playable = [duel for duel in waiting if not naming.is_void(game, duel)]
        wave = waves.first_wave(playable) if game.options.duels_at_once else playable[:1]
        game = game.but(duels=(*played, *wave, *(duel for duel in waiting if duel not in wave)), wave=len(wave))
        return game.but(stage=Answering(phase="ready", sheets=self.dealt(game)))

    def dealt(self, game: Game) -> tuple[Sheet, ...]:
        return tuple(
            self.new_sheet(game, side.team, duel.card, (side.player,)).but(is_second=_is_second(game, duel, side))
            for duel in game.duels_in_play
            for side in duel.sides
            if side.player is not None
        )

    def new_sheet(self, game: Game, team: int, card: int, writers: tuple[int, ...]) -> Sheet:
        return super().new_sheet(game, team, card, writers).but(minimum=game.options.duel_minimum)

    def is_called_off(self, game: Game) -> bool:
        """A wave is then made again of the duels that can still be played."""
        duels = game.duels_in_play
        clash = any(waves.share_a_player(*pair) for pair in combinations(duels, 2))
        return clash or any(naming.is_void(game, duel) for duel in duels)

    def without_absentees(self, game: Game, stage: Answering, now: float) -> Game:
        sides = [side for duel in game.duels_in_play for side in duel.sides]
        for side, sheet in zip(sides, stage.sheets, strict=True):
            game = game if sheet.ready else naming.with_stand_in(game, side, now)
        return self.writers_changed(game, stage)

    def writers_changed(self, game: Game, stage: Answering) -> Game:
        """Hand a fresh sheet to a duelist who has taken another's place."""
        game = naming.fill(game, only_forced=False)
        for fresh in self.dealt(game):
            if (old := stage.sheet_of(fresh.key)) and old.writers != fresh.writers:
                stage = stage.with_sheet(fresh.but(step=old.step, relieved=old.with_writers(fresh.writers).relieved))
        return game.but(stage=stage)

    def before_leaving(self, game: Game, team: int, leaver: int) -> Game:
        return naming.unname(game, team, leaver)

    def rival_of(self, scene: Scene, sheet: int) -> Team:
        for duel in scene.duels_in_play:
            for side, other in (duel.sides, duel.sides[::-1]):
                if key_of(side.team, _is_second(scene, duel, side)) == sheet and scene.team(other.team).players:
                    return scene.team(other.team)
        return super().rival_of(scene, sheet)


def _is_second(scene: Scene, duel: Duel, side: Side) -> bool:
    """Whether the team also plays an earlier duel of this wave."""
    earlier = scene.duels_in_play[: scene.duels_in_play.index(duel)]
    return any(other.team == side.team for each in earlier for other in each.sides)
