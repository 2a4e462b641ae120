"""Made-up players who play through commands, buttons, forms and typed messages, as people do."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Literal

from simcord import InteractionResult, MemberActor

from bot.demo.intentions import Intention, next_intention
from bot.demo.shown import Shown
from bot.demo.world import World
from bot.rules.clocks import GRACE_SECONDS
from bot.rules.game import Game
from bot.rules.typed import comes_too_soon, sheet_written_by
from bot.ui.panels.ids import custom_id

Writing = Literal["buttons", "typing", "both"]
MOST_WAITS = 600


class Party:
    def __init__(self, world: World, writing: Writing = "both", format: str = "classic") -> None:
        self.format = format
        self.world = world
        self.writing = writing
        self.results: list[InteractionResult] = []
        self.after_each: Callable[[str], Awaitable[None]] | None = None
        """Gets a few words on what a player has just done."""

    async def gather(self, teams: Sequence[Sequence[MemberActor]]) -> Game:
        host = teams[0][0]
        self.results.append(await host.slash(self.world.channel, "ilustrado new", format=self.format))
        await self._did(f"{host.name}: /ilustrado new")
        game = self.world.game()
        assert game is not None, "the lobby did not open"
        for number, team in enumerate(teams):
            for person in team:
                if person is not host:
                    await self.press(person, custom_id("join", game.id, 0, number))
        return game

    async def start(self, teams: Sequence[Sequence[MemberActor]]) -> Game:
        game = await self.gather(teams)
        await self.press(teams[0][0], custom_id("start", game.id, 0, len(teams) == 1))
        return game

    async def play(self, until: Callable[[Game], bool] = lambda _: False) -> None:
        waits = 0
        while (game := self.world.game()) and not until(game):
            if intention := next_intention(game):
                await self.act(game, intention)
            else:
                waits += 1
                assert waits < MOST_WAITS, "the game is stuck"
                await self.world.env.advance_time(1)
                await self._did("")

    async def act(self, game: Game, intention: Intention) -> None:
        person = self.world.person(intention.person)
        if self.world.find(person, intention.button) is None:
            way_in = custom_id("open", game.id, game.step)
            if self.world.find(person, way_in):
                await self.press(person, way_in)
        if intention.answer is None:
            await self.press(person, intention.button)
            return
        (slot, answer), shown = intention.answer, await self._wait_for(person, intention.button)
        if self._types(person, shown, slot):
            if (sheet := sheet_written_by(game, person.id)) and comes_too_soon(game, sheet, self._now):
                await self.world.env.advance_time(GRACE_SECONDS)
            place = next(place for place in self.world.places_of(person) if place.id == shown.stored.channel_id)
            line = f"{slot + 1}. {answer}"
            await (person.send(place, line) if place.is_thread else person.send_dm(line))
            await self._did(f"{person.name}: {line}")
        else:
            form = await self.world.click(person, shown, intention.button)
            if form.modal is None:
                await self.world.env.advance_time(1)
            self.results += [form, await self.world.submit(person, shown, form, {"answer": answer})]
            await self._did(f"{person.name}: [{slot + 1}] {answer}")

    async def press(self, person: MemberActor, button: str) -> InteractionResult:
        shown = await self._wait_for(person, button)
        label = next(each["label"] for each in shown.buttons if each.get("custom_id") == button)
        self.results.append(result := await self.world.click(person, shown, button))
        await self._did(f"{person.name}: [{label}]")
        return result

    @property
    def _now(self) -> float:
        return self.world.env.now().timestamp()

    def _types(self, person: MemberActor, shown: Shown, slot: int) -> bool:
        in_dm = shown.stored.channel_id == person.user.dm_channel.id
        possible = not shown.stored.is_ephemeral and (in_dm or self.world.settings.message_content == "on")
        return possible and (self.writing == "typing" or (self.writing == "both" and slot % 2 == 1))

    async def _wait_for(self, person: MemberActor, button: str) -> Shown:
        for _ in range(20):
            if shown := self.world.find(person, button):
                return shown
            await self.world.env.advance_time(0.5)
        raise AssertionError(f"{person.name} can't find the button {button}")

    async def _did(self, words: str) -> None:
        if self.after_each:
            await self.after_each(words)
