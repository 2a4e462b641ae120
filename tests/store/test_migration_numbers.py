from importlib.resources import files

from bot.store.schema import migrations


def test_migrations_are_numbered_from_one_with_no_gap_and_no_twin():
    scripts = [file for file in (files("bot.store") / "migrations").iterdir() if file.name.endswith(".sql")]
    assert list(migrations()) == list(range(1, len(scripts) + 1))
