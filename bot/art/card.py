"""A card's face, its reveal and its cover."""

import io
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from PIL import Image, ImageChops

from bot.art import layout
from bot.art.canvas import (
    Box,
    around,
    disc,
    enlarged,
    paste_centred,
    polygon,
    rounded,
    rounded_mask,
    square,
    star,
    to_png,
)
from bot.art.fonts import can_draw
from bot.art.layout import Tile, has_photos, six
from bot.art.lettering import Block, draw_block, fit_text, write
from bot.art.openmoji import small_emoji
from bot.art.pictures import fills_tile, picture_or_placeholder
from bot.art.theme import (
    DARK_GOLD,
    GOLD,
    INK,
    PALETTES,
    PAPER,
    WIDTH,
    Palette,
    backdrop,
    badge,
    brand_mark,
    panel,
    ribbon,
)
from bot.library.deck import UPLOAD
from bot.rules.cards import Colour, Face

NO_UPLOADS: Mapping[str, bytes] = MappingProxyType({})
_TILE_RADIUS = 24
_LIST_CLUE_EXTRA = 110
_BADGE_RADIUS = 26
_PHOTO_SCALE = 1.5
_COVER_HEIGHT = 720
_COVER_EMOJI = "🌍🎬🎨🔬⚽🎵📚🦁"


def clue_block(clue: str) -> Block:
    return fit_text(clue, layout.CLUE_ROOM.size, 68)


def prompt_block(prompt: str, tile: Tile, face: Face) -> Block:
    """Lettering is extra large only if all six prompts are short, so that the tiles match."""
    longest = max(map(len, face.prompts))
    if tile.picture.height:
        return fit_text(prompt, tile.prompt.size, 40 if longest <= 12 else 36)
    return fit_text(prompt, tile.prompt.size, 80 if longest <= 8 else 54)


def caption_block(answer: str, tile: Tile) -> Block:
    return fit_text(answer, tile.caption.inset(10, 3).size, 40)


def picture_box(picture: str, tile: Tile) -> Box:
    if picture.startswith(UPLOAD):
        return tile.picture.inset(4)
    return tile.picture.inset(7 if fills_tile(picture) else 15)


def _letter(canvas: Image.Image, text: str, block: Block, box: Box, colour: str) -> None:
    """Text that can't be drawn as typed is in the message, and a speech bubble stands in its place."""
    if can_draw(text):
        draw_block(canvas, block, box, colour)
        return
    (x, y), unit = box.centre, min(10, box.height // 7)
    rounded(canvas, Box(x - 5 * unit, y - 3 * unit, 10 * unit, 5 * unit), 2 * unit, colour)
    polygon(canvas, [(x - 3 * unit, y + unit), (x, y + unit), (x - 3 * unit, y + 3.5 * unit)], colour)
    for row, length in ((-1.8, 6), (0, 4)):
        rounded(canvas, Box(x - 3 * unit, round(y + row * unit), length * unit, unit * 3 // 4), unit // 3, GOLD)


def _clue_ribbon(canvas: Image.Image, clue: str, block: Block, box: Box, palette: Palette) -> None:
    ribbon(canvas, box.inset(-4), GOLD, DARK_GOLD)
    rounded(canvas, box, 11, palette.dark)
    _letter(canvas, clue, block, box, PAPER)


def _draw_picture(canvas: Image.Image, picture: str, tile: Tile, uploads: Mapping[str, bytes] | None) -> None:
    if uploads is None and picture.startswith(UPLOAD):
        return
    box = picture_box(picture, tile)
    image = picture_or_placeholder(picture, box.size, uploads or NO_UPLOADS)
    if fills_tile(picture):
        image = image.copy()
        image.putalpha(ImageChops.multiply(image.getchannel("A"), rounded_mask(image.size, 18)))
    paste_centred(canvas, image, box)


def _draw_caption(canvas: Image.Image, answer: str, tile: Tile) -> None:
    rounded(canvas, tile.caption, _TILE_RADIUS, GOLD)
    canvas.paste(GOLD, (*tile.caption[:2], tile.caption.right, tile.caption.centre[1]))
    _letter(canvas, answer, caption_block(answer, tile), tile.caption, INK)


def _draw_list(face: Face, answers: Sequence[str]) -> Image.Image:
    palette = PALETTES[face.colour]
    boxes = [tile.box.moved(0, _LIST_CLUE_EXTRA) for tile in layout.tiles(face)]
    canvas = backdrop(boxes[-1].bottom + layout.FOOTER, palette, (WIDTH / 2, 150))
    clue_box = layout.CLUE_BOX._replace(height=layout.CLUE_BOX.height + _LIST_CLUE_EXTRA)
    _clue_ribbon(canvas, face.clue, fit_text(face.clue, clue_box.inset(30, 14).size, 80), clue_box, palette)
    for number, (box, answer) in enumerate(zip(boxes, six(tuple(answers)), strict=True), 1):
        panel(canvas, box, palette)
        badge(canvas, (box.left + 52, box.centre[1]), str(number), palette)
        line = Box(box.left + 100, box.top + 8, box.width - 124, box.height - 34)
        rounded(canvas, Box(line.left, line.bottom, line.width, 5), 2, palette.main)
        _letter(canvas, answer, fit_text(answer, line.size, 48), line, INK)
    return canvas


def _badge_centre(tile: Tile) -> tuple[int, int]:
    return tile.box.left + 14, tile.box.top + 11


def _draw_grid(face: Face, uploads: Mapping[str, bytes] | None, answers: Sequence[str]) -> Image.Image:
    palette = PALETTES[face.colour]
    tiles = layout.tiles(face, captioned=bool(answers))[: max(len(face.prompts), len(face.pictures)) or None]
    canvas = backdrop(tiles[-1].box.bottom + layout.FOOTER, palette, (WIDTH / 2, 100))
    _clue_ribbon(canvas, face.clue, clue_block(face.clue), layout.CLUE_BOX, palette)
    contents = zip(tiles, six(face.prompts), six(face.pictures), six(tuple(answers)), strict=False)
    for number, (tile, prompt, picture, answer) in enumerate(contents, 1):
        panel(canvas, tile.box, palette)
        if picture:
            _draw_picture(canvas, picture, tile, uploads)
        if prompt:
            _letter(canvas, prompt, prompt_block(prompt, tile, face), tile.prompt, INK)
        if answers:
            _draw_caption(canvas, answer, tile)
        badge(canvas, _badge_centre(tile), str(number), palette, _BADGE_RADIUS)
    return canvas


def draw_card(face: Face, uploads: Mapping[str, bytes] | None, answers: Sequence[str]) -> Image.Image:
    """With None for `uploads`, its photos' places are left empty."""
    canvas = _draw_list(face, answers) if face.is_list else _draw_grid(face, uploads, answers)
    brand_mark(canvas, canvas.height - 41)
    return canvas


def _in_detail(face: Face, uploads: Mapping[str, bytes], answers: Sequence[str]) -> Image.Image:
    """The card enlarged, with its photos drawn at the size at which they are stored."""
    large = enlarged(draw_card(face, None, answers), _PHOTO_SCALE)
    for tile, picture in zip(layout.tiles(face, bool(answers)), six(face.pictures), strict=True):
        if not picture.startswith(UPLOAD):
            continue
        box = Box(*(round(length * _PHOTO_SCALE) for length in picture_box(picture, tile)))
        photo = picture_or_placeholder(picture, box.size, uploads)
        mask, (x, y) = rounded_mask(box.size, round(18 * _PHOTO_SCALE)), _badge_centre(tile)
        badge_centre = round(x * _PHOTO_SCALE) - box.left, round(y * _PHOTO_SCALE) - box.top
        disc(mask, badge_centre, round((_BADGE_RADIUS + 4) * _PHOTO_SCALE), "black")
        large.paste(photo, box[:2], ImageChops.multiply(mask, photo.getchannel("A")))
    return large


def card_filename(face: Face, stem: str = "card") -> str:
    return f"{stem}.jpg" if has_photos(face) else f"{stem}.png"


def render_card(face: Face, uploads: Mapping[str, bytes] = NO_UPLOADS, answers: Sequence[str] = ()) -> bytes:
    """A PNG, or with photos a larger JPEG in full colour. With `answers`, one for each slot, it is the reveal."""
    if not has_photos(face):
        return to_png(draw_card(face, uploads, answers))
    file = io.BytesIO()
    # A WebP would be 40% smaller, but takes a tenth of a second more and twice the memory.
    _in_detail(face, uploads, answers).save(file, "JPEG", quality=82)
    return file.getvalue()


def render_cover(colour: Colour, clue: str) -> bytes:
    """What players see until the clock starts: the clue, and none of the items."""
    palette = PALETTES[colour]
    centre = (WIDTH / 2, 420)
    canvas = backdrop(_COVER_HEIGHT, palette, centre)
    _clue_ribbon(canvas, clue, clue_block(clue), layout.CLUE_BOX, palette)
    star(canvas, centre, 168, GOLD, tips=20, waist=0.87)
    disc(canvas, centre, 130, palette.dark)
    write(canvas, "?", square(centre, 130).inset(0, -20), 230, PAPER)
    for index, emoji in enumerate(_COVER_EMOJI):
        x, y = around((0, 0), 1, (index % 4 + 1) / 10 + index // 4 / 2)
        spot = centre[0] + x * 350, centre[1] + y * 195
        disc(canvas, (spot[0], spot[1] + 5), 54, palette.dark)
        disc(canvas, spot, 54, PAPER)
        paste_centred(canvas, small_emoji(emoji, 72), square(spot, 54))
    brand_mark(canvas, canvas.height - 41)
    return to_png(canvas)
