"""What the bot takes from discord.py below its documented surface. These fail when an upgrade moves any of it."""

import ast
import io
import random
import tempfile
from pathlib import Path

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from orjson import dumps, loads

import bot
from bot.ui.interactions.explain import TellError
from bot.ui.panels.widgets import Form, box, field, line_input, text
from bot.ui.wire.api import Api
from bot.ui.wire.attachments import Kept
from bot.ui.wire.downloads import pieces_of
from bot.ui.wire.payloads import Layout, Modal
from bot.ui.wire.raw import Token, respond_by_editing
from cogs.decks.attachments import fetched
from tests.support.thin import BOT, ThinDiscord

BODY = box([text("Hello")])
V2, SILENT = 1 << 15, {"parse": []}
UNDOCUMENTED_MODULES = ("discord.http", "discord.webhook.async_", "discord.gateway", "discord.state")
UNDOCUMENTED_NAMES = {"http", "_connection", "_state", "_session", "_keep_alive", "to_components", "is_finished"}


@pytest.fixture
async def client():
    """A real client, whose requests end in `client.sent`."""
    thin = ThinDiscord()

    async def request(route, session=None, **how):
        form = how.get("form") or how.get("multipart")
        body = loads(form[0]["value"]) if form else how.get("json") or how.get("payload")
        client.sent.append((route.method, path := route.url.removeprefix(route.BASE), body))
        return loads(dumps(thin.answer(route.method, path, body)))

    async with discord.Client(intents=discord.Intents.none()) as client:
        client.sent, client.thin, client.http.request = [], thin, request
        await client.login("no.real.token")
        client.sent.clear()
        yield client


def a_command(client):
    adapter = AsyncWebhookAdapter()
    adapter.request = client.http.request
    async_context.set(adapter)
    return discord.Interaction(data=client.thin.command(800, 7, "new"), state=client._connection)


async def test_panels_are_posted_edited_and_deleted(client):
    api = Api(client)
    await api.post(5, BODY, [discord.File(io.BytesIO(b"png"), "card.png")], [7], "once")
    await api.edit(5, 6, BODY, [])
    await api.delete(5, 6)
    posted, edited, deleted = client.sent
    assert (posted[:2], edited[:2]) == (("POST", "/channels/5/messages"), ("PATCH", "/channels/5/messages/6"))
    assert deleted == ("DELETE", "/channels/5/messages/6", None)
    assert posted[2] == {
        "components": BODY,
        "flags": V2,
        "tts": False,
        "nonce": "once",
        "enforce_nonce": True,
        "allowed_mentions": {"parse": [], "users": ["7"]},
        "attachments": [{"id": 0, "filename": "card.png"}],
    }
    assert edited[2] == {"components": BODY, "flags": V2, "tts": False, "allowed_mentions": SILENT, "attachments": []}


@pytest.mark.parametrize("fault", [None, "gone", "cut short"])
async def test_an_upload_is_downloaded_in_pieces_and_leaves_nothing_if_it_fails(client, fault, tmp_path, monkeypatch):
    async def send(request):
        response = web.StreamResponse(status=404 if fault == "gone" else 200, headers={"Content-Length": "3000000"})
        await response.prepare(request)
        await response.write(content[:1000] if fault else content)
        if fault:
            request.transport.close()
        return response

    content = random.Random(0).randbytes(3_000_000)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    async with RawTestServer(send) as server:
        url = str(server.make_url("/"))
        sent = {"id": 1, "size": len(content), "filename": "a.zip", "url": url, "proxy_url": url}
        file = discord.Attachment(data=sent, state=client._connection)
        if fault:
            with pytest.raises(TellError) as refusal:
                await fetched(file)
            assert (refusal.value.key, list(tmp_path.iterdir())) == ("deck.not_downloaded", [])
        else:
            assert max([len(piece) async for piece in pieces_of(file)]) < 100_000
            spooled = await fetched(file)
            with spooled.open() as saved:
                assert (saved.read(), spooled.size) == (content, len(content))


async def test_threads_and_dms_are_reached_by_id(client):
    api = Api(client)
    thread = await api.open_thread(801, "Foxes")
    await api.add_to_thread(thread, 7)
    await api.remove_from_thread(thread, 7)
    await api.seal_thread(thread)
    await api.set_archived(thread, True)
    await api.look_at(thread)
    assert (await api.own_threads(800, 801), await api.open_dm(7)) == ([], 7)
    assert client.sent[0][2].items() >= {"name": "Foxes", "type": 12, "invitable": True}.items()
    assert client.sent[1:] == [
        ("PUT", f"/channels/{thread}/thread-members/7", None),
        ("DELETE", f"/channels/{thread}/thread-members/7", None),
        ("PATCH", f"/channels/{thread}", {"invitable": False}),
        ("PATCH", f"/channels/{thread}", {"archived": True}),
        ("GET", f"/channels/{thread}", None),
        ("GET", "/guilds/800/threads/active", None),
        ("POST", "/users/@me/channels", {"recipient_id": 7}),
    ]


async def test_a_token_answers_edits_and_whispers(client):
    press = a_command(client)
    await respond_by_editing(press, BODY, Kept())
    await Token.of(press, 0).edit(BODY, Kept(((9, "card.png"),)))
    await Token.of(press, 0).whisper("Psst")
    edit, webhook = (
        {"components": BODY, "flags": V2, "allowed_mentions": SILENT},
        f"/webhooks/{BOT['id']}/{press.token}",
    )
    assert client.sent == [
        ("POST", f"/interactions/{press.id}/{press.token}/callback", {"type": 7, "data": edit}),
        ("PATCH", f"{webhook}/messages/@original", edit | {"attachments": [{"id": "9", "filename": "card.png"}]}),
        ("POST", webhook, {"content": "Psst", "flags": 64, "tts": False, "allowed_mentions": SILENT}),
    ]


async def test_layouts_and_forms_go_out_as_they_are_and_are_not_kept(client):
    fields = [field("Answer", line_input("answer", "", 100))]
    await a_command(client).response.send_message(view=Layout(BODY))
    await a_command(client).response.send_modal(Modal(Form("il:write:1:2", "Clue", fields)))
    message, form = (body["data"] for _, _, body in client.sent)
    assert (message["components"], message["flags"]) == (BODY, V2)
    assert form == {"custom_id": "il:write:1:2", "title": "Clue", "components": fields}
    store = client._connection._view_store
    assert not (store._modals or store._views or store._synced_message_views)


def test_nothing_outside_the_wire_package_leans_on_any_of_it():
    root, found = Path(bot.__file__).parent, []
    for path in [*root.rglob("*.py"), *root.with_name("cogs").rglob("*.py")]:
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "discord" in source and path.parent.name != "wire" else ():
            imported = isinstance(node, ast.ImportFrom) and node.module in UNDOCUMENTED_MODULES
            if imported or (isinstance(node, ast.Attribute) and node.attr in UNDOCUMENTED_NAMES):
                found.append(f"{path.name}:{node.lineno}")
    assert found == []
