"""Health and Prometheus metrics over HTTP, for a host who sets `METRICS_ADDRESS`."""

import logging
from collections.abc import Iterator

import aiohttp
import discord
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client import generate_latest as exposition
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.ui.services import Services, now

RESPONSE_BUCKETS = (0.1, 0.25, 0.5, 1, 2, 3)


class AddressError(Exception):
    """The address can't be listened on."""


class _Gauges(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[GaugeMetricFamily]:
        services, budget = self._services, self._services.budget
        requests, minor_jobs = budget.waiting()
        for name, meaning, value in (
            ("up", "1 if this process holds the lease and is connected.", not ailment(services)),
            ("games", "Games open, lobbies included.", len(services.table.games_by_guild())),
            ("games_ticking", "Games whose clock is running.", len(services.heartbeat.ticking)),
            ("gateway_latency_seconds", "From a heartbeat to its acknowledgement.", services.client.latency),
            ("request_budget_per_second", "Limited requests that may be sent.", budget.per_second),
            ("request_budget_used_ratio", "The share that cards and prompts took lately.", budget.share_used()),
            ("requests_waiting", "Requests queued for the budget.", requests),
            ("cosmetic_edits_waiting", "Edits put off until there is room.", minor_jobs),
            ("pictures_waiting", "Pictures asked for and not yet drawn.", services.gallery.waiting),
        ):
            yield GaugeMetricFamily(f"ilustrado_{name}", meaning, value)


class _LogCounter(logging.Handler):
    def __init__(self, counter: Counter) -> None:
        super().__init__(logging.WARNING)
        self._counter = counter

    def emit(self, record: logging.LogRecord) -> None:
        self._counter.labels("error" if record.levelno >= logging.ERROR else "warning").inc()


def ailment(services: Services) -> str | None:
    if not services.gateway.is_connected:
        return "not connected to Discord"
    return None if services.lease.held else "standing by: this process does not run the games"


class Monitor:
    def __init__(self, address: str) -> None:
        self._address = address
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._responses = Counter("ilustrado_responses", "Discord's responses.", ["status"], registry=registry)
        problems = Counter("ilustrado_errors", "Warnings and errors logged.", ["level"], registry=registry)
        self._latency = Histogram(
            "ilustrado_press_latency_seconds",
            "From a press, by Discord's clock, to its first response.",
            buckets=RESPONSE_BUCKETS,
            registry=registry,
        )
        # A series that exists from the start can be alerted on from its first rise.
        for counter, label in ((self._responses, "403"), (self._responses, "429"), (problems, "error")):
            counter.labels(label)
        self._log_counter = _LogCounter(problems)
        self._runner: web.AppRunner | None = None
        self.trace = aiohttp.TraceConfig()
        """For the HTTP session. It sees each response, even those that discord.py retries."""
        self.trace.on_request_end.append(self._count)

    async def start(self, services: Services) -> None:
        async def health(_: web.Request) -> web.Response:
            problem = ailment(services)
            return web.Response(text=f"{problem or 'ok'}\n", status=503 if problem else 200)

        async def metrics(_: web.Request) -> web.Response:
            return web.Response(body=exposition(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

        self._registry.register(_Gauges(services))
        logging.getLogger().addHandler(self._log_counter)
        app = web.Application()
        app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        host, _, port = self._address.rpartition(":")
        try:
            await web.TCPSite(self._runner, host.strip("[]"), int(port)).start()
        except OSError as error:
            raise AddressError(f"{self._address} ({error.strerror})") from None

    async def stop(self) -> None:
        logging.getLogger().removeHandler(self._log_counter)
        if runner := self._runner:
            self._runner = None
            await runner.cleanup()

    async def _count(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        self._responses.labels(str(request.response.status)).inc()
        match request.url.parts:
            case (*_, "interactions", interaction_id, _, "callback"):
                pressed_at = discord.utils.snowflake_time(int(interaction_id)).timestamp()
                self._latency.observe(max(0, now() - pressed_at))
