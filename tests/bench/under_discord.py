"""`make bench-discord`: many games on the model of Discord, in virtual time. docs/capacity.md explains each figure."""

import argparse
import asyncio
import json
import logging
import tempfile
from pathlib import Path
from statistics import mean, quantiles

import discord
import psutil

from bot import heap
from bot.allocator import give_back_large_blocks
from tests.bench import tables
from tests.support.model import Model
from tests.support.regulars import Observations
from tests.support.virtual import clock, run_in_virtual_time

STEADY_SECONDS = 120
DOWN_SECONDS = 10
AFTER_SECONDS = 60
STRAGGLERS_SECONDS = 30


def p95(delays):
    return round(quantiles([delay.seconds for delay in delays], n=20)[-1], 2)


async def main(count, folder):
    async with Model(guilds=count) as model:
        minutes, requests, moments = zip(*await tables.record(model, folder), strict=True)
        figures = {"games": count, "game_minutes": round(mean(minutes), 1), "limited_requests_each_game": requests}
        seen = Observations(model)
        playing = await tables.fill(model, count, moments, seen)
        steady_from, before = clock(), model.thin.limited_requests
        await asyncio.sleep(STEADY_SECONDS)
        figures["games_running"] = tables.running(model, count)
        figures["limited_requests_per_s"] = round((model.thin.limited_requests - before) / STEADY_SECONDS, 1)
        figures["mb_resident"] = round(psutil.Process().memory_info().rss / 1e6)
        stopped_at = clock()
        await model.stop()
        await asyncio.sleep(DOWN_SECONDS)
        await model.start()
        back_at = clock()
        await asyncio.sleep(AFTER_SECONDS + STRAGGLERS_SECONDS)
        if playing.done():
            playing.result()
        playing.cancel()
        await asyncio.wait([playing])
        playing.exception()
    steady = [delay for delay in seen.delays if delay.pressed_at >= steady_from and delay.shown_at < stopped_at]
    after = [
        delay for delay in seen.delays if delay.shown_at >= stopped_at and delay.pressed_at < back_at + AFTER_SECONDS
    ]
    figures |= {"responses_429": model.statuses[429], "actions_timed": len(steady) + len(after)}
    figures |= {"screen_p95_s": p95(steady), "screen_p95_s_after_restart": p95(after)}
    figures |= {"screen_worst_s": round(max(delay.seconds for delay in steady + after), 1)}
    figures |= {"answer_seconds_lost": round(seen.seconds_lost, 2), "fallbacks": seen.fallbacks}
    return figures | {"refused_as_full": sum(at >= steady_from for at in seen.refused_as_full)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=tables.CAPACITY)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.disable(logging.WARNING)
    give_back_large_blocks()
    heap.calm_the_collector()
    with tempfile.TemporaryDirectory() as scratch:
        results = run_in_virtual_time(main(parser.parse_args().games, Path(scratch)))
    print(*(f"{name}: {value}" for name, value in results.items()), json.dumps(results), sep="\n")
