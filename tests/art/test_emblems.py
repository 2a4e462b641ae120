import pytest

from bot.art.canvas import rgb
from bot.art.pictures import draw_picture

SIZE = (184, 134)


def colour_at(picture, x, y):
    image = draw_picture(picture, SIZE)
    image = image.crop(image.getbbox())
    return image.getpixel((round(x * image.width), round(y * image.height)))[:3]


@pytest.mark.parametrize(
    ("code", "x", "y", "official"),
    [
        ("UA", 0.5, 0.25, "#0057b7"),
        ("CO", 0.5, 0.25, "#fcd116"),
        ("AM", 0.5, 0.85, "#f2a800"),
        ("MX", 0.15, 0.5, "#006847"),
        ("AR", 0.5, 0.15, "#74acdf"),
        ("ES", 0.8, 0.5, "#f1bf00"),
        ("PL", 0.5, 0.25, "#ffffff"),
        ("FI", 0.8, 0.2, "#ffffff"),
    ],
)
def test_a_flag_has_its_official_colours(code, x, y, official):
    assert colour_at(f"flag:{code}", x, y) == pytest.approx(rgb(official), abs=6)


def test_a_flag_in_an_emoji_puzzle_is_the_same_flag():
    assert colour_at("emoji:🇺🇦", 0.5, 0.25) == colour_at("flag:UA", 0.5, 0.25)


def test_a_white_stripe_has_an_edge():
    assert max(colour_at("flag:PL", 0.5, 0)) < 160


@pytest.mark.parametrize("picture", ["logo:android", "flag:US-CA", "flag:ES-PV"])
def test_what_the_lint_refuses_still_draws_for_a_running_game(picture):
    assert draw_picture(picture, SIZE).getbbox()
