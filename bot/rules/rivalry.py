"""The running score between teams that meet again in a channel."""

import zlib
from collections.abc import Sequence

from bot.rules.people import Team

Rivalry = tuple[tuple[int, int], ...]
"""Each team's line-up and its wins. A line-up is a checksum, so a lobby keeps nothing of people who aren't in it."""


def _line_up(team: Team) -> int:
    return zlib.crc32(str(sorted(team.player_ids)).encode())


def rivalry_of(teams: Sequence[Team]) -> Rivalry:
    return tuple((_line_up(team), team.wins) for team in teams if team.players)


def resumed(teams: Sequence[Team], rivalry: Rivalry) -> tuple[Team, ...]:
    """With their wins if they are the very same teams, under any badges. A rematch's teams bring their own."""
    wins = dict(rivalry)
    if wins.keys() == set(map(_line_up, teams)):
        return tuple(team.but(wins=wins[_line_up(team)]) for team in teams)
    is_solo = any(team.is_house for team in teams)
    return tuple(team.but(wins=0) if is_solo else team for team in teams)
