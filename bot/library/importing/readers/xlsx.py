"""The visible sheets of an XLSX file as tables.

openpyxl gives neither a cell's displayed text nor a bound on memory, so the XML is streamed here.
"""

import posixpath
import re
from collections.abc import Iterator

from bot.library.importing import limits
from bot.library.importing.archive import ZipContents
from bot.library.importing.cleaning import clean, clean_cell, shifted
from bot.library.importing.grid import Grid, column_of
from bot.library.importing.readers.cell_formats import builtin_format, displayed, truth
from bot.library.importing.readers.sheets import Sheets
from bot.library.importing.readers.xml_stream import Element, elements
from bot.library.importing.report import Location
from bot.rules.cards import Language

WORKBOOK = "xl/workbook.xml"

_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_RUN_PARTS = ("t", "vertAlign")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def xlsx_grids(archive: ZipContents, origin: Location, language: Language) -> list[Grid]:
    return _Workbook(archive, language).grids(origin)


def _integer(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attributes.items() if key.endswith(f":{name}")), "")


class _Runs:
    """Gathers a cell's text from its runs, each of which may be raised or lowered."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self._shift = ""

    def take(self, element: Element) -> None:
        if element.name == "vertAlign":
            self._shift = element.attributes.get("val", "")
        elif element.parent != "rPh":
            text, shift, self._shift = element.text[: limits.MAX_CELL_CHARACTERS], self._shift, ""
            self.parts.append(shifted(text, up=shift == "superscript") if shift.endswith("script") else text)

    def finished(self) -> str:
        joined, self.parts = "".join(self.parts), []
        return _text(joined)


def _text(stored: str) -> str:
    return clean_cell(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), stored[: limits.MAX_CELL_CHARACTERS]))


class _Workbook:
    def __init__(self, archive: ZipContents, language: Language) -> None:
        self.archive, self.language = archive, language
        self.strings = list(self._shared_strings())
        self.formats = self._formats()
        self.from_1904 = False

    def _part(self, path: str) -> Iterator[Element]:
        return elements(self.archive.read(path) if path in self.archive else b"")

    def _links(self, path: str) -> dict[str, str]:
        """The parts inside the file that a part refers to, by id."""
        folder, name = posixpath.split(path)
        return {
            link.attributes.get("Id", ""): posixpath.normpath(
                posixpath.join("/", folder, link.attributes.get("Target", ""))
            ).lstrip("/")
            for link in self._part(f"{folder}/_rels/{name}.rels")
        }

    def _shared_strings(self) -> Iterator[str]:
        runs = _Runs()
        path = next((path for path in self.archive.paths if path.lower() == "xl/sharedstrings.xml"), "")
        for element in self._part(path):
            if element.name in _RUN_PARTS:
                runs.take(element)
            elif element.name == "si":
                yield runs.finished()

    def _formats(self) -> dict[int, str]:
        custom, used = {}, []
        for name, attributes, _, parent in self._part("xl/styles.xml"):
            if name == "numFmt" and parent == "numFmts":
                custom[_integer(attributes.get("numFmtId"))] = attributes.get("formatCode", "")
            elif name == "xf" and parent == "cellXfs":
                used.append(_integer(attributes.get("numFmtId")))
        return {at: custom.get(n) or builtin_format(n, self.language) for at, n in enumerate(used) if n}

    def grids(self, origin: Location) -> list[Grid]:
        links, visible = self._links(WORKBOOK), {}
        for element in self._part(WORKBOOK):
            if element.name == "workbookPr":
                self.from_1904 = element.attributes.get("date1904") in ("1", "true")
            elif element.name == "sheet" and element.attributes.get("state", "visible") == "visible":
                visible[links.get(_attribute(element, "id"), "")] = element.attributes.get("name", "")
        sheets = Sheets(origin, len(visible))
        for path, title in visible.items():
            sheets.begin(title)
            self._read_sheet(path, sheets)
        return sheets.grids

    def _read_sheet(self, path: str, sheets: Sheets) -> None:
        cells: list[str] = []
        runs, number, column, stored, drawing = _Runs(), 0, -1, "", ""
        for element in elements(self.archive.read(path)):
            if element.name == "v":
                stored = element.text
            elif element.name in _RUN_PARTS:
                runs.take(element)
            elif element.name == "c":
                reference = _REFERENCE.fullmatch(element.attributes.get("r", ""))
                column = column_of(reference[1]) if reference else column + 1
                shown = runs.finished() if runs.parts else stored and self._shown(stored, element.attributes)
                if shown and len(cells) <= column < limits.MAX_COLUMNS:
                    cells += [""] * (column - len(cells)) + [shown]
                stored = ""
            elif element.name == "row":
                number = _integer(element.attributes.get("r"), number + 1)
                if cells:
                    sheets.add_row(number, cells)
                cells, column = [], -1
            elif element.name == "mergeCell":
                corners = _REFERENCE.findall(element.attributes.get("ref", ""))
                if len(corners) == 2 and corners[0][0] == corners[1][0]:
                    sheets.merge_down(column_of(corners[0][0]), int(corners[0][1]), int(corners[1][1]))
            elif element.name == "drawing":
                drawing = self._links(path).get(_attribute(element, "id"), "")
        if drawing:
            sheets.place_pictures(self._pictures(drawing), self.archive)

    def _shown(self, stored: str, attributes: dict[str, str]) -> str:
        kind = attributes.get("t", "n")
        if kind == "s":
            index = _integer(stored, len(self.strings))
            return self.strings[index] if index < len(self.strings) else ""
        if kind == "b":
            return truth(stored == "1", self.language)
        if kind == "n":
            code = self.formats.get(_integer(attributes.get("s")), "General")
            return clean(displayed(stored[:100], code, self.language, self.from_1904))
        return _text(stored.removesuffix("T00:00:00") if kind == "d" else stored)

    def _pictures(self, drawing: str) -> dict[int, str]:
        """By the row that each one's top edge is on."""
        links, top = self._links(drawing), 0
        placed: dict[int, str] = {}
        for element in self._part(drawing):
            if element.name == "row" and element.parent == "from":
                top = _integer(element.text) + 1
            elif element.name == "blip" and (path := links.get(_attribute(element, "embed"))):
                placed.setdefault(top, path)
        return placed
