"""The bot under Discord's latency and rate limits, with discord.py's own HTTP client in between."""

import asyncio

from bot.ui.panels.ids import custom_id
from bot.ui.wire.budget import on_behalf_of
from tests.support.model import Model, refusal, too_many
from tests.support.night import say
from tests.support.regulars import Observations, Regulars, begin, writing
from tests.support.thin import guild_of
from tests.support.virtual import clock, in_virtual_time


def threads_of(regulars):
    return len(regulars.model.bot.services.publisher.ledger_of(regulars.game_id).threads)


@in_virtual_time
async def test_a_second_game_gets_its_threads_at_once():
    async with Model() as model:
        for _ in range(2):
            regulars = await begin(model)
            await asyncio.sleep(3)
            assert threads_of(regulars) == 3
            await regulars.command("end")


@in_virtual_time
async def test_a_channel_that_has_used_up_its_threads_plays_without_them():
    async with Model() as model:
        await asyncio.gather(*(model.bot.services.api.open_thread(guild_of(0) + 1, "old") for _ in range(50)))
        regulars = await begin(model, until=writing)
        assert {sheet.delivery for sheet in regulars.game().stage.sheets} == {"fallback"}
        assert model.statuses[429] <= 3


@in_virtual_time
async def test_a_request_cancelled_during_a_global_429_stops_no_other():
    async with Model() as model:
        model.intercept = lambda request: too_many(5, is_global=True)
        waiting = asyncio.create_task(model.bot.services.api.look_at(1))
        await asyncio.sleep(1)
        model.intercept = lambda request: None
        waiting.cancel()
        await asyncio.wait_for(model.bot.services.api.look_at(2), 10)


@in_virtual_time
async def test_a_global_429_is_not_followed_by_a_wave_of_them():
    async with Model() as model:
        model.intercept = lambda request: too_many(5, is_global=True) if request.path == "/channels/0" else None
        flood = asyncio.gather(*(model.bot.services.api.look_at(channel) for channel in range(300)))
        await asyncio.sleep(1)
        model.intercept = lambda request: None
        await flood
        assert model.statuses[429] == 1


@in_virtual_time
async def test_the_pace_drops_if_discord_allows_less_than_it_says():
    async with Model(per_second=40) as model:
        began = clock()
        await asyncio.gather(*(model.bot.services.api.look_at(channel) for channel in range(3000)))
        assert model.statuses[429] < 50 and 3000 / (clock() - began) > 33


@in_virtual_time
async def test_a_restart_earns_no_429_and_its_edits_hold_up_no_card():
    async with Model(guilds=21, per_second=10, requests_per_second=5) as model:
        seen = Observations(model)

        late, *tables = [Regulars(model, number, seen) for number in range(21)]
        assert all(await asyncio.gather(*(regulars.open() for regulars in (late, *tables))))

        async def play(regulars):
            await asyncio.sleep(4 * regulars.number)
            await regulars.play(writing)

        await asyncio.gather(*map(play, tables))
        await late.play(lambda game: game.round == 1)
        await model.stop()
        await model.start()
        seen.delays.clear()
        await late.play(writing)
        assert max(delay.seconds for delay in seen.delays) < 5
        assert all(regulars.game() for regulars in tables)
        assert model.statuses[429] == 0


@in_virtual_time
async def test_a_server_that_floods_the_bot_neither_slows_nor_shuts_out_another():
    async with Model(guilds=2) as model:
        with on_behalf_of(guild_of(1)):
            flood = asyncio.gather(*(model.bot.services.api.look_at(channel) for channel in range(6000)))
        await asyncio.sleep(35)
        assert not await Regulars(model, 1).open()
        regulars = await begin(model, until=writing)
        assert not flood.done() and max(delay.seconds for delay in regulars.seen.delays) < 3
        flood.cancel()
        await asyncio.wait([flood])
        flood.exception()


@in_virtual_time
async def test_new_says_that_the_bot_is_full_while_the_budget_is_spent():
    async with Model(requests_per_second=5) as model:
        others = asyncio.gather(*(model.bot.services.api.look_at(channel) for channel in range(200)))
        await asyncio.sleep(35)
        assert (await Regulars(model).command("new"))["data"]["content"] == say("error.full")
        await others
        await asyncio.sleep(10)
        assert await Regulars(model).open()


@in_virtual_time
async def test_a_busy_bot_lets_in_only_as_much_of_a_rush_as_it_has_room_for():
    async with Model() as model:
        budget = model.bot.services.budget
        assert all(budget.admit(guild) for guild in range(500))
        await asyncio.sleep(60)
        await asyncio.gather(*(model.bot.services.api.look_at(channel) for channel in range(1000)))
        assert 20 < sum(budget.admit(guild) for guild in range(500)) < 40


@in_virtual_time
async def test_a_bot_that_has_just_resumed_its_games_does_not_take_itself_for_idle():
    async with Model() as model:
        budget = model.bot.services.budget
        budget.inherit(range(400))
        assert 20 < sum(budget.admit(guild) for guild in range(500)) < 50


@in_virtual_time
async def test_asking_again_and_again_where_the_bot_may_not_post_runs_up_few_403s():
    async with Model() as model:
        regulars = await begin(model)
        model.intercept = lambda request: refusal(403, 50001) if request.is_limited else None
        for _ in range(200):
            await regulars.command("resume")
        assert model.statuses[403] <= 30
        model.intercept = lambda request: None
        await asyncio.sleep(60)
        await regulars.command("resume")
        await regulars.play(writing)


@in_virtual_time
async def test_a_team_whose_card_never_came_has_its_full_time_from_when_its_button_shows():
    def slowly(request):
        if "il:open" in request.text:
            return 3
        return refusal(503, 0) if "card.png" in request.text else None

    async with Model() as model:
        model.intercept = slowly
        regulars = await begin(model, until=writing)
        while not model.thin.offers(custom_id("open", regulars.game_id, regulars.game().step)):
            await asyncio.sleep(0.01)
        shown_at = clock()
        await asyncio.sleep(2)
        assert regulars.game().clock.ends - shown_at >= regulars.game().options.seconds


@in_virtual_time
async def test_a_slow_lease_check_and_a_slow_save_leave_time_for_the_response():
    async with Model() as model:
        regulars = await begin(model)
        await asyncio.sleep(2)
        model.bot.services.store.database.read_seconds = 5
        model.intercept = lambda request: 0.5
        assert await regulars.command("stats")


@in_virtual_time
async def test_a_whole_game_at_peoples_pace_keeps_to_its_requests():
    async with Model() as model:
        before = model.thin.limited_requests
        regulars = await begin(model, until=lambda game: False)
        await asyncio.sleep(30)
        assert (regulars.game(), regulars.seen.seconds_lost, set(model.statuses)) == (None, 0, {200})
        assert model.thin.limited_requests - before <= 160
