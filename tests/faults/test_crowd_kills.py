"""The real command, killed in the middle of a crowd's card."""

import asyncio
import itertools
import random

import pytest

from bot.rules.open_card import key_in_game
from bot.store import Store
from bot.ui.panels.ids import custom_id
from tests.faults.test_real_process import ANA, Evening, eventually
from tests.support.loopback import GUILD, loopback


@pytest.mark.parametrize("kills", [1, pytest.param(20, marks=pytest.mark.exhaustive)])
async def test_a_kill_in_mid_card_loses_no_acknowledged_answer(tmp_path, database_url, kills):
    chance, acknowledged, numbers = random.Random(kills), {}, itertools.count()
    async with loopback(tmp_path) as discord:
        evening, thin = Evening(discord, database_url), discord.thin
        process, _ = await discord.running_bot(DATABASE_URL=database_url)
        command = thin.command(GUILD, ANA, "new")
        command["data"]["options"][0]["options"] = [
            {"type": 3, "name": "format", "value": "crowd"},
            {"type": 4, "name": "seconds", "value": 600},
        ]
        await evening.send(command)
        game_id, people = (await evening.saved()).id, range(ANA, ANA + 12)
        await evening.press(ANA, custom_id("crowd_start", game_id, 0))
        for person in people:
            await evening.press(person, custom_id("crowd_open", game_id, 1))

        async def keep_writing(person):
            for number in numbers:
                box = {"type": 18, "component": {"type": 4, "custom_id": "answer", "value": f"answer {number}"}}
                form = {"custom_id": custom_id("crowd_write", game_id, 1, 0), "components": [box]}
                assert f"answer {number}*" in (await evening.send(thin.on_own_pad(GUILD, person, 5, form)))[0]
                acknowledged[person] = number

        async def all_have_written():
            return len(acknowledged) == len(people)

        for _ in range(kills):
            writers = [asyncio.create_task(keep_writing(person)) for person in people]
            await eventually(all_have_written)
            await asyncio.sleep(chance.uniform(0.1, 0.5))
            process.kill()
            await process.wait()
            assert not any(writer.done() for writer in writers)
            for writer in writers:
                writer.cancel()
            process, _ = await discord.running_bot(DATABASE_URL=database_url)
            store = await Store.open(database_url)
            sheets = {sheet.person: sheet for sheet in await store.open_cards.sheets(key_in_game(game_id, 1))}
            await store.close()
            assert all(int(sheets[person].answers[0].split()[1]) >= last for person, last in acknowledged.items())

        async def revealed():
            return (await evening.saved()).stage.phase == "reveal"

        await evening.press(ANA, custom_id("crowd_on", game_id, 1, 0))
        await eventually(revealed)
        assert (await evening.saved()).crowd.players == len(people)
