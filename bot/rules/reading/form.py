"""The box of the form that holds a whole pad, a line for each slot."""

import re
from collections.abc import Sequence

from bot.rules.cards import SLOTS

_LINE = re.compile(r"([1-6])\)(.*)")


def prefilled(texts: Sequence[str]) -> str:
    return "\n".join(f"{number}) {text}" for number, text in enumerate(texts, 1))


def filled_in(box: str, slots: int = SLOTS) -> dict[int, str] | None:
    """Each slot's text, or None if the box no longer keeps to its lines and must be read as a message."""
    texts: dict[int, str] = {}
    slot = None
    for row in filter(None, (" ".join(row.split()) for row in box.splitlines())):
        if match := _LINE.fullmatch(row):
            slot, row = int(match[1]) - 1, match[2].strip()
        if slot is None or texts.get(slot):
            return None
        texts[slot] = row
    return texts if texts and texts.keys() <= set(range(slots)) else None
