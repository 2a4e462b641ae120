"""`ilustrado demo --auto`: a whole game, printed as the players see it."""

import re
from pathlib import Path

from bot.demo import internals
from bot.demo.crowd import MadeUpCrowd, host_next
from bot.demo.party import Party
from bot.demo.shown import Shown
from bot.demo.world import NAMES, World, simulated
from bot.rules.cards import Language
from bot.ui.panels.ids import custom_id

PLAYERS_PER_TEAM = 2


class Printer:
    """Prints each new message, and an edited one again when its picture changes or its buttons go."""

    def __init__(self, world: World, images: Path | None) -> None:
        self._world = world
        self._images = images
        self._printed: dict[int, object] = {}
        self._saved: set[bytes] = set()

    async def catch_up(self, deed: str) -> None:
        if deed:
            print(f"  > {deed}")
        people = {person.id for person in self._world.people}
        for shown in self._world.messages():
            ids = [button["custom_id"] for button in shown.buttons if "custom_id" in button]
            look = (shown.filenames, bool(ids), any(":crowd_marks:" in each for each in ids))
            if not any(map(shown.stored.visible_to, people)):
                continue
            if shown.stored.author_id not in people and shown.stored.components and self._printed.get(shown.id) != look:
                self._print(shown, edited=shown.id in self._printed)
                self._printed[shown.id] = look

    def _print(self, shown: Shown, *, edited: bool) -> None:
        print(f"\n── {self._place(shown)}{' (edited)' if edited else ''}")
        print(self._as_read(shown.text))
        for attachment, alt in zip(shown.stored.attachments, shown.alt_texts, strict=False):
            print(f"[image: {alt}]{self._save(attachment['url'], attachment['filename'])}")
        if shown.buttons:
            print(" ".join(f"[{label}]" for label in shown.labels))

    def _place(self, shown: Shown) -> str:
        world = self._world
        places = {place.id: f"#{place.name}" for place in (world.channel, *world.channel.threads)}
        places |= {person.user.dm_channel.id: f"DM to {person.name}" for person in world.people}
        return places[shown.stored.channel_id]

    def _as_read(self, text: str) -> str:
        now = self._world.env.now().timestamp()
        text = re.sub(r"<@(\d+)>", lambda match: f"@{self._world.person(int(match[1])).name}", text)
        text = re.sub(r"<t:(\d+):R>( \(<t:\d+:T>\))?", lambda match: f"({int(match[1]) - now:.0f} s)", text)
        text = re.sub(r"^(#+|-#) |(?<!\\)(\*+|`)", "", text, flags=re.MULTILINE)
        return re.sub(r"\\(.)", r"\1", text)

    def _save(self, url: str, filename: str) -> str:
        png = internals.attachment_bytes(self._world.env, url)
        if self._images is None or png is None or png in self._saved:
            return ""
        self._saved.add(png)
        path = self._images / f"{len(self._saved):02}-{filename}"
        path.write_bytes(png)
        return f" {path}"


async def play_and_print(
    language: Language, teams: int, seed: int | None, images: Path | None, format: str = "classic"
) -> None:
    if format == "crowd":
        await _crowd(language, seed, images)
        return
    size = PLAYERS_PER_TEAM if teams > 1 else 1
    async with simulated(language, NAMES[: teams * size], seed=seed) as world:
        party = Party(world, format=format)
        party.after_each = Printer(world, images).catch_up
        await party.start([world.people[first : first + size] for first in range(0, teams * size, size)])
        await party.play()
        world.env.raise_errors()


async def _crowd(language: Language, seed: int | None, images: Path | None) -> None:
    """As its host sees it, who plays too."""
    async with simulated(language, NAMES[:1], seed=seed) as world:
        party, printer, crowd = Party(world, format="crowd"), Printer(world, images), MadeUpCrowd(world, world.people)
        party.after_each = printer.catch_up
        lobby = await party.gather([world.people])
        await party.press(world.people[0], custom_id("crowd_start", lobby.id, 0))
        while game := world.game():
            await crowd.catch_up()
            await printer.catch_up("")
            await world.env.advance_time(3)
            await printer.catch_up(await host_next(world, game))
        world.env.raise_errors()
