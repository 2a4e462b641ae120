"""The flag and map cards against public data: CLDR (Babel), ISO 3166 (pycountry) and countryinfo."""

import re

import pycountry
import pytest
from babel import Locale
from babel.languages import get_official_languages
from countryinfo import CountryInfo

from bot.judge import fold, judge
from bot.library.bundled import bundled_cards, bundled_files, read_cards
from bot.rules.cards import LANGUAGES

NOT_ASKING_FOR_THE_COUNTRY = {"flags-athletes", "flags-languages", "maps-capitals", "maps-wonders"}
TWIN_FLAGS = {"RO", "TD", "ID", "MC"}
CONTESTED_SHAPES = {"RU", "UA", "IN", "PK", "CN", "TW", "IL", "PS", "SY", "MA", "EH", "RS", "CY", "SO", "VE"}


def code_of(item):
    return item.picture.partition(":")[2]


def accepts(item, name):
    return fold(name.replace("&", "and")) in map(fold, item.answers)


def items_of(card_id, language):
    return next(card.items for card in bundled_cards(language) if card.id == card_id)


def codes(*kinds):
    items = (item for language in LANGUAGES for card in bundled_cards(language) for item in card.items)
    return {code_of(item) for item in items if item.picture.partition(":")[0] in kinds}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("file", ["decks/flags.toml", "decks/maps.toml"])
def test_each_flag_and_shape_accepts_its_countrys_name(file, language):
    cards = read_cards(bundled_files()[file], language)
    items = [item for card in cards if card.id not in NOT_ASKING_FOR_THE_COUNTRY for item in card.items]
    assert len(items) > 90
    for item in items:
        code = code_of(item)
        if "-" in code:
            name = pycountry.subdivisions.get(code=code).name.partition(" [")[0]
        else:
            name = Locale(language).territories[code].partition(" - ")[0]
        assert accepts(item, name), (code, name)


def test_each_capital_is_its_countrys():
    for item in items_of("maps-capitals", "en"):
        assert accepts(item, CountryInfo(code_of(item)).capital()), item


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_its_countrys_only_official_one(language):
    for item in items_of("flags-languages", language):
        (official,) = get_official_languages(code_of(item))
        assert accepts(item, Locale(language).languages[official]), item


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_region_and_city_accepts_its_current_name(language):
    for card in bundled_cards(language):
        for item in card.items:
            kind, code = item.picture.partition(":")[0], code_of(item)
            if kind in ("region", "city"):
                assert card.country == code[:2], card.id
            if kind == "region":
                name = pycountry.subdivisions.get(code=code).name.rstrip("*")
                assert judge(re.split(r" \[|, ", name)[0], item.answers, language, "") == "correct", name
            if kind in ("city", "pin") and (kind == "city" or language == "en"):
                name = code[3:].partition(" / ")[0].removesuffix(" de Juarez")
                assert accepts(item, name.replace("Mexico City", "CDMX")), code


def test_no_flag_has_a_twin():
    assert codes("flag") & TWIN_FLAGS == set()


def test_no_shape_takes_a_side_in_a_major_border_dispute():
    assert codes("outline", "map") & CONTESTED_SHAPES == set()
