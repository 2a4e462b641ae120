"""Derives bot/art/data/countries.tsv from Natural Earth 1:50m, as npm's world-atlas 2.0.2 packs it.

Each row is a role, a country, a bounding box and, for shapes, the points as steps from one to the next.
Coordinates are Mercator, which is how most people know these shapes, in fiftieths of a degree, y downwards.
"""

import argparse
import json
import math
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import pycountry

OUTPUT = Path(__file__).parent.parent / "bot/art/data/countries.tsv"
UNITS_PER_DEGREE = 50
NEARBY_DEGREES = 0.6
ISLAND_REACH = 3.0
"""An island is in its country's frame if it lies within this many of its own widths of the rest."""
NORTHERN_LIMITS = {"US": 50, "NO": 72}
"""Alaska and Svalbard pass that test, but aren't part of the shape that people know."""
CONTESTED_BORDERS = "MA-EH IN-PK IN-CN BT-CN IL-PS IL-SY EG-SD VE-GY"
UNCODED = "--"
"""Kosovo, Somaliland, Northern Cyprus and the Siachen Glacier, whose borders count as contested too."""
CRIMEA_NORTH = 46.5
"""Natural Earth runs a Russian border across the isthmus. Without it, Crimea shows as Ukraine, as the UN has it."""

Point = tuple[float, float]
Ring = list[Point]


def decode_arcs(topology: dict[str, Any]) -> list[Ring]:
    (x_scale, y_scale), (x_origin, y_origin) = (topology["transform"][key] for key in ("scale", "translate"))
    arcs = []
    for steps in topology["arcs"]:
        x = y = 0
        arc = []
        for dx, dy in steps:
            x, y = x + dx, y + dy
            arc.append((x * x_scale + x_origin, y * y_scale + y_origin))
        arcs.append(arc)
    return arcs


def across_date_line(ring: Ring) -> Ring:
    """Longitudes that run on past 180 instead of jumping to -180."""
    joined = [ring[0]]
    for longitude, latitude in ring[1:]:
        joined.append((longitude + 360 * round((joined[-1][0] - longitude) / 360), latitude))
    return joined


def width(ring: Ring) -> float:
    """The side of a square of the same area, in degrees of latitude."""
    area = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(ring))) / 2
    return math.sqrt(area * math.cos(math.radians(sum(y for _, y in ring) / len(ring))))


def distance(one: Ring, other: Ring) -> float:
    squeeze = math.cos(math.radians(one[0][1]))
    one, other = (ring[:: 1 + len(ring) // 150] for ring in (one, other))
    return min(math.hypot((x0 - x1) * squeeze, y0 - y1) for x0, y0 in one for x1, y1 in other)


def beside(ring: Ring, longitude: float) -> Ring:
    shift = 360 * round((longitude - ring[0][0]) / 360)
    return [(x + shift, y) for x, y in ring]


def heartland(code: str, rings: list[Ring]) -> Ring:
    """The points of the largest landmass, which comes first, and of the islands that belong with it."""
    kept = [rings[0]]
    rest = [ring for ring in rings[1:] if max(y for _, y in ring) < NORTHERN_LIMITS.get(code, 90)]
    for land in kept:
        for island in list(rest):
            if distance(island, land) < max(NEARBY_DEGREES, ISLAND_REACH * width(island)):
                rest.remove(island)
                kept.append(island)
    return [point for ring in kept for point in ring]


def project(ring: Ring) -> list[tuple[int, int]]:
    return [
        (
            round(longitude * UNITS_PER_DEGREE),
            round(-math.degrees(math.asinh(math.tan(math.radians(latitude)))) * UNITS_PER_DEGREE),
        )
        for longitude, latitude in ring
    ]


def row(role: str, code: str, ring: Ring) -> str:
    return table_row(role, code, project(ring))


def table_row(role: str, code: str, points: list[tuple[int, int]]) -> str:
    xs, ys = zip(*points, strict=True)
    steps = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(points) if (x0, y0) != (x1, y1)]
    shape = "" if role == "frame" else " ".join(f"{x} {y}" for x, y in [points[0], *steps])
    return f"{role}\t{code}\t{min(xs)} {min(ys)} {max(xs)} {max(ys)}\t{shape}"


def rows(topology: dict[str, Any]) -> Iterator[str]:
    arcs = decode_arcs(topology)
    shapes: dict[tuple[str, str], list[Ring]] = defaultdict(list)
    sides: dict[int, list[str]] = defaultdict(list)
    for geometry in topology["objects"]["countries"]["geometries"]:
        country = pycountry.countries.get(numeric=geometry.get("id", "000"))
        code = country.alpha_2 if country else UNCODED
        if code == "AQ":
            continue
        for polygon in [geometry["arcs"]] if geometry["type"] == "Polygon" else geometry["arcs"]:
            for position, indexes in enumerate(polygon):
                ring = [point for i in indexes for point in (arcs[i] if i >= 0 else arcs[~i][::-1])]
                shapes["hole" if position else "land", code].append(across_date_line(ring))
                for index in indexes:
                    sides[max(index, ~index)].append(code)

    for (role, code), rings in sorted(shapes.items()):
        rings.sort(key=width, reverse=True)
        middle = sum(x for x, _ in rings[0]) / len(rings[0])
        rings = [beside(ring, middle) for ring in rings]
        if role == "land" and code != UNCODED:
            yield row("frame", code, heartland(code, rings))
        yield from (row(role, code, ring) for ring in rings)

    contested = [set(pair.split("-")) for pair in CONTESTED_BORDERS.split()]
    for index, codes in sorted(sides.items()):
        name = "-".join(sorted(codes))
        cuts_off_crimea = name == "RU-UA" and max(latitude for _, latitude in arcs[index]) < CRIMEA_NORTH
        if len(set(codes)) == 2 and not cuts_off_crimea:
            role = "contested" if UNCODED in codes or set(codes) in contested else "border"
            yield row(role, name, across_date_line(arcs[index]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tarball", type=Path, help="from `npm pack world-atlas@2.0.2`")
    with tarfile.open(parser.parse_args().tarball) as package:
        member = package.extractfile("package/countries-50m.json")
        assert member is not None
        OUTPUT.write_text("\n".join(rows(json.load(member))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
