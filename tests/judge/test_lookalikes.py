"""Answers that differ by a word or a letter that the judge forgives elsewhere."""

import pytest

from bot.judge import judge


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize(
    ("guess", "answer"),
    [
        ("Trompa", "Trumpet"),
        ("Trompa", "Trompeta"),
        ("mi#", "Mi"),
        ("si♯", "Si"),
        ("Si bemol", "Mi bemol"),
        ("Si bemol", "La bemol"),
        ("D sharp", "Do sostenido"),
        ("mi menor", "La menor"),
        ("E minor", "A minor"),
        ("osa", "Osa Mayor"),
        ("Approximately equal to", "Not equal to"),
        ("equal to", "Not equal to"),
        ("Casi igual", "Mayor o igual"),
        ("Casi igual", "Igual"),
        ("igual", "Mayor o igual"),
        ("Yuan", "Yen"),
        ("Baseball", "Basketball"),
        ("iran o irak", "Irán"),
        ("Do not pass", "Do not enter"),
    ],
)
def test_a_different_thing_is_wrong(guess, answer, language):
    assert judge(guess, [answer], language, "") == "wrong"


def test_a_small_word_can_be_the_telling_one():
    assert judge("At sign", ["Number sign"], "en", "") == "wrong"
    assert judge("At sign", ["Numeral", "Number sign"], "es", "") == "unsure"
    assert judge("Number sign", ["At sign"], "en", "") == "unsure"
    assert judge("creo que la bemol", ["La bemol"], "es", "") == "correct"
    assert judge("casi 300", ["300"], "es", "") == "correct"
    assert judge("casi seguro lima", ["Lima"], "es", "") == "correct"


@pytest.mark.parametrize(
    ("guess", "accepted", "language", "prompt"),
    [
        ("Pop", ["Popsicle", "Ice pop"], "en", "Ice lolly"),
        ("Copa", ["Cola"], "es", "La tiene un cometa"),
        ("Batería", ["Bacteria"], "es", ""),
        ("estrella", ["Estrella de mar"], "es", ""),
        ("dolphin", ["River dolphin"], "en", ""),
        ("trato", ["Truco o trato"], "es", ""),
        ("guerra mundial", ["Segunda Guerra Mundial"], "es", ""),
        ("Impressionism", ["Neo-Impressionism"], "en", "Seurat's dots"),
        ("madrid", ["Atlético Madrid"], "es", "Gigante de España"),
        ("leona", ["Sierra Leona"], "es", "Banderas"),
        ("1/2", ["1"], "en", ""),
        ("el sol", ["El soldado"], "es", ""),
        ("Mercurio", ["Marie Curie"], "es", ""),
        ("building", ["Capitol Building"], "en", ""),
        ("Mar del Plata", ["La Plata"], "es", ""),
    ],
)
def test_part_of_a_name_or_a_possible_slip_goes_to_the_correctors(guess, accepted, language, prompt):
    assert judge(guess, accepted, language, prompt) == "unsure"


def test_a_possible_slip_that_is_another_answer_in_the_decks_is_wrong():
    assert judge("Copa", ["Cola"], "es", "", known={"copa"}) == "wrong"


@pytest.mark.parametrize("prompt", ["", "¿Quién es?", "Deportistas: di su nombre", "Who is this?"])
@pytest.mark.parametrize("name", ["Usain Bolt", "Kylian Mbappé", "Rafael Nadal", "Zlatan Ibrahimović"])
def test_a_surname_is_enough_whatever_the_given_name(name, prompt):
    first, last = name.split()
    assert judge(last, [name], "es", prompt) == "correct"
    assert judge(first, [name], "es", prompt) != "correct"


def test_a_surname_is_not_presumed_of_another_answer_in_the_decks():
    assert judge("arabia", ["Saudi Arabia"], "en", "Riyadh", known={"arabia"}) == "unsure"


@pytest.mark.parametrize(
    ("guess", "accepted", "language", "prompt"),
    [
        ("palta o aguacate", ["Aguacate", "Palta"], "es", ""),
        ("7", ["Siete enanitos"], "es", "¿Cuántos viven con Blancanieves?"),
        ("9/7/1816", ["9 de julio de 1816"], "es", ""),
        ("7/4", ["July 4"], "en", ""),
        ("el mayor es jupiter", ["Júpiter"], "es", "¿Cuál es el mayor planeta?"),
        ("bufe", ["Buffet"], "es", ""),
        ("cruasán", ["Croissant"], "es", ""),
        ("balay", ["Ballet"], "en", ""),
        ("vagner", ["Wagner"], "es", ""),
        ("benésia", ["Venecia"], "es", ""),
    ],
)
def test_another_way_to_say_it_is_right(guess, accepted, language, prompt):
    assert judge(guess, accepted, language, prompt) == "correct"


def test_another_way_to_say_a_wrong_thing_is_wrong():
    assert judge("cuarto para las 8", ["8 y cuarto"], "es", "") == "wrong"
    assert judge("7/9", ["9 de julio"], "es", "") == "wrong"
    assert judge("palta o mango", ["Aguacate", "Palta"], "es", "") == "wrong"
    assert judge("el planeta no es marte", ["Marte"], "es", "¿Qué planeta es rojo?") == "wrong"


def test_a_surname_is_presumed_unless_the_prompt_asks_for_a_thing():
    assert judge("haaland", ["Erling Haaland"], "es", "Noruego que golea en su club") == "correct"
    assert judge("villa", ["Aston Villa"], "en", "Which English club plays in claret?") == "unsure"


@pytest.mark.parametrize(
    ("guess", "answer", "verdict"),
    [("cobi braian", "Kobe Bryant", "correct"), ("james hook", "James Cook", "unsure")],
)
def test_a_given_name_vouches_for_a_surname_written_by_ear_but_not_for_its_twin(guess, answer, verdict):
    assert judge(guess, [answer], "es", "") == verdict


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize(("guess", "answer"), [("ear", "Heart"), ("fir", "Fire"), ("alien", "Halloween")])
def test_a_word_that_sounds_alike_by_chance_is_not_accepted(guess, answer, language):
    assert judge(guess, [answer], language, "") != "correct"
