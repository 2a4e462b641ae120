"""Ways to follow with the eye: a maze and tangled cables."""

from itertools import pairwise

from PIL import Image

from bot.art.canvas import ArtError, Size
from bot.art.sketch import BLUE, CENTRE, RED, Sketch, listed, recipe
from bot.art.theme import INK, WHITE

WALL_RIGHT, WALL_BELOW = 1, 2
_MAZE_SIDE = 82
_LABEL = r"\d\d?"
_PALE = "#fff6d6"
_BEND = [(t * t * (3 - 2 * t), t * (1.8 - 2.4 * t + 1.6 * t * t)) for t in (step / 16 for step in range(17))]
"""An S from 0,0 to 1,1 that starts and ends straight down."""


def doors(side: int) -> tuple[int, int, int]:
    """The columns that have a door, in the top wall and in the bottom one."""
    return side // 5, side // 2, side - 1 - side // 5


def maze(argument: str, size: Size) -> Image.Image:
    example = "maze:1,2,3,4,5,6;01011,20301,01021,12101,22223"
    labels, plan = recipe(f"({listed(_LABEL, 6, 6)});({listed('[0-3]{5,15}', 5, 15)})", argument, example)
    rows = plan.split(",")
    side = len(rows)
    if any(len(row) != side for row in rows):
        raise ArtError(f"it must be square, like {example}")
    step = _MAZE_SIDE / side
    left, top = CENTRE[0] - _MAZE_SIDE / 2, CENTRE[1] - _MAZE_SIDE / 2
    walls = [(0, 0, 0, side), (side, 0, side, side)]
    walls += [(x, y, x + 1, y) for x in range(side) if x not in doors(side) for y in (0, side)]
    for y, row in enumerate(rows):
        for x, cell in enumerate(map(int, row)):
            if cell & WALL_RIGHT:
                walls.append((x + 1, y, x + 1, y + 1))
            if cell & WALL_BELOW and y < side - 1:
                walls.append((x, y + 1, x + 1, y + 1))
    sketch = Sketch(size, WHITE)
    for x, y, far_x, far_y in walls:
        sketch.line([(left + x * step, top + y * step), (left + far_x * step, top + far_y * step)], "#14532d", 1.5)
    sketch.circle(CENTRE, step / 2 - 0.7, RED)
    for index, label in enumerate(labels.split(",")):
        at = left + (doors(side)[index % 3] + 0.5) * step, top - 7 if index < 3 else top + _MAZE_SIDE + 7
        sketch.text(label, at, 14, BLUE)
    return sketch.image()


def tangle(argument: str, size: Size) -> Image.Image:
    """Each row of the recipe lists the cables from left to right. Cable 0 has the lamp."""
    example = "tangle:11,22,33;102,021,210"
    labels, plan = recipe(f"({listed(_LABEL, 2, 7)});({listed('[0-6]{2,7}', 2, 7)})", argument, example)
    sockets, rows = labels.split(","), plan.split(",")
    cables = [str(cable) for cable in range(len(sockets))]
    if any(sorted(row) != cables for row in rows):
        raise ArtError(f"each row must name every cable once, like {example}")
    across = [2 + (place + 0.5) * 96 / len(cables) for place in range(len(cables))]
    top, drop = 19, 75 / (len(rows) - 1)
    sketch = Sketch(size, _PALE)
    for index, (above, below) in enumerate(pairwise(rows)):
        for cable in above:
            start, end = across[above.index(cable)], across[below.index(cable)]
            curve = [(start + (end - start) * swing, top + (index + fall) * drop) for swing, fall in _BEND]
            sketch.curve(curve[2:-2], _PALE, 3.6)
            sketch.line(curve, INK, 1.4)
    for x, socket in zip(across, sockets, strict=True):
        sketch.plate((x, 101), (min(17, 96 / len(cables) - 1), 13), BLUE, None)
        sketch.text(socket, (x, 101), 12, WHITE)
    sketch.text("💡", (across[rows[0].index("0")], 10), 17)
    return sketch.image()
