"""The pads and answers of open cards."""

from collections.abc import Mapping, Sequence

from bot.rules.cards import SLOTS, DealtCard
from bot.rules.open_card import OpenCard, OpenSheet
from bot.store.database import Database, Row, Statement
from bot.store.lease import fence

# Reading or writing this many people at a time lets clicks in between.
PAGE = 200
_OWN = "-"

# One row a person: for each row, SQLite's thread has to win the interpreter back from the clicks.
_BY_SLOT = ", ".join(
    f"COALESCE(MAX(CASE WHEN slot = {slot} THEN {text} END), '')"
    for text in ("answer", "NULLIF(earlier, answer)")
    for slot in range(SLOTS)
)
_SHEETS = (
    f"SELECT p.user_id, name, done, seconds, marks, {_BY_SLOT} FROM ({{pads}}) p"
    " LEFT JOIN open_answers a ON a.card = p.card AND a.user_id = p.user_id"
    " GROUP BY p.user_id, name, done, seconds, marks ORDER BY p.user_id"
)
_ONE_SHEET = _SHEETS.format(pads="SELECT * FROM open_pads WHERE card = ? AND user_id = ?")
_PAGE_OF_SHEETS = _SHEETS.format(pads="SELECT * FROM open_pads WHERE card = ? AND user_id > ? ORDER BY user_id LIMIT ?")
# Writing the same text again changes nothing, so a write whose reply was lost can be repeated.
_WRITE = (
    "INSERT INTO open_answers SELECT card, user_id, CAST(? AS INTEGER), CAST(? AS TEXT), '' FROM open_pads"
    " WHERE card = ? AND user_id = ? ON CONFLICT (card, user_id, slot) DO UPDATE SET"
    " earlier = CASE WHEN open_answers.answer IN ('', excluded.answer) THEN open_answers.earlier"
    " ELSE open_answers.answer END, answer = excluded.answer"
)


class OpenRows:
    """Each write gives False, and changes nothing, if `holder` has lost the lease or the pad is gone."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._fence = fence(database)

    async def open(self, card: OpenCard, person: int, name: str, holder: str) -> bool:
        sql = (
            "INSERT INTO open_pads (card, user_id, game_id, name, kept_until) SELECT CAST(? AS TEXT),"
            " CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS DOUBLE PRECISION)"
            f" WHERE {self._fence} ON CONFLICT (card, user_id) DO UPDATE SET name = excluded.name"
        )
        values = [card.key, person, card.game_id, name, card.kept_until, holder]
        return await self._database.write(Statement(sql, values, guard=True))

    async def write(self, key: str, person: int, texts: Mapping[int, str], seconds: float, holder: str) -> bool:
        rows = [(slot, text, key, person) for slot, text in texts.items()]
        return await self._database.write(
            self._change("seconds = ?, has_written = 1", seconds, key, person, holder),
            Statement(_WRITE, rows, many=True),
        )

    async def set_done(self, key: str, person: int, done: bool, holder: str) -> bool:
        return await self._database.write(self._change("done = ?", int(done), key, person, holder))

    def _change(self, setting: str, *values: object) -> Statement:
        sql = f"UPDATE open_pads SET {setting} WHERE card = ? AND user_id = ? AND {self._fence}"
        return Statement(sql, values, guard=True)

    async def sheet(self, key: str, person: int) -> OpenSheet | None:
        return next(map(_sheet, await self._database.fetch(_ONE_SHEET, key, person)), None)

    async def sheets(self, key: str) -> list[OpenSheet]:
        """Those with something written on them."""
        found: list[OpenSheet] = []
        while True:
            rows = await self._database.survey(_PAGE_OF_SHEETS, key, found[-1].person if found else -1, PAGE)
            found += map(_sheet, rows)
            if len(rows) < PAGE:
                return [sheet for sheet in found if any(sheet.answers)]

    async def settle(self, card: OpenCard, sheets: Sequence[OpenSheet]) -> None:
        """Keep the marks, and then the card that they are for."""
        for first in range(0, len(sheets), PAGE):
            rows = [(_marks_of(sheet), sheet.points, card.key, sheet.person) for sheet in sheets[first : first + PAGE]]
            sql = "UPDATE open_pads SET marks = ?, points = ? WHERE card = ? AND user_id = ?"
            await self._database.write(Statement(sql, rows, many=True))
        unsigned = card.card.but(face=card.card.face.but(authors=()))
        row = [card.key, card.game_id, unsigned.model_dump_json(), card.kept_until]
        await self._database.write(Statement("INSERT INTO open_cards VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", row))

    async def settled_card(self, key: str) -> DealtCard | None:
        rows = await self._database.fetch("SELECT content FROM open_cards WHERE card = ?", key)
        return DealtCard.model_validate_json(rows[0][0]) if rows else None

    async def forget(self, person: int) -> None:
        await self._database.write(
            Statement(
                "DELETE FROM open_answers WHERE user_id = ? AND card IN (SELECT card FROM open_pads WHERE user_id = ?)",
                [person, person],
            ),
            Statement("DELETE FROM open_pads WHERE user_id = ?", [person]),
        )


def _marks_of(sheet: OpenSheet) -> str:
    return "".join(_OWN if slot in sheet.own_slots else "01"[mark] for slot, mark in enumerate(sheet.marks))


def _sheet(row: Row) -> OpenSheet:
    person, name, done, seconds, marks, *texts = row
    marked = tuple(mark == "1" for mark in marks)
    own = tuple(slot for slot, mark in enumerate(marks) if mark == _OWN) if _OWN in marks else ()
    return OpenSheet(person, name, tuple(texts[:SLOTS]), tuple(texts[SLOTS:]), bool(done), seconds, marked, own)


async def purge_open_cards(database: Database, now: float) -> None:
    """A card at a time, so that no commit is long."""
    expired = (
        "kept_until <= ? AND game_id NOT IN (SELECT id FROM games WHERE state IN ('running', 'closing')"
        " UNION SELECT game_id FROM reports WHERE crowd_cards > 0)"
    )
    sql = f"SELECT card FROM open_pads WHERE {expired} UNION SELECT card FROM open_cards WHERE {expired}"
    for (key,) in await database.fetch(sql, now, now):
        pads = f"FROM open_pads WHERE card = ? AND {expired}"
        await database.write(
            Statement(
                f"DELETE FROM open_answers WHERE card = ? AND user_id IN (SELECT user_id {pads})", [key, key, now]
            ),
            Statement(f"DELETE {pads}", [key, now]),
            Statement(f"DELETE FROM open_cards WHERE card = ? AND {expired}", [key, now]),
        )
