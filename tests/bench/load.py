"""Many games, each acting every three seconds."""

import asyncio
import os
import random
import time
from dataclasses import dataclass

from bot.ui.services import now
from tests.support.thin import guild_of, user_of

PACE = 3.0


@dataclass(slots=True)
class Seated:
    number: int
    game_id: int
    steps: list
    position: int


async def seat_games(rig, scripts, count, actions, first_id):
    """Open each game at a random step of a script, with enough steps left for the run."""
    chance, games = random.Random(count), []
    for number in range(count):
        steps = scripts[number % len(scripts)].steps
        seated = Seated(number, first_id + number, steps, chance.randrange(len(steps) - actions))
        await rig.client.services.table.open(steps[seated.position].game(number, seated.game_id, now()))
        games.append(seated)
        if number % 10 == 9:
            await rig.quiet()
    await rig.quiet()
    # Otherwise the first commits wait for whatever was written before, such as a fresh .venv.
    os.sync()
    return games


async def until(due):
    """The loop's timers count whole milliseconds, and a click that was sent early would look quicker than it is."""
    await asyncio.sleep(max(0, due - time.perf_counter()))
    while time.perf_counter() < due:
        await asyncio.sleep(0.001)


async def drive(rig, games, seconds, *, open_forms):
    """Gives how many actions were sent, and how many turns found the game waiting for its clock."""
    start, actions, waited = time.perf_counter() + 0.1, 0, 0
    for turn in range(int(seconds / PACE * len(games))):
        due = start + turn * PACE / len(games)
        await until(due)
        if open_forms:
            _open_a_form(rig, games[(turn + len(games) // 2) % len(games)])
        game = games[turn % len(games)]
        step = game.steps[game.position]
        button, who = step.button(game.number, game.game_id), (guild_of(game.number), user_of(game.number, step.seat))
        if not rig.thin.offers(button):
            waited += 1
            continue
        payload = rig.thin.press(*who, button) if step.answer is None else rig.thin.submit(*who, button, step.answer)
        rig.feed(payload, due)
        game.position += 1
        actions += 1
    await rig.quiet()
    return actions, waited


def _open_a_form(rig, game):
    """Half a turn before an answer, its player taps the slot."""
    step = game.steps[game.position]
    if step.answer is not None and rig.thin.offers(button := step.button(game.number, game.game_id)):
        rig.feed(rig.thin.press(guild_of(game.number), user_of(game.number, step.seat), button))
