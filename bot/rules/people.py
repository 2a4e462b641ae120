"""Players and teams."""

from bot.rules.frozen import Frozen

MAX_TEAMS = 8
MAX_PLAYERS = 8
MAX_NAME = 32
HOUSE_TEAM = 8
"""Saved in games, so it can't follow `MAX_TEAMS`."""
HOUSE_PLAYER = 0


class Player(Frozen):
    id: int
    name: str
    active_at: float = 0
    cards_played: int = 0
    """Of the game's, those for which they were at the table."""
    right: int = 0
    """The right answers that they wrote, counted when the game is over."""


class Quizmaster(Player):
    """A host who doesn't play."""

    corrects: bool = False
    """They do all the correcting."""


class Team(Frozen):
    id: int
    players: tuple[Player, ...] = ()
    former: tuple[Player, ...] = ()
    """Those who left: their answers keep their name, and they may only come back here."""
    pencil: int | None = None
    score: int = 0
    wins: int = 0
    """In this game and the ones before it between the same rivals."""

    @property
    def is_house(self) -> bool:
        return self.id == HOUSE_TEAM

    @property
    def player_ids(self) -> tuple[int, ...]:
        return tuple([player.id for player in self.players])

    def with_player(self, player: Player) -> "Team":
        return self.but(
            players=(*self.players, player),
            former=tuple(other for other in self.former if other.id != player.id),
            pencil=player.id if self.pencil is None else self.pencil,
        )

    def without_player(self, player_id: int) -> "Team":
        staying = tuple(player for player in self.players if player.id != player_id)
        heir = staying[0].id if staying else None
        return self.but(players=staying, pencil=heir if self.pencil == player_id else self.pencil)


HOUSE = Team(id=HOUSE_TEAM).with_player(Player(id=HOUSE_PLAYER, name=""))
