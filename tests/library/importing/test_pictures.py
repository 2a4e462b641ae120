import hashlib
import io

import pytest
from PIL import Image

from tests.library.importing.files import (
    CAPITALS,
    QUIZ,
    items,
    lines,
    notes,
    pairs,
    picture,
    read,
    saved,
    skips,
    workbook,
    zipped,
)

CITIES = [city for _, city in CAPITALS]
PHOTOS = {f"Trip/Cities/{city}.png": picture(n) for n, city in enumerate(CITIES)}


def stored(imported, answer):
    (item,) = (item for item in items(imported) if item.answers[0] == answer)
    data = imported.deck.pictures[item.picture.removeprefix("upload:")]
    assert item.picture == f"upload:{hashlib.sha256(data).hexdigest()}"
    return data


def test_the_folder_is_the_clue_and_the_name_is_the_answer():
    clutter = ("__MACOSX/Trip/._Lima.png", "Trip/.DS_Store", "Trip/Thumbs.db", "Trip/desktop.ini", "Trip/")
    named = {"Trip/Cities/Bogota\u0301_D.C.;Santafé (2).JPG": picture(7, kind="JPEG")}
    imported = read(zipped(PHOTOS | named | dict.fromkeys(clutter, b"")), "trip.zip")
    (card,) = imported.deck.cards
    assert card.clue == "Cities"
    assert {item.answers for item in card.items} == {
        ("Bogotá D.C.", "Santafé"),
        *((city,) for city in CITIES),
    }
    assert imported.skipped == ()


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_from_archivers_that_do_not_declare_an_encoding(encoding):
    name = "Ávila".encode(encoding)
    file = zipped(PHOTOS | {f"Trip\\Cities\\{'X' * len(name)}.png": picture(9)}).replace(b"X" * len(name), name)
    assert ("", "Ávila") in pairs(read(file, "trip.zip"))


def test_numbers_are_dropped_only_when_they_order_a_whole_folder():
    ordered = {f"0{n} - {city}.png": picture(n) for n, city in enumerate(CITIES)}
    assert [answer for _, answer in pairs(read(zipped(ordered), "a.zip"))] == CITIES
    assert ("", "7-Eleven") in pairs(read(zipped(PHOTOS | {"Trip/Cities/7-Eleven.png": picture(9)}), "a.zip"))


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG"])
def test_a_phone_photo_is_turned_upright_shrunk_and_stripped(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretPhone"
    photo = picture(9, (3000, 1500), kind, exif=exif)
    data = stored(read(zipped(PHOTOS | {"Trip/Cities/Quito.jpg": photo}), "a.zip"), "Quito")
    image = Image.open(io.BytesIO(data))
    assert (image.size, dict(image.getexif())) == ((320, 640), {})
    assert b"SecretPhone" in photo and b"SecretPhone" not in data


def test_a_large_heic_keeps_its_colours_and_is_upright():
    """It is stored 2,602 pixels wide, red on the left and blue on the right, and marked to be turned clockwise."""
    data = stored(read(zipped(PHOTOS | {"Trip/Cities/Quito.heic": saved("turned.heic")}), "a.zip"), "Quito")
    image = Image.open(io.BytesIO(data))
    top, bottom = image.getpixel((30, 30)), image.getpixel((30, 610))
    assert (image.size, top[0] > 200 > top[2], bottom[2] > 200 > bottom[0]) == ((64, 640), True, True)


def test_a_small_webp_loses_its_metadata_too_and_transparency_stays():
    file = io.BytesIO()
    Image.new("RGBA", (9, 9)).save(file, "WEBP", xmp=b"SecretPlace")
    data = stored(read(zipped(PHOTOS | {"Trip/Cities/Quito.webp": file.getvalue()}), "a.zip"), "Quito")
    assert b"SecretPlace" not in data
    assert Image.open(io.BytesIO(data)).getpixel((0, 0))[3] == 0


def test_files_that_cannot_be_played_are_reported():
    extra = {
        "IMG_2041.jpg": picture(8),
        "Broken.png": picture(9)[:60],
        "clip.mov": b"x",
        "Trip/Cities/Lima (2).png": picture(0),
        "README.txt": "Author: Ana\nYear: 2024",
    }
    imported = read(zipped(PHOTOS | extra), "a.zip")
    assert dict(skips(imported)) == {
        "Broken.png": "picture_unreadable",
        "IMG_2041.jpg": "camera_name",
        "Trip/Cities/Lima.png": "duplicate",
        "clip.mov": "not_a_picture",
    }
    assert notes(imported)["file_ignored"] == {"file": "README.txt"}
    assert len(imported.deck.pictures) == 6


def test_one_photo_may_stand_for_two_answers():
    imported = read(zipped(PHOTOS | {"Trip/Cities/Peru.png": picture(0)}), "a.zip")
    assert stored(imported, "Peru") == stored(imported, "Lima")


ROWS = [
    ("Imagen", "Respuesta"),
    ("Cities/Lima.png", "Peru"),
    ("HAVANA.PNG", "Cuba"),
    ("Santiago", "Chile"),
    ("C:\\Users\\ana\\Cities\\Nairobi.png", "Kenya"),
    ("./Cities/Tokyo.png", "Japan"),
    ("Madrid.jpg", "Spain"),
    ("Rome.png", "Italy"),
    ("https://example.com/Lima.png", "Linked"),
]


@pytest.mark.parametrize("sheet", [{"Trip/a.csv": lines("{q},{a}", rows=ROWS)}, {"Trip/a.xlsx": workbook(S=ROWS)}])
def test_a_sheet_with_the_pictures_that_it_names(sheet):
    imported = read(zipped(PHOTOS | sheet | {"Trip/spare.png": picture(9)}), "a.zip")
    assert pairs(imported) == [("", country) for country, _ in CAPITALS]
    assert stored(imported, "Japan") == stored(read(zipped(PHOTOS), "a.zip"), "Tokyo")
    assert [(row.place.number, row.reason) for row in imported.skipped] == [
        (8, "picture_missing"),
        (9, "picture_link"),
        (0, "picture_unused"),
    ]


def test_several_files_of_questions_are_named_after_themselves():
    files = {"Capitals.csv": lines("{q},{a}", rows=CAPITALS), "Cultura_general.yaml": lines("{q}:\n- {a}")}
    imported = read(zipped(files), "a.zip")
    assert [card.clue for card in imported.deck.cards] == ["Capitals", "Cultura general"]
    assert pairs(imported) == CAPITALS + QUIZ


def answers_to(names, folder="Trip/Cities"):
    imported = read(zipped(PHOTOS | {f"{folder}/{name}.png": picture(n + 6) for n, name in enumerate(names)}), "a.zip")
    return sorted(answer for _, answer in pairs(imported) if answer not in CITIES), imported


@pytest.mark.parametrize(
    ("names", "answers"),
    [
        (["01 Quito", "seat-2"], ["Quito", "seat"]),
        (["1 Quito", "2 Cusco", "3 Cali"], ["Cali", "Cusco", "Quito"]),
        (["Quito_1", "Cusco_2"], ["Cusco", "Quito"]),
        (["Photo 51", "12 Monkeys", "Apollo 13", "Apollo-11", "1984", "F-16", "Rocky 2", "007"], None),
    ],
)
def test_numbering_is_dropped_and_a_titles_number_kept(names, answers):
    found, imported = answers_to(names, "Other")
    assert (found, "photo_numbers" in notes(imported)) == (answers or sorted(names), bool(answers))


def test_names_that_phones_and_apps_give():
    names = ["1000098765", "FB_IMG_1700000000000", "FullSizeRender", "image (2)", "Photo 1", "Photo 2"]
    found, imported = answers_to(names)
    assert (found, [reason for _, reason in skips(imported)]) == ([], ["camera_name"] * len(names))


def test_a_folder_named_after_its_photo_is_no_clue():
    imported = read(zipped({f"Babies/{city}/{city}.png": picture(n) for n, city in enumerate(CITIES)}), "a.zip")
    assert (imported.deck.cards[0].clue, sorted(pairs(imported))) == ("Babies", [("", c) for c in sorted(CITIES)])


def test_notes_beside_the_photos_are_left_out_but_questions_are_not():
    imported = read(zipped(PHOTOS | {"Trip/notes.txt": lines("{a}: went in 201{n}", rows=CAPITALS)}), "a.zip")
    assert (len(items(imported)), notes(imported)["file_ignored"]) == (6, {"file": "Trip/notes.txt"})
    assert len(items(read(zipped(PHOTOS | {"Trip/quiz.txt": lines("{q} - {a}")}), "a.zip"))) == 12
