"""Stopping and starting the bot in the middle of a game."""

import sqlite3
from contextlib import closing

import pytest

from bot.rules.stages import Picking
from bot.ui.text import catalogue
from tests.support.night import say, writing

FOXES = 0


@pytest.mark.parametrize("format", [pytest.param("classic", marks=pytest.mark.exhaustive), "short"])
async def test_a_game_restarted_after_every_action_ends_with_the_same_scores_and_messages(game_night, format):
    outcomes = []
    for restarting in (False, True):
        async with game_night() as night:

            async def restart(deed):
                if deed:
                    await night.restart()

            night.party.format = format
            night.party.after_each = restart if restarting else None
            await night.party.start(night.teams(2, 2, 2))
            await night.party.play()
            outcomes.append((await night.scores(), night.transcript()))
    assert outcomes[1] == outcomes[0]


async def test_an_open_form_and_old_buttons_work_after_a_restart(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await night.begin(1, 1, until=writing())
        submit = await night.open_form(night.ana, "slot", 0)
        await night.restart(downtime=60)
        await submit(answer="from before")
        await night.answer(night.ana, 1, "from after")
        await night.ana.send(night.thread_of(night.ana), "3 typed")
        assert night.entries(FOXES)[:3] == ["from before", "from after", "typed"]


@pytest.mark.parametrize(("used", "left"), [(45, 75), (110, 20)])
async def test_the_clock_gets_back_what_it_had_and_the_pad_shows_it(game_night, used, left):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        await night.wait(used)
        await night.restart(downtime=3 * 3600)
        assert night.seconds_left() == left
        assert f"<t:{int(night.env.now().timestamp()) + left}:R>" in night.text(night.thread_of(night.ana))


async def test_after_a_crash_the_last_heartbeat_says_how_much_time_was_left(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        await night.wait(47)
        night.bot.services.lease.held = False  # It dies without releasing the lease.
        await night.restart(downtime=600)
        assert 73 <= night.seconds_left() <= 78


async def test_one_corrupt_game_closes_alone(game_night):
    async with game_night(errors=1) as night:
        corrupt, first_channel = await night.begin(1, 1), night.channel
        night.channel = night.guild.create_text_channel("second")
        await night.begin(1, 1)
        with closing(sqlite3.connect(night.settings.database_url.removeprefix("sqlite:///"))) as database, database:
            database.execute("UPDATE games SET snapshot = substr(snapshot, 1, 500) WHERE id = ?", [corrupt.id])
        await night.restart()
        await night.one_move()
        assert isinstance(night.game().stage, Picking)
        night.channel = first_channel
        assert say("error.unreadable") in night.last().text
        await night.command(night.ana, "new")
        assert night.game().id != corrupt.id


async def test_commands_are_synced_only_when_they_change(game_night, wire, monkeypatch):
    def syncs():
        return sum(request.method == "PUT" and request.path.endswith("/commands") for request in wire.requests)

    async with game_night() as night:
        await night.restart()
        assert syncs() == 1
        monkeypatch.setitem(catalogue("en"), "command.new", "Reworded")
        await night.restart()
        assert syncs() == 2


@pytest.mark.parametrize(("outage", "left"), [(2, 88), (60, 90), (600, 90)])
async def test_a_gateway_outage_gives_its_time_back(game_night, outage, left):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        await night.wait(30)
        for event, seconds in (("shard_disconnect", outage), ("shard_resumed", 0)):
            with night.env._bot_scope():
                night.bot.dispatch(event, 0)
            await night.env.settle()
            await night.wait(seconds)
        assert night.seconds_left() == left


@pytest.mark.parametrize("newer_is_alive", [True, False])
async def test_a_displaced_process_steps_in_only_if_an_idle_holder_ignores_a_command(game_night, newer_is_alive):
    async with game_night() as night:
        services = night.bot.services
        await services.store.lease.take("a newer process")
        await night.wait(3600)
        for _ in range(2):
            if newer_is_alive:
                await services.store.lease.renew("a newer process", services.table.now(), clocks_running=False)
            assert not (await night.ana.slash(night.channel, "ilustrado rules")).acknowledged
            await night.wait(1)
        await night.wait(15)
        assert services.lease.held != newer_is_alive


async def test_an_idle_holder_shows_a_sign_of_life_at_each_command(game_night):
    async with game_night() as night:
        await night.wait(3600)
        await night.command(night.ana, "rules")
        assert (await night.bot.services.store.lease.read()).alive_at == night.env.now().timestamp()
