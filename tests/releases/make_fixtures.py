"""`python -m tests.releases.make_fixtures tests/releases/NAME` records what this release stores.

Run it for each release that changes a format, into a new folder. Never remake an old one.
"""

import asyncio
import sys
from pathlib import Path

from bot.demo.world import simulated
from bot.library.exporting import export_deck
from bot.library.importing import read_deck
from bot.store.sqlite import back_up
from bot.ui.panels.ids import address_of
from tests.support.night import Night, writing

SHEET = "question,answer\n" + "".join(f"What is {n} and {n}?,{2 * n}\n" for n in range(1, 19))


async def main(folder):
    folder.mkdir()
    async with simulated("es", seed=1, kind=Night) as night:

        async def keep(_=""):
            if game := night.game() or await night.result():
                name = [str(game.round), game.stage.kind, getattr(game.stage, "phase", ""), "paused" * bool(game.pause)]
                path = folder / f"{'-'.join(filter(None, name))}.json"
                path.write_text(game.model_dump_json(), "utf-8")

        mod = night.manager()
        await night.command(mod, "settings", seconds=90)
        await night.command(mod, "deck add", file=("sums.csv", SHEET.encode()))
        summary = night.messages(night.channel)[-1]
        confirm = next(b["custom_id"] for b in summary.buttons if "confirm" in address_of(b["custom_id"]).verb)
        await night.click(mod, summary, confirm)
        night.party.after_each = keep
        await night.party.start(night.teams(2, 2, 2))
        await night.party.play()
        night.party.after_each = None
        night.channel = night.guild.create_text_channel("second")
        await night.begin(1, until=writing())
        await night.answer(night.ana, 0, "Ñandú")
        await night.command(night.ana, "pause")
        await keep()
        back_up(Path(night.settings.database_url.removeprefix("sqlite:///")), folder / "database.sqlite")
    name, data = export_deck(read_deck("sums.csv", SHEET.encode()).deck)
    (folder / "deck").mkdir()
    (folder / "deck" / name).write_bytes(data)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
