"""`ilustrado demo --auto`: a whole game, printed as the players see it."""

import re
from pathlib import Path

from bot.demo import internals
from bot.demo.party import Party
from bot.demo.shown import Shown
from bot.demo.world import NAMES, World, simulated
from bot.rules.cards import Language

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
            look = (shown.filenames, any("custom_id" in button for button in shown.buttons))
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
    size = PLAYERS_PER_TEAM if teams > 1 else 1
    async with simulated(language, NAMES[: teams * size], seed=seed) as world:
        party = Party(world, format=format)
        party.after_each = Printer(world, images).catch_up
        await party.start([world.people[first : first + size] for first in range(0, teams * size, size)])
        await party.play()
        world.env.raise_errors()
