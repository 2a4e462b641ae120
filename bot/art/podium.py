"""The podium at the end of a game."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.art.canvas import Box, around, mix, paste_centred, polygon, rounded, square, to_png
from bot.art.lettering import write
from bot.art.openmoji import small_emoji
from bot.art.pawns import PAWN_ASPECT, Pawn, stand
from bot.art.theme import BOARD, GOLD, INK, PAPER, WHITE, WIDTH, backdrop, badge, brand_mark, panel

_MARGIN = 38
_FLOOR = 800
_STEP_HEIGHTS = {1: 260, 2: 200, 3: 150}
_METALS = {1: GOLD, 2: "#d5dce4", 3: "#e5a06a"}
_CONFETTI = (GOLD, "#ff7eb3", "#7cc4ff", PAPER, "#8ce99a")
_NAME_HEIGHT = 46
_ROW = 92


class Finisher(NamedTuple):
    place: int
    pawns: list[Pawn]


def standings(pawns: Sequence[Pawn]) -> list[Finisher]:
    """Tied teams share a place and use up the next ones: 1, 1, 3."""
    return [
        Finisher(1 + sum(pawn.score > score for pawn in pawns), [p for p in pawns if p.score == score])
        for score in sorted({pawn.score for pawn in pawns}, reverse=True)
    ]


def _draw_confetti(canvas: Image.Image) -> None:
    scatter = random.Random(7)
    for index in range(80):
        centre = scatter.uniform(40, WIDTH - 40), 40 + 560 * scatter.random() ** 1.5
        tilt, radius = scatter.random(), scatter.uniform(8, 15)
        corners = [around(centre, radius, tilt + turn) for turn in (0, 0.16, 0.5, 0.66)]
        polygon(canvas, corners, _CONFETTI[index % len(_CONFETTI)])


def _draw_teams(canvas: Image.Image, pawns: list[Pawn], step: Box) -> int:
    """Stands the teams on their step, in tiers when they are many, and returns the top of the crowd."""
    rows = math.ceil(len(pawns) / max(1, step.width // 140))
    across = math.ceil(len(pawns) / rows)
    cell = step.width // across
    tier = min(270, (step.top - 150) // rows)
    name_height = min(_NAME_HEIGHT, tier // 3)
    width = min(cell - 16, round((tier - name_height - 8) / PAWN_ASPECT))
    floor = step.top
    for start in range(0, len(pawns), across):
        row = pawns[start : start + across]
        for column, pawn in enumerate(row):
            x = step.centre[0] + (column - (len(row) - 1) / 2) * cell
            plate_width = min(cell - 6, 300)
            plate = Box(round(x - plate_width / 2), floor - name_height - 4, plate_width, name_height)
            stand(canvas, pawn, x, plate.top + 4, width)
            rounded(canvas, plate, 16, PAPER)
            write(canvas, pawn.name, plate.inset(8, 0), min(36, name_height - 6), INK)
        floor -= round(width * PAWN_ASPECT) + name_height + 2
    return floor


def _draw_step(canvas: Image.Image, standing: Finisher, left: int, width: int) -> None:
    height, metal = _STEP_HEIGHTS[standing.place], _METALS[standing.place]
    step = Box(left, _FLOOR - height, width, height)
    panel(canvas, step, BOARD, metal, 16)
    rounded(canvas, step._replace(height=22), 11, mix(metal, WHITE, 0.5))
    face = Box(left, step.top + 22, width, height - 22)
    side = min(face.height - 20, width // 2 - 14, 150)
    medal = square((face.centre[0] - side * 0.52, face.centre[1]), side // 2)
    paste_centred(canvas, small_emoji("🥇🥈🥉"[standing.place - 1], side), medal)
    score = square((face.centre[0] + side * 0.46, face.centre[1]), side // 2).inset(-6, 0)
    write(canvas, str(standing.pawns[0].score), score, 96, INK)
    top = _draw_teams(canvas, standing.pawns, step)
    if standing.place == 1:
        side = min(170, top - 44)
        paste_centred(canvas, small_emoji("🏆", side), square((step.centre[0], top - side / 2 - 8), side // 2))


def _draw_steps(canvas: Image.Image, steps: list[Finisher]) -> None:
    arranged = [*steps[1:2], *steps[:1], *steps[2:]]
    shares = [1.2 + len(standing.pawns) for standing in arranged]
    total = min(WIDTH - 2 * _MARGIN, round(sum(shares) * 160))
    left = (WIDTH - total) // 2
    for standing, share in zip(arranged, shares, strict=True):
        width = round(total * share / sum(shares))
        _draw_step(canvas, standing, left + 4, width - 8)
        left += width


def _draw_others(canvas: Image.Image, others: list[tuple[int, Pawn]]) -> None:
    step = (WIDTH - 2 * _MARGIN + 12) // 2
    for index, (place, pawn) in enumerate(others):
        row, column = divmod(index, 2)
        indent = step // 2 if index == len(others) - 1 and not column else column * step
        box = Box(_MARGIN + indent, _FLOOR + 28 + row * _ROW, step - 12, _ROW - 16)
        panel(canvas, box, BOARD, radius=20)
        badge(canvas, (box.left + 38, box.centre[1]), str(place), BOARD, 22)
        stand(canvas, pawn, box.left + 100, box.bottom - 5, 54)
        write(canvas, pawn.name, Box(box.left + 136, box.top + 3, box.width - 236, 70), 36, INK, "left")
        write(canvas, str(pawn.score), Box(box.right - 100, box.top, 94, box.height), 48, INK)


def render_podium(pawns: Sequence[Pawn], in_order: bool = False) -> bytes:
    """`in_order`: ties are already broken, and the best comes first."""
    ranked = [Finisher(place, [pawn]) for place, pawn in enumerate(pawns, 1)] if in_order else standings(pawns)
    steps = [standing for standing in ranked if standing.place in _STEP_HEIGHTS]
    others = [(standing.place, pawn) for standing in ranked[len(steps) :] for pawn in standing.pawns]
    canvas = backdrop(_FLOOR + 86 + math.ceil(len(others) / 2) * _ROW, BOARD, (WIDTH / 2, 400))
    _draw_confetti(canvas)
    _draw_steps(canvas, steps)
    _draw_others(canvas, others)
    brand_mark(canvas, canvas.height - 41)
    return to_png(canvas)
