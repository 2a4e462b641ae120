"""XML as a stream of elements, so that memory doesn't grow with the file."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from bot.library.importing.limits import MAX_CELLS, MAX_DEPTH, MIB
from bot.library.importing.report import DeckError, Problem

_CHUNK = 2**16


class Element(NamedTuple):
    """Names are without their namespace prefixes."""

    name: str
    attributes: dict[str, str]
    text: str
    parent: str


def elements(data: bytes) -> Iterator[Element]:
    """Each element as it closes, so children come before their parent."""
    opened: list[tuple[str, dict[str, str]]] = [("", {})]
    closed: list[Element] = []
    text: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(opened) > 2 * MAX_DEPTH:
            raise DeckError(Problem.DAMAGED)
        opened.append((name.rpartition(":")[2], attributes))
        text.clear()

    def end(_: str) -> None:
        closed.append(Element(*opened.pop(), "".join(text), opened[-1][0]))
        text.clear()

    def refuse_entities(*_: object) -> None:
        raise DeckError(Problem.DAMAGED)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text.append, refuse_entities
    count = 0
    for position in range(0, len(data), _CHUNK):
        try:
            parser.Parse(data[position : position + _CHUNK], position + _CHUNK >= len(data))
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise DeckError(Problem.DAMAGED) from error
        count += len(closed)
        # The second test stops one endless tag, which expat would hold whole.
        if count > MAX_CELLS or position - parser.CurrentByteIndex > MIB:
            raise DeckError(Problem.TOO_MANY_CELLS)
        yield from closed
        closed.clear()
