"""Who is in a crowd, with their running totals, and a finished crowd's results."""

from collections.abc import Iterator, Sequence

from bot.rules.crowd.ranking import TOP, Total
from bot.rules.game import Game
from bot.rules.scene import Rank
from bot.store.boards import Board, Standing
from bot.store.database import Database, Statement, marks
from bot.store.open_cards import PAGE

CROWDS = Board("crowd_results", "score >= 0", merit=("SUM(score)", "SUM(won)"))


class Crowds:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def admit(self, game_id: int, person: int, name: str, most: int) -> bool:
        """False if the crowd is full. Writes are made one after another, so two can't take the last place."""
        if await self.standing(game_id, person):
            return True
        sql = (
            "INSERT INTO crowd_players (game_id, user_id, name) SELECT CAST(? AS BIGINT), CAST(? AS BIGINT),"
            " CAST(? AS TEXT) WHERE (SELECT COUNT(*) FROM crowd_players WHERE game_id = ? AND user_id <> ?) < ?"
            " ON CONFLICT (game_id, user_id) DO UPDATE SET name = excluded.name"
        )
        return await self._database.write(Statement(sql, [game_id, person, name, game_id, person, most], guard=True))

    async def standing(self, game_id: int, person: int) -> tuple[int, int, int] | None:
        """Their place, or 0 if they have none yet; their points; and how many have a place."""
        sql = "SELECT place, points, out_of FROM crowd_players WHERE game_id = ? AND user_id = ?"
        return next(((row[0], row[1], row[2]) for row in await self._database.fetch(sql, game_id, person)), None)

    async def headcount(self, key: str) -> int:
        return int((await self._database.fetch("SELECT COUNT(*) FROM open_pads WHERE card = ?", key))[0][0])

    async def are_all_done(self, key: str, last_key: str, barred: Sequence[int]) -> bool:
        """Everyone who opened this card or answered the last one, and at least one person."""
        counted = f"p.user_id NOT IN ({marks(barred)})" if barred else "1 = 1"
        pads = f"EXISTS (SELECT 1 FROM open_pads p WHERE {counted} AND p.card = ?"
        missing = (
            "has_written = 1 AND NOT EXISTS (SELECT 1 FROM open_pads o WHERE o.card = ? AND o.user_id = p.user_id)"
        )
        sql = f"SELECT 1 WHERE NOT {pads} AND done = 0) AND NOT {pads} AND {missing}) AND {pads})"
        return bool(await self._database.fetch(sql, *barred, key, *barred, last_key, key, *barred, key))

    async def totals(self, keys: Sequence[str]) -> list[Total]:
        """Added up afresh from the settled pads, so that scoring a card twice counts it once."""
        rows = await self._database.survey(
            "SELECT user_id, SUM(points), SUM(seconds), COUNT(*) FROM open_pads"
            f" WHERE card IN ({marks(keys)}) AND marks <> '' GROUP BY user_id",
            *keys,
        )
        return [Total(*row) for row in rows]

    async def rank(self, game_id: int, ranking: Sequence[Total], barred: Sequence[int]) -> tuple[Rank, ...]:
        """Keep everyone's place, and give the first few."""
        rows = [(place, total.points, len(ranking), game_id, total.person) for place, total in enumerate(ranking, 1)]
        rows += [(0, 0, 0, game_id, person) for person in barred]
        sql = "UPDATE crowd_players SET place = ?, points = ?, out_of = ? WHERE game_id = ? AND user_id = ?"
        for first in range(0, len(rows), PAGE):
            await self._database.write(Statement(sql, rows[first : first + PAGE], many=True))
        sql = "SELECT user_id, name, points FROM crowd_players WHERE game_id = ? AND place > 0 ORDER BY place LIMIT ?"
        top = await self._database.fetch(sql, game_id, TOP)
        return tuple(Rank(person=person, name=name, points=points) for person, name, points in top)

    async def record(self, guild_id: int, person: int) -> Standing:
        sql = "SELECT SUM(won), COUNT(*), SUM(score) FROM crowd_results WHERE guild_id = ? AND user_id = ?"
        ((wins, games, points),) = await self._database.survey(sql, guild_id, person)
        return Standing("", wins or 0, games, points or 0)

    async def forget(self, person: int) -> None:
        await self._database.write(
            Statement("DELETE FROM crowd_players WHERE user_id = ?", [person]),
            Statement("DELETE FROM crowd_results WHERE user_id = ?", [person]),
        )


def crowd_results(game: Game) -> Iterator[Statement]:
    """It takes a rival to win."""
    score = game.crowd
    winner = score.top[0].person if score and score.players > 1 and score.top and score.top[0].points else 0
    yield Statement(
        "INSERT INTO crowd_results SELECT CAST(? AS BIGINT), user_id, game_id, name,"
        " CASE WHEN user_id = ? THEN 1 ELSE 0 END, points FROM crowd_players WHERE game_id = ? AND place > 0"
        " ON CONFLICT DO NOTHING",
        [game.guild_id, winner, game.id],
    )
    for person in game.barred:
        sql = "DELETE FROM crowd_results WHERE guild_id = ? AND user_id = ? AND game_id = ?"
        yield Statement(sql, [game.guild_id, person, game.id])
