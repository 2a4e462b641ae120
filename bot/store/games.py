"""Saved games, and the publisher's ledger of each."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from bot.rules.game import Game
from bot.rules.records import Records
from bot.rules.stages import Over
from bot.store.crowds import crowd_results
from bot.store.database import Database, Statement
from bot.store.lease import fence
from bot.store.reports import reporting


class SavedGame(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    saved_at: float
    snapshot: str
    ledger: str | None


_SELECT = (
    "SELECT id, guild_id, channel_id, saved_at, snapshot, ledger FROM games LEFT JOIN ledgers ON game_id = id WHERE "
)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._fence = fence(database)

    async def _where(self, condition: str, *values: object) -> list[SavedGame]:
        return [SavedGame(*row) for row in await self._database.fetch(_SELECT + condition, *values)]

    async def unfinished(self) -> list[SavedGame]:
        return await self._where("state IN ('running', 'closing') ORDER BY id")

    async def get(self, game_id: int) -> SavedGame | None:
        return next(iter(await self._where("id = ? AND state <> 'unreadable'", game_id)), None)

    async def latest_in(self, channel_id: int) -> SavedGame | None:
        condition = "channel_id = ? AND state <> 'unreadable' ORDER BY id DESC LIMIT 1"
        return next(iter(await self._where(condition, channel_id)), None)

    async def mentioning(self, user_id: int) -> list[int]:
        sql = "SELECT id FROM games WHERE state <> 'unreadable' AND snapshot LIKE ?"
        return [row[0] for row in await self._database.fetch(sql, f"%{user_id}%")]

    async def add(self, game: Game, snapshot: str, now: float, holder: str) -> bool:
        """False if the lease is lost. Raises `DuplicateError` if the channel has a running game."""
        row = [game.id, game.guild_id, game.channel_id, game.channel_id, game.version, now, snapshot]
        return await self._database.write(
            Statement("UPDATE lease SET holder = holder WHERE holder = ?", [holder], guard=True),
            # The same insert again, after a reply that was lost, replaces its own row.
            Statement("DELETE FROM games WHERE id = ?", [game.id]),
            Statement("INSERT INTO games VALUES (?, ?, ?, ?, 'running', ?, ?, ?)", row),
            Statement("INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", [game.guild_id]),
        )

    async def save(self, game: Game, snapshot: str, records: Records, now: float, holder: str) -> bool:
        """False if the lease is lost or the stored game is newer.

        An equal version is overwritten: it can only be a save of ours whose reply was lost.
        """
        over = game.stage if isinstance(game.stage, Over) else None
        guard = f" WHERE id = ? AND version <= ? AND {self._fence}"
        values = [game.version, now, snapshot, game.id, game.version, holder]
        ending = f", running_in = NULL, state = '{'over' if over.archived else 'closing'}'" if over else ""
        sql = f"UPDATE games SET version = ?, saved_at = ?, snapshot = ?{ending}{guard}"
        return await self._database.write(
            Statement(sql, values, guard=True),
            *_recording(game, records, now),
            *reporting(game, records, now),
            *(crowd_results(game) if game.crowd and records.ended and over and over.ending == "finished" else ()),
            *(_archiving(game) if over and over.archived else ()),
        )

    async def save_ledger(self, game_id: int, ledger: str, holder: str) -> bool:
        return await self._database.write(
            Statement(
                f"INSERT INTO ledgers SELECT CAST(? AS BIGINT), CAST(? AS TEXT) WHERE {self._fence}"
                " ON CONFLICT (game_id) DO UPDATE SET ledger = excluded.ledger",
                [game_id, ledger, holder],
                guard=True,
            )
        )

    async def set_aside(self, game_id: int) -> None:
        """Free the channel of a game that can't be read, and keep its snapshot for whoever investigates."""
        await self._database.write(
            Statement("UPDATE games SET state = 'unreadable', running_in = NULL WHERE id = ?", [game_id]),
            Statement("DELETE FROM ledgers WHERE game_id = ?", [game_id]),
        )


def _archiving(game: Game) -> Iterator[Statement]:
    """A channel keeps only its last played game, for `score` and Rematch."""
    yield Statement("DELETE FROM ledgers WHERE game_id = ?", [game.id])
    if game.round:
        sql = "DELETE FROM games WHERE channel_id = ? AND id < ? AND state = 'over'"
        yield Statement(sql, [game.channel_id, game.id])
    else:
        yield Statement("DELETE FROM games WHERE id = ?", [game.id])


def _recording(game: Game, records: Records, now: float) -> Iterator[Statement]:
    guild = game.guild_id
    if records.seen:
        yield Statement(
            "INSERT INTO seen VALUES (?, ?, ?) ON CONFLICT (guild_id, item) DO UPDATE SET seen_at = excluded.seen_at",
            [(guild, key, now) for key in records.seen],
            many=True,
        )
    for lesson in records.lessons:
        learn = "INSERT INTO lessons VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        unlearn = "DELETE FROM lessons WHERE guild_id = ? AND item = ? AND guess = ?"
        yield Statement(learn if lesson.accepted else unlearn, [guild, lesson.key, lesson.guess])
    for result in records.results:
        counts = [int(result.against_house), int(result.won), result.score, result.duels, result.duels_won]
        yield Statement(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            [guild, result.player, game.id, result.name, *counts, json.dumps(result.subjects)],
        )
