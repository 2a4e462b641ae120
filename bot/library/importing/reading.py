"""The whole import: read, screen, group, and check that the deck can leave again."""

import io
from collections.abc import Iterable
from typing import BinaryIO

from bot.languages import FALLBACK
from bot.library.deck import MAX_NAME, Deck
from bot.library.exporting import MAX_EXPORT_BYTES, export_deck
from bot.library.importing.candidates import FileReading
from bot.library.importing.cleaning import one_line, shorten, tidy
from bot.library.importing.formats import read_file, title_of
from bot.library.importing.grouping import cards_of, drafts_of
from bot.library.importing.limits import MAX_FILE_BYTES, MIB
from bot.library.importing.report import DeckError, Imported, Note, Problem, Reason
from bot.library.importing.screening import screen
from bot.rules.cards import SLOTS, Language

_UNNAMED = "Ilustrado"
_MOST_NOTES = 30


def read_deck(
    filename: str,
    data: bytes | BinaryIO,
    *,
    name: str | None = None,
    columns: str | None = None,
    language: Language = FALLBACK,
) -> Imported:
    """Raises `DeckError`. `columns` is a `ColumnChoice.columns`; `language` words a spreadsheet's dates.

    An open file takes less memory than its bytes, as an archive is then never held whole.
    """
    file = io.BytesIO(data) if isinstance(data, bytes | bytearray) else data
    if file.seek(0, io.SEEK_END) > MAX_FILE_BYTES:
        raise DeckError(Problem.FILE_TOO_BIG, limit=MAX_FILE_BYTES // MIB)
    file.seek(0)
    reading = FileReading(language, columns)
    try:
        if own := read_file(filename, file, reading):
            title = _title(name, own.name, title_of(filename))
            imported = Imported(Deck(title, cards_of(own.drafts, title), own.pictures))
        else:
            imported = _assembled(reading, _title(name, title_of(filename)))
    except DeckError as error:
        error.survey = reading.survey
        raise
    if len(export_deck(imported.deck)[1]) > MAX_EXPORT_BYTES:
        raise DeckError(Problem.DECK_TOO_BIG, limit=MAX_EXPORT_BYTES // MIB)
    return imported


def _title(*candidates: str | None) -> str:
    titles = (one_line(tidy(candidate or "")) for candidate in candidates)
    return shorten(next(filter(None, titles), _UNNAMED), MAX_NAME)


def _assembled(reading: FileReading, name: str) -> Imported:
    if not reading.candidates:
        raise DeckError(Problem.NO_QUESTIONS)
    screened = screen(reading)
    drafts, homeless = drafts_of(screened.kept, name, reading.notes)
    if not drafts:
        too_long = [row for row in homeless if row.reason is not Reason.NO_CARD]
        error = DeckError(Problem.TOO_FEW, count=len(screened.kept) - len(too_long), needed=SLOTS)
        error.skipped = (*screened.skipped, *too_long)
        raise error
    skipped = (*screened.skipped, *homeless)
    cards = cards_of(drafts, name)
    shown = {item.picture.partition(":")[2] for card in cards for item in card.items}
    pictures = {digest: picture for digest, picture in screened.pictures.items() if digest in shown}
    # With several tables, a choice that suits one could spoil the others.
    alternatives = tuple(reading.alternatives) if reading.grid_count == 1 else ()
    survey = reading.survey if reading.grid_count == 1 or reading.columns else None
    return Imported(Deck(name, cards, pictures), skipped, _distinct(reading.notes), alternatives, survey)


def _distinct(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple({(each.code, *each.values.values()): each for each in notes}.values())[:_MOST_NOTES]
