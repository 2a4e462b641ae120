"""Servers on the model of Discord whose people play one game after another."""

import asyncio
import math
import random

from bot.rules.stages import Lobby
from tests.bench.scripts import moved
from tests.support.regulars import Regulars
from tests.support.thin import guild_of
from tests.support.virtual import clock

CAPACITY = 400
"""Any more tables than this must ask for their first game with `/ilustrado new`."""
RECORDINGS = 4
ARRIVING_SECONDS = 360
SETTLING_SECONDS = 45
FIRST_GAME = 10**17


async def record(model, folder):
    """A few games with Discord to themselves: each one's minutes, limited requests, and a file for each moment."""
    return [await _record_one(model, number, folder) for number in range(RECORDINGS)]


async def fill(model, count, recordings, seen):
    """Once all have arrived and settled, gives their playing, which goes on until it is cancelled."""
    chance = random.Random(count)
    playing = asyncio.gather(
        *(
            _keep_playing(
                Regulars(model, number, seen), recordings[number % RECORDINGS], _arrival(number, count), chance
            )
            for number in range(count)
        )
    )
    await asyncio.sleep(_arriving_seconds(count) + SETTLING_SECONDS)
    return playing


def running(model, count):
    return sum(bool(model.bot.services.table.running_in(guild_of(number) + 1)) for number in range(count))


async def _record_one(model, number, folder):
    def note(game, _):
        if not isinstance(game.stage, Lobby):
            (file := folder / f"{number}-{len(moments)}.json").write_bytes(game.model_dump_json().encode())
            moments.append((clock(), file))

    regulars, moments = Regulars(model, number), []
    regulars.before_each = note
    began, before = clock(), model.thin.limited_requests
    await regulars.open()
    await regulars.play()
    minutes = (clock() - began) / 60
    await asyncio.sleep(30)
    return minutes, model.thin.limited_requests - before, moments


async def _keep_playing(regulars, moments, arrives_in, chance):
    """Join a recorded game at a random moment of its life, and start another whenever one ends."""
    await asyncio.sleep(arrives_in)
    await _join(regulars, moments, chance.uniform(moments[0][0], moments[-1][0]))
    while True:
        await regulars.play()
        while not await regulars.open():
            await asyncio.sleep(chance.uniform(10, 50))


async def _join(regulars, moments, when):
    snapshot = next(file for at, file in moments if at >= when).read_bytes().decode()
    game = moved(snapshot, regulars.number, FIRST_GAME + regulars.number, clock())
    regulars.game_id, regulars.joined_at_step = game.id, game.step
    if regulars.number < CAPACITY:
        await regulars.model.bot.services.table.open(game)


def _arriving_seconds(count):
    return ARRIVING_SECONDS * min(count, CAPACITY) / CAPACITY


def _arrival(number, count):
    """Joining a game midway takes a dozen requests, so games arrive more slowly as fewer are left over for that."""
    joining = min(count, CAPACITY)
    if number >= joining:
        return ARRIVING_SECONDS + SETTLING_SECONDS * (number - joining) / (count - joining)
    return _arriving_seconds(count) * math.log(1 - 0.78 * number / joining) / math.log(1 - 0.78)
