"""A model of Discord's latency and rate limits, in place of the aiohttp session under discord.py's real HTTP client.

The global limit and the three seconds are documented. The other figures are third parties' measurements, or guesses.
"""

import asyncio
import itertools
import math
import random
import re
from collections import Counter, deque
from contextlib import asynccontextmanager
from typing import NamedTuple
from unittest.mock import patch

import aiohttp
from discord.http import Route
from multidict import CIMultiDict
from orjson import dumps, loads

from bot.app import create_bot
from bot.settings import Settings
from tests.support.request import Request
from tests.support.thin import ThinDiscord, guild, guild_of
from tests.support.virtual import QueuePainter, clock

REQUEST_SECONDS = (0.08, 0.3)
UPLOAD_SECONDS = (0.5, 1.5)
FIRST_RESPONSE_SECONDS = 3
# The bucket, its route with the id that it counts by, and so many requests in so many seconds.
BUCKETS = (
    ("posts", re.compile(r"POST /channels/(\d+)/messages"), 5, 5),
    ("edits", re.compile(r"PATCH /channels/(\d+)/messages/\d+"), 5, 5),
    ("threads", re.compile(r"POST /channels/(\d+)/threads"), 50, 300),
    ("token", re.compile(r"\w+ /webhooks/\d+/(\w+).*"), 5, 2),
    ("other", re.compile(r"\w+ /(?:channels|guilds|users)/([\w@]+).*"), 50, 1),
)


class Response(NamedTuple):
    status: int
    body: bytes
    headers: CIMultiDict
    reason: str = "modelled"

    async def text(self, encoding):
        return self.body.decode(encoding)


def response(status, body, **headers):
    headers = {f"X-RateLimit-{name.replace('_', '-')}": str(value) for name, value in headers.items()}
    return Response(status, dumps(body), CIMultiDict(headers, **{"Content-Type": "application/json", "Via": "1.1"}))


def refusal(status, code):
    return response(status, {"code": code, "message": "modelled"})


def too_many(seconds, *, is_global):
    return response(429, {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global})


class Model:
    """`intercept` may give a response in place of Discord's, or seconds by which to delay the request."""

    closed = False

    def __init__(self, guilds=1, per_second=50, new_painter=QueuePainter, **settings):
        self.thin = ThinDiscord()
        self.bot = None
        self.statuses = Counter()
        self.intercept = lambda request: None
        self.on_applied = lambda request: None
        self._guilds, self._per_second, self._new_painter = guilds, per_second, new_painter
        self._settings = Settings(**{"database_url": "sqlite:///:memory:", "message_content": "on"} | settings)
        self._chance, self._seeds = random.Random(1), itertools.count(1)
        self._last_second = deque()
        self._windows = {}
        self._by_nonce = {}
        self._unanswered = {}

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        bot = create_bot(self._settings, painter=self._new_painter(), new_seed=lambda: next(self._seeds))
        with patch.object(aiohttp, "ClientSession", lambda **_: self):
            await bot.login("no.real.token")
        for number in range(self._guilds):
            bot._connection._add_guild_from_data(guild(guild_of(number)))
        self.bot, self.started_at = bot, clock()
        await bot.on_ready()

    async def stop(self):
        bot, self.bot = self.bot, None
        if bot:
            await bot.close()

    def forget_the_past(self):
        """For a run that counts memory, and in which no request fails and so no post is repeated."""
        self._windows = {key: window for key, window in self._windows.items() if window[0] > clock()}
        self._by_nonce = {}

    def feed(self, payload, event="INTERACTION_CREATE"):
        """What is sent while the bot is down never arrives."""
        if self.bot:
            self.bot._connection.parsers[event](loads(dumps(payload)))

    async def interact(self, payload):
        """Gives the first response, or None if none came in time."""
        answered = self._unanswered[payload["token"]] = asyncio.get_running_loop().create_future()
        self.feed(payload)
        await asyncio.wait([answered], timeout=FIRST_RESPONSE_SECONDS)
        del self._unanswered[payload["token"]]
        return answered.result() if answered.done() else None

    @asynccontextmanager
    async def request(self, method, url, data=None, **_):
        """A request is counted when it arrives, half way through its latency, and takes effect once it is all there,
        even if the bot has stopped waiting."""
        uploads = isinstance(data, aiohttp.FormData)
        text = data._fields[0][2] if uploads else data
        request = Request(method, url.removeprefix(Route.BASE), loads(text) if text else {})
        one_way = self._chance.uniform(*REQUEST_SECONDS) / 2
        uploading = self._chance.uniform(*UPLOAD_SECONDS) - 2 * one_way if uploads else 0
        loop, meddled = asyncio.get_running_loop(), self.intercept(request)
        replied = loop.create_future()

        def arrive():
            verdict = meddled if isinstance(meddled, Response) else self._admit(request)
            loop.call_later(uploading, complete, verdict)

        def complete(verdict):
            reply = verdict if isinstance(verdict, Response) else response(200, self._applied(request), **verdict)
            self.statuses[reply.status] += 1
            loop.call_later(one_way, lambda: replied.done() or replied.set_result(reply))

        loop.call_later(one_way + (meddled if isinstance(meddled, int | float) else 0), arrive)
        yield await replied

    async def close(self):
        pass

    def _admit(self, request):
        """A refusal, or else the rate-limit headers for the reply."""
        now, headers = clock(), {}
        if request.is_limited:
            while self._last_second and self._last_second[0] <= now - 1:
                self._last_second.popleft()
            if len(self._last_second) >= self._per_second:
                return too_many(math.ceil(self._last_second[0] + 1 - now), is_global=True)
            self._last_second.append(now)
        for name, route, most, seconds in BUCKETS:
            if found := route.fullmatch(f"{request.method} {request.path}"):
                ends, used = self._windows.get((name, found[1]), (0, 0))
                ends, used = (ends, used) if now < ends else (now + seconds, 0)
                if used == most:
                    return too_many(ends - now, is_global=False)
                self._windows[name, found[1]] = ends, used + 1
                headers = {"bucket": name, "limit": most, "remaining": most - used - 1, "reset_after": ends - now}
                break
        if request.path.startswith("/interactions/"):
            answered = self._unanswered.get(request.path.split("/")[3])
            if answered is None or answered.done():
                return refusal(404, 10062)
            answered.set_result(request.body)
        return headers

    def _applied(self, request):
        nonce = request.body.get("nonce") if isinstance(request.body, dict) else None
        if nonce in self._by_nonce:
            return {"id": self._by_nonce[nonce]}
        answer = self.thin.answer(request.method, request.path, request.body)
        if nonce:
            self._by_nonce[nonce] = answer["id"]
        self.on_applied(request)
        return answer
