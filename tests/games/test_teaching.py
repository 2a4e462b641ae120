"""What a teacher needs in every format: a quizmaster, a report, reserved decks and the server's controls."""

import io

import discord
import pytest
from openpyxl import load_workbook

from bot.demo import internals
from tests.support.crowd import add_capitals, hand_in, move_on, press, start
from tests.support.night import say, told, writing
from tests.support.own_decks import Keeper, quick_process, sums  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_process")
REPORT = say("report.button")


def cells(night, report):
    data = internals.attachment_bytes(night.env, report.stored.attachments[0]["url"])
    rows = list(load_workbook(io.BytesIO(data)).active.iter_rows())
    assert all(cell.data_type != "f" for row in rows for cell in row)
    return [[cell.value or "" for cell in row] for row in rows]


async def forget(night, person):
    await night.command(person, "forget")
    await night.party.press(person, "il:forget:0:0")


async def test_a_crowds_report_is_private_safe_and_kept_seven_days(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await add_capitals(night)
        await start(night, deck="Capitals")
        await hand_in(night, night.leo, {"Peru": "Cusco", "Colombia": "Bogotá", "Kenya": "=1+1"})
        await hand_in(night, night.mia, {"Peru": "cusco", "France": "Paris", "Japan": "Tokyo", "Norway": "Oslo"})
        await move_on(night)
        await move_on(night)
        podium, store = night.last(), night.bot.services.store
        assert "Only the host" in (await press(night, night.leo, REPORT)).text
        report = await press(night, night.ana, REPORT)
        assert "Peru → **Lima**\n-# 2 of 2 wrong or blank · Cusco (2)" in report.text
        rows = cells(night, report)
        assert (rows[0], len(rows)) == (["Question", "Expected", "Given", "Writer", "Mark"], 13)
        assert ["Capitals · Kenya", "Nairobi", "=1+1", "Leo", "wrong"] in rows
        assert ["Capitals · Colombia", "Bogotá", "Bogotá", "Leo", "right"] in rows

        await forget(night, night.leo)
        await night.wait(6 * 86400)
        await store.guilds.purge(night.env.now().timestamp())
        await night.command(night.ana, "score")
        assert {row[3] for row in cells(night, await press(night, night.ana, REPORT))[1:]} == {"Mia"}
        await night.wait(86400 + 1)
        assert (await press(night, night.ana, REPORT, podium)).text == say("report.gone", days=7)
        await store.guilds.purge(night.env.now().timestamp())
        for table in ("reports", "open_pads", "open_answers", "open_cards", "crowd_players"):
            assert not await store.database.fetch(f"SELECT * FROM {table}")


async def quizmasters_card(night, *, corrects):
    """Ana hosts. Leo has the first answer exactly and the second wrong, and Mia has nothing. Gives the right one."""
    await night.command(night.ana, "new")
    assert "Only the host" in told(await night.tap(night.leo, "preside", 1))
    await night.tap(night.ana, "preside", 1)
    if corrects:
        await night.tap(night.ana, "preside", 2)
    await night.tap(night.leo, "join", 0)
    await night.tap(night.mia, "join", 1)
    assert told(await night.tap(night.ana, "join", 0)) == say("refusal.quizmaster")
    await night.wait(400)
    assert "Only the host" in told(await night.tap(night.leo, "start", False))
    await night.tap(night.ana, "start", False)
    await night.party.play(writing())
    assert told(await night.command(night.ana, "join")) == say("refusal.quizmaster")
    game = night.game()
    right = game.hands[game.stage.sheet_of(0).card].card.answers[0][0]
    await night.answer(night.leo, 0, right)
    await night.answer(night.leo, 1, "qqqqqq")
    await night.command(night.ana, "skip")
    return right


async def test_only_a_quizmaster_flips_a_locked_mark_and_the_report_covers_a_game_ended_early(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        right = await quizmasters_card(night, corrects=False)
        assert told(await night.tap(night.mia, "mark", 0, 0, False)) == say("refusal.locked")
        await night.tap(night.ana, "mark", 0, 0, False)
        await night.tap(night.ana, "mark", 0, 1, True)
        assert night.text().count("(says Ana)") == 2
        assert told(await night.tap(night.mia, "mark", 0, 1, False)) == say("refusal.locked")
        await night.tap(night.mia, "confirm", 0)
        await night.party.play(writing(2))
        assert [team.score for team in night.game().teams] == [1, 0]
        await night.command(night.ana, "end")
        podium = night.last()
        rows = cells(night, await press(night, night.ana, REPORT))[1:]
        assert [row[2:] for row in rows[:3]] == [
            [right, "Leo", "wrong"],
            ["qqqqqq", "Leo", "right"],
            ["", "Foxes", "blank"],
        ]
        assert len(rows) == 12
        await forget(night, night.leo)
        assert "Leo" not in str(cells(night, await press(night, night.ana, REPORT, podium)))
        await press(night, night.ana, "Rematch", podium)
        assert (night.game().host, night.game().quizmaster.id) == (night.ana.id, night.ana.id)
        assert not night.game().team_of(night.ana.id)


async def test_a_quizmaster_can_do_all_the_correcting(game_night):
    async with game_night() as night:
        await quizmasters_card(night, corrects=True)
        assert night.pinged(night.find(night.ana, night.button("confirm", 0))) == {"Ana"}
        assert told(await night.tap(night.mia, "confirm", 0)) == say("refusal.quizmaster_corrects")
        await night.wait(30)
        await night.tap(night.ana, "confirm", 0)
        assert [team.score for team in night.game().teams] == [1, 0]


@pytest.mark.parametrize("how", ["removed", "forgotten"])
async def test_the_teams_carry_on_when_their_quizmaster_goes(game_night, how):
    async with game_night() as night:
        await quizmasters_card(night, corrects=True)
        await (
            night.command(night.manager(), "remove", player=night.ana) if how == "removed" else forget(night, night.ana)
        )
        assert (night.game().quizmaster, night.game().host in (night.leo.id, night.mia.id)) == (None, True)
        await night.wait(2)
        await night.tap(night.mia, "confirm", 0)
        await night.party.play(writing(2))
        assert [team.score for team in night.game().teams] == [1, 0]


async def test_a_crowds_quizmaster_cannot_play_and_may_rule_on_any_guess(game_night):
    async with game_night() as night:
        await add_capitals(night)
        await night.command(night.ana, "new", format="crowd", deck="Capitals")
        await night.tap(night.ana, "preside", 1)
        await night.tap(night.ana, "preside", 2)
        await night.tap(night.ana, "crowd_start")
        assert told(await night.tap(night.ana, "crowd_open")) == say("refusal.quizmaster")
        await hand_in(night, night.leo, {"Colombia": "Bogotá"})
        await move_on(night)
        page = await press(night, night.ana, "Review")
        await press(night, night.ana, "It doesn't", page)
        await press(night, night.ana, "Finish", page)
        assert "Ana ruled on 1 answer" in night.last().text
        assert say("crowd.no_points") in night.last().text


async def test_a_reserved_deck_is_played_only_by_those_who_manage_decks(game_night):
    async with game_night() as night:
        keeper = await add_capitals(night)
        await night.command(night.leo, "new", format="crowd", deck="Capitals")
        await keeper.run("reserve", deck="Capitals")
        assert told(await night.tap(night.leo, "crowd_start")) == say("controls.reserved")
        await night.command(night.leo, "end")
        assert "no deck called" in told(await night.command(night.leo, "new", deck="Capitals"))
        assert not await night.leo.autocomplete(night.channel, "ilustrado new", "deck", "")
        await start(night, keeper.person, deck="Capitals")
        await night.command(keeper.person, "end")
        assert (await press(night, night.leo, "Rematch")).text == say("controls.reserved")
        await keeper.run("reserve", deck="Capitals", reserved=False)
        await press(night, night.leo, "Rematch")
        await night.tap(night.leo, "crowd_start")
        assert night.game().step == 1


async def test_a_role_and_channels_limit_who_starts_games_and_where(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        mod, other = night.manager(), night.guild.create_text_channel("other")
        role = night.guild.create_role("Teachers", permissions=discord.Permissions.none())
        teacher = night.guild.add_member(night.env.create_user("Prof"), roles=[role])
        night.people.append(teacher)
        assert told(await night.command(teacher, "settings", role=role)) == say("error.managers_only")
        shown = told(await mod.slash(night.channel, "ilustrado settings", role=role, channel=night.channel))
        assert f"<@&{role.id}>" in shown
        assert f"<#{night.channel.id}>" in shown
        assert f"<@&{role.id}>" in told(await night.command(night.leo, "new"))
        assert f"<#{night.channel.id}>" in told(await night.command(teacher, "new", other))
        assert told(await night.command(night.leo, "deck list")) == say("error.managers_only")
        await Keeper(night, teacher).add(sums(1))
        await start(night, teacher)
        await night.command(teacher, "end")
        assert f"<@&{role.id}>" in (await press(night, night.leo, "Rematch")).text
        await night.command(mod, "settings", reset=True)
        await night.command(night.leo, "new", other)
        assert night.bot.services.table.running_in(other.id)
