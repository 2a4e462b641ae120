"""A ZIP file read a member at a time, within limits. Nothing is ever written to disk."""

import re
import struct
import unicodedata
import zipfile
import zlib
from dataclasses import dataclass
from typing import BinaryIO

from bot.library.importing import limits
from bot.library.importing.report import DeckError, Problem

# A seek to before the start is a ValueError in memory, and an OSError on disk.
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OSError, OverflowError, RuntimeError)
_CLUTTER = re.compile(
    r"(^|/)(__MACOSX/|\$RECYCLE\.BIN/|System Volume Information/|\.|~\$)"
    r"|(^|/)((eh)?thumbs\.db|desktop\.ini|Icon\r)$|\.aae$|Zone\.Identifier$",
    re.IGNORECASE,
)
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800


@dataclass
class Allowance:
    """What one upload has used, archives inside it included."""

    unpacked: int = 0
    pixels: int = 0

    def unpack(self, size: int) -> None:
        self.unpacked += size
        if size > limits.MAX_UNPACKED_FILE_BYTES or self.unpacked > limits.MAX_UNPACKED_BYTES:
            raise DeckError(Problem.UNPACKS_TOO_BIG)


class ZipContents:
    def __init__(self, file: BinaryIO, budget: Allowance) -> None:
        self.budget = budget
        # Counted before parsing, since each directory record costs far more memory than its bytes.
        if _directory_records(file) > 4 * limits.MAX_ARCHIVE_FILES:
            raise DeckError(Problem.TOO_MANY_FILES, limit=limits.MAX_ARCHIVE_FILES)
        try:
            self._zip = zipfile.ZipFile(file)
        except _DAMAGE as error:
            raise DeckError(Problem.DAMAGED) from error
        self._members = {
            path: member
            for member in self._zip.infolist()
            if (path := _path(member)) and not path.endswith("/") and not _CLUTTER.search(path)
        }
        if len(self._members) > limits.MAX_ARCHIVE_FILES:
            raise DeckError(Problem.TOO_MANY_FILES, limit=limits.MAX_ARCHIVE_FILES)
        declared = Allowance()
        for member in self._members.values():
            declared.unpack(member.file_size)
        self.paths = sorted(self._members)

    def __contains__(self, path: str) -> bool:
        return path in self._members

    def read(self, path: str) -> bytes:
        member = self._members.get(path)
        if member is None:
            raise DeckError(Problem.DAMAGED)
        if member.flag_bits & _ENCRYPTED_FLAG:
            raise DeckError(Problem.ENCRYPTED)
        # zipfile bounds what it inflates at once only for these two methods.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise DeckError(Problem.OTHER_ARCHIVE)
        self.budget.unpack(member.file_size)
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except _DAMAGE as error:
            raise DeckError(Problem.DAMAGED) from error


def _directory_records(file: BinaryIO) -> int:
    """Roughly, since one may straddle two pieces."""
    return sum(piece.count(b"PK\x01\x02") for piece in iter(lambda: file.read(limits.MIB), b""))


def _path(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        name = _unmarked_name(name)
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    if name != "/" and (re.match(r"/|[A-Za-z]:/", name) or ".." in name.split("/")):
        raise DeckError(Problem.UNSAFE_PATH, path=name[:80])
    return "/".join(part for part in name.split("/") if part != ".")


def _unmarked_name(name: str) -> str:
    """macOS writes UTF-8 without saying so, and Windows writes its DOS code page."""
    try:
        raw = name.encode("cp437")
    except UnicodeEncodeError:
        return name
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp850")
