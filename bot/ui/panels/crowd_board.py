"""A crowd's standings, as the reveal, the podium and `/ilustrado score` all show them."""

from bot.rules.stages import Lobby, Over
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Style, Widget, box, rows, text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def top_ten(s: Screen) -> Widget:
    score = s.scene.crowd
    assert score is not None
    lines = [
        f"{_MEDALS.get(place, f'`{place}`')} **{s.plain(rank.name, 44)}** · {rank.points}"
        for place, rank in enumerate(score.top, 1)
        if rank.points
    ]
    players = s.say("crowd.players", count=score.players) if score.players else ""
    return text(*lines or [s.say("crowd.no_points")], players)


def my_marks(s: Screen) -> Widget:
    return s.button("crowd_marks", label=s.say("open.my_marks"), style=Style.PRIMARY, emoji="🔎")


def score_so_far(s: Screen, buttons: list[Widget]) -> list[Widget]:
    score = s.scene.crowd
    assert score is not None
    if isinstance(s.scene.stage, Lobby):
        return box([text(s.say("score.not_started")), *rows(buttons)], GOLD)
    is_over = isinstance(s.scene.stage, Over)
    heading = s.say("score.final") if is_over else "### " + s.say("crowd.card", number=s.scene.step, of=score.cards)
    paused = s.say("clock.paused") if s.view.pause else ""
    return box([text(heading, paused), top_ten(s), *rows([my_marks(s), *buttons])], GOLD)
