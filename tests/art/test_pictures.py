import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.art.canvas import ArtError, rgb
from bot.art.kinds.countries import frame
from bot.art.kinds.element import SYMBOLS
from bot.art.kinds.music import SIGNS
from bot.art.kinds.pitch import PITCHES
from bot.art.kinds.stars import charts
from bot.art.openmoji import split_emoji
from bot.art.pictures import CACHED_PICTURES, KINDS, draw_picture, picture_or_placeholder
from bot.art.theme import INK

SIZE = (250, 274)
SAMPLES = {
    "drawing": "paintings/mondrian",
    "emoji": "🦖🏝️🚙🧬",
    "shadow": "🦘",
    "zoom": "🍉@0.5,0.6,3",
    "pixel": "🍓@10",
    "flag": "GB-SCT",
    "logo": "nike",
    "outline": "IT",
    "map": "BO",
    "pin": "FR/Paris",
    "region": "MX-JAL",
    "city": "AR/Rosario",
    "sign": "red-light/oil",
    "stars": "Ori",
    "bands": "#2a5bd7*5,#ff0000/#0000ff",
    "formula": "x = frac{−b ± sqrt{b^2 − 4ac}}{2a}",
    "music": "bass F#3/8 Bb2/2. rest/4",
    "element": "Fe",
    "pitch": "tennis",
    "rebus": "READ; line @4,28 96,28 red; line @4,72 96,72 red",
    "matches": "6+4=5",
    "cubes": "321,210,100",
    "net": "_,12,_,_;*,35,47,58;_,61,_,_",
    "sums": "🍇+🍇=6;🍇+🍋=9;🍋×🍇=?",
    "balance": "4,🍍,🍍=20",
    "pyramid": "?;_,_;3,4,5",
    "wheel": "2,5,8,11,14,17,?",
    "jumble": "12,45,71,45",
    "clock": "3:40 numerals=4 turn=90 mirror",
    "gauge": "20,_,_,?,60",
    "figure": "6,0-12,12-0,12-6,0;6,0-6,12",
    "area": "◢#◣,###,.#.",
    "dominoes": "1-2,2-3,3-4,4-5,?",
}


def inked(picture):
    left, top, right, bottom = draw_picture(picture, SIZE).getbbox()
    return right - left, bottom - top


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_fills_its_tile_without_leaving_it(kind):
    width, height = inked(f"{kind}:{SAMPLES[kind]}")
    assert 0.85 <= max(width / SIZE[0], height / SIZE[1]) <= 1


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        ("hologram:x", "not a kind of picture"),
        ("emoji:", "1 to 4 emoji"),
        ("emoji:🦁🦁🦁🦁🦁", "not 5"),
        ("emoji:🦁x", "U\\+0078"),
        ("shadow:🦁👑", "not one emoji"),
        ("zoom:🍉@1,2", "zoom:EMOJI@x,y,scale"),
        ("zoom:🍉@0.5,0.5,nan", "from 1 to 10"),
        ("zoom:🍉@0,0,10", "empty"),
        ("pixel:🍉@99", "4 to 32"),
        ("flag:ar", "capitals"),
        ("logo:no-such-brand", "no slug"),
        ("outline:ZZ", "ISO code"),
        ("pin:FR/Atlantis", "FR/Paris"),
        ("region:FR-BRE", "AR, ES, GB, MX, US"),
        ("region:MX-ZZZ", "ISO 3166-2"),
        ("city:AR/Madrid", "AR/Rosario"),
        ("sign:oil", "red-light"),
        ("sign:ban/no-such-icon", "Material Design"),
        ("stars:Orion", "IAU"),
        ("bands:red", "#ffd90f"),
        ("formula:x^{2", "ends too soon"),
        ("formula:x}", "has no"),
        ("formula:猫", "no font"),
        ("music:H4", "neither a note"),
        ("element:Xx", "symbol"),
        ("pitch:quidditch", "football"),
    ],
)
def test_a_bad_picture_says_what_is_wrong(picture, cause):
    with pytest.raises(ArtError, match=cause):
        draw_picture(picture, SIZE)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.sampled_from(sorted(KINDS)), st.text("🍉@,.;01{}^_ #*/AC4=<\ufe0f\u200b", max_size=8))
def test_no_argument_stops_a_card_from_being_drawn(kind, argument):
    assert picture_or_placeholder(f"{kind}:{argument}", (60, 60), {}).mode == "RGBA"


def test_joined_emoji_count_as_one_with_or_without_the_style_selector():
    assert split_emoji("🐀👨‍🍳🇦🇷❤️❤") == ["🐀", "👨‍🍳", "🇦🇷", "❤️", "❤"]


def test_three_emoji_stack_instead_of_shrinking_into_a_line():
    assert inked("emoji:🟥🟥🟥")[1] > 0.8 * SIZE[1]


def test_an_emoji_that_the_font_draws_as_a_blank_keeps_its_lettering():
    colours = draw_picture("emoji:🆕", SIZE).getcolors(100_000)
    assert max(colours)[1] == (255, 255, 255, 255)


def test_a_shadow_has_one_colour():
    assert {colour[:3] for _, colour in draw_picture("shadow:🦜", SIZE).getcolors()} == {rgb(INK)}


def test_a_pale_logo_gets_a_dark_plate():
    assert draw_picture("logo:snapchat", SIZE).getpixel((125, 5))[:3] == rgb(INK)


@pytest.mark.parametrize(
    ("country", "west", "east"),
    [
        ("FR", -5, 10),  # Corsica, but not Guiana or Réunion
        ("US", -125, -67),  # neither Alaska nor Hawaii
        ("EC", -81, -75),  # no Galápagos
        ("PT", -9.5, -6),  # no Azores
        ("MY", 100, 119),  # both halves
        ("NZ", 166, 179),  # no Chatham Islands
        ("RU", 27, 190),  # in one piece across the date line
    ],
)
def test_an_outline_frames_the_country_that_people_know(country, west, east):
    bounds = frame(country)
    assert (bounds.left / 50, bounds.right / 50) == pytest.approx((west, east), abs=1)


def test_chile_is_thin_and_cuba_is_flat():
    assert inked("outline:CL")[0] < SIZE[0] / 3
    assert inked("outline:CU")[1] < SIZE[1] / 2


def test_a_map_lights_its_country_in_the_middle():
    red, green, blue, _ = draw_picture("map:BO", SIZE).getpixel((125, 137))
    assert red > 200 > 80 > max(green, blue)


def test_a_map_shows_land_beyond_the_date_line():
    alaska = draw_picture("map:RU", SIZE).crop((235, 0, 250, 274))
    assert any(red > blue and green > 200 for _, (red, green, blue, _) in alaska.getcolors(10_000))


def test_orion_is_not_mirrored():
    rigel, betelgeuse = sorted(charts()["Ori"]["stars"], key=lambda star: star[2])[:2]
    assert betelgeuse[0] < rigel[0] and betelgeuse[1] < rigel[1]
    assert len(charts()) == 88


def test_elements_have_their_atomic_numbers():
    assert [SYMBOLS.index(symbol) + 1 for symbol in ("H", "Fe", "Ag", "Au", "U", "Og")] == [
        1,
        26,
        47,
        79,
        92,
        118,
    ]


def height_of_note(notes):
    beyond_the_clef = draw_picture(f"music:{notes}/1", SIZE).crop((170, 0, *SIZE))
    rows = [
        y
        for y in range(SIZE[1])
        for x in range(beyond_the_clef.width)
        if beyond_the_clef.getpixel((x, y)) == (*rgb(INK), 255)
    ]
    return SIZE[1] / 2 - (min(rows) + max(rows)) / 2


@pytest.mark.parametrize(
    ("middle_line", "next_up"), [("treble B4", "treble C5"), ("alto C4", "alto D4"), ("bass D3", "bass E3")]
)
def test_a_note_sits_where_its_clef_puts_it(middle_line, next_up):
    assert height_of_note(middle_line) == pytest.approx(0, abs=2)
    assert height_of_note(next_up) == pytest.approx(18, abs=3)


def test_every_sign_and_pitch_looks_different():
    pictures = [*(f"music:{sign}" for sign in SIGNS), *(f"pitch:{sport}" for sport in PITCHES)]
    assert len({draw_picture(picture, (60, 60)).tobytes() for picture in pictures}) == len(pictures)


def test_the_cache_of_pictures_is_bounded():
    for shade in range(CACHED_PICTURES + 10):
        draw_picture(f"bands:#0000{shade:02x}", (40, 40))
    assert draw_picture.cache_info().currsize == CACHED_PICTURES
