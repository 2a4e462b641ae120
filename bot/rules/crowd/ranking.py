"""Marked sheets in, shares and ranks out."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.rules.cards import DealtCard
from bot.rules.open_card import OpenSheet
from bot.rules.open_card.marking import Guess, Opinions

TOP = 10


class Total(NamedTuple):
    """One person's, over the cards that they have answered."""

    person: int
    points: int
    seconds: float
    cards: int


def ranked(totals: Iterable[Total], cards: int, seconds: int, barred: Collection[int]) -> list[Total]:
    """A tie goes to whoever finished sooner. A card that someone didn't answer took them its whole time."""
    return sorted(
        (total for total in totals if total.person not in barred),
        key=lambda total: (-total.points, total.seconds + (cards - total.cards) * seconds, total.person),
    )


def who_got_each(card: DealtCard, sheets: Iterable[OpenSheet], opinions: Opinions) -> tuple[int, ...]:
    """For each of the card's answers, how many had it right."""
    got = Counter(
        opinions[Guess(0, sheet.answers[slot])].answer if card.face.is_list else slot
        for sheet in sheets
        for slot, right in enumerate(sheet.marks)
        if right
    )
    return tuple(got[answer] for answer in range(len(card.answers)))
