"""Finished games' results: leaderboards and each player's record."""

import asyncio
import json
from collections import Counter
from dataclasses import dataclass, field

from bot.store.boards import HOUSE, TEAMS, Boards
from bot.store.boards import Standing as Standing
from bot.store.database import Database, Row, Statement


@dataclass
class Record:
    games: int = 0
    wins: int = 0
    duels: int = 0
    duels_won: int = 0
    house_games: int = 0
    house_wins: int = 0
    right: Counter[str] = field(default_factory=Counter)
    asked: Counter[str] = field(default_factory=Counter)

    def best_subjects(self, most: int) -> list[str]:
        subjects = sorted(+self.right, key=lambda s: (-self.right[s] / self.asked[s], -self.asked[s], s))
        return subjects[:most]


def _added_up(rows: list[Row]) -> Record:
    record = Record()
    for against_house, won, duels, duels_won, subjects in rows:
        if against_house:
            record.house_games += 1
            record.house_wins += won
        else:
            record.games += 1
            record.wins += won
            record.duels += duels
            record.duels_won += duels_won
        for subject, (right, asked) in json.loads(subjects).items():
            record.right[subject] += right
            record.asked[subject] += asked
    return record


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(self, guild_id: int, most: int, *, against_house: bool = False) -> list[Standing]:
        return await Boards(self._database).top(HOUSE if against_house else TEAMS, guild_id, most)

    async def record(self, guild_id: int, user_id: int) -> Record:
        rows = await self._database.survey(
            "SELECT against_house, won, duels, duels_won, subjects FROM results WHERE guild_id = ? AND user_id = ?",
            guild_id,
            user_id,
        )
        return await asyncio.to_thread(_added_up, rows)

    async def forget(self, user_id: int) -> None:
        await self._database.write(
            Statement("DELETE FROM results WHERE user_id = ?", [user_id]),
            Statement("DELETE FROM games WHERE state = 'unreadable' AND snapshot LIKE ?", [f"%{user_id}%"]),
        )
