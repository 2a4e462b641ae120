"""Triangles and squares to count, and areas to measure."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product
from random import Random

from scripts.puzzles.puzzle import Puzzle, Words, counted, joined

Spot = tuple[Fraction, Fraction]
Segment = tuple[tuple[int, ...], tuple[int, ...]]
_FRAMES = {
    "6,0-12,12-0,12-6,0": "6,0-6,12 6,0-4,12 6,0-8,12 3,6-9,6 4,4-8,4 2,8-10,8 0,12-9,6 12,12-3,6 3,6-6,12 9,6-6,12",
    "0,0-12,0-12,12-0,12-0,0": "0,0-12,12 12,0-0,12 6,0-6,12 0,6-12,6 6,0-0,12 6,0-12,12 6,0-12,6 6,0-0,6 0,6-6,12",
    "6,0-12,6-6,12-0,6-6,0": "6,0-6,12 0,6-12,6 3,3-9,3 3,9-9,9 3,3-9,9 9,3-3,9",
    "6,0-12,5-12,12-0,12-0,5-6,0": "0,5-12,5 0,5-12,12 12,5-0,12 6,0-6,12 0,5-6,12 12,5-6,12",
}
"""Outlines, and the lines that may be drawn in each."""
_COUNTS = range(3, 7), range(7, 12), range(11, 16)
_CLOSEST_CORNERS = 1.9
_GRID = 4


def _segments(strokes: list[str]) -> list[Segment]:
    paths = ([tuple(map(int, point.split(","))) for point in stroke.split("-")] for stroke in strokes)
    return [segment for path in paths for segment in pairwise(path)]


def _meeting(one: Segment, other: Segment) -> Spot | None:
    ((ax, ay), (bx, by)), ((cx, cy), (dx, dy)) = one, other
    cross = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    if cross == 0:
        return None
    along_one = Fraction((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx), cross)
    along_other = Fraction((cx - ax) * (by - ay) - (cy - ay) * (bx - ax), cross)
    is_on_both = 0 <= along_one <= 1 and 0 <= along_other <= 1
    return (ax + along_one * (bx - ax), ay + along_one * (by - ay)) if is_on_both else None


def triangles(rng: Random, level: int) -> Puzzle | None:
    frame = rng.choice(list(_FRAMES))
    strokes = [frame, *rng.sample(_FRAMES[frame].split(), rng.randint(2, 4))]
    segments = _segments(strokes)
    meetings = {pair: spot for pair in combinations(segments, 2) if (spot := _meeting(*pair))}
    if any(math.dist(*pair) < _CLOSEST_CORNERS for pair in combinations(set(meetings.values()), 2)):
        return None
    corners = ({meetings.get(pair) for pair in combinations(sides, 2)} for sides in combinations(segments, 3))
    count = sum(len(three - {None}) == 3 for three in corners)
    if count not in _COUNTS[level - 1]:
        return None
    explanation = Words("Cuentan también los de varias piezas", "Those made of several pieces count too")
    return counted(f"figure:{joined(strokes, ';')}", count, explanation)


def _outline(x: int, y: int, side: int) -> set[tuple[int, int, str]]:
    """Its unit edges."""
    level_edges = {(x + i, y + far, "-") for i in range(side) for far in (0, side)}
    return level_edges | {(x + far, y + i, "|") for i in range(side) for far in (0, side)}


def squares(rng: Random, level: int) -> Puzzle | None:
    possible = [(x, y, side) for side in range(1, _GRID + 1) for x, y in product(range(_GRID + 1 - side), repeat=2)]
    drawn = rng.sample([one for one in possible if one[2] > 1], rng.randint(2, 4))
    drawn += rng.sample([one for one in possible if one[2] == 1], rng.randint(0, 2))
    edges = set().union(*(_outline(*square) for square in drawn))
    sizes = Counter(side for x, y, side in possible if _outline(x, y, side) <= edges)
    is_full_size = all(min(s[axis] for s in drawn) == 0 and max(s[axis] + s[2] for s in drawn) == 4 for axis in (0, 1))
    if sizes.total() not in _COUNTS[level - 1] or len(sizes) < 2 or not is_full_size:
        return None
    corners = (0, 0), (1, 0), (1, 1), (0, 1), (0, 0)
    strokes = (joined((f"{3 * (x + a * side)},{3 * (y + b * side)}" for a, b in corners), "-") for x, y, side in drawn)
    by_size = joined(sizes.values(), " + ")
    explanation = Words(f"De menor a mayor tamaño: {by_size}", f"From the smallest size up: {by_size}")
    return counted(f"figure:{joined(strokes, ';')}", sizes.total(), explanation)


def area(rng: Random, level: int) -> Puzzle | None:
    side, total, halves = (
        (4, rng.randint(4, 12), rng.choice((2, 4))),
        (6, rng.randint(12, 21), 6),
        (7, rng.randint(22, 31), 10),
    )[level - 1]
    cells = {(side // 2, side // 2)}
    while len(cells) < total + halves // 2:
        (x, y), (across, down) = rng.choice(sorted(cells)), rng.choice(((1, 0), (-1, 0), (0, 1), (0, -1)))
        if 0 <= x + across < side and 0 <= y + down < side:
            cells.add((x + across, y + down))
    tiles = dict.fromkeys(sorted(cells), "#")
    bevels = {
        (x, y): tile
        for x, y in tiles
        for tile, across, down in (("◢", -1, -1), ("◣", 1, -1), ("◥", -1, 1), ("◤", 1, 1))
        if not {(x + across, y), (x, y + down)} & cells and {(x - across, y), (x, y - down)} <= cells
    }
    if len(bevels) < halves:
        return None
    tiles.update(rng.sample(list(bevels.items()), halves))
    plan = joined(joined((tiles.get((x, y), ".") for x in range(side)), "") for y in range(side))
    whole = len(cells) - halves
    return counted(
        f"area:{plan}", total, Words(f"{whole} enteros y {halves} mitades", f"{whole} whole, {halves} halves")
    )
