"""Piles of cubes, and cubes to fold."""

from itertools import product
from random import Random

from scripts.puzzles.puzzle import Puzzle, Words, counted, joined, labels

_NETS = (
    *(f"{'a'.rjust(top, '_'):_<4} bcbc {'a'.rjust(bottom, '_'):_<4}" for top, bottom in product((1, 2), (1, 2, 3, 4))),
    "ab__ _cac _b__",
    "ab__ _cac __b_",
    "ab__ _cac ___b",
    "ab__ _ca_ __bc",
    "aba__ __cbc",
)
"""From the plainest to the most twisted. Faces that share a letter end up opposite."""


def _pile(rng: Random, side: int, count: int, start_with_edges: bool) -> list[list[int]]:
    """No stack is taller than one behind it, so the top of every stack is in sight."""
    heights = [[0] * side for _ in range(side)]
    if start_with_edges:
        for index in range(side):
            heights[0][index] = heights[index][0] = 1
        heights[0][0] = side
    while sum(map(sum, heights)) < count:
        x, y = rng.randrange(side), rng.randrange(side)
        if heights[y][x] < min(heights[y - 1][x] if y else side, heights[y][x - 1] if x else side):
            heights[y][x] += 1
    return heights


def _layers(heights: list[list[int]]) -> list[int]:
    return [sum(height > layer for row in heights for height in row) for layer in range(heights[0][0])]


def _plan(heights: list[list[int]]) -> str:
    return joined(joined(row, "") for row in heights)


def pile(rng: Random, level: int) -> Puzzle | None:
    side, count = ((3, rng.randint(6, 13)), (3, rng.randint(14, 22)), (4, rng.randint(23, 32)))[level - 1]
    heights = _pile(rng, side, count, start_with_edges=False)
    layers = joined(_layers(heights), " + ")
    if heights[0][0] < 2:
        return None
    explanation = Words(f"Por pisos, desde abajo: {layers}", f"Layer by layer, from the bottom: {layers}")
    return counted(f"cubes:{_plan(heights)}", count, explanation)


def unfinished_cube(rng: Random, level: int) -> Puzzle:
    side, missing = ((3, rng.randint(2, 9)), (3, rng.randint(10, 18)), (4, rng.randint(19, 27)))[level - 1]
    heights = _pile(rng, side, side**3 - missing, start_with_edges=True)
    gaps = joined((side**2 - layer for layer in reversed(_layers(heights)) if layer < side**2), " + ")
    explanation = Words(f"Faltan por piso, desde arriba: {gaps}", f"Missing by layer, from the top: {gaps}")
    return counted(f"cubes:{_plan(heights)} fill", missing, explanation)


def net(rng: Random, level: int) -> Puzzle | None:
    rows = rng.choice((_NETS, _NETS[6:11], _NETS[9:])[level - 1]).split()
    for _ in range(rng.randrange(4)):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    faces = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "_"}
    star = rng.choice(list(faces))
    opposite = next(place for place in faces if place != star and faces[place] == faces[star])
    is_in_line = star[0] == opposite[0] or star[1] == opposite[1]
    if is_in_line != (level == 1):
        return None
    numbers = dict(zip(faces, labels(rng, 6), strict=True))
    shown = {**numbers, star: "*"}
    plan = joined((joined(shown.get((x, y), "_") for x in range(len(row))) for y, row in enumerate(rows)), ";")
    return counted(f"net:{plan}", numbers[opposite])
