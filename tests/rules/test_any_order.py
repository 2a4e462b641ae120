"""Any action by anyone in any order."""

import json
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.demo.intentions import next_intention
from bot.rules import actions as a
from bot.rules import clocks
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.lobby import cards_wanted
from bot.rules.refusals import RefusedError
from bot.rules.rounds import FORMATS, kind_of
from bot.rules.scene import Moment
from bot.rules.seats import awaited
from bot.rules.stages import RULEBOOK, Answering, Correcting, Lobby, Over, Picking
from bot.rules.views import view_of
from bot.table.snapshot import snapshot_of
from bot.ui.panels.ids import address_of
from tests.support.tabletop import HOUSE, PEOPLE, WORDS, Tabletop, cards, user

pytestmark = pytest.mark.slow

people = st.sampled_from(PEOPLE)
teams = st.sampled_from([0, 1, 2, 3, HOUSE, 16, 17])
slots = st.integers(-1, 6)
lines = st.builds(a.Line, st.none() | slots, st.sampled_from([*WORDS, "Marmelade", "zzz", ""]))
deeds = st.one_of(
    st.sampled_from([(kind,) for kind in (a.Ready, a.Cut, a.TakePencil, a.Shuffle, a.Resume, a.Skip, a.Rematch)]),
    st.sampled_from([(a.Leave,), (a.PauseGame,), (a.Join,)]),
    st.tuples(st.sampled_from([a.Join, a.Confirm, a.Protest]), teams),
    st.tuples(st.just(a.Pick), slots),
    st.tuples(st.just(a.SetDone), st.booleans()),
    st.tuples(st.just(a.Name), teams, slots, people.map(user)),
    st.tuples(st.just(a.Write), st.lists(lines, max_size=7).map(tuple)),
    st.tuples(st.sampled_from([a.SetMark, a.Rule]), teams, slots, st.booleans()),
    st.tuples(st.just(a.Type), st.integers(1, 3), st.sampled_from(["1 zzz", "2 zzz?", "zzz", "1 a 2 b"])),
    st.tuples(st.just(a.Reread), st.integers(1, 3)),
    st.tuples(st.just(a.Appeal), teams, st.booleans()),
    st.tuples(st.just(a.Adjust), teams, st.integers(-7, 7)),
    st.tuples(st.sampled_from([a.Remove, a.Readmit]), people.map(user)),
)
MOVES = {
    "pick": a.Pick,
    "name": a.Name,
    "ready": a.Ready,
    "done": lambda actor, step, done: a.SetDone(actor, step, bool(done)),
    "cut": a.Cut,
    "mark": a.SetMark,
}
MOVES |= {"confirm": a.Confirm, "appeal": a.Appeal, "rule": a.Rule, "next": a.Next}


class Watched(Tabletop):
    """Keeps its own count of the score, and checks every state that the game passes through."""

    def __init__(self, *seating, **options):
        self.count = Counter()
        super().__init__(*seating, **options)

    def happen(self, action):
        super().happen(action)
        if isinstance(action, a.Adjust):
            self.count[action.team] += action.spaces
        for news in self.game.news:
            if isinstance(news, Moment):
                if news.kind == "stage_ended" or (news.kind == "stage_aborted" and clocks.is_showing(news.scene)):
                    self.count.update(self.points_in(news.scene))
                check_secrets(self.game, news)
        on_show = self.points_in(self.game) if clocks.is_showing(self.game) else {}
        for team in self.game.teams:
            assert team.score == max(0, self.count[team.id] + on_show.get(team.id, 0))
        assert Game.model_validate_json(snapshot_of(self.game)) == self.game
        assert json.loads(snapshot_of(self.game)) == self.game.model_dump(mode="json")
        self.game = self.game.but(news=())
        check_secrets(self.game, None)
        return self

    def points_in(self, scene):
        points = Counter()
        for sheet in scene.stage.sheets if isinstance(scene.stage, Correcting) else ():
            right = sum(mark.value in ("correct", "unsure") for mark in sheet.marks)
            bound = kind_of(scene).name == "duelo" and (self.game.options.duel_minimum or sheet.cut_by == sheet.key)
            points[sheet.team] += 0 if bound and right < 4 else right
        return points


def check_secrets(game, moment):
    scene = moment.scene if moment else game
    stage = scene.stage
    for team in (None, *(sheet.key for sheet in stage.sheets)) if isinstance(stage, Answering) else [None]:
        seen = view_of(game, moment, team).scene
        revealed = {sheet.card for sheet in stage.sheets} if isinstance(stage, Correcting) else set()
        uncovered = set(revealed)
        if isinstance(stage, Answering):
            assert not any(e and e.text for sheet in seen.stage.sheets if sheet.key != team for e in sheet.entries)
            assert not any(sheet.earlier or sheet.doubts for sheet in seen.stage.sheets if sheet.key != team)
            if stage.phase != "ready" and (moment or not game.pause):
                uncovered = {sheet.card for sheet in stage.sheets if sheet.key == team}
                uncovered |= {stage.sheets[0].card} if team is None and kind_of(scene).name == "duelo" else set()
        assert {index for index, hand in enumerate(seen.hands) if hand.card.answers} == revealed
        assert {index for index, hand in enumerate(seen.hands) if hand.card.face.prompts} <= uncovered
        assert not hasattr(seen, "blue")


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        seating=st.sampled_from(
            [
                ("ana",),
                ("ana", "bo"),
                ("ana al amy", "bo bea", "cy"),
                ("ana al", "bo bea", "cy cat", "di dan"),
                ("ana", "bo", "cy", "di dan"),
            ]
        ),
        seed=st.integers(0, 99),
        pencil=st.booleans(),
        duel_minimum=st.booleans(),
        duels_at_once=st.booleans(),
        paced=st.booleans(),
        rounds=st.sampled_from([RULEBOOK, FORMATS["short"].rounds, ("duelo", "todos_todas", "duelo")]),
        is_list=st.booleans(),
    )
    def sit_down(self, seating, is_list, rounds, **options):
        self.table, self.is_list = Watched(*seating, **options).do("ana", a.Configure, {}, None, rounds), is_list

    @rule(name=people, deed=deeds, manager=st.booleans())
    def anyone_does_anything(self, name, deed, manager):
        with suppress(RefusedError):
            self.table.do(name, *deed, manager=manager)

    @rule(data=st.data(), deed=deeds)
    def someone_awaited_does_anything(self, data, deed):
        if people := awaited(self.table.game):
            self.anyone_does_anything(self.table.name_of(data.draw(st.sampled_from(people))), deed, True)

    @rule(moves=st.integers(1, 40))
    def the_table_plays_on(self, moves):
        """Random actions alone would seldom get past the first round."""
        table = self.table
        for _ in range(moves):
            game = table.game
            if isinstance(game.stage, Over) or not game.people:
                return
            if game.pause:
                table.do("zed", a.Resume, manager=True)
            elif isinstance(game.stage, Lobby):
                count = sum(bool(team.players) for team in game.teams)
                needed = cards_wanted(game)
                table.do(
                    "zed", a.Start, cards(needed.blue, needed.pink, is_list=self.is_list), count == 1, manager=True
                )
            elif (intention := next_intention(game)) is None:
                table.wait(clocks.due(game) - table.now)
            elif intention.answer:
                table.do(table.name_of(intention.person), a.Write, (a.Line(*intention.answer),))
            else:
                address = address_of(intention.button)
                table.happen(
                    MOVES[address.verb](table.actor(table.name_of(intention.person)), game.step, *address.args)
                )

    @rule(seconds=st.sampled_from([1, 3, 15, 45, 130]))
    def time_passes(self, seconds):
        self.table.wait(seconds)

    @rule(team=teams, arrived=st.booleans(), name=people, which=st.integers(0, 5))
    def the_world_interferes(self, team, arrived, name, which):
        table, step = self.table, self.table.game.step
        events = [a.Delivery(step, team, arrived), a.Restored(table.now), a.ShownLate(step), a.CannotPost()]
        table.happen([*events, a.Deadline(seen=False), a.Forget(user(name))][which])

    @invariant()
    def every_wait_is_for_someone_and_has_a_deadline(self):
        game = self.table.game
        assert (clocks.due(game) is None) == isinstance(game.stage, Over)
        if clocks.is_ticking(game) and not clocks.in_phase(game, "dealing") and not clocks.is_showing(game):
            assert awaited(game)
        if isinstance(game.stage, Answering):
            writers = [writer for sheet in game.stage.sheets for writer in sheet.writers]
            assert len(writers) == len(set(writers))
        if isinstance(game.stage, Picking):
            assert len(view_of(game).clues) == 3

    @invariant()
    def deadlines_alone_bring_an_end_or_a_pause(self):
        game = self.table.game
        for _ in range(24):
            if game.pause or isinstance(game.stage, Over):
                break
            game = apply(game, a.Deadline(), clocks.due(game))
        assert game.pause or isinstance(game.stage, Over)
        if game.pause:
            assert isinstance(apply(game, a.Deadline(), clocks.due(game)).stage, Over)

    @invariant()
    def the_host_can_always_end_it(self):
        table = self.table
        if not isinstance(table.stage, Over):
            assert apply(table.game, a.End(a.Actor(table.game.host)), table.now).stage.ending == "ended"


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=60,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
