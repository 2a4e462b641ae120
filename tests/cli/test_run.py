"""Starting the bot, against a Discord on loopback."""

import asyncio
import sqlite3
from contextlib import closing

import discord
import pytest

from tests.support.loopback import loopback

MESSAGE_CONTENT_FLAG = 1 << 19


async def failure(server, **settings):
    process = await server.launch(**settings)
    output = (await asyncio.wait_for(process.communicate(), 120))[0].decode()
    assert (process.returncode, "Traceback" in output) == (1, False), output
    assert len(output.splitlines()) < 8
    return output


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "Reset Token"),
        ({"DISCORD_TOKEN": "not.the.token"}, "Discord refused the token"),
        ({"DISCORD_TOKEN": "your token here"}, "Reset Token"),
        ({"MESSAGE_CONTENT": "maybe"}, "MESSAGE_CONTENT: Input should be 'auto', 'on' or 'off'"),
        ({"METRICS_ADDRESS": "localhost"}, "METRICS_ADDRESS: it should be a port"),
        ({"DATABASE_URL": "mysql://me:hunter2@localhost/games"}, "DATABASE_URL: it should look like"),
        ({"DATABASE_URL": "sqlite:////dev/null/games.db"}, "Check DATABASE_URL"),
    ],
)
async def test_a_bad_setting_gets_a_few_lines_of_advice(tmp_path, settings, advice):
    async with loopback(tmp_path) as server:
        output = await failure(server, **settings)
    assert advice in output
    assert "hunter2" not in output


async def test_a_database_from_a_newer_release_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "ilustrado.db")) as database:
        database.executescript("CREATE TABLE migrations (number INTEGER); INSERT INTO migrations VALUES (999)")
    async with loopback(tmp_path) as server:
        assert "written by a newer release" in await failure(server)


@pytest.mark.parametrize(
    ("flags", "setting", "asked"),
    [(0, "auto", False), (MESSAGE_CONTENT_FLAG, "auto", True), (MESSAGE_CONTENT_FLAG, "off", False)],
)
async def test_start_up_settles_the_intent_and_logs_the_invite_link(tmp_path, flags, setting, asked):
    async with loopback(tmp_path, flags) as server:
        _, log = await server.running_bot(MESSAGE_CONTENT=setting, DYNO="worker.1")
        intents = discord.Intents._from_value(server.intents)
    assert (intents.message_content, intents.members, intents.presences) == (asked, False, False)
    assert "client_id=900000000000000001" in log
    assert "permissions=343597435904" in log
    assert "will be lost" in log
