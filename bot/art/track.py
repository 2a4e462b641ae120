"""The board: the round indicator, a winding track of 30 spaces, the pawns and the standings."""

import math
from collections.abc import Sequence

from PIL import Image

from bot.art.canvas import Box, Point, mix, polygon, rounded, square, star, to_png
from bot.art.lettering import write
from bot.art.pawns import PAWN_ASPECT, Pawn, stand
from bot.art.theme import BOARD, GOLD, INK, PALETTES, PAPER, WHITE, WIDTH, backdrop, badge, brand_mark, panel
from bot.rules.cards import Colour

SPACES = 30
_ACROSS = 6
_MARGIN = 38
_TRACK_TOP = 176
_STEP = (146, 138)
_SPACE = (136, 110)
_LEGEND_TOP = _TRACK_TOP + SPACES // _ACROSS * _STEP[1] + 8
_LEGEND_ROW = 92


def space_box(space: int) -> Box:
    """The track snakes down from the top left."""
    row, column = divmod(space, _ACROSS)
    if row % 2:
        column = _ACROSS - 1 - column
    left = (WIDTH - (_ACROSS - 1) * _STEP[0] - _SPACE[0]) // 2
    return Box(left + column * _STEP[0], _TRACK_TOP + row * _STEP[1], *_SPACE)


def _draw_rounds(canvas: Image.Image, current_round: int, names: Sequence[str]) -> None:
    step = (WIDTH - 2 * _MARGIN + 12) // max(1, len(names))
    for number, name in enumerate(names, 1):
        box = Box(_MARGIN + (number - 1) * step, 52, step - 12, 90)
        is_current, is_done = number == current_round, number < current_round
        if is_current:
            rounded(canvas, box.inset(-5), 25, WHITE)
        rounded(canvas, box, 20, GOLD if is_current else BOARD.dark)
        ink = INK if is_current else mix(PAPER, BOARD.dark, 0.35 if is_done else 0)
        write(canvas, name, box.inset(8, 10).moved(0, 8), 30, ink)
        x, y = box.centre[0], box.top - 2
        badge(canvas, (x, y), "" if is_done else str(number), BOARD, 20)
        if is_done:
            tick = [(-13, 1), (-8, -4), (-3, 2), (9, -11), (14, -6), (-3, 12)]
            polygon(canvas, [(x + dx, y + dy) for dx, dy in tick], BOARD.dark)


def _draw_road(canvas: Image.Image) -> None:
    for space in range(SPACES - 1):
        here, after = space_box(space), space_box(space + 1)
        left, top = min(here.left, after.left), min(here.top, after.top)
        both = Box(left, top, max(here.right, after.right) - left, max(here.bottom, after.bottom) - top)
        rounded(canvas, both.inset(-8), 28, BOARD.dark)


def _draw_arrow(canvas: Image.Image, space: int) -> None:
    (x, y), (next_x, next_y) = space_box(space).centre, space_box(space + 1).centre
    length = math.hypot(next_x - x, next_y - y)
    dx, dy = (next_x - x) / length, (next_y - y) / length
    x_mid, y_mid = (x + next_x) / 2, (y + next_y) / 2
    corners = ((13, 0), (-9, 15), (-9, -15))
    polygon(canvas, [(x_mid + dx * a - dy * b, y_mid + dy * a + dx * b) for a, b in corners], GOLD)


def _draw_start(canvas: Image.Image, box: Box) -> None:
    rounded(canvas, box, 20, WHITE)
    for row in range(4):
        for column in range(row % 2, 5, 2):
            left, top = box.left + 13 + column * 22, box.top + 11 + row * 22
            canvas.paste(INK, (left, top, left + 22, top + 22))


def _draw_spaces(canvas: Image.Image) -> None:
    _draw_road(canvas)
    _draw_start(canvas, space_box(0))
    for space in range(1, SPACES):
        box = space_box(space)
        palette = PALETTES[Colour.BLUE if space % 2 else Colour.PINK]
        is_milestone = space % 5 == 0
        rounded(canvas, box, 20, mix(GOLD, WHITE, 0.35) if is_milestone else palette.pale)
        if is_milestone:
            star(canvas, box.centre, 52, mix(GOLD, WHITE, 0.75), tips=8, waist=0.7)
        write(canvas, str(space), box, 54, INK if is_milestone else mix(palette.main, WHITE, 0.15))
    for space in range(SPACES - 1):
        _draw_arrow(canvas, space)


def _places(box: Box, count: int) -> tuple[int, list[Point]]:
    """The pawns' width and where each stands, back row first."""
    width = {1: 100, 2: 76, 3: 62, 4: 62}.get(count, 52)
    across = count if count <= 3 else 2 if count == 4 else 3
    rows = math.ceil(count / across)
    rise = width * 0.78
    floor = box.centre[1] + (width * PAWN_ASPECT - (rows - 1) * rise) / 2 - 4
    places: list[Point] = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        places.append((box.centre[0] + (column - (in_row - 1) / 2) * width * 0.84, floor + row * rise))
    return width, places


def _draw_pawns(canvas: Image.Image, pawns: Sequence[Pawn]) -> None:
    for space in sorted({pawn.score % SPACES for pawn in pawns}):
        here = [pawn for pawn in pawns if pawn.score % SPACES == space]
        width, places = _places(space_box(space), len(here))
        for pawn, (x, floor) in zip(here, places, strict=True):
            stand(canvas, pawn, x, floor, width)
            if pawn.score >= SPACES:
                _lap_tag(canvas, (x, floor - width * 0.16), pawn.score // SPACES, width)


def _lap_tag(canvas: Image.Image, centre: Point, laps: int, pawn_width: int) -> None:
    """Shows the spaces of the finished laps, so that tag plus space is the score."""
    size = max(18, round(pawn_width * 0.3))
    text = f"+{laps * SPACES}"
    tag = square(centre, round(size * 0.6)).inset(-round(size * 0.27 * (len(text) - 1.4)), 0)
    rounded(canvas, tag, size, INK)
    write(canvas, text, tag.inset(-4), size, GOLD)


def _legend_columns(count: int) -> int:
    return 1 if count == 1 else 3 if count == 3 or count > 4 else 2


def _draw_legend(canvas: Image.Image, pawns: Sequence[Pawn]) -> None:
    across = _legend_columns(len(pawns))
    step = (WIDTH - 2 * _MARGIN + 12) // across
    best = max((pawn.score for pawn in pawns), default=0)
    for index, pawn in enumerate(sorted(pawns, key=lambda pawn: -pawn.score)):
        row, column = divmod(index, across)
        box = Box(_MARGIN + column * step, _LEGEND_TOP + row * _LEGEND_ROW, step - 12, _LEGEND_ROW - 16)
        panel(canvas, box, BOARD, GOLD if pawn.score == best > 0 else PAPER, 20)
        stand(canvas, pawn, box.left + 34, box.bottom - 5, 54)
        score_width = 14 + 26 * len(str(pawn.score))
        score = Box(box.right - score_width - 6, box.top, score_width, box.height)
        name = Box(box.left + 68, box.top + 3, score.left - box.left - 70, box.height - 6)
        write(canvas, pawn.name, name, 36, INK, "left")
        write(canvas, str(pawn.score), score, 48, INK)


def render_track(pawns: Sequence[Pawn], current_round: int, round_names: Sequence[str]) -> bytes:
    """`current_round` is 0 before the game, and one past the last after it."""
    legend_rows = math.ceil(len(pawns) / _legend_columns(len(pawns)))
    canvas = backdrop(_LEGEND_TOP + legend_rows * _LEGEND_ROW + 62, BOARD, (WIDTH / 2, 500))
    _draw_rounds(canvas, current_round, round_names)
    _draw_spaces(canvas)
    _draw_pawns(canvas, pawns)
    _draw_legend(canvas, pawns)
    brand_mark(canvas, canvas.height - 41)
    return to_png(canvas)
