"""Small files to import, and short ways to look at the result."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from bot.library.importing import DeckError, read_deck

QUIZ = [
    ("¿Cuál es la capital de Perú?", "Lima"),
    ("¿Quién pintó el Guernica?", "Picasso"),
    ("¿Qué código tiene Noruega?", "NO"),
    ("¿Qué número lleva James Bond?", "007"),
    ("¿Qué hora es media hora después de las 3?", "3:30"),
    ("¿Qué versión sigue a la 1.9?", "1.10"),
]
CAPITALS = [
    ("Peru", "Lima"),
    ("Cuba", "Havana"),
    ("Chile", "Santiago"),
    ("Kenya", "Nairobi"),
    ("Japan", "Tokyo"),
    ("Spain", "Madrid"),
]


def saved(filename):
    """A workbook that LibreOffice 7 saved, or a photo that libheif did."""
    return (Path(__file__).parent / "saved" / filename).read_bytes()


def lines(pattern, header="", rows=QUIZ):
    body = [pattern.format(q=q, a=a, n=n) for n, (q, a) in enumerate(rows, 1)]
    return "\n".join([header, *body] if header else body) + "\n"


def read(content, filename="quiz.csv", **options):
    return read_deck(filename, content.encode() if isinstance(content, str) else content, **options)


def refusal(content, filename="quiz.csv", **options):
    with pytest.raises(DeckError) as caught:
        read(content, filename, **options)
    return caught.value


def items(imported):
    return [item for card in imported.deck.cards for item in card.items]


def pairs(imported):
    return [(item.prompt, item.answers[0]) for item in items(imported)]


def skips(imported):
    return [(row.place.file or row.place.number, row.reason) for row in imported.skipped]


def notes(imported):
    return {note.code: dict(note.values) for note in imported.notes}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content, method)
    return file.getvalue()


def picture(shade=0, size=(40, 30), kind="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, (shade * 20 % 256, 90, 200)).save(file, kind, **options)
    return file.getvalue()


def workbook(edit=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
