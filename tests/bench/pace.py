"""`make bench-pace`: how long games take, and how much of that players spend waiting. docs/pace.md has the method."""

import argparse
import asyncio
import json
import random
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from statistics import mean
from typing import NamedTuple

from bot.demo.world import simulated
from bot.rules import clocks, naming
from bot.rules.cards import SLOTS
from bot.rules.lobby import expected_minutes
from bot.rules.rounds import FORMATS, kind_of
from bot.rules.stages import Answering, Correcting, Naming, Picking
from tests.support.night import Night

PICK, READY, ANSWER, CORRECTION, THINKING = (8, 20), (6, 15), (5, 28), (10, 25), (15, 50)
KNOWS, GUESSES = 0.65, 0.85
TEAM_SIZE = 3


class Errand(NamedTuple):
    """Until it is done, these people have something to press."""

    after: float
    people: tuple
    do: object


@dataclass
class Timing:
    seconds: float = 0
    idle: Counter = field(default_factory=Counter)
    stretch: Counter = field(default_factory=Counter)
    longest_idle: float = 0

    def passed(self, seconds, everyone, busy):
        self.seconds += seconds
        for person in everyone if seconds else ():
            self.idle[person] += 0 if person in busy else seconds
            self.stretch[person] = 0 if person in busy else self.stretch[person] + seconds
            self.longest_idle = max(self.longest_idle, self.stretch[person])

    @property
    def idle_share(self):
        return mean(self.idle.values()) / self.seconds


class Players:
    def __init__(self, night, seed):
        self.night, self.chance = night, random.Random(seed)

    def takes(self, span):
        return self.chance.uniform(*span)

    def tap(self, people, verb, *args):
        return partial(self.night.tap, self.night.person(people[0]), verb, *args)

    def errands(self, game):
        match game.stage:
            case Picking(picker=picker):
                people = game.team(picker).player_ids
                yield Errand(self.takes(PICK), people, self.tap(people, "pick", self.chance.randrange(3)))
            case Naming():
                for team in game.teams:
                    after, people = 0, team.player_ids
                    for duel, player in zip(naming.unnamed(game, team.id), people, strict=False):
                        after += self.takes(PICK)
                        yield Errand(after, people, self.tap(people, "name", team.id, duel, player))
            case Answering(phase="ready", sheets=sheets):
                yield from (Errand(self.takes(READY), s.writers, self.tap(s.writers, "ready")) for s in sheets)
            case Answering(phase="writing", sheets=sheets):
                for sheet in sheets:
                    yield from self.on_a_pad(game.hands[sheet.card].card, sheet.writers)
                if kind_of(game).head_to_head:
                    yield from self.in_the_stands(game)
            case Correcting(phase="marking", sheets=sheets):
                after = Counter()
                for sheet in (sheet for sheet in sheets if not sheet.confirmed):
                    after[sheet.corrector] += self.takes(CORRECTION)
                    people = game.team(sheet.corrector).player_ids
                    yield Errand(after[sheet.corrector], people, partial(self.confirm, people, sheet.key))

    def in_the_stands(self, game):
        duelists = {writer for sheet in game.stage.sheets for writer in sheet.writers}
        for person in (player.id for player in game.people if player.id not in duelists):
            yield Errand(0, (person,), self.tap([person], "along"))
            yield from self.on_a_pad(game.hands[game.stage.sheets[0].card].card, (person,), "along_")

    def on_a_pad(self, card, writers, prefix=""):
        """Whoever is free takes the next item."""
        free_at, blanks = dict.fromkeys(writers, 0), 0
        for slot in range(SLOTS):
            writer, luck = min(free_at, key=free_at.get), self.chance.random()
            free_at[writer] += self.takes(ANSWER)
            if luck < GUESSES:
                guess = card.answers[slot if luck < KNOWS else slot - 1][0]
                yield Errand(free_at[writer], writers, partial(self.write, writer, f"{prefix}slot", slot, guess))
            blanks += luck >= GUESSES
        done_at = max(free_at.values()) + (self.takes(THINKING) if blanks else 0)
        yield Errand(done_at, writers, self.tap(writers, f"{prefix}done", True))

    async def write(self, writer, verb, slot, guess):
        if self.night.seconds_left() > 0:
            await (await self.night.open_form(self.night.person(writer), verb, slot))(answer=guess)

    async def confirm(self, people, sheet):
        if not self.night.game().stage.sheet_of(sheet).confirmed:
            await self.tap(people, "confirm", sheet)()


async def timed(seed, teams, rounds, **options):
    """From Start to the podium. Nobody taps Next."""
    names = [f"P{number}" for number in range(teams * TEAM_SIZE)]
    async with simulated(names=names, seed=seed, kind=Night) as night:
        await night.command(night.manager(), "settings", **options)
        await night.begin_with(rounds, *[TEAM_SIZE] * teams)
        players, timing, wait, errands, began = Players(night, seed), Timing(), None, [], 0
        while game := night.game():
            if wait != (wait := clocks.wait_name(game)):
                errands, began = sorted(players.errands(game), key=lambda errand: errand.after), timing.seconds
            to_deadline = clocks.due(game) - night.env.now().timestamp()
            to_errand = began + errands[0].after - timing.seconds if errands else to_deadline + 1
            seconds, everyone = max(0, min(to_deadline, to_errand)), [player.id for player in game.people]
            busy = {person for errand in errands for person in errand.people}
            timing.passed(seconds, everyone, everyone if clocks.is_showing(game) else busy)
            await night.wait(seconds + 0.001)
            if to_errand < to_deadline and night.game() and clocks.wait_name(night.game()) == wait:
                await errands.pop(0).do()
        night.env.raise_errors()
        return timing


async def measure(seeds):
    async def runs(name, teams, rounds, **options):
        timings = [await timed(seed, teams, rounds, **options) for seed in range(1, seeds + 1)]
        minutes = [timing.seconds / 60 for timing in timings]
        estimate = expected_minutes(teams, 120, rounds, at_once=options.get("duels_at_once", False))
        idle = ", ".join(f"{timing.idle_share:.0%}" for timing in timings)
        print(
            f"{name}: {min(minutes):.1f} to {max(minutes):.1f} min; the lobby says {estimate}; idle {idle}", flush=True
        )
        return timings, round(mean(minutes), 2)

    classic, classic_minutes = await runs("The rulebook's game", 3, FORMATS["classic"].rounds)
    _, three = await runs("Duels at once, three teams", 3, ["duelo"], duels_at_once=True)
    _, eight = await runs("Duels at once, eight teams", 8, ["duelo"], duels_at_once=True)
    _, short = await runs("The short game", 3, FORMATS["short"].rounds, **FORMATS["short"].options)
    return {
        "seeds": seeds,
        "classic_minutes": classic_minutes,
        "idle_share": round(mean(timing.idle_share for timing in classic), 3),
        "longest_idle_s": round(max(timing.longest_idle for timing in classic)),
        "duels_at_once_minutes_3": three,
        "duels_at_once_minutes_8": eight,
        "short_minutes": short,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4)
    print(json.dumps(asyncio.run(measure(parser.parse_args().seeds))))
