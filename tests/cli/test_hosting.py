"""The Procfile, the .env file, `doctor` and `backup`."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.problems import read_settings, wiped_disk_warning
from tests.support.loopback import without_our_settings


@pytest.fixture(autouse=True)
def an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", without_our_settings())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN=a.b.c\nMESSAGE_CONTENT=off\n",
        "DISCORD_TOKEN = a.b.c \r\n# señor\r\n\r\nMESSAGE_CONTENT = Off  # no typing\r\nDATABASE_URL=\r\n",
        "export DISCORD_TOKEN=\"a.b.c\"\nMESSAGE_CONTENT=' OFF '",
        "  discord_token=Bot a.b.c\rMESSAGE_CONTENT=off\xa0",
    ],
)
def test_the_env_file_works_as_people_save_it(tmp_path, text, encoding):
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    settings = read_settings()
    assert (settings.discord_token.get_secret_value(), settings.message_content) == ("a.b.c", "off")
    assert settings.database_url == "sqlite:///ilustrado.db"


def test_the_procfile_starts_the_bot_which_asks_for_its_token():
    checkout = Path(__file__).parents[2]
    kind, _, command = (checkout / "Procfile").read_text().partition(":")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(checkout)}
    started = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
    assert (kind, started.returncode) == ("worker", 1)
    assert "DISCORD_TOKEN" in started.stderr and "Traceback" not in started.stderr


def test_curly_quotes_and_dollar_signs_survive_and_the_environment_wins(tmp_path):
    (tmp_path / ".env").write_text(
        "DISCORD_TOKEN=“a.b.c”\nDATABASE_URL=postgres://u:${pw}@db/x\nLOG_LEVEL=debug", "utf-8"
    )
    os.environ["LOG_LEVEL"] = "error"
    settings = read_settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level) == ("a.b.c", "error")
    assert settings.database_url == "postgres://u:${pw}@db/x"


def test_doctor_passes_a_sound_installation(capsys, database_url):
    os.environ |= {"DISCORD_TOKEN": "a.b.c", "DATABASE_URL": database_url}
    assert main(["doctor"]) == 0
    assert [line.split()[:2] for line in capsys.readouterr().out.splitlines()] == [
        ["ok", f"{check}:"] for check in ("settings", "database", "decks", "art")
    ]


def test_doctor_says_how_to_mend_each_fault_and_still_checks_the_rest(tmp_path, capsys):
    (tmp_path / "ilustrado.db").write_text("not a database" * 100)
    assert main(["doctor"]) == 1
    report = capsys.readouterr().out
    assert all(
        part in report for part in ("FAIL  settings", "Reset Token", "FAIL  database", "DATABASE_URL", "ok    art")
    )


def test_backup_copies_what_is_committed_while_another_connection_is_writing(tmp_path):
    with closing(sqlite3.connect("ilustrado.db")) as live:
        live.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t (x); INSERT INTO t VALUES ('committed')")
        live.execute("INSERT INTO t VALUES ('under way')")
        assert main(["backup", "copy.db"]) == 0
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute("SELECT x FROM t").fetchall() == [("committed",)]


def test_backup_never_overwrites_and_names_what_is_wrong(tmp_path, capsys):
    assert main(["backup"]) == 1
    assert "There is no database" in capsys.readouterr().err
    sqlite3.connect("ilustrado.db").close()
    assert main(["backup", "ilustrado.db"]) == 1
    assert "already exists" in capsys.readouterr().err
    os.environ["DATABASE_URL"] = "postgresql://db/games"
    assert main(["backup"]) == 1
    assert "pg_dump" in capsys.readouterr().err


def test_backup_takes_a_name_that_ends_in_a_slash_for_a_folder(tmp_path, capsys):
    sqlite3.connect("ilustrado.db").close()
    assert main(["backup", "copies/"]) == 1
    assert "Check that copies exists" in capsys.readouterr().err
    assert not (tmp_path / "copies").exists()


@pytest.mark.parametrize(
    ("host", "path", "wiped"),
    [
        ("FLY_APP_NAME", "/data/games.db", False),
        ("FLY_APP_NAME", "/srv/games.db", True),
        ("FLY_APP_NAME", "games.db", True),
        ("DYNO", "/data/games.db", True),
    ],
)
def test_sqlite_is_safe_from_a_wiped_disk_only_on_a_volume(monkeypatch, host, path, wiped):
    monkeypatch.setattr(os.path, "ismount", lambda folder: str(folder) in ("/", "/data"))
    os.environ |= {host: "app", "DATABASE_URL": f"sqlite:///{path}"}
    assert bool(wiped_disk_warning(read_settings())) == wiped


def test_doctor_takes_an_address_with_options_meant_for_other_clients(postgres_url):
    options = "sslmode=require&channel_binding=require&connect_timeout=10&keepalives_idle=30&application_name=quiz"
    os.environ |= {"DISCORD_TOKEN": "a.b.c", "DATABASE_URL": f"{postgres_url}?{options}"}
    assert main(["doctor"]) == 0


@pytest.mark.parametrize("port", ["99999", "five"])
def test_doctor_names_an_impossible_port(capsys, port):
    os.environ["DATABASE_URL"] = f"postgres://127.0.0.1:{port}/games"
    assert main(["doctor"]) == 1
    assert "not a valid PostgreSQL address" in capsys.readouterr().out
