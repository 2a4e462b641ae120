"""What a kind of round may decide. The defaults are EQUIPO's: each team picks a card, and all answer at once."""

from collections.abc import Iterable

from bot.rules import turns
from bot.rules.cards import Colour
from bot.rules.game import Game
from bot.rules.people import HOUSE_TEAM, Team
from bot.rules.premarks import premarks
from bot.rules.scene import Scene
from bot.rules.sheets import Sheet, team_of_key
from bot.rules.stages import Answering, Correcting, Picking


class Kind:
    name: str
    """Saved in games, and the section of the locale files that holds the round's sentences."""
    colour = Colour.BLUE
    picks_per_team = 1
    private_pads = False
    """Each sheet has one writer, who gets it by DM."""
    head_to_head = False
    """The sheets are on one card, the channel watches them fill, and the best wins a duel."""
    cutting = False
    shares_cards = False
    """Every team plays every card, so a card stays in play when its team leaves."""

    def cards_in_a_row(self, teams: int, *, at_once: bool = False) -> int:
        """How many times the clock runs, with duels at once or not."""
        return 1

    # Picking

    def first_to_pick(self, game: Game) -> int:
        return game.starter

    def picker_for(self, team: int, first: int) -> int:
        return team

    def next_pick(self, game: Game) -> Picking | None:
        first, served = self.first_to_pick(game), {hand.team for hand in game.hands}
        waiting = (team.id for team in turns.going_right(game, first) if team.id not in served)
        return next((Picking(picker=self.picker_for(team, first), team=team) for team in waiting), None)

    # What follows a stage. Each gives the game in its next stage, or leaves the stage as it is to end the round.

    def after_stage(self, game: Game) -> Game:
        match game.stage:
            case Picking():
                pick = self.next_pick(game)
                return game.but(stage=pick) if pick else self.after_picks(game)
            case Answering():
                return self.after_answers(game, game.stage)
        return self.after_correction(game)

    def after_picks(self, game: Game) -> Game:
        return game.but(stage=Answering(phase="ready", sheets=self.dealt(game)))

    def after_answers(self, game: Game, stage: Answering) -> Game:
        return game.but(stage=self.premarked(game, stage.sheets))

    def after_correction(self, game: Game) -> Game:
        return game

    # Answering

    def card_for(self, game: Game, seat: int) -> int:
        """Which of the round's cards goes to the team that holds this one."""
        return seat

    def dealt(self, game: Game) -> tuple[Sheet, ...]:
        teams = (game.team(hand.team) for hand in game.hands)
        return tuple(
            self.new_sheet(game, team.id, self.card_for(game, seat), team.player_ids)
            for seat, team in enumerate(teams)
            if team.players
        )

    def new_sheet(self, game: Game, team: int, card: int, writers: tuple[int, ...]) -> Sheet:
        sheet = Sheet(team=team, step=game.step + 1, card=card, writers=writers)
        if team == HOUSE_TEAM:
            return sheet.but(delivery="delivered")
        return sheet.but(delivery="fallback") if game.threadless and not self.private_pads else sheet

    def is_called_off(self, game: Game) -> bool:
        """Whether a card that is still covered will never be played."""
        return False

    def without_absentees(self, game: Game, stage: Answering, now: float) -> Game:
        """The wait for Ready has run out."""
        return game

    def writers_changed(self, game: Game, stage: Answering) -> Game:
        """Someone has come or gone while the card is still covered."""
        sheets = tuple(sheet.with_writers(game.team(sheet.team).player_ids) for sheet in stage.sheets)
        return game.but(stage=stage.but(sheets=sheets))

    def before_leaving(self, game: Game, team: int, leaver: int) -> Game:
        return game

    # Correcting

    def rival_of(self, scene: Scene, sheet: int) -> Team:
        """A team corrects the one on its right. `sheet` is a sheet's key."""
        return turns.others(scene, team_of_key(sheet))[-1]

    def corrector_of(self, scene: Scene, sheet: int) -> int:
        """Nobody waits for the house, which neither corrects nor is corrected."""
        if (team := team_of_key(sheet)) == HOUSE_TEAM:
            return team
        candidates = (self.rival_of(scene, sheet), *turns.going_right(scene, team))
        return next(candidate.id for candidate in candidates if not candidate.is_house)

    def premarked(self, game: Game, sheets: Iterable[Sheet]) -> Correcting:
        ready = []
        for sheet in sheets:
            marks = premarks(sheet, game.hands[sheet.card].card, game.options.language)
            confirmed = all(mark.locked for mark in marks)
            corrector = self.corrector_of(game, sheet.key)
            ready.append(sheet.but(marks=marks, confirmed=confirmed, corrector=corrector, earlier=(), doubts=()))
        return Correcting(sheets=tuple(ready))
