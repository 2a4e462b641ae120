"""The visible sheets of an XLSX file as tables.

openpyxl gives neither a cell's displayed text nor a bound on memory, so the XML is streamed here.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from bot.library.importing import limits
from bot.library.importing.archive import Archive
from bot.library.importing.cleaning import clean, one_line
from bot.library.importing.grid import Grid, Row, column_of
from bot.library.importing.pictures import Album
from bot.library.importing.readers.cell_formats import builtin_format, displayed, truth
from bot.library.importing.readers.xml_stream import Element, elements
from bot.library.importing.report import DeckError, Location, Problem
from bot.rules.cards import Language

WORKBOOK = "xl/workbook.xml"

_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def workbook_grids(archive: Archive, origin: Location, language: Language) -> list[Grid]:
    return _Workbook(archive, language).grids(origin)


def _integer(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attributes.items() if key.endswith(f":{name}")), "")


def _text(runs: list[str]) -> str:
    joined = "".join(runs)[: limits.MAX_CELL_CHARACTERS]
    runs.clear()
    return clean(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), joined))


class _Workbook:
    def __init__(self, archive: Archive, language: Language) -> None:
        self.archive, self.language = archive, language
        self.strings = list(self._shared_strings())
        self.formats = self._formats()
        self.from_1904 = False
        self.row_count = self.cell_count = 0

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
        runs: list[str] = []
        path = next((path for path in self.archive.paths if path.lower() == "xl/sharedstrings.xml"), "")
        for element in self._part(path):
            if element.name == "t" and element.parent != "rPh":
                runs.append(element.text)
            elif element.name == "si":
                yield _text(runs)

    def _formats(self) -> dict[int, str]:
        custom, used = {}, []
        for name, attributes, _, parent in self._part("xl/styles.xml"):
            if name == "numFmt" and parent == "numFmts":
                custom[_integer(attributes.get("numFmtId"))] = attributes.get("formatCode", "")
            elif name == "xf" and parent == "cellXfs":
                used.append(_integer(attributes.get("numFmtId")))
        return {at: custom.get(n) or builtin_format(n, self.language) for at, n in enumerate(used) if n}

    def grids(self, origin: Location) -> list[Grid]:
        links, sheets = self._links(WORKBOOK), {}
        for element in self._part(WORKBOOK):
            if element.name == "workbookPr":
                self.from_1904 = element.attributes.get("date1904") in ("1", "true")
            elif element.name == "sheet" and element.attributes.get("state", "visible") == "visible":
                sheets[links.get(_attribute(element, "id"), "")] = element.attributes.get("name", "")
        if len(sheets) > limits.MAX_SHEETS:
            raise DeckError(Problem.TOO_MANY_CELLS)
        grids = []
        for path, title in sheets.items():
            name = one_line(clean(title))
            place = replace(origin, unit="row", sheet=name if len(sheets) > 1 else "")
            grids.append(self._grid(path, name, place))
        return grids

    def _grid(self, path: str, name: str, place: Location) -> Grid:
        rows: dict[int, Row] = {}
        cells: list[str] = []
        runs: list[str] = []
        number, column, stored, drawing = 0, -1, "", ""
        for element in elements(self.archive.read(path)):
            if element.name == "v":
                stored = element.text
            elif element.name == "t" and element.parent != "rPh":
                runs.append(element.text)
            elif element.name == "c":
                reference = _REFERENCE.fullmatch(element.attributes.get("r", ""))
                column = column_of(reference[1]) if reference else column + 1
                shown = _text(runs) if runs else stored and self._shown(stored, element.attributes)
                if shown and len(cells) <= column < limits.MAX_COLUMNS:
                    cells += [""] * (column - len(cells)) + [shown]
                stored = ""
            elif element.name == "row":
                number = _integer(element.attributes.get("r"), number + 1)
                if cells:
                    rows[number] = Row(replace(place, number=number), cells)
                    self._count(rows=1, cells=len(cells))
                cells, column = [], -1
            elif element.name == "mergeCell":
                self._fill_merged(rows, element.attributes.get("ref", ""))
            elif element.name == "drawing":
                drawing = self._links(path).get(_attribute(element, "id"), "")
        grid = Grid(list(rows.values()), name)
        if drawing:
            grid.album = self._place_pictures(drawing, rows)
        return grid

    def _count(self, rows: int = 0, cells: int = 0) -> None:
        self.row_count += rows
        self.cell_count += cells
        limits.check_rows(self.row_count)
        limits.check_cells(self.cell_count)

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
        return _text([stored.removesuffix("T00:00:00") if kind == "d" else stored])

    def _fill_merged(self, rows: dict[int, Row], area: str) -> None:
        """A cell merged down one column belongs to each of its rows."""
        corners = _REFERENCE.findall(area)
        if len(corners) != 2 or corners[0][0] != corners[1][0] or int(corners[0][1]) not in rows:
            return
        column, top, bottom = column_of(corners[0][0]), int(corners[0][1]), int(corners[1][1])
        below = range(top + 1, min(bottom, top + limits.MAX_ROWS) + 1)
        self._count(cells=len(below))
        for row in filter(None, map(rows.get, below if rows[top][column] else ())):
            row.cells += [""] * (column + 1 - len(row.cells))
            row.cells[column] = rows[top][column]

    def _place_pictures(self, drawing: str, rows: dict[int, Row]) -> Album | None:
        """Gives each row the picture whose top edge is on it. One or two are a logo, not questions."""
        links, top = self._links(drawing), 0
        placed: dict[int, str] = {}
        for element in self._part(drawing):
            if element.name == "row" and element.parent == "from":
                top = _integer(element.text) + 1
            elif element.name == "blip" and (path := links.get(_attribute(element, "embed"))) and top in rows:
                placed.setdefault(top, path)
        if len(placed) < 3:
            return None
        for number, path in placed.items():
            rows[number].picture = path
        return Album({path for path in placed.values() if path in self.archive}, self.archive.read, self.archive.budget)
