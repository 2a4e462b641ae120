"""The bundled text cards take every fair answer, in the words of a player's own country."""

import pytest

from bot.judge import judge
from bot.library.bundled import bundled_cards


def card_named(card_id, language):
    [card] = [card for card in bundled_cards(language) if card.id == card_id]
    return card


def verdict(language, card_id, shown, typed):
    card = card_named(card_id, language)
    [item] = [item for item in card.items if item.answers[0] == shown]
    return judge(typed, item.answers, language, f"{card.clue} {item.prompt}")


@pytest.mark.parametrize(
    ("language", "card_id", "shown", "typed"),
    [
        ("es", "words-latin", "Corpus", "data"),
        ("es", "science-measures", "Pasos", "distancia"),
        ("en", "science-measures", "Acidity", "how acidic"),
        ("en", "science-measures", "Acidity", "acid or base"),
        ("en", "science-measures", "Acidity", "acids and bases"),
        ("es", "science-inventions", "Microondas", "micro"),
        ("es", "es-lunfardo", "Dinero", "lana"),
        ("es", "es-lunfardo", "Dinero", "pasta"),
        ("es", "es-lunfardo", "Cigarrillo", "pitillo"),
        ("es", "es-lunfardo", "Trabajo", "chamba"),
        ("es", "sport-jargon", "Skate", "skateboard"),
        ("es", "nature-dating-profiles", "Mantis religiosa", "campamocha"),
        ("es", "history-where", "Grecia", "grecia antigua"),
        ("en", "en-rhyming-slang", "Tea", "cuppa"),
        ("en", "words-no-vowels", "Iguana", "gnu"),
        ("en", "history-badly-explained", "Columbus reaches America", "Columbus discovers America"),
        ("es", "science-inventions", "Velcro", "abrojo"),
    ],
)
def test_a_fair_answer_is_right(language, card_id, shown, typed):
    assert verdict(language, card_id, shown, typed) == "correct"


def test_degrees_do_not_measure_heat():
    assert verdict("es", "science-measures", "Temperatura", "calor") == "wrong"


@pytest.mark.parametrize(
    ("language", "card_id", "country"),
    [("es", "es-lunfardo", "AR"), ("es", "list-argentina-2022", "AR"), ("en", "en-rhyming-slang", "GB")],
)
def test_a_card_of_one_country_carries_its_tag(language, card_id, country):
    assert card_named(card_id, language).country == country
