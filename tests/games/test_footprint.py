"""What games cost in disk and memory, counted rather than timed."""

import sqlite3
from contextlib import closing

from bot import heap
from bot.ui.panels.markup import plain
from bot.ui.text import catalogue
from tests.support.night import writing


async def test_an_answer_rewrites_a_few_pages_and_not_the_whole_game(game_night, tmp_path):
    path = tmp_path / "games.db"
    async with game_night(database_url=f"sqlite:///{path}") as night:
        await night.begin(2, 2, 2, until=writing())
        pages = []
        with closing(sqlite3.connect(path)) as database:
            ((whole,),) = database.execute("SELECT length(snapshot) / 4096 FROM games")
            for slot in range(6):
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                await night.answer(night.ana, slot, "a guess")
                pages.append(database.execute("PRAGMA wal_checkpoint").fetchone()[1])
        assert 0 < sorted(pages)[3] <= 3 <= whole


def test_memory_goes_back_each_time_that_a_crowd_of_games_halves(monkeypatch):
    tide, trimmed_at = heap.Tide(), []
    for games in (3, 0, 400, 1000, 700, 480, 300, 200, 0, 10, 0):
        monkeypatch.setattr(heap, "_trim", lambda games=games: trimmed_at.append(games))
        tide.note(games)
    assert trimmed_at == [480, 200, 0]


def test_memory_goes_back_once_more_when_the_last_of_a_crowd_ends(monkeypatch):
    tide, trimmed_at = heap.Tide(), []
    for games in (80, 40, 15, 0, 2, 0):
        monkeypatch.setattr(heap, "_trim", lambda games=games: trimmed_at.append(games))
        tide.note(games)
    assert trimmed_at == [40, 0]


def test_what_a_crowd_wrote_leaves_the_caches_with_it_and_the_sentences_stay():
    plain("a guess")
    sentences, tide = catalogue("es"), heap.Tide()
    tide.note(100)
    tide.note(0)
    assert plain.cache_info().currsize == 0
    assert catalogue("es") is sentences
