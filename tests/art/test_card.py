import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.art import columns, layout, render_card, render_cover
from bot.art.canvas import Box, enlarged, rgb
from bot.art.card import draw_card
from bot.art.contact_sheets import pages, write_contact_sheets
from bot.art.fonts import Typeface, can_draw, glyphs
from bot.art.lettering import fit_text, line_width
from bot.art.theme import GOLD, PALETTES, PAPER
from bot.rules.cards import MAX_PROMPT, Card, Colour, Face, Item

FLAGS = ("flag:JP", "flag:IT", "flag:FR", "flag:DE", "flag:BR", "flag:AR")
ANSWERS = ("Japón", "Italia", "Francia", "Alemania", "Brasil", "Argentina")
quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)


def face(**fields):
    return Face(**{"colour": Colour.BLUE, "clue": "¿Qué es?", **fields})


def opened(png):
    return Image.open(io.BytesIO(png), formats=["PNG", "JPEG"]).convert("RGB")


def encoded(image, image_format="PNG"):
    buffer = io.BytesIO()
    image.save(buffer, image_format)
    return buffer.getvalue()


def looks(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, rgb(colour), strict=True))


def letters(block):
    return ["".join(glyph.text for glyph in line) for line in block.lines]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"pictures": FLAGS}, 3),
        ({"pictures": FLAGS, "prompts": ("Su capital",) * 6}, 3),
        ({"pictures": FLAGS, "prompts": ("Una pista muy larga. " * 5, *[""] * 5)}, 2),
        ({"prompts": ANSWERS, "pictures": ("",) * 6}, 2),
        ({"is_list": True}, 2),
    ],
)
def test_the_grid_has_the_columns_that_the_buttons_copy(fields, expected):
    tiles = layout.tiles(face(**fields))
    assert columns(face(**fields)) == expected
    assert sum(tile.box.top == tiles[0].box.top for tile in tiles) == expected
    assert tiles == sorted(tiles, key=lambda tile: (tile.box.top, tile.box.left))


def test_each_picture_lands_on_its_own_numbered_tile():
    colours = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#00ffff", "#ff00ff"]
    card = face(pictures=tuple(f"bands:{colour}" for colour in colours))
    image = opened(render_card(card))
    for tile, colour in zip(layout.tiles(card), colours, strict=True):
        assert looks(image.getpixel(tile.box.centre), colour)


@pytest.mark.parametrize("colour", Colour)
def test_card_and_cover_wear_their_colour(colour):
    for png in (render_card(face(colour=colour, pictures=FLAGS)), render_cover(colour, "Banderas")):
        assert looks(opened(png).getpixel((3, 300)), PALETTES[colour].dark)


def test_a_white_flag_stands_out_from_the_paper():
    card = face(pictures=FLAGS)
    image, japan = opened(render_card(card)), layout.tiles(card)[0].box
    cloth = image.getpixel((japan.left + 40, japan.centre[1]))
    paper = image.getpixel((japan.centre[0], japan.top + 20))
    assert cloth[2] - paper[2] > 10


def test_the_reveal_captions_each_answer_on_its_tile():
    card = face(pictures=FLAGS)
    reveal = draw_card(card, {}, ANSWERS)
    changed = ImageChops.difference(reveal, draw_card(card, {}, (*ANSWERS[:4], "Perú", ANSWERS[5]))).getbbox()
    caption = layout.tiles(card, captioned=True)[4].caption
    assert caption.left < changed[0] < changed[2] < caption.right
    assert caption.top < changed[1] < changed[3] < caption.bottom
    assert looks(reveal.getpixel((caption.left + 4, caption.top + 4)), GOLD)


def test_a_list_card_reveals_on_its_lines():
    assert render_card(face(is_list=True)) != render_card(face(is_list=True), answers=ANSWERS)


def test_an_upload_is_drawn_from_its_bytes():
    card = face(pictures=("upload:abc",) * 6)
    image = opened(render_card(card, {"abc": encoded(Image.new("RGB", (900, 600), "#008000"), "JPEG")}))
    assert looks(image.getpixel(layout.tiles(card)[0].box.centre), "#008000")


def test_missing_unknown_and_broken_art_all_draw_the_same_placeholder():
    pictures = ("upload:gone", "upload:junk", "hologram:x", "flag:ZZ", "emoji:abc", "no colon")
    broken = render_card(face(pictures=pictures), {"junk": b"not an image"})
    assert broken == render_card(face(pictures=("upload:lost", "upload:lost", *["logo:no-such-brand"] * 4)))


def test_six_noisy_photographs_still_weigh_under_2_mb():
    noise = Image.frombytes("RGB", (640, 480), random.Random(1).randbytes(640 * 480 * 3))
    assert len(render_card(face(pictures=("upload:a",) * 6), {"a": encoded(noise)}, ANSWERS)) < 2_000_000


def first_tile(upload):
    card = face(pictures=("upload:a",) * 6, prompts=("Who?",) * 6)
    image, box = opened(render_card(card, {"a": encoded(upload)})), layout.tiles(card)[0].picture.inset(4)
    scale = image.width / 960
    return image.crop([round(edge * scale) for edge in (box.left, box.top, box.right, box.bottom)]), 360 / image.width


@pytest.mark.parametrize("size", [(640, 360), (640, 480), (360, 640)])
def test_a_photo_fills_a_tile_that_a_phone_shows_150_px_wide_in_full_colour(size):
    ramp = Image.linear_gradient("L").resize(size)
    tile, on_a_phone = first_tile(Image.merge("RGB", (ramp, ramp.rotate(90), Image.new("L", size, 30))))
    assert tile.width > 600 and tile.width * on_a_phone >= 150
    assert len(tile.getcolors(2**20)) > 1000
    assert all(tile.getpixel((x, tile.height // 2))[2] < 70 for x in (4, tile.width - 5))


@pytest.mark.parametrize("shade", [0, 255])
def test_a_logo_on_transparency_stands_out_whatever_its_shade(shade):
    logo = Image.new("RGBA", (90, 90))
    logo.paste((shade, shade, shade, 255), (30, 30, 60, 60))
    tile = first_tile(logo)[0].convert("L")
    assert abs(tile.getpixel((tile.width // 2, tile.height // 2)) - tile.getpixel((40, tile.height // 2))) > 150


def test_text_is_drawn_as_typed_or_not_at_all():
    for text in ("A ∩ B if A ⊂ B", "∠ABC", "x ∉ A", "2³ H₂O", "Рим"):
        assert can_draw(text) and "".join(glyph.text for glyph in glyphs(text)) == text
    drawn = {
        render_card(face(clue=text, prompts=(text,) * 6), answers=(text,) * 6) for text in ("さくら", "مصر", "भारत")
    }
    assert len(drawn) == 1 and render_card(face(clue="", prompts=("",) * 6), answers=("",) * 6) not in drawn


def test_a_space_between_digits_shows():
    widths = [line_width(fit_text(text, (800, 99), 60).lines[0], 60) for text in ("1 1/2", "11/2")]
    assert widths[0] - widths[1] > 60 / 4


def test_threads_draw_the_same_bytes():
    card = face(pictures=("emoji:🦁👑", "map:BO", "formula:x^2", *FLAGS[:3]), prompts=("Ωmega 🐓",) * 6)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(render_card, [card] * 4))) == 1


@pytest.mark.slow
@settings(quick, max_examples=8)
@given(st.text(max_size=MAX_PROMPT), st.sampled_from(["", "flag:JP"]))
@example("W" * MAX_PROMPT, "")
@example("W" * MAX_PROMPT, "flag:JP")
@example("🦁" * MAX_PROMPT, "")
@example("﷽" * MAX_PROMPT, "")
@example("Z" + "\u0301\u0316" * 140, "")
@example("\u200b", "flag:JP")
def test_no_prompt_leaves_its_tile(prompt, picture):
    card = face(prompts=(prompt, *[""] * 5), pictures=(picture,) * 6)
    image, tile = draw_card(card, {}, ()), layout.tiles(card)[0].box
    margins = (
        Box(tile.left, tile.top + 60, 4, tile.height - 90),
        Box(tile.right - 4, tile.top + 30, 4, tile.height - 60),
        Box(tile.left + 30, tile.bottom - 3, tile.width - 60, 3),
        Box(tile.left + 60, tile.top, tile.width - 90, 3),
    )
    for margin in margins:
        colours = image.crop((margin.left, margin.top, margin.right, margin.bottom)).getcolors()
        assert [colour for _, colour in colours] == [rgb(PAPER)]


@quick
@given(st.text(max_size=100), st.integers(80, 800), st.integers(30, 200))
def test_lettering_fits_its_room(text, width, height):
    block = fit_text(text, (width, height), 60)
    assert block.height <= height
    assert all(line_width(line, block.size) <= width for line in block.lines)


def test_a_prompt_of_300_characters_is_shown_whole_and_readable():
    prompt = ("Esta es una pregunta larga de verdad. " * 8)[:MAX_PROMPT]
    block = fit_text(prompt, layout.tiles(face(prompts=(prompt,) * 6))[0].prompt.size, 54)
    assert " ".join(letters(block)) == prompt.strip()
    assert block.size >= layout.READABLE


def test_a_long_clue_breaks_at_its_colon():
    block = fit_text("Mira al cielo: ¿qué constelación es?", (600, 130), 54)
    assert letters(block) == ["Mira al cielo:", "¿qué constelación es?"]


def test_no_character_is_drawn_as_an_empty_box():
    assert [glyph.typeface for glyph in glyphs("ñЖ👨‍🍳1️⃣")] == [Typeface.BALOO, Typeface.INTER, None, None]
    assert "".join(glyph.text for glyph in glyphs("猫\x00")) == "Mao"


def test_contact_sheets_show_the_whole_pool_and_blind_ones_hide_the_answers(tmp_path):
    def deck(answer):
        items = [Item(prompt=f"Pista {number}", answers=(answer,)) for number in range(8)]
        return [Card(id="pistas", colour=Colour.PINK, clue="Pistas", items=items)]

    def sheets(answer, with_answers):
        paths = write_contact_sheets(deck(answer), tmp_path / "new", with_answers=with_answers)
        return [path.read_bytes() for path in paths]

    assert [label for label, _, _ in pages(deck("sí")[0])] == ["pistas · 1–6", "pistas · 7–8"]
    assert sheets("sí", False) == sheets("no", False)
    assert sheets("sí", True) != sheets("no", True)


@pytest.mark.parametrize("height", [85, 256, 301])
def test_enlarging_in_bands_leaves_no_seams(height):
    noise = Image.frombytes("RGB", (60, height), bytes(random.Random(1).choices(range(64, 192), k=180 * height)))
    large = enlarged(noise, 1.5)
    assert max(most for _, most in ImageChops.difference(large, noise.resize(large.size)).getextrema()) <= 2
