"""Anki's notes as a table, and its "Notes in Plain Text" export."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from urllib.parse import unquote

from bot.library.importing.cleaning import one_line, tidy, without_html
from bot.library.importing.columns.headers import header_strength
from bot.library.importing.columns.vocabulary import Role, role_of
from bot.library.importing.grid import Grid, Row
from bot.library.importing.limits import MAX_CELL_CHARACTERS, check_rows
from bot.library.importing.readers.delimited import find_separator, split_rows
from bot.library.importing.report import Location

AnkiNote = tuple[Location, str, Sequence[str]]
"""A note's place, its deck and its fields."""

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|[\w ]{1,20} column):([^\n]*)\n")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MARKUP = re.compile(r"<br ?/?>|</(div|span|font|[biu])>|<img |\[sound:|\{\{c\d+::")
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!::)[^{}])*+)(?:::([^{}]*+))?\}\}")
_IMAGE = re.compile(r"""<img [^<>]*?src=(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
_UNSEEN = re.compile(r"<(style|script)[^<]*+</\1>|\[sound:[^\[\]]*\]|\[\[type:[^\[\]]*\]\]", re.IGNORECASE)
_SIDES = (Role.QUESTION, Role.ANSWER)
_REPEATED_FRONT = re.compile(r"""<hr id=["']?answer["']?>""")
_MOST_FIELDS, _MOST_SETTINGS = 12, 50


def is_anki_text(text: str) -> bool:
    """Since version 2.1.54 an export starts with settings. Older ones show only by their markup."""
    if _SETTING.match(text.lstrip()):
        return True
    lines = text.lstrip()[:50_000].splitlines()
    top = lines[0].split("\t")
    if header_strength(Row(Location("line"), top)) == 2 and not _names_sides(top):
        return False  # A sheet with some markup, whose columns are in another order.
    marked = [line for line in lines if _MARKUP.search(line)]
    tabbed = sum("\t" in line for line in marked)
    return tabbed > max(1, len(lines) / 20) or sum("{{c" in line for line in marked) > len(lines) / 2


def _names_sides(cells: Sequence[str]) -> bool:
    return tuple(map(role_of, cells[:2])) == _SIDES and all(cell.isalpha() for cell in cells[:2])


def anki_text_grid(text: str, origin: Location) -> Grid:
    settings: dict[str, str] = {}
    position = lines = len(text) - len(text.lstrip("\n"))
    while (setting := _SETTING.match(text, position)) and lines < _MOST_SETTINGS:
        settings[setting[1]], position, lines = setting[2].strip("\t,; "), setting.end(), lines + 1
        if setting[1] == "separator" and len(setting[2]) == 1:
            settings["separator"] = setting[2]
    body, declared = "\n" * lines + text[position:], settings.get("separator", "")
    separator = _SEPARATORS.get(declared.lower(), declared[:1])
    if not separator or separator not in body:  # A spreadsheet may have saved the file since.
        separator = find_separator(without_html(_CLOZE.sub("", body[:100_000]))) or "\t"
    special = {
        name: int(value) - 1
        for name in ("guid", "notetype", "deck", "tags")
        if re.fullmatch("[0-9]{1,3}", value := settings.get(f"{name} column", ""))
    }
    titles = [role_of(title) for title in settings.get("columns", "").split(separator)]
    sides = [titles.index(role) for role in _SIDES] if set(_SIDES) <= set(titles) else []

    def notes() -> Iterator[AnkiNote]:
        for count, (line, cells) in enumerate(split_rows(body, separator)):
            deck = dict(enumerate(cells)).get(special.get("deck", -1), settings.get("deck", ""))
            fields = [cell for at, cell in enumerate(cells) if at not in special.values()]
            if sides:
                fields = [cells[at] if at < len(cells) else "" for at in sides]
            if count or not _names_sides(fields):
                yield replace(origin, number=line), deck, fields

    return note_grid(notes(), origin, is_html=settings.get("html", "true").lower() == "true")


def note_grid(notes: Iterable[AnkiNote], origin: Location, is_html: bool = True) -> Grid:
    rows: list[Row] = []
    remaining = iter(notes)
    sample = list(islice(remaining, 50))
    are_numbered = _are_numbered([fields for _, _, fields in sample])
    for place, deck, fields in chain(sample, remaining):
        sides = [side[: 10 * MAX_CELL_CHARACTERS] for side in fields[:_MOST_FIELDS]]
        if are_numbered and len(sides) > 2 and sides[0].isdigit() and sides[2]:
            del sides[0]
        front, back, *others = (*sides, "", "")
        front, back = _gapped(front) or (front, _REPEATED_FRONT.split(back)[-1])
        if front.endswith(("]", "]</span>")) and "[sound:" not in front:  # Cuts a cloze card's extra field.
            back = re.split("  |<br", back)[0]
        image = _IMAGE.search(front) if is_html else None
        picture = tidy(unquote(html.unescape(image[image.lastindex or 0]))) if image else ""
        is_recording = "[sound:" in back
        front, back, *others = (_plain(side, is_html) for side in (front, back, *others))
        back = _filling(front, back) or back
        if is_recording and not back:
            back = next(filter(None, others), "")
        clue = one_line(tidy(re.split("::|\x1f", deck)[-1]))
        clue = "" if clue in ("Default", "Predeterminado") else clue
        rows.append(Row(place, [front, back, clue, *others], picture))
        check_rows(len(rows))
    return Grid(rows, header=Row(origin, ["Front", "Back", "Deck"]))


def _are_numbered(notes: Sequence[Sequence[str]]) -> bool:
    """Whether a number in the first field only sorts the notes. If it is the front, tags follow the back."""
    thirds = [fields[2] for fields in notes if len(fields) > 2 and fields[0].isdigit()]
    return len(set(thirds)) > len(notes) / 2


def _gapped(text: str) -> tuple[str, str] | None:
    """A cloze note's sentence with its first deletion hidden, and what was hidden."""
    deletions = _CLOZE.findall(text)
    if not deletions:
        return None
    first = min(int(number) for number, _, _ in deletions)

    def shown(deletion: re.Match[str]) -> str:
        if int(deletion[1]) != first:
            return deletion[2]
        return f"____ ({deletion[3]})" if deletion[3] else "____"

    hidden = dict.fromkeys(answer for number, answer, _ in deletions if int(number) == first)
    return _CLOZE.sub(shown, text), ", ".join(hidden)


def _filling(front: str, back: str) -> str:
    """An export of cards gives a cloze as "[...] is in Peru" and "Lima is in Peru"."""
    before, _, rest = front.partition("[")
    _, closed, after = rest.partition("]")
    if not closed or not (before or after) or not back.startswith(before) or after not in back:
        return ""
    gap = back.removeprefix(before)
    return (gap.partition(after)[0] if after else gap).strip()


def _plain(side: str, is_html: bool) -> str:
    side = _UNSEEN.sub("", side)
    return one_line(tidy(without_html(side) if is_html else side))
