"""The bundled deck's size and variety, and how it is dealt."""

import random
from collections import Counter

import pytest

from bot.library.bundled import bundled_cards
from bot.library.dealing import deal, supply_of
from bot.rules.cards import LANGUAGES
from bot.rules.envelopes import Supply, cards_needed

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def test_the_deck_is_large_and_mostly_pictures(language):
    cards = bundled_cards(language)
    assert Supply(blue=110, pink=50).missing_from(supply_of(cards)).total == 0
    assert len({item.key for card in cards for item in card.items}) >= 2400
    assert sum(card.has_pictures for card in cards) >= 0.6 * len(cards)
    assert sum(card.is_list for card in cards) >= 5


def test_no_kind_of_picture_and_no_subject_is_over_a_fifth_of_the_cards(language):
    cards = bundled_cards(language)
    kinds = Counter(kind for c in cards for kind in {i.picture.partition(":")[0] for i in c.items if i.picture})
    subjects = Counter(card.subject for card in cards)
    assert (len(kinds) >= 8, len(subjects)) == (True, 12)
    assert max(*kinds.values(), *subjects.values()) <= len(cards) / 5


def test_a_fresh_card_has_two_items_of_each_level_from_easy_to_hard(language):
    cards = [card for card in bundled_cards(language) if not card.easy]
    levels = {(card.key, item.key): item.level for card in cards for item in card.items}
    for card in deal(cards, supply_of(cards), {}, random.Random(1)):
        assert [levels[card.key, key] for key in card.item_keys] == ([] if card.face.is_list else [1, 1, 2, 2, 3, 3])


def test_a_card_that_comes_round_again_brings_other_items(language):
    cards, seen, items = bundled_cards(language), {}, []
    for night in range(1, 19):
        for card in deal(cards, cards_needed(3), seen, random.Random(night)):
            seen |= dict.fromkeys((card.key, *card.item_keys), night)
            items += card.item_keys
    assert len(set(items)) == len(items) > 1600


def test_a_games_cards_are_spread_over_the_subjects(language):
    dealt = deal(bundled_cards(language), Supply(blue=11), {}, random.Random(1))
    assert len({card.subject for card in dealt}) >= 9
