"""A form remembers in its id what it was opened with, so that only what a person changed is sent on."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from bot.rules.sheets import digest
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id

K = TypeVar("K")
V = TypeVar("V")


def form_id(press: Press, verb: str, *args: int, opened_with: Sequence[object] = ()) -> str:
    """It ends in something new, as phones show a form's first contents whenever its id comes again."""
    digests = (digest(repr(value)) for value in opened_with)
    return custom_id(verb, press.game_id, press.step, *args, *digests, press.reply.interaction.id % 10**6)


def changed(press: Press, sent: Mapping[K, V]) -> dict[K, V]:
    """`sent` is in the order of `opened_with`. A form from before an upgrade remembers nothing."""
    if len(press.args) <= len(sent):
        return dict(sent)
    digests = press.args[-len(sent) - 1 : -1]
    return {key: value for (key, value), old in zip(sent.items(), digests, strict=True) if digest(repr(value)) != old}


def changed_lines(press: Press, texts: Mapping[int, str], slots: int) -> dict[int, str]:
    """A line that was deleted from the box leaves its slot alone."""
    touched = changed(press, {slot: texts.get(slot) for slot in range(slots)})
    return {slot: text for slot, text in touched.items() if text is not None}
