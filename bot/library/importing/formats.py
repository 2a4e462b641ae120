"""Tells a file's format from its content, with its name as a hint, and hands it to that reader."""

import re
from pathlib import PurePosixPath

from bot.library.importing import limits
from bot.library.importing.archive import Archive, Budget
from bot.library.importing.candidates import Candidate, Reading
from bot.library.importing.cleaning import one_line, shorten, tidy
from bot.library.importing.columns.questions import read_grids
from bot.library.importing.pictures import PICTURE_NAME, Album
from bot.library.importing.readers.anki_notes import anki_text_grid, is_anki_text
from bot.library.importing.readers.anki_package import COLLECTIONS, package_grid
from bot.library.importing.readers.blocks import block_grid
from bot.library.importing.readers.delimited import delimited_grid
from bot.library.importing.readers.own_format import OwnDeck, is_own_format, read_own_format
from bot.library.importing.readers.photos import read_photos
from bot.library.importing.readers.records import read_tree
from bot.library.importing.readers.text import text_of
from bot.library.importing.readers.trees import Branch, Node, json_tree, yaml_tree
from bot.library.importing.readers.workbook import WORKBOOK, workbook_grids
from bot.library.importing.report import DeckError, Location, Problem, Reason, Remark, note

_REFUSED = (
    (re.compile(rb"\xd0\xcf\x11\xe0"), Problem.OTHER_SPREADSHEET),
    (re.compile(rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ"), Problem.OTHER_ARCHIVE),
    (
        re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp(hei|mif|avi)", re.S),
        Problem.LONE_PICTURE,
    ),
    (
        re.compile(rb"%PDF-|\{\\rtf|(\xef\xbb\xbf)?\s{0,99}<(!doctype|html|\?xml)", re.I),
        Problem.UNKNOWN_FORMAT,
    ),
)
_DOCUMENT = re.compile(r"\.(csv|tsv|txt|json|jsonl|ya?ml|xls[xm]?|ods|numbers)$", re.IGNORECASE)
_READ_ME = re.compile(r"(read ?me|l[eé]e?ame|l[eé]eme|licen[cs]e|licencia|credits|cr[eé]ditos)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*+(?://[^\n]*+\s*+){0,20}(?:\{\s*+["}]|\[\s*+[{\["\]])')
_YAML = re.compile(r"^[^\n\t]{1,500}:\n *- \S", re.MULTILINE)
_NOT_A_DECK = (Problem.EMPTY, Problem.ONE_COLUMN, Problem.NO_QUESTIONS)


def read_file(filename: str, data: bytes, reading: Reading) -> OwnDeck | None:
    """Adds the file's questions to `reading`, unless it is in our own format and so already has cards."""
    return _Upload(reading).read(filename, data, Location("line"), None)


class _Upload:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.budget = reading, Budget()

    def read(self, filename: str, data: bytes, origin: Location, album: Album | None) -> OwnDeck | None:
        for signature, problem in _REFUSED:
            if signature.match(data):
                raise DeckError(problem)
        if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return self._text(filename, text_of(data, self.reading.notes), origin, album)
        archive = Archive(data, self.budget)
        if WORKBOOK in archive:
            grids = workbook_grids(archive, origin, self.reading.language)
            for grid in grids:
                grid.album = grid.album or album
            read_grids(grids, self.reading)
        elif any(name in archive for name in COLLECTIONS):
            read_grids([package_grid(archive, origin)], self.reading)
        elif any(name in archive for name in ("content.xml", "Index/Document.iwa", "xl/workbook.bin")):
            raise DeckError(Problem.OTHER_SPREADSHEET)
        elif "[Content_Types].xml" in archive or origin.file:
            raise DeckError(Problem.UNKNOWN_FORMAT)
        else:
            return self._folder(archive)
        return None

    def _text(self, filename: str, text: str, origin: Location, album: Album | None) -> OwnDeck | None:
        tree = _tree(PurePosixPath(filename).suffix.lower(), text)
        if isinstance(tree, Branch) and is_own_format(tree):
            return read_own_format(tree, origin, album)
        if tree is not None:
            read_tree(tree, origin, album, self.reading)
            return None
        if is_anki_text(text):
            grid = anki_text_grid(text, origin)
        else:
            grid = block_grid(text, origin) or delimited_grid(text, origin)
        grid.album = album
        read_grids([grid], self.reading)
        return None

    def _folder(self, archive: Archive) -> OwnDeck | None:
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

    def _document(self, archive: Archive, path: str, album: Album, is_one_of_many: bool) -> OwnDeck | None:
        name, before = PurePosixPath(path), len(self.reading.candidates)
        own = None
        try:
            if not _READ_ME.match(name.name):
                data = archive.read(path)
                if len(data) > limits.MAX_FILE_BYTES:
                    raise DeckError(Problem.UNPACKS_TOO_BIG)
                own = self.read(path, data, Location("line", file=path), album)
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
