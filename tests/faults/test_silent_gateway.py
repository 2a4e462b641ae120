"""A socket that stays open and delivers nothing, under discord.py's real socket and keep-alive classes."""

import asyncio
import json
from types import SimpleNamespace
from unittest.mock import patch

import discord
import pytest
from discord.gateway import DiscordWebSocket, KeepAliveHandler

from bot.rules import clocks
from tests.support.model import Model
from tests.support.regulars import begin, writing
from tests.support.virtual import clock, in_virtual_time


class Line:
    """Acknowledges each heartbeat, until it goes silent."""

    def __init__(self, lag=0):
        self.lag = lag
        self.silent = False
        self.beats = []
        self.ws = DiscordWebSocket(self, loop=asyncio.get_running_loop())
        self.ws.shard_id, self.ws._max_heartbeat_timeout = 0, 60
        self.ws._keep_alive = KeepAliveHandler(ws=self.ws, interval=41.25, shard_id=0)

    async def send_str(self, frame):
        assert json.loads(frame)["op"] == DiscordWebSocket.HEARTBEAT
        self.beats.append(clock())
        if self.lag:
            self.answering = asyncio.create_task(self.acknowledge())
        elif not self.silent:
            await self.acknowledge()

    async def acknowledge(self):
        await asyncio.sleep(self.lag)
        await self.ws.received_message(json.dumps({"op": DiscordWebSocket.HEARTBEAT_ACK}))

    def plugged_in(self):
        return patch.object(discord.AutoShardedClient, "shards", {0: discord.ShardInfo(self.shard(), 1)})

    def shard(self):
        return SimpleNamespace(id=0, ws=self.ws)


@pytest.mark.parametrize("left", [100, 30, 8])
@pytest.mark.parametrize("ending", ["a new connection", "frames again"])
@in_virtual_time
async def test_a_silent_gateway_costs_a_card_none_of_its_time(left, ending):
    line = Line()
    async with Model() as model:
        with line.plugged_in():
            regulars = await begin(model, until=writing)
            step = regulars.game().step
            await asyncio.sleep(regulars.game().clock.ends - clock() - left)
            line.silent = True
            await asyncio.sleep(60)
            line.silent = False
            if ending == "frames again":
                await line.acknowledge()
            for event in ("shard_disconnect", "shard_resumed") if ending == "a new connection" else ():
                model.bot.dispatch(event, 0)
            back_at = clock()
            await asyncio.sleep(6)
            assert (regulars.game().step, writing(regulars.game())) == (step, True)
            assert left <= regulars.game().clock.ends - back_at <= max(left + 10, 25)


@pytest.mark.parametrize("seconds", range(60, 65))
@in_virtual_time
async def test_a_silence_in_a_cards_last_second_keeps_it_open_wherever_the_heartbeats_fall(seconds, monkeypatch):
    line = Line()
    monkeypatch.setattr(clocks, "_wait_seconds", lambda game: seconds)
    async with Model() as model:
        with line.plugged_in():
            regulars = await begin(model, until=writing)
            step = regulars.game().step
            await asyncio.sleep(regulars.game().clock.ends - clock() - 1)
            line.silent = True
            await asyncio.sleep(30)
            line.silent = False
            await line.acknowledge()
            await asyncio.sleep(6)
            assert (regulars.game().step, writing(regulars.game())) == (step, True)
            assert regulars.game().clock.ends > clock() + 10


@in_virtual_time
async def test_a_socket_that_is_silent_from_its_reconnection_on_is_noticed_at_the_next_deadline():
    line = Line()
    async with Model() as model:
        with line.plugged_in():
            guild_id, gateway = (await begin(model, until=writing)).game().guild_id, model.bot.services.gateway
            gateway.dropped(0)
            gateway.back(0)
            line.silent, since = True, clock()
            assert await gateway.offline_since(guild_id) == pytest.approx(since, abs=0.1)


@pytest.mark.parametrize("lag", [0, 2.5])
@in_virtual_time
async def test_a_gateway_that_is_only_quiet_or_slow_stops_no_clock(lag):
    async with Model() as model:
        with Line(lag).plugged_in():
            regulars = await begin(model, until=writing)
            await asyncio.sleep(regulars.game().clock.ends - clock() + 4 + lag)
            assert not writing(regulars.game())


@in_virtual_time
async def test_however_many_deadlines_ask_the_socket_sends_well_under_discords_120_frames_a_minute():
    line = Line()
    async with Model() as model:
        with line.plugged_in():
            guild_id, start = (await begin(model, until=writing)).game().guild_id, clock()
            while clock() < start + 60:
                assert await model.bot.services.gateway.offline_since(guild_id) is None
                await asyncio.sleep(0.1)
            assert 30 < sum(at >= start for at in line.beats) <= 72
