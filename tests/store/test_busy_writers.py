import asyncio

import pytest

from bot.store import Store
from bot.store.database import Statement
from tests.support.virtual import COMMIT_SECONDS, InMemory, clock, in_virtual_time


async def test_many_rows_from_many_writers_share_commits_and_all_arrive(tmp_path):
    store = await Store.open(f"sqlite:///{tmp_path / 'busy.db'}")
    try:
        await store.database.write(Statement("CREATE TABLE numbers (n INTEGER)"))
        rows = Statement("INSERT INTO numbers VALUES (?)", [[n] for n in range(50)], many=True)
        await asyncio.gather(*(store.database.write(rows) for _ in range(1000)))
        assert await store.database.fetch("SELECT COUNT(*) FROM numbers") == [(50_000,)]
    finally:
        await store.close()


@in_virtual_time
async def test_a_rush_of_writes_gets_a_commit_every_10_ms_and_a_lone_one_afterwards_waits_for_nothing():
    database, writes, times = InMemory(), [], []

    async def write():
        began = clock()
        await database.write(Statement("SELECT 1"))
        times.append((began, clock()))

    for number in range(500):
        writes.append(asyncio.create_task(write()))
        if number > 5:
            await asyncio.sleep(0.002)
    await asyncio.gather(*writes)
    assert len({ended for _, ended in times}) <= 102
    assert max(ended - began for began, ended in times) < 0.011 + COMMIT_SECONDS
    await asyncio.sleep(0.02)
    for _ in range(2):
        await write()
        assert times[-1][1] - times[-1][0] == pytest.approx(COMMIT_SECONDS, abs=0.001)
    database.connection.close()
