"""The visible sheets of an Excel 97–2003 workbook, read by xlrd."""

import io
from itertools import pairwise
from typing import Any

import xlrd  # type: ignore[import-untyped]

from bot.languages import Language
from bot.library.importing.cleaning import clean, clean_cell, shifted
from bot.library.importing.grid import Grid
from bot.library.importing.limits import MAX_CELL_CHARACTERS, MAX_COLUMNS
from bot.library.importing.readers.cell_formats import builtin_format, displayed, truth
from bot.library.importing.readers.sheets import Sheets
from bot.library.importing.report import DeckError, Location, Problem

_REGIONAL_DATES = (14, 22)
_SUPERSCRIPT = 1


def xls_grids(data: bytes, origin: Location, language: Language) -> list[Grid]:
    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
        visible = [sheet for sheet in book.sheets() if not sheet.visibility]
        sheets = Sheets(origin, len(visible))
        for sheet in visible:
            sheets.begin(sheet.name)
            for row in range(sheet.nrows):
                columns = range(min(sheet.row_len(row), MAX_COLUMNS))
                sheets.add_row(row + 1, [_shown(sheet, row, column, language) for column in columns])
            for top, bottom, left, right in sheet.merged_cells:
                if right == left + 1:
                    sheets.merge_down(left, top + 1, bottom)
    except (DeckError, MemoryError):
        raise
    except Exception as error:  # xlrd raises many types for a damaged file.
        raise DeckError(Problem.OTHER_SPREADSHEET if "encrypted" in str(error) else Problem.DAMAGED) from error
    return sheets.grids


def _shown(sheet: Any, row: int, column: int, language: Language) -> str:
    cell, book = sheet.cell(row, column), sheet.book
    if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        key = book.xf_list[cell.xf_index].format_key
        code = None if key in _REGIONAL_DATES or key not in book.format_map else book.format_map[key].format_str
        return clean(displayed(repr(cell.value), code or builtin_format(key, language), language, bool(book.datemode)))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return truth(bool(cell.value), language)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    text = cell.value[:MAX_CELL_CHARACTERS]
    runs = [
        (start, book.font_list[font].escapement) for start, font in sheet.rich_text_runlist_map.get((row, column), ())
    ]
    parts = (
        shifted(text[start:end], up=shift == _SUPERSCRIPT) if shift else text[start:end]
        for (start, shift), (end, _) in pairwise([(0, 0), *runs, (len(text), 0)])
    )
    return clean_cell("".join(parts))
