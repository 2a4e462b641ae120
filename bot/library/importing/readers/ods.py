"""The visible sheets of an OpenDocument spreadsheet, read by odfdo. The file holds each cell as it was shown."""

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

from bot.library.importing import limits
from bot.library.importing.archive import ZipContents
from bot.library.importing.cleaning import clean_cell, shifted
from bot.library.importing.grid import Grid
from bot.library.importing.readers.sheets import Sheets
from bot.library.importing.report import DeckError, Location, Problem

if TYPE_CHECKING:
    from odfdo import Element

CONTENT = "content.xml"
MEDIA_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"

_ROWS_AT_ONCE = 2_000
_SPACES = {"text:s": " ", "text:tab": " ", "text:line-break": "\n"}


def ods_grids(archive: ZipContents, origin: Location) -> list[Grid]:
    from odfdo import Document  # Only here, as it is slow to load.

    content = archive.read(CONTENT)
    if b"<!DOCTYPE" in content or b"\0" in content:
        raise DeckError(Problem.DAMAGED)
    # odfdo holds the whole tree, in which an attribute costs about twice as much as a tag.
    if content.count(b"<") + 2 * content.count(b"=") > limits.MAX_ODS_MARKUP or len(content) > limits.MAX_FILE_BYTES:
        raise DeckError(Problem.ODS_TOO_BIG)
    try:
        document = Document("spreadsheet")
        document.set_part(CONTENT, content)
        shifts = _shifts(document.content.root)
        visible = [sheet for at, sheet in enumerate(document.body.tables) if document.get_table_displayed(at)]
        sheets = Sheets(origin, len(visible))
        for sheet in visible:
            sheets.begin(sheet.name or "")
            _read_sheet(sheet, shifts, sheets, archive)
    except (DeckError, MemoryError):
        raise
    except Exception as error:  # odfdo and lxml raise many types for a damaged file.
        raise DeckError(Problem.DAMAGED) from error
    return sheets.grids


def _shifts(root: "Element") -> dict[str | None, bool]:
    """The styles that move text off its line, and whether each raises it."""
    shifts = {}
    for style in root.get_elements("office:automatic-styles/style:style"):
        for properties in style.get_elements("style:text-properties[@style:text-position]"):
            position = properties.get_attribute_string("style:text-position") or "0"
            if not position.startswith("0"):
                shifts[style.get_attribute_string("style:name")] = not position.startswith(("sub", "-"))
    return shifts


def _count(element: "Element", name: str) -> int:
    return max(1, int(element.get_attribute_string(f"table:number-{name}") or 1))


def _read_sheet(sheet: "Element", shifts: dict[str | None, bool], sheets: Sheets, archive: ZipContents) -> None:
    number, merged = 1, []
    pictures: dict[int, str] = {}
    for row in _rows(sheet):
        cells: list[str] = []
        for cell in row.children:
            if len(cells) >= limits.MAX_COLUMNS:
                break
            parts = cell.children
            text = clean_cell("\n".join(_text(part, shifts) for part in parts if part.tag == "text:p"))
            if text and _count(cell, "rows-spanned") > 1 == _count(cell, "columns-spanned"):
                merged.append((len(cells), number, number + _count(cell, "rows-spanned") - 1))
            for frame in parts:
                if frame.tag == "draw:frame" and (image := frame.get_element("draw:image")):
                    pictures.setdefault(number, image.get_attribute_string("xlink:href") or "")
            cells += [text] * min(_count(cell, "columns-repeated"), limits.MAX_COLUMNS - len(cells))
        repeats = _count(row, "rows-repeated")
        for copy in range(repeats if any(cells) else 0):
            sheets.add_row(number + copy, [*cells])
        number += repeats
    for area in merged:
        sheets.merge_down(*area)
    sheets.place_pictures(pictures, archive)


def _rows(sheet: "Element") -> Iterator["Element"]:
    """A few at a time, since odfdo's object for a row is large."""
    for start in count(0, _ROWS_AT_ONCE):
        span = f"position() > {start} and position() <= {start + _ROWS_AT_ONCE}"
        if not (rows := sheet.get_elements(f"descendant::table:table-row[{span}]")):
            return
        yield from rows


def _text(element: "Element", shifts: dict[str | None, bool]) -> str:
    inner = element.text + "".join(_text(child, shifts) + (child.tail or "") for child in element.children)
    if element.tag == "text:span" and (style := element.get_attribute_string("text:style-name")) in shifts:
        return shifted(inner, up=shifts[style])
    return _SPACES.get(element.tag, inner)
