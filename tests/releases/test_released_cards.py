"""What a server saw of release 1.0's deck is remembered, and the pictures in its saved games still draw."""

import json
import random
from pathlib import Path

import pytest

from bot.art.pictures import draw_picture
from bot.library.bundled import bundled_cards
from bot.library.dealing import deal
from bot.rules.cards import LANGUAGES
from bot.rules.envelopes import cards_needed

RELEASE = Path(__file__).parent / "1.0-cards"


def released_keys(language):
    """By card key, and then by answer."""
    return json.loads((RELEASE / f"keys-{language}.json").read_bytes())


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_card_and_every_item_that_is_still_on_it_has_its_key(language):
    cards = {card.key: card for card in bundled_cards(language)}
    for card_key, keys in released_keys(language).items():
        for item in cards[card_key].items:
            assert item.key == keys.get(item.answers[0], item.key), f"{item.answers[0]} needs a `was`"


@pytest.mark.parametrize("language", ["es", "en"])
def test_a_server_that_saw_all_of_it_is_dealt_only_what_is_new(language):
    released = released_keys(language)
    seen = {key: 1.0 for card_key, keys in released.items() for key in (card_key, *keys.values())}
    for night in range(2, 10):
        for card in deal(bundled_cards(language), cards_needed(3), seen, random.Random(night)):
            assert released.get(card.key, {}).keys().isdisjoint(answers[0] for answers in card.answers)
            seen |= dict.fromkeys((card.key, *card.item_keys), night)


def test_the_pictures_that_have_left_the_deck_still_draw():
    """The deck's lint draws the others."""
    current = {item.picture for language in LANGUAGES for card in bundled_cards(language) for item in card.items}
    gone = set((RELEASE / "pictures.txt").read_text("utf-8").splitlines()) - current
    assert "shadow:🪈" in gone
    for picture in gone:
        assert draw_picture(picture, (48, 48)).getbbox(), picture
