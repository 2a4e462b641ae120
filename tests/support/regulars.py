"""Three teams of two on the model, who think before they act and press only what they can see."""

import asyncio
import random
import re
from typing import NamedTuple

from bot.demo.intentions import next_intention
from bot.rules import clocks
from bot.rules.stages import Lobby, Over, Picking
from bot.ui.panels.ids import address_of, custom_id
from tests.support.thin import guild_of, user_of
from tests.support.virtual import clock

PLAYERS = 6
GLANCE_SECONDS = 0.05
# A clock that starts again because a button showed late does so just after.
SETTLED_SECONDS = 10
# From a screen to the next press, by its verb. These make a game last about 21 minutes.
THINKING = {"slot": (2, 7), "done": (2, 7), "cut": (1, 4), "ready": (2, 8), "appeal": (2, 8), "join": (1, 5)}
THINKING_OTHERWISE = (3, 16)
_ON_A_PAD = ("slot", "done", "cut", "ready")
_WAY_TO_A_CARD = re.compile(r'"il:(?:slot|open):(\d+):(\d+)')


class Delay(NamedTuple):
    pressed_at: float
    shown_at: float

    @property
    def seconds(self):
        return self.shown_at - self.pressed_at


class Observations:
    def __init__(self, model):
        self.delays = []
        self.lost_on_each_card = {}
        self.fallbacks = 0
        self.refused_as_full = []
        self.card_shown_at = {}
        model.on_applied = self._note_cards

    @property
    def seconds_lost(self):
        return sum(self.lost_on_each_card.values())

    def _note_cards(self, request):
        if found := _WAY_TO_A_CARD.search(text := request.text):
            for person in re.findall(r"<@(\d+)>", text):
                self.card_shown_at.setdefault((int(found[1]), int(found[2]), int(person)), clock())


class Regulars:
    def __init__(self, model, number=0, seen=None):
        self.model, self.thin, self.number = model, model.thin, number
        self.guild_id, self.host = guild_of(number), user_of(number, 0)
        self.seen = seen or Observations(model)
        self.game_id = None
        self.before_each = lambda game, intention: None
        self.joined_at_step = None
        self._chance = random.Random(number)

    def game(self):
        return self.model.bot and self.model.bot.services.table.peek(self.game_id)

    async def command(self, name):
        return await self.model.interact(self.thin.command(self.guild_id, self.host, name))

    async def open(self):
        """False if `/ilustrado new` opened no lobby."""
        reply = await self.command("new")
        self.game_id = self.model.bot and self.model.bot.services.table.running_in(self.guild_id + 1)
        if reply and not self.game_id:
            self.seen.refused_as_full.append(clock())
        self.joined_at_step = None
        return bool(self.game_id)

    async def play(self, until=lambda game: False):
        """Until the podium has shown."""
        while True:
            while not (self.model.bot and self.model.bot.services.lease.held):
                await asyncio.sleep(0.5)
            game = self.game()
            if game is None or isinstance(game.stage, Over) or until(game):
                return
            await self._take_a_turn(game)

    def _next(self, game):
        """Who presses what, and the answer that they write."""
        if isinstance(game.stage, Lobby):
            for seat in range(PLAYERS):
                if not game.team_of(person := user_of(self.number, seat)):
                    return person, custom_id("join", game.id, 0, seat // 2), None
            return self.host, custom_id("start", game.id, 0, False), None
        if isinstance(game.stage, Over):
            return self.host, custom_id("rematch", game.id, game.step), None
        if game.pause:
            return self.host, custom_id("resume", game.id, game.step), None
        if intention := next_intention(game):
            way_in = custom_id("open", game.id, game.step)
            if not self._sees(intention.person, intention.button) and self.thin.offers(way_in, intention.person):
                return intention.person, way_in, None
            return intention.person, intention.button, intention.answer
        return None

    def _sees(self, person, button):
        return self.thin.offers(button, person if address_of(button).verb in _ON_A_PAD else None)

    async def _take_a_turn(self, game):
        move = self._next(game)
        if move is None or not self._sees(*move[:2]):
            await asyncio.sleep(0.25)
            return
        person, button, answer = move
        verb = address_of(button).verb
        await asyncio.sleep(self._chance.uniform(*THINKING.get(verb, THINKING_OTHERWISE)))
        if not (game := self.game()) or not self._sees(person, button):
            return
        self._time_the_card(game)
        self.before_each(game, move)
        self.seen.fallbacks += verb == "open"
        pressed_at, press = clock(), (self.guild_id, person, button)
        reply = await self.model.interact(self.thin.submit(*press, answer[1]) if answer else self.thin.press(*press))
        if reply or self.model.bot:
            await self._wait_for_the_screen(press)
            self.seen.delays.append(Delay(pressed_at, clock()))

    async def _wait_for_the_screen(self, press):
        """Until the press has its response, and whoever must act next can see their button."""
        while True:
            game = self.game()
            if game is None and self.model.bot and self.model.bot.services.lease.held:
                return
            if game and (move := self._next(game)):
                if self._sees(*move[:2]) and (move[1] != press[2] or address_of(press[2]).verb != "open"):
                    return
            elif game and not clocks.in_phase(game, "dealing"):
                return
            await asyncio.sleep(GLANCE_SECONDS)

    def _time_the_card(self, game):
        """Whether each team had its full time from when it could first reach its card. A restart would blur that."""
        if game.step == self.joined_at_step or not writing(game) or clocks.is_cut(game):
            return
        shown = [self.seen.card_shown_at.get((game.id, game.step, sheet.writers[0])) for sheet in game.stage.sheets]
        if all(shown) and self.model.started_at < max(shown) < clock() - SETTLED_SECONDS:
            lost = sum(max(0, game.options.seconds - (game.clock.ends - at)) for at in shown)
            self.seen.lost_on_each_card[game.id, game.step] = lost


def writing(game):
    return clocks.in_phase(game, "writing")


async def begin(model, number=0, until=lambda game: isinstance(game.stage, Picking), seen=None):
    regulars = Regulars(model, number, seen)
    assert await regulars.open()
    await regulars.play(until)
    return regulars
