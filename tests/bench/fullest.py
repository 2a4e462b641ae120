"""Games being played and cards being drawn, while the heaviest files are downloaded and read."""

import asyncio
import itertools
import json
import threading
import time
from contextlib import suppress
from functools import partial

import aiohttp
import discord
import psutil

from bot import heap
from bot.allocator import give_back_large_blocks
from bot.art import render_card
from bot.library.bundled import bundled_cards
from bot.rules.cards import LANGUAGES, Card
from bot.ui.painter import Painter
from bot.ui.panels.panel import Picture
from cogs.decks import jobs
from cogs.decks.attachments import fetched
from cogs.decks.pending import Pending, PendingImports
from cogs.decks.spooled import Spooled
from tests.bench import heavy_uploads, tables
from tests.support.model import Model
from tests.support.regulars import Observations
from tests.support.thin import guild_of
from tests.support.virtual import run_in_virtual_time

SAMPLE_SECONDS = 0.01
FORGET_SECONDS = 10
ALBUMS_WAITING = 4
PHOTO_PASSES = 2
PLAIN_SECONDS = 30


class Peaks:
    """Adds up each process's own peak, as if all came at once, less the pages that they shared when fullest.

    Sampled from a thread, which also sees what comes and goes within one turn of the event loop.
    """

    def __init__(self):
        self.figures, self._sampling = {}, threading.Lock()
        self._begin_phase()
        threading.Thread(target=self._watch, daemon=True).start()

    def close_phase(self, name):
        with self._sampling:
            each, written, (_, shared) = self._each, self._written, self._fullest
            self._begin_phase()
        total = round((sum(each) - shared) / 1e6)
        self.figures |= {f"mb_{name}": total, f"mb_resident_each_{name}": [round(size / 1e6) for size in each]}
        self.figures[f"mb_without_files_{name}"] = round(sum(written) / 1e6)
        self.figures["mb_in_all"] = max(self.figures.get("mb_in_all", 0), total)

    def _begin_phase(self):
        self._each, self._written, self._fullest = [], [], (0, 0)

    def _watch(self):
        while True:
            with self._sampling:
                self._sample()
            time.sleep(SAMPLE_SECONDS)

    def _sample(self):
        """Finding the shared pages is slow, so it is done only at a new high."""
        bot = psutil.Process()
        processes = bot, *sorted(bot.children(), key=lambda child: child.pid)
        with suppress(psutil.Error):
            sizes = [process.memory_info() for process in processes]
            self._each = _higher(self._each, resident := [size.rss for size in sizes])
            self._written = _higher(self._written, [size.rss - size.shared for size in sizes])
            if sum(resident) > self._fullest[0]:
                sizes = [process.memory_full_info() for process in processes]
                self._fullest = sum(resident), sum(size.rss - size.pss for size in sizes)


def _higher(peaks, sizes):
    return list(map(max, itertools.zip_longest(peaks, sizes, fillvalue=0)))


async def read(client, path, number=0):
    """As `/ilustrado deck add` does, up to the wait for Confirm."""
    with heavy_uploads.served(path) as url:
        sent = {"id": 1, "size": path.stat().st_size, "filename": path.name, "url": url, "proxy_url": url}
        file = await fetched(discord.Attachment(data=sent, state=client._connection))
    upload, rows_file = jobs.Upload(path.name, file, None, "en"), Spooled()
    found = await client.services.side_process.run(partial(jobs.read, upload, None, rows_file))
    return Pending(number, number, number, found, rows_file, None, [], 0, None)


async def stored_album(client, path):
    rows = await asyncio.to_thread((await read(client, path)).rows_file.unpickled)
    await client.services.store.decks.save(guild_of(0), 1, rows)
    return [Card.model_validate_json(row.card) for row in rows.cards]


async def keep_drawing(client, cards):
    """Their reveals, which are the largest pictures."""
    for number, card in enumerate(cards):
        face, answers = jobs.six_of(card)
        unseen = face.but(clue=f"{number}. {face.clue}")
        await client.services.gallery.files(guild_of(0), [Picture("card", "", render_card, (unseen, answers))])


def record_games(folder):
    async def recorded():
        async with Model(guilds=tables.RECORDINGS) as model:
            return [moments for *_, moments in await tables.record(model, folder)]

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return run_in_virtual_time(recorded())


async def keep_forgetting(model, seen):
    """The model and its players share the bot's process, and would otherwise keep a note of every request."""
    while True:
        await asyncio.sleep(FORGET_SECONDS)
        model.forget_the_past()
        seen.delays.clear()


async def read_the_heaviest(client, folder, cards, photos, peaks):
    waiting = PendingImports()
    drawing = asyncio.create_task(keep_drawing(client, itertools.cycle(cards)))
    await asyncio.sleep(PLAIN_SECONDS)
    peaks.close_phase("without_an_import")
    for number in range(ALBUMS_WAITING):
        waiting.keep(await read(client, folder / "album.zip", number))
    peaks.close_phase("with_albums")
    assert (await read(client, folder / "places.zip")).findings.deck
    peaks.close_phase("with_the_heaviest_pictures")
    assert "memory" in (await read(client, folder / "wide.csv")).findings.headline
    peaks.close_phase("at_the_ceiling")
    drawing.cancel()
    await asyncio.gather(keep_drawing(client, photos * PHOTO_PASSES), read(client, folder / "wide.csv"))
    peaks.close_phase("at_the_ceiling_with_photo_cards")


async def main(count, image_processes, folder):
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    model = Model(count, new_painter=partial(Painter, image_processes), database_url=f"sqlite:///{folder / 'bench.db'}")
    async with aiohttp.ClientSession() as downloads, model:
        model.get, client, seen = downloads.get, model.bot, Observations(model)
        give_back_large_blocks()
        heap.calm_the_collector()
        chores = asyncio.gather(heap.keep_collecting(), keep_forgetting(model, seen))
        recordings = await client.services.side_process.run(partial(record_games, folder))
        await client.services.side_process.run(partial(heavy_uploads.write_into, folder))
        photos = await stored_album(client, folder / "album.zip")
        cards = [card for language in LANGUAGES for card in bundled_cards(language)]
        await keep_drawing(client, cards + photos)
        playing = await tables.fill(model, count, recordings, seen)
        peaks = Peaks()
        await read_the_heaviest(client, folder, cards, photos, peaks)
        assert not playing.done(), playing.exception()
        print(json.dumps({"games_running": tables.running(model, count)} | peaks.figures))
        for work in (playing, chores):
            work.cancel()
        await asyncio.gather(playing, chores, return_exceptions=True)
