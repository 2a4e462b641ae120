"""One suite for both databases."""

import asyncio

import pytest

from bot.rules import actions as a
from bot.rules.records import Lesson, Records, Result
from bot.store import Store, schema
from bot.store.database import DuplicateError, Statement, StoreError
from tests.support.tabletop import Tabletop

US, THEM = "this process", "another"
HOSTILE = "'); DROP TABLE games; -- ? $1 % 😀"


@pytest.fixture
async def store(database_url):
    opened = await Store.open(database_url)
    await opened.lease.take(US)
    yield opened
    await opened.close()


async def add(store, game, holder=US):
    return await store.games.add(game, game.model_dump_json(), 1.0, holder)


async def save(store, game, records=None, holder=US):
    return await store.games.save(game, game.model_dump_json(), records or Records(), 2.0, holder)


def result(player, name, *, won, against_house=False):
    return Result(player, name, against_house, won, 10, 2, 1, {"art": (3, 6), "food": (6, 6)})


async def test_a_saved_game_and_its_ledger_come_back_as_they_were(store):
    table = Tabletop("ana", "bo")
    await add(store, table.game.but(id=2**62))
    game = table.to_writing().write("ana", HOSTILE).game.but(id=2**62)
    assert await save(store, game)
    await store.games.save_ledger(game.id, "{}", US)
    await store.games.save_ledger(game.id, '{"news_shown": 3}', US)
    ((_, _, _, saved_at, snapshot, ledger),) = await store.games.unfinished()
    assert (saved_at, type(game).model_validate_json(snapshot), ledger) == (2.0, game, '{"news_shown": 3}')


async def test_a_channel_holds_one_running_game_and_is_free_once_it_ends(store):
    table = Tabletop("ana", "bo")
    await add(store, table.game)
    second = table.game.but(id=2)
    with pytest.raises(DuplicateError):
        await add(store, second)
    await save(store, table.start().do("ana", a.End).game)
    assert await add(store, second)
    assert (await store.games.latest_in(second.channel_id)).id == 2


async def test_an_older_version_or_a_process_without_the_lease_changes_nothing(store):
    table = Tabletop("ana", "bo")
    old, new = table.game, table.start().game
    await add(store, old)
    await save(store, new)
    seen = Records(seen=["card"])
    assert not await save(store, old, seen)
    await store.lease.take(THEM)
    assert not await save(store, new.but(version=99), seen)
    assert not await add(store, old.but(id=2, channel_id=9))
    assert not await store.games.save_ledger(old.id, "{}", US)
    assert not await store.lease.renew(US, 5.0, clocks_running=True)
    assert [saved.snapshot for saved in await store.games.unfinished()] == [new.model_dump_json()]
    assert await store.guilds.seen(old.guild_id) == {}


async def test_saves_that_share_a_commit_succeed_or_fail_each_on_its_own(store):
    game = Tabletop("ana").game
    games = [game.but(id=number, channel_id=number % 20) for number in range(21)]
    outcomes = await asyncio.gather(*(add(store, each) for each in games), return_exceptions=True)
    assert outcomes[:20] == [True] * 20
    assert isinstance(outcomes[20], DuplicateError)


async def test_a_unit_that_fails_half_way_leaves_nothing(store):
    with pytest.raises(StoreError):
        await store.database.write(Statement("INSERT INTO notes VALUES ('a', 'b')"), Statement("SELECT * FROM nowhere"))
    assert await store.note("a") is None


async def test_what_a_game_leaves_behind_belongs_to_its_server_and_can_be_saved_twice(store):
    game = Tabletop("ana").game
    await add(store, game)
    results = [result(1, HOSTILE, won=True), result(2, "Bo", won=False), result(3, "Cy", won=True, against_house=True)]
    for _ in range(2):
        await save(store, game, Records(["card"], [Lesson("item", "guess", accepted=True)], results))
    assert await store.guilds.seen(game.guild_id) == {"card": 2.0}
    assert await store.guilds.lessons(game.guild_id, ["item"]) == [("item", "guess")]
    assert await store.results.leaderboard(game.guild_id, 10) == [(HOSTILE, 1, 1, 10), ("Bo", 0, 1, 10)]
    assert (await store.results.record(game.guild_id, 1)).best_subjects(3) == ["food", "art"]
    assert (await store.guilds.seen(99), await store.guilds.lessons(99, ["item"])) == ({}, [])
    await save(store, game, Records(lessons=[Lesson("item", "guess", accepted=False)]))
    assert await store.guilds.lessons(game.guild_id, ["item"]) == []


async def test_a_server_that_takes_the_bot_back_within_30_days_keeps_its_data(store):
    await store.guilds.set_defaults(7, {"seconds": 60})
    await store.guilds.note_presence([], now=0.0)
    await store.guilds.note_presence([7], now=29 * 86400.0)
    await store.guilds.purge(99 * 86400.0)
    assert await store.guilds.defaults(7) == {"seconds": 60}


async def test_a_migration_runs_once_and_whole_and_an_older_release_refuses_its_result(
    store, database_url, monkeypatch
):
    released = schema.migrations()
    broken = {**released, 900: "CREATE TABLE later (x INTEGER); SELECT * FROM nowhere"}
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: broken)
        with pytest.raises(StoreError):
            await schema.migrate(store.database)
        broken[900] = "-- a comment; with a semicolon\nCREATE TABLE later (x INTEGER);"
        for _ in range(2):
            await schema.migrate(store.database)
    with pytest.raises(schema.NewerDatabaseError, match="Upgrade the bot"):
        await Store.open(database_url)


@pytest.mark.parametrize(
    ("scheme", "query", "encrypted"),
    [("postgres", "?sslmode=require", True), ("postgresql", "?sslmode=disable", False), ("postgres", "", True)],
)
async def test_postgres_by_either_scheme_with_or_without_tls(postgres_url, scheme, query, encrypted):
    store = await Store.open(postgres_url.replace("postgresql", scheme) + query)
    assert await store.database.fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()") == [(encrypted,)]
    await store.close()


async def test_several_processes_can_start_on_an_empty_database_at_once(database_url):
    stores = await asyncio.gather(*(Store.open(database_url) for _ in range(4)))
    assert [await store.database.fetch("SELECT COUNT(*) FROM lease") for store in stores] == [[(1,)]] * 4
    for store in stores:
        await store.close()


async def test_two_busy_bots_work_behind_a_pooler_in_transaction_mode(pooled_url):
    stores = await asyncio.gather(Store.open(pooled_url), Store.open(f"{pooled_url}?pgbouncer=true"))
    await stores[0].lease.take(US)

    async def keep_busy(store, number):
        game = Tabletop("ana", "bo").game.but(id=number, channel_id=number)
        assert await add(store, game)
        for version in range(10, 30):
            assert await save(store, game.but(version=version), Records(seen=("a", "b")))
            assert f'"version":{version},' in (await store.games.get(number)).snapshot

    await asyncio.gather(*(keep_busy(stores[number % 2], number) for number in range(1, 7)))
    for store in stores:
        await store.close()
