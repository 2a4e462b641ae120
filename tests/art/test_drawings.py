from pathlib import Path
from xml.etree import ElementTree

import decks
from bot.library.bundled import bundled_cards
from bot.rules.cards import LANGUAGES

FOLDER = Path(decks.__file__).parent / "drawings"
DRAWINGS = {
    file.relative_to(FOLDER).with_suffix("").as_posix(): file.read_text(encoding="utf-8")
    for file in FOLDER.rglob("*.svg")
}
FIRST_LINE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\n'
FLAT_SHAPES = {"svg", "g", "defs", "use", "path", "rect", "circle", "ellipse"}
MOST_BYTES = 4096


def departures_from_style(svg):
    elements = list(ElementTree.fromstring(svg).iter())
    found = {element.tag.partition("}")[2] for element in elements} - FLAT_SHAPES
    if not svg.startswith(FIRST_LINE):
        found.add("first line")
    if len(svg.encode()) > MOST_BYTES:
        found.add("size")
    own_shapes = {f"#{element.get('id')}" for element in elements}
    if any(element.get("href") not in own_shapes for element in elements if element.tag.endswith("}use")):
        found.add("link")
    return found


def test_every_drawing_is_on_a_card():
    pictures = {item.picture for language in LANGUAGES for card in bundled_cards(language) for item in card.items}
    assert DRAWINGS
    assert [name for name in DRAWINGS if f"drawing:{name}" not in pictures] == []


def test_every_drawing_keeps_to_the_style():
    assert {name: found for name, svg in DRAWINGS.items() if (found := departures_from_style(svg))} == {}


def test_departures_from_the_style_are_noticed():
    svg = f'<svg viewBox="0 0 9 9" xmlns="http://www.w3.org/2000/svg"><text>{"a" * 5000}</text><use href="#b"/></svg>'
    assert departures_from_style(svg) == {"first line", "size", "text", "link"}
