"""A slash command's options, as typed."""

from types import SimpleNamespace

import pytest

from bot.demo.web import commands
from bot.demo.web.asks import ChosenFile, DeclinedError
from bot.ui.text import Text

SIZES = [{"name": "Small", "name_localizations": {"es-419": "Chico"}, "value": 1}, {"name": "Large", "value": 2}]
OPTIONS = [
    {"name": "count", "type": 4, "min_value": 1, "max_value": 9, "required": True},
    {"name": "size", "type": 4, "choices": SIZES},
    {"name": "tip", "type": 10},
    {"name": "cold", "type": 5},
    {"name": "note", "type": 3, "max_length": 5},
    {"name": "photo", "type": 11},
    {"name": "table", "type": 7},
]
DEFINITION = {"name": "order", "description": "", "options": [option | {"description": ""} for option in OPTIONS]}
(ORDER,) = commands.leaves([DEFINITION], "es-419")


def test_values_arrive_with_their_types():
    given = {"count": " 3", "size": "chico", "tip": "0.5", "cold": "Sí", "photo": ChosenFile(name="a.png", data="aGk=")}
    expected = {"count": 3, "size": 1, "tip": 0.5, "cold": True, "photo": ("a.png", b"hi")}
    assert commands.arguments(ORDER, given, []) == expected


def test_a_channel_is_found_by_its_name():
    terrace = SimpleNamespace(name="terrace")
    assert commands.arguments(ORDER, {"count": "1", "table": "#terrace"}, [], [terrace])["table"] is terrace


def test_an_unfinished_command_keeps_what_is_right():
    assert commands.arguments(ORDER, {"size": "2", "cold": "perhaps"}, [], unfinished=True) == {"size": 2}


@pytest.mark.parametrize(
    ("given", "sentence"),
    [
        ({}, "“count” is needed."),
        ({"count": "10"}, "“count” must be a number from 1 to 9."),
        ({"count": "1.5"}, "“count” must be a number from 1 to 9."),
        ({"tip": "inf"}, "“tip” must be a number"),
        ({"size": "huge"}, "“size” must be one of: Chico, Large."),
        ({"cold": "perhaps"}, "“cold” must be one of: true, false."),
        ({"note": "too long"}, "“note” takes 0 to 5 characters."),
        ({"photo": "a.png"}, "“photo” needs a file."),
        ({"colour": "red"}, "/order has no option “colour”."),
    ],
)
def test_a_wrong_value_is_named(given, sentence):
    with pytest.raises(DeclinedError) as declined:
        commands.arguments(ORDER, given, [])
    assert Text("en")(declined.value.key, **declined.value.values).startswith(sentence)
