"""Mazes with one way out, and tangled cables."""

from itertools import combinations, pairwise
from random import Random

from bot.art.kinds.routes import WALL_BELOW, WALL_RIGHT, doors
from scripts.puzzles.puzzle import Puzzle, Words, counted, joined, labels

Cell = tuple[int, int]
_DOOR_NAMES = (
    Words("arriba a la izquierda", "top left"),
    Words("arriba en el centro", "top middle"),
    Words("arriba a la derecha", "top right"),
    Words("abajo a la izquierda", "bottom left"),
    Words("abajo en el centro", "bottom middle"),
    Words("abajo a la derecha", "bottom right"),
)


def _carve(rng: Random, side: int) -> dict[Cell, list[Cell]]:
    """The one way from the middle to each cell."""
    middle = side // 2, side // 2
    ways, growing = {middle: [middle]}, [middle]
    while growing:
        x, y = cell = growing[-1] if rng.random() < 0.85 else rng.choice(growing)
        beside = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        if fresh := [one for one in beside if one not in ways and min(one) >= 0 and max(one) < side]:
            growing.append(rng.choice(fresh))
            ways[growing[-1]] = [*ways[cell], growing[-1]]
        else:
            growing.remove(cell)
    return ways


def maze(rng: Random, level: int) -> Puzzle | None:
    side = (9, 11, 11)[level - 1]  # Any finer, and a phone blurs the gaps in the walls.
    ways = _carve(rng, side)
    exits = [ways[x, y] for y in (0, side - 1) for x in doors(side)]
    chosen = rng.randrange(len(exits))
    if len(exits[chosen]) not in (range(16, 26), range(28, 40), range(46, 90))[level - 1]:
        return None
    passages = {frozenset(way[-2:]) for way in ways.values()}
    for way in exits[:chosen] + exits[chosen + 1 :]:
        own = [step for step in pairwise(way) if step[1] not in exits[chosen]]
        if len(own) < 4:
            return None
        passages.discard(frozenset(own[len(own) // 2]))

    def walls(x: int, y: int) -> int:
        beyond = (WALL_RIGHT, (x + 1, y)), (WALL_BELOW, (x, y + 1))
        return sum(wall for wall, other in beyond if frozenset([(x, y), other]) not in passages)

    numbers, door = labels(rng, len(exits)), _DOOR_NAMES[chosen]
    plan = joined(joined((walls(x, y) for x in range(side)), "") for y in range(side))
    explanation = Words(f"La salida está {door.es}", f"The way out is at the {door.en}")
    return counted(f"maze:{joined(numbers)};{plan}", numbers[chosen], explanation)


def _crosses_clearly(above: list[int], below: list[int]) -> bool:
    """No cable runs nearly flat, none cross at a glancing angle, and no two crossings touch."""
    shifts = [below.index(cable) - place for place, cable in enumerate(above)]
    crossings = []
    for one, other in combinations(range(len(above)), 2):
        if one + shifts[one] > other + shifts[other]:
            if shifts[one] * shifts[other] > 0:
                return False
            share = (other - one) / (shifts[one] - shifts[other])
            crossings.append((one + share * shifts[one], share))
    are_apart = all(abs(a[0] - b[0]) > 0.3 or abs(a[1] - b[1]) > 0.2 for a, b in combinations(crossings, 2))
    return are_apart and max(map(abs, shifts)) <= 2 and len(crossings) >= len(above) - 2


def tangle(rng: Random, level: int) -> Puzzle | None:
    cables, drops = ((4, 3), (5, 3), (5, 4))[level - 1]  # On a phone, six sockets' numbers run together.
    rows = [rng.sample(range(cables), cables)]
    if rows[0].index(0) < 2:  # The item's number would cover the lamp.
        return None
    while len(rows) <= drops:
        row = rng.sample(range(cables), cables)
        if row.index(0) != rows[-1].index(0) and _crosses_clearly(rows[-1], row):
            rows.append(row)
    numbers = labels(rng, cables)
    return counted(f"tangle:{joined(numbers)};{joined(joined(row, '') for row in rows)}", numbers[rows[-1].index(0)])
