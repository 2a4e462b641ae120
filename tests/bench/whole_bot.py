"""`python -m tests.bench.whole_bot`: the memory of all the bot's processes at their fullest, on Linux."""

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
GAMES = 100


def heaviest_upload():
    """Six pictures of the most pixels that are accepted."""
    from PIL import Image

    packed, picture = io.BytesIO(), io.BytesIO()
    Image.linear_gradient("L").resize((6600, 5000)).convert("RGB").save(picture, "PNG")
    with zipfile.ZipFile(packed, "w") as archive:
        for name in ("Lima", "Quito", "Paris", "Rome", "Oslo", "Cairo"):
            archive.writestr(f"{name}.png", picture.getvalue())
    return packed.getvalue()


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


async def main(folder):
    # The other processes import this module again, as they do the `ilustrado` command's.
    from bot.art import render_card
    from bot.library.bundled import bundled_cards
    from bot.table.side_process import SideProcess
    from cogs.decks import jobs
    from tests.bench.__main__ import STEPS_NEEDED, start_bot
    from tests.bench.load import seat_games
    from tests.bench.rig import Rig
    from tests.bench.scripts import record

    rig, side, peaks = Rig(), SideProcess(), {"mb_in_all": 0}
    upload = jobs.Upload("places.zip", await side.run(heaviest_upload), None, "es")
    await start_bot(rig, folder, GAMES)
    await seat_games(rig, [await record(rig, 0)], GAMES, STEPS_NEEDED, 2 * 10**18)
    watching = asyncio.create_task(watch(peaks))
    for card in bundled_cards("es"):
        await rig.client.services.gallery._painter.draw(render_card, jobs.six_of(card)[0])
    peaks["mb_without_an_import"] = peaks["mb_in_all"]
    assert (await side.run(partial(jobs.read, upload, None))).rows
    watching.cancel()
    await rig.client.close()
    print(json.dumps(peaks))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
