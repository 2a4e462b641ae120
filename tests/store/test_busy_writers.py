import asyncio

from bot.store import Store
from bot.store.database import Statement


async def test_many_rows_from_many_writers_share_commits_and_all_arrive(tmp_path):
    store = await Store.open(f"sqlite:///{tmp_path / 'busy.db'}")
    try:
        await store.database.write(Statement("CREATE TABLE numbers (n INTEGER)"))
        rows = Statement("INSERT INTO numbers VALUES (?)", [[n] for n in range(50)], many=True)
        await asyncio.gather(*(store.database.write(rows) for _ in range(1000)))
        assert await store.database.fetch("SELECT COUNT(*) FROM numbers") == [(50_000,)]
    finally:
        await store.close()
