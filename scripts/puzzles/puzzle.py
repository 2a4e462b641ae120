"""What every maker returns."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

_LABELS = [number for number in range(10, 100) if number not in (69, 88)]
"""Without the two that carry a second meaning."""


class Words(NamedTuple):
    es: str
    en: str


class Puzzle(NamedTuple):
    picture: str
    answers: tuple[str, ...]
    explanation: str | Words = ""
    es: tuple[str, ...] = ()
    en: tuple[str, ...] = ()


Maker = Callable[[Random, int], Puzzle | None]
"""Tries once to make a puzzle of a level."""


def counted(picture: str, answer: int, explanation: str | Words = "") -> Puzzle:
    return Puzzle(picture, (str(answer),), explanation)


def joined(things: Iterable[object], separator: str = ",") -> str:
    return separator.join(map(str, things))


def labels(rng: Random, count: int) -> list[int]:
    """Different numbers to name faces by, since no two items of a card may share an answer."""
    return rng.sample(_LABELS, count)
