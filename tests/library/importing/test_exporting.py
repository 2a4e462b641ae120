import io
import json

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.library.exporting import export_deck, template
from bot.library.importing import read_deck
from bot.ui.panels.deck_text import DeckText, template_file
from bot.ui.text import Text
from tests.library.importing.files import QUIZ, lines, notes, picture, read, refusal, zipped


def again(deck, **options):
    return read_deck(*export_deck(deck), **options).deck


def test_a_deck_with_pictures_comes_back_byte_for_byte():
    photos = {f"Places/Place {n}.jpg": picture(n, (900, 700), "JPEG") for n in range(13)}
    deck = read(zipped(photos), "Mis fotos: 2024.zip").deck
    assert export_deck(deck)[0] == "Mis-fotos-2024.ilustrado.zip"
    assert again(deck) == deck
    assert export_deck(again(deck)) == export_deck(deck)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(st.text(max_size=20) | st.sampled_from(["&amp;amp;", "=1+1", "e\u200b\u0301", "a|b"]), min_size=4))
def test_any_text_comes_back_the_same(texts):
    name, clue, question, *answers = texts
    records = [{"clue": clue, "question": q + question, "answers": [a, *answers]} for q, a in QUIZ]
    deck = read(json.dumps(records), "a.json", name=name).deck
    assert again(deck) == deck


def test_card_ids_differ_between_decks():
    deck = read(lines("{q},{a}")).deck
    others = [again(deck, name="Copy"), read(lines("{q},{a}!")).deck]
    assert len({each.cards[0].id for each in (deck, *others)}) == 3


@pytest.mark.parametrize(
    ("old", "new", "code", "values"),
    [
        ('"version": 1', '"version": 2', "newer_version", {"version": "2", "supported": 1}),
        ('"blue"', '"green"', "bad_deck_field", {"field": "colour", "card": 1, "item": 0}),
        ('["Picasso"]', "[]", "bad_deck_field", {"field": "answers", "card": 1, "item": 2}),
        (
            '["NO"]',
            '["NO"], "picture": "x.png"',
            "bad_deck_field",
            {"field": "picture", "card": 1, "item": 3},
        ),
    ],
)
def test_a_mistake_in_an_edited_export_is_named(old, new, code, values):
    filename, data = export_deck(read(lines("{q},{a}")).deck)
    error = refusal(data.decode().replace(old, new), filename)
    assert (error.code, error.values) == (code, values)


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_template_imports_as_it_is(language):
    imported = read_deck(*template_file(Text(language)))
    capitals, planets = imported.deck.cards
    assert (capitals.colour, capitals.items[2].answers[1]) == ("blue", "CDMX")
    assert (planets.colour, planets.is_list, len(planets.items)) == ("pink", True, 8)
    assert imported.skipped == () and "sheet_ignored" not in notes(imported)
    assert again(imported.deck) == imported.deck


def test_an_emptied_template_has_no_questions_yet():
    book = openpyxl.load_workbook(io.BytesIO(template_file(Text("en"))[1]))
    book.active.delete_rows(2, 99)
    book.save(file := io.BytesIO())
    assert DeckText(Text("en")).error(refusal(file.getvalue(), "a.xlsx")).startswith("No questions yet")


def test_levels_that_another_program_wrote_as_decimals():
    deck = read(lines("{q},{a},1", "Question,Answer,Level")).deck
    assert read(export_deck(deck)[1].replace(b'"level": 1', b'"level": 1.0'), "a.json").deck == deck


def test_explanations_come_back():
    deck = read(lines("{q},{a},Because {n}", "Question,Answer,Explanation")).deck
    assert again(deck) == deck and deck.cards[0].items[0].explanation == "Because 1"


def test_no_cell_of_a_template_is_a_formula():
    book = openpyxl.load_workbook(io.BytesIO(template("Cards", [["=1+1", "@SUM(A1)"]], "Help", ["=A1"])))
    assert {(cell.data_type, cell.number_format) for sheet in book for row in sheet for cell in row} == {("s", "@")}
