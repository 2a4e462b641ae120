"""The host's controls and people coming and going, through the real bot."""

import pytest

from bot.rules.stages import Answering, Correcting, Lobby, Naming, Picking
from tests.support.night import say, told, writing

FOXES, WHALES = 0, 1


def at(kind, phase=None, number=None):
    return lambda game: (
        isinstance(game.stage, kind)
        and phase in (None, getattr(game.stage, "phase", None))
        and number in (None, game.round)
    )


STAGES = {
    "picking": at(Picking),
    "ready": at(Answering, "ready"),
    "writing": at(Answering, "writing"),
    "marking": at(Correcting, "marking"),
    "naming": at(Naming),
    "duel ready": at(Answering, "ready", 2),
    "duel": at(Answering, "writing", 2),
    "appealing": at(Correcting, "appealing"),
    "deciding": at(Correcting, "deciding"),
    "passing": at(Answering, "writing", 4),
}


@pytest.mark.parametrize("stage", STAGES)
async def test_every_control_works_in_every_stage(game_night, stage):
    async with game_night() as night:

        async def done(name, **options):
            assert told(await night.command(night.ana, name, **options)) == say(f"done.{name}")

        before = await night.begin(2, 2, 2, until=STAGES[stage])
        await done("pause")
        await night.wait(600)
        await done("adjust", team=WHALES, spaces=2)
        await done("remove", player=night.max)
        await done("resume")
        assert not any(place.is_thread for place in night.places_of(night.max))
        assert night.game().team(WHALES).score == before.team(WHALES).score + 2
        resumed = night.game()
        await done("skip")
        assert (night.game().step, night.game().stage) != (resumed.step, resumed.stage)
        await done("end")
        assert say("over.ended") in night.last().text
        assert [m for m in night.from_the_bot() if any("custom_id" in b for b in m.buttons)] == [night.last()]
        await night.command(night.leo, "new")
        assert isinstance(night.game().stage, Lobby)


async def test_a_lobby_can_be_paused_and_ended_and_says_why_it_cannot_be_skipped(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 2))
        assert told(await night.command(night.ana, "skip")) == say("refusal.not_started")
        await night.command(night.ana, "remove", player=night.mia)
        await night.command(night.ana, "pause")
        await night.wait(3600)
        await night.tap(night.ana, "resume")
        assert told(await night.command(night.leo, "end")).startswith(say("refusal.host_only", host=night.ana.mention))
        await night.command(night.manager(), "end")
        assert night.game() is None


async def test_a_pause_covers_the_card_and_resuming_gives_back_the_same_time(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        submit, pad = await night.open_form(night.leo, "slot", 0), night.last(night.thread_of(night.leo))
        await night.wait(30)
        await night.command(night.ana, "pause")
        assert pad.filenames == ["cover.png"]
        assert told(await submit(answer="sneaky")) == say("refusal.paused")
        await night.wait(7200)
        await night.tap(night.ana, "resume")
        assert (pad.filenames, night.seconds_left()) == (["card.png"], 90)
        assert night.pinged(night.last()) == {"Ana", "Leo"}


async def test_an_abandoned_game_pauses_and_a_day_later_frees_its_channel(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        await night.wait(45 + 45 + 30)
        assert say("pause.idle") in night.last().text
        await night.wait(86400)
        assert night.game() is None
        assert say("over.expired") in night.last().text


async def test_a_latecomer_is_added_to_the_thread_and_plays_from_the_next_card(game_night):
    async with game_night() as night:
        await night.begin(2, 1, until=writing(4))
        assert told(await night.command(night.eva, "join")) == say("done.join", team="🐳 Whales")
        assert told(await night.tap(night.eva, "slot", 0)) == say("refusal.from_next_card")
        await night.command(night.ana, "skip")
        await night.answer(night.eva, 0, "here now")
        assert night.entries(WHALES)[0] == "here now"


@pytest.mark.parametrize("stage", ["picking", "writing", "marking", "naming", "duel ready", "duel", "passing"])
async def test_the_game_reaches_its_podium_after_the_hosts_team_walks_out(game_night, stage):
    async with game_night() as night:
        await night.begin(2, 1, until=STAGES[stage])
        for person in (night.ana, night.leo):
            await night.command(person, "leave")
        assert night.game().host == night.mia.id
        assert say("notice.house_joined") in night.text()
        await night.party.play()
        assert (await night.result()).stage.ending == "finished"
        assert [m for m in night.from_the_bot() if any("custom_id" in b for b in m.buttons)] == [night.last()]


async def test_a_team_that_inherits_a_correction_is_called_and_gets_the_whole_wait(game_night):
    async with game_night() as night:
        await night.begin(1, 1, 1, until=writing())
        await night.answer(night.leo, 0, "zzzz")
        await night.command(night.ana, "skip")
        await night.tap(night.ana, "mark", 1, 0, True)
        await night.wait(85)
        await night.command(night.ana, "leave")
        assert (night.pinged(night.last()), night.seconds_left() > 80) == ({"Mia"}, True)


async def test_a_pause_after_a_cut_gives_the_rival_no_more_time(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing(2))
        await night.leo.send_dm("a\nb\nc\nd\ne\nf")
        await night.tap(night.leo, "cut")
        await night.command(night.ana, "pause")
        await night.command(night.ana, "resume")
        await night.ana.send_dm("late")
        assert (night.game().stage.kind, night.entries(0)) == ("correcting", [None] * 6)


async def test_a_rematch_called_by_a_watching_manager_is_hosted_by_a_player(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        await night.command(night.ana, "end")
        await night.party.press(night.manager(), night.last().buttons[0]["custom_id"])
        assert say("lobby.host", host="Ana") in night.last().text
        await night.tap(night.ana, "start", False)
        assert night.game().round == 1
