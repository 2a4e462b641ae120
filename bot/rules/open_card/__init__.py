"""A card that any number of people answer, each on a private pad. Their sheets are rows, never part of a game."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.rules.authorship import refuse_own_item
from bot.rules.cards import MAX_ANSWER, SLOTS, DealtCard
from bot.rules.clocks import GRACE_SECONDS
from bot.rules.options import Options
from bot.rules.refusals import RefusedError, Why


def slots_of(card: DealtCard) -> int:
    return SLOTS if card.face.is_list else len(card.answers)


def key_in_game(game_id: int, step: int) -> str:
    return f"{game_id}.{step}"


class OpenCard(NamedTuple):
    key: str
    """Names the card in play, and so its rows."""
    card: DealtCard
    options: Options
    guild_id: int
    ends: float
    """The deadline of the person who is looking."""
    game_id: int = 0
    kept_until: float = 0
    """For a card outside any game. The rows of one in a game go with that game and its report."""

    def check_time(self, now: float, *, with_grace: bool) -> None:
        """The grace is only for a form that is already open."""
        if now > self.ends + (GRACE_SECONDS if with_grace else 0):
            raise RefusedError(Why.TIME_UP)

    def seconds_used(self, now: float) -> float:
        return max(0, self.options.seconds - (self.ends - now))

    def checked(self, texts: Mapping[int, str], person: int) -> dict[int, str]:
        """What may be written, by slot. An empty text erases."""
        tidy = {slot: " ".join(text.split()) for slot, text in texts.items()}
        if any(len(text) > MAX_ANSWER for text in tidy.values()):
            raise RefusedError(Why.TOO_LONG, most=MAX_ANSWER)
        if any(not 0 <= slot < slots_of(self.card) for slot in tidy):
            raise RefusedError(Why.NO_SUCH_SLOT, most=slots_of(self.card))
        for slot in tidy:
            refuse_own_item(self.card.face, slot, person)
        return tidy


class OpenSheet(NamedTuple):
    person: int
    name: str = ""
    answers: tuple[str, ...] = ("",) * SLOTS
    earlier: tuple[str, ...] = ("",) * SLOTS
    """What each answer replaced."""
    done: bool = False
    seconds: float = 0
    """On the card's clock, at the last answer."""
    marks: tuple[bool, ...] = ()
    """Empty until the card is settled."""
    own_slots: tuple[int, ...] = ()
    """On a settled friends' card, those that this person made, which are neither right nor missed."""

    @property
    def points(self) -> int:
        return sum(self.marks)

    @property
    def asked(self) -> int:
        return len(self.marks) - len(self.own_slots)
