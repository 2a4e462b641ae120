"""A report's spreadsheet. Unlike CSV, it says which cells are text, and opens alike in every Excel's language."""

import io
from collections.abc import Iterable, Sequence

_WIDTHS = (60, 28, 28, 22, 12)
# XML has no way to hold these.
_UNWRITABLE = dict.fromkeys((*range(0xD800, 0xE000), 0xFFFE, 0xFFFF)) | dict.fromkeys(range(0x20), " ")


def workbook(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    sheet = book.create_sheet("El Ilustrado")
    sheet.freeze_panes = "A2"
    for letter, width in zip("ABCDE", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width = width

    def as_text(words: str) -> Cell:
        cell = WriteOnlyCell(sheet, words.translate(_UNWRITABLE))
        cell.data_type = "s"
        if words.startswith(("=", "+", "-", "@")):
            # Or editing the cell would turn it into a formula.
            cell.number_format = "@"
        return cell

    titles = [as_text(heading) for heading in headings]
    for title in titles:
        title.font = Font(bold=True)
    sheet.append(titles)
    for row in rows:
        sheet.append([as_text(words) for words in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
