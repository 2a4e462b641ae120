import pytest

from bot.library.importing import DeckError, Location, Note, Problem, Reason, Remark, Skipped
from bot.ui.panels.deck_text import DeckText
from bot.ui.text import Text
from tests.library.importing.files import lines, read, refusal, zipped

NAMES = "encoding sample question answer clue first sheet colour name limit most path format line column needed"
NAMES += " example before after headed counted"
VALUES = dict.fromkeys([*NAMES.split(), "setting", "version", "supported", "file", "card", "item"], "x")


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("count", [1, 2])
def test_every_code_has_a_sentence_of_its_own(language, count):
    words = DeckText(Text(language))
    sentences = [
        *(words.reason(Skipped(Location("row", 2), reason)) for reason in Reason),
        *(words.note(Note(remark, VALUES | {"count": count})) for remark in Remark),
        *(words.error(DeckError(problem, **VALUES, count=count, field="clue")) for problem in Problem),
    ]
    assert len(set(sentences)) == len(Reason) + len(Remark) + len(Problem)


def test_a_skipped_row_says_where_why_and_what():
    (row,) = read(zipped({"a.csv": lines("{q},{a}") + "¿Quién pintó el Guernica?,Dalí"}), "a.zip").skipped
    assert DeckText(Text("es")).skipped(row) == (
        "a.csv, línea 7: está repetida (ver a.csv, línea 2) («¿Quién pintó el Guernica?»)"
    )


def test_text_from_the_file_goes_through_the_escape():
    words = DeckText(Text("en"), escape=lambda text: text.replace("*", "\\*"))
    imported = read(lines("{q},{a}") + "*{x}*,", name="*Mine*")
    assert words.summary(imported.deck) == "\\*Mine\\*: 1 card (1 blue, 0 pink) with 6 questions."
    assert words.skipped(imported.skipped[0]) == "line 7: it has no answer (“\\*{x}\\*”)"
    assert words.error(refusal(zipped({"*.json": "{,"}), "a.zip")).startswith("\\*.json: The JSON is broken")
