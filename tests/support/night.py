"""A game night on simcord, with a small vocabulary for tests."""

import re
import sqlite3
from contextlib import closing
from functools import partial

import discord
from simcord import ResponseMessage
from simcord.backend.models import Overwrite

from bot.demo import internals
from bot.demo.intentions import next_intention
from bot.demo.internals import simultaneously
from bot.demo.party import Party
from bot.demo.shown import Shown
from bot.demo.world import World
from bot.rules.actions import Actor, Configure
from bot.rules.stages import Answering, Correcting
from bot.ui.panels.ids import custom_id
from bot.ui.text import Text

say = Text("en")


def writing(number=1):
    return lambda game: game.round == number and isinstance(game.stage, Answering) and game.stage.phase == "writing"


def correcting(game):
    return isinstance(game.stage, Correcting)


def told(result):
    """What the bot said privately, in answer to an interaction."""
    replies = [reply for reply in (result.response, *result.followups) if reply and reply.ephemeral]
    return "\n".join(Shown(reply._message).text for reply in replies)


class Night(World):
    """People are attributes: `night.ana`, `night.leo`, `night.mia`, `night.teo`, `night.eva`, `night.max`."""

    def __init__(self, settings, seed):
        super().__init__(settings, seed)
        self.party = Party(self)

    def __getattr__(self, name):
        try:
            return next(person for person in self.__dict__.get("people", ()) if person.name.lower() == name)
        except StopIteration:
            raise AttributeError(name) from None

    def teams(self, *sizes):
        people = iter(self.people)
        return [[next(people) for _ in range(size)] for size in sizes]

    async def begin(self, *sizes, until=lambda game: True):
        await self.party.start(self.teams(*sizes))
        await self.party.play(until)
        return self.game()

    async def begin_with(self, rounds, *sizes, until=lambda game: True):
        """A game of just these kinds of round."""
        game = await self.party.gather(self.teams(*sizes))
        await self.bot.services.table.act(game.id, Configure(Actor(game.host), {}, rounds=tuple(rounds)))
        await self.tap(self.people[0], "start", len(sizes) == 1)
        await self.party.play(until)
        return self.game()

    async def hand_in(self, *people):
        for person in people:
            if told(await self.tap(person, "done", True)):
                await self.tap(person, "blank", True)

    async def edit(self, person, message, text):
        await internals.edit_message(self.env, self.env.backend.get_message(message.channel.id, message.id), text)

    def shown(self, result):
        return Shown(result.response._message)

    async def press_label(self, person, shown, label):
        button = next(each["custom_id"] for each in shown.buttons if each["label"] == label)
        self.party.results.append(result := await self.click(person, shown, button))
        return result

    async def one_move(self):
        await self.party.act(self.game(), next_intention(self.game()))

    async def command(self, person, name, place=None, **options):
        result = await person.slash(place or self.channel, f"ilustrado {name}", **options)
        self.party.results.append(result)
        return result

    def button(self, verb, *args):
        game = self.game()
        return custom_id(verb, game.id, game.step, *args)

    async def tap(self, person, verb, *args):
        return await self.party.press(person, self.button(verb, *args))

    async def open_form(self, person, verb, *args):
        """Gives a function that submits the form."""
        shown = self.find(person, self.button(verb, *args))
        form = await self.click(person, shown, self.button(verb, *args))
        assert form.modal, told(form)

        async def submit(**values):
            self.party.results.append(result := await self.submit(person, shown, form, values))
            return result

        submit.form = form.modal
        return submit

    async def answer(self, person, slot, text):
        return await (await self.open_form(person, "slot", slot))(answer=text)

    def as_it_is_now(self, person, verb, *args):
        """Gives a function that presses the button as a phone would that hasn't heard of later edits."""
        button = self.button(verb, *args)
        stored = self.find(person, button).stored
        components = stored.components

        async def press(presser=person):
            current, stored.components = stored.components, components
            result = await self.click(presser, Shown(stored), button)
            if stored.components is components:
                stored.components = current
            self.party.results.append(result)
            return result

        return press

    async def at_once(self, *clicks):
        """Each click is a person and a custom id. Gives what each was told privately."""
        results = await simultaneously(self.env, [partial(self.click, p, self.find(p, b), b) for p, b in clicks])
        self.party.results += results
        return [told(result) for result in results]

    def other_connection(self):
        return closing(sqlite3.connect(self.settings.database_url.removeprefix("sqlite:///")))

    def thread_of(self, person):
        return self.places_of(person)[-2]

    def from_the_bot(self, place=None):
        bot = self.env.backend.bot_user.id
        return [m for m in self.messages(place) if m.stored.author_id == bot and m.text and m.stored.type in (0, 20)]

    def last(self, place=None):
        return [m for m in self.from_the_bot(place or self.channel) if not m.stored.is_ephemeral][-1]

    def text(self, place=None):
        return "\n".join(m.text for m in self.from_the_bot(place or self.channel) if not m.stored.is_ephemeral)

    def pinged(self, shown):
        return {self.person(user_id).name for user_id in shown.stored.ping_user_ids}

    def handle(self, shown):
        return ResponseMessage(self.env, shown.stored)

    def entries(self, team):
        return [entry and entry.text for entry in self.game().stage.sheet_of(team).entries]

    def seconds_left(self):
        return self.game().clock.ends - self.env.now().timestamp()

    def manager(self, name="Mod"):
        role = self.guild.create_role(name, permissions=discord.Permissions(manage_guild=True))
        self.people.append(self.guild.add_member(self.env.create_user(name), roles=[role]))
        return self.people[-1]

    def deny_the_bot(self, *permissions):
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(target_id=self.env.backend.bot_user.id, type=1, allow=0, deny=denied)
        self.env.backend.get_channel(self.channel.id).overwrites = [overwrite]

    def close_dms(self, person, code=50007):
        path = f"/channels/{person.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=code, times=None)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def go_down(self):
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))

    async def restart(self, downtime=0):
        if downtime:
            await self.go_down()
            await self.wait(downtime)
        await self.env.restart_bot(self.new_bot())
        await self.env.settle()

    async def result(self):
        return await self.bot.services.table.latest_in(self.channel.id)

    async def scores(self):
        return [team.score for team in (await self.result()).teams]

    def transcript(self):
        """Every place's messages as they stand, without the ids and times that differ from run to run."""
        places = {place.name: place for place in (self.channel, *self.channel.threads)}
        places |= {person.name: person.user.dm_channel for person in self.people}
        assert len(places) == 1 + len(self.channel.threads) + len(self.people), "two threads share a name"
        return {
            name: [
                (re.sub(r"\d{9,}", "#", shown.text), shown.labels, shown.filenames)
                for shown in self.from_the_bot(place)
                if not shown.stored.is_ephemeral
            ]
            for name, place in places.items()
        }
