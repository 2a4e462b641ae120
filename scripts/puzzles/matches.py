"""Matchstick sums, found by comparing a false sum with every true one."""

from functools import cache
from itertools import product
from random import Random

from bot.art.kinds.matches import DIGITS
from scripts.puzzles.puzzle import Puzzle, Words

Matches = frozenset[tuple[int, str]]
_SHAPES = {str(digit): shape for digit, shape in enumerate(DIGITS)} | {"+": "-|", "-": "-", "=": "-=", " ": ""}
_OTHER_SHAPES = {"6": "cdefg", "7": "abcf", "9": "abcfg", "1": "ef"}


def _laid(symbols: str, **shapes: str) -> Matches:
    """A symbol to a place; the first and the fifth place are for a minus sign before a number."""
    return frozenset((place, match) for place, symbol in enumerate(symbols) for match in (_SHAPES | shapes)[symbol])


def _places(equation: str) -> str:
    return f" {equation[:4]} {equation[4]}"


@cache
def _true_sums() -> dict[Matches, str]:
    equations = []
    for a, b in product(range(10), repeat=2):
        for sign, result in (("+", a + b), ("-", a - b)):
            if 0 <= result <= 9:
                equations += [f"{a}{sign}{b}={result}", f"{result}={a}{sign}{b}"]
    return {_laid(_places(equation)): equation for equation in equations}


@cache
def _arguable_sums() -> set[Matches]:
    """True only with a negative number, a leading zero, a vanished digit or a digit shaped another way."""
    arguable = set()
    for a, b in product(range(10), repeat=2):
        places = [f" 0 {b}= {b}", f"  +{b}= {b}", f" {a}={b}= {a}" if a == b else ""]
        places += [f"-{a}+{b}= {b - a}" if b >= a else f" {b}-{a}=-{a - b}"]
        arguable |= {_laid(symbols) for symbols in places if symbols}
    for usual, equation in _true_sums().items():
        for place, symbol in enumerate(_places(equation)):
            if symbol in _OTHER_SHAPES:
                others = frozenset(match for match in usual if match[0] != place)
                arguable.add(others | {(place, match) for match in _OTHER_SHAPES[symbol]})
    return arguable


def _ways_to_write(equation: str) -> list[str]:
    result, working = sorted(equation.split("="), key=len)
    workings = [working, working[::-1]] if "+" in working else [working]
    return [equation, *(way for one in workings for way in (f"{one}={result}", f"{result}={one}"))]


def _level(shown: str, solution: str) -> int:
    changed = [old for old, new in zip(shown, solution, strict=True) if old != new]
    return 1 if len(changed) == 1 else 2 if changed[0] in "+-" or changed[1] in "+-" else 3


@cache
def _solutions(shown: str, taken: int, put: int) -> list[str]:
    laid = _laid(_places(shown))

    def is_in_reach(other: Matches) -> bool:
        return len(laid - other) == taken and len(other - laid) == put

    if laid in _true_sums() or any(map(is_in_reach, _arguable_sums())):
        return []
    found = [equation for other, equation in _true_sums().items() if is_in_reach(other)]
    return sorted(found, key=lambda equation: (equation[3] != "=", _level(shown, equation)))


def _puzzle(rng: Random, level: int, taken: int, put: int) -> Puzzle | None:
    shown = f"{rng.randrange(10)}{rng.choice('+-')}{rng.randrange(10)}={rng.randrange(10)}"
    solutions = _solutions(shown, taken, put)
    if not solutions or solutions[0][3] != "=" or _level(shown, solutions[0]) != level:
        return None
    changes = [
        (old, new)
        for old, new in zip(shown.replace("-", "−"), solutions[0].replace("-", "−"), strict=True)
        if old != new
    ]
    explanation = Words(
        " y ".join(f"el {old} pasa a ser {new}" for old, new in changes).capitalize(),
        " and ".join(f"the {old} becomes {new}" for old, new in changes).capitalize(),
    )
    answers = dict.fromkeys(way for solution in solutions for way in _ways_to_write(solution))
    return Puzzle(f"matches:{shown}", tuple(answers), explanation)


def move_one(rng: Random, level: int) -> Puzzle | None:
    return _puzzle(rng, level, taken=1, put=1)


def take_two(rng: Random, level: int) -> Puzzle | None:
    return _puzzle(rng, level, taken=2, put=0)
