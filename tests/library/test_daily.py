"""Choosing each day's card."""

import random

import pytest

from bot.languages import LANGUAGES
from bot.library.bundled import bundled_cards
from bot.library.daily import bundled_sources, choose, past_of, sources_in
from bot.rules.cards import Card, Item


def dailies(sources, days, seed=0):
    cards, history = [], []
    for day in days:
        cards.append(choose(sources, day, history, random.Random(seed + day)))
        history.append(past_of(day, cards[-1]))
    return cards, history


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_year_of_fair_cards_repeats_no_item_and_varies_through_each_week(language):
    cards, history = dailies(bundled_sources(language), range(1, 366))
    assert len({key for card in cards for key in card.item_keys}) == 365 * 6
    bundled = {card.key: card for card in bundled_cards(language)}
    for card in cards:
        source = bundled[card.key]
        assert not (source.easy or source.country)
        level_of = {item.key: item.level for item in source.items}
        levels = [level_of[key] for key in card.item_keys]
        assert levels == sorted(levels)
        assert 3.5 <= round(sum({1: 0.9, 2: 0.7, 3: 0.4}[level] for level in levels), 1) <= 5
    for first in range(359):
        week = history[first : first + 7]
        assert len({past.subject for past in week}) >= 4
        assert len({past.kind for past in week}) >= 4
        assert week[0].subject != week[1].subject and week[0].kind != week[1].kind


def small_card(name, levels):
    items = [Item(prompt=f"{name}{n}", answers=(str(n),), level=level) for n, level in enumerate(levels)]
    return Card(id=name, colour="blue", clue=name, subject=name, items=items)


def test_once_the_deck_is_spent_the_items_that_have_waited_longest_come_back():
    sources = sources_in([small_card("a", [1, 2, 3] * 4), small_card("b", [1, 2, 3] * 2), small_card("hard", [3] * 6)])
    hands = [set(card.item_keys) for card in dailies(sources, range(1, 7))[0]]
    assert len(set.union(*hands)) == 18
    assert hands[3:] == hands[:3]


def test_a_day_chosen_late_avoids_the_items_of_the_day_after():
    (later, earlier), _ = dailies(sources_in([small_card("a", [1, 2, 3] * 4)]), [2, 1])
    assert not set(later.item_keys) & set(earlier.item_keys)
