"""A folder of pictures: the folder's name is the clue, and each file's name its answer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from bot.library.importing.candidates import Candidate, FileReading
from bot.library.importing.cleaning import mentions, one_line, tidy
from bot.library.importing.picture_names import PICTURE_NAME
from bot.library.importing.pictures import Album
from bot.library.importing.report import Location, Reason, Remark, note
from bot.rules.cards import SLOTS

_CAMERA_NAME = re.compile(
    r"(img|dsc[nf]?|pxl|mvimg|dji|gopr)[ -]?e?\d.*|(image|imagen|photo|foto)[ -]?\d{3}.*|p\d{7}|\d{8}[ -]\d{6}.*"
    r"|(screen ?shot|captura de pantalla|whatsapp image|imagen de whatsapp|fullsizerender).*|[0-9a-f]{8}-[0-9a-f-]{27}"
    r"|.*\d{10}.*|\d{7,}|.*\d{4}-\d\d-\d\d[ -]\d\d.*|[0-9a-f]{16,}|images?|imagen|unnamed|untitled|download|descarga",
    re.IGNORECASE,
)
# One "Photo 51" is a title; two in a folder are only counted.
_COUNTED = re.compile(r"(image|imagen|photo|foto|picture)[ -]?\d{1,2}", re.IGNORECASE)
_COPY = re.compile(r"( ?\(\d{1,2}\)| - cop(y|ia))+$", re.IGNORECASE)
_LEADING = re.compile(r"(\d{1,3})( ?[.)_-] ?| )(?=[^\W\d])")
_TRAILING = re.compile(r"(?<=[^\W\d]{3})([-_ ])(\d{1,2})$")


def read_photos(album: Album, reading: FileReading) -> None:
    folders: defaultdict[PurePosixPath, list[str]] = defaultdict(list)
    for path in album.paths:
        folders[PurePosixPath(path).parent].append(path)
    reading.notes.append(note(Remark.PHOTO_NAMES))
    renamed = []
    for folder, paths in folders.items():
        names = {path: _COPY.sub("", PICTURE_NAME.sub("", PurePosixPath(path).name)) for path in paths}
        counted = {path for path, name in names.items() if _COUNTED.fullmatch(_spoken(name))}
        unnamed = {path for path, name in names.items() if _CAMERA_NAME.fullmatch(_spoken(name))}
        unnamed |= counted if len(counted) > 1 else set()
        named = [path for path in paths if path not in unnamed]
        bare = dict(zip(named, _unnumbered([names[path] for path in named], folder.name), strict=True))
        renamed += [(_spoken(names[path]), _spoken(name)) for path, name in bare.items() if name != names[path]]
        for path in paths:
            answers = tuple(part.strip() for part in _spoken(bare.get(path, names[path])).split(";") if part.strip())
            candidate = Candidate(Location("file", file=path), answers=answers, picture=path, album=album)
            candidate.clue = _clue(folder, answers, is_a_card=len(paths) >= SLOTS)
            candidate.fault = Reason.CAMERA_NAME if path in unnamed else None
            reading.add(candidate)
    if renamed:
        reading.notes.append(note(Remark.PHOTO_NUMBERS, before=renamed[0][0], after=renamed[0][1]))


def _unnumbered(names: Sequence[str], folder: str) -> list[str]:
    """Drops numbers that only order the files, and keeps those of "7-Eleven", "12 Monkeys" and "Apollo 13"."""
    leads = [found for name in names if (found := _LEADING.match(name))]
    counts_up = _counts_up([int(found[1]) for found in leads]) and len(leads) > len(names) / 2
    are_ordered = counts_up or (len(leads) == len(names) > 1 and all(found[2] != " " for found in leads))
    names = [
        name[found.end() :] if (found := _LEADING.match(name)) and (are_ordered or re.match(r"0\d\D", name)) else name
        for name in names
    ]
    tails = [found for name in names if (found := _TRAILING.search(name))]
    # "Rocky 1, Rocky 2" are titles, so a number after a space stays, unless the rest is its folder's name.
    joined = [int(found[2]) for found in tails if found[1] != " "]
    are_counted = len(joined) > len(names) / 2 and min(joined) <= 1 and max(joined) <= 2 * len(joined)

    def bare(name: str) -> str:
        if not (found := _TRAILING.search(name)):
            return name
        stem = name[: found.start()]
        is_a_copy = found[2].startswith("0") or (found[1] != " " and len(found[2]) == 1 and stem.islower())
        is_one_of_a_few = stem.casefold() == folder.casefold() and len(names) < SLOTS
        return stem if is_a_copy or is_one_of_a_few or (are_counted and found[1] != " ") else name

    return [bare(name) for name in names]


def _counts_up(numbers: Sequence[int]) -> bool:
    return len(set(numbers)) == len(numbers) > 2 and max(numbers) - min(numbers) < 1.5 * len(numbers)


def _clue(folder: PurePosixPath, answers: Sequence[str], is_a_card: bool) -> str:
    """The nearest folder whose name doesn't give the answer away, as in `Babies/Ana/Ana.jpg`."""
    for name in map(_spoken, reversed(folder.parts)):
        if not any(mentions(name, answer) or (mentions(answer, name) and not is_a_card) for answer in answers):
            return name
    return ""


def _spoken(name: str) -> str:
    return one_line(tidy(name.replace("_", " ")))
