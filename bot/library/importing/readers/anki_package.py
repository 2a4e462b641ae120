"""Anki's .apkg: a ZIP with an SQLite collection and numbered media files, compressed again since 2.1.50."""

import io
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count

import zstandard

from bot.library.importing import limits
from bot.library.importing.archive import ZipContents
from bot.library.importing.cleaning import tidy
from bot.library.importing.grid import Grid
from bot.library.importing.picture_names import PICTURE_NAME
from bot.library.importing.pictures import Album
from bot.library.importing.readers.anki_notes import AnkiNote, note_grid
from bot.library.importing.readers.trees import Branch, json_tree
from bot.library.importing.report import DeckError, Location, Problem

# Newest first: a new package also holds an old collection whose only note says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_ZSTD = b"\x28\xb5\x2f\xfd"
_MOST_STEPS = 50_000_000


def package_grid(archive: ZipContents, origin: Location) -> Grid:
    collection = bytearray(_unpacked(archive, next(name for name in COLLECTIONS if name in archive)))
    collection[18:20] = b"\1\1"  # An in-memory database can't be in WAL mode.
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(collection)
            grid = note_grid(_notes(database, origin), origin)
    except sqlite3.Error as error:
        raise DeckError(Problem.DAMAGED) from error
    files = {tidy(name): path for path, name in _media(archive) if path in archive and PICTURE_NAME.search(name)}
    grid.album = Album(files, lambda name: _unpacked(archive, files[name]), archive.budget)
    return grid


def _unpacked(archive: ZipContents, path: str) -> bytes:
    data = archive.read(path)
    if not data.startswith(_ZSTD):
        return data
    try:
        data = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data)).read(limits.MAX_UNPACKED_FILE_BYTES + 1)
    except zstandard.ZstdError as error:
        raise DeckError(Problem.DAMAGED) from error
    archive.budget.unpack(len(data))
    return data


def _notes(database: sqlite3.Connection, origin: Location) -> Iterator[AnkiNote]:
    steps = count(step=100_000)
    database.set_progress_handler(lambda: next(steps) > _MOST_STEPS, 100_000)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 4 * limits.MIB)
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    database.text_factory = lambda text: text.decode(errors="replace")
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not {"notes", "cards", "col"} <= tables:
        raise DeckError(Problem.DAMAGED)
    if "decks" in tables:
        names = database.execute("SELECT id, substr(name, 1, 500) FROM decks LIMIT ?", (limits.MAX_ROWS,))
        decks = {str(deck): str(name) for deck, name in names}
    else:
        (listed,) = database.execute("SELECT decks FROM col").fetchone() or ("{}",)
        decks = {key: str(deck.get("name")) for key, deck in _object(str(listed)).pairs if isinstance(deck, Branch)}
    deck_of = dict(database.execute("SELECT nid, did FROM cards LIMIT ?", (10 * limits.MAX_ROWS,)))
    for number, (note, fields) in enumerate(database.execute("SELECT id, flds FROM notes ORDER BY id"), 1):
        place = replace(origin, unit="entry", number=number)
        yield place, decks.get(str(deck_of.get(note)), ""), str(fields).split("\x1f", 50)


def _object(text: str) -> Branch:
    try:
        tree = json_tree(text)
    except DeckError as error:
        raise DeckError(Problem.DAMAGED) from error
    return tree if isinstance(tree, Branch) else Branch([])


def _media(archive: ZipContents) -> Iterator[tuple[str, str]]:
    """Each media file's path in the archive, and the name by which notes know it."""
    listing = _unpacked(archive, "media") if "media" in archive else b""
    if listing.startswith(b"{"):
        yield from ((path, str(name)) for path, name in _object(listing.decode(errors="replace")).pairs)
        return
    # Protocol Buffers: a run of entries, each of which starts with its name.
    entries = io.BytesIO(listing)
    for number in range(limits.MAX_ARCHIVE_FILES):
        if entry := _first_field(entries):
            yield str(number), _first_field(io.BytesIO(entry)).decode(errors="replace")


def _first_field(message: io.BytesIO) -> bytes:
    if message.read(1) != b"\x0a":
        return b""
    length = 0
    for shift in (0, 7, 14):
        byte = int.from_bytes(message.read(1))
        length |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return message.read(length)
