"""The bundled picture cards take the word that a player's own country uses."""

import pytest

from bot.judge import judge
from bot.library.bundled import bundled_cards


@pytest.mark.parametrize(
    ("language", "card_id", "shown", "typed"),
    [
        ("es", "shadows-tools", "Llave inglesa", "perica"),
        ("es", "shadows-tools", "Llave inglesa", "llave francesa"),
        ("es", "shadows-clothes", "Zapato de tacón", "una zapatilla"),
        ("es", "shadows-vehicles", "Camión de bomberos", "coche de bomberos"),
        ("es", "mosaics-street", "Autobús", "camion"),
        ("es", "mosaics-street", "Patrulla", "coche de policia"),
        ("es", "zooms-arts", "Máscaras", "caretas de teatro"),
        ("es", "zooms-home", "Carrito", "chango"),
        ("es", "bands-food", "Flan", "flan napolitano"),
        ("es", "bands-film-and-tv", "La rana René", "la rana gustavo"),
        ("es", "emoji-blockbusters", "Duro de matar", "jungla de cristal"),
        ("en", "emoji-dishes", "Spanish omelette", "spanish omelet"),
        ("en", "emoji-cartoons", "Teenage Mutant Ninja Turtles", "teenage mutant hero turtles"),
    ],
)
def test_a_regional_word_is_right(language, card_id, shown, typed):
    [card] = [card for card in bundled_cards(language) if card.id == card_id]
    [item] = [item for item in card.items if item.answers[0] == shown]
    assert judge(typed, item.answers, language, card.clue) == "correct"
