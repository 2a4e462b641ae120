"""A host whose core draws more slowly than its games need."""

import asyncio

from bot.art import render_cover
from bot.rules.cards import Colour
from bot.ui.panels.panel import Picture
from tests.support.model import Model
from tests.support.night import say
from tests.support.regulars import Regulars, begin, writing
from tests.support.thin import guild_of
from tests.support.virtual import PICTURE_SECONDS, in_virtual_time

HALF_A_MINUTE_OF_DRAWING = round(30 / PICTURE_SECONDS)


def ask_for_pictures(model, servers):
    return asyncio.gather(
        *(
            model.bot.services.gallery.files(guild_of(server), [Picture("a.png", "", render_cover, (Colour.BLUE, n))])
            for n, server in enumerate(servers)
        )
    )


@in_virtual_time
async def test_new_says_that_the_bot_is_full_until_the_drawing_has_caught_up():
    async with Model() as model:
        pictures = ask_for_pictures(model, range(1, HALF_A_MINUTE_OF_DRAWING))
        await asyncio.sleep(10)
        assert (await Regulars(model).command("new"))["data"]["content"] == say("error.full")
        await pictures
        assert await Regulars(model).open()


@in_virtual_time
async def test_a_rush_of_pictures_that_is_soon_over_turns_nobody_away():
    async with Model() as model:
        pictures = ask_for_pictures(model, range(1, 40))
        await asyncio.sleep(0.5)
        assert await Regulars(model).open()
        await pictures


@in_virtual_time
async def test_a_server_that_asks_for_many_pictures_neither_slows_nor_shuts_out_another():
    async with Model(guilds=2) as model:
        flood = ask_for_pictures(model, [1] * 10 * HALF_A_MINUTE_OF_DRAWING)
        await asyncio.sleep(10)
        assert not await Regulars(model, 1).open()
        regulars = await begin(model, until=writing)
        assert not flood.done() and max(delay.seconds for delay in regulars.seen.delays) < 3
        await flood
