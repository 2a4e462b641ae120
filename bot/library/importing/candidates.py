"""What every reader produces: loose questions, not yet checked or grouped."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.languages import FALLBACK
from bot.library.importing.limits import check_rows
from bot.library.importing.report import ColumnChoice, Location, Note, Reason, Survey
from bot.rules.cards import Colour, Language

if TYPE_CHECKING:
    from bot.library.importing.pictures import Album


@dataclass(slots=True)
class Candidate:
    place: Location
    prompt: str = ""
    answers: tuple[str, ...] = ()
    clue: str = ""
    colour: Colour | None = None
    level: int = 2
    explanation: str = ""
    picture: str = ""
    """As the file names it, until screening turns it into `upload:<sha256>`."""
    album: "Album | None" = None
    """Where to look for the picture."""
    had_options: bool = False
    fault: Reason | None = None


@dataclass
class FileReading:
    """One import's settings, and what its readers have found so far."""

    language: Language = FALLBACK
    columns: str | None = None
    candidates: list[Candidate] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    alternatives: list[ColumnChoice] = field(default_factory=list)
    survey: Survey | None = None
    grid_count: int = 0

    def add(self, candidate: Candidate) -> None:
        self.candidates.append(candidate)
        check_rows(len(self.candidates), spare=0)
