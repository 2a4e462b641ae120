"""Everything that is stored, in SQL that both SQLite and PostgreSQL run."""

from bot.store.boards import Boards
from bot.store.calendars import Calendars
from bot.store.controls import Controls
from bot.store.crowds import Crowds
from bot.store.daily import DailyCards, Tries
from bot.store.daily_results import DailyResults
from bot.store.database import Database, Statement, StoreError
from bot.store.decks import Decks
from bot.store.friends import Friends
from bot.store.games import Games
from bot.store.guilds import Guilds
from bot.store.lease import LeaseRow
from bot.store.mornings import Mornings
from bot.store.open_cards import OpenRows
from bot.store.reports import Reports
from bot.store.results import Results
from bot.store.schema import migrate
from bot.store.sqlite import SQLite

_SQLITE = "sqlite:///"
_POSTGRES = ("postgres://", "postgresql://")


def sqlite_path(url: str) -> str | None:
    return url.removeprefix(_SQLITE) if url.startswith(_SQLITE) else None


def is_database_url(url: str) -> bool:
    return bool(sqlite_path(url)) or url.startswith(_POSTGRES)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.games = Games(database)
        self.guilds = Guilds(database)
        self.decks = Decks(database)
        self.friends = Friends(database)
        self.results = Results(database)
        self.boards = Boards(database)
        self.calendars = Calendars(database)
        self.open_cards = OpenRows(database)
        self.daily_cards = DailyCards(database)
        self.tries = Tries(database)
        self.daily_results = DailyResults(database)
        self.mornings = Mornings(database)
        self.crowds = Crowds(database)
        self.reports = Reports(database)
        self.controls = Controls(database)
        self.lease = LeaseRow(database)

    @classmethod
    async def open(cls, url: str) -> "Store":
        database: Database
        if path := sqlite_path(url):
            database = await SQLite.connect(path)
        else:
            from bot.store.postgres import Postgres

            database = Postgres(url)
        try:
            await migrate(database)
        except StoreError:
            await database.close()
            raise
        return cls(database)

    async def close(self) -> None:
        await self.database.close()

    async def note(self, name: str) -> str | None:
        rows = await self.database.fetch("SELECT note FROM notes WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    async def set_note(self, name: str, note: str) -> None:
        sql = "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET note = excluded.note"
        await self.database.write(Statement(sql, [name, note]))
