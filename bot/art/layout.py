"""Where things go on a card. Sizes are in pixels of a card 960 wide, which a phone shows at 360."""

from functools import lru_cache
from typing import NamedTuple

from bot.art.canvas import Box
from bot.art.fonts import can_draw
from bot.art.lettering import wrap
from bot.art.theme import WIDTH
from bot.library.deck import UPLOAD
from bot.rules.cards import SLOTS, Face

READABLE = 30
"""The smallest lettering that a phone shows well: 11 px there."""
MARGIN = 38
GAP = 22
PADDING = 16
CLUE_BOX = Box(78, 36, WIDTH - 156, 124)
CLUE_ROOM = CLUE_BOX.inset(22, 6)
GRID_TOP = 198
FOOTER = 78
CAPTION_HEIGHT = 80
_NARROW_PROMPT_LINES = 3
_PROMPT_SIZE = 33
_STRIP_PADDING = 8
_MAX_PROMPT_HEIGHT = 430
_PICTURE_HEIGHT = 304
_PROMPTED_PICTURE_HEIGHT = 240
_TEXT_TILE_HEIGHT = 200
_LIST_TILE_HEIGHT = 128


class Tile(NamedTuple):
    box: Box
    picture: Box
    prompt: Box
    caption: Box


def has_photos(face: Face) -> bool:
    return any(picture.startswith(UPLOAD) for picture in face.pictures)


def six(values: tuple[str, ...]) -> tuple[str, ...]:
    return (*values, *[""] * SLOTS)[:SLOTS]


def tile_width(column_count: int) -> int:
    return (WIDTH - 2 * MARGIN - (column_count - 1) * GAP) // column_count


@lru_cache(maxsize=4096)
def _suits_narrow_tile(prompt: str) -> bool:
    block = wrap(prompt, READABLE, tile_width(3) - 2 * PADDING)
    return block.is_whole and len(block.lines) <= _NARROW_PROMPT_LINES


def columns(face: Face) -> int:
    """Three for pictures; two for text, lists, photos and pictures with long prompts. Numbers run row by row."""
    if face.is_list or not any(face.pictures) or has_photos(face):
        return 2
    return 3 if all(map(_suits_narrow_tile, face.prompts)) else 2


def _prompt_height(prompt: str, width: int) -> int:
    if not can_draw(prompt):
        return 0
    return min(_MAX_PROMPT_HEIGHT, wrap(prompt, _PROMPT_SIZE, width - 2 * PADDING).height)


def _strip_height(prompt: str, width: int) -> int:
    """The room for a prompt under a picture."""
    return max(_prompt_height(prompt, width) + 2 * _STRIP_PADDING + 4, 66) if prompt else 0


def _body_height(prompt: str, picture: str, width: int) -> int:
    if not picture:
        return max(_TEXT_TILE_HEIGHT, _prompt_height(prompt, width) + 4 * PADDING)
    if picture.startswith(UPLOAD):
        return _PICTURE_HEIGHT + _strip_height(prompt, width)
    return max(_PICTURE_HEIGHT, _PROMPTED_PICTURE_HEIGHT + _strip_height(prompt, width))


def _divide(box: Box, picture: str, strip: int, caption_height: int) -> Tile:
    body = box._replace(height=box.height - caption_height)
    caption = Box(box.left, body.bottom, box.width, caption_height)
    if not picture:
        return Tile(box, body._replace(height=0), body.inset(PADDING, 2 * PADDING).moved(0, 4), caption)
    prompt_box = Box(box.left, body.bottom - strip, box.width, strip).inset(PADDING, _STRIP_PADDING)
    return Tile(box, body._replace(height=body.height - strip), prompt_box, caption)


def tiles(face: Face, captioned: bool = False) -> list[Tile]:
    """Each row is as tall as its fullest tile needs."""
    across = columns(face)
    width = tile_width(across)
    contents = list(zip(six(face.prompts), six(face.pictures), strict=True))
    caption_height = CAPTION_HEIGHT if captioned and not face.is_list else 0
    placed: list[Tile] = []
    top = GRID_TOP
    for start in range(0, SLOTS, across):
        row = contents[start : start + across]
        body = _LIST_TILE_HEIGHT if face.is_list else max(_body_height(*item, width) for item in row)
        strip = max(_strip_height(prompt, width) if picture else 0 for prompt, picture in row)
        for column, (prompt, picture) in enumerate(row):
            box = Box(MARGIN + column * (width + GAP), top, width, body + caption_height)
            placed.append(_divide(box, picture, strip if prompt else 0, caption_height))
        top += body + caption_height + GAP + 6
    return placed
