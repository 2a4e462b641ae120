"""Rows of cleaned cells, from whichever format, and which column plays which part."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from bot.library.importing.report import Location, Reason

if TYPE_CHECKING:
    from bot.library.importing.pictures import Album


@dataclass(slots=True)
class Row:
    place: Location
    cells: list[str]
    """Without the empty ones at its end."""
    picture: str = ""
    """A picture that sits on the row instead of being named in a cell."""
    fault: Reason | None = None

    def __post_init__(self) -> None:
        while self.cells and not self.cells[-1]:
            self.cells.pop()

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass
class Grid:
    rows: list[Row]
    name: str = ""
    header: Row | None = None
    """Given where the format has one, such as the keys of JSON records; else it is looked for in `rows`."""
    separator: str = ""
    """Set where an unquoted separator may have split a cell in two."""
    album: "Album | None" = None


@dataclass
class ColumnRoles:
    question: int | None = None
    answer: int | None = None
    clue: int | None = None
    colour: int | None = None
    picture: int | None = None
    level: int | None = None
    explanation: int | None = None
    aliases: list[int] = field(default_factory=list)
    options: list[int | None] = field(default_factory=list)
    """In their order, with None where the file lacks one, so that key 3 still means the third."""
    wrong: list[int] = field(default_factory=list)
    verdicts: list[tuple[int, int]] = field(default_factory=list)
    """Each option's column and the one that ticks it, where that is how the right one is given."""
    lists_answers: bool = False
    """Whether the answer cell may hold several, as under a heading "Answers"."""
    first_option: Literal[0, 1] | None = None
    """Set where the answer column points at an option, to the number that it gives the first."""

    @property
    def taken(self) -> set[int | None]:
        """The columns that have a part, options aside."""
        singles = (self.question, self.answer, self.clue, self.colour, self.picture, self.level, self.explanation)
        return {*singles, *self.aliases, *self.wrong}


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_of(letters: str) -> int:
    number = 0
    for character in letters.upper():
        number = number * 26 + ord(character) - ord("A") + 1
    return number - 1
