"""What the last screen tells of a game, worked out before its sheets and tallies are thrown away."""

from collections import Counter

from bot.rules.cards import SLOTS, DealtCard
from bot.rules.clocks import is_showing
from bot.rules.game import Game
from bot.rules.people import HOUSE_TEAM
from bot.rules.scene import Epilogue
from bot.rules.sheets import Sheet
from bot.rules.stages import Correcting


def of_a_game_cut_short(game: Game) -> Game:
    under_review = game.stage.sheets if isinstance(game.stage, Correcting) and not is_showing(game) else ()
    return game.but(epilogue=Epilogue(unscored=sum(s.team != HOUSE_TEAM for s in (*game.pile, *under_review))))


def of_a_finished_game(game: Game) -> Game:
    right = Counter(scorer for tally in game.tallies for scorer in tally.scorers)
    teams = tuple(
        team.but(
            players=tuple(player.but(right=right[player.id]) for player in team.players),
            wins=team.wins + (team in game.leaders and team.score > 0),
        )
        for team in game.teams
    )
    stumper = next((tally.stumper for tally in reversed(game.tallies) if tally.stumper), None)
    return game.but(teams=teams, epilogue=Epilogue(stumper=stumper))


def missed_by_all(card: DealtCard, sheets: list[Sheet]) -> tuple[str, str] | None:
    """An answer that nobody had, if at least two sheets of people tried the card."""
    if card.face.is_list or sum(sheet.team != HOUSE_TEAM and bool(sheet.written) for sheet in sheets) < 2:
        return None
    missed = (slot for slot in range(SLOTS) if not any(sheet.marks[slot].counts for sheet in sheets))
    return next(((card.answers[slot][0], card.face.clue) for slot in missed), None)
