"""Turns text into glyphs that can be drawn: Baloo 2, then Inter, then emoji, then DejaVu Sans for maths signs."""

import unicodedata
from enum import Enum
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from anyascii import anyascii
from PIL import ImageFont

from bot.art.openmoji import EMOJI_STYLE, emoji_at

EMOJI_ADVANCE = 1.12
_MAX_MARKS = 2


class Typeface(Enum):
    BALOO = ("fontpkg_baloo_2", "files/Baloo2[wght].ttf", (700,), 1.0)
    INTER = ("fontpkg_inter", "files/Inter[opsz,wght].ttf", (14, 700), 0.88)
    DEJAVU = ("ziafont", "fonts/DejaVuSans.ttf", (), 0.9)

    def __init__(self, package: str, file_name: str, axes: tuple[int, ...], scale: float) -> None:
        self.path = str(files(package) / file_name)
        self.axes = axes
        self.scale = scale


class Glyph(NamedTuple):
    text: str
    typeface: Typeface | None
    """None for an emoji."""


@lru_cache(maxsize=16)
def font(typeface: Typeface, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine needs no system library, so text wraps alike on every machine.
    loaded = ImageFont.truetype(
        typeface.path, max(1, round(size * typeface.scale)), layout_engine=ImageFont.Layout.BASIC
    )
    if typeface.axes:
        loaded.set_variation_by_axes(list(typeface.axes))
    return loaded


@lru_cache(maxsize=4096)
def _shape(typeface: Typeface, character: str) -> bytes:
    return bytes(font(typeface, 24).getmask(character))


def _typeface_of(character: str) -> Typeface | None:
    if character.isascii():
        return Typeface.BALOO
    # The basic engine neither joins letters nor runs right to left, as Arabic, Hebrew and South Asia's scripts need.
    if unicodedata.bidirectional(character) in ("R", "AL", "AN") or "\u0900" <= character <= "\u109f":
        return None
    # A font draws whatever it lacks as it draws the non-character U+FFFF.
    return next((face for face in Typeface if _shape(face, character) != _shape(face, "\uffff")), None)


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") or "\ufe00" <= character <= EMOJI_STYLE


def _scan(text: str) -> list[Glyph | str]:
    """Glyphs, and as plain strings the characters that have none."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    found: list[Glyph | str] = []
    position = marks = 0
    while position < len(text):
        character = text[position]
        emoji = "" if text[position : position + 2].isascii() else emoji_at(text, position)
        position += len(emoji) or 1
        marks = marks + 1 if unicodedata.combining(character) else 0
        if _is_invisible(character) or marks > _MAX_MARKS:
            continue
        typeface = _typeface_of(character)
        if len(emoji) > 1 or (emoji and (typeface in (None, Typeface.DEJAVU) or character > "\uffff")):
            found.append(Glyph(emoji, None))
        else:
            found.append(Glyph(character, typeface) if typeface else character)
    return found


def missing_characters(text: str) -> list[str]:
    return [entry for entry in _scan(text) if isinstance(entry, str)]


@lru_cache(maxsize=4096)
def can_draw(text: str) -> bool:
    """If not, a card leaves the text to the message, where Discord draws it."""
    return text.isascii() or not missing_characters(text)


@lru_cache(maxsize=512)
def glyphs(text: str) -> tuple[Glyph, ...]:
    """What no font has becomes Latin letters, which does for a name. A card asks `can_draw` first."""
    found: list[Glyph] = []
    for entry in _scan(text):
        if isinstance(entry, str):
            found.extend(Glyph(letter, Typeface.BALOO) for letter in anyascii(entry) or "?")
        else:
            found.append(entry)
    return tuple(found)


@lru_cache(maxsize=8192)
def advance(glyph: Glyph, size: int) -> float:
    if glyph.typeface is None:
        return size * EMOJI_ADVANCE
    return font(glyph.typeface, size).getlength(glyph.text)
