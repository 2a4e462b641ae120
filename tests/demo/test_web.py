"""The demo's server, asked what the page asks it."""

import asyncio
import base64
import re
from contextlib import asynccontextmanager
from importlib.resources import files

import aiohttp
import discord
from discord import app_commands

from bot.demo.party import Party
from bot.demo.shown import walk
from bot.demo.web.launch import listen, serving
from bot.rules.stages import DUELO, Answering
from bot.ui.text import Text, catalogue

say = Text("en")


class Visitor:
    def __init__(self, http, simulation, url):
        self.http, self.simulation, self.world, self.url = http, simulation, simulation.world, url
        self.ids = {person.name: str(person.id) for person in self.world.people}

    async def post(self, path, who="Ana", place=None, **body):
        body |= {"player": self.ids[who], "place": str(place or self.world.channel.id)}
        response = await self.http.post(f"/api/{path}", json=body, headers={"Origin": self.url.rstrip("/")})
        return await response.json()

    async def look(self, who="Ana", place=None):
        return (await self.post("look", who, place))["view"]

    async def last(self, who="Ana", place=None):
        return (await self.look(who, place))["messages"][-1]

    async def press(self, label, who="Ana", place=None):
        for message in reversed((await self.look(who, place))["messages"]):
            for part in walk(message["components"]):
                if part.get("label") == label:
                    return await self.post("press", who, place, message=message["id"], custom_id=part["custom_id"])
        raise AssertionError(f"no button {label}")


@asynccontextmanager
async def visit(language="en"):
    with listen() as listener:
        async with serving(listener, language, 1) as (simulation, url), aiohttp.ClientSession(url) as http:
            yield Visitor(http, simulation, url)


def writing(game):
    return isinstance(game.stage, Answering) and game.stage.phase == "writing"


async def test_only_the_page_itself_gets_an_answer():
    async with visit() as page:
        own = page.url.rstrip("/")
        assert own.startswith("http://127.0.0.1:")
        home = await page.http.get("/")
        assert home.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
        assert (await page.http.get("/app.js")).content_type == "text/javascript"
        assert (await page.http.get("/", headers={"Host": "localhost:9"})).status == 200
        assert (await page.http.get("/", headers={"Sec-Fetch-Site": "cross-site"})).status == 200
        for path in ("/routes.py", "/..%2Froutes.py", "/files/1/2/none.png"):
            assert (await page.http.get(path)).status == 404
        for headers in (
            {"Host": "other.example"},
            {"Host": "localhost.other.example"},
            {"Origin": "http://other.example"},
            {"Sec-Fetch-Site": "cross-site"},
        ):
            assert (await page.http.get("/api/configuration", headers=headers)).status == 403
        hello = {"player": page.ids["Ana"], "place": page.world.channel.id, "text": "hello"}
        for headers in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
            assert (await page.http.post("/api/say", json=hello, headers=headers)).status == 403
        assert (await page.look())["messages"] == []


async def test_the_page_is_told_its_language_and_what_to_type_first():
    async with visit("es") as page:
        configuration = await (await page.http.get("/api/configuration")).json()
        assert (configuration["first_command"], configuration["words"]["simulation"]) == (
            "/ilustrado new",
            "Simulación",
        )
        listed = {command["name"]: command["description"] for command in (await page.look())["commands"]}
        assert listed["ilustrado new"] == Text("es")("command.new")
        await page.post("run", command="ilustrado new")
        assert page.world.game().options.language == "es"


async def test_a_form_is_filled_in_once_and_a_bad_request_says_why():
    async with visit() as page:
        await page.post("run", command="ilustrado new")
        form = (await page.press(say("lobby.settings")))["form"]
        refused = await page.post("submit", "Leo", form=form["number"], values={})
        assert refused["error"].startswith("Discord wouldn't allow that")
        assert await page.post("submit", form=form["number"], values={"seconds": "45", "rules": ["pencil"]}) == {}
        assert (page.world.game().options.seconds, page.world.game().options.pencil) == (45, True)
        problems = [
            await page.post("submit", form=form["number"], values={}),
            await page.post("press", message=(await page.last())["id"], custom_id="nothing"),
            await page.post("say", text=" "),
            await page.post("say", text="x" * 2001),
            await page.post("say", place=7, text="hello"),
            await page.post("say", text=["hello"]),
            await page.post("run", command="ilustrado dance"),
        ]
        assert [problem["error"] for problem in problems] == [
            say(f"demo.error.{key}", most=2000, command="ilustrado dance")
            for key in ("form_gone", "gone", "message", "message", "no_place", "malformed", "no_command")
        ]


async def test_the_first_player_manages_the_server_and_private_replies_stay_private():
    async with visit() as page:
        guilds, guild = page.world.bot.services.store.guilds, page.world.guild.id
        await page.post("run", "Leo", command="ilustrado settings", options={"seconds": "30"})
        assert await guilds.defaults(guild) == {}
        assert (await page.last("Leo"))["ephemeral"]
        assert (await page.look("Ana"))["messages"] == []
        options = {"seconds": "90", "language": "Español", "pencil": "True"}
        await page.post("run", command="ilustrado settings", options=options)
        assert await guilds.defaults(guild) == {"seconds": 90, "language": "es", "pencil": True}


async def test_each_player_sees_their_own_thread_and_is_marked_until_they_read_it():
    async with visit() as page:
        party, people = Party(page.world), page.world.people
        await party.start([people[:2], people[2:4]])
        await party.play(until=writing)
        _, thread, _ = (await page.look("Ana"))["places"]
        assert (thread["kind"], thread["unread"]) == ("thread", True)
        assert [place["kind"] for place in (await page.look("Max"))["places"]] == ["channel", "dm"]
        assert (await page.look("Mia", thread["id"]))["place"] == str(page.world.channel.id)

        card = (await page.last("Ana", thread["id"]))["files"][0]
        picture = await page.http.get(card["path"])
        assert (picture.content_type, (await picture.read())[:4]) == ("image/png", b"\x89PNG")
        await page.post("say", "Leo", thread["id"], text="2 Lima")
        assert page.world.game().stage.sheet_of(0).entries[1].text == "Lima"
        await page.post("say", "Leo", thread["id"], text=f"help, <@{page.ids['Ana']}>!")
        view = await page.look("Ana")
        assert (view["places"][1]["pings"], view["pings"][page.ids["Ana"]]) == (1, 1)
        assert (await page.last("Ana", thread["id"]))["pinged"]
        assert (await page.look("Ana"))["places"][1] == thread | {"unread": False, "pings": 0}

        await party.play(until=lambda game: game.round == DUELO and writing(game))
        duelist = page.world.person(page.world.game().stage.sheets[0].writers[0])
        dm = duelist.user.dm_channel.id
        form = (await page.press("1", duelist.name, dm))["form"]
        await page.post("submit", duelist.name, dm, form=form["number"], values={"answer": "Oslo"})
        await page.post("say", duelist.name, dm, text="Quito")
        assert [entry.text for entry in page.world.game().stage.sheets[0].entries[:2]] == ["Oslo", "Quito"]


async def test_taps_at_once_all_land_while_the_clock_runs():
    async with visit() as page:
        await page.post("run", command="ilustrado new")
        start, stop = page.world.env.now(), asyncio.Event()
        ticker = asyncio.create_task(page.simulation.keep_time(stop))
        answers = await asyncio.gather(*(page.press(say("team.whales"), who) for who in ("Leo", "Mia", "Teo", "Eva")))
        stop.set()
        await ticker
        assert answers == [{}] * 4
        assert sorted(player.name for player in page.world.game().team(1).players) == ["Eva", "Leo", "Mia", "Teo"]
        assert page.world.env.now() > start
        digest = (await page.post("look"))["digest"]
        assert (await page.post("look", known=digest))["view"] is None


async def test_a_players_edit_reaches_the_bot_from_a_channel_or_a_dm_and_nobody_edits_anothers_message():
    async with visit() as page:
        heard = []

        async def on_raw_message_edit(event):
            heard.append((event.message.author.name, event.message.content))

        page.world.bot.add_listener(on_raw_message_edit)
        for place in (page.world.people[0].user.dm_channel.id, page.world.channel.id):
            await page.post("say", place=place, text="1 lina")
            sent = next(each for each in (await page.look(place=place))["messages"] if each["content"] == "1 lina")
            assert not sent["edited"]
            assert await page.post("edit", place=place, message=sent["id"], text="1 lima") == {}
        assert heard == [("Ana", "1 lima")] * 2

        assert await page.post("edit", "Leo", message=sent["id"], text="x") == {"error": say("demo.error.not_yours")}
        blank = await page.post("edit", message=sent["id"], text=" ")
        assert blank == {"error": say("demo.error.message", most=2000)}
        last = await page.last("Leo")
        assert (last["content"], last["edited"]) == ("1 lima", True)


async def test_any_bots_commands_work_with_groups_files_users_and_autocomplete():
    async def flavours(_: discord.Interaction, typed: str):
        return [app_commands.Choice(name=name, value=i) for i, name in enumerate(["Mint", "Mango"]) if typed in name]

    shop = app_commands.Group(name="shop", description="A shop")
    cones = app_commands.Group(name="cone", description="Cones", parent=shop)

    @cones.command(description="Order one")
    @app_commands.autocomplete(flavour=flavours)
    async def order(interaction: discord.Interaction, flavour: int, friend: discord.User, note: discord.Attachment):
        await interaction.response.send_message(f"{flavour} for {friend.name}", file=await note.to_file())

    async with visit() as page:
        page.world.bot.tree.add_command(shop)
        await page.world.bot.tree.sync()
        offered = await page.post("suggest", command="shop cone order", option="flavour", typed="Ma")
        assert offered == {"choices": [{"name": "Mango", "value": "1"}]}
        note = {"name": "año #1.html", "data": base64.b64encode(b"<p>hi</p>").decode()}
        await page.post("run", command="shop cone order", options={"flavour": "1", "friend": "@leo", "note": note})
        reply = await page.last()
        assert (reply["content"], reply["commanded_by"]) == ("1 for Leo", page.ids["Ana"])
        download = await page.http.get(reply["files"][0]["path"])
        assert (download.content_type, await download.read()) == ("application/octet-stream", b"<p>hi</p>")


def test_the_page_has_words_for_everything_and_never_writes_html():
    source = "".join(file.read_text(encoding="utf-8") for file in (files("bot.demo.web") / "static").iterdir())
    used = set(re.findall(r'(?:say\(|data-word=|data-label=)"([\w.]+)"', source))
    assert len(used) > 25
    for language in ("es", "en"):
        assert {f"demo.{key}" for key in used} <= set(catalogue(language))
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|ilustrado", source, re.IGNORECASE)
