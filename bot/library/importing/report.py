"""What an import tells its caller. `bot.ui.panels.deck_text` puts it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Literal

from bot.library.deck import Deck


@dataclass(frozen=True, slots=True)
class Location:
    unit: Literal["row", "line", "entry", "file"]
    number: int = 0
    sheet: str = ""
    file: str = ""
    """The path inside an archive."""


Place = Location
"""Its name in release 1.0."""


class Reason(StrEnum):
    """Why one row can't be played."""

    NO_QUESTION = auto()
    NO_ANSWER = auto()
    TRUE_OR_FALSE = auto()
    NEEDS_OPTIONS = auto()
    NO_SUCH_OPTION = auto()
    WRONG_OPTION = auto()
    DUPLICATE = auto()
    QUESTION_TOO_LONG = auto()
    ANSWER_TOO_LONG = auto()
    EXTRA_CELLS = auto()
    CELL_ERROR = auto()
    REPEATED_HEADER = auto()
    PICTURE_LINK = auto()
    PICTURE_MISSING = auto()
    PICTURE_UNREADABLE = auto()
    PICTURE_UNUSED = auto()
    CAMERA_NAME = auto()
    NOT_A_PICTURE = auto()
    SHORT_LIST = auto()
    LONG_LIST = auto()
    NO_CARD = auto()
    SPLIT_LINES = auto()
    ANSWER_RANGE = auto()


@dataclass(frozen=True, slots=True)
class Skipped:
    place: Location
    reason: Reason
    excerpt: str = ""
    original: Location | None = None
    """For a duplicate, the row that was kept."""


class Remark(StrEnum):
    """Something the importer understood or decided."""

    ENCODING = auto()
    COLUMNS = auto()
    COLUMNS_GUESSED = auto()
    CLUE_COLUMN = auto()
    ALIAS_COLUMN = auto()
    OPTION_KEYS = auto()
    OPTION_TICKS = auto()
    FIRST_OPTION = auto()
    ROWS_ABOVE = auto()
    CELLS_LEFT_OUT = auto()
    CLUES_FILLED_DOWN = auto()
    SHEET_IGNORED = auto()
    FILE_IGNORED = auto()
    UNKNOWN_COLOUR = auto()
    TURNED_OVER = auto()
    PHOTO_NAMES = auto()
    SMALL_CLUES_MIXED = auto()
    STRAYS_JOINED = auto()
    LIST_CARDS = auto()
    CLUE_SHORTENED = auto()
    ALIASES_DROPPED = auto()
    ALIAS_COMMAS = auto()
    EXPLANATION_COLUMN = auto()
    EXPLANATIONS_SHORTENED = auto()
    PHOTO_NUMBERS = auto()


@dataclass(frozen=True)
class Note:
    code: Remark
    values: Mapping[str, str | int] = field(default_factory=dict)


def note(code: Remark, **values: str | int) -> Note:
    return Note(code, values)


@dataclass(frozen=True)
class ColumnChoice:
    """One way to read a table."""

    columns: str
    """What to pass as `read_deck(columns=...)`; short enough for a select menu's value."""
    question: str
    answer: str
    """The two columns' headings, or their letters."""
    samples: tuple[tuple[str, str], ...]
    """The first questions and answers that this choice gives."""


@dataclass(frozen=True)
class Survey:
    """The top of a table and how it was read: enough for a person to choose any other reading."""

    rows: tuple[tuple[int, tuple[str, ...]], ...]
    """Each row's number, and the first words of its cells."""
    header: int | None
    """The header's row, or 0 for none. None where the format supplies `titles`, as JSON does."""
    titles: tuple[str, ...]
    roles: Mapping[str, tuple[int | None, ...]]
    """The columns, counted from 0, of "question", "answer", "aliases" and so on."""
    first_option: int | None


class ColumnDoubt(StrEnum):
    """Why a reading looks wrong."""

    ROW_NUMBERS = auto()
    OPTION_KEYS = auto()
    ONE_VALUE = auto()
    GIVEN_AWAY = auto()


@dataclass(frozen=True)
class Imported:
    deck: Deck
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[Note, ...] = ()
    alternatives: tuple[ColumnChoice, ...] = ()
    """Other sensible readings, such as flashcards the other way round."""
    survey: Survey | None = None


class Problem(StrEnum):
    """Why a whole file is refused."""

    EMPTY = auto()
    FILE_TOO_BIG = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_CELLS = auto()
    ODS_TOO_BIG = auto()
    TOO_MANY_FILES = auto()
    UNPACKS_TOO_BIG = auto()
    PICTURE_TOO_BIG = auto()
    DECK_TOO_BIG = auto()
    TOO_NESTED = auto()
    UNSAFE_PATH = auto()
    ENCRYPTED = auto()
    DAMAGED = auto()
    UNKNOWN_FORMAT = auto()
    NOT_TEXT = auto()
    TOO_MUCH_MEMORY = auto()
    OTHER_SPREADSHEET = auto()
    OTHER_ARCHIVE = auto()
    LONE_PICTURE = auto()
    BAD_SYNTAX = auto()
    NO_QUESTIONS = auto()
    ONE_COLUMN = auto()
    TOO_FEW = auto()
    AMBIGUOUS_COLUMNS = auto()
    BAD_COLUMNS = auto()
    UNCLEAR_COLUMN = auto()
    NEWER_VERSION = auto()
    BAD_DECK_FIELD = auto()


class DeckError(Exception):
    def __init__(self, code: Problem, /, **values: str | int) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values
        self.skipped: tuple[Skipped, ...] = ()
        """When too few rows are left, the ones that fell."""
        self.survey: Survey | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).__new__, (type(self), *self.args), self.__dict__


class AmbiguousColumnsError(DeckError):
    def __init__(self, choices: tuple[ColumnChoice, ...], doubt: ColumnDoubt | None = None) -> None:
        super().__init__(Problem.AMBIGUOUS_COLUMNS, **({"doubt": doubt} if doubt else {}))
        self.choices = choices
