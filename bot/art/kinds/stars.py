"""Constellations. scripts/derive_constellations.py describes the data."""

import json
from functools import cache
from importlib.resources import files
from typing import TypedDict

from PIL import Image

from bot.art.canvas import ArtError, Size, draw_svg

_NIGHT = "#101a45"


class StarChart(TypedDict):
    lines: list[list[list[int]]]
    stars: list[list[float]]


@cache
def charts() -> dict[str, StarChart]:
    return dict(json.loads((files("bot.art") / "data" / "constellations.json").read_text(encoding="utf-8")))


def constellation(argument: str, size: Size) -> Image.Image:
    if argument not in charts():
        raise ArtError(f"'{argument}' is not a constellation's IAU abbreviation, such as Ori or UMa")
    chart = charts()[argument]
    joints = [joint for line in chart["lines"] for joint in line]
    parts = [f'<rect x="-999" y="-999" width="1998" height="1998" fill="{_NIGHT}"/>']
    for line in chart["lines"]:
        points = " ".join(f"{x},{y}" for x, y in line)
        parts.append(f'<polyline points="{points}" fill="none" stroke="#6fa8f5" stroke-width="2.6"/>')
    for x, y, magnitude in chart["stars"]:
        if [x, y] in joints:
            radius = max(2.8, 8.4 - 1.25 * magnitude)
            parts.append(f'<circle cx="{x}" cy="{y}" r="{radius * 1.7}" fill="#ffe9a3" opacity=".18"/>')
            parts.append(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff4c9"/>')
        else:
            parts.append(f'<circle cx="{x}" cy="{y}" r="{3.4 - 0.45 * magnitude}" fill="#8f9cd1"/>')
    return draw_svg("".join(parts), size, "-118 -118 236 236")
