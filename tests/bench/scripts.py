"""Whole games played once through the bot and recorded, so that the load can replay them without thinking."""

import asyncio
import re
import zlib
from dataclasses import dataclass, field

from bot.demo.intentions import next_intention
from bot.rules import clocks
from bot.rules.actions import Deadline
from bot.rules.game import Game
from bot.rules.typed import comes_too_soon, sheet_written_by
from bot.ui.interactions.double_taps import SLOWEST_SECONDS
from bot.ui.panels.ids import address_of, custom_id
from tests.support.thin import FIRST_USER, guild_of, user_of

PLAYERS = 6
# A short wait must not run out while the other games are being opened.
SEATING_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Step:
    snapshot: bytes
    """Compressed, or a script would add 10 MB to the bot that is being measured."""
    seat: int
    verb: str
    step: int
    args: tuple
    answer: str | None

    def button(self, number, game_id):
        args = (user_of(number, arg % 100) if arg > FIRST_USER else arg for arg in self.args)
        return custom_id(self.verb, game_id, self.step, *args)

    def game(self, number, game_id, now):
        """The game just before this step."""
        return moved(zlib.decompress(self.snapshot).decode(), number, game_id, now + SEATING_SECONDS)


def moved(snapshot, number, game_id, now):
    """A recorded game in another server, with that server's people and a fresh clock."""
    text = re.sub(r"\b7\d{17}\b", lambda match: str(user_of(number, int(match[0]) % 100)), snapshot)
    game = Game.model_validate_json(text)
    game = game.but(id=game_id, guild_id=guild_of(number), channel_id=guild_of(number) + 1, clock=None)
    return clocks.wound(game.but(news=(), news_count=0), now)


@dataclass
class Script:
    steps: list = field(default_factory=list)
    limited_requests: int = 0


async def record(rig, number, *, typed=False):
    """Three teams of two, from `/ilustrado new` to the podium."""
    thin, table, guild_id, script = rig.thin, rig.client.services.table, guild_of(number), Script()
    before = thin.limited_requests

    async def send(payload, **how):
        rig.feed(payload, **how)
        await rig.quiet()

    await send(thin.command(guild_id, user_of(number, 0), "new"))
    game_id = table.running_in(guild_id + 1)
    for seat in range(1, PLAYERS):
        await send(thin.press(guild_id, user_of(number, seat), custom_id("join", game_id, 0, seat // 2)))
    await send(thin.press(guild_id, user_of(number, 0), custom_id("start", game_id, 0, False)))
    while game := table.peek(game_id):
        if (intention := next_intention(game)) is None:
            rig.skip(max(0, clocks.due(game) - table.now()) + 0.01)
            await table.act(game_id, Deadline(seen=True))
            await asyncio.sleep(0)  # For the publisher to start.
            await rig.quiet()
            continue
        verb, _, step, args = address_of(intention.button)
        slot, answer = intention.answer or (None, None)
        if answer is None:
            rig.skip(SLOWEST_SECONDS)
            await send(thin.press(guild_id, intention.person, intention.button))
        elif typed:
            if comes_too_soon(game, sheet_written_by(game, intention.person), table.now()):
                rig.skip(clocks.GRACE_SECONDS)
            line = thin.typed(guild_id, intention.person, intention.button, f"{slot + 1}. {answer}")
            if "guild_id" in line:
                rig.feed(thin.channel(int(line["channel_id"])), event="THREAD_CREATE")
            await send(line, event="MESSAGE_CREATE")
        else:
            await send(thin.submit(guild_id, intention.person, intention.button, answer))
        # A press that was taken for half of a double tap is made again, and replayed once.
        if table.peek(game_id) is not game:
            snapshot = zlib.compress(game.model_dump_json().encode())
            script.steps.append(Step(snapshot, intention.person % 100, verb, step, args, answer))
    script.limited_requests = thin.limited_requests - before
    return script
