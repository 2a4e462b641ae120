"""Imports that await Confirm. They are not saved, and are bounded in size and time."""

import asyncio
from dataclasses import dataclass

from bot.library.importing import ColumnChoice, Survey
from cogs.decks.jobs import Findings, Upload
from cogs.decks.spooled import Spooled

MINUTES_TO_CONFIRM = 15
MOST_PER_SERVER = 5
MOST_BYTES = 12 * 2**20
MOST_BYTES_OF_FILES = 120 * 2**20
_LEAST_BYTES_EACH = 128 * 2**10


@dataclass
class Pending:
    id: int
    """That of the `add` command, and the edition that the deck is stored under."""
    guild_id: int
    user_id: int
    findings: Findings
    rows_file: Spooled
    upload: Upload | None
    """Kept only where the file may have to be read another way."""
    choices: list[ColumnChoice | None]
    """None stands for the first reading."""
    chosen: int | None
    first_columns: str | None
    step: int = 0
    """Counts the summaries shown, so that Confirm stores only what its own summary described."""
    replaces: int | None = None
    """The edition that the summary said would be replaced."""
    survey: Survey | None = None
    """What the column menus hold."""
    busy: bool = False

    @property
    def is_open(self) -> bool:
        """Whether there is anything to confirm or to choose."""
        return bool(self.findings.deck or self.choices or self.survey)

    @property
    def size(self) -> int:
        return max(_LEAST_BYTES_EACH, self.findings.size)

    @property
    def size_on_disk(self) -> int:
        deck, upload = self.findings.deck, self.upload
        return (deck.size if deck else 0) + (upload.file.size if upload else 0)

    def discard_files(self) -> None:
        self.rows_file.discard()
        if self.upload:
            self.upload.file.discard()


def _fit(imports: list[Pending]) -> bool:
    on_disk = sum(each.size_on_disk for each in imports)
    return on_disk <= MOST_BYTES_OF_FILES and sum(each.size for each in imports) <= MOST_BYTES


class PendingImports:
    def __init__(self) -> None:
        self._held: dict[int, tuple[Pending, asyncio.TimerHandle]] = {}

    def get(self, import_id: int) -> Pending | None:
        return self._held[import_id][0] if import_id in self._held else None

    def keep(self, pending: Pending) -> None:
        """Starts its time afresh. The oldest others make room, this server's first."""
        self._take_out(pending.id)
        neighbours = [other for other, _ in self._held.values() if other.guild_id == pending.guild_id]
        for other in neighbours[: max(0, len(neighbours) + 1 - MOST_PER_SERVER)]:
            self.drop(other.id)
        others = sorted((other for other, _ in self._held.values()), key=lambda o: o.guild_id != pending.guild_id)
        while others and not _fit([pending, *others]):
            self.drop(others.pop(0).id)
        expiry = asyncio.get_running_loop().call_later(MINUTES_TO_CONFIRM * 60, self.drop, pending.id)
        self._held[pending.id] = pending, expiry

    def drop(self, import_id: int) -> None:
        """One that is being read again keeps its files, as it comes back with the result."""
        if (pending := self.get(import_id)) and not pending.busy:
            pending.discard_files()
        self._take_out(import_id)

    def clear(self) -> None:
        for import_id in list(self._held):
            self.drop(import_id)

    def _take_out(self, import_id: int) -> None:
        if import_id in self._held:
            self._held.pop(import_id)[1].cancel()
