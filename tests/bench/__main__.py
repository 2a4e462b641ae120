"""`make bench`. docs/capacity.md explains each figure. The last line is JSON."""

import argparse
import asyncio
import itertools
import json
import os
import random
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import mean, quantiles

import discord

from bot.app import create_bot
from bot.art import render_card
from bot.event_loop import run_to_the_end
from bot.library.bundled import bundled_cards
from bot.library.dealing import deal
from bot.rules.actions import Actor, End
from bot.rules.envelopes import Supply
from bot.rules.refusals import RefusedError
from bot.settings import Settings
from bot.table.heartbeat import HEARTBEAT_SECONDS
from bot.ui.painter import Painter
from tests.bench import floor
from tests.bench.disk import timed_commits
from tests.bench.load import PACE, drive, seat_games
from tests.bench.memory import bytes_in_use, resident_kb
from tests.bench.rig import Rig
from tests.bench.scripts import record

SCRIPTS = 4
LATENCY_SECONDS = 60
CPU_SECONDS = 12
STRAIN_SECONDS = 12
STEPS_NEEDED = int((LATENCY_SECONDS + CPU_SECONDS) / PACE) + 2


def note(name, value):
    print(f"{name}: {value}", flush=True)
    return {name: value}


def memory(when):
    figures = note(f"mb_{when}", round(resident_kb() / 1000))
    return figures | note(f"mb_in_use_{when}", (in_use := bytes_in_use()) and round(in_use / 1e6, 1))


async def start_bot(rig, folder, guilds):
    seeds = itertools.count(1)
    settings = Settings(database_url=f"sqlite:///{folder / 'bench.db'}", message_content="on")
    await rig.connect(create_bot(settings, painter=Painter(1), new_seed=lambda: next(seeds)), guilds)
    started = time.perf_counter()
    await rig.client.on_ready()
    resumed = time.perf_counter() - started
    await rig.quiet()
    return resumed, time.perf_counter() - started


async def keep_drawing(painter, drawn):
    """Cards that are in no cache, one after another, as real games would be asking for."""
    for seed in itertools.count():
        for card in deal(bundled_cards("es"), Supply(blue=22, pink=10), {}, random.Random(seed)):
            await painter.draw(render_card, card.face)
            drawn.append(time.perf_counter())


async def latency(rig, games, label, seconds=LATENCY_SECONDS, *, open_forms=False):
    with timed_commits() as commits:
        actions, waited = await drive(rig, games, seconds, open_forms=open_forms)
    # A press may meet its wait's deadline, as in real play.
    refused, rig.refusals = rig.refusals, 0
    assert not rig.unanswered and refused < actions / 100, f"{rig.unanswered} clicks unanswered, {refused} refused"
    cuts = quantiles(rig.latencies, n=100)
    rig.latencies.clear()
    figures = note(f"ack_p50_ms{label}", round(cuts[49] * 1000, 1))
    figures |= note(f"ack_p99_ms{label}", round(cuts[98] * 1000, 1))
    figures |= note(f"slowest_commit_ms{label}", round(max(commits) * 1000, 1))
    figures |= note(f"clicks_timed{label}", actions) | note(f"clicks_refused{label}", refused)
    return figures | note(f"turns_spent_waiting{label}", waited)


async def latency_under_strain(rig, games):
    """The same load, with a tap to open each answer's form, and the other core drawing cards without a break."""
    painter, drawn = Painter(1), []
    drawing = asyncio.create_task(keep_drawing(painter, drawn))
    while not drawn:
        await asyncio.sleep(0.05)
    figures = await latency(rig, games, "_under_strain", STRAIN_SECONDS, open_forms=True)
    drawing.cancel()
    painter.close()
    return figures | note("images_per_second", round((len(drawn) - 1) / (drawn[-1] - drawn[0]), 1))


async def cpu(rig, games, folder, label):
    sizes = rig.panel_bytes = []
    before = time.process_time()
    actions, _ = await drive(rig, games, CPU_SECONDS, open_forms=False)
    ours, rig.panel_bytes = (time.process_time() - before) / actions, None
    rig.latencies.clear()
    measuring = floor.cpu_per_click(folder / f"floor{label}.db", mean(sizes), len(games), CPU_SECONDS / 2)
    least = await rig.aside(measuring)
    figures = note(f"cpu_ms_per_click{label}", round(ours * 1000, 2)) | note(f"floor_ms{label}", round(least * 1000, 2))
    return figures | note(f"cpu_ratio_to_floor{label}", round(ours / least, 2))


async def end_all(rig, games):
    rig.ending = True
    while games:
        with suppress(RefusedError):  # It has reached its podium.
            await rig.client.services.table.act(games.pop().game_id, End(Actor(1, manager=True)))
        await rig.quiet()
    rig.ending = False
    rig.thin.forget_finished_games()
    await asyncio.sleep(HEARTBEAT_SECONDS + 1)


async def main(count, folder):
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    rig, figures = Rig(), {"games": count}
    await start_bot(rig, folder, count)
    rig.collect_as_the_bot_does()
    rig.keep_pictures()
    typed = await record(rig, SCRIPTS, typed=True)
    scripts = [await record(rig, number) for number in range(SCRIPTS)]
    figures |= note("limited_requests_per_game", max(script.limited_requests for script in scripts))
    figures |= note("limited_requests_each_game", [script.limited_requests for script in scripts])
    figures |= note("limited_requests_typed", typed.limited_requests)
    rig.reuse_pictures()
    rig.thin.forget_finished_games()
    idle = resident_kb()
    figures |= memory("idle")

    games = await seat_games(rig, scripts, count, STEPS_NEEDED, 2 * 10**18)
    figures |= await latency(rig, games, "")
    figures |= await cpu(rig, games, folder, "")
    peak = resident_kb()
    figures |= note("kb_per_game", round((peak - idle) / count, 1)) | memory("with_the_games")
    await end_all(rig, games)
    figures |= memory("after_the_games")

    games = await seat_games(rig, scripts, count, STEPS_NEEDED, 3 * 10**18)
    figures |= await latency_under_strain(rig, games)
    peak_again = resident_kb()
    await end_all(rig, games)
    figures |= memory("after_as_many_games_again")
    figures |= note("mb_growth_over_as_many_again", round((peak_again - peak) / 1000, 1))

    games = await seat_games(rig, scripts, count // 10, STEPS_NEEDED, 4 * 10**18)
    figures |= await latency(rig, games, "_at_a_tenth", LATENCY_SECONDS / 2)
    figures |= await cpu(rig, games, folder, "_at_a_tenth")
    await end_all(rig, games)

    await seat_games(rig, scripts, count, STEPS_NEEDED, 5 * 10**18)
    await rig.client.close()
    before = rig.thin.limited_requests
    resumed, redrawn = await start_bot(rig, folder, count)
    figures |= note("resume_seconds", round(resumed, 1)) | note("resume_and_edit_seconds", round(redrawn, 1))
    figures |= note("limited_requests_to_resume", rig.thin.limited_requests - before)
    await rig.client.close()
    print(json.dumps(figures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    # Beside the checkout rather than in the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=os.getcwd()) as scratch:
        run_to_the_end(main(parser.parse_args().games, Path(scratch)))
