"""Choosing a day's card: items that have waited longest, on a subject and in a style unlike the rest of that week's."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from bot.languages import Language
from bot.library.bundled import bundled_cards
from bot.library.dealing import dealt_with
from bot.library.levels import FAIR_MIXES, RIGHT_IN_TEN
from bot.library.variety import family_of
from bot.rules.cards import SLOTS, Card, DealtCard, Item

WEEK = 7
_NEVER = 0


class Past(NamedTuple):
    """A day whose card is fixed."""

    day: int
    subject: str
    kind: str
    item_keys: Sequence[str]


class Source(NamedTuple):
    """A card that dailies are drawn from, with its items by key."""

    card: Card
    kind: str
    items: Mapping[str, Item]


def kind_of(pictures: Iterable[str]) -> str:
    """The commonest family of picture."""
    kinds = [family_of(picture) for picture in pictures]
    return max(kinds, key=kinds.count)


def past_of(day: int, card: DealtCard) -> Past:
    return Past(day, card.subject, kind_of(card.face.pictures), card.item_keys)


def sources_in(cards: Iterable[Card]) -> list[Source]:
    """Everyone gets the same card, so it is neither a child's nor one country's. A list has no easy or hard end."""
    return [
        Source(card, kind_of(item.picture for item in card.items), {item.key: item for item in card.items})
        for card in cards
        if not (card.easy or card.country or card.is_list)
    ]


@cache
def bundled_sources(language: Language) -> list[Source]:
    return sources_in(bundled_cards(language))


def choose(sources: Sequence[Source], day: int, history: Sequence[Past], chance: random.Random) -> DealtCard:
    last_used = {key: past.day for past in sorted(history) for key in past.item_keys}
    recent: Counter[tuple[str, str]] = Counter()
    for past in history:
        if (nearness := WEEK - abs(past.day - day)) > 0:
            recent["subject", past.subject] += nearness
            recent["kind", past.kind] += nearness

    def sameness(source: Source) -> int:
        return recent["subject", source.card.subject] + recent["kind", source.kind]

    def unused(source: Source) -> int:
        return len(source.items) - len(source.items.keys() & last_used.keys())

    # A card with more left is likelier, so that no subject is all that remains in the end.
    best: tuple[list[int], Card, list[Item]] | None = None
    for source in sorted(sources, key=lambda source: (sameness(source), chance.expovariate(1 + unused(source)))):
        if (six := _longest_waiting(source, last_used, chance)) and (best is None or six[0] < best[0]):
            best = six[0], source.card, six[1]
            if max(six[0]) == _NEVER:
                break
    if best is None:
        raise ValueError("No card has six items of levels that suit a daily card")
    return dealt_with(*best[1:])


def _longest_waiting(
    source: Source, last_used: Mapping[str, int], chance: random.Random
) -> tuple[list[int], list[Item]] | None:
    """Six items from easy to hard, after the days on which they were last used, the latest first."""
    waiting = sorted((last_used.get(key, _NEVER), chance.random(), key) for key in source.items)
    queues = [[entry for entry in waiting if source.items[entry[2]].level == level] for level in RIGHT_IN_TEN]
    hands = ([entry for queue, count in zip(queues, mix, strict=True) for entry in queue[:count]] for mix in FAIR_MIXES)
    dated = [(sorted((day for day, *_ in hand), reverse=True), hand) for hand in hands if len(hand) == SLOTS]
    if not dated:
        return None
    days, hand = min(dated, key=lambda pair: pair[0])
    return days, [source.items[key] for *_, key in hand]
