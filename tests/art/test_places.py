from itertools import groupby

import pycountry
import pytest

from bot.art.chart import DEGREE, Bounds, Chart, Shape, read_shapes
from bot.art.pictures import draw_picture

SIZE = (250, 274)


def land_of(code):
    return [shape.bounds for shape in read_shapes(f"regions/{code[:2]}")["land"] if code in shape.name.split()]


def middle_of_the_red(picture, size=SIZE):
    image = draw_picture(picture, size)
    left, top, right, bottom = image.getchannel("G").point(lambda green: 255 * (green < 70)).getbbox()
    return (left + right) / 2 / size[0], (top + bottom) / 2 / size[1]


@pytest.mark.parametrize("country", ["AR", "ES", "MX", "US"])
def test_a_map_has_every_region_of_its_country(country):
    parts = [part for part in pycountry.subdivisions.get(country_code=country) if part.type != "Outlying area"]
    assert [part.name for part in parts if not land_of(part.code)] == []


def test_argentinas_map_has_the_malvinas():
    mainland_coast = max(land.right for land in land_of("AR-Z"))
    assert sum(land.left > mainland_coast + 60 for land in land_of("AR-V")) >= 2


@pytest.mark.parametrize(
    ("city", "region"),
    [
        ("AR/Rosario", "AR-S"),
        ("AR/Santa Rosa", "AR-L"),
        ("ES/Merida", "ES-BA"),
        ("ES/Salamanca", "ES-SA"),
        ("ES/Las Palmas de Gran Canaria", "ES-CN"),
        ("GB/Cardiff", "GB-WLS"),
        ("MX/Guadalajara", "MX-JAL"),
        ("US/Portland", "US-OR"),
        ("US/Anchorage", "US-AK"),
    ],
)
def test_a_city_lies_in_its_region(city, region):
    (place,) = (shape.bounds for shape in read_shapes(f"regions/{city[:2]}")["city"] if shape.name == city)
    assert any(land.contains(place) for land in land_of(region))


def test_every_pin_is_in_its_country():
    for city in read_shapes("cities")["city"]:
        near = city.bounds.widened(DEGREE, (1, 1))
        assert any(land.name == city.name[:2] and land.bounds.meets(near) for land in read_shapes("countries")["land"])


@pytest.mark.parametrize("city", ["US/Seattle", "US/Portland", "MX/Tijuana"])
def test_no_dot_hides_under_its_tiles_number(city):
    assert max(middle_of_the_red(f"city:{city}", (290, 230))) > 0.19


@pytest.mark.parametrize(("role", "pair"), [("border", "RU-UA"), ("contested", "IN-PK"), ("contested", "---RS")])
def test_rival_neighbours_have_one_line_between_them(role, pair):
    assert [line.name for line in read_shapes("countries")[role]].count(pair) == 1


def test_a_contested_border_is_a_broken_line():
    chart = Chart(Bounds(0, 0, 100, 100), (100, 100), "RGB", "black")
    chart.dash([Shape("", Bounds(0, 50, 100, 50), "0 50 100 0")], "white", 3)
    along = [chart.image.getpixel((x, chart.image.height // 2)) for x in range(chart.image.width)]
    assert len(list(groupby(along))) > 10


def test_north_is_up_and_east_is_right():
    assert max(middle_of_the_red("region:US-WA")) < 0.35
    assert min(middle_of_the_red("city:US/Miami")) > 0.6


def test_a_pin_is_in_the_middle_of_its_map():
    assert middle_of_the_red("pin:JP/Tokyo") == pytest.approx((0.5, 0.5), abs=0.01)
