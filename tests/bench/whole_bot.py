"""`python -m tests.bench.whole_bot`: the memory of all the bot's processes at their fullest, on Linux."""

import argparse
import asyncio
import io
import json
import tempfile
import zipfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

SAMPLE_SECONDS = 0.02


def heaviest_upload():
    """Six pictures of the most pixels that are accepted."""
    from PIL import Image

    packed, picture = io.BytesIO(), io.BytesIO()
    Image.linear_gradient("L").resize((5300, 5000)).convert("RGB").save(picture, "PNG")
    with zipfile.ZipFile(packed, "w") as archive:
        for name in ("Lima", "Quito", "Paris", "Rome", "Oslo", "Cairo"):
            archive.writestr(f"{name}.png", picture.getvalue())
    return packed.getvalue()


def widest_table():
    """Within the limit on cells, but all different, so that it runs into the ceiling on memory."""
    return "".join(",".join(f"{row}x{column}" for column in range(95)) + "\n" for row in range(20_000)).encode()


async def watch(peaks):
    while True:
        bot, sizes = psutil.Process(), []
        for process in (bot, *bot.children()):
            with suppress(psutil.Error):
                sizes.append(process.memory_full_info())
        if sum(size.pss for size in sizes) / 1e6 > peaks["mb_in_all"]:
            peaks["mb_in_all"] = round(sum(size.pss for size in sizes) / 1e6)
            peaks["mb_resident_each"] = [round(size.rss / 1e6) for size in sizes]
        await asyncio.sleep(SAMPLE_SECONDS)


async def main(games, folder):
    # The other processes import this module again, as they do the `ilustrado` command's.
    from bot.art import render_card
    from bot.library.bundled import bundled_cards
    from bot.rules.cards import LANGUAGES
    from bot.table.side_process import SideProcess
    from bot.ui.panels.panel import Picture
    from cogs.decks import jobs
    from cogs.decks.spooled import Spooled
    from tests.bench.__main__ import STEPS_NEEDED, start_bot
    from tests.bench.load import seat_games
    from tests.bench.rig import Rig
    from tests.bench.scripts import record

    rig, side, peaks = Rig(), SideProcess(), {"mb_in_all": 0}
    upload = jobs.Upload("places.zip", Spooled(await side.run(heaviest_upload)), None, "es")
    await start_bot(rig, folder, games)
    await seat_games(rig, [await record(rig, 0)], games, STEPS_NEEDED, 2 * 10**18)
    watching = asyncio.create_task(watch(peaks))
    for card in (card for language in LANGUAGES for card in bundled_cards(language)):
        await rig.client.services.gallery.files(1, [Picture("card.png", "", render_card, (jobs.six_of(card)[0],))])
    peaks["mb_without_an_import"] = peaks["mb_in_all"]
    assert (await side.run(partial(jobs.read, upload, None))).rows
    peaks["mb_with_the_heaviest_pictures"] = peaks["mb_in_all"]
    table = jobs.Upload("wide.csv", Spooled(await side.run(widest_table)), None, "en")
    assert "memory" in (await side.run(partial(jobs.read, table, None))).headline
    watching.cancel()
    await rig.client.close()
    print(json.dumps(peaks))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args().games, Path(scratch)))
