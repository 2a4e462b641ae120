"""What comes next: on a wheel of numbers, and in a column of dominoes."""

from itertools import accumulate
from random import Random

from scripts.puzzles.puzzle import Puzzle, Words, counted, joined

_TERMS = 7


def _steps(rng: Random, level: int) -> list[int]:
    a, b = rng.sample(range(2, 10), 2)
    gaps = range(_TERMS - 1)
    steady = [[a for _ in gaps], [-a for _ in gaps]]
    changing = [[a - 1 + i for i in gaps], [(a, -b)[i % 2] for i in gaps], [(a, b)[i % 2] for i in gaps]]
    racing = [[2**i for i in gaps], [b + 3 * i for i in gaps], [-(a + 2 * i) for i in gaps]]
    return rng.choice((steady, changing, racing)[level - 1])


def wheel(rng: Random, level: int) -> Puzzle | None:
    explanation: str | Words
    if level == 3 and rng.random() < 0.4:
        terms = sorted(rng.sample(range(1, 9), 2))
        while len(terms) < _TERMS:
            terms.append(terms[-1] + terms[-2])
        explanation = Words("Cada número suma los dos anteriores", "Each number is the sum of the two before it")
    else:
        steps = _steps(rng, level)
        terms = list(accumulate(steps, initial=rng.randint(1, 25) if sum(steps) > 0 else rng.randint(40, 99)))
        explanation = joined((f"{step:+}" for step in steps), ", ").replace("-", "−")
    if not all(0 < term < 100 for term in terms):
        return None
    return counted(f"wheel:{joined(terms[:-1])},?", terms[-1], explanation)


def _half(rng: Random, level: int) -> tuple[list[int], Words]:
    """Five values before they wrap round, and their rule."""
    start, other = rng.sample(range(7), 2)
    step = rng.choice(((None, 0, 1, -1), (None, 1, -1), (1, -1, 2, -2))[level - 1])
    if step is None:
        return [start, other, start, other, start], Words(f"alterna {start} y {other}", f"alternates {start}, {other}")
    if step > 0:
        rule = Words(f"sube {step}", f"up {step}")
    else:
        rule = Words(f"baja {-step}", f"down {-step}") if step else Words("no cambia", "stays the same")
    return [start + step * i for i in range(5)], rule


def dominoes(rng: Random, level: int) -> Puzzle | None:
    (left, left_rule), (right, right_rule) = _half(rng, level), _half(rng, level)
    wraps = [not all(0 <= value <= 6 for value in half) for half in (left, right)]
    # A wrap must be seen in the tiles shown, or nobody could know of it.
    is_wrap_unseen = any(wraps) and all(0 <= value <= 6 for value in left[:-1] + right[:-1])
    if sum(wraps) != level - 1 or is_wrap_unseen or left_rule == right_rule:
        return None
    tiles = [f"{one % 7}-{other % 7}" for one, other in zip(left, right, strict=True)]
    orders = dict.fromkeys([(left[-1] % 7, right[-1] % 7), (right[-1] % 7, left[-1] % 7)])
    # Beside a 0, a comma or nothing at all would make the tile read as one number.
    separators = ("-", "/") if 0 in next(iter(orders)) else ("-", "/", ",", "")
    answers = [f"{one}{between}{other}" for between in separators for one, other in orders]

    def spoken(double: str, *blanks: str) -> tuple[str, ...]:
        named = (
            f"{double} {a or blank}" if a == b else f"{a or blank} {b or blank}"
            for a, b in orders
            for blank in blanks
            if a == b or 0 in (a, b)
        )
        return tuple(dict.fromkeys(named))

    explanation = Words(
        f"Izquierda: {left_rule.es}. Derecha: {right_rule.es}." + " Tras el 6 viene el 0." * any(wraps),
        f"Left: {left_rule.en}. Right: {right_rule.en}." + " After 6 comes 0." * any(wraps),
    )
    es, en = spoken("doble", "blanca", "blanco"), spoken("double", "blank")
    return Puzzle(f"dominoes:{joined(tiles[:-1])},?", tuple(answers), explanation, es, en)
