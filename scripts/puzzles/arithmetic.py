"""Puzzles built from their solution outwards: picture sums, balances, pyramids, gauges and twins."""

from itertools import pairwise
from random import Random

from scripts.puzzles.puzzle import Puzzle, Words, counted, joined, labels

_FOODS = "🍇", "🍋", "🍓", "🥑", "🍉", "🍩", "🍕", "🧁", "🍄"
_FRUITS = "🍍", "🍉", "🍎", "🍐", "🍊", "🍓"
_PYRAMIDS = (
    ("?;_,_;#,#,#", "?;#,_;_,#,#"),
    ("?;_,_;_,_,_;#,#,#,#", "#;#,_;#,_,?", "#;_,#;?,_,#"),
    ("#;_,_;#,?,#", "#;_,#;#,_,_;#,_,_,?", "?;_,_;#,_,#;#,_,#,_"),
)
"""By level, the bricks that are shown (#) and the one asked for."""


def picture_sum(rng: Random, level: int) -> Puzzle | None:
    (x, y, z), (a, b, c) = rng.sample(_FOODS, 3), rng.sample(range(2, 13), 3)
    chained = [
        ([f"{x}+{x}={2 * a}", f"{x}+{y}={a + b}", f"{y}+{y}"], 2 * b),
        ([f"{x}+{x}={2 * a}", f"{y}-{x}={b - a}", f"{x}+{y}"], a + b),
    ]
    longer = [
        ([f"{x}+{x}+{x}={3 * a}", f"{x}+{y}+{y}={a + 2 * b}", f"{x}×{y}"], a * b),
        ([f"{x}+{x}={2 * a}", f"{x}+{y}={a + b}", f"{y}-{z}={b - c}", f"{x}×{z}"], a * c),
    ]
    interlocked = [
        ([f"{x}+{y}={a + b}", f"{x}-{y}={a - b}", f"{x}×{y}"], a * b),
        ([f"{x}+{y}={a + b}", f"{y}+{z}={b + c}", f"{x}+{z}={a + c}", f"{x}+{y}+{z}"], a + b + c),
        ([f"{x}+{x}+{y}={2 * a + b}", f"{x}+{y}+{y}={a + 2 * b}", f"{x}×{y}"], a * b),
    ]
    rows, answer = rng.choice((chained, longer, interlocked)[level - 1])
    plan = joined(rows, ";")
    if "=-" in plan or answer > 72:
        return None
    values = joined((f"{food} = {value}" for food, value in ((x, a), (y, b), (z, c)) if food in plan), ", ")
    return counted(f"sums:{plan}=?", answer, values)


def balance(rng: Random, level: int) -> Puzzle | None:
    fruit, weight = rng.choice(_FRUITS), rng.randint(2, (12, 22, 29)[level - 1])
    more, fewer = rng.choice((((2, 0), (3, 0)), ((2, 1), (3, 1), (4, 0)), ((4, 1), (4, 2)))[level - 1])
    light = rng.randint(1, 9) if level < 3 else rng.randint(11, 29)
    heavy = light + (more - fewer) * weight
    if heavy > 99:
        return None
    pans = [joined([light, *[fruit] * more]), joined([heavy, *[fruit] * fewer])]
    rng.shuffle(pans)
    working = f"{heavy} − {light}" if more - fewer == 1 else f"({heavy} − {light}) ÷ {more - fewer}"
    return counted(f"balance:{pans[0]}={pans[1]}", weight, f"{fruit} = {working}")


def pyramid(rng: Random, level: int) -> Puzzle | None:
    marks = [row.split(",") for row in rng.choice(_PYRAMIDS[level - 1]).split(";")]
    rows = [[rng.randint(1, 9 if len(marks) == 4 or level == 1 else 19) for _ in marks]]
    while len(rows[0]) > 1:
        rows.insert(0, [left + right for left, right in pairwise(rows[0])])
    bricks = [list(zip(*pair, strict=True)) for pair in zip(marks, rows, strict=True)]
    plan = joined((joined(value if mark == "#" else mark for mark, value in row) for row in bricks), ";")
    answer = next(value for row in bricks for mark, value in row if mark == "?")
    filled = joined((joined(row, " ") for row in reversed(rows)), " → ")
    return counted(f"pyramid:{plan}", answer, Words(f"Desde abajo: {filled}", f"From the bottom: {filled}"))


def gauge(rng: Random, level: int) -> Puzzle | None:
    step = rng.choice(((2, 5, 10), (3, 4, 15, 20, 25), (6, 7, 8, 9, 12))[level - 1])
    count = (6, 9, 10)[level - 1]
    start = step * rng.randrange(5) if level < 3 else rng.randint(3, 30)
    first, last = (0, count - 1) if level == 1 else (rng.randrange(3), rng.randrange(5, count - 1))
    needle = rng.randrange(count)
    if min(abs(needle - first), abs(needle - last)) < min(level, 2):
        return None
    marks = ("?" if i == needle else start + i * step if i in (first, last) else "_" for i in range(count))
    explanation = Words(f"Cada marca suma {step}", f"Each mark adds {step}")
    return counted(f"gauge:{joined(marks)}", start + needle * step, explanation)


def twins(rng: Random, level: int) -> Puzzle | None:
    count, across = ((12, 3), (20, 4), (30, 5))[level - 1]
    numbers = labels(rng, count)
    one, other = sorted(rng.sample(range(count), 2))
    if other // across - one // across < 2 or one % across == other % across:
        return None
    numbers[other] = numbers[one]
    columns = sorted([one % across + 1, other % across + 1])
    explanation = Words("Está en las columnas {} y {}".format(*columns), "It is in columns {} and {}".format(*columns))
    return counted(f"jumble:{joined(numbers)}", numbers[one], explanation)
