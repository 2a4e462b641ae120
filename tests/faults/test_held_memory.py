"""What a busy bot must not hold on to."""

import asyncio
import gc
import subprocess
import sys
from types import SimpleNamespace

from bot.art import render_card
from bot.rules.cards import Colour, Face
from bot.ui.gallery import PHOTO_CARDS_AT_ONCE, Gallery
from bot.ui.panels.panel import Panel, Picture
from bot.ui.wire.pacing import BUCKETS_BETWEEN_SWEEPS
from tests.support.model import Model
from tests.support.regulars import begin, writing
from tests.support.virtual import QueuePainter, in_virtual_time


def panels_held():
    gc.collect()
    return sum(isinstance(thing, Panel) for thing in gc.get_objects())


@in_virtual_time
async def test_edits_that_wait_for_room_hold_no_panels_and_are_made_once_there_is_some():
    async with Model() as model:
        regulars, before = await begin(model), panels_held()
        budget, turns = model.bot.budget, []
        budget.wait_for_room = lambda owner: turns.append(asyncio.Future()) or turns[-1]
        await regulars.play(lambda game: game.round == 1 and writing(game))
        await asyncio.sleep(15)
        waiting = [turn for turn in turns if not turn.done()]
        assert waiting and panels_held() <= before
        del budget.wait_for_room
        for turn in waiting:
            turn.set_result(None)
        await asyncio.sleep(15)
        services = model.bot.services
        known = services.publisher._games[regulars.game_id]
        assert all(map(known.is_shown, services.screens.plan(known.game, known.ledger)))


@in_virtual_time
async def test_the_rate_limits_of_channels_that_have_gone_quiet_are_forgotten():
    async with Model() as model:
        await asyncio.gather(*map(model.bot.services.api.look_at, range(500)))
        await asyncio.sleep(65)
        await asyncio.gather(*map(model.bot.services.api.look_at, range(500, 600)))
        assert len(model.bot.http._buckets) < 100 + BUCKETS_BETWEEN_SWEEPS


@in_virtual_time
async def test_a_rush_of_photo_cards_reads_only_a_few_cards_photos_ahead_of_the_drawing():
    async def pictures(guild_id, digests):
        ahead.append(len(ahead) + 1 - len(drawn))
        return dict.fromkeys(digests, b"photo")

    class Counting(QueuePainter):
        async def draw(self, draw, face, photos):
            drawn.append((await super().draw(draw), photos))
            return b"card"

    async def ask(number):
        face = Face(colour=Colour.BLUE, clue="Who?", pictures=(f"upload:{number}",))
        return await gallery.files(number, [Picture("card.jpg", "", render_card, (face,))])

    ahead, drawn = [], []
    gallery = Gallery(SimpleNamespace(pictures=pictures), Counting())
    await asyncio.gather(*map(ask, range(50)))
    assert [photos for _, photos in drawn] == [{str(number): b"photo"} for number in range(50)]
    assert max(ahead) == PHOTO_CARDS_AT_ONCE


def test_the_bot_loads_none_of_the_readers_libraries():
    program = """
import sys, bot.app, bot.cli.deck, bot.cli.run, cogs.decks.adding, cogs.decks.friends.gathering
print([name for name in ("pi_heif", "yaml", "xlrd") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
