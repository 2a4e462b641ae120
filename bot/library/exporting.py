"""Files that leave the bot: a deck in our own format, and a spreadsheet to fill in."""

import io
import json
import re
import zipfile
from collections.abc import Sequence

from bot.library.deck import UPLOAD, Deck
from bot.rules.cards import Card, Item

FORMAT = "ilustrado-deck"
VERSION = 1
MAX_EXPORT_BYTES = 10 * 2**20

_TEMPLATE_WIDTHS = (30, 50, 24, 28, 10, 20, 40)


def export_deck(deck: Deck) -> tuple[str, bytes]:
    """A JSON file, or a ZIP of that file and its pictures. Neither has cells that could run as formulas."""
    stem = re.sub(r"\W+", "-", deck.name).strip("-") or "deck"
    document = _document(deck).encode()
    if not deck.pictures:
        return f"{stem}.ilustrado.json", document
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("deck.json"), document, zipfile.ZIP_DEFLATED)
        for digest, picture in sorted(deck.pictures.items()):
            archive.writestr(zipfile.ZipInfo(_picture_path(digest)), picture)
    return f"{stem}.ilustrado.zip", file.getvalue()


def _picture_path(digest: str) -> str:
    return f"pictures/{digest}.webp"


def _members(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False)[1:-1]


def _document(deck: Deck) -> str:
    """One line for each item, so that a person can edit it."""
    cards = ",\n".join(map(_card, deck.cards))
    return f'{{{_members(format=FORMAT, version=VERSION, name=deck.name)}, "cards": [\n{cards}\n]}}\n'


def _card(card: Card) -> str:
    optional = {key: value for key, value in (("subject", card.subject), ("list", card.is_list)) if value}
    items = ",\n".join(map(_item, card.items))
    return f'  {{{_members(colour=card.colour, clue=card.clue, **optional)}, "items": [\n{items}\n  ]}}'


def _item(item: Item) -> str:
    picture = item.picture and _picture_path(item.picture.removeprefix(UPLOAD))
    shown = {key: value for key, value in (("prompt", item.prompt), ("picture", picture)) if value}
    optional = {"explanation": item.explanation} if item.explanation else {}
    return f"    {{{_members(**shown, answers=item.answers, level=item.level, **optional)}}}"


def template(title: str, rows: Sequence[Sequence[str]], help_title: str, help_lines: Sequence[str]) -> bytes:
    """An XLSX workbook: a header and examples, then a sheet of help. `bot.ui.panels.deck_text` has the words."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    cards, instructions = book.worksheets[0], book.create_sheet(help_title)
    cards.title = title
    cards.freeze_panes = "A2"
    for letter, width in zip("ABCDEFG", _TEMPLATE_WIDTHS, strict=True):
        cards.column_dimensions[letter].width = width
        # Text cells keep 007 and 3:30 as typed, and never run as formulas.
        cards.column_dimensions[letter].number_format = "@"
    instructions.column_dimensions["A"].width = 100
    for sheet, lines in ((cards, rows), (instructions, [[line] for line in help_lines])):
        for row, line in enumerate(lines, 1):
            for column, words in enumerate(line, 1):
                cell = sheet.cell(row, column, words)
                cell.data_type, cell.number_format = "s", "@"
                cell.alignment = Alignment(wrap_text=True, vertical="top")
    for heading in cards[1]:
        heading.font = Font(bold=True, color="FFFFFF")
        heading.fill = PatternFill("solid", fgColor="1F5FA8")
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
