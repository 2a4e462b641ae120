"""Remake the README's images by playing the browser demo in Chromium: `python -m scripts.screenshots`."""

import argparse
import asyncio
import io
import os
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageDraw

from bot.demo.intentions import Intention, next_intention
from bot.demo.web.launch import listen, serving
from bot.demo.web.simulation import Simulation
from bot.rules.cards import LANGUAGES, Language
from bot.rules.clocks import GRACE_SECONDS
from bot.rules.game import Game
from bot.rules.picking import envelopes_in_use
from bot.rules.rounds import kind_of
from bot.rules.stages import Answering, Correcting, Picking
from bot.ui.panels.ids import custom_id

if TYPE_CHECKING:
    from playwright.async_api import Page

PHONE, DESKTOP = (390, 844), (1000, 790)
SEED = 5
MOST_WAITS = 600
GAP, CORNER = 24, 28
_QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")


class Tab:
    """The demo in a browser. Everything is done by tapping and typing; only the clock is moved from outside."""

    def __init__(self, page: "Page", simulation: Simulation) -> None:
        self.page = page
        self.simulation = simulation
        self.world = simulation.world

    async def settled(self) -> None:
        await self.page.wait_for_selector("body[aria-busy=false]")

    async def tap(self, selector: str) -> None:
        await self.page.locator(selector).last.click()
        await self.settled()

    async def go(self, person: int, place: int | None = None) -> None:
        for kind, target in (("player", person), ("place", place or self.world.channel.id)):
            if str(target) not in self.page.url:
                await self.tap(f'aside [data-{kind}="{target}"]')

    async def type(self, line: str) -> None:
        await self.page.fill("#draft", line)
        await self.page.press("#draft", "Enter")
        await self.settled()

    async def wait(self, seconds: float) -> None:
        async with self.simulation.lock:
            await self.world.env.advance_time(seconds)

    async def do(self, intention: Intention) -> None:
        """Odd answers go through the form, and even ones are typed."""
        for _ in range(MOST_WAITS):
            if shown := self.world.find(self.world.person(intention.person), intention.button):
                break
            await self.wait(0.5)
        assert shown, f"nobody is offered {intention.button}"
        await self.go(intention.person, shown.stored.channel_id)
        if intention.answer and intention.answer[0] % 2:
            if (game := self.world.game()) and game.pile:
                await self.wait(GRACE_SECONDS)
            await self.type(f"{intention.answer[0] + 1}. {intention.answer[1]}")
            return
        await self.tap(f'[data-press="{intention.button}"]')
        if intention.answer:
            await self.page.fill("dialog input", intention.answer[1])
            await self.tap("dialog [type=submit]")

    async def play(
        self,
        until: Callable[[Game], bool] = lambda _: False,
        decide: Callable[[Game], Intention | None] = next_intention,
    ) -> None:
        waits = 0
        while (game := self.world.game()) and not until(game):
            if intention := decide(game):
                await self.do(intention)
            else:
                waits += 1
                assert waits < MOST_WAITS, "the game is stuck"
                await self.wait(1)

    async def photograph(self) -> Image.Image:
        # Long enough for the page's next look at the server, and for its pictures.
        await self.wait(1)
        await self.page.mouse.move(0, 0)
        await self.page.wait_for_timeout(900)
        return Image.open(io.BytesIO(await self.page.screenshot())).convert("RGB")

    async def resize(self, size: tuple[int, int]) -> None:
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})


@asynccontextmanager
async def demo_in_chromium(language: Language, seed: int, scale: float = 1) -> AsyncIterator[Tab]:
    from playwright.async_api import async_playwright

    names = filter(None, (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"))
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        raise FileNotFoundError("Chromium isn't on PATH. Install it, or set CHROMIUM to its path.")
    with listen() as listener:
        async with async_playwright() as playwright, serving(listener, language, seed) as (simulation, url):
            browser = await playwright.chromium.launch(executable_path=executable, args=_QUIET)
            try:
                tab = Tab(await browser.new_page(device_scale_factor=scale), simulation)
                await tab.resize(PHONE)
                await tab.page.goto(url)
                await tab.settled()
                yield tab
            finally:
                await browser.close()


async def seat_three_teams(tab: Tab) -> Game:
    await tab.type("/ilustrado new")
    game = tab.world.game()
    assert game is not None, "the lobby did not open"
    for seat, person in list(enumerate(tab.world.people))[1:]:
        await tab.do(Intention(person.id, custom_id("join", game.id, 0, seat // 2)))
    return game


def _favouring_pictures(game: Game) -> Intention | None:
    intention = next_intention(game)
    if intention is None or not isinstance(game.stage, Picking):
        return intention
    faces = [pile[0].face for pile in envelopes_in_use(game).piles if pile]
    best = max(faces, key=lambda face: sum(map(bool, face.pictures)))
    return Intention(intention.person, custom_id("pick", game.id, game.step, faces.index(best)))


def _half_answered(game: Game) -> bool:
    return isinstance(game.stage, Answering) and game.stage.sheets[0].written >= 3


def _side_by_side(screens: list[Image.Image]) -> Image.Image:
    width, height = screens[0].size
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    strip = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for index, screen in enumerate(screens):
        strip.paste(screen, (index * (width + GAP), 0), mask)
    return strip


def _save(image: Image.Image, path: Path) -> None:
    image.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"{path}: {path.stat().st_size // 1000} kB")


async def remake(language: Language, seed: int, folder: Path) -> None:
    async with demo_in_chromium(language, seed, scale=1.25) as tab:
        ana = tab.world.people[0].id
        game = await seat_three_teams(tab)
        await tab.do(Intention(ana, custom_id("start", game.id, 0, False)))
        await tab.play(_half_answered, _favouring_pictures)
        await tab.go(ana, tab.world.places_of(tab.world.person(ana))[1].id)
        screens = [await tab.photograph()]

        await tab.play(until=lambda game: isinstance(game.stage, Correcting))
        await tab.go(ana)
        await tab.photograph()
        await tab.page.locator("article.pinged").last.evaluate("each => each.scrollIntoView(false)")
        screens.append(await tab.photograph())

        await tab.play(lambda game: kind_of(game).head_to_head and _half_answered(game), _favouring_pictures)
        await tab.go(ana)
        await tab.resize(DESKTOP)
        _save(await tab.photograph(), folder / "desktop.png")
        await tab.resize(PHONE)
        screens.append(await tab.photograph())

        await tab.play()
        await tab.go(ana)
        await tab.photograph()
        screens.append(await tab.photograph())
        _save(_side_by_side(screens), folder / "demo.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "docs" / "images")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    asyncio.run(remake(arguments.language, arguments.seed, arguments.out))


if __name__ == "__main__":
    main()
