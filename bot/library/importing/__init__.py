"""Reads the files people own into decks. Synchronous; results and errors can cross a process boundary."""

from typing import TYPE_CHECKING

from bot.library.importing.limits import MAX_FILE_BYTES, MAX_ROWS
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

if TYPE_CHECKING:
    from bot.library.importing.reading import read_deck
else:

    def __getattr__(name: str) -> object:
        """The bot needs this package's limits and reports, but only a process that reads needs the readers."""
        if name != "read_deck":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from bot.library.importing.reading import read_deck

        return read_deck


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
