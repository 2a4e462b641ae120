"""Tells a file's format from its content, with its name as a hint, and hands it to that reader."""

import io
import re
from pathlib import PurePosixPath
from typing import BinaryIO

from bot.decoding import NotTextError, decode
from bot.library.importing import limits, other_formats
from bot.library.importing.archive import Allowance, ZipContents
from bot.library.importing.candidates import Candidate, FileReading
from bot.library.importing.cleaning import is_question, one_line, shorten, tidy
from bot.library.importing.columns.headers import header_strength
from bot.library.importing.columns.questions import read_grids
from bot.library.importing.grid import Grid, Row
from bot.library.importing.picture_names import PICTURE_NAME
from bot.library.importing.pictures import Album
from bot.library.importing.readers import ods
from bot.library.importing.readers.anki_notes import anki_text_grid, is_anki_text
from bot.library.importing.readers.anki_package import COLLECTIONS, package_grid
from bot.library.importing.readers.blocks import block_grid
from bot.library.importing.readers.delimited import delimited_grid
from bot.library.importing.readers.gift import gift_grid, is_gift
from bot.library.importing.readers.own_format import OwnDeck, is_own_format, read_own_format
from bot.library.importing.readers.photos import read_photos
from bot.library.importing.readers.records import read_tree
from bot.library.importing.readers.stanzas import stanza_grid
from bot.library.importing.readers.text import text_of
from bot.library.importing.readers.trees import Branch, Node, json_tree, yaml_tree
from bot.library.importing.readers.xls import xls_grids
from bot.library.importing.readers.xlsx import WORKBOOK, xlsx_grids
from bot.library.importing.report import DeckError, Location, Problem, Reason, Remark, note
from bot.rules.cards import SLOTS

_ZIP, _OLD_OFFICE = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0"
_HEAD_BYTES = 4096
_DOCUMENT = re.compile(r"\.(csv|tsv|txt|gift|json|jsonl|ya?ml|xls[xm]?|ods|numbers)$", re.IGNORECASE)
_READ_ME = re.compile(r"(read ?me|l[eé]e?ame|l[eé]eme|licen[cs]e|licencia|credits|cr[eé]ditos)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*+(?://[^\n]*+\s*+){0,20}(?:\{\s*+["}]|\[\s*+[{\["\]])')
_YAML = re.compile(r"^[^\n\t]{1,500}:\n *- \S", re.MULTILINE)
_PICTURE_IN_TEXT = re.compile(r"[\t,;|].*\.(jpe?g|png|webp|heic)\b|\.(jpe?g|png|webp|heic)\W?[\t,;|]", re.IGNORECASE)
_NOT_A_DECK = (Problem.EMPTY, Problem.ONE_COLUMN, Problem.NO_QUESTIONS)


def read_file(filename: str, file: BinaryIO, reading: FileReading) -> OwnDeck | None:
    """Adds the file's questions to `reading`, unless it is in our own format and so already has cards."""
    return _Upload(reading).read(filename, file, Location("line"), None)


class _Upload:
    def __init__(self, reading: FileReading) -> None:
        self.reading, self.budget = reading, Allowance()

    def read(self, filename: str, file: BinaryIO, origin: Location, album: Album | None) -> OwnDeck | None:
        head = file.read(_HEAD_BYTES)
        file.seek(0)
        other_formats.refuse_by_signature(head)
        if head.startswith(_OLD_OFFICE):
            data = file.read()
            other_formats.refuse_other_old_office(data)
            self._sheets(xls_grids(data, origin, self.reading.language), album)
        elif not head.startswith(_ZIP):
            try:
                text = text_of(file.read(), self.reading.notes)
            except NotTextError:
                raise other_formats.unknown_binary(filename) from None
            return self._text(filename, text, origin, album)
        elif WORKBOOK in (archive := ZipContents(file, self.budget)):
            self._sheets(xlsx_grids(archive, origin, self.reading.language), album)
        elif "mimetype" in archive and archive.read("mimetype").startswith(ods.MEDIA_TYPE):
            self._sheets(ods.ods_grids(archive, origin), album)
        elif any(name in archive for name in COLLECTIONS):
            read_grids([package_grid(archive, origin)], self.reading)
        else:
            other_formats.refuse_other_package(archive)
            if origin.file:
                raise DeckError(Problem.UNKNOWN_FORMAT)
            return self._folder(archive)
        return None

    def _sheets(self, grids: list[Grid], album: Album | None) -> None:
        for grid in grids:
            grid.album = grid.album or album
        read_grids([grid for grid in grids if not _is_template_help(grid)], self.reading)

    def _text(self, filename: str, text: str, origin: Location, album: Album | None) -> OwnDeck | None:
        suffix = PurePosixPath(filename).suffix.lower()
        tree = _tree(suffix, text)
        if isinstance(tree, Branch) and is_own_format(tree):
            return read_own_format(tree, origin, album)
        if tree is not None:
            read_tree(tree, origin, album, self.reading)
            return None
        other_formats.refuse_code(filename)
        if is_anki_text(text):
            grid = anki_text_grid(text, origin)
        elif suffix == ".gift" or (suffix not in (".csv", ".tsv") and is_gift(text)):
            grid = gift_grid(text, origin)
        else:
            grid = block_grid(text, origin) or stanza_grid(text, origin) or delimited_grid(text, origin)
        grid.album = album
        read_grids([grid], self.reading)
        return None

    def _folder(self, archive: ZipContents) -> OwnDeck | None:
        candidates = self.reading.candidates
        album = Album(filter(PICTURE_NAME.search, archive.paths), archive.read, self.budget)
        others = [path for path in archive.paths if not PICTURE_NAME.search(path)]
        documents = [path for path in others if _DOCUMENT.search(path)]
        for path in documents:
            if own := self._document(archive, path, album, is_one_of_many=len(documents) > 1):
                if len(documents) == 1:
                    return own
                self.reading.notes.append(note(Remark.FILE_IGNORED, file=shorten(path, 80)))
        named = {
            album.find(candidate.picture, candidate.place.file) for candidate in candidates if candidate.picture
        } - {None}
        if named:
            for path in album.paths:
                if path not in named:
                    self.reading.add(Candidate(Location("file", file=path), fault=Reason.PICTURE_UNUSED))
        elif album.paths:
            read_photos(album, self.reading)
        for path in others:
            if not _DOCUMENT.search(path):
                self.reading.add(Candidate(Location("file", file=path), fault=Reason.NOT_A_PICTURE))
        return None

    def _document(self, archive: ZipContents, path: str, album: Album, is_one_of_many: bool) -> OwnDeck | None:
        name, before = PurePosixPath(path), len(self.reading.candidates)
        own = None
        try:
            if not _READ_ME.match(name.name):
                data = archive.read(path)
                if len(data) > limits.MAX_FILE_BYTES:
                    raise DeckError(Problem.UNPACKS_TOO_BIG)
                if not _is_a_note_on_photos(path, data, album):
                    own = self.read(path, io.BytesIO(data), Location("line", file=path), album)
        except DeckError as error:
            if error.code not in _NOT_A_DECK or not (album.paths or is_one_of_many):
                error.values.setdefault("file", shorten(path, 80))
                raise
        added = self.reading.candidates[before:]
        if not added and not own:
            self.reading.notes.append(note(Remark.FILE_IGNORED, file=shorten(path, 80)))
        for candidate in added if is_one_of_many else ():
            candidate.clue = candidate.clue or title_of(path)
        return own


def _is_template_help(grid: Grid) -> bool:
    return all(len(row.cells) == 1 for row in grid.rows) and any("/ilustrado deck add" in row[0] for row in grid.rows)


def _is_a_note_on_photos(path: str, data: bytes, album: Album) -> bool:
    """A text file among photos holds questions only if it names the photos, or asks enough for a card."""
    if not album.paths or not path.lower().endswith(".txt"):
        return False
    try:
        lines = [line[:500] for line in decode(data).text[:60_000].splitlines()]
    except NotTextError:
        return True
    names_photos = sum(_PICTURE_IN_TEXT.search(line) is not None for line in lines) >= SLOTS
    has_header = any(header_strength(Row(Location("line"), re.split("[\t,;|]", line))) == 2 for line in lines[:5])
    return not (names_photos or has_header or sum("?" in line or is_question(line) for line in lines) >= SLOTS)


def title_of(filename: str) -> str:
    """A file's name as a title."""
    stem = PurePosixPath(filename.replace("\\", "/")).stem.removesuffix(".ilustrado")
    return one_line(tidy(stem.replace("_", " ")))


def _tree(suffix: str, text: str) -> Node:
    """None unless the text is JSON or YAML."""
    if suffix in (".json", ".jsonl") or _JSON.match(text):
        try:
            return json_tree(text) or []
        except DeckError as error:
            if suffix.startswith(".json") or error.code is not Problem.BAD_SYNTAX:
                raise
    if suffix in (".yaml", ".yml") or (suffix not in (".csv", ".tsv") and len(_YAML.findall(text[:20_000])) > 3):
        return yaml_tree(text) or []
    return None
