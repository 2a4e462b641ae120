"""A country's outline, and a country or a city on the world's map. scripts/derive_countries.py describes the data."""

from PIL import Image

from bot.art.canvas import ArtError, Size
from bot.art.chart import BORDER, DEGREE, LAND, LIT, LIT_EDGE, OVERSAMPLE, SEA, Bounds, Chart, Shape, read_shapes

_OUTLINE, _OUTLINE_EDGE = "#22a06b", "#0d5237"


def frame(country: str) -> Bounds:
    """Around the country's main landmass and nearby islands, leaving out far-flung ones."""
    for shape in _own("frame", country):
        return shape.bounds
    raise ArtError(f"'{country}' is not the two-letter ISO code of a country on the map")


def _own(role: str, country: str) -> list[Shape]:
    return [shape for shape in read_shapes("countries")[role] if shape.name == country]


def _world_around(place: Bounds, span: float, size: Size) -> Chart:
    # Without alpha, which is slow to reduce.
    chart = Chart(place.widened(span / min(size), size), size, "RGB", SEA)
    chart.fill(read_shapes("countries")["land"], LAND)
    chart.trace(read_shapes("countries")["border"], BORDER, OVERSAMPLE + 1)
    chart.dash(read_shapes("countries")["contested"], BORDER, OVERSAMPLE + 1)
    return chart


def outline(argument: str, size: Size) -> Image.Image:
    bounds = frame(argument)
    chart = Chart(bounds.fitted(size), size, "RGBA", "#00000000")
    land = [shape for shape in _own("land", argument) if bounds.contains(shape.bounds)]
    chart.country(land, _own("hole", argument), (_OUTLINE, _OUTLINE_EDGE, chart.background))
    return chart.finish()


def locator(argument: str, size: Size) -> Image.Image:
    bounds = frame(argument)
    # Wide enough to show a coast or two around a small country, without dwarfing a large one.
    span = max(18 * DEGREE, min(3.4 * bounds.span, bounds.span + 36 * DEGREE))
    chart = _world_around(bounds, span, size)
    chart.country(_own("land", argument), _own("hole", argument), (LIT, LIT_EDGE, LAND))
    if bounds.span < span / 9:
        chart.ring(bounds, 1 / 8)
    return chart.finish()


def pin(argument: str, size: Size) -> Image.Image:
    cities = {city.name: city.bounds for city in read_shapes("cities")["city"]}
    if argument not in cities:
        raise ArtError("it takes a city of bot/art/data/cities.tsv, such as FR/Paris")
    # Large countries have few borders to go by, so more of their coast must show.
    span = max(24 * DEGREE, min(2 * frame(argument[:2]).span, 54 * DEGREE))
    chart = _world_around(cities[argument], span, size)
    chart.dot(cities[argument])
    return chart.finish()
