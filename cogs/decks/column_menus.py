"""A menu for each part that a column can play, so that any reading of a table can be chosen."""

from collections.abc import Iterator
from dataclasses import replace

from bot.library.importing import Survey
from bot.library.importing.grid import letter
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import MAX_OPTIONS, Style, Widget, box, button, option, rows, select, text
from bot.ui.text import Text

MENUS = (
    "header",
    "question",
    "answer",
    "clue",
    "aliases",
    "options",
    "first",
    "picture",
    "explanation",
    "level",
    "colour",
)
_SEVERAL = ("aliases", "options")
_NONE = "-"


def with_choice(survey: Survey, menu: str, values: list[str]) -> Survey:
    """A column has one part, so it leaves any other that it had."""
    numbers = tuple(int(value) for value in values if value != _NONE)
    if menu == "header":
        return replace(survey, header=next(iter(numbers), 0))
    if menu == "first":
        return replace(survey, first_option=next(iter(numbers), None))
    roles = {role: tuple(c for c in columns if c not in numbers) for role, columns in survey.roles.items()}
    first = None if menu in ("answer", "options") else survey.first_option
    return replace(survey, roles=roles | {menu: tuple(sorted(numbers))}, first_option=first)


def is_complete(survey: Survey) -> bool:
    return bool(survey.roles["answer"])


def as_columns(survey: Survey) -> str:
    """As `read_deck` takes it."""
    settings = {
        role: "+".join(_NONE if column is None else f"#{column + 1}" for column in columns) or _NONE
        for role, columns in survey.roles.items()
    }
    numbers = {"header": survey.header, "first": survey.first_option if survey.roles["options"] else None}
    return ",".join(f"{key}={value}" for key, value in (settings | numbers).items() if value is not None)


def column_menus(say: Text, survey: Survey, step: int, import_id: int) -> list[Widget]:
    menus = []
    for number, menu in enumerate(MENUS):
        if options := list(_options(say, survey, menu)):
            least, most = (0, len(options)) if menu in _SEVERAL else (1, 1)
            address, role = custom_id("deck_role", 0, step, import_id, number), say(f"deck.role.{menu}")
            menus.append(
                select(address, options, least=least, most=most, placeholder=f"{role}: {say('deck.role.none')}")
            )
    buttons = [
        button(custom_id("deck_read", 0, step, import_id), say("deck.read_so"), Style.GOOD),
        button(custom_id("deck_back", 0, step, import_id), say("deck.back")),
    ]
    return box([text(say("deck.which_columns"), say("deck.menus")), *rows(menus, 1), *rows(buttons)], GOLD)


def _options(say: Text, survey: Survey, menu: str) -> Iterator[Widget]:
    """A closed menu shows only its chosen label, so each label says what the menu is for."""
    role, none = say(f"deck.role.{menu}"), say("deck.role.none")
    if menu == "header":
        if survey.header is not None:
            yield option(_NONE, f"{role}: {none}", chosen=not survey.header)
            for number, cells in survey.rows:
                label = f"{role}: {say('importing.place.row', number=number)}"
                yield option(number, label, chosen=number == survey.header, hint=_joined(cells))
    elif menu == "first":
        for first in (None, 1, 0) if survey.roles["options"] else ():
            label = say(f"deck.first.{'unsaid' if first is None else first}")
            yield option(_NONE if first is None else first, label, chosen=first == survey.first_option)
    else:
        if menu not in (*_SEVERAL, "answer"):
            yield option(_NONE, f"{role}: {none}", chosen=not survey.roles[menu])
        for column, (name, sample) in _columns(survey).items():
            yield option(column, f"{role}: {name}", chosen=column in survey.roles[menu], hint=sample)


def _columns(survey: Survey) -> dict[int, tuple[str, str]]:
    """Each one's letter and heading, and its first cells. Of too many, those with a part come first."""
    titles = dict(enumerate(survey.titles or dict(survey.rows).get(survey.header or 0, ())))
    body = [dict(enumerate(cells)) for number, cells in survey.rows if survey.titles or number > (survey.header or 0)]
    chosen = {column for columns in survey.roles.values() for column in columns if column is not None}
    filled = {column for _, cells in survey.rows for column, cell in enumerate(cells) if cell} | chosen
    offered = sorted(filled, key=lambda column: (column not in chosen, column))[: MAX_OPTIONS - 1]
    return {
        column: (
            _joined((letter(column), titles.get(column, ""))),
            _joined(tuple(cells.get(column, "") for cells in body[:5])),
        )
        for column in sorted(offered)
    }


def _joined(cells: tuple[str, ...]) -> str:
    return cleaned(" · ".join(filter(None, cells)))
