"""A province, state or city on its own country's map. scripts/derive_places.py describes the data."""

from PIL import Image

from bot.art.canvas import ArtError, Size
from bot.art.chart import BORDER, LAND, LIT, LIT_EDGE, OVERSAMPLE, Bounds, Chart, Shape, read_shapes

COUNTRIES = ("AR", "ES", "GB", "MX", "US")
_BACKGROUND, _MINOR_BORDER, _INSET_EDGE = "#c5e4f7", "#c4b888", "#6f9fbd"
_EASY_TO_MISS = 1 / 12
_NUMBERED_CORNER = 1 / 5
"""The share of a map's width and height, at the top left, where its tile's number can hide a dot."""


def _shapes(argument: str) -> dict[str, list[Shape]]:
    if argument[:2] not in COUNTRIES:
        raise ArtError(f"it begins with one of {', '.join(COUNTRIES)}")
    return read_shapes(f"regions/{argument[:2]}")


def _clear_of_the_number(window: Bounds, place: Bounds) -> Bounds:
    width, height = window.right - window.left, window.bottom - window.top
    inward = max((place.left - window.left) / width, (place.top - window.top) / height)
    growth = max(0, (_NUMBERED_CORNER - inward) / (1 - _NUMBERED_CORNER))
    return window._replace(left=window.left - growth * width, top=window.top - growth * height)


def _blank_map(shapes: dict[str, list[Shape]], window: Bounds, size: Size) -> Chart:
    chart = Chart(window, size, "RGB", _BACKGROUND)
    chart.trace(shapes.get("inset", []), _INSET_EDGE, OVERSAMPLE)
    chart.fill(shapes["land"], LAND)
    chart.trace(shapes.get("minor", []), _MINOR_BORDER, OVERSAMPLE)
    chart.trace(shapes["border"], BORDER, OVERSAMPLE + 1)
    return chart


def _around(shapes: list[Shape]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(shape.bounds for shape in shapes), strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


def region(argument: str, size: Size) -> Image.Image:
    shapes = _shapes(argument)
    land = [shape for shape in shapes["land"] if argument in shape.name.split()]
    if not land:
        raise ArtError(f"'{argument}' is not the ISO 3166-2 code of a region on the map, such as MX-JAL")
    chart = _blank_map(shapes, shapes["frame"][0].bounds.fitted(size), size)
    chart.country(land, [], (LIT, LIT_EDGE, LAND))
    if _around(land).span < _EASY_TO_MISS * shapes["frame"][0].bounds.span:
        chart.ring(_around(land), 1 / 12)
    return chart.finish()


def city(argument: str, size: Size) -> Image.Image:
    shapes = _shapes(argument)
    cities = {shape.name: shape.bounds for shape in shapes["city"]}
    if argument not in cities:
        raise ArtError(f"the cities on that map are {', '.join(cities)}")
    window = _clear_of_the_number(shapes["frame"][0].bounds.fitted(size), cities[argument])
    chart = _blank_map(shapes, window, size)
    chart.dot(cities[argument])
    return chart.finish()
