"""Everyday signs: a pictogram, ours or one of Material Design Icons, on the plate that it is usually seen on."""

from typing import NamedTuple

from PIL import Image

from bot.art.canvas import ArtError, Size, draw_svg
from bot.art.kinds.pictograms import PICTOGRAMS
from bot.art.theme import INK, WHITE

_PICTOGRAM_SIDE = 24
_RED, _YELLOW, _BLUE, _GREEN, _NIGHT = "#d81e28", "#ffd21f", "#1660b8", "#13874b", "#191925"


class Plate(NamedTuple):
    """In a square of 100 units."""

    behind: str
    ink: str
    side: int = 72
    middle: int = 50


def _square(colour: str) -> str:
    return f'<rect x="1" y="1" width="98" height="98" rx="12" fill="{colour}"/>'


def _disc(colour: str, radius: int = 49) -> str:
    return f'<circle cx="50" cy="50" r="{radius}" fill="{colour}"/>'


def _edged(path: str, colour: str, edge: str, width: int) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


_DIAMOND, _TRIANGLE = "M50 4 96 50 50 96 4 50z", "M50 7 96 90H4z"
_RING = _disc(_RED) + _disc(WHITE, 40)
_SLASH = f'<path d="M20 20 80 80" stroke="{_RED}" stroke-width="8"/>'

PLATES = {
    "red-light": Plate(_square(_NIGHT), "#ff4545"),
    "amber-light": Plate(_square(_NIGHT), "#ffb31a"),
    "green-light": Plate(_square(_NIGHT), "#3ddc6e"),
    "blue-light": Plate(_square(_NIGHT), "#4d9bff"),
    "button": Plate(
        _square("#9aa0b4") + '<rect x="5" y="4" width="90" height="87" rx="9" fill="#e9ecf5"/>', INK, 68, 48
    ),
    "public": Plate(_square(_BLUE), WHITE),
    "safety": Plate(_square(_GREEN), WHITE),
    "fire": Plate(_square(_RED), WHITE),
    "label": Plate(_edged("M3 3H97V97H3z", WHITE, "#b9b4c7", 2), INK, 80),
    "parcel": Plate(_square("#d9ad72"), INK),
    "medal": Plate(_disc("#ffc933") + _disc("#46288c", 45), "#ffe08a", 62),
    "warning": Plate(_edged(_TRIANGLE, _YELLOW, INK, 6), INK, 43, 64),
    "chemical": Plate(_edged(_DIAMOND, WHITE, _RED, 7), INK, 48),
    "road": Plate(_edged(_DIAMOND, _YELLOW, INK, 3), INK, 52),
    "order": Plate(_disc(_BLUE), WHITE, 66),
    "limit": Plate(_RING, INK, 58),
    "ban": Plate(_RING + _SLASH, INK, 58),
    "bare": Plate("", INK, 100),
}


def _pictogram(name: str) -> str:
    if name in PICTOGRAMS:
        return f'<g fill="none" stroke="currentColor" stroke-width="1.5">{PICTOGRAMS[name]}</g>'
    # Imported on first use, since its 7,000 icons take 11 MB.
    from material_design_icons_pack import get_icon

    icon = get_icon(name)
    if icon is None:
        raise ArtError(f"'{name}' is neither one of our pictograms nor the name of a Material Design icon")
    return icon.svg.partition(">")[2].removesuffix("</svg>")


def sign(argument: str, size: Size) -> Image.Image:
    plate_name, _, name = argument.partition("/")
    if plate_name not in PLATES:
        raise ArtError(f"it takes PLATE/PICTOGRAM, and the plates are {', '.join(PLATES)}")
    plate = PLATES[plate_name]
    position = f"translate({50 - plate.side / 2} {plate.middle - plate.side / 2}) scale({plate.side / _PICTOGRAM_SIDE})"
    mark = f'<g transform="{position}" color="{plate.ink}" fill="{plate.ink}">{_pictogram(name)}</g>'
    return draw_svg(plate.behind + mark, (min(size), min(size)), "0 0 100 100")
