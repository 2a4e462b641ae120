"""The simulated server, played from a page: one action at a time, on a clock that follows the real one."""

import asyncio
import itertools
import time
from collections import deque
from typing import Any

from simcord import ChannelHandle, InteractionResult, MemberActor, ResponseMessage

from bot.demo import internals
from bot.demo.crowd import MadeUpCrowd
from bot.demo.web import commands
from bot.demo.web.asks import Ask, ChosenFile, DeclinedError, Edit, PressAsk, Run, Say, Submit, Suggest
from bot.demo.world import World, locale_of
from bot.rules.cards import Language

Json = dict[str, Any]

TICK_SECONDS = 0.25
# After a suspended process or a busy moment, the game's clock loses the time rather than the players.
LONGEST_TICK_SECONDS = 2
LONGEST_MESSAGE = 2000
FORMS_REMEMBERED = 100


class Simulation:
    def __init__(self, world: World, language: Language) -> None:
        self.world = world
        self.language = language
        self._crowd = MadeUpCrowd(world)
        self.locale = locale_of(language)
        self.lock = asyncio.Lock()
        """simcord refuses operations that overlap."""
        self._forms: deque[tuple[int, InteractionResult]] = deque(maxlen=FORMS_REMEMBERED)
        self._form_numbers = itertools.count(1)
        # Reading a DM channel for the first time opens it, which is itself an operation.
        self._dms = {person.user.dm_channel.id for person in world.people}

    async def keep_time(self, stop: asyncio.Event) -> None:
        last = time.perf_counter()
        while not stop.is_set():
            await asyncio.sleep(TICK_SECONDS)
            async with self.lock:
                now = time.perf_counter()
                await self.world.env.advance_time(min(now - last, LONGEST_TICK_SECONDS))
                await self._crowd.catch_up()
                last = now

    def is_dm(self, place: ChannelHandle) -> bool:
        return place.id in self._dms

    def person(self, ask: Ask) -> MemberActor:
        for person in self.world.people:
            if person.id == ask.player:
                return person
        raise DeclinedError("no_player")

    def place(self, ask: Ask) -> ChannelHandle:
        for place in self.world.places_of(self.person(ask)):
            if place.id == ask.place:
                return place
        raise DeclinedError("no_place")

    def commands_in(self, person: MemberActor, place: ChannelHandle) -> list[Json]:
        return list(commands.leaves(internals.visible_commands(self.world.env, person, place), self.locale))

    async def say(self, ask: Say) -> Json:
        person, place, text = self.person(ask), self.place(ask), _text_of(ask)
        await (person.send_dm(text) if self.is_dm(place) else person.send(place, text))
        return {}

    async def edit(self, ask: Edit) -> Json:
        stored = self._stored(self.place(ask).id, ask.message)
        if stored is None or stored.author_id != ask.player:
            raise DeclinedError("not_yours")
        if (text := _text_of(ask)) != stored.content:
            await internals.edit_message(self.world.env, stored, text)
        return {}

    async def press(self, ask: PressAsk) -> Json:
        actor, env = self._actor(ask), self.world.env
        stored = self._stored(ask.place, ask.message)
        if stored is None or not stored.visible_to(ask.player) or not _offers(stored.components, ask.custom_id):
            raise DeclinedError("gone")
        message = ResponseMessage(env, stored)
        if ask.values is None:
            return self._outcome(await actor.click(message, custom_id=ask.custom_id))
        return self._outcome(await actor.select(message, ask.values, custom_id=ask.custom_id))

    async def submit(self, ask: Submit) -> Json:
        opened = dict(self._forms).get(ask.form)
        if opened is None:
            raise DeclinedError("form_gone")
        result = await self._actor(ask).submit_modal(opened, {name: _given(v) for name, v in ask.values.items()})
        self._forms.remove((ask.form, opened))
        return self._outcome(result)

    async def run(self, ask: Run) -> Json:
        world, roles = self.world, list(self.world.guild.roles.values())
        options = commands.arguments(self._command(ask), ask.options, world.people, [world.channel], roles)
        return self._outcome(await self.person(ask).slash(self.place(ask), ask.command, **options))

    async def suggest(self, ask: Suggest) -> Json:
        others = {name: raw for name, raw in ask.options.items() if name != ask.option}
        filled = commands.arguments(
            self._command(ask), others, self.world.people, [self.world.channel], unfinished=True
        )
        offered = await self.person(ask).autocomplete(self.place(ask), ask.command, ask.option, ask.typed, **filled)
        return {"choices": [commands.choice_of(choice, self.locale) for choice in offered]}

    def _command(self, ask: Run) -> Json:
        for command in self.commands_in(self.person(ask), self.place(ask)):
            if command["name"] == ask.command:
                return command
        raise DeclinedError("no_command", command=ask.command)

    def _stored(self, place: int, message: int) -> internals.StoredMessage | None:
        return next((each for each in internals.stored_messages(self.world.env, place) if each.id == message), None)

    def _actor(self, ask: Ask) -> Any:
        person = self.person(ask)
        return person.user if self.is_dm(self.place(ask)) else person

    def _outcome(self, result: InteractionResult) -> Json:
        if not result.acknowledged:
            raise DeclinedError("unanswered")
        if result.modal is None:
            return {}
        number = next(self._form_numbers)
        self._forms.append((number, result))
        return {"form": result.modal | {"number": number}}


def _given(value: object) -> object:
    """simcord takes a file as its name and bytes."""
    if isinstance(value, list):
        return [(each.name, each.data) if isinstance(each, ChosenFile) else each for each in value]
    return value


def _text_of(ask: Say) -> str:
    text = ask.text.strip()
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise DeclinedError("message", most=LONGEST_MESSAGE)
    return text


def _offers(part: object, custom_id: str) -> bool:
    if isinstance(part, dict):
        if part.get("custom_id") == custom_id:
            return not part.get("disabled")
        part = list(part.values())
    return isinstance(part, list) and any(_offers(child, custom_id) for child in part)
