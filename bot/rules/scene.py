"""What is on the table at one moment, and the news that records such moments until they are shown."""

from typing import Annotated, Literal

from pydantic import Field

from bot.rules.cards import DealtCard
from bot.rules.frozen import Frozen
from bot.rules.people import Player, Quizmaster, Team
from bot.rules.stages import RULEBOOK, Naming, Stage


class Hand(Frozen):
    team: int
    card: DealtCard


class Side(Frozen):
    team: int
    player: int | None = None


class Duel(Frozen):
    card: int
    sides: tuple[Side, Side]
    """The challenger, then the challenged."""


class Rank(Frozen):
    person: int
    name: str
    points: int


class Epilogue(Frozen):
    stumper: tuple[str, str] | None = None
    """An answer that nobody had, and its card's clue."""
    unscored: int = 0
    """Sheets that had been handed in, and not yet scored, when the game was cut short."""


class CrowdScore(Frozen):
    cards: int = 0
    revealed: int = 0
    players: int = 0
    top: tuple[Rank, ...] = ()
    outdated: bool = False
    """Someone has been removed, readmitted or forgotten since the ranks were counted."""


class Scene(Frozen):
    step: int = 0
    """Goes up with each stage, so that a button of an earlier one is known to be stale."""
    rounds: tuple[str, ...] = RULEBOOK
    """The game's format: the kind of each round, in order."""
    round: int = 0
    """The position in `rounds`, from 1; 0 in the lobby."""
    turn: int = 0
    """Within a round: which duel, which pass of the cards, or which card is being corrected."""
    wave: int = 1
    """How many duels, from `turn` on, are being played at once."""
    teams: tuple[Team, ...]
    hands: tuple[Hand, ...] = ()
    duels: tuple[Duel, ...] = ()
    stage: Stage
    epilogue: Epilogue | None = None
    crowd: CrowdScore | None = None
    """Only in the crowd format, which has no teams."""
    quizmaster: Quizmaster | None = None

    def is_quizmaster(self, person: int | None) -> bool:
        return self.quizmaster is not None and self.quizmaster.id == person

    @property
    def sole_corrector(self) -> int | None:
        return self.quizmaster.id if self.quizmaster and self.quizmaster.corrects else None

    def team(self, team_id: int) -> Team:
        for team in self.teams:
            if team.id == team_id:
                return team
        raise LookupError(f"No team {team_id}")

    def team_of(self, player_id: int) -> Team | None:
        for team in self.teams:
            for player in team.players:
                if player.id == player_id:
                    return team
        return None

    def player(self, player_id: int | None) -> Player | None:
        for team in self.teams:
            for player in team.players + team.former:
                if player.id == player_id:
                    return player
        return self.quizmaster if self.is_quizmaster(player_id) else None

    @property
    def duels_in_play(self) -> tuple[Duel, ...]:
        return self.duels[self.turn : self.turn + self.wave]

    @property
    def in_last_round(self) -> bool:
        return self.round == len(self.rounds)

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for team in self.teams if not team.is_house for player in team.players)

    @property
    def leaders(self) -> tuple[Team, ...]:
        best = max(team.score for team in self.teams)
        return tuple(team for team in self.teams if team.score == best)


NO_SCENE = Scene(teams=(), stage=Naming())
"""Copying this is quicker than validating a new scene's parts again."""


class Moment(Frozen):
    kind: Literal["stage_ended", "stage_aborted", "round_ended", "warning"]
    number: int = 0
    scene: Scene


NoticeCode = Literal[
    "joined",
    "left",
    "removed",
    "readmitted",
    "new_host",
    "team_out",
    "house_joined",
    "inherited",
    "stand_in",
    "swapped",
    "duel_void",
    "adjusted",
    "skipped",
    "resumed",
    "reminder",
]


class Notice(Frozen):
    kind: Literal["notice"] = "notice"
    number: int = 0
    code: NoticeCode
    name: str = ""
    other: str = ""
    team: int | None = None
    amount: int = 0
    calls: tuple[int, ...] = ()
    """The people who must act now."""


class Stands(Frozen):
    """How those who played along with a duel did."""

    kind: Literal["stands"] = "stands"
    number: int = 0
    step: int
    clue: str
    best: tuple[Rank, ...]
    players: int


News = Annotated[Moment | Notice | Stands, Field(discriminator="kind")]
