"""The one scale of difficulty, and the mixes of levels that make a fair card on it."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from bot.rules.cards import SLOTS

RIGHT_IN_TEN = {1: 9, 2: 7, 3: 4}
"""By level, how often two ordinary adults get an item."""
LEAST_WORTH, MOST_WORTH = 3.5, 5.0

Mix = tuple[int, ...]
"""How many items a card has of levels 1, 2 and 3."""


def worth(levels: Iterable[int]) -> float:
    """The right answers to expect."""
    return sum(RIGHT_IN_TEN[level] for level in levels) / 10


def _mixes(sixes: Iterable[Sequence[int]]) -> list[Mix]:
    """The most even first."""
    mixes = (tuple(six.count(level) for level in RIGHT_IN_TEN) for six in sixes)
    return sorted(mixes, key=lambda mix: sum(count**2 for count in mix))


_SIXES = list(combinations_with_replacement(RIGHT_IN_TEN, SLOTS))
ALL_MIXES = _mixes(_SIXES)
FAIR_MIXES = _mixes(six for six in _SIXES if LEAST_WORTH <= worth(six) <= MOST_WORTH)
