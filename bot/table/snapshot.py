"""A game as the JSON that is saved, laid out so that a click rewrites few of the database's pages."""

from typing import Any

import orjson

from bot.rules.game import Game

_SELDOM_CHANGED = dict.fromkeys(("blue", "pink", "tallies", "pile", "hands", "news"))
_SLOW_TO_WRITE = ("tallies", "pile", "hands")
# SQLite rewrites only the pages that differ when a row keeps its size, and all of them when it doesn't.
_SIZE_STEP = 2048


class Scribe:
    """Writes one game time after time, and keeps the JSON of the large parts that most actions leave alone."""

    __slots__ = ("_written",)

    def __init__(self) -> None:
        self._written: dict[str, tuple[object, orjson.Fragment]] = {}

    def utf8(self, game: Game) -> bytes:
        """The same JSON as pydantic writes, in a fraction of the time."""
        values: dict[str, Any] = _SELDOM_CHANGED | vars(game)
        for name in _SLOW_TO_WRITE:
            if value := values[name]:
                written = self._written.get(name)
                if written is None or written[0] is not value:
                    # Copied, because orjson leaves spare room in what it returns.
                    part = bytes(memoryview(orjson.dumps(value, default=vars)))
                    written = self._written[name] = value, orjson.Fragment(part)
                values[name] = written[1]
            else:
                self._written.pop(name, None)
        whole = orjson.dumps(values, default=vars)
        return whole.ljust(len(whole) + -len(whole) % _SIZE_STEP)


def snapshot_of(game: Game) -> str:
    return Scribe().utf8(game).decode()
