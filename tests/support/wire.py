"""Sits between the bot and simcord, to do what Discord does and simcord doesn't: nonces, archives and faults."""

import json
from types import SimpleNamespace

import aiohttp
import discord
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from tests.support.request import Request


def http_error(status, code=0):
    kind = {403: discord.Forbidden, 404: discord.NotFound}.get(status, discord.HTTPException)
    return kind(SimpleNamespace(status=status, reason="injected"), {"code": code, "message": "injected"})


FAULTS = {
    "503": lambda: http_error(503),
    "reset": lambda: aiohttp.ClientOSError(104, "Connection reset by peer"),
    "time-out": TimeoutError,
    "long 429": lambda: discord.RateLimited(31),
    "lost reply": aiohttp.ServerDisconnectedError,
}


class Wire:
    """`before` and `after` may give an error to raise: instead of a request, or once it has taken effect."""

    def __init__(self, monkeypatch):
        self.reset()
        for transport in (FakeHTTPClient, FakeWebhookAdapter):
            monkeypatch.setattr(transport, "request", self._wrapped(transport.request))

    def reset(self):
        self.requests, self.archived, self._by_nonce = [], set(), {}
        self.heal()

    def fail(self, fault, when):
        def error(request):
            # Only the global and per-route limits can be long; interactions are exempt.
            kind = "503" if fault == "long 429" and not request.is_limited else fault
            return FAULTS[kind]() if when(request) else None

        setattr(self, "after" if fault == "lost reply" else "before", error)

    def heal(self):
        self.before = self.after = lambda request: None

    def _wrapped(self, send):
        async def request(transport, route, *args, **kwargs):
            form = kwargs.get("form") or kwargs.get("multipart")
            body = json.loads(form[0]["value"]) if form else kwargs.get("json") or kwargs.get("payload") or {}
            made = Request(route.method, route.url.removeprefix(route.BASE), body)
            self.requests.append(made)
            if error := self.before(made) or self._in_an_archive(made):
                raise error
            nonce = body.get("nonce") if isinstance(body, dict) else None
            response = self._by_nonce.get(nonce) or await send(transport, route, *args, **kwargs)
            if nonce:
                self._by_nonce[nonce] = response
            if error := self.after(made):
                raise error
            return response

        return request

    def _in_an_archive(self, request):
        _, kind, channel, *rest = [*request.path.split("/"), ""]
        if kind != "channels":
            return None
        if request.body.get("archived"):
            self.archived.add(int(channel))
        elif request.body.get("archived") is False or (request.method, rest[0]) == ("POST", "messages"):
            self.archived.discard(int(channel))
        elif int(channel) in self.archived:
            return http_error(400, 50083)
        return None
