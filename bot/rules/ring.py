"""The ring of teams: who corrects whom, and who hears an appeal."""

from bot.rules.rounds import kind_of
from bot.rules.scene import Scene
from bot.rules.turns import going_right, last_placed, others, right_of, youngest

__all__ = ["arbiter_of", "corrector_of", "going_right", "last_placed", "right_of", "youngest"]


def corrector_of(scene: Scene, team: int) -> int:
    return kind_of(scene).corrector_of(scene, team)


def arbiter_of(scene: Scene, team: int, corrector: int | None) -> int | None:
    """The next team of people that has no part in an appeal."""
    return next((t.id for t in others(scene, team) if t.id != corrector and not t.is_house), None)
