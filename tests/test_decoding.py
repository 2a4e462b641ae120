import pytest

from bot.decoding import NotTextError, decode
from tests.library.importing.files import picture

SPANISH = "Pregunta,Respuesta\n¿Cuál es la capital de Perú?,Lima\nCapital de España,Madrid\n"
RUSSIAN = "Вопрос,Ответ\nКто лает?,Собака\nКто мяукает?,Кошка\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_second_look(encoding):
    decoded = decode(SPANISH.encode(encoding))
    assert (decoded.text, decoded.is_unicode) == (SPANISH, True)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(SPANISH, "cp1252"), (SPANISH, "mac_roman"), (SPANISH, "cp850"), (RUSSIAN, "cp1251"), (RUSSIAN, "koi8-r")],
)
def test_older_encodings_are_read_and_marked_as_guesses(text, encoding):
    decoded = decode(text.encode(encoding))
    assert (decoded.text, decoded.is_unicode) == (text, False)


def test_an_accent_far_into_a_file_counts():
    text = "a,b\n" * 60_000 + SPANISH
    assert decode(text.encode()).text == text


def test_nothing_is_an_empty_text_and_a_picture_is_none():
    assert decode(b"").text == ""
    with pytest.raises(NotTextError):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(50))


@pytest.mark.parametrize("start", ["BMW", "MZ", "ID3", "GIF89a"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_a_text_may_start_like_a_binary_file(start, encoding):
    text = f"{start},Alemania\n{SPANISH}"
    assert decode(text.encode(encoding)).text == text


def test_a_bitmap_is_still_no_text():
    with pytest.raises(NotTextError):
        decode(picture(5, kind="BMP"))
