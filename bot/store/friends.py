"""Friends' cards. A server's are few, so a change reads them all and writes the difference in one transaction."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.library.friends.cards import FriendsCard, Policy, State
from bot.library.friends.shelf import Shelf, ShelfError
from bot.store.database import Database, Statement, StoreError, marks
from bot.store.friends_sweep import unneeded_pictures
from bot.store.guilds import known_guild

MAX_PICTURE_BYTES = 100 * 2**20

_NO_PICTURES: Mapping[str, bytes] = MappingProxyType({})
_ALLOWED = "guild_id = ? AND NOT EXISTS (SELECT 1 FROM friends_policies WHERE guild_id = ? AND policy = 'off')"


class FriendsCount(NamedTuple):
    approved: int = 0
    in_text: int = 0
    """Those of them that have no picture."""
    waiting: int = 0


class Friends:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def policy(self, guild_id: int) -> Policy:
        rows = await self._database.fetch("SELECT policy FROM friends_policies WHERE guild_id = ?", guild_id)
        return Policy(rows[0][0]) if rows else Policy.APPROVAL

    async def set_policy(self, guild_id: int, policy: Policy) -> None:
        sql = "INSERT INTO friends_policies VALUES (?, ?) ON CONFLICT (guild_id) DO UPDATE SET policy = excluded.policy"
        await self._database.write(known_guild(guild_id), Statement(sql, [guild_id, policy.value]))

    async def shelf(self, guild_id: int) -> Shelf:
        rows = await self._database.fetch("SELECT card FROM friends_cards WHERE guild_id = ? ORDER BY id", guild_id)
        return Shelf(await self.policy(guild_id), tuple(FriendsCard.model_validate_json(card) for (card,) in rows))

    async def count(self, guild_id: int) -> FriendsCount:
        """A server that has turned them off has none."""
        sql = f"SELECT state, has_pictures, COUNT(*) FROM friends_cards WHERE {_ALLOWED} GROUP BY state, has_pictures"
        rows = await self._database.fetch(sql, guild_id, guild_id)
        return FriendsCount(
            approved=sum(count for state, _, count in rows if state == State.APPROVED),
            in_text=sum(count for state, pictures, count in rows if state == State.APPROVED and not pictures),
            waiting=sum(count for state, _, count in rows if state == State.WAITING),
        )

    async def playable(self, guild_id: int, *, text_only: bool) -> list[FriendsCard]:
        sql = (
            f"SELECT card FROM friends_cards WHERE {_ALLOWED} AND state = 'approved' AND has_pictures <= ? ORDER BY id"
        )
        rows = await self._database.fetch(sql, guild_id, guild_id, int(not text_only))
        return [FriendsCard.model_validate_json(card) for (card,) in rows]

    async def change(
        self, guild_id: int, how: Callable[[Shelf], Shelf], now: float, pictures: Mapping[str, bytes] = _NO_PICTURES
    ) -> Shelf:
        """`pictures` holds any new ones that the changed shelf shows. Raises `ShelfError`."""
        async with self._turns.setdefault(guild_id, asyncio.Lock()):
            before = await self.shelf(guild_id)
            after = how(before)
            new = {digest: pictures[digest] for digest in _digests(after) - _digests(before) if digest in pictures}
            if new:
                await self._check_room(guild_id, sum(map(len, new.values())))
            await self._database.write(
                known_guild(guild_id),
                *_card_changes(guild_id, before, after, now),
                *_picture_changes(guild_id, before, after, new),
                unneeded_pictures(guild_id),
            )
            return after

    async def forget(self, person: int, now: float) -> list[int]:
        """Gives the servers where they had something."""
        sql = "SELECT DISTINCT guild_id FROM friends_cards WHERE card LIKE ?"
        guilds = [guild_id for (guild_id,) in await self._database.survey(sql, f"%{person}%")]
        for guild_id in guilds:
            await self.change(guild_id, lambda shelf: shelf.without_author(person), now)
        return guilds

    async def _check_room(self, guild_id: int, size: int) -> None:
        with suppress(StoreError):
            await self._database.write(unneeded_pictures(guild_id))
        sql = "SELECT COALESCE(SUM(LENGTH(picture)), 0) FROM friends_pictures WHERE guild_id = ?"
        if (await self._database.fetch(sql, guild_id))[0][0] + size > MAX_PICTURE_BYTES:
            raise ShelfError("no_room")


def _digests(shelf: Shelf) -> set[str]:
    return {digest for card in shelf.cards for digest in card.digests}


def _card_changes(guild_id: int, before: Shelf, after: Shelf, now: float) -> Iterator[Statement]:
    old, new = ({card.id: card for card in shelf.cards} for shelf in (before, after))
    for card_id in sorted(old.keys() | new.keys()):
        if (card := new.get(card_id)) is old.get(card_id):
            continue
        for table, key in (("friends_cards", "id"), ("friends_shown", "card_id")):
            yield Statement(f"DELETE FROM {table} WHERE guild_id = ? AND {key} = ?", [guild_id, card_id])
        if card:
            row = [guild_id, card_id, card.state.value, int(card.has_pictures), now, card.model_dump_json()]
            yield Statement(f"INSERT INTO friends_cards VALUES ({marks(row)})", row)
            for digest in card.digests:
                yield Statement("INSERT INTO friends_shown VALUES (?, ?, ?)", [guild_id, digest, card_id])


def _picture_changes(guild_id: int, before: Shelf, after: Shelf, new: Mapping[str, bytes]) -> Iterator[Statement]:
    """Any game that is open may have been dealt a card that stops being approved now."""
    for digest, picture in new.items():
        sql = "INSERT INTO friends_pictures VALUES (?, ?, 0, ?) ON CONFLICT DO NOTHING"
        yield Statement(sql, [guild_id, digest, picture])
    were, are = ({d for card in shelf.in_state(State.APPROVED) for d in card.digests} for shelf in (before, after))
    for digest in were - are:
        yield Statement(
            "UPDATE friends_pictures SET kept_for = (SELECT COALESCE(MAX(id), 0) FROM games WHERE guild_id = ?)"
            " WHERE guild_id = ? AND digest = ?",
            [guild_id, guild_id, digest],
        )
