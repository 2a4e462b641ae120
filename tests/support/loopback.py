"""The thin Discord behind real sockets on loopback, and the real `ilustrado run` as a process that talks to it."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from orjson import dumps

from bot.settings import Settings
from tests.support.thin import BOT, ThinDiscord, guild

TOKEN = "good.enough.token"
GUILD = 800000000000000000
# The only changes to the real command: where Discord is, and not waiting for more servers to arrive.
LAUNCHER = """
import sys, discord.http, discord.state, yarl
from discord.gateway import DiscordWebSocket
discord.http.Route.BASE = sys.argv[1]
DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[1].replace("http", "ws") + "/socket")
wait = discord.state.ConnectionState.__init__
discord.state.ConnectionState.__init__ = lambda self, **options: wait(self, **options, guild_ready_timeout=0.05)
from bot.cli import main
sys.exit(main(["run"]))
"""


def without_our_settings():
    return {name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields}


class Loopback:
    def __init__(self, folder, flags):
        self.thin = ThinDiscord(flags)
        self.folder = folder
        self.intents = None
        self.limit_once = None
        """The next request whose path ends so gets a 429."""
        self._answering = True
        self._sockets = []
        self._processes = []

    async def dispatch(self, event, payload):
        for socket in list(self._sockets):
            with suppress(ConnectionError):
                await socket.send_str(dumps({"op": 0, "s": 2, "t": event, "d": payload}).decode())

    async def hang_up(self):
        """Close the gateway, and take no new connection."""
        self._answering = False
        for socket in list(self._sockets):
            await socket.close(code=4000)

    async def launch(self, **settings):
        environment = without_our_settings()
        environment |= {"DISCORD_TOKEN": TOKEN, "PYTHONUNBUFFERED": "1", "PYTHONPATH": os.getcwd(), **settings}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", LAUNCHER, self.url),
            cwd=self.folder,
            env=environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._processes.append(process)
        return process

    async def running_bot(self, **settings):
        """Gives the process, once it runs the games, and its log so far."""
        process, log = await self.launch(**settings), ""
        while "Running the games here" not in log:
            line = await asyncio.wait_for(process.stdout.readline(), 120)
            assert line, log
            log += line.decode()
        return process, log

    async def _request(self, request):
        if not self._answering:
            return self._json({}, 503)
        if self.limit_once and request.path.endswith(self.limit_once):
            self.limit_once = None
            return self._json({"retry_after": 0.01, "global": False}, 429)
        if request.path == "/socket":
            return await self._gateway(request)
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return self._json({"code": 0, "message": "401: Unauthorized"}, 401)
        if request.path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 999, "reset_after": 0, "max_concurrency": 1}
            return self._json(
                {"url": self.url.replace("http", "ws") + "/socket", "shards": 1, "session_start_limit": limit}
            )
        with suppress(ConnectionError, ValueError):
            multipart = request.content_type.startswith("multipart")
            text = (await request.post())["payload_json"] if multipart else await request.text()
            return self._json(self.thin.answer(request.method, request.path, json.loads(text or "null")))
        return self._json({}, 400)

    def _json(self, value, status=200):
        headers = {"Content-Type": "application/json", "Via": "1.1"}
        return web.Response(body=dumps(value), status=status, headers=headers)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for message in socket:
            received = json.loads(message.data) if message.type == web.WSMsgType.TEXT else {"op": None}
            if received["op"] == 1:
                await socket.send_json({"op": 11})
            elif received["op"] == 2:
                self.intents = received["d"]["intents"]
                ready = {"v": 10, "user": BOT, "guilds": [{"id": str(GUILD), "unavailable": True}], "shard": [0, 1]}
                ready |= {
                    "session_id": "s",
                    "resume_gateway_url": self.url.replace("http", "ws") + "/socket",
                    "application": {"id": BOT["id"], "flags": 0},
                }
                await socket.send_json({"op": 0, "s": 1, "t": "READY", "d": ready})
                await socket.send_json({"op": 0, "s": 2, "t": "GUILD_CREATE", "d": guild(GUILD)})
                self._sockets.append(socket)
        with suppress(ValueError):
            self._sockets.remove(socket)
        return socket


@asynccontextmanager
async def loopback(folder, application_flags=0):
    discord = Loopback(folder, application_flags)
    app = web.Application(client_max_size=2**24)
    app.router.add_route("*", "/{path:.*}", discord._request)
    runner = web.AppRunner(app, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        for process in discord._processes:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        await runner.cleanup()
