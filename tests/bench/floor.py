"""The least that a click can cost: a bare discord.py handler that commits one row and sends one panel."""

import time

import aiosqlite
import discord
from discord import ui
from orjson import dumps

from tests.bench.load import PACE, until
from tests.bench.rig import Rig
from tests.support.thin import guild_of, user_of

BUTTONS = 7


def panel(filler):
    """A pad's shape: text, a picture, more text, and seven buttons in three rows."""
    buttons = [ui.Button(label=str(n), emoji="✏️", custom_id=f"il:slot:{10**18}:12:{n}") for n in range(BUTTONS)]
    view = ui.LayoutView(timeout=None)
    view.add_item(
        ui.Container(
            ui.TextDisplay("Round"),
            ui.MediaGallery(discord.MediaGalleryItem("attachment://card.png", description="Card")),
            ui.TextDisplay("x" * filler),
            *(ui.ActionRow(*buttons[first : first + 3]) for first in range(0, BUTTONS, 3)),
        )
    )
    view.stop()
    return view


class Bare(discord.Client):
    async def on_interaction(self, interaction):
        await self.database.execute("REPLACE INTO answers VALUES (?, ?)", (interaction.user.id, "an answer"))
        await self.database.commit()
        await interaction.response.edit_message(view=panel(self.filler))


async def cpu_per_click(path, panel_bytes, games, seconds):
    """At the same pace as the bot's load, on the same disk, with a panel of the bot's mean size."""
    rig, client = Rig(), Bare(intents=discord.Intents(guilds=True), max_messages=None)
    client.filler = max(1, round(panel_bytes) - len(dumps(panel(0).to_components())))
    async with client, aiosqlite.connect(path) as client.database:
        await client.database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE answers (id PRIMARY KEY, answer)"
        )
        await rig.connect(client, 1)
        body = {"components": panel(client.filler).to_components()}
        rig.thin.answer("POST", f"/channels/{guild_of(0) + 1}/messages", body)
        clicks, start, cpu = int(seconds / PACE * games), time.perf_counter(), time.process_time()
        for turn in range(clicks):
            await until(due := start + turn * PACE / games)
            rig.feed(rig.thin.submit(guild_of(0), user_of(turn % games, 0), f"il:slot:{10**18}:12:0", "an answer"), due)
        await rig.quiet()
        assert len(rig.latencies) == clicks
        return (time.process_time() - cpu) / clicks
