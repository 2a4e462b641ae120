"""Discord's components as plain data, which is cheap to build and to compare."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from operator import itemgetter
from typing import Any, NamedTuple

from bot.ui.panels.markup import clipped, length

Widget = dict[str, Any]

MAX_TEXT = 4000
MAX_PLAIN_TEXT = 2000
MAX_OPTIONS = 25
_TEXT = 10
_CONTENT = itemgetter("content")


class Style(IntEnum):
    PRIMARY = 1
    QUIET = 2
    GOOD = 3
    BAD = 4


def text(*lines: str | None) -> Widget:
    return {"type": _TEXT, "content": "\n".join(filter(None, lines))}


def button(
    custom_id: str, label: str, style: Style = Style.QUIET, emoji: str = "", *, disabled: bool = False
) -> Widget:
    widget: Widget = {"type": 2, "style": int(style), "custom_id": custom_id, "label": clipped(label, 80)}
    if emoji:
        widget["emoji"] = {"name": emoji}
    if disabled:
        widget["disabled"] = True
    return widget


def link(url: str, label: str) -> Widget:
    return {"type": 2, "style": 5, "url": url, "label": clipped(label, 80)}


def rows(widgets: Sequence[Widget], per_row: int = 5) -> list[Widget]:
    return [{"type": 1, "components": list(widgets[i : i + per_row])} for i in range(0, len(widgets), per_row)]


def image(filename: str, alt: str) -> Widget:
    return image_at(f"attachment://{filename}", alt)


def image_at(url: str, alt: str) -> Widget:
    return {"type": 12, "items": [{"media": {"url": url}, "description": clipped(alt, 1024)}]}


def divider() -> Widget:
    return {"type": 14, "divider": True, "spacing": 1}


def box(parts: Iterable[Widget | None], colour: int | None = None) -> list[Widget]:
    """A whole message. Should its text ever pass Discord's limit, the longest part gives way."""
    kept = [part for part in parts if part and part.get("content") != ""]
    texts = [part for part in kept if part["type"] == _TEXT]
    while (excess := length("".join(map(_CONTENT, texts))) - MAX_TEXT) > 0:
        longest = max(texts, key=lambda part: length(part["content"]))
        size = length(longest["content"])
        longest["content"] = clipped(longest["content"], max(size - excess, size // 2))
    return [{"type": 17, "accent_color": colour, "components": kept}]


def custom_ids(body: Iterable[Widget]) -> Iterator[str]:
    for widget in body:
        if "custom_id" in widget:
            yield widget["custom_id"]
        yield from custom_ids(widget.get("components", ()))


def words_of(body: list[Widget]) -> str | None:
    """The text of a message that holds nothing else, and would fit a plain one."""
    parts = [part for widget in body for part in widget.get("components", [widget])]
    words = "\n".join(map(_CONTENT, parts)) if all(part["type"] == _TEXT for part in parts) else None
    return words if words and length(words) <= MAX_PLAIN_TEXT else None


def option(value: object, label: str, *, chosen: bool = False, hint: str = "") -> Widget:
    widget: Widget = {"value": str(value), "label": clipped(label, 100), "default": chosen}
    return widget | {"description": clipped(hint, 100)} if hint else widget


def select(
    custom_id: str, options: Sequence[Widget], *, least: int = 1, most: int = 1, placeholder: str = ""
) -> Widget:
    options = options[:MAX_OPTIONS]
    widget = {"type": 3, "custom_id": custom_id, "options": list(options)}
    widget |= {"min_values": least, "max_values": min(most, len(options))}
    return widget | {"placeholder": clipped(placeholder, 150)} if placeholder else widget


def checkboxes(custom_id: str, options: Sequence[Widget]) -> Widget:
    return {
        "type": 22,
        "custom_id": custom_id,
        "options": list(options),
        "min_values": 0,
        "max_values": len(options),
    }


def line_input(custom_id: str, value: str, most: int) -> Widget:
    widget: Widget = {"type": 4, "style": 1, "custom_id": custom_id, "max_length": most}
    return widget | {"value": value} if value else widget


def lines_input(custom_id: str, value: str, most: int) -> Widget:
    return line_input(custom_id, value, most) | {"style": 2}


def file_upload(custom_id: str, most: int) -> Widget:
    return {"type": 19, "custom_id": custom_id, "min_values": 0, "max_values": most}


def field(label: str, control: Widget, hint: str = "") -> Widget:
    """One question of a form. None is required: what is left blank is cleared or kept, as its form says."""
    widget: Widget = {"type": 18, "label": clipped(label, 45), "component": control | {"required": False}}
    return widget | {"description": clipped(hint, 100)} if hint else widget


class Form(NamedTuple):
    custom_id: str
    title: str
    fields: Sequence[Widget]
