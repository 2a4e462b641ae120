"""Leaderboards, and erasing data."""

from bot.ui.panels.ids import custom_id
from tests.support.night import say, told

TABLES = ("games", "ledgers", "results", "seen", "lessons", "guilds")


async def everything_stored(night):
    database = night.bot.services.store.database
    return {table: await database.fetch(f"SELECT * FROM {table}") for table in TABLES}


async def skip_to_the_podium(night, *sizes):
    await night.begin_with(["duelo", "equipo"], *sizes)
    await night.command(night.ana, "adjust", team=0, spaces=30)
    await night.party.play(lambda game: game.round == 2)
    while night.game():
        await night.command(night.ana, "skip")


async def test_stats_rank_the_server_and_count_games_against_the_house_apart(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await night.command(night.ana, "stats")
        assert say("stats.empty") in night.last().text
        await skip_to_the_podium(night, 1, 2)
        await skip_to_the_podium(night, 1)
        await night.begin(1, 1)
        await night.command(night.ana, "end")
        await night.command(night.leo, "stats", player=night.ana)
        stats = night.last().text
        assert "`1` **Ana** · 1 win · 1 game\n`2` **Leo** · 0 wins · 1 game" in stats
        assert say("stats.house", won=1, played=1) in stats
        assert " of 2\n" in stats
        assert "Best subjects: " in stats


async def test_a_finished_game_keeps_only_its_result(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=lambda game: game.round == 2)
        cards = night.game().pink.clues
        await night.command(night.ana, "end")
        stored = await everything_stored(night)
        assert stored["ledgers"] == []
        assert len(stored["games"][0][-1].replace(" ", "")) < 1500
        assert not any(clue in str(stored) for clue in cards)


async def test_forget_erases_a_person_from_results_and_from_finished_and_running_games(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await skip_to_the_podium(night, 1, 2)
        night.channel = night.guild.create_text_channel("second")
        await night.begin(1, 2)
        await night.party.play(lambda game: game.round == 2)
        assert told(await night.command(night.leo, "forget")) == say("forget.ask")
        assert '"Leo"' in str(await everything_stored(night))
        assert told(await night.party.press(night.leo, custom_id("forget"))) == say("forget.done")
        assert '"Leo"' not in str(await everything_stored(night))
        assert "'Leo'" not in str(await everything_stored(night))
        await night.party.play()
        stored = str(await everything_stored(night))
        assert (str(night.leo.id) in stored, str(night.mia.id) in stored) == (False, True)


async def test_a_servers_data_is_erased_30_days_after_the_bot_leaves(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await skip_to_the_podium(night, 1, 1)
        await night.begin(1, 1)
        night.env.backend.remove_guild(night.guild.id)
        await night.wait(29 * 86400)
        assert night.game() is None
        assert (await everything_stored(night))["results"]
        await night.restart(downtime=86400)
        assert await everything_stored(night) == {table: [] for table in TABLES}


async def ask_to_be_forgotten(night, *people):
    for person in people:
        await night.command(person, "forget")
    return await night.at_once(*((person, custom_id("forget")) for person in people))


async def test_two_people_are_forgotten_at_once(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        await night.command(night.ana, "end")
        await ask_to_be_forgotten(night, night.ana, night.leo)
        assert (await night.result()).people == ()


async def test_forget_reaches_news_that_the_bot_has_not_been_able_to_post(game_night):
    async with game_night() as night:
        await night.begin(2, 1)
        night.deny_the_bot("send_messages")
        await night.command(night.ana, "skip")
        await ask_to_be_forgotten(night, night.ana)
        assert night.game().news
        assert '"Ana"' not in str(await everything_stored(night))


async def test_being_forgotten_is_no_way_to_switch_teams(game_night):
    async with game_night() as night:
        await night.begin(3, 1)
        await ask_to_be_forgotten(night, night.leo)
        await night.command(night.leo, "join")
        assert [player.name for player in night.game().team(0).players] == ["Ana", "Mia", "Leo"]


async def test_an_unreadable_finished_game_stops_neither_score_nor_forget_and_logs_no_name(game_night, caplog):
    async with game_night(errors=1) as night:
        await skip_to_the_podium(night, 1, 1)
        with night.other_connection() as other, other:
            other.execute("""UPDATE games SET snapshot = replace(snapshot, '"name":"Leo"', '"nick":"Leo"')""")
        assert told(await night.command(night.ana, "score")) == say("error.no_game")
        assert await ask_to_be_forgotten(night, night.leo) == [say("forget.done")]
        assert "Leo" not in caplog.text + str(await everything_stored(night))
        assert say("error.unreadable") not in night.text()


async def test_a_game_whose_rival_left_before_playing_counts_as_against_the_house(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        await night.command(night.leo, "leave")
        await night.party.play()
        await night.command(night.ana, "stats")
        assert all(say(key) in night.last().text for key in ("stats.empty", "stats.house_board"))


async def test_a_server_that_took_the_bot_back_unnoticed_keeps_its_data(game_night):
    async with game_night() as night:
        await skip_to_the_podium(night, 1, 1)
        await night.bot.services.store.guilds.set_left(night.guild.id, night.env.now().timestamp())
        await night.wait(32 * 86400)
        assert len((await everything_stored(night))["results"]) == 2


async def test_a_channels_last_game_is_kept_for_a_year(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        await night.command(night.ana, "end")
        await night.restart(downtime=364 * 86400)
        assert await night.result()
        await night.restart(downtime=2 * 86400)
        assert await night.result() is None
