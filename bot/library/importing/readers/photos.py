"""A folder of pictures: the folder's name is the clue, and each file's name its answer."""

import re
from collections import defaultdict
from pathlib import PurePosixPath

from bot.library.importing.candidates import Candidate, Reading
from bot.library.importing.cleaning import one_line, tidy
from bot.library.importing.pictures import PICTURE_NAME, Album
from bot.library.importing.report import Location, Reason, Remark, note

_CAMERA_NAME = re.compile(
    r"(img|dsc[nf]?|pxl|mvimg|dji|gopr|image|imagen|photo|foto)[ -]?e?\d.*|p\d{7}|\d{8}[ -]\d{6}.*"
    r"|(screen ?shot|captura de pantalla|whatsapp image|imagen de whatsapp).*|[0-9a-f]{8}-[0-9a-f-]{27}",
    re.IGNORECASE,
)
_COPY = re.compile(r"( \(\d{1,2}\)| - cop(y|ia))+$", re.IGNORECASE)
_ORDINAL = re.compile(r"\d{1,3}( ?[.)_-] ?)(?=[^\W\d])")


def read_photos(album: Album, reading: Reading) -> None:
    folders: defaultdict[PurePosixPath, list[str]] = defaultdict(list)
    for path in album.paths:
        folders[PurePosixPath(path).parent].append(path)
    for folder, paths in folders.items():
        names = [PICTURE_NAME.sub("", PurePosixPath(path).name) for path in paths]
        # One "7-Eleven" is a name; a whole folder that starts with numbers is only in order.
        if len(names) > 1 and all(map(_ORDINAL.match, names)):
            names = [_ORDINAL.sub("", name, count=1) for name in names]
        for path, name in zip(paths, map(_spoken, names), strict=True):
            candidate = Candidate(Location("file", file=path), clue=_spoken(folder.name), picture=path, album=album)
            candidate.answers = tuple(part.strip() for part in _COPY.sub("", name).split(";") if part.strip())
            if _CAMERA_NAME.fullmatch(name):
                candidate.fault = Reason.CAMERA_NAME
            reading.add(candidate)
    reading.notes.append(note(Remark.PHOTO_NAMES))


def _spoken(name: str) -> str:
    return one_line(tidy(name.replace("_", " ")))
