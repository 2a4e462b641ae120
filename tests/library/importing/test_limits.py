import io
import pickle
import random
import subprocess
import sys
import tracemalloc
import zipfile

import pytest
import zstandard
from PIL import Image

from bot.library.importing import MAX_FILE_BYTES, MAX_ROWS, DeckError, limits, reading
from tests.library.importing.files import QUIZ, items, lines, picture, read, refusal, saved, workbook, zipped

pytestmark = pytest.mark.slow

MIB = 2**20


def numbered(count):
    return "question,answer\n" + "".join(f"Q{n}?,{n}\n" for n in range(count))


def laughs():
    levels = "".join(f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(12))
    return "l0: &l0 [ha, ha]\n" + levels


def huge_picture():
    file = io.BytesIO()
    Image.new("1", (9000, 9000)).save(file, "PNG")
    return zipped({"Big.png": file.getvalue()})


def ods(rows):
    with zipfile.ZipFile(io.BytesIO(saved("numbers.ods"))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    return zipped(
        parts | {"content.xml": parts["content.xml"].replace(b"<table:table-row", rows + b"<table:table-row", 1)}
    )


ENDLESS_ROW = (
    b'<table:table-row table:number-rows-repeated="999999999"><table:table-cell'
    b' table:number-columns-repeated="999999999"><text:p>a</text:p></table:table-cell></table:table-row>'
)


def encrypted():
    file = bytearray(zipped({"a.csv": "x"}))
    file[file.index(b"PK\x01\x02") + 8] |= 1
    return bytes(file)


def with_sheet(xml):
    with zipfile.ZipFile(io.BytesIO(workbook(S=QUIZ))) as book:
        return zipped({name: book.read(name) for name in book.namelist()} | {"xl/worksheets/sheet1.xml": xml})


@pytest.mark.parametrize(
    ("filename", "make", "code"),
    [
        ("a.csv", lambda: b"", "empty"),
        ("a.csv", lambda: b"x" * (MAX_FILE_BYTES + 1), "file_too_big"),
        ("a.csv", lambda: numbered(MAX_ROWS + 1), "too_many_rows"),
        ("a.csv", lambda: "question,answer\n", "no_questions"),
        ("a.txt", lambda: "Just some words\nand some more\n", "one_column"),
        ("a.json", lambda: '{"response_code": 1, "results": []}', "no_questions"),
        ("a.json", lambda: "[" * 100_000, "too_nested"),
        ("a.json", lambda: "[" + "[]," * 400_000 + "[]]", "too_many_cells"),
        ("a.yaml", lambda: f"a: &a {'x' * 2000}\nb: [{'*a,' * 600}]", "too_nested"),
        ("a.yaml", laughs, "too_nested"),
        ("a.yaml", lambda: "[" * 100_000, "too_nested"),
        ("a.zip", huge_picture, "picture_too_big"),
        ("a.zip", lambda: zipped({"../Lima.png": picture()}), "unsafe_path"),
        ("a.zip", lambda: zipped({"/tmp/Lima.png": picture()}), "unsafe_path"),
        ("a.zip", lambda: zipped({"a\\..\\..\\Lima.png": picture()}), "unsafe_path"),
        ("a.zip", lambda: zipped({f"{n}.png": b"" for n in range(5001)}), "too_many_files"),
        ("a.zip", lambda: zipped({"a.csv": "x"}, zipfile.ZIP_BZIP2), "other_archive"),
        ("a.zip", lambda: zipped({"a.png": picture()})[:-30], "damaged"),
        ("a.zip", lambda: zipped({}), "no_questions"),
        ("a.zip", encrypted, "encrypted"),
        (
            "a.apkg",
            lambda: zipped({"collection.anki21b": zstandard.compress(bytes(65 * MIB))}),
            "unpacks_too_big",
        ),
        ("a.apkg", lambda: zipped({"collection.anki2": "not a database"}), "damaged"),
        ("a.xlsx", lambda: with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
        ("a.xls", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "other_spreadsheet"),
        ("a.ods", lambda: zipped({"content.xml": ""}), "other_spreadsheet"),
        ("a.xls", lambda: saved("numbers.xls")[:2000] + "Workbook\0".encode("utf-16-le"), "damaged"),
        ("a.ods", lambda: ods(b"<a"), "damaged"),
        ("a.ods", lambda: ods(b"<a/>" * 1_200_000), "ods_too_big"),
        ("a.ods", lambda: ods(ENDLESS_ROW), "too_many_cells"),
        ("a.gift", lambda: "Q {=a}\n\n" * (MAX_ROWS + 1001), "too_many_rows"),
        ("a.docx", lambda: zipped({"[Content_Types].xml": ""}), "unknown_format"),
        ("a.pdf", lambda: b"%PDF-1.7", "unknown_format"),
        ("a.csv", lambda: b"<!DOCTYPE html><p>Sign in, please", "unknown_format"),
        ("a.png", picture, "lone_picture"),
        ("a.csv", lambda: picture(kind="BMP"), "lone_picture"),
    ],
)
def test_refusals(filename, make, code):
    assert refusal(make(), filename).code == code


def test_the_most_rows_allowed_are_all_kept():
    assert len(items(read(numbered(MAX_ROWS)))) == MAX_ROWS


def test_an_archive_that_unpacks_to_something_huge_is_refused_unopened():
    bomb = zipped({"a.csv": bytes(65 * MIB)})
    tracemalloc.start()
    try:
        assert refusal(bomb, "a.zip").code == "unpacks_too_big"
        assert tracemalloc.get_traced_memory()[1] < MIB
    finally:
        tracemalloc.stop()


def test_an_archive_with_a_piece_missing_is_damaged_in_an_open_file_too(tmp_path):
    whole, path = zipped({"a.csv": numbered(60)}), tmp_path / "a.zip"
    path.write_bytes(whole[:50] + whole[100:])
    with path.open("rb") as file, pytest.raises(DeckError) as refused:
        reading.read_deck(path.name, file)
    assert refused.value.code == refusal(path.read_bytes(), path.name).code == "damaged"


def test_an_archive_in_an_open_file_is_never_held_whole(tmp_path):
    path = tmp_path / "a.zip"
    path.write_bytes(zipped({"a.csv": numbered(6), "film.mov": random.Random(0).randbytes(20 * MIB)}))
    read(numbered(6))  # Loads chardet's tables.
    tracemalloc.start()
    try:
        with path.open("rb") as file:
            assert reading.read_deck(path.name, file).deck.item_count == 6
        assert tracemalloc.get_traced_memory()[1] < 5 * MIB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"xmp": b"x"}])
def test_a_webp_is_allowed_fewer_pixels_and_is_refused_unopened(options, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DECODING_BYTES", 16 * 300 * 200)
    fits, too_big = (zipped({"Big.webp": picture(0, (width, 200), "WEBP", **options)}) for width in (300, 301))
    assert refusal(fits, "a.zip").values["count"] == 1
    monkeypatch.delattr(Image, "open")
    assert refusal(too_big, "a.zip").code == "picture_too_big"


@pytest.mark.parametrize(("subsampling", "bytes_a_pixel"), [("4:2:0", 3), ("4:2:2", 4), ("4:4:4", 6)])
def test_a_progressive_jpeg_that_would_not_fit_is_refused_for_its_size(subsampling, bytes_a_pixel, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DECODING_BYTES", bytes_a_pixel * 1400 * 1400)
    fits, too_big = (
        zipped({"Big.jpg": picture(0, (width, 1400), "JPEG", progressive=True, subsampling=subsampling)})
        for width in (1400, 1401)
    )
    assert refusal(fits, "a.zip").values["count"] == 1
    assert refusal(too_big, "a.zip").code == "picture_too_big"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the ceiling")
def test_memory_past_the_ceiling_is_refused_and_the_ceiling_is_then_lifted():
    program = """
from bot.library.importing import DeckError
from bot.library.importing.memory import memory_ceiling
try:
    with memory_ceiling():
        bytes(100_000_000)
        print("some")
        bytes(250_000_000)
except DeckError as error:
    print(error.code, len(bytes(250_000_000)))
"""
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert output.split() == ["some", "too_much_memory", "250000000"]


def test_a_deck_whose_export_would_not_fit_an_upload_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "MAX_EXPORT_BYTES", 2000)
    assert len(items(read(numbered(6)))) == 6
    assert refusal(numbered(60)).code == "deck_too_big"


def test_results_and_errors_cross_a_process_boundary():
    imported = read(lines("{q},{a}") + "Lost?,")
    assert pickle.loads(pickle.dumps(imported)) == imported
    for error in (refusal(lines("{q},{a},x{n}")), refusal("question,answer\nLost?,")):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), copy.args, vars(copy)) == (type(error), error.args, vars(error))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the ceiling")
def test_a_phones_24_megapixel_heics_fit_under_the_ceiling():
    album = zipped({f"Place {name}.heic": saved("tiled-24-megapixels.heic") for name in "abcdef"})
    program = """
import sys
from bot.library.importing import read_deck
from bot.library.importing.memory import memory_ceiling
data = sys.stdin.buffer.read()
with memory_ceiling():
    print(read_deck("a.zip", data).deck.item_count)
"""
    assert subprocess.check_output([sys.executable, "-c", program], input=album) == b"6\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the ceiling")
def test_a_progressive_jpeg_that_finds_no_room_is_refused_for_its_memory_and_not_as_damaged():
    Image.linear_gradient("L").resize((4000, 3000)).convert("RGB").save(photo := io.BytesIO(), "JPEG", progressive=True)
    program = """
import sys
from bot.library.importing import DeckError, memory, read_deck
data, memory.MAX_READING_BYTES = sys.stdin.buffer.read(), 25_000_000
try:
    with memory.memory_ceiling():
        read_deck("a.zip", data)
except DeckError as error:
    print(error.code)
"""
    album = zipped({f"Place {name}.jpg": photo.getvalue() for name in "abcdef"})
    assert subprocess.check_output([sys.executable, "-c", program], input=album) == b"too_much_memory\n"
