"""A language with no entry in the judge's tables."""

import pytest

from bot.judge import judge, judge_list


@pytest.mark.parametrize("language", ["pt", "ru", "ja", "zz"])
def test_it_gets_typos_surnames_numbers_and_lists(language):
    assert judge("venezuwla", ["Venezuela"], language, "") == "correct"
    assert judge("einstein", ["Albert Einstein"], language, "") == "correct"
    assert judge("twelve", ["12"], language, "") == "correct"
    assert judge("gambia", ["Zambia"], language, "") == "wrong"
    assert judge("13/13", ["Lisboa"], language, "") == "wrong"
    cities = [[city] for city in ["Faro", "Porto", "Braga", "Lisboa", "Beja", "Viseu", "Sintra", "Tomar", "Guarda"]]
    assert judge_list(["lisbao"], cities, language, "") == [("correct", 3)]


def test_it_has_its_own_months_and_number_words_where_the_libraries_know_them():
    assert judge("25/3", ["25 de março"], "pt", "") == "correct"
    assert judge("25/4", ["25 de março"], "pt", "") == "wrong"
    assert judge("vinte e um", ["21"], "pt", "") == "correct"


def test_the_order_of_a_date_follows_the_language():
    assert judge("7/4", ["4 July"], "en", "") == "correct"
    assert judge("7/4", ["4 de julio"], "es", "") == "wrong"
    assert judge("7/4", ["4 de julho"], "pt", "") == "wrong"
