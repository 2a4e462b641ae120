"""The page, its files and its small JSON API."""

import secrets
from collections.abc import Awaitable, Callable
from importlib.resources import files
from pathlib import PurePosixPath
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError
from simcord import BackendError, SetupError

from bot.demo import internals
from bot.demo.web import guard
from bot.demo.web.asks import MAX_UPLOAD_BYTES, Ask, DeclinedError, Edit, Look, PressAsk, Run, Say, Submit, Suggest
from bot.demo.web.simulation import Json, Simulation
from bot.demo.web.views import Views
from bot.languages import FALLBACK
from bot.ui.text import Text, catalogue

A = TypeVar("A", bound=Ask)

# Not `mimetypes`, which on Windows reads the registry and may call a script plain text.
_PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURE_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp"}


def application(simulation: Simulation, first_command: str) -> web.Application:
    views, run_id, say = Views(simulation), secrets.token_hex(8), Text(simulation.language)

    @web.middleware
    async def explain(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except DeclinedError as error:
            problem = say(error.key, **error.values)
        except web.HTTPRequestEntityTooLarge:
            problem = say("demo.error.too_big", megabytes=MAX_UPLOAD_BYTES // 2**20)
        except ValidationError:
            problem = say("demo.error.malformed")
        except (SetupError, BackendError) as error:
            problem = say("demo.error.impossible", reason=error)
        return web.json_response({"error": problem}, status=400)

    def action(kind: type[A], act: Callable[[A], Awaitable[Json]]) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            ask = kind.model_validate_json(await request.read())
            async with simulation.lock:
                return web.json_response(await act(ask))

        return handle

    async def look(request: web.Request) -> web.Response:
        return web.json_response(views.look(Look.model_validate_json(await request.read())) | {"run": run_id})

    async def configuration(_: web.Request) -> web.Response:
        return web.json_response(_configuration(simulation) | {"first_command": first_command, "run": run_id})

    async def attachment(request: web.Request) -> web.Response:
        return _attachment(simulation, request.match_info["path"])

    # Base64 makes an upload a third longer.
    app = web.Application(middlewares=[guard.own_page_only, explain], client_max_size=MAX_UPLOAD_BYTES * 3 // 2)
    app.on_response_prepare.append(guard.add_headers)
    app.add_routes(
        [
            web.get("/api/configuration", configuration),
            web.post("/api/look", look),
            web.post("/api/say", action(Say, simulation.say)),
            web.post("/api/edit", action(Edit, simulation.edit)),
            web.post("/api/press", action(PressAsk, simulation.press)),
            web.post("/api/submit", action(Submit, simulation.submit)),
            web.post("/api/run", action(Run, simulation.run)),
            web.post("/api/suggest", action(Suggest, simulation.suggest)),
            web.get("/files/{path:.+}", attachment),
            web.get("/{name:[^/]*}", _page_file),
        ]
    )
    return app


def _configuration(simulation: Simulation) -> Json:
    world, sentences = simulation.world, catalogue(FALLBACK) | catalogue(simulation.language)
    return {
        "locale": simulation.locale,
        "words": {key.removeprefix("demo."): words for key, words in sentences.items() if key.startswith("demo.")},
        "server": world.guild.name,
        "channel": str(world.channel.id),
        "players": [
            {"id": str(person.id), "name": person.name, "manager": person is world.people[0]} for person in world.people
        ],
    }


def _attachment(simulation: Simulation, path: str) -> web.Response:
    """Anything but a picture is a download, so an uploaded page can never run here."""
    data = internals.attachment_bytes(simulation.world.env, internals.ATTACHMENTS_URL + path)
    if data is None:
        raise web.HTTPNotFound
    if kind := _PICTURE_TYPES.get(PurePosixPath(path).suffix.lower()):
        return web.Response(body=data, content_type=kind)
    return web.Response(body=data, headers={"Content-Disposition": "attachment"})


async def _page_file(request: web.Request) -> web.Response:
    name = request.match_info["name"] or "index.html"
    kind = _PAGE_TYPES.get(PurePosixPath(name).suffix)
    for file in (files("bot.demo.web") / "static").iterdir():
        if kind and file.name == name:
            return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8")
    raise web.HTTPNotFound
