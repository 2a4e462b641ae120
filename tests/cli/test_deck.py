import argparse
import json

import pytest
from PIL import Image

from bot.cli.deck import register
from tests.library.importing.files import CAPITALS, lines, picture, zipped


@pytest.fixture
def ilustrado(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "quiz.csv").write_text(lines("{q},{a}", "pregunta,respuesta") + "Lost?,", encoding="utf-8")
    (tmp_path / "doubt.csv").write_text(lines("{q},x{n},{a}"), encoding="utf-8")
    (tmp_path / "trip.zip").write_bytes(zipped({f"{c}.png": picture(n) for n, (_, c) in enumerate(CAPITALS)}))

    def run(command):
        parser = argparse.ArgumentParser()
        register(parser.add_subparsers())
        args = parser.parse_args(command.split())
        return args.run(args), *capsys.readouterr()

    return run


def test_check_as_json(ilustrado):
    status, out, _ = ilustrado("deck check quiz.csv --json")
    report = json.loads(out)
    (card,), (skipped,) = report["cards"], report["skipped"]
    assert (status, card["colour"], card["clue"]) == (0, "blue", "quiz")
    assert card["items"][0] == {
        "prompt": "¿Cuál es la capital de Perú?",
        "picture": None,
        "answers": ["Lima"],
        "level": 2,
    }
    assert (skipped["where"], skipped["reason"]) == ("line 8", "it has no answer")


def test_check_in_words(ilustrado):
    _, out, _ = ilustrado("deck check quiz.csv --language es --name Viernes")
    assert out.startswith("Viernes: 1 tarjeta (1 azul, 0 rosas) con 6 preguntas.")
    assert "Así se corregirán:\n  ¿Cuál es la capital de Perú? → Lima\n" in out
    assert "línea 8: no tiene respuesta («Lost?»)" in out


def test_doubtful_columns_come_with_the_flag_that_settles_them(ilustrado):
    status, _, err = ilustrado("deck check doubt.csv")
    assert status == 1
    assert "--columns question=A,answer=C" in err
    assert "→ Lima" in ilustrado("deck check doubt.csv --columns question=A,answer=C")[1]


def test_a_reading_that_looks_wrong_stops(ilustrado, tmp_path):
    (tmp_path / "odd.csv").write_text(lines("{q},{n}", "question,answer", CAPITALS))
    status, out, err = ilustrado("deck check odd.csv --json")
    assert (status, json.loads(out)["cards"]) == (1, [])
    assert "only count the rows" in err and "--columns question=A,answer=B" in err
    assert ilustrado("deck check odd.csv --columns question=A,answer=B")[0] == 0


def test_a_missing_file(ilustrado):
    status, out, err = ilustrado("deck check nope.csv --json")
    assert (status, json.loads(out)["error"]["code"]) == (1, "unreadable")
    assert err.startswith("nope.csv can't be read")


def test_the_bundled_deck(ilustrado):
    status, out, _ = ilustrado("deck check --bundled es --json")
    assert status == 0
    assert {card["colour"] for card in json.loads(out)["cards"]} == {"blue", "pink"}


def test_preview_with_and_without_answers(ilustrado, tmp_path):
    assert ilustrado("deck preview trip.zip")[0] == 0
    assert ilustrado("deck preview trip.zip --blind --out blind")[0] == 0
    (shown,), (blind,) = (tmp_path / "preview").glob("*.png"), (tmp_path / "blind").glob("*.png")
    with Image.open(shown) as with_answers, Image.open(blind) as without:
        assert with_answers.tobytes() != without.tobytes()


def test_preview_into_a_place_that_is_not_a_folder(ilustrado):
    status, _, err = ilustrado("deck preview trip.zip --out quiz.csv")
    assert status == 1
    assert err.startswith("Nothing can be written to quiz.csv")
