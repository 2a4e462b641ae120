"""The bundled picture cards take the word that a player's own country uses."""

import pytest

from bot.judge import fold, judge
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
        ("en", "regions-us", "Minnesota", "MN"),
        ("en", "emoji-fairy-tales", "The Tortoise and the Hare", "turtle and the rabbit"),
        ("en", "emoji-novels", "The Picture of Dorian Gray", "picture of dorian grey"),
        ("en", "emoji-bookshop", "A Christmas Carol", "xmas carol"),
        ("es", "maps-asia-oceania", "Sri Lanka", "ceilan"),
    ],
)
def test_a_regional_word_is_right(language, card_id, shown, typed):
    [card] = [card for card in bundled_cards(language) if card.id == card_id]
    [item] = [item for item in card.items if item.answers[0] == shown]
    assert judge(typed, item.answers, language, card.clue) == "correct"


def test_ceylon_is_known_and_so_is_not_thailand_by_ear():
    known = {fold(answer) for card in bundled_cards("es") for item in card.items for answer in item.answers}
    assert judge("Ceilán", ["Tailandia", "Thailand"], "es", "¿Qué país es?", known) == "wrong"
