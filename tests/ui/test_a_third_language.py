"""A language is a locale folder and an entry in `bot/languages.py`. A copy of the bot gets a made-up one."""

import datetime
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
SENTENCES = """
language = "Zorblax"
[lobby]
start = "Zaap"
[score]
spaces = { one = "1 glorp", other = "{count} glorpen" }
"""
A_GAME = """
import asyncio
from bot.demo.party import Party
from bot.demo.world import simulated

async def main():
    async with simulated("zb", ["Ana"], seed=1) as world:
        party = Party(world)
        game = await party.gather([world.people])
        print(world.messages()[-1].text, world.messages()[-1].labels)
        await party.press(world.people[0], f"il:start:{game.id}:0:1")
        await party.play(lambda game: game.round == 2)
        print(*(shown.text for shown in world.messages()))
        world.env.raise_errors()

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def run_in_zorblax(tmp_path_factory):
    copy = tmp_path_factory.mktemp("zorblax")
    for package in ("bot", "cogs", "decks"):
        shutil.copytree(ROOT / package, copy / package)
    table = copy / "bot" / "languages.py"
    table.write_text(table.read_text(encoding="utf-8").replace('Literal["es", ', 'Literal["zb", "es", '), "utf-8")
    (copy / "bot" / "ui" / "locales" / "zb").mkdir()
    (copy / "bot" / "ui" / "locales" / "zb" / "game.toml").write_text(SENTENCES)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(copy), "PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, *arguments], cwd=copy, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    return run


def test_a_game_is_played_in_it_with_english_for_what_it_lacks(run_in_zorblax):
    shown = run_in_zorblax("-c", A_GAME)
    assert all(words in shown for words in ("Zorblax", "Zaap", "glorpen", "Tap a team to join it", "After round 1"))


def test_a_spreadsheets_dates_are_read_in_it(run_in_zorblax, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["question", "answer"])
    for day in range(1, 7):
        book.active.append([f"Day {day} of May?", datetime.date(2020, 5, day)])
        book.active.cell(day + 1, 2).number_format = "d mmmm yyyy"
    book.save(tmp_path / "days.xlsx")
    report = run_in_zorblax("-m", "bot", "deck", "check", str(tmp_path / "days.xlsx"), "--language", "zb", "--json")
    assert "3 May 2020" in json.dumps(json.loads(report))
