"""That a puzzle's picture shows what its recipe says. tests/library solves the recipes."""

import pytest
from PIL import ImageOps

from bot.art.canvas import ArtError, around, rgb
from bot.art.kinds.figures import PATCH
from bot.art.kinds.matches import DIGITS
from bot.art.kinds.rebus import placed_words, read_parts
from bot.art.pictures import draw_picture
from bot.art.sketch import CENTRE, RED
from bot.art.theme import INK
from bot.library.bundled import bundled_cards
from bot.rules.cards import LANGUAGES
from tests.support.solvers import STROKES

SIZE = (200, 218)


def colour_at(picture, point):
    return draw_picture(picture, SIZE).getpixel((round(2 * point[0]), round(2 * point[1])))[:3]


def ink_box(rebus):
    return draw_picture(f"rebus:{rebus}", SIZE).getbbox()


@pytest.mark.parametrize(
    ("look", "twelve", "hour_hand", "minute_hand"),
    [("", 0, 105, 180), (" mirror", 0, 255, 180), (" turn=90", 90, 195, 270), (" turn=240", 240, 345, 60)],
)
def test_a_clocks_hands_show_half_past_three(look, twelve, hour_hand, minute_hand):
    clock = f"clock:3:30 numerals=1{look}"

    def angles(radius, colour):
        return [a for a in range(0, 360, 15) if colour_at(clock, around(CENTRE, radius, a / 360)) == rgb(colour)]

    assert angles(17, INK) == sorted([hour_hand, minute_hand])
    assert angles(27, INK) == [minute_hand]
    x, y = around(CENTRE, 36, twelve / 360)
    assert rgb(RED) in {colour_at(clock, (x + across, y)) for across in range(-6, 7)}


def test_matchstick_digits_have_the_solvers_shapes():
    places = dict(zip("abcdefg", [(1, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1)], strict=True))
    assert [{places[match] for match in digit} for digit in DIGITS] == [STROKES[str(n)] for n in range(10)]


def test_half_squares_cover_half_as_much():
    def painted(plan):
        return sum(n for n, colour in draw_picture(f"area:{plan}", SIZE).getcolors(9999) if colour[:3] == rgb(PATCH))

    assert painted("◢◣,◥◤") == pytest.approx(painted("##,.."), rel=0.03)


@pytest.mark.parametrize("pips", range(7))
def test_a_domino_has_its_pips(pips):
    def dark(tile):
        return sum(draw_picture(f"dominoes:{tile},?", SIZE).convert("L").crop((62, 72, 96, 104)).histogram()[:128])

    assert round(dark(f"{pips}-0") / dark("1-0")) == pips


def test_a_rebus_puts_a_word_at_each_of_its_points():
    left, top, right, bottom = ink_box("H @20,30 80,70 size=10")
    assert ((left + right) / 4, (top + bottom) / 4, (right - left) / 2) == pytest.approx((50, 50, 65), abs=1.5)


def test_a_rebus_mirrors_and_turns_words():
    plain, mirrored, turned = (draw_picture(f"rebus:FACE @{look}", SIZE) for look in ("", "mirror", "turn=180"))
    plain, mirrored, turned = (image.crop(image.getbbox()) for image in (plain, mirrored, turned))
    assert mirrored.tobytes() == ImageOps.mirror(plain).tobytes() != plain.tobytes()
    assert turned.tobytes() == plain.rotate(180).tobytes()


def test_every_bundled_rebus_is_legible_explained_and_inside_its_tile():
    items = [item for language in LANGUAGES for card in bundled_cards(language) for item in card.items]
    rebuses = [item for item in items if item.picture.startswith("rebus:")]
    assert len(rebuses) > 150
    for item in rebuses:
        assert item.explanation, item.picture
        for part, word, (x, y) in placed_words(read_parts(item.picture.removeprefix("rebus:")), 100):
            left, top, right, bottom = word.getbbox()
            assert part.size >= 12, item.picture
            assert min(x + left, y + top) >= 0 and max(x + right, y + bottom) <= 100, item.picture


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        ("rebus:", "up to 30 letters"),
        ("rebus:WORD @sideways", "'sideways' is not"),
        ("rebus:WORD @size=999", "size=1-100"),
        ("rebus:arrow @10,10", "two points"),
        ("rebus:猫", "no font"),
        ("matches:12+3=15", "like matches:6"),
        ("cubes:9", "like cubes:321"),
        ("net:1,2;3", "equally long"),
        ("sums:猫+猫=2;猫=?", "OpenMoji has no"),
        ("clock:3:75", "like clock:3:40"),
    ],
)
def test_a_bad_puzzle_says_what_is_wrong(picture, cause):
    with pytest.raises(ArtError, match=cause):
        draw_picture(picture, SIZE)
