"""Full collections are rare, so whatever is bulky or common must go without one."""

import asyncio
import gc
import io
import weakref

import discord

from bot import heap
from bot.ui.panels.ids import address_of
from tests.support.model import Model
from tests.support.regulars import Regulars
from tests.support.virtual import in_virtual_time


def is_left_by_play(thing):
    is_press = isinstance(thing, discord.Interaction) and thing.type != discord.InteractionType.application_command
    return is_press or isinstance(thing, io.BytesIO)


@in_virtual_time
async def test_a_game_leaves_no_pictures_or_presses_for_the_collector():
    def open_the_form_first(game, move):
        person, button = move[:2]
        if address_of(button).verb == "slot":
            opened.append(asyncio.create_task(model.interact(model.thin.press(regulars.guild_id, person, button))))

    gc.collect()
    gc.disable()
    try:
        before, opened = sum(map(is_left_by_play, gc.get_objects())), []
        async with Model() as model:
            regulars = Regulars(model, 0)
            regulars.before_each = open_the_form_first
            await regulars.open()
            await regulars.play()
            await asyncio.sleep(60)
            assert len(opened) > 50
            assert sum(map(is_left_by_play, gc.get_objects())) <= before
    finally:
        gc.enable()


@in_virtual_time
async def test_an_old_cycle_is_collected_within_the_interval():
    class Knot:
        pass

    knot = Knot()
    knot.itself, left = knot, weakref.ref(knot)
    gc.collect()
    del knot
    collecting = asyncio.create_task(heap.keep_collecting())
    assert left()
    await asyncio.sleep(heap.COLLECT_SECONDS + 1)
    collecting.cancel()
    assert not left()
