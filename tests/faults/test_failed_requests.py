"""Requests that fail, before or after taking effect."""

from unittest.mock import patch

import discord
import pytest

from bot.rules.stages import Picking
from tests.support.night import correcting, say, told, writing
from tests.support.wire import FAULTS, http_error

FOXES, WHALES = 0, 1
OPEN_A_DM = "/users/@me/channels"
_undisturbed = {}


async def play(game_night, wire, fault=None, when=None, format="classic"):
    """A two-team game whose players wait for each retry. Gives its scores, its messages and its request count."""
    async with game_night() as night:

        async def wait_for_retries(_):
            for _ in range(400):
                if night.bot.services.publisher.is_idle and all(result.acknowledged for result in night.party.results):
                    return
                await night.wait(0.5)
            raise AssertionError("the bot is still retrying")

        night.party.after_each = wait_for_retries
        night.party.format = format
        wire.requests.clear()
        if fault:
            wire.fail(fault, when)
        await night.party.start(night.teams(2, 1) if format == "classic" else night.teams(2, 2))
        await night.party.play()
        await wait_for_retries("")
        return (await night.scores(), night.transcript()), len(wire.requests)


@pytest.fixture
async def undisturbed(game_night, wire):
    if not _undisturbed:
        _undisturbed["outcome"], _undisturbed["requests"] = await play(game_night, wire)
    return _undisturbed


def every_first_try():
    failed = {}

    def first_try(request):
        # Duels played at once open their DMs by one path.
        key = request.method, request.path, request.path == OPEN_A_DM and request.text
        retry = failed.pop(key, False)
        if not retry:
            failed[key] = True
        return not retry

    return first_try


@pytest.mark.parametrize("fault", ["reset", "lost reply"])
async def test_a_short_game_in_which_every_request_fails_once(game_night, wire, fault):
    outcome, _ = await play(game_night, wire, format="short")
    assert (await play(game_night, wire, fault, every_first_try(), "short"))[0] == outcome


@pytest.mark.parametrize(
    "fault",
    ["503", *(pytest.param(each, marks=pytest.mark.exhaustive) for each in ("reset", "time-out", "lost reply"))],
)
async def test_a_game_in_which_every_request_fails_once(game_night, wire, undisturbed, fault):
    outcome, requests = await play(game_night, wire, fault, every_first_try())
    assert outcome == undisturbed["outcome"]
    assert requests > 1.8 * undisturbed["requests"]


async def one_fault(game_night, wire, undisturbed, number, fault):
    # These players sit out a 429 even when their buttons are showing, so it must end before any wait for them does.
    with patch.dict(FAULTS, {"long 429": lambda: discord.RateLimited(12)}):
        outcome, _ = await play(game_night, wire, fault, lambda request: len(wire.requests) == number + 1)
    if fault == "long 429" and wire.requests[number].path == OPEN_A_DM:
        assert_only_one_duel_left_the_dms(outcome, undisturbed["outcome"])
    else:
        assert outcome == undisturbed["outcome"], f"request {number}, {fault}"


def assert_only_one_duel_left_the_dms(outcome, expected):
    (scores, places), (expected_scores, expected_places) = outcome, expected
    assert scores == expected_scores
    (duelist,) = [name for name in expected_places if places[name] != expected_places[name]]
    (missing,) = [message for message in expected_places[duelist] if message not in places[duelist]]
    assert duelist in ("Ana", "Leo", "Mia") and "1 VS 1" in missing[0]


async def test_a_duelist_whose_dm_meets_a_429_plays_from_the_channel(game_night, wire, undisturbed):
    def the_first_dm(request):
        return request.path == OPEN_A_DM and sum(each.path == OPEN_A_DM for each in wire.requests) == 1

    with patch.dict(FAULTS, {"long 429": lambda: discord.RateLimited(12)}):
        outcome, _ = await play(game_night, wire, "long 429", the_first_dm)
    assert any("you play from here" in request.text for request in wire.requests)
    assert_only_one_duel_left_the_dms(outcome, undisturbed["outcome"])


@pytest.mark.parametrize(("number", "fault"), [(0, "lost reply"), (7, "long 429"), (150, "reset")])
async def test_a_sample_of_games_in_which_one_request_fails(game_night, wire, undisturbed, number, fault):
    await one_fault(game_night, wire, undisturbed, number, fault)


@pytest.mark.exhaustive
@pytest.mark.parametrize("part", range(20))
async def test_each_request_in_turn_fails_once(game_night, wire, undisturbed, part):
    """The kind of fault goes round the five, so neighbouring requests meet different ones."""
    for number in range(part, undisturbed["requests"], 20):
        await one_fault(game_night, wire, undisturbed, number, list(FAULTS)[(number + number // 20) % len(FAULTS)])


async def test_retries_back_off_and_a_wait_that_nobody_can_see_does_not_run_out(game_night, wire):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        posting = f"/channels/{night.channel.id}/messages"
        wire.fail("503", lambda request: request.path == posting)
        await night.tap(night.ana, "start", False)
        await night.wait(100)
        assert sum(request.path == posting for request in wire.requests) == 7
        assert night.game().hands == ()
        wire.heal()
        await night.wait(23)
        assert (night.seconds_left(), night.text().count("pick a card")) == (45, 1)


async def test_a_long_429_is_waited_out(game_night, wire):
    async with game_night() as night:
        await night.begin(1, 1)
        wire.fail("long 429", lambda request: request.is_limited)
        await night.one_move()
        wire.heal()
        await night.wait(30)
        assert not night.last().buttons
        await night.wait(1)
        assert (len(night.last().buttons), night.seconds_left()) == (3, 45)


async def test_when_the_bot_cannot_post_the_game_pauses_and_resume_names_the_permission(game_night, wire):
    async with game_night() as night:
        await night.begin(1, 1)
        night.deny_the_bot("send_messages")
        await night.one_move()
        wire.requests.clear()
        await night.wait(3600)
        assert (night.game().pause.reason, wire.requests) == ("cannot_post", [])
        refusal = say("error.missing_permissions", permissions="**Send Messages**")
        assert told(await night.command(night.leo, "resume")) == refusal
        night.deny_the_bot()
        await night.command(night.leo, "resume")
        assert isinstance(night.game().stage, Picking)
        await night.party.play(writing())


async def test_a_game_can_be_ended_while_the_bot_cannot_post(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        night.deny_the_bot("send_messages")
        await night.one_move()
        assert told(await night.command(night.ana, "end")) == say("done.end")
        assert (await night.result()).stage.archived


async def test_automod_refusing_a_players_text_hides_it_and_the_game_goes_on(game_night, wire):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        wire.before = lambda request: "rudeword" in request.text and http_error(400, 200000)
        await night.answer(night.ana, 0, "rudeword")
        assert say("hidden") in night.last(night.thread_of(night.ana)).text
        await night.party.play(correcting)
        assert say("hidden") in night.find(night.leo, night.button("confirm", FOXES)).text
        await night.party.play(lambda game: game.round == 2)


async def test_an_edit_that_discord_refuses_for_its_kept_picture_is_sent_again_with_it(game_night, wire):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        wire.before = lambda r: "attachment://" in r.text and '"attachments"' not in r.text and http_error(400, 50035)
        await night.answer(night.ana, 0, "still shown")
        assert "still shown" in night.last(night.thread_of(night.ana)).text


@pytest.mark.parametrize("fault", ["lost reply", "503"])
async def test_a_post_that_failed_and_is_no_longer_wanted_leaves_nothing_behind(game_night, wire, fault):
    async with game_night() as night:
        await night.begin(1, 1)
        wire.fail(fault, lambda request: request.is_limited and "paused the game" in request.text)
        await night.command(night.ana, "pause")
        wire.heal()
        await night.command(night.ana, "resume")
        await night.wait(10)
        assert ("paused the game" in night.text(), "resumed the game" in night.text()) == (False, True)


def keeps_a_picture(request):
    body = request.body.get("data", request.body) if isinstance(request.body, dict) else None
    uploads = any(file["id"] == 0 for file in (body or {}).get("attachments", ()))
    return "attachment://" in request.text and not uploads


@pytest.mark.parametrize("refused", ["unnamed", "named", "both"])
async def test_whichever_way_discord_wants_kept_pictures_it_costs_next_to_no_limited_requests(
    game_night, wire, refused
):
    def refuse(request):
        way = "named" if '"attachments"' in request.text else "unnamed"
        return keeps_a_picture(request) and refused in (way, "both") and http_error(400, 50035)

    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        wire.before = refuse
        wire.requests.clear()
        for slot in range(3):
            await night.answer(night.ana, slot, f"answer {slot}")
        pad = night.last(night.thread_of(night.ana))
        assert ("answer 2" in pad.text, pad.filenames) == (True, ["card.png"])
        assert not any(request.is_limited for request in wire.requests)
        await night.restart()
        await night.leo.send(night.thread_of(night.leo), "1 typed")
        wire.requests.clear()
        await night.leo.send(night.thread_of(night.leo), "2 again")
        assert "again" in night.last(night.thread_of(night.leo)).text
        assert len(wire.requests) == (3 if refused == "both" else 1)
