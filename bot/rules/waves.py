"""Which duels can be played at the same time."""

from collections.abc import Sequence
from itertools import combinations, count, product

from bot.rules.scene import Duel


def share_a_player(first: Duel, second: Duel) -> bool:
    return not {side.player for side in first.sides}.isdisjoint(side.player for side in second.sides)


def waves_for(team_sizes: Sequence[int]) -> int:
    """A team of one plays its two duels in turn, and an odd ring of those can't be paired off."""
    if 1 not in team_sizes:
        return 1
    return 3 if max(team_sizes) == 1 and len(team_sizes) % 2 else 2


def first_wave(duels: Sequence[Duel]) -> list[Duel]:
    """Of as few waves as will keep everyone to one duel at a time. Duels form a ring, so three always do."""
    clashes = [(a, b) for a, b in combinations(range(len(duels)), 2) if share_a_player(duels[a], duels[b])]
    plans = (plan for waves in count(1) for plan in product(range(waves), repeat=len(duels)))
    plan = next(plan for plan in plans if all(plan[a] != plan[b] for a, b in clashes))
    return [duel for duel, wave in zip(duels, plan, strict=True) if wave == 0]
