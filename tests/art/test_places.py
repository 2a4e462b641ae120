import pycountry
import pytest

from bot.art.chart import DEGREE, read_shapes
from bot.art.pictures import draw_picture

SIZE = (250, 274)


def land_of(code):
    return [shape.bounds for shape in read_shapes(f"regions/{code[:2]}")["land"] if code in shape.name.split()]


def middle_of_the_red(picture):
    image = draw_picture(picture, SIZE)
    left, top, right, bottom = image.getchannel("G").point(lambda green: 255 * (green < 70)).getbbox()
    return (left + right) / 2 / SIZE[0], (top + bottom) / 2 / SIZE[1]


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


def test_north_is_up_and_east_is_right():
    assert max(middle_of_the_red("region:US-WA")) < 0.35
    assert min(middle_of_the_red("city:US/Miami")) > 0.6


def test_a_pin_is_in_the_middle_of_its_map():
    assert middle_of_the_red("pin:JP/Tokyo") == pytest.approx((0.5, 0.5), abs=0.01)
