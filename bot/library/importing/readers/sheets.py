"""What the readers of XLSX, XLS and ODS share."""

from collections.abc import Mapping
from dataclasses import replace

from bot.library.importing import limits
from bot.library.importing.archive import ZipContents
from bot.library.importing.cleaning import clean, one_line
from bot.library.importing.grid import Grid, Row
from bot.library.importing.pictures import Album
from bot.library.importing.report import DeckError, Location, Problem


class Sheets:
    """A workbook's visible sheets, which share the limits on rows and cells."""

    def __init__(self, origin: Location, count: int) -> None:
        if count > limits.MAX_SHEETS:
            raise DeckError(Problem.TOO_MANY_CELLS)
        self.grids: list[Grid] = []
        self._origin, self._are_several = origin, count > 1
        self._rows: dict[int, Row] = {}
        self._row_count = self._cell_count = 0

    def begin(self, title: str) -> None:
        """What follows concerns this sheet. Rows count from 1 and columns from 0."""
        self.grids.append(Grid([], one_line(clean(title))))
        self._rows = {}

    def add_row(self, number: int, cells: list[str]) -> None:
        grid = self.grids[-1]
        row = Row(replace(self._origin, unit="row", number=number, sheet=grid.name if self._are_several else ""), cells)
        if row.cells and number not in self._rows:
            grid.rows.append(self._rows.setdefault(number, row))
        self._count(rows=bool(row.cells), cells=len(row.cells))

    def merge_down(self, column: int, top: int, bottom: int) -> None:
        """A cell merged down one column belongs to each of its rows."""
        if top not in self._rows or not (cell := self._rows[top][column]):
            return
        below = range(top + 1, min(bottom, top + limits.MAX_ROWS) + 1)
        self._count(cells=len(below))
        for row in filter(None, map(self._rows.get, below)):
            row.cells += [""] * (column + 1 - len(row.cells))
            row.cells[column] = cell

    def place_pictures(self, by_row: Mapping[int, str], archive: ZipContents) -> None:
        """One or two are a logo, not questions."""
        placed = {number: path for number, path in by_row.items() if number in self._rows}
        if len(placed) > 2:
            for number, path in placed.items():
                self._rows[number].picture = path
            self.grids[-1].album = Album({p for p in placed.values() if p in archive}, archive.read, archive.budget)

    def _count(self, rows: int = 0, cells: int = 0) -> None:
        self._row_count += rows
        self._cell_count += cells
        limits.check_rows(self._row_count)
        limits.check_cells(self._cell_count)
