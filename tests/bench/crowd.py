"""`make bench-crowd`: a thousand people on one card, beside ordinary games. docs/crowd.md gives the method."""

import argparse
import asyncio
import json
import random
import string
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import quantiles

import discord
from orjson import Fragment, dumps

from bot import event_loop
from bot.rules.actions import Actor, Configure
from bot.rules.cards import SLOTS
from bot.ui.panels.ids import custom_id
from cogs.crowd.panels import PHASES
from tests.bench.__main__ import note, start_bot
from tests.bench.load import PACE, drive, seat_games, until
from tests.bench.rig import Rig
from tests.bench.scripts import record
from tests.support.thin import FIRST_USER, ThinDiscord, guild_of, user_of

FIRST_FAN = FIRST_USER + 10**9


class CrowdDiscord(ThinDiscord):
    """Keeps a pad for each member of a crowd, and times the answers to their presses."""

    def __init__(self):
        super().__init__()
        self.pads, self.waiting, self.latencies = {}, {}, []
        self.limited_requests_in = Counter()

    def on_pad(self, guild_id, person, kind, data):
        return self.on_own_pad(guild_id, person, kind, data, self.pads[person])

    def _in_channel(self, method, channel_id, rest, body):
        self.limited_requests_in[channel_id] += 1
        return super()._in_channel(method, channel_id, rest, body)

    def _callback(self, interaction_id, token, body):
        if token not in self.waiting:
            return super()._callback(interaction_id, token, body)
        person, due = self.waiting.pop(token)
        del self._pressed[token]
        if body["type"] != 9:
            components = dumps(body["data"].get("components"))
            assert b":crowd_slot:" in components, f"a press was refused: {body}"
            self.pads[person] = Fragment(components)
            self.latencies.append(time.perf_counter() - due)
        return {"interaction": {"id": interaction_id, "type": 3}}


def guess(answer, chance):
    """Half are right, a quarter have a typo, and a quarter are words that nobody else writes."""
    luck, at = chance.random(), chance.randrange(len(answer))
    if luck < 0.25:
        return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(5, 12)))
    return answer[:at] + chance.choice(string.ascii_lowercase) + answer[at + 1 :] if luck < 0.5 else answer


def timetable(players, seconds, chance):
    """Everyone opens the pad in the first sixth, and a third of the forms are sent in the last sixth."""
    events = []
    for person in range(FIRST_FAN, FIRST_FAN + players):
        opens = chance.uniform(0, seconds / 6)
        events.append((opens, person, "open", 0))
        for slot in range(SLOTS):
            at = chance.uniform(seconds * 5 / 6, seconds) if slot >= 4 else chance.uniform(opens + 1, seconds * 5 / 6)
            events += [(at - 0.3, person, "slot", slot), (at, person, "write", slot)]
    return sorted(events)


async def one_card(rig, number, players, seconds):
    """From Start to the reveal. Gives the latencies, the seconds of counting, the requests and the CPU per answer."""
    thin, table, guild_id, host = rig.thin, rig.client.services.table, guild_of(number), user_of(number, 0)
    command = thin.command(guild_id, host, "new")
    command["data"]["options"][0]["options"] = [{"type": 3, "name": "format", "value": "crowd"}]
    rig.feed(command)
    while not thin.offers(custom_id("crowd_start", game_id := table.running_in(guild_id + 1) or 0, 0)):
        await asyncio.sleep(0.01)
    await table.act(game_id, Configure(Actor(host), {"seconds": max(15, int(seconds) + 5)}))

    async def showing(*buttons):
        while not any(thin.offers(custom_id(verb, game_id, 1, *args)) for verb, *args in buttons):
            await asyncio.sleep(0.005)

    requests, chance = thin.limited_requests_in[guild_id + 1], random.Random(number)
    rig.feed(thin.press(guild_id, host, custom_id("crowd_start", game_id, 0)))
    await showing(["crowd_open"])
    answers = [aliases[0] for aliases in table.peek(game_id).hands[0].card.answers]
    events, thin.pads, thin.latencies = timetable(players, seconds, chance), {}, []
    start, cpu = time.perf_counter() + 0.1, time.process_time()
    for at, person, verb, slot in events:
        await until(start + at)
        while verb != "open" and person not in thin.pads:
            await asyncio.sleep(0.005)
        address = custom_id(f"crowd_{verb}", game_id, 1, slot)
        if verb == "open":
            payload = thin.press(guild_id, person, custom_id("crowd_open", game_id, 1))
        elif verb == "slot":
            payload = thin.on_pad(guild_id, person, 3, {"component_type": 2, "custom_id": address})
        else:
            box = {"type": 18, "component": {"type": 4, "custom_id": "answer", "value": guess(answers[slot], chance)}}
            payload = thin.on_pad(guild_id, person, 5, {"custom_id": address, "components": [box]})
        thin.waiting[payload["token"]] = person, start + at
        rig.feed(payload)
    while thin.waiting:
        await asyncio.sleep(0.005)

    closed = time.perf_counter()
    rig.feed(thin.press(guild_id, host, custom_id("crowd_on", game_id, 1, PHASES.index("writing"))))
    await showing(["crowd_marks"], ["crowd_review", 0])
    if table.peek(game_id).stage.phase == "offering":
        rig.feed(thin.command(guild_id, host, "skip"))
        await showing(["crowd_marks"])
    counting, cpu = time.perf_counter() - closed, time.process_time() - cpu
    assert table.peek(game_id).stage.answering == players
    await asyncio.sleep(1.5)
    rig.feed(thin.press(guild_id, host, custom_id("crowd_on", game_id, 1, PHASES.index("reveal"))))
    await asyncio.sleep(0.5)
    requests = thin.limited_requests_in[guild_id + 1] - requests
    rig.feed(thin.command(guild_id, host, "end"))
    return thin.latencies, counting, requests, cpu / (players * SLOTS)


def p99_ms(latencies):
    return round(quantiles(latencies, n=100, method="inclusive")[98] * 1000, 1)


async def main(players, games, seconds, folder):
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    rig = Rig(CrowdDiscord())
    await start_bot(rig, folder, games + 10)
    rig.collect_as_the_bot_does()
    scripts = [await record(rig, 0)]
    rig.thin.forget_finished_games()

    # At the same rate of clicks, so that the cost of waiting between them is the same too.
    few = [(await one_card(rig, games + run, players // 10, max(2, seconds / 10)))[3] for run in range(3)]
    many = (await one_card(rig, games + 3, players, seconds))[3]
    figures = {"players": players, "games": games} | note("cpu_ms_per_answer", round(many * 1000, 2))
    figures |= note("cpu_growth", round(many / sorted(few)[1], 2))
    await rig.quiet()

    # The other games play on through the counting.
    seated = await seat_games(rig, scripts, games, int((seconds + 6) / PACE) + 1, 10**17)
    others = asyncio.create_task(drive(rig, seated, seconds + 6, open_forms=True))
    latencies, counting, requests, _ = await one_card(rig, games + 4, players, seconds)
    await others
    ours, theirs = p99_ms(latencies), p99_ms(rig.latencies)
    figures |= (
        note("crowd_ack_p99_ms", ours) | note("others_ack_p99_ms", theirs) | note("ack_p99_ms", max(ours, theirs))
    )
    figures |= note("reveal_s", round(counting, 2)) | note("limited_requests_per_card", requests)
    await rig.client.close()
    print(json.dumps(figures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make bench-crowd ARGS=")
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=60)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as temporary:
        event_loop.run_to_the_end(main(asked.players, asked.games, asked.seconds, Path(temporary)))
