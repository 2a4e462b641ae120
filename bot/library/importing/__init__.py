"""Reads the files people own into decks. Synchronous; results and errors can cross a process boundary."""

from bot.library.importing.limits import MAX_FILE_BYTES, MAX_ROWS
from bot.library.importing.reading import read_deck
from bot.library.importing.report import (
    AmbiguousColumnsError,
    ColumnChoice,
    DeckError,
    Imported,
    Location,
    Note,
    Place,
    Problem,
    Reason,
    Remark,
    Skipped,
    Survey,
)

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_ROWS",
    "AmbiguousColumnsError",
    "ColumnChoice",
    "DeckError",
    "Imported",
    "Location",
    "Note",
    "Place",
    "Problem",
    "Reason",
    "Remark",
    "Skipped",
    "Survey",
    "read_deck",
]
