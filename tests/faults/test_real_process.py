"""The real command, as a process that is killed, stopped or replaced."""

import asyncio
import itertools
import json
import random
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.demo.intentions import next_intention
from bot.rules.game import Game
from bot.rules.stages import Answering
from bot.store import Store
from bot.ui.panels.ids import custom_id
from tests.support.loopback import GUILD, TOKEN, loopback

ANA, LEO = 700000000000000001, 700000000000000002


async def eventually(condition):
    async with asyncio.timeout(60):
        while not await condition():
            await asyncio.sleep(0.02)


class Evening:
    def __init__(self, discord, database_url):
        self.discord, self.thin, self.database_url = discord, discord.thin, database_url
        self.shown = {}
        self.thin.on_shown = lambda token, components: self.shown.setdefault(token, []).append(json.dumps(components))

    async def saved(self):
        store = await Store.open(self.database_url)
        saved = await store.games.latest_in(GUILD + 1)
        await store.close()
        return Game.model_validate_json(saved.snapshot)

    async def send(self, payload):
        await self.discord.dispatch("INTERACTION_CREATE", payload)

        async def answered():
            return payload["token"] in self.shown

        await eventually(answered)
        return self.shown[payload["token"]]

    async def press(self, person, button):
        async def offered():
            return self.thin.offers(button, to=person if ":ready:" in button else None)

        await eventually(offered)
        await self.send(self.thin.press(GUILD, person, button))

    async def reach_a_card(self):
        command = self.thin.command(GUILD, ANA, "new")
        command["data"]["options"][0]["options"] = [{"type": 4, "name": "seconds", "value": 600}]
        await self.send(command)
        game = await self.saved()
        await self.press(LEO, custom_id("join", game.id, 0, 1))
        await self.press(ANA, custom_id("start", game.id, 0, False))
        while not (isinstance(game.stage, Answering) and game.stage.phase == "writing"):
            if (intention := next_intention(game := await self.saved())) and intention.answer is None:
                await self.press(intention.person, intention.button)
        self.game = game

    async def write(self, person, slot, text):
        button = custom_id("slot", self.game.id, self.game.step, slot)
        return await self.send(self.thin.submit(GUILD, person, button, text))


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.exhaustive)])
async def test_sigkill_at_random_moments_loses_no_acknowledged_answer(tmp_path, kills):
    chance, acknowledged, count = random.Random(kills), {}, 0
    async with loopback(tmp_path) as discord:
        evening = Evening(discord, f"sqlite:///{tmp_path / 'ilustrado.db'}")
        process, _ = await discord.running_bot()
        await evening.reach_a_card()

        async def keep_writing(team, person, slot):
            nonlocal count
            while True:
                number = count = count + 1
                assert f"answer {number}*" in (await evening.write(person, slot, f"answer {number}"))[0]
                acknowledged[team, slot] = number

        for _ in range(kills):
            spots = [(team, person, slot) for team, person in enumerate((ANA, LEO)) for slot in range(6)]
            writers = [asyncio.create_task(keep_writing(*spot)) for spot in spots]
            await asyncio.sleep(chance.uniform(0.2, 0.8))
            process.kill()
            await process.wait()
            assert not any(writer.done() for writer in writers)
            for writer in writers:
                writer.cancel()
            process, _ = await discord.running_bot()
            sheets = {sheet.team: sheet for sheet in (await evening.saved()).stage.sheets}
            for (team, slot), number in acknowledged.items():
                assert int(sheets[team].entries[slot].text.split()[1]) >= number
        assert len(acknowledged) == 12
        with closing(sqlite3.connect(tmp_path / "ilustrado.db")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        print(f"{kills} kills, {count} answers sent")


async def test_postgres_crashing_under_busy_writers_is_explained_and_loses_nothing(
    tmp_path, postgres_server, postgres_url
):
    async with loopback(tmp_path) as discord:
        evening, acknowledged = Evening(discord, postgres_url), {}
        process, log = await discord.running_bot(DATABASE_URL=postgres_url)
        await evening.reach_a_card()

        async def write_until_refused(slot):
            for number in itertools.count():
                if f"answer {number}*" not in (await evening.write(ANA, slot, f"answer {number}"))[0]:
                    return
                acknowledged[slot] = number

        async def all_have_written():
            return len(acknowledged) == 6

        writers = asyncio.gather(*map(write_until_refused, range(6)))
        await eventually(all_have_written)
        await asyncio.to_thread(postgres_server.crash)
        try:
            await writers
        finally:
            await asyncio.to_thread(postgres_server.start)
        entries = (await evening.saved()).stage.sheet_of(0).entries
        assert all(int(entries[slot].text.split()[1]) >= number for slot, number in acknowledged.items())
        assert "back again*" in (await evening.write(ANA, 0, "back again"))[0]
        process.terminate()
        log += (await asyncio.wait_for(process.communicate(), 60))[0].decode()
        assert "Traceback" not in log, log


async def test_sigterm_closes_cleanly_and_the_log_holds_no_secret(tmp_path):
    async with loopback(tmp_path) as discord:
        evening = Evening(discord, f"sqlite:///{tmp_path / 'ilustrado.db'}")
        process, log = await discord.running_bot(LOG_LEVEL="debug")
        await evening.reach_a_card()
        await evening.write(ANA, 0, "a private guess")
        await discord.dispatch("INTERACTION_CREATE", discord.thin.command(GUILD, ANA, "pause"))
        process.send_signal(signal.SIGTERM)
        process.send_signal(signal.SIGTERM)
        log += (await asyncio.wait_for(process.communicate(), 60))[0].decode()
        assert process.returncode == 0
        assert f"game {evening.game.id}: opened" in log
        assert log.endswith("Every game is saved.\n")
        assert not any(secret in log for secret in (TOKEN, "private guess", "player1", "Traceback", "WARNING")), log
        assert not (tmp_path / "ilustrado.db-wal").exists()


async def test_in_an_overlapping_deploy_only_the_newer_process_answers(tmp_path, database_url):
    async with loopback(tmp_path) as discord:
        evening = Evening(discord, database_url)
        old, _ = await discord.running_bot(DATABASE_URL=database_url)
        await evening.reach_a_card()
        await evening.write(ANA, 0, "to the old one")
        new, log = await discord.running_bot(DATABASE_URL=database_url)
        assert "(1 resumed)" in log
        replies = [await evening.write(ANA, slot, "to both") for slot in (1, 2)]
        assert b"stands by" in await asyncio.wait_for(old.stdout.readuntil(b"stands by"), 60)
        assert list(map(len, replies)) == [1, 1]
        new.terminate()
        await asyncio.wait_for(old.stdout.readuntil(b"Running the games here"), 60)
        await evening.write(ANA, 3, "rolled back")
        entries = (await evening.saved()).stage.sheet_of(0).entries
        assert [entry.text for entry in entries[:4]] == ["to the old one", "to both", "to both", "rolled back"]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP])
async def test_a_process_stopped_as_it_takes_over_leaves_the_lease_free(tmp_path, how):
    async with loopback(tmp_path) as discord:
        process, _ = await discord.running_bot()
        process.send_signal(how)
        log = (await asyncio.wait_for(process.communicate(), 60))[0].decode()
        assert (process.returncode, "Traceback" in log) == (0, False), log
        with closing(sqlite3.connect(tmp_path / "ilustrado.db")) as database:
            assert database.execute("SELECT holder FROM lease").fetchall() == [("",)]
