"""How long `/ilustrado stats` reads for on a large server, and how long a click waits meanwhile.

`python -m scripts.bench_stats [DATABASE_URL]`. A database that is named must be empty, and is left filled.
"""

import argparse
import asyncio
import json
import random
import statistics
import time
from datetime import UTC, datetime
from tempfile import TemporaryDirectory

from discord.utils import time_snowflake

from bot.days import Calendar, Period, last_month, season
from bot.store import Store
from bot.store.database import Statement
from cogs.stats import RANKINGS

RESULTS, PEOPLE, DAYS = 100_000, 500, 400
SERVER = 1
NOW = datetime(2026, 6, 28, 12, tzinfo=UTC).timestamp()
REPEATS = 7
SUBJECTS = json.dumps({"art": (3, 6), "food": (5, 6), "music": (2, 6), "sport": (4, 6)})


async def fill(store: Store) -> None:
    """As many team results as daily ones."""
    chance, games, dailies = random.Random(1), [], []
    for number in chance.sample(range(PEOPLE * DAYS), RESULTS):
        days_ago, person = divmod(number, PEOPLE)
        when = datetime.fromtimestamp(NOW - days_ago * 86400, UTC)
        name, won, score = f"Player {person}", chance.randrange(2), chance.randrange(7)
        games.append((SERVER, person, time_snowflake(when), name, won, 5 * score, SUBJECTS))
        dailies.append((person, when.toordinal(), SERVER, name, score, chance.randrange(121)))
    for sql, rows in (
        ("INSERT INTO results VALUES (?, ?, ?, ?, 0, ?, ?, 2, 1, ?)", games),
        ("INSERT INTO daily_results VALUES (?, ?, ?, ?, ?, ?, 0)", dailies),
    ):
        for first in range(0, RESULTS, 5000):
            await store.database.write(Statement(sql, rows[first : first + 5000], many=True))
    await store.database.write(Statement("ANALYZE"))


async def read_stats(store: Store, period: Period) -> None:
    """The reads of one page."""
    for ranking in RANKINGS:
        await store.boards.top(ranking.board, SERVER, ranking.size, season(period, Calendar(), NOW))
        if ranking.has_champion:
            await store.boards.champions(ranking.board, SERVER, last_month(Calendar(), NOW))
    await store.results.record(SERVER, 1)
    await store.crowds.record(SERVER, 1)
    await store.daily_results.record(SERVER, 1)
    await store.daily_results.streak(1, Calendar().today(NOW))


async def click(store: Store, waits: list[float]) -> None:
    """A click's use of the database, again and again: a read and a commit."""
    while True:
        began = time.perf_counter()
        await store.lease.read()
        await store.set_note("bench", str(began))
        waits.append(time.perf_counter() - began)
        await asyncio.sleep(0.005)


def _p99_ms(waits: list[float]) -> float:
    return round(1000 * statistics.quantiles(waits, n=100, method="inclusive")[98], 1)


async def measure(url: str) -> dict[str, float]:
    store, figures = await Store.open(url), {}
    waits: list[float] = []
    try:
        if await store.database.fetch("SELECT 1 FROM guilds UNION ALL SELECT 1 FROM results LIMIT 1"):
            raise SystemExit("That database is in use. Give the benchmark an empty one.")
        await fill(store)
        clicking = asyncio.create_task(click(store, waits))
        await asyncio.sleep(2)
        figures["click_p99_ms_alone"] = _p99_ms(waits)
        waits.clear()
        for period in Period:
            times = []
            for _ in range(REPEATS):
                began = time.perf_counter()
                await read_stats(store, period)
                times.append(time.perf_counter() - began)
            figures[f"{period.name.lower()}_ms"] = round(1000 * statistics.median(times))
        clicking.cancel()
        return figures | {"click_p99_ms_beside_stats": _p99_ms(waits)}
    finally:
        await store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database_url", nargs="?")
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(measure(parser.parse_args().database_url or f"sqlite:///{folder}/bench.db"))))


if __name__ == "__main__":
    main()
