"""The rules played by name, with no Discord and a clock that is moved by hand."""

from contextlib import contextmanager

import pytest

from bot.rules import actions as a
from bot.rules import clocks, naming
from bot.rules.cards import Colour, DealtCard, Face
from bot.rules.engine import apply
from bot.rules.envelopes import Supply
from bot.rules.lobby import open_lobby
from bot.rules.options import Options
from bot.rules.refusals import RefusedError
from bot.rules.scene import Notice
from bot.rules.stages import Answering, Correcting, Naming, Over, Picking

FOXES, WHALES, FROGS, BEES = range(4)
HOUSE = 8
WORDS = ("Marmalade", "Telescope", "Pineapple", "Crocodile", "Xylophone", "Lighthouse")
# The accounts get older down this list, so Ana is the youngest player.
PEOPLE = ("ana", "al", "amy", "bo", "bea", "cy", "cat", "di", "dan", "zed", "yan", "xi")


def user(name):
    return 1000 - PEOPLE.index(name)


def card(colour, number, *, is_list=False):
    prompts = () if is_list else tuple(f"Question {slot}" for slot in range(6))
    words = (*WORDS, "Umbrella", "Volcano") if is_list else WORDS
    return DealtCard(
        key=f"{colour}{number}",
        subject="science",
        face=Face(
            colour=colour, clue=f"{colour} {number}", is_list=is_list, prompts=prompts, pictures=("",) * len(prompts)
        ),
        answers=tuple((word, f"Alias {'abcdefgh'[index] * 5}") for index, word in enumerate(words)),
        item_keys=() if is_list else tuple(f"{colour}{number}.{slot}" for slot in range(6)),
    )


def cards(blue=26, pink=10, **how):
    return (*(card(Colour.BLUE, n, **how) for n in range(blue)), *(card(Colour.PINK, n, **how) for n in range(pink)))


@contextmanager
def refused(why):
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.why == why


class Tabletop:
    """`Tabletop("ana al", "bo")` seats Ana and Al as the Foxes and Bo as the Whales. The first player hosts."""

    def __init__(self, *teams, seed=1, **options):
        self.now = 1000.0
        self.host = teams[0].split()[0]
        self.game = open_lobby(
            game_id=1,
            guild_id=2,
            channel_id=3,
            host=self.actor(self.host),
            options=Options(**options),
            supply=Supply(blue=26, pink=10),
            seed=seed,
            now=self.now,
        )
        for number, team in enumerate(teams):
            for name in team.split():
                if name != self.host:
                    self.do(name, a.Join, number)

    def actor(self, name, manager=False):
        return a.Actor(user(name), name, manager)

    def happen(self, action):
        self.game = apply(self.game, action, self.now)
        return self

    def do(self, name, kind, *details, manager=False):
        step = [self.game.step] if issubclass(kind, a.Move) else []
        return self.happen(kind(self.actor(name, manager), *step, *details))

    def start(self, deck=None):
        solo = sum(bool(team.players) for team in self.game.teams) == 1
        return self.do(self.host, a.Start, cards() if deck is None else deck, solo)

    @property
    def stage(self):
        return self.game.stage

    @property
    def scores(self):
        return [team.score for team in self.game.teams]

    @property
    def seconds_left(self):
        return self.game.clock.ends - self.now

    @property
    def notices(self):
        return [news.code for news in self.game.news if isinstance(news, Notice)]

    def sheet(self, team):
        return self.stage.sheet_of(team)

    def name_of(self, player_id):
        return PEOPLE[1000 - player_id]

    def someone_in(self, team):
        return self.game.team(team).players[0].name

    def wait(self, seconds):
        """Let time pass, firing each deadline on the way."""
        end = self.now + seconds
        while (due := clocks.due(self.game)) is not None and due <= end:
            self.now = max(self.now, due)
            self.happen(a.Deadline())
        self.now = end
        return self

    def pick_all(self):
        while isinstance(self.stage, Picking):
            self.do(self.someone_in(self.stage.picker), a.Pick, 0)
        return self

    def name_all(self):
        while isinstance(self.stage, Naming):
            team = next(team.id for team in self.game.teams if naming.unnamed(self.game, team.id))
            duel, player = naming.unnamed(self.game, team)[0], naming.candidates(self.game, team)[0]
            self.do(player.name, a.Name, team, duel, player.id)
        return self

    def deal(self):
        """Everyone is ready, and every card arrives."""
        for sheet in self.stage.sheets:
            if self.stage.phase == "ready" and not sheet.ready:
                self.do(self.name_of(sheet.writers[0]), a.Ready)
        for sheet in self.stage.sheets:
            self.happen(a.Delivery(self.game.step, sheet.key, arrived=True))
        return self

    def write(self, name, *answers):
        """One answer for each slot from the first; None skips one."""
        return self.do(name, a.Write, tuple(a.Line(slot, text) for slot, text in enumerate(answers) if text))

    def hand_in(self):
        for sheet in self.stage.sheets:
            if not sheet.done:
                self.do(self.name_of(sheet.writers[0]), a.SetDone, True)
        return self

    def answer(self, *right):
        """Deal, have each team get this many exactly right and leave the rest blank, and hand in."""
        self.deal()
        for sheet in self.stage.sheets:
            if sheet.team != HOUSE and right and right[sheet.team]:
                self.write(self.name_of(sheet.writers[0]), *WORDS[: right[sheet.team]])
        return self.hand_in()

    def play_round(self, *right):
        number = self.game.round
        while self.game.round == number and not isinstance(self.stage, Over):
            self.pick_all().name_all()
            assert not isinstance(self.stage, Correcting)
            if isinstance(self.stage, Answering):
                self.answer(*right)
        return self

    def to_round(self, number):
        """Nobody scores on the way."""
        self.start()
        while self.game.round < number:
            self.play_round()
        return self

    def to_writing(self, number=1):
        return self.to_round(number).pick_all().name_all().deal()
