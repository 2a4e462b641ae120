"""Whatever the file, the result is a deck that can be exported, or an error that can be said."""

import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.library.exporting import export_deck
from bot.library.importing import DeckError, read_deck
from bot.library.importing.readers.cell_formats import displayed
from bot.ui.panels.deck_text import DeckText
from bot.ui.text import Text
from cogs.decks import jobs
from cogs.decks.spooled import Spooled
from tests.library.importing.files import QUIZ, lines, picture, read, saved, workbook, zipped
from tests.library.importing.test_anki import SETTINGS, package
from tests.library.importing.test_json_and_yaml import open_trivia

pytestmark = pytest.mark.slow

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

SEEDS = {
    "a.csv": lines('Art,"{q}",x,{a},2', "clue,question,option 1,option 2,answer").encode(),
    "a.txt": lines("Q: {q}\nA: {a}").encode(),
    "anki.txt": lines("g\tBasic\tGeo\t{q}\t<b>{a}</b>\t", SETTINGS).encode(),
    "a.yaml": lines("{q}:\n- {a}").encode(),
    "a.json": open_trivia().encode(),
    "own.json": export_deck(read(lines("{q},{a}")).deck)[1],
    "a.xlsx": workbook(S=[*QUIZ, ("Squares?", 64)]),
    "a.xls": saved("numbers.xls"),
    "a.ods": saved("numbers.ods"),
    "a.gift": lines("::T{n}::{q} {{={a} ~x ####y}}\n").encode(),
    "a.zip": zipped({f"Art/{n}.png": picture(n) for n in range(7)}),
    "a.apkg": package(is_new=False),
}
CELLS = st.sampled_from(
    [
        *("question", "answer", "answers", "correct", "clue", "colour", "image", "alias"),
        *("options", "option 1", "option 2", "A", "b", "level", "explanation"),
        *("", "", "0", "1", "2", "²", "1,3", "true", "blue", "easy", "x.png", "a|b", "Lima", "Art", "?", '"'),
        *(question for question, _ in QUIZ),
    ]
)
TREES = st.recursive(
    CELLS | st.none() | st.booleans() | st.integers(0, 4),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(CELLS, inner, max_size=5),
    max_leaves=30,
)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4)), min_size=1, max_size=4)


def holds(filename, data, columns=None):
    words = DeckText(Text("es"))
    try:
        imported = read_deck(filename, data, columns=columns)
    except DeckError as error:
        assert words.error(error).encode()
        return
    assert all(map(words.skipped, imported.skipped)) and all(map(words.note, imported.notes))
    assert read_deck(*export_deck(imported.deck)).deck == imported.deck


def edited(data, edits):
    for share, length, insert in edits:
        at = int(share * len(data))
        data = data[:at] + insert + data[at + length :]
    return data


@seeded
@given(st.sampled_from(list(SEEDS)), st.binary(max_size=200) | st.text().map(str.encode))
def test_any_bytes(filename, data):
    holds(filename, data)


@pytest.mark.parametrize("filename", SEEDS)
@settings(seeded, max_examples=40)
@given(EDITS)
def test_a_damaged_file(filename, edits):
    holds(filename, edited(SEEDS[filename], edits))


@pytest.mark.parametrize("filename", ["a.xlsx", "a.ods", "a.zip", "a.apkg"])
@settings(seeded, max_examples=40)
@given(st.integers(0, 20), EDITS)
def test_a_damaged_part_of_a_sound_archive(filename, index, edits):
    with zipfile.ZipFile(io.BytesIO(SEEDS[filename])) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = list(parts)[index % len(parts)]
    holds(filename, zipped(parts | {name: edited(parts[name], edits)}))


@seeded
@given(
    st.lists(st.lists(CELLS, max_size=6), max_size=12),
    st.sampled_from([",", ";", "\t", " - ", "\n"]),
    st.sampled_from([None, None, "1,2", "answer=B", "header=1", "question=-,options=A+B,first=0"]),
)
def test_any_table(rows, separator, columns):
    holds("a.csv", "\n".join(map(separator.join, rows)).encode(), columns)


@seeded
@given(TREES, st.sampled_from(["a.json", "a.yaml"]))
def test_any_tree(tree, filename):
    holds(filename, json.dumps(tree).encode())


@seeded
@given(st.floats(), st.text('0#?,.%/ ;[]$-"\\_*ymdhsE+@', max_size=12))
def test_any_number_format(value, code):
    assert isinstance(displayed(repr(value), code, "es"), str)


PICTURES = [*(picture(kind=kind) for kind in ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")), saved("turned.heic")]


@seeded
@given(st.binary(max_size=200) | st.builds(edited, st.sampled_from(PICTURES), EDITS))
def test_any_picture_for_a_friends_card(data):
    (prepared,) = jobs.prepare([("a.png", Spooled(data))], "es")
    assert prepared.problem or Image.open(io.BytesIO(prepared.picture)).format == "WEBP"
