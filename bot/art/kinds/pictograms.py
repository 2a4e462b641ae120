"""The pictograms that Material Design Icons lacks, as SVG lines in a square of 24 units."""


def _line(path: str, width: float = 1.5, colour: str = "currentColor") -> str:
    return f'<path d="{path}" stroke-width="{width}" stroke="{colour}"/>'


def _solid(path: str, colour: str = "currentColor") -> str:
    return f'<path d="{path}" fill="{colour}" stroke="none"/>'


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"


def _car(x: float, colour: str) -> str:
    body = f"M{x} 18v-6l1.5-1 1-4.5h6l1 4.5 1.5 1v6h-2.2v-2h-6.6v2z"
    return _solid(body, colour) + _solid(f"M{x + 2.8} 11l.7-3.3h4l.7 3.3z", "#fff")


_RED = "#d81e28"
_TUB = _line("M2 6l2.5 13h15L22 6") + _line("M2.8 9q1.5 2 3.1 0t3.1 0 3 0 3 0 3.1 0 3.1 0", 1.1)
_IRON = _line("M7 6h12l3 12H2q1-8 8-8h10")
_DRUM = _line("M3 3h18v18H3z") + _line(_circle(12, 12, 7.5))
_CROSS = _line("M2 2l20 20M22 2 2 22", 1.1)
_TURNING_ARROW = _line("M5.5 6.8A8.3 8.3 0 0 0 4.2 15", 2.6) + _solid("M.6 15.4l7-3 .3 7.3z")

PICTOGRAMS = {
    "wash-by-hand": _line("M2 9l2.5 12h15L22 9M2.8 12q1.5 2 3.7 0M21.2 12q-1.5 2-3.2 0")
    + _line("M10 2.5 6.8 9.5q.8 1.5 2.7-1V16q1 1.4 1.9 0v1q.9 1.4 1.8 0v-.5q.9 1.4 1.8 0V15q.9 1 1.7 0V7l-1-4.5", 1)
    + _line("M11.4 11v5M13.2 11v5.5M15 11v4", 0.8),
    "do-not-wash": _TUB + _CROSS,
    "do-not-iron": _IRON + _CROSS,
    "do-not-bleach": _line("M12 3l10 17H2z") + _CROSS,
    "tumble-dry": _DRUM + _solid(_circle(12, 12, 1.4)),
    "this-way-up": _line("M7 18V8M17 18V8M3 21.5h18", 2.4) + _solid("M7 1l4 8H3zM17 1l4 8h-8z"),
    "keep-dry": _solid("M2 14a10 8 0 0 1 20 0q-2.5-2-5 0-2.5-2-5 0-2.5-2-5 0-2.5-2-5 0z")
    + _line("M12 13v8q-2 3-4 0M15 1l-.8 2.2M19 2l-.8 2.2M22.5 4.5l-.8 2.2"),
    "corrosive": _line("M1.5 3 8 5.5M22.5 3 16 5.5", 3)
    + _line("M8 9.5v1.5M8 13.5v1M16 9.5v1.5M16 13.5v1", 1.3)
    + _solid("M0 17h5.5q2.5 3.5 5 0H11v4.5H0zM13 17.5h1.5q1.5 2.5 3.5 0l1-2.5 2 .5v1.5h3v5H14l-1-1z"),
    "explosive": _solid("M12 11l2.5 3 3-1-1 3.5 1 2a6 6 0 0 1-11 0l1-2-1-3.5 3 1z")
    + _line("M12 8V0M8.5 9 5 3M15.5 9 19 3M5 11 .5 8M19 11l4.5-3M4 15H0M20 15h4", 1.3),
    "laser": _solid(_circle(10, 13, 3.2))
    + _line("M10 4v18M1 13h25M3.6 6.6l12.8 12.8M16.4 6.6 3.6 19.4", 1.1)
    + _line("M7.5 7l5 12M12.5 7l-5 12M4 10.5l12 5M4 15.5l12-5", 0.8),
    "high-voltage": _solid("M12 -2h5l-5 10.5 6-1.5-5 11 2.5-.3L10 24l-1-7.5 2 1.3 2.3-6.8L7 13z"),
    "first-aid": _solid("M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z"),
    "meeting-point": _line("M1 1l5 5M23 1l-5 5M1 23l5-5M23 23l-5-5", 2)
    + _solid("M8 8V2.5L2.5 8zM16 8V2.5L21.5 8zM8 16v5.5L2.5 16zM16 16v5.5l5.5-5.5z")
    + _solid(_circle(12, 12, 3)),
    "give-way": f'<path d="M2 3h20L12 21.5z" fill="#fff" stroke="{_RED}" stroke-width="2.6"/>',
    "no-entry": _solid(_circle(12, 12, 11.8), _RED) + _solid("M3.5 9.8h17v4.4h-17z", "#fff"),
    "stop": _solid("M7.1 .2h9.8l6.9 6.9v9.8l-6.9 6.9H7.1L.2 16.9V7.1z", _RED)
    + _line("M7.6 1.4h8.8l6.2 6.2v8.8l-6.2 6.2H7.6l-6.2-6.2V7.6z", 0.6, "#fff"),
    "no-overtaking": _car(0.5, _RED) + _car(12.5, "currentColor"),
    "fifty": _line("M10 5.5H3.5L3 11q7-2 7 3.5T2.5 17.5", 2.4)
    + '<rect x="13.7" y="5.5" width="7.6" height="13.5" rx="3.8" stroke-width="2.4"/>',
    "roundabout": "".join(f'<g transform="rotate({turn} 12 12)">{_TURNING_ARROW}</g>' for turn in (0, 120, 240)),
    "two-way": _line("M7.5 3v13M16.5 21V8", 3) + _solid("M7.5 23l-4.5-8h9zM16.5 1 21 9h-9z"),
    "road-narrows": _line("M5.5 21v-6l3.5-5V3M18.5 21v-6L15 10V3", 2.8),
    "bump": _solid("M0 17v-3h4q3 0 4.5-3t3.5-3 3.5 3 4.5 3h4v3z"),
    "winding-road": _line("M12 23q0-2.5 3-4.5t-3-5.5 0-6", 3) + _solid("M13.5 -1l4 9.5-9.5-2z"),
    "camping": _solid("M12 3 23 21h-7l-4-8-4 8H1z") + _line("M10 0l2 3 2-3M0 21h24"),
    "crossroads": _line("M12 2v20M2 12h20", 4),
    "dead-end": _solid("M9 8h6v16H9z") + _solid("M2 1h20v8H2z") + _solid("M3 2h18v6H3z", _RED),
    "height-limit": _solid("M12 5 7-1h10zM12 19l-5 6h10z")
    + _line("M7.5 16.5v-9l-5 6h7M12.5 16.5V11h7q2 0 2 2v3.5M17 11v5.5", 1.7),
    "falling-rocks": _solid("M1 21V2l4 2 2 6 3 3 1 5 2 3z")
    + _solid("M11 4l3-1 1.5 2.5-2.5 2zM14 10l4-1 1.5 3.5-4 1.5zM16 17l4.5-1.5L23 19l-2 2h-4z"),
    "roadworks": _solid(_circle(11.5, 3.2, 2.2))
    + _line("M9 7 6 13l-3 8M6 13l4 3v5M9 7l2 5.5M9 7H4.5L3.5 10", 2.3)
    + _line("M2 9l15 7", 1)
    + _solid("M12.5 22l5.5-8q1-1 2 0l4 8z"),
    "zebra-crossing": _solid(_circle(12.5, 2, 2))
    + _line("M12 6l-1 6-3.5 5M11 12l3.5 2 1 3M12 6l-4 2-1 2.5M12 6l2 3.5 3 1", 2)
    + _solid("M1 24l2-5h3l-1.4 5zM7 24l1-5h3v5zM13 24v-5h3l1 5zM19.4 24 18 19h3l2 5z"),
}
