import json
import sqlite3
from contextlib import closing

import pytest
import zstandard

from tests.library.importing.files import CAPITALS, items, lines, pairs, picture, read, skips, zipped

SETTINGS = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6"


def test_notes_in_plain_text():
    text = lines("g{n}\tBasic\tGeo::Capitals\t{q} [sound:a.mp3]\t<b>{a}</b>&nbsp;\tmine", SETTINGS, CAPITALS)
    text += "g7\tCloze\tGeo::Capitals\t{{c1::Quito::city}} is in {{c2::Ecuador}}\t\t\n"
    text += 'g8\tBasic\tGeo::Capitals\t"<img src=""flag.png"">"\tItaly\t\n'
    imported = read(text, "anki.txt")
    assert pairs(imported) == [*CAPITALS, ("____ (city) is in Ecuador", "Quito")]
    assert imported.deck.cards[0].clue == "Capitals"
    assert skips(imported) == [(14, "picture_missing")]


def test_an_export_saved_again_with_commas_and_pasted_in_a_fence():
    text = lines("g{n},Basic,Geo,{q},{a},", SETTINGS, CAPITALS)
    assert pairs(read(f"```\n{text}```", "anki.txt")) == CAPITALS


def test_an_older_export_has_no_settings():
    assert pairs(read(lines("<div>{q}</div>\t{a}<br>\ttag", rows=CAPITALS), "anki.txt")) == CAPITALS


@pytest.mark.parametrize(
    "text",
    [
        lines("<b>{q}</b>\t<span>{a}</span>", rows=CAPITALS),
        lines("{q}\t{a}<br>", "Front\tBack", CAPITALS),
        lines("id-{n}\t{a}\t{q}", "#separator:tab\n#columns:ID\tBack\tFront", CAPITALS),
        lines("{n}\t{q}\t{a}", "#separator:tab", CAPITALS),
        lines("{q}\t[sound:{n}.mp3]\t{a}", "#separator:tab", CAPITALS),
        lines("{q}<br>a) x<br>b) {a}\tb", "#separator:tab", CAPITALS),
    ],
)
def test_the_front_and_back_are_found(text):
    assert pairs(read(text, "anki.txt")) == CAPITALS


def test_a_tag_is_never_the_answer():
    cards = [(str(1990 + n), city) for n, (_, city) in enumerate(CAPITALS)]
    imported = read(lines("{q}\t{a}\ttrips", "#separator:tab", [*cards, ("Lost", "")]), "anki.txt")
    assert (pairs(imported), skips(imported)) == (cards, [(8, "no_answer")])


def test_an_exponent_stays_raised():
    text = lines("{q}\t{a}", "#separator:tab", [("A thousandth", "10<sup>-3</sup>"), *CAPITALS])
    assert pairs(read(text, "anki.txt"))[0] == ("A thousandth", "10⁻³")


def test_cards_in_plain_text():
    text = lines("{q}\t{a}", "#separator:tab\n#html:false", CAPITALS)
    text += "[...] is in Ecuador\tQuito is in Ecuador extra\nTag for bold\t<b>\n"
    assert pairs(read(text, "a.txt"))[6:] == [("[...] is in Ecuador", "Quito"), ("Tag for bold", "<b>")]


def test_a_cloze_card_that_ends_in_its_gap():
    text = lines("{q}\t{a}", "#separator:tab\n#html:false", CAPITALS)
    text += "Quito is in [...]\tQuito is in Ecuador  extra\n"
    assert pairs(read(text, "a.txt"))[6] == ("Quito is in [...]", "Ecuador")


def collection(notes, has_deck_table):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE notes(id, flds); CREATE TABLE cards(nid, did); CREATE TABLE col(decks)")
        database.executemany("INSERT INTO notes VALUES (?, ?)", enumerate(map("\x1f".join, notes)))
        database.execute("INSERT INTO cards SELECT id, 5 FROM notes")
        if has_deck_table:
            database.execute("CREATE TABLE decks AS SELECT 5 AS id, 'Geo\x1fCapitals' AS name")
        else:
            database.execute("INSERT INTO col VALUES (?)", [json.dumps({"5": {"name": "Geo::Capitals"}})])
        database.commit()
        return database.serialize()


def package(is_new):
    notes = [*CAPITALS, ('<img src="my flag.png">', "Italy")]
    if not is_new:
        return zipped({"collection.anki2": collection(notes, False), "media": '{"0": "my flag.png"}', "0": picture()})
    packed = {
        "collection.anki21b": collection(notes, True),
        "media": b"\n\r\n\x0bmy flag.png",
        "0": picture(),
    }
    stub = {"collection.anki2": collection([("Please update Anki", "")], False)}
    return zipped(stub | {path: zstandard.compress(content) for path, content in packed.items()})


@pytest.mark.parametrize("is_new", [False, True])
def test_a_package_with_its_pictures(is_new):
    imported = read(package(is_new), "geo.apkg")
    assert pairs(imported) == [*CAPITALS, ("", "Italy")]
    assert imported.deck.cards[0].clue == "Capitals"
    assert [items(imported)[6].picture] == [f"upload:{digest}" for digest in imported.deck.pictures]


def test_a_tag_is_no_part_of_the_separator():
    assert pairs(read(lines("{q};<b>{a}</b>", "#separator:tab", CAPITALS), "anki.txt")) == CAPITALS
