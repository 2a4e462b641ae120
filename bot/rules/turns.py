"""The order in which teams sit and take their turns."""

from collections.abc import Sequence

from bot.rules.people import Team
from bot.rules.scene import Scene


def going_right(scene: Scene, first: int) -> list[Team]:
    """The teams still playing, from `first` (or, if it is out, the next one) round the ring."""
    seat = [team.id for team in scene.teams].index(first)
    return [team for team in (*scene.teams[seat:], *scene.teams[:seat]) if team.players]


def others(scene: Scene, team: int) -> list[Team]:
    return [other for other in going_right(scene, team) if other.id != team]


def right_of(scene: Scene, team: int) -> int:
    return others(scene, team)[0].id


def last_placed(scene: Scene, starter: int) -> int:
    """Among those tied for last, the latest in turn order."""
    return min(reversed(going_right(scene, starter)), key=lambda team: team.score).id


def youngest(teams: Sequence[Team]) -> int:
    """Discord's ids grow with time, so the largest is the newest account."""
    return max((player.id, team.id) for team in teams for player in team.players)[1]
