"""The formats that aren't read, so that each is refused by its name."""

import re
from pathlib import PurePosixPath

from bot.library.importing.archive import ZipContents
from bot.library.importing.report import DeckError, Problem

_XML = rb"(?:\xef\xbb\xbf)?\s{0,99}<"
_SIGNATURES = [
    (re.compile(signature, re.DOTALL), name, problem)
    for signature, name, problem in (
        (rb"Rar!\x1a", "RAR", Problem.OTHER_ARCHIVE),
        (rb"7z\xbc\xaf", "7z", Problem.OTHER_ARCHIVE),
        (rb"\x1f\x8b", "gzip", Problem.OTHER_ARCHIVE),
        (rb"\xfd7zXZ", "xz", Problem.OTHER_ARCHIVE),
        (rb"BZh\d1AY", "bzip2", Problem.OTHER_ARCHIVE),
        (rb".{257}ustar[ \0]", "tar", Problem.OTHER_ARCHIVE),
        (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF....WEBP|\0...ftyp(hei|mif|avi)", "", Problem.LONE_PICTURE),
        (rb"%PDF-", "PDF", Problem.UNKNOWN_FORMAT),
        (rb"\{\\rtf", "RTF", Problem.UNKNOWN_FORMAT),
        (rb"SQLite format 3\0", "SQLite", Problem.UNKNOWN_FORMAT),
        (_XML + rb"\?xml.{0,999}?office:document", "OpenDocument XML", Problem.OTHER_SPREADSHEET),
        (_XML + rb"\?xml.{0,999}?Excel\.Sheet", "Excel 2003 XML", Problem.OTHER_SPREADSHEET),
        (_XML + rb"(\?xml.{0,999}?<)?quiz>.{0,999}?<question type", "Moodle XML", Problem.UNKNOWN_FORMAT),
        (_XML + rb"(\?xml.{0,999}?<)?(questestinterop|assessmentItem)", "QTI", Problem.UNKNOWN_FORMAT),
        (_XML + rb"(?i:!doctype html|html)", "HTML", Problem.UNKNOWN_FORMAT),
        (_XML + rb"(?i:!doctype|\?xml)", "XML", Problem.UNKNOWN_FORMAT),
    )
]
_PARTS_OF_ARCHIVES = {
    "word/document.xml": ("Word", Problem.UNKNOWN_FORMAT),
    "ppt/presentation.xml": ("PowerPoint", Problem.UNKNOWN_FORMAT),
    "xl/workbook.bin": ("XLSB", Problem.OTHER_SPREADSHEET),
    "Index/Document.iwa": ("Apple Numbers/Pages/Keynote", Problem.OTHER_SPREADSHEET),
    "imsmanifest.xml": ("QTI/SCORM", Problem.UNKNOWN_FORMAT),
    "META-INF/container.xml": ("EPUB", Problem.UNKNOWN_FORMAT),
    "h5p.json": ("H5P", Problem.UNKNOWN_FORMAT),
    "content.xml": ("OpenDocument", Problem.OTHER_SPREADSHEET),
    "[Content_Types].xml": ("Office", Problem.UNKNOWN_FORMAT),
}
_OPEN_DOCUMENTS = {b"text": "OpenDocument (ODT)", b"presentation": "OpenDocument (ODP)"}
_OLD_OFFICE_STREAMS = {"WordDocument": "Word", "PowerPoint Document": "PowerPoint"}
_CODE = {".js": "JavaScript", ".py": "Python", ".php": "PHP", ".sql": "SQL", ".tex": "LaTeX", ".toml": "TOML"}
_CODE |= {".xml": "XML", ".html": "HTML", ".htm": "HTML"}


def _refusal(name: str, problem: Problem = Problem.UNKNOWN_FORMAT) -> DeckError:
    return DeckError(problem, kind=name) if name else DeckError(problem)


def refuse_by_signature(data: bytes) -> None:
    for signature, name, problem in _SIGNATURES:
        if signature.match(data):
            raise _refusal(name, problem)


def refuse_other_package(archive: ZipContents) -> None:
    """Documents that are ZIP files inside."""
    if "mimetype" in archive and (name := _OPEN_DOCUMENTS.get(archive.read("mimetype").rpartition(b".")[2])):
        raise _refusal(name)
    for part, (name, problem) in _PARTS_OF_ARCHIVES.items():
        if part in archive:
            raise _refusal(name, problem)


def refuse_other_old_office(data: bytes) -> None:
    """DOC, PPT and any Office file with a password come in the same container as XLS."""
    for stream, name in _OLD_OFFICE_STREAMS.items():
        if f"{stream}\0".encode("utf-16-le") in data:
            raise _refusal(name)
    if not any(f"{stream}\0".encode("utf-16-le") in data for stream in ("Workbook", "Book")):
        raise DeckError(Problem.OTHER_SPREADSHEET)


def refuse_code(filename: str) -> None:
    """Its lines would split into plausible nonsense."""
    if name := _CODE.get(PurePosixPath(filename).suffix.lower()):
        raise _refusal(name)


def unknown_binary(filename: str) -> DeckError:
    """Only its own name can say what it is."""
    extension = PurePosixPath(filename).suffix[1:].upper()
    is_named = extension.isalnum() and len(extension) < 9 and extension not in ("CSV", "TSV", "TXT")
    return _refusal(extension) if is_named else DeckError(Problem.NOT_TEXT)
