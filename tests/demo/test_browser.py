"""The page in real Chromium, at phone width."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import discord
import pytest
from discord import app_commands

from bot.rules.stages import Answering, Over
from bot.ui.panels.markup import plain
from bot.ui.text import Text
from scripts.screenshots import demo_in_chromium

pytestmark = pytest.mark.browser

say = Text("en")
AWKWARD = "<b>x</b> **y** _z_ <@1> [a](b)"


@asynccontextmanager
async def opened():
    async with demo_in_chromium("en", seed=1) as tab:
        faults, origin = [], tab.page.url.split("#")[0]
        tab.page.on("pageerror", faults.append)
        tab.page.on("console", lambda line: "status of 400" in line.text or faults.append(line.text))
        tab.page.on("request", lambda request: request.url.startswith(origin) or faults.append(request.url))
        yield tab
        tab.world.env.raise_errors()
        assert faults == []


def button(key):
    return f'article .button:has-text("{say(key)}")'


async def test_a_solo_game_from_the_first_command_to_the_podium():
    async with opened() as tab:
        page = tab.page
        assert await page.inner_text(".welcome button") == "/ilustrado new"
        await page.locator("#draft").press_sequentially("/new")
        await page.keyboard.press("Enter")
        assert await page.input_value("#draft") == "/ilustrado new "
        await page.keyboard.press("Enter")
        await tab.tap(button("lobby.solo"))
        await tab.play(until=lambda game: isinstance(game.stage, Answering))

        await page.wait_for_selector("#places .thread.unread .badge")
        await tab.tap("article a.button")
        await tab.tap(button("pad.ready"))
        await tab.type(f"2 {AWKWARD}")
        assert await page.locator("article .container strong", has_text="<b>").last.inner_text() == AWKWARD.replace(
            "@", "@\u200b"
        )
        assert await page.locator("article b").count() == 0

        await tab.play()
        await tab.go(tab.world.people[0].id)
        podium = page.locator('img[alt^="The podium"]')
        await podium.evaluate("picture => picture.decode()")
        game = await tab.world.bot.services.table.latest_in(tab.world.channel.id)
        assert isinstance(game.stage, Over)
        assert game.stage.ending == "finished"
        assert f"Foxes {game.team(0).score}" in await podium.get_attribute("alt")
        assert await page.evaluate("document.documentElement.scrollWidth") == 390


async def test_updates_keep_drafts_taps_and_the_readers_place():
    async with opened() as tab:
        page, world = tab.page, tab.world

        async def leo_says(text):
            async with tab.simulation.lock:
                await world.people[1].send(world.channel, text)

        await leo_says("line\n" * 60)
        await tab.type("/ilustrado new")
        await page.fill("#draft", "half a thought")
        await tab.tap(button("lobby.settings"))
        await page.fill("dialog input >> nth=0", "4")
        await leo_says("first")
        await page.wait_for_selector("text=first")
        await page.keyboard.type("5")
        await tab.tap("dialog [type=submit]")
        assert world.game().options.seconds == 45
        assert await page.input_value("#draft") == "half a thought"

        await page.locator(button("team.whales")).hover()
        await page.mouse.down()
        async with page.expect_response("**/api/look"):
            await leo_says("second\nsecond\nsecond")
        await page.mouse.up()
        await tab.settled()
        assert [player.name for player in world.game().team(1).players] == ["Ana"]

        await page.evaluate("scroller.scrollTop = 100; new Promise(done => scroller.onscroll = done)")
        await leo_says("third")
        await page.wait_for_selector("#latest")
        assert await page.evaluate("scroller.scrollTop") == 100

        await tab.type("/ilustrado settings seconds:5")
        assert await page.inner_text("#notice") == "“seconds” must be a number from 15 to 600."
        assert await page.input_value("#draft") == "/ilustrado settings seconds:5"


async def test_drafts_and_dismissals_outlast_a_reload_and_a_change_of_player():
    async with opened() as tab:
        page, (ana, leo, *_) = tab.page, tab.world.people

        async def leave_and_come_back():
            await tab.tap(f'[data-player="{leo.id}"]')
            assert await page.input_value("#draft") == ""
            await page.reload()
            await tab.settled()
            await tab.tap(f'[data-player="{ana.id}"]')

        await tab.type("/ilustrado settings seconds:90")
        await tab.tap("[data-dismiss]")
        await page.fill("#draft", "/ilustrado settings ")
        await page.fill("[name=seconds]", "45")
        await leave_and_come_back()
        assert await page.locator("article.ephemeral").count() == 0
        assert await page.input_value("#draft") == "/ilustrado settings "
        assert await page.input_value("[name=seconds]") == "45"

        await tab.tap("#send")
        await tab.tap("#places .dm")
        await page.fill("#draft", "half a thought")
        await leave_and_come_back()
        assert await page.input_value("#draft") == "half a thought"
        await tab.tap("#places .channel")
        assert await page.input_value("#draft") == ""
        assert await page.locator("article.ephemeral").count() == 1


async def test_a_player_edits_only_their_own_message_and_every_tab_fits_a_finger():
    async with opened() as tab:
        page, heard = tab.page, asyncio.Queue()
        tab.world.bot.add_listener(heard.put, "on_raw_message_edit")
        await tab.type("1 **lina**")
        await tab.tap("[data-edit]")
        assert await page.input_value("dialog textarea") == "1 **lina**"
        await page.fill("dialog textarea", "1 lima")
        await tab.tap("dialog [type=submit]")
        await page.wait_for_selector("text=(edited)")
        assert await page.inner_text("article .text") == "1 lima"
        assert heard.get_nowait().message.content == "1 lima"

        targets = page.locator("aside button, [data-edit]")
        assert min(await targets.evaluate_all("all => all.map(each => each.offsetHeight)")) >= 44
        await tab.go(tab.world.people[1].id)
        assert await page.locator("[data-edit]").count() == 0


async def test_it_draws_any_bots_markdown_selects_and_forms(monkeypatch):
    ui, chosen = discord.ui, asyncio.Queue()

    class Survey(ui.Modal, title="Survey"):
        size = ui.Label(text="Size", component=ui.RadioGroup(options=[discord.RadioGroupOption(label=s) for s in "SL"]))

        async def on_submit(self, interaction):
            chosen.put_nowait(self.size.component.value)
            await interaction.response.defer()

    class Menu(ui.LayoutView):
        row = ui.ActionRow()

        @row.select(options=[discord.SelectOption(label=name) for name in ("Tea", "Milk")])
        async def drink(self, interaction, select):
            chosen.put_nowait(select.values)
            await interaction.response.send_modal(Survey())

    async with opened() as tab:
        page, now = tab.page, int(tab.world.env.now().timestamp())
        # The game's router would answer these buttons too, as stale.
        monkeypatch.setattr(tab.world.bot.services.router, "dispatch", AsyncMock())
        typed = r"# 1. *a* __b__ `c` ~~d~~ ||e|| \ <t:1:R> https://example.com/"
        menu = Menu(timeout=None)
        words = f"## Title\n-# small\n**bold *both*** <t:{now + 50}:R>\n{plain(typed)}"
        menu.add_item(ui.Section(words, accessory=ui.Button(label="Out", url="https://example.com/")))
        menu.add_item(ui.File("attachment://notes.txt"))
        notes = discord.File(__file__, "notes.txt")
        await tab.world.bot.get_channel(tab.world.channel.id).send(view=menu, file=notes)

        assert await page.inner_text(".section h3") == "Title"
        assert await page.inner_text(".section .subtext") == "small"
        assert await page.inner_text(".section strong em") == "both"
        assert await page.inner_text(".section p >> nth=-1") == typed
        assert await page.get_attribute("a.file", "download") == "notes.txt"
        await tab.wait(20)
        await page.wait_for_selector("time:text-matches('^in (30|2\\\\d) seconds$')")

        await page.select_option("article select", "Milk")
        await page.get_by_label("L", exact=True).check()
        await tab.tap("dialog [type=submit]")
        assert [chosen.get_nowait(), chosen.get_nowait()] == [["Milk"], "L"]


async def test_a_command_takes_a_suggestion_a_player_and_a_file():
    async def flavours(_: discord.Interaction, typed: str):
        return [app_commands.Choice(name=name, value=i) for i, name in enumerate(["Mint", "Mango"]) if typed in name]

    @app_commands.command(description="Order a cone")
    @app_commands.autocomplete(flavour=flavours)
    async def order(interaction: discord.Interaction, flavour: int, friend: discord.User, note: discord.Attachment):
        await interaction.response.send_message(
            f"{flavour} {friend.name} {(await note.read()).decode()}", ephemeral=True
        )

    async with opened() as tab:
        page = tab.page
        tab.world.bot.tree.add_command(order)
        await tab.world.bot.tree.sync()
        await page.reload()
        await tab.settled()
        await page.click("#slash")
        await page.click("#suggestions >> text=/order")
        await page.fill("[name=flavour]", "Ma")
        await tab.settled()
        await page.click("#options >> text=Mango")
        await page.select_option("[name=friend]", label="Leo")
        await page.click("#send")
        assert (await page.inner_text("#notice:visible")).startswith("“note” is needed.")
        await page.set_input_files("[name=note]", {"name": "a.txt", "mimeType": "text/plain", "buffer": "ñ".encode()})
        await page.click("#send")
        assert await page.inner_text("article.ephemeral .text") == "1 Leo ñ"
        await page.click("[data-dismiss]")
        assert await page.locator("article").count() == 0
