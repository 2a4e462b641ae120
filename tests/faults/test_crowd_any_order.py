"""A crowd's game and a quizmaster's, with things happening in any order."""

import random
from contextlib import suppress

import pytest

from bot.demo.intentions import next_intention
from bot.rules import actions as a
from bot.rules import clocks
from bot.rules.crowd import actions as crowd
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.quizmaster import Preside
from bot.rules.refusals import RefusedError
from bot.rules.scene import Rank
from bot.rules.stages import Correcting, Crowd, Over
from bot.store.database import StoreError
from bot.ui.ledger import Ledger
from cogs.crowd.panels import PHASES
from tests.support.crowd import answers, hand_in, move_on, start
from tests.support.night import say, told


def anything(game, chance, now):
    who, step = a.Actor(chance.choice([game.host, game.host, 7]), "Name"), game.step - (chance.random() < 0.1)
    right = (1,) * len(game.hands[0].card.answers)
    return chance.choice(
        [
            *(a.PauseGame(who), a.Resume(who), a.Resume(who), a.Skip(who), a.Join(who), a.Leave(who), Preside(who)),
            *(a.Remove(who, 7), a.Readmit(who, 7), a.Forget(7), a.Adjust(who, 0, 1), a.Shuffle(who)),
            *(a.Deadline(), a.Deadline(seen=False), a.Restored(now - 5), a.ShownLate(step), a.CannotPost()),
            *(crowd.Headcount(step, 3), crowd.AllDone(step), crowd.Doubted(step, 2), crowd.Review(who, step, 1)),
            *[crowd.Scored(step, 1, right, 1, (Rank(person=7, name="Name", points=1),))] * 3,
            crowd.Reranked((), 1, (Rank(person=7, name="Name", points=1),)),
            *[crowd.MoveOn(who, step, chance.choice(PHASES))] * 4,
        ]
    )


async def test_a_crowd_always_has_a_deadline_can_be_drawn_and_keeps_its_answers_until_the_reveal(game_night):
    async with game_night() as night:
        await start(night, cards=3)
        first, screens, endings = night.game(), night.bot.services.screens, set()
    for seed in range(15):
        game, chance, now = first, random.Random(seed), first.clock.started
        while isinstance(game.stage, Crowd):
            assert clocks.due(game) is not None
            shown = screens.plan(game, Ledger(news_shown=game.news_count))
            assert game.stage.phase == "reveal" or not any(
                p.args[-1] and p.filename != "cover.png" for s in shown for p in s.pictures
            )
            now += chance.choice([0, 1, 20, 130])
            with suppress(RefusedError):
                game = apply(game, anything(game, chance, now), now)
            assert all(rank.person not in game.barred for rank in game.crowd.top)
        assert screens.plan(game, Ledger())
        assert Game.model_validate_json(game.model_dump_json()) == game
        endings.add(game.stage.ending)
    assert "finished" in endings


async def test_a_failed_write_is_told_and_a_failed_count_is_tried_again(game_night, monkeypatch):
    async def fail(*_):
        raise StoreError("injected")

    async with game_night() as night:
        await start(night)
        await hand_in(night, night.leo, answers(night)[:2], done=False)
        rows = night.bot.services.store.open_cards
        with monkeypatch.context() as broken:
            broken.setattr(rows, "write", fail)
            broken.setattr(rows, "settle", fail)
            form = await night.open_form(night.leo, "crowd_slot", 2)
            assert told(await form(answer=answers(night)[2])) == say("error.not_saved")
            await move_on(night)
        await night.wait(11)
        assert "**Leo** · 2" in night.last().text


@pytest.mark.parametrize("fault", ["503", "lost reply"])
async def test_each_of_a_crowds_messages_appears_once_though_every_request_first_fails(game_night, wire, fault):
    async with game_night() as night:
        await night.command(night.ana, "new", format="crowd", cards=1)
        tried = set()
        wire.fail(fault, lambda r: r.is_limited and r.text not in tried and not tried.add(r.text))
        await night.tap(night.ana, "crowd_start")
        await hand_in(night, night.leo, answers(night))
        for _ in range(12):
            await night.wait(6)
        assert [night.text().count(words) for words in (say("crowd.closed"), "The answers", "Leo wins")] == [1, 1, 1]


async def test_the_score_follows_a_quizmaster_who_flips_marks_in_any_phase(game_night):
    chance, phases = random.Random(3), set()
    async with game_night() as night:
        await night.command(night.ana, "new")
        await night.tap(night.ana, "preside", 1)
        for team, person in enumerate(night.people[1:4]):
            await night.tap(person, "join", team)
        await night.tap(night.ana, "start", False)
        while (game := night.game()).round < 3:
            if isinstance(game.stage, Correcting) and chance.random() < 0.4:
                sheet, slot = chance.choice(game.stage.sheets), chance.randrange(6)
                await night.tap(night.ana, "mark", sheet.key, slot, not sheet.marks[slot].counts)
                assert night.game().stage.sheet_of(sheet.key).marks[slot].counts != sheet.marks[slot].counts
                phases.add(game.stage.phase)
            elif next_intention(game):
                await night.one_move()
            else:
                await night.wait(1)
            game = night.game()
            assert not isinstance(game.stage, Over)
            assert all(team.score == sum(t.points for t in game.tallies if t.team == team.id) for team in game.teams)
            if clocks.is_showing(game):
                assert [t.points for t in game.tallies[-len(game.stage.sheets) :]] == [
                    s.points for s in game.stage.sheets
                ]
        assert {"marking", "showing"} <= phases
