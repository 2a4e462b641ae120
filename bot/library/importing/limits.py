"""How much an import may take. docs/decks.md states these."""

from bot.library.importing.report import DeckError, Problem

MIB = 2**20

MAX_FILE_BYTES = 25 * MIB
MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_CELLS = 2_000_000
MAX_CELL_CHARACTERS = 2_000
MAX_SHEETS = 200
MAX_ODS_MARKUP = 1_100_000
MAX_DEPTH = 20
MAX_ARCHIVE_FILES = 5_000
MAX_UNPACKED_FILE_BYTES = 64 * MIB
MAX_UNPACKED_BYTES = 200 * MIB
MAX_PICTURE_PIXELS = 50_000_000
MAX_MEMORY_BYTES = 245_000_000
# What reading may add to its process, since the games and their drawing need memory at the same time.
MAX_READING_BYTES = 130_000_000
MAX_DECODING_BYTES = 120_000_000
MAX_DECK_PIXELS = 500_000_000
# A running game carries every answer of a list card, and every alias of an item.
MAX_LIST_ANSWERS = 250
MAX_LIST_CHARACTERS = 20_000  # Six items of the greatest size must fit.
MAX_ITEM_ANSWERS = 30

# Titles, headers and footers are rows of a file but not questions.
SPARE_ROWS = 1_000


def check_rows(count: int, spare: int = SPARE_ROWS) -> None:
    if count > MAX_ROWS + spare:
        raise DeckError(Problem.TOO_MANY_ROWS, limit=MAX_ROWS)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise DeckError(Problem.TOO_MANY_CELLS)
