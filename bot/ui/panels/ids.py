"""Custom ids. They carry all that a press means, so buttons and forms outlive a restart."""

from typing import NamedTuple

_PREFIX = "il"


class Address(NamedTuple):
    verb: str
    game_id: int
    step: int
    args: tuple[int, ...]


def custom_id(verb: str, game_id: int = 0, step: int = 0, *args: int) -> str:
    text = f"{_PREFIX}:{verb}:{game_id}:{step}"
    for arg in args:
        text += f":{int(arg)}"
    return text


def address_of(text: str) -> Address | None:
    try:
        prefix, verb, game_id, step, *args = text.split(":")
        return Address(verb, int(game_id), int(step), tuple(map(int, args))) if prefix == _PREFIX else None
    except ValueError:
        return None
