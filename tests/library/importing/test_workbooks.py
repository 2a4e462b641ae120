import io
from datetime import date, time

import pytest
from openpyxl.drawing.image import Image
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from bot.library.importing.readers.cell_formats import displayed, truth
from tests.library.importing.files import CAPITALS, QUIZ, items, notes, pairs, picture, read, saved, skips, workbook

HEADER = ("Pregunta", "Respuesta")


@pytest.mark.parametrize(
    ("stored", "code", "seen"),
    [
        ("64", "General", "64"),
        ("64.0", "General", "64"),
        ("0.30000000000000004", "General", "0.3"),
        ("299792458", "General", "299792458"),
        ("1E-5", "General", "0.00001"),
        ("7", "000", "007"),
        ("1.1", "0.00", "1.10"),
        ("2.5", "0", "3"),
        ("1.5", "0.0##", "1.5"),
        ("0.75", "0%", "75%"),
        ("0.125", "0.0%", "12.5%"),
        ("1234.5", '"$"#,##0.00', "$1,234.50"),
        ("1234.5", "#,##0.00\\ [$€-C0A]", "1,234.50 €"),
        ("-5", "#,##0_);[Red](#,##0)", "(5)"),
        ("-40", '0 "°C"', "-40 °C"),
        ("5551234", "000\\-0000", "555-1234"),
        ("1.75", "# ?/?", "1 3/4"),
        ("6.022E23", "0.00E+00", "6.02E+23"),
        ("0.14583333333333334", "h:mm", "3:30"),
        ("0.6458333333", "h:mm AM/PM", "3:30 PM"),
        ("1.5", "[h]:mm:ss", "36:00:00"),
        ("0.00011087963", "mm:ss.00", "00:09.58"),
        ("25404", "yyyy-mm-dd", "1969-07-20"),
        ("25404", "d-mmm-yy", "20-Jul-69"),
        ("25404", '[$-C0A]d "de" mmmm "de" yyyy;@', "20 de julio de 1969"),
        ("25404", "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Sunday, July 20, 1969"),
        ("1E99", "yyyy", "1E+99"),
    ],
)
def test_a_number_reads_as_its_author_sees_it(stored, code, seen):
    assert displayed(stored, code, "en") == seen


@pytest.mark.parametrize(
    ("language", "seen"), [("es", "20/07/1969"), ("en", "7/20/1969"), ("de", "20.07.1969"), ("xx", "7/20/1969")]
)
@pytest.mark.parametrize("from_1904", [False, True])
def test_cells_keep_their_look_and_regional_dates_follow_the_language(language, seen, from_1904):
    def formatted(book):
        if from_1904:
            book.epoch = CALENDAR_MAC_1904
        for cell, code in (("B2", "mm-dd-yy"), ("B3", "0%"), ("B4", "h:mm")):
            book.active[cell].number_format = code

    rows = [
        HEADER,
        ("Moon?", date(1969, 7, 20)),
        ("Half?", 0.5),
        ("Time?", time(3, 30)),
        ("Squares?", 64),
        *QUIZ,
    ]
    imported = read(workbook(formatted, Hoja1=rows), "a.xlsx", language=language)
    assert pairs(imported) == [
        ("Moon?", seen),
        ("Half?", "50%"),
        ("Time?", "3:30"),
        ("Squares?", "64"),
        *QUIZ,
    ]


@pytest.mark.parametrize(
    ("language", "seen"),
    [("es", "domingo, 20 de julio de 1969"), ("pt", "domingo, 20 de julho de 1969"), ("xx", "Sunday, July 20, 1969")],
)
def test_any_language_has_its_long_date_and_a_word_for_true(language, seen):
    assert displayed("25404", "[$-F800]", language) == seen
    assert truth(True, language) == ("VERDADERO" if language == "es" else "TRUE")


def test_kahoot():
    options = [f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)]
    rows = [
        [None, "Quiz template"],
        [
            None,
            "Question - max 120 characters",
            *options,
            "Time limit (sec)",
            "Correct answer(s) - choose one",
        ],
        *([n, q, "x", a, "y", None, 20, 2] for n, (q, a) in enumerate(QUIZ, 1)),
        [7, "Sides of a square?", 4, 3, 2, 1, 20, 1],
        [8, "A primary colour?", "Red", "Pink", "Blue", None, 20, "1,3"],
        [9, "Cats bark", "True", "False", None, None, 20, 2],
        [10],
    ]
    imported = read(workbook(Sheet1=rows), "kahoot.xlsx")
    assert pairs(imported)[:7] == [*QUIZ, ("Sides of a square?", "4")]
    assert items(imported)[7].answers == ("Red", "Blue")
    assert [(row.place.unit, row.place.number, row.reason) for row in imported.skipped] == [
        ("row", 11, "true_or_false")
    ]


def test_each_sheet_of_questions_names_its_cards_and_other_sheets_are_mentioned():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    file = workbook(
        hide,
        Scores=[("Ana", 3), ("Leo", 5)],
        Cultura=[HEADER, *QUIZ],
        Capitales=[HEADER, *CAPITALS, ("Italy", None)],
        Old=[HEADER, ("Gone?", "Yes")],
    )
    imported = read(file, "a.xlsx")
    assert [card.clue for card in imported.deck.cards] == ["Cultura", "Capitales"]
    assert pairs(imported) == QUIZ + CAPITALS
    assert notes(imported)["sheet_ignored"] == {"sheet": "Scores"}
    assert (imported.skipped[0].place.sheet, imported.skipped[0].place.number) == ("Capitales", 8)


def test_a_merged_category_covers_its_rows():
    rows = [("Tema", *HEADER), *(("Capitales", *row) for row in CAPITALS), *((None, *row) for row in QUIZ)]
    file = workbook(lambda book: book.active.merge_cells("A2:A13"), Hoja1=rows)
    assert [card.clue for card in read(file, "a.xlsx").deck.cards] == ["Capitales", "Capitales"]


def test_pictures_placed_on_the_rows():
    def paste(book):
        for row in range(2, 8):
            book.active.add_image(Image(io.BytesIO(picture(row))), f"A{row}")

    file = workbook(paste, Hoja1=[("Foto", "Respuesta"), *((None, city) for _, city in CAPITALS)])
    imported = read(file, "a.xlsx")
    assert [item.picture.removeprefix("upload:") for item in items(imported)] == list(imported.deck.pictures)
    assert pairs(imported) == [("", city) for _, city in CAPITALS]


@pytest.mark.parametrize("filename", ["numbers.xlsx", "numbers.xls", "numbers.ods"])
def test_what_libreoffice_saved_reads_as_it_was_shown(filename):
    imported = read(saved(filename), filename)
    assert pairs(imported) == [
        ("¿Número de Bond?", "007"),
        ("¿Tres cuartos?", "75%"),
        ("¿Versión tras la 1.9?", "1.10"),
        ("¿Día del alunizaje?", "1969-07-20"),
        ("¿Casillas del ajedrez?", "64"),
        ("¿Cuánto es 2³?", "8"),
        ("¿Fórmula del agua?", "H₂O"),
    ]
    assert (imported.deck.cards[0].clue, skips(imported)[-1]) == ("Cifras", (10, "cell_error"))


def test_pictures_on_the_rows_of_an_ods():
    imported = read(saved("photos.ods"), "a.ods")
    assert (pairs(imported), len(imported.deck.pictures)) == ([("", city) for _, city in CAPITALS], 6)


def test_an_entity_alone_in_a_cell_is_meant():
    assert pairs(read(workbook(S=[*QUIZ, ("HTML for <?", "&lt;")]), "a.xlsx"))[-1] == ("HTML for <?", "&lt;")
