"""A server's own decks.

Games share the database's one writer, so a deck goes in as a draft in many short writes, and one small
transaction then puts it in the old edition's place. `deck_sweep` takes it out in short writes too.
"""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple
from weakref import WeakValueDictionary

from bot.library.deck_rows import DeckOutline, DeckRows, StoredDeck
from bot.rules.cards import Card, Colour
from bot.rules.envelopes import Supply
from bot.store.database import Database, Row, Statement, StoreError, marks
from bot.store.deck_sweep import CONTENTS, EDITION, SMALL_ROWS_AT_ONCE, sweep

MAX_DECKS = 24
"""The lobby's select holds 25, and one is ours."""
MAX_BYTES = 100 * 2**20
MAX_BYTES_WITH_RETIRED = 150 * 2**20

BYTES_PER_WRITE = 256 * 2**10

_RETIRE = (
    "UPDATE decks SET state = 'retired', kept_for = (SELECT COALESCE(MAX(games.id), 0) FROM games"
    f" WHERE games.guild_id = decks.guild_id) WHERE state = 'live' AND {EDITION}"
)

Limit = Literal["decks", "bytes", "retired"]


class QuotaError(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


class ReplacedError(Exception):
    """The edition that a change was made to is no longer the live one."""


class DeckSummary(NamedTuple):
    id: int
    name: str
    blue: int
    pink: int
    items: int
    bytes: int
    edition: int


def named(decks: Iterable[DeckSummary], name: str) -> DeckSummary | None:
    return next((deck for deck in decks if deck.name.casefold() == name.casefold()), None)


def limit_passed(decks: Sequence[DeckSummary], new: DeckOutline) -> Limit | None:
    """What would keep this deck from joining those, or from replacing its namesake."""
    replaced = named(decks, new.name)
    others = [deck for deck in decks if deck is not replaced]
    if len(others) >= MAX_DECKS:
        return "decks"
    return "bytes" if sum(deck.bytes for deck in others) + new.size > MAX_BYTES else None


def _editions(decks: Sequence[int], states: str = "'live'") -> str:
    return (
        f"edition IN (SELECT edition FROM decks WHERE guild_id = ? AND id IN ({marks(decks)}) AND state IN ({states}))"
    )


def _batches(rows: Iterable[tuple[Any, ...]]) -> Iterator[list[tuple[Any, ...]]]:
    """A row's last value is its bulk."""
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += len(row[-1])
        if len(batch) >= SMALL_ROWS_AT_ONCE or size >= BYTES_PER_WRITE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def summaries(self, guild_id: int) -> list[DeckSummary]:
        rows = await self._database.fetch(
            "SELECT id, name, blue, pink, items, bytes, edition FROM decks"
            " WHERE guild_id = ? AND state = 'live' ORDER BY id",
            guild_id,
        )
        return [DeckSummary(*row) for row in rows]

    async def supply(self, guild_id: int, decks: Sequence[int], *, text_only: bool) -> Supply:
        rows = await self._database.fetch(
            f"SELECT colour, COUNT(*) FROM deck_cards WHERE guild_id = ? AND {_editions(decks)}"
            " AND has_pictures <= ? GROUP BY colour",
            *(guild_id, guild_id, *decks, int(not text_only)),
        )
        return Supply(**dict(rows))

    async def least_seen(
        self, guild_id: int, decks: Sequence[int], colour: Colour, most: int, *, text_only: bool, seed: int
    ) -> list[Card]:
        """Only as many cards as a game can use are read, however large the decks are."""
        rows = await self._database.fetch(
            "SELECT card FROM deck_cards c LEFT JOIN seen s ON s.guild_id = c.guild_id AND s.item = c.card_key"
            f" WHERE c.guild_id = ? AND {_editions(decks)} AND colour = ? AND has_pictures <= ?"
            " ORDER BY COALESCE(seen_at, 0), (place + 1) * ? % 7919, edition LIMIT ?",
            *(guild_id, guild_id, *decks, colour.value, int(not text_only), 1 + seed % 7918, most),
        )
        return [Card.model_validate_json(card) for (card,) in rows]

    async def known_answers(self, guild_id: int, decks: Sequence[int], folded: Sequence[str]) -> set[str]:
        """Retired editions count, as the game that asks may have been dealt from one."""
        editions = _editions(decks, "'live', 'retired'")
        rows = await self._database.fetch(
            f"SELECT answer FROM deck_answers WHERE guild_id = ? AND {editions} AND answer IN ({marks(folded)})",
            *(guild_id, guild_id, *decks, *folded),
        )
        return {answer for (answer,) in rows}

    async def pictures(self, guild_id: int, digests: Sequence[str]) -> dict[str, bytes]:
        """A deck's, or a friends' card's."""
        select = f"SELECT digest, picture FROM {{}} WHERE guild_id = ? AND digest IN ({marks(digests)})"
        sql = " UNION ALL ".join(map(select.format, ("pictures", "friends_pictures")))
        return dict(await self._database.fetch(sql, *(guild_id, *digests) * 2))

    async def card(self, guild_id: int, edition: int, place: int) -> Card | None:
        sql = f"SELECT card FROM deck_cards WHERE {EDITION} AND place = ?"
        rows = await self._database.fetch(sql, guild_id, edition, place)
        return Card.model_validate_json(rows[0][0]) if rows else None

    async def whole(self, guild_id: int, deck_id: int) -> StoredDeck | None:
        async with self._turn(guild_id):
            deck = next((deck for deck in await self.summaries(guild_id) if deck.id == deck_id), None)
            if deck is None:
                return None
            cards = await self._in_pages("deck_cards", "card", guild_id, deck.edition, after=-1)
            pictures = await self._in_pages("pictures", "picture", guild_id, deck.edition, after="")
            return StoredDeck(deck.name, list(cards.values()), pictures)

    async def save(self, guild_id: int, edition: int, rows: DeckRows, *, mends: int | None = None) -> None:
        """Add a deck, or replace the one of that name. Saving a live edition again does nothing.

        Raises `QuotaError`. A new deck's id is its first edition. With `mends`, only that edition may be
        replaced, or it raises `ReplacedError`.
        """
        async with self._turn(guild_id):
            decks = await self.summaries(guild_id)
            if any(deck.edition == edition for deck in decks):
                return
            if mends is not None and all(deck.edition != mends for deck in decks):
                raise ReplacedError
            if limit := limit_passed(decks, rows):
                raise QuotaError(limit)
            await sweep(self._database, guild_id)
            held = await self._database.fetch("SELECT bytes FROM decks WHERE guild_id = ?", guild_id)
            if sum(size for (size,) in held) + rows.size > MAX_BYTES_WITH_RETIRED:
                raise QuotaError("retired")
            old = named(decks, rows.name)
            await self._write_draft(guild_id, edition, old.id if old else edition, rows)
            await self._on_draft(
                edition,
                *([Statement(_RETIRE, [guild_id, old.edition])] if old else []),
                Statement(f"UPDATE decks SET state = 'live' WHERE {EDITION}", [guild_id, edition]),
            )
            with suppress(StoreError):
                await sweep(self._database, guild_id)

    async def remove(self, guild_id: int, edition: int) -> None:
        async with self._turn(guild_id):
            await self._database.write(Statement(_RETIRE, [guild_id, edition]))
            with suppress(StoreError):
                await sweep(self._database, guild_id)

    def _turn(self, guild_id: int) -> asyncio.Lock:
        return self._turns.setdefault(guild_id, asyncio.Lock())

    async def _write_draft(self, guild_id: int, edition: int, deck_id: int, rows: DeckRows) -> None:
        await self._database.write(
            Statement(
                "INSERT INTO decks VALUES (?, ?, ?, 'draft', 0, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                [edition, deck_id, guild_id, rows.name, rows.blue, rows.pink, rows.items, rows.size],
            ),
            # Without this row, nothing would notice that the bot has left the server.
            Statement("INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", [guild_id]),
        )
        contents: tuple[Iterable[Row], ...] = (rows.cards, zip(rows.answers), rows.pictures)
        for table, content in zip(CONTENTS, contents, strict=True):
            for batch in _batches((guild_id, edition, *row) for row in content):
                sql = f"INSERT INTO {table} VALUES ({marks(batch[0])}) ON CONFLICT DO NOTHING"
                await self._on_draft(edition, Statement(sql, batch, many=True))

    async def _on_draft(self, edition: int, *unit: Statement) -> None:
        unswept = "UPDATE decks SET state = state WHERE edition = ? AND state <> 'doomed'"
        if not await self._database.write(Statement(unswept, [edition], guard=True), *unit):
            raise StoreError("a deck was purged while it was being saved")

    async def _in_pages(self, table: str, column: str, guild_id: int, edition: int, after: object) -> dict[Any, Any]:
        key, most = CONTENTS[table]
        sql = f"SELECT {key}, {column} FROM {table} WHERE {EDITION} AND {key} > ? ORDER BY {key} LIMIT {most}"
        found: dict[Any, Any] = {}
        while page := await self._database.fetch(sql, guild_id, edition, after):
            found.update(page)
            after = page[-1][0]
        return found
