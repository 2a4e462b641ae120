"""The daily card's morning post."""

import asyncio

import pytest

from bot.days import Calendar
from bot.store.mornings import Morning
from tests.support.daily import DAY, HOUR, JANUARY_1, Player, morning_posts, settings
from tests.support.model import Model
from tests.support.night import say, told
from tests.support.regulars import begin, writing
from tests.support.virtual import clock, in_virtual_time
from tests.support.wire import http_error


def is_post(request):
    return request.is_limited and request.method == "POST"


async def test_it_gives_yesterdays_best_once_a_day_until_a_week_passes_unplayed(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        news, ana = night.guild.create_text_channel("news"), Player(night, night.ana)
        await night.wait(12 * HOUR)
        await settings(night, timezone="Europe/Madrid", morning_channel=news)
        await ana.play(right=2, seconds=20)
        await night.wait(19 * HOUR - 60)
        assert not morning_posts(night, news)
        await night.wait(120)
        (post,) = morning_posts(night, news)
        assert "🥇 **Ana** · 2/6 · 0:20\n🔥 Server streak: 1 day" in post.text
        leo = Player(night, night.leo, news)
        await leo.tap("daily", on=post)
        assert leo.is_offered_a_start

        # Lima's morning of the same date is still to come. Switching the post on also starts its week afresh.
        await night.restart()
        await settings(night, morning_post=False)
        await settings(night, morning_channel=news, timezone="America/Lima")
        await night.wait(12 * HOUR)
        assert len(morning_posts(night, news)) == 1

        await night.restart(downtime=DAY)
        assert say("daily.nobody_yesterday") in morning_posts(night, news)[1].text
        await night.wait(8 * DAY)
        assert "Jan 9" in morning_posts(night, news)[-1].text
        assert len(morning_posts(night, news)) == 8
        await ana.play(right=0)
        await night.wait(DAY)
        assert len(morning_posts(night, news)) == 9


@pytest.mark.parametrize("fault", ["503", "lost reply", "long 429"])
async def test_a_failed_request_is_repeated_without_a_second_post(game_night, wire, fault):
    async with game_night() as night:
        await settings(night, morning_post=True)
        wire.fail(fault, is_post)
        await night.wait(8 * HOUR + 1)
        wire.heal()
        await night.wait(HOUR)
        assert len(morning_posts(night)) == 1


async def test_names_that_automod_refuses_are_left_out(game_night, wire):
    async with game_night() as night:
        await night.wait(12 * HOUR)
        await settings(night, morning_post=True)
        await Player(night, night.ana).play()
        wire.before = lambda request: http_error(400, 200000) if "Ana" in request.text else None
        await night.wait(DAY)
        (post,) = morning_posts(night)
        assert "1 played" in post.text


@pytest.mark.parametrize("loss", ["deleted", "forbidden"])
async def test_it_stops_quietly_when_the_channel_is_lost(game_night, wire, loss):
    async with game_night() as night:
        other = night.guild.create_text_channel("other")
        await settings(night, morning_post=True)
        if loss == "deleted":
            night.env.backend.delete_channel(night.channel.id)
        else:
            night.deny_the_bot("send_messages")
        sent = len(wire.requests)
        await night.wait(3 * DAY)
        assert len(wire.requests) == sent + 1
        assert say("days.no_morning") in told(await night.command(night.ana, "settings", other))


async def test_a_channel_that_the_bot_cannot_write_in_is_refused(game_night):
    async with game_night() as night:
        night.deny_the_bot("send_messages")
        assert "I can't write in" in told(await settings(night, morning_post=True))
        assert await night.bot.services.store.mornings.of(night.guild.id) is None


@in_virtual_time
async def test_a_thousand_servers_sharing_a_morning_hold_up_no_game():
    async with Model(requests_per_second=10) as model:
        store, servers, posts = model.bot.services.store, range(10**6, 10**6 + 1000), []
        await asyncio.gather(*(store.calendars.set(server, Calendar("Asia/Shanghai")) for server in servers))
        await asyncio.gather(*(store.mornings.set(Morning(each, each, "en", JANUARY_1, clock())) for each in servers))
        model.intercept = lambda request: posts.append(request.path) if "il:daily:" in request.text else None
        model.bot.dispatch("mornings_changed")
        regulars = await begin(model, until=writing)
        assert 0 < len(posts) < 1000
        assert max(delay.seconds for delay in regulars.seen.delays) < 3
        await asyncio.sleep(150)
        assert len(posts) == len(set(posts)) == 1000
        assert model.statuses[429] == 0
