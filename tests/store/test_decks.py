"""Storing decks, on both databases."""

import asyncio
import hashlib

import pytest

from bot.library.deck import Deck
from bot.library.deck_rows import rows_of
from bot.rules.cards import Card, Colour, Item
from bot.rules.envelopes import Supply
from bot.store import Store
from bot.store import decks as stored
from bot.store.database import Statement, StoreError
from bot.store.decks import QuotaError

HERE, ELSEWHERE = 2**60, 2**60 + 1


def deck(name="Quiz", word="Año", cards=2, picture_bytes=10):
    pictures = [f"{word}{n}".encode().ljust(picture_bytes, b"\0") for n in range(cards)]
    digests = [hashlib.sha256(picture).hexdigest() for picture in pictures]
    made = [
        Card(
            id=f"{word}{n}",
            colour=Colour.PINK if n % 2 else Colour.BLUE,
            clue=word,
            items=[Item(picture=f"upload:{digest}", answers=[f"{word} {n} {slot}", word]) for slot in range(6)],
        )
        for n, digest in enumerate(digests)
    ]
    return Deck(name, tuple(made), dict(zip(digests, pictures, strict=True)))


@pytest.fixture
async def store(database_url):
    opened = await Store.open(database_url)
    yield opened
    await opened.close()


async def counts(store):
    tables = ("decks", "deck_cards", "deck_answers", "pictures")
    return [(await store.database.fetch(f"SELECT COUNT(*) FROM {table}"))[0][0] for table in tables]


async def open_game(store, game_id, guild_id=HERE):
    row = [game_id, guild_id, game_id, game_id]
    await store.database.write(Statement("INSERT INTO games VALUES (?, ?, ?, ?, 'running', 1, 0, '{}')", row))


async def end_game(store, game_id):
    await store.database.write(Statement("UPDATE games SET state = 'over' WHERE id = ?", [game_id]))


def intercept_writes(store, monkeypatch, through):
    write = store.database.write
    monkeypatch.setattr(store.database, "write", lambda *unit: through(write, unit))


async def test_a_large_deck_goes_in_and_out_in_small_writes_and_comes_back_the_same(store, monkeypatch):
    large, batches = deck(cards=101, picture_bytes=20_000), []

    async def noting(write, unit):
        batches.extend(statement.values for statement in unit if statement.many)
        return await write(*unit)

    intercept_writes(store, monkeypatch, noting)
    await store.decks.save(HERE, 1, rows_of(large))
    assert max(map(len, batches)) == 500
    assert max(sum(len(row[-1]) for row in batch) for batch in batches) == 280_000
    assert (await store.decks.whole(HERE, 1)).parsed() == large
    assert await store.decks.supply(HERE, [1], text_only=False) == Supply(blue=51, pink=50)
    await store.decks.remove(HERE, 1)
    assert await counts(store) == [0, 0, 0, 0]


async def test_another_server_sees_and_changes_nothing(store):
    decks = store.decks
    await decks.save(HERE, 1, rows_of(deck()))
    await decks.remove(ELSEWHERE, 1)
    assert await decks.supply(ELSEWHERE, [1], text_only=False) == Supply()
    assert await decks.least_seen(ELSEWHERE, [1], Colour.BLUE, 9, text_only=False, seed=1) == []
    assert await decks.pictures(ELSEWHERE, list(deck().pictures)) == {}
    assert (await decks.whole(ELSEWHERE, 1), await decks.card(ELSEWHERE, 1, 0)) == (None, None)
    assert await decks.known_answers(ELSEWHERE, [1], ["ano"]) == set()
    assert await decks.known_answers(HERE, [1], ["ano", "mes"]) == {"ano"}


async def test_whichever_write_fails_the_deck_is_the_old_one_or_the_new_one(store, monkeypatch):
    old, new, writes_left, outcomes = deck(), deck("QUIZ", "Mes", 3), None, []

    async def failing(write, unit):
        nonlocal writes_left
        if writes_left == 0:
            raise StoreError("disk full")
        writes_left = writes_left and writes_left - 1
        return await write(*unit)

    intercept_writes(store, monkeypatch, failing)
    await store.decks.save(HERE, 1, rows_of(old))
    for allowed in range(6):
        writes_left = allowed
        (saved,) = await asyncio.gather(store.decks.save(HERE, 2 + allowed, rows_of(new)), return_exceptions=True)
        outcomes.append((saved is None, (await store.decks.whole(HERE, 1)).parsed()))
        writes_left = None
        await store.guilds.purge(0)
        assert await counts(store) == ([1, 3, 19, 3] if saved is None else [1, 2, 13, 2])
    assert outcomes == [(False, old)] * 5 + [(True, new)]


async def test_every_write_can_be_repeated(store, monkeypatch):
    async def twice(write, unit):
        await write(*unit)
        return await write(*unit)

    intercept_writes(store, monkeypatch, twice)
    await store.decks.save(HERE, 1, rows_of(deck()))
    await asyncio.gather(*(store.decks.save(HERE, 2, rows_of(deck(word="Mes"))) for _ in range(2)))
    assert (await store.decks.whole(HERE, 1)).parsed() == deck(word="Mes")
    assert await counts(store) == [1, 2, 13, 2]
    await store.decks.remove(HERE, 2)
    assert await counts(store) == [0, 0, 0, 0]


async def test_a_purge_in_the_middle_of_a_save_never_leaves_half_a_deck(store, monkeypatch):
    async def purging(write, unit):
        if "INTO pictures" in unit[-1].sql:
            await store.guilds.purge(0)
        return await write(*unit)

    intercept_writes(store, monkeypatch, purging)
    with pytest.raises(StoreError):
        await store.decks.save(HERE, 1, rows_of(deck()))
    assert await counts(store) == [0, 0, 0, 0]


async def test_a_draft_that_a_purge_has_begun_to_delete_never_goes_live(store, monkeypatch):
    async def purging_until_the_disk_fails(write, unit):
        if "state = 'live'" in unit[-1].sql and "doomed" in unit[0].sql:
            await asyncio.gather(store.guilds.purge(0), return_exceptions=True)
        if "DELETE FROM deck_answers WHERE guild_id = ?" in unit[0].sql:
            raise StoreError("disk full")
        return await write(*unit)

    intercept_writes(store, monkeypatch, purging_until_the_disk_fails)
    with pytest.raises(StoreError, match="purged"):
        await store.decks.save(HERE, 1, rows_of(deck()))
    assert (await store.decks.summaries(HERE), await counts(store)) == ([], [1, 0, 13, 2])
    monkeypatch.undo()
    await store.decks.save(HERE, 1, rows_of(deck()))
    assert (await store.decks.whole(HERE, 1)).parsed() == deck()


async def test_a_retired_edition_stays_only_for_the_games_that_were_open(store):
    await store.decks.save(HERE, 1, rows_of(deck()))
    await open_game(store, 9, ELSEWHERE)
    await open_game(store, 10)
    await store.decks.save(HERE, 2, rows_of(deck(word="Mes")))
    await open_game(store, 11)
    await store.guilds.purge(0)
    assert await store.decks.pictures(HERE, list(deck().pictures)) == deck().pictures
    dealt = await store.decks.least_seen(HERE, [1], Colour.BLUE, 9, text_only=False, seed=1)
    assert [card.clue for card in dealt] == ["Mes"]
    await end_game(store, 10)
    await store.guilds.purge(0)
    assert await counts(store) == [1, 2, 13, 2]


async def test_adding_and_removing_during_a_game_cannot_fill_the_disk(store, monkeypatch):
    rows = rows_of(deck())
    monkeypatch.setattr(stored, "MAX_BYTES_WITH_RETIRED", 3 * rows.size)
    await open_game(store, 10)
    for edition in (1, 2, 3):
        await store.decks.save(HERE, edition, rows)
        await store.decks.remove(HERE, edition)
    with pytest.raises(QuotaError, match="retired"):
        await store.decks.save(HERE, 4, rows)
    await end_game(store, 10)
    await store.decks.save(HERE, 4, rows)
    assert await counts(store) == [1, 2, 13, 2]


@pytest.mark.parametrize("limit", ["decks", "bytes"])
async def test_the_quota_holds_in_a_race_and_still_allows_replacing(store, monkeypatch, limit):
    monkeypatch.setattr(stored, *{"decks": ("MAX_DECKS", 2), "bytes": ("MAX_BYTES", 2 * rows_of(deck()).size)}[limit])
    saves = (store.decks.save(HERE, edition, rows_of(deck(name))) for edition, name in enumerate("ABC", 1))
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert [outcome and outcome.limit for outcome in outcomes] == [None, None, limit]
    await store.decks.save(HERE, 4, rows_of(deck("a")))
    await store.decks.save(ELSEWHERE, 5, rows_of(deck("C")))
    assert [(each.id, each.name) for each in await store.decks.summaries(HERE)] == [(1, "a"), (2, "B")]


async def test_a_server_that_only_added_a_deck_is_forgotten_after_the_bot_leaves(store):
    await store.decks.save(HERE, 1, rows_of(deck()))
    await store.guilds.note_presence([], 0)
    await store.guilds.purge(30 * 86400)
    assert await counts(store) == [0, 0, 0, 0]
