"""Cubes piled in a corner, and a cube unfolded."""

from itertools import product

from PIL import Image

from bot.art.canvas import ArtError, Point, Size, around
from bot.art.sketch import CENTRE, RED, Sketch, listed, recipe, table
from bot.art.theme import GOLD, INK, WHITE

Corner = tuple[int, int, int]
_ORANGES = "#ffd95e", "#f58a33", "#c9482b"
_BLUES = "#bdeaff", "#4fa8f0", "#2465bd"
_WALLS = "#d5d9e3", "#f4f5f9", "#e4e7ef"


def _project(x: float, y: float, z: float) -> Point:
    """A little off isometric, so that near and far edges don't fall on each other."""
    return 0.92 * x - 0.76 * y, 0.4 * x + 0.52 * y - z


def _face(corner: Corner, facing: int) -> list[Corner]:
    """The unit square at `corner` that faces up (0), left (1) or right (2)."""
    x, y, z = corner
    square = (0, 0), (1, 0), (1, 1), (0, 1)
    return [((x + a, y + b, z), (x + a, y, z + b), (x, y + a, z + b))[facing] for a, b in square]


def cubes(argument: str, size: Size) -> Image.Image:
    """The walls show that nothing hides behind the pile."""
    plan, to_fill = recipe(f"({listed('[0-5]{1,5}', 1, 5)})( fill)?", argument, "cubes:321,210,100")
    heights = {(x, y): int(height) for y, row in enumerate(plan.split(",")) for x, height in enumerate(row)}
    wide, deep = (max(axis) + 1 for axis in zip(*heights, strict=True))
    tall = max(1, *heights.values())
    left, right = _project(0, deep, 0)[0], _project(wide, 0, 0)[0]
    top, bottom = -tall, _project(wide, deep, 0)[1]
    scale = min(92 / (right - left), 101 / (bottom - top))
    sketch = Sketch(size, WHITE)

    def draw(corner: Corner, facing: int, colours: tuple[str, ...], edge: str) -> None:
        flat = (_project(*point) for point in _face(corner, facing))
        placed = [
            (CENTRE[0] + (x - (left + right) / 2) * scale, CENTRE[1] + (y - (top + bottom) / 2) * scale)
            for x, y in flat
        ]
        sketch.polygon(placed, colours[facing], edge, 0.9)

    for facing, extent in enumerate([(wide, deep, 1), (wide, 1, tall), (1, deep, tall)]):
        for x, y, z in product(*map(range, extent)):
            draw((x, y, z), facing, _WALLS, "#b4bac9")
    for (x, y), height in sorted(heights.items()):
        faces = [((x, y, height), 0)] if height else []
        faces += [((x, y + 1, z), 1) for z in range(heights.get((x, y + 1), 0), height)]
        faces += [((x + 1, y, z), 2) for z in range(heights.get((x + 1, y), 0), height)]
        for corner, facing in faces:
            draw(corner, facing, _BLUES if to_fill else _ORANGES, INK)
    return sketch.image()


def net(argument: str, size: Size) -> Image.Image:
    example = "net:_,12,_,_;*,35,47,58;_,61,_,_"
    recipe(listed(listed(r"\d\d?|[_*]", 1, 5), 1, 5, ";"), argument, example)
    rows = table(argument)
    if len(set(map(len, rows))) > 1:
        raise ArtError(f"its rows must be equally long, like {example}")
    side = min(92 / len(rows[0]), 92 / len(rows))
    sketch = Sketch(size, "#dff3ee")
    for y, row in enumerate(rows):
        for x, face in enumerate(row):
            at = CENTRE[0] + (x - (len(row) - 1) / 2) * side, CENTRE[1] + 4 + (y - (len(rows) - 1) / 2) * side
            if face == "*":
                sketch.plate(at, (side, side), RED, radius=0)
                sketch.polygon([around(at, side * (0.4, 0.17)[i % 2], i / 10) for i in range(10)], GOLD, None)
            elif face != "_":
                sketch.plate(at, (side, side), WHITE, radius=0)
                sketch.text(face, at, side * 0.7)
    return sketch.image()
