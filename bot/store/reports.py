"""The report that a host can ask for after a game."""

from collections.abc import AsyncIterator, Iterator
from typing import NamedTuple

from bot.rules.cards import Language
from bot.rules.game import Game
from bot.rules.open_card import key_in_game
from bot.rules.records import Records
from bot.rules.report import DAYS_KEPT, ReportLine, crowd_lines
from bot.store.database import Database, Statement
from bot.store.open_cards import OpenRows


class Report(NamedTuple):
    game_id: int
    host: int
    language: Language
    crowd_cards: int | None


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._open_cards = OpenRows(database)

    async def get(self, game_id: int, now: float) -> Report | None:
        sql = "SELECT game_id, host, language, crowd_cards FROM reports WHERE game_id = ? AND kept_until > ?"
        return next((Report(*row) for row in await self._database.fetch(sql, game_id, now)), None)

    async def lines(self, report: Report) -> AsyncIterator[ReportLine]:
        if report.crowd_cards is None:
            rows = await self._database.fetch(
                "SELECT question, expected, given, user_id, writer, is_right, team FROM report_lines"
                " WHERE game_id = ? ORDER BY step, place",
                report.game_id,
            )
            for row in rows:
                yield ReportLine(*row)._replace(right=bool(row[5]))
            return
        for key in (key_in_game(report.game_id, step + 1) for step in range(report.crowd_cards)):
            if card := await self._open_cards.settled_card(key):
                for line in crowd_lines(card, await self._open_cards.sheets(key)):
                    yield line

    async def forget(self, person: int) -> None:
        await self._database.write(
            Statement("DELETE FROM report_lines WHERE user_id = ?", [person]),
            Statement("UPDATE reports SET host = 0 WHERE host = ?", [person]),
        )


def reporting(game: Game, records: Records, now: float) -> Iterator[Statement]:
    if records.lines:
        rows = [
            (game.id, step, x.team, x.place, x.question, x.expected, x.given, x.person, x.writer, int(x.right))
            for step, x in records.lines
        ]
        sql = "INSERT INTO report_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        yield Statement(sql, rows, many=True)
    if records.ended:
        revealed = game.crowd.revealed if game.crowd else None
        row = [game.id, game.host, game.options.language, revealed, now + DAYS_KEPT * 86400]
        yield Statement("INSERT INTO reports VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row)
        for person in game.barred if game.crowd else ():
            # Only marked sheets are reported.
            yield Statement("UPDATE open_pads SET marks = '' WHERE user_id = ? AND game_id = ?", [person, game.id])


async def purge_reports(database: Database, now: float) -> None:
    unwanted = "game_id NOT IN (SELECT id FROM games WHERE state = 'running' UNION SELECT game_id FROM reports)"
    await database.write(
        Statement("DELETE FROM reports WHERE kept_until <= ?", [now]),
        *(Statement(f"DELETE FROM {table} WHERE {unwanted}") for table in ("report_lines", "crowd_players")),
    )
