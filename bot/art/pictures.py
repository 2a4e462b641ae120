"""From `kind:argument` to an image."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.art.canvas import ArtError, Size, draw_svg
from bot.art.kinds import (
    bands,
    countries,
    cubes,
    dials,
    dominoes,
    drawings,
    element,
    emblems,
    emoji,
    figures,
    formula,
    matches,
    music,
    numbers,
    pitch,
    rebus,
    regions,
    signs,
    stars,
    sums,
)
from bot.art.photos import draw_photo
from bot.library.deck import UPLOAD

# One card's worth, as its tiles often share a picture.
CACHED_PICTURES = 6


class PictureKind(NamedTuple):
    draw: Callable[[str, Size], Image.Image]
    fills_tile: bool = False


KINDS = {
    "drawing": PictureKind(drawings.drawing, fills_tile=True),
    "emoji": PictureKind(emoji.puzzle),
    "shadow": PictureKind(emoji.shadow),
    "zoom": PictureKind(emoji.zoom, fills_tile=True),
    "pixel": PictureKind(emoji.pixel),
    "flag": PictureKind(emblems.flag),
    "logo": PictureKind(emblems.logo),
    "outline": PictureKind(countries.outline),
    "map": PictureKind(countries.locator, fills_tile=True),
    "pin": PictureKind(countries.pin, fills_tile=True),
    "region": PictureKind(regions.region, fills_tile=True),
    "city": PictureKind(regions.city, fills_tile=True),
    "sign": PictureKind(signs.sign),
    "stars": PictureKind(stars.constellation, fills_tile=True),
    "bands": PictureKind(bands.bands),
    "formula": PictureKind(formula.formula, fills_tile=True),
    "music": PictureKind(music.music),
    "element": PictureKind(element.element),
    "pitch": PictureKind(pitch.pitch, fills_tile=True),
    "rebus": PictureKind(rebus.rebus, fills_tile=True),
    "matches": PictureKind(matches.matches, fills_tile=True),
    "cubes": PictureKind(cubes.cubes, fills_tile=True),
    "net": PictureKind(cubes.net, fills_tile=True),
    "sums": PictureKind(sums.sums, fills_tile=True),
    "balance": PictureKind(sums.balance, fills_tile=True),
    "pyramid": PictureKind(numbers.pyramid, fills_tile=True),
    "wheel": PictureKind(numbers.wheel, fills_tile=True),
    "jumble": PictureKind(numbers.jumble, fills_tile=True),
    "clock": PictureKind(dials.clock, fills_tile=True),
    "gauge": PictureKind(dials.gauge, fills_tile=True),
    "figure": PictureKind(figures.figure, fills_tile=True),
    "area": PictureKind(figures.area, fills_tile=True),
    "dominoes": PictureKind(dominoes.dominoes, fills_tile=True),
}


def fills_tile(picture: str) -> bool:
    kind = KINDS.get(picture.partition(":")[0])
    return picture.startswith(UPLOAD) or (kind is not None and kind.fills_tile)


@lru_cache(maxsize=CACHED_PICTURES)
def draw_picture(picture: str, size: Size) -> Image.Image:
    """At most `size` large. The image is shared: don't draw on it."""
    name, _, argument = picture.partition(":")
    if name not in KINDS:
        raise ArtError(f"'{name}' is not a kind of picture; the kinds are {', '.join(KINDS)}")
    return KINDS[name].draw(argument, size)


def _placeholder(size: Size) -> Image.Image:
    return draw_svg(
        '<rect x="14" y="22" width="72" height="56" rx="8" fill="#eee8da" stroke="#c4bca8" stroke-width="3"/>'
        '<circle cx="66" cy="39" r="6" fill="#c4bca8"/>'
        '<path d="M23 69l18-25 13 16 7-7 16 16z" fill="#c4bca8"/>',
        size,
        "0 0 100 100",
    )


def picture_or_placeholder(picture: str, size: Size, uploads: Mapping[str, bytes]) -> Image.Image:
    """`uploads` may be keyed by the hash alone or by the whole `upload:<hash>`."""
    name, _, argument = picture.partition(":")
    try:
        if name == "upload":
            return draw_photo(uploads.get(argument) or uploads.get(picture, b""), size)
        return draw_picture(picture, size)
    except ArtError:
        return _placeholder(size)
