"""What Discord's clients are reported to do, which the bot must get right either way."""

import re

import pytest

from bot.rules.clocks import in_phase
from bot.rules.seats import awaited
from bot.rules.stages import Naming, Picking
from tests.support.night import say, told, writing


async def test_every_countdown_gives_the_time_of_day_too_as_phones_may_not_tick(game_night, wire):
    async with game_night() as night:
        await night.begin(2, 1, until=lambda game: game.round == 3)
    countdowns = [found for request in wire.requests for found in re.findall(r"<t:(\d+):R>(.{0,20})", request.text)]
    assert countdowns and all(f"<t:{second}:T>" in after for second, after in countdowns)


async def test_the_warning_and_the_call_to_resume_have_words_on_a_locked_phone(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        await night.wait(100)
        warning = night.last(night.thread_of(night.ana))
        await night.command(night.ana, "pause")
        await night.command(night.ana, "resume")
        for alert in (warning, night.last()):
            assert alert.stored.content == alert.text and "Ana" in night.pinged(alert)


@pytest.mark.parametrize(
    ("wait", "seconds"),
    [
        (lambda game: isinstance(game.stage, Picking), 23),
        (lambda game: isinstance(game.stage, Naming), 23),
        (lambda game: in_phase(game, "ready") and game.round == 2, 16),
    ],
)
async def test_whoever_has_not_come_for_their_ping_is_called_once_in_plain_words(game_night, wait, seconds):
    async with game_night() as night:
        await night.begin(2, 2, until=wait)
        await night.wait(seconds - 2)
        assert say("notice.reminder") not in night.last().text
        await night.wait(2)
        call = night.last()
        assert call.stored.content.startswith(say("notice.reminder"))
        assert sorted(night.pinged(call)) == sorted(night.person(each).name for each in awaited(night.game()))
        await night.wait(seconds - 3)
        assert night.last().stored.id == call.stored.id


async def test_a_form_that_was_open_when_its_pad_was_buried_still_saves(game_night):
    async with game_night(message_content="off") as night:
        await night.begin(2, 1, until=writing())
        thread, submit = night.thread_of(night.ana), await night.open_form(night.ana, "slot", 0)
        for _ in range(5):
            await night.leo.send(thread, "hmm")
        await submit(answer="in time")
        assert [("in time" in shown.text) for shown in night.from_the_bot(thread)] == [False, True]


async def test_a_form_that_arrives_without_its_message_is_told_that_it_was_saved(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        submit = await night.open_form(night.ana, "slot", 0)
        night.env.backend.subscribers.insert(0, lambda event, payload: payload.pop("message", None))
        assert told(await submit(answer="orphan")) == say("pad.saved")
        assert "orphan" in night.last(night.thread_of(night.ana)).text
