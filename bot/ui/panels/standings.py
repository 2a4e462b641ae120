"""The score, as pictures and as text."""

from bot.art import Pawn, render_podium, render_track
from bot.art.track import SPACES
from bot.rules.people import Team
from bot.rules.stages import Over
from bot.ui.panels.panel import Picture
from bot.ui.panels.screen import Screen
from bot.ui.panels.teams import BADGES, team_name

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _on_the_track(s: Screen) -> list[Team]:
    """A lobby has eight teams, most of them empty; an emptied team of a game keeps its pawn."""
    return [team for team in s.scene.teams if team.players or s.scene.round]


def _ranked(s: Screen) -> list[tuple[int, Team]]:
    teams = sorted(_on_the_track(s), key=lambda team: -team.score)
    return [(1 + sum(other.score > team.score for other in teams), team) for team in teams]


def _pawns(s: Screen) -> tuple[Pawn, ...]:
    return tuple(
        Pawn(team_name(s.say, team.id), BADGES[team.id].emoji, f"#{BADGES[team.id].colour:06x}", team.score)
        for team in _on_the_track(s)
    )


def _in_words(s: Screen) -> str:
    return ", ".join(f"{team_name(s.say, team.id)} {team.score}" for _, team in _ranked(s))


def track(s: Screen) -> Picture:
    """Its indicator lights the round in play or, between two, the next."""
    names = tuple(s.say(f"{name}.name") for name in s.scene.rounds)
    current_round = (
        len(names) + 1 if isinstance(s.scene.stage, Over) else s.scene.round + (s.view.state == "round_ended")
    )
    alt = s.say("score.track_alt", scores=_in_words(s))
    return Picture("track.png", alt, render_track, (_pawns(s), current_round, names))


def podium(s: Screen) -> Picture:
    return Picture("podium.png", s.say("score.podium_alt", scores=_in_words(s)), render_podium, (_pawns(s),))


def table(s: Screen, *, with_players: bool = False) -> str:
    lines = []
    for place, team in _ranked(s):
        medal = _MEDALS.get(place, "▫️") if team.score else "▫️"
        line = f"{medal} **{s.team(team.id)}** · {s.say('score.spaces', count=team.score)}"
        if team.score >= SPACES:
            line += " · " + s.say("score.laps", count=team.score // SPACES)
        if with_players and team.players and not team.is_house:
            line += "\n-# " + ", ".join(s.plain(player.name, 44) for player in team.players)
        lines.append(line)
    return "\n".join(lines)
