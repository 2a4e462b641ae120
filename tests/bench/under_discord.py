"""`make bench-discord`: many games on the model of Discord, in virtual time. docs/capacity.md explains each figure."""

import argparse
import asyncio
import json
import logging
import math
import random
from statistics import mean, quantiles

import discord
import psutil

from bot import heap
from bot.rules.stages import Lobby
from tests.bench.scripts import moved
from tests.support.model import Model
from tests.support.regulars import Observations, Regulars
from tests.support.thin import guild_of
from tests.support.virtual import clock, run_in_virtual_time

CAPACITY = 400
"""Any more tables than this must ask for their first game with `/ilustrado new`."""
RECORDINGS = 4
ARRIVING_SECONDS = 360
SETTLING_SECONDS = 45
STEADY_SECONDS = 120
DOWN_SECONDS = 10
AFTER_SECONDS = 60
STRAGGLERS_SECONDS = 30
FIRST_GAME = 10**17


async def record(model, number):
    """One game with Discord to itself. Gives its minutes, its limited requests, and its state at each moment."""
    regulars, moments = Regulars(model, number), []
    regulars.before_each = lambda game, _: isinstance(game.stage, Lobby) or moments.append((clock(), game))
    began, before = clock(), model.thin.limited_requests
    await regulars.open()
    await regulars.play()
    minutes = (clock() - began) / 60
    await asyncio.sleep(30)
    return minutes, model.thin.limited_requests - before, moments


async def keep_playing(regulars, moments, arrives_in, chance):
    """Join a recorded game at a random moment of its life, and start another whenever one ends."""
    await asyncio.sleep(arrives_in)
    when = chance.uniform(moments[0][0], moments[-1][0])
    game = next(game for at, game in moments if at >= when)
    regulars.game_id, regulars.joined_at_step = FIRST_GAME + regulars.number, game.step
    table = regulars.model.bot.services.table
    if regulars.number < CAPACITY:
        await table.open(moved(game.model_dump_json(), regulars.number, regulars.game_id, clock()))
    while True:
        await regulars.play()
        while not await regulars.open():
            await asyncio.sleep(chance.uniform(10, 50))


def arrival(number, count):
    """Joining a game midway takes a dozen requests, so games arrive more slowly as fewer are left over for that."""
    joining = min(count, CAPACITY)
    if number >= joining:
        return ARRIVING_SECONDS + SETTLING_SECONDS * (number - joining) / (count - joining)
    return ARRIVING_SECONDS * math.log(1 - 0.78 * number / joining) / math.log(1 - 0.78)


def p95(delays):
    return round(quantiles([delay.seconds for delay in delays], n=20)[-1], 2)


async def main(count):
    chance = random.Random(count)
    async with Model(guilds=count) as model:
        minutes, requests, moments = zip(*[await record(model, n) for n in range(RECORDINGS)], strict=True)
        figures = {"games": count, "game_minutes": round(mean(minutes), 1), "limited_requests_each_game": requests}
        seen = Observations(model)
        tables = [
            keep_playing(Regulars(model, n, seen), moments[n % RECORDINGS], arrival(n, count), chance)
            for n in range(count)
        ]
        playing = asyncio.gather(*tables)
        await asyncio.sleep(ARRIVING_SECONDS + SETTLING_SECONDS)
        steady_from, before = clock(), model.thin.limited_requests
        await asyncio.sleep(STEADY_SECONDS)
        figures["games_running"] = sum(bool(model.bot.services.table.running_in(guild_of(n) + 1)) for n in range(count))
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
    parser.add_argument("--games", type=int, default=CAPACITY)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.disable(logging.WARNING)
    heap.calm_the_collector()
    results = run_in_virtual_time(main(parser.parse_args().games))
    print(*(f"{name}: {value}" for name, value in results.items()), json.dumps(results), sep="\n")
