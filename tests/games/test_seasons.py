"""`/ilustrado stats` by week, month and all time. Simulated time starts on Thursday 1 January 2026, in UTC."""

import shutil
from datetime import datetime
from pathlib import Path

from discord.utils import snowflake_time, time_snowflake

from bot.days import Calendar, Period, season
from bot.store import Store
from bot.store.boards import TEAMS
from bot.store.database import Statement
from bot.ui.panels.ids import custom_id
from tests.support.night import say, told

DAY = 86400


async def won(night, when, *winners):
    """Rows as release 1.0 wrote them."""
    game_id = time_snowflake(datetime.fromisoformat(when))
    rows = [(night.guild.id, person.id, game_id, person.name) for person in winners]
    sql = "INSERT INTO results VALUES (?, ?, ?, ?, 0, 1, 20, 0, 0, '{}')"
    await night.bot.services.store.database.write(Statement(sql, rows, many=True))


async def stats(night, period):
    await night.command(night.max, "stats", period=period)
    return night.last().text


async def test_results_fall_in_the_servers_weeks_and_months(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await won(night, "2026-01-10T20:00Z", night.ana, night.leo)
        await won(night, "2026-01-11T20:00Z", night.ana, night.leo)
        await won(night, "2026-01-31T23:30Z", night.mia)
        await won(night, "2026-02-02T00:00Z", night.teo)
        await night.restart(downtime=33 * DAY)

        def ranked(page):
            return [line.split("**")[1] for line in page.splitlines() if line.startswith("`")]

        assert ranked(await stats(night, "all")) == ["Ana", "Leo", "Mia", "Teo"]
        assert ranked(await stats(night, "month")) == ["Teo"]
        assert "👑 January's champions: **Ana** and **Leo**" in night.last().text
        await night.bot.services.store.calendars.set(night.guild.id, Calendar("Europe/Madrid"))
        assert ranked(await stats(night, "month")) == ["Mia", "Teo"]
        assert ranked(await stats(night, "week")) == ["Teo"]


async def test_a_game_played_now_is_this_weeks_and_then_last_months(game_night):
    async with game_night() as night:
        await night.wait(10 * DAY)
        await night.begin(1, 1)
        await night.command(night.ana, "adjust", team=0, spaces=30)
        await night.party.play(lambda game: game.round == 2)
        while night.game():
            await night.command(night.ana, "skip")
        assert "`1` **Ana** · 1 win" in await stats(night, "week")
        await night.wait(DAY)
        assert say("seasons.empty") in await stats(night, "week")
        await night.restart(downtime=25 * DAY)
        assert "👑 January's champion: **Ana**" in await stats(night, "month")


async def test_a_period_button_gives_a_private_copy_and_leaves_the_posted_one(game_night):
    async with game_night() as night:
        posted = await stats(night, "all")
        copy = told(await night.party.press(night.ana, custom_id("season", 0, 1)))
        assert "This week" in copy
        assert "Ana's record" in copy
        await night.party.press(night.ana, custom_id("season", 0, 2))
        assert ["This month" in shown.text for shown in night.from_the_bot()] == [False, True]
        assert night.last().text == posted


async def test_the_last_releases_results_are_dated_by_their_game(tmp_path):
    released = Path(__file__).parents[1] / "releases/1.0/database.sqlite"
    store = await Store.open(f"sqlite:///{shutil.copy(released, tmp_path)}")
    try:
        ((guild_id, game_id),) = await store.database.fetch("SELECT DISTINCT guild_id, game_id FROM results")
        played = snowflake_time(game_id).timestamp()
        weeks = [season(Period.WEEK, Calendar(), played + days * DAY) for days in (-7, 0, 7)]
        assert [len(await store.boards.top(TEAMS, guild_id, 10, week)) for week in weeks] == [0, 6, 0]
    finally:
        await store.close()
