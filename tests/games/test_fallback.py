"""Playing with no threads and no DMs."""

import pytest
from simcord import ChannelHandle

from bot.rules.stages import Answering
from tests.support.night import say, told, writing
from tests.support.wire import http_error

FOXES, WHALES = 0, 1


async def move_to(night, place):
    if place == "no permission":
        night.deny_the_bot("create_private_threads")
    elif place == "voice chat":
        night.channel = night.guild.create_voice_channel("party")
    elif place == "announcements":
        night.channel = night.guild.create_news_channel("news")
    else:
        parent = night.guild.create_forum_channel("forum") if place == "forum post" else night.channel
        thread = night.env.backend.create_thread(parent.id, "game night", night.ana.id)
        night.channel = ChannelHandle(night.env, night.guild, thread)
    await night.env.settle()


@pytest.mark.parametrize("place", ["voice chat", "forum post", "thread", "announcements", "no permission"])
async def test_a_whole_game_with_no_threads_and_no_dms(game_night, wire, place):
    async with game_night() as night:
        await move_to(night, place)
        for person in night.people:
            night.close_dms(person)
        night.party.format = "classic" if place == "voice chat" else "short"
        await night.party.start(night.teams(2, 1))
        await night.party.play()
        assert min(await night.scores()) > 5
        assert not any(request.path.endswith("/threads") for request in wire.requests)
        assert not any(say("fallback.button") in m.labels for m in night.from_the_bot())


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_move_that_one_duelist_to_the_fallback_with_the_full_time(game_night, wire, code):
    async with game_night() as night:
        night.close_dms(night.ana, code)
        await night.begin(1, 1, until=writing(2))
        assert [night.game().stage.sheet_of(team).delivery for team in (FOXES, WHALES)] == ["fallback", "delivered"]
        assert (night.seconds_left(), night.pinged(night.last())) == (120, {"Ana"})
        assert told(await night.tap(night.mia, "open")) == say("refusal.outsider")
        assert (await night.tap(night.ana, "open")).response.attachments[0].filename == "card.png"
        assert "from here" in told(await night.answer(night.ana, 0, "from here"))
        assert sum(r.path == f"/channels/{night.ana.user.dm_channel.id}/messages" for r in wire.requests) == 1


async def test_a_thread_that_discord_refuses_is_asked_for_once(game_night, wire):
    async with game_night() as night:
        wire.before = lambda request: request.path.endswith("/threads") and http_error(400, 160006)
        await night.party.start(night.teams(1, 1))
        await night.party.play()
        assert min(await night.scores()) > 5
        assert sum(request.path.endswith("/threads") for request in wire.requests) == 2


async def test_a_player_who_cannot_be_added_to_the_thread_gets_the_button(game_night, wire):
    async with game_night() as night:
        wire.before = lambda request: request.path.endswith(f"members/{night.leo.id}") and http_error(403, 50001)
        await night.begin(2, 1, until=writing())
        await night.tap(night.leo, "open")
        await night.answer(night.leo, 0, "from outside")
        for _ in range(5):
            await night.ana.send(night.thread_of(night.ana), "chat")
        assert "from outside" in night.last(night.thread_of(night.ana)).text


async def test_a_card_that_fails_to_arrive_three_times_is_offered_in_the_channel(game_night, wire):
    async with game_night() as night:
        await night.begin(1, 1, until=lambda game: game.round == 4 and isinstance(game.stage, Answering))
        await night.party.play(writing(4))
        wire.fail("503", lambda request: str(night.thread_of(night.ana).id) in request.path)
        await night.command(night.ana, "skip")
        await night.wait(1 + 2)
        assert (night.seconds_left(), night.pinged(night.last())) == (120, {"Ana"})
        assert night.last().labels == [say("fallback.button")]


async def test_an_ephemeral_card_is_covered_at_its_next_press_in_a_pause_and_closed_after_time(game_night):
    async with game_night() as night:
        await move_to(night, "voice chat")
        await night.begin(1, 1, until=writing())
        await night.tap(night.leo, "open")
        pad = night.messages(night.channel)[-1]
        await night.command(night.ana, "pause")
        await night.tap(night.leo, "slot", 0)
        assert (pad.filenames, pad.labels) == (["cover.png"], [say("pad.refresh")])
        await night.command(night.ana, "resume")
        await night.click(night.leo, pad, night.button("open"))
        assert pad.filenames == ["card.png"]
        late = night.button("slot", 0)
        await night.wait(123)
        await night.click(night.leo, pad, late)
        assert (pad.text, pad.filenames, pad.buttons) == (say("refusal.time_up"), [], [])


async def test_a_long_wait_for_a_thread_offers_the_fallback_at_once(game_night, wire):
    async with game_night() as night:
        wire.fail("long 429", lambda request: request.path.endswith("/threads"))
        await night.begin(1, 1, until=lambda game: isinstance(game.stage, Answering))
        assert (night.last().labels, night.pinged(night.last())) == ([say("pad.ready")], {"Ana", "Leo"})


@pytest.mark.parametrize(("code", "shown"), [(50035, "my guess"), (200000, say("hidden"))])
async def test_an_ephemeral_pad_that_discord_refuses_is_drawn_again(game_night, wire, code, shown):
    async with game_night() as night:
        await move_to(night, "voice chat")
        await night.begin(1, 1, until=writing())
        await night.tap(night.ana, "open")
        wire.before = lambda r: (
            "my guess" in r.text and (code != 50035 or "attachments" not in r.body) and http_error(400, code)
        )
        assert shown in told(await night.answer(night.ana, 0, "my guess"))


async def test_a_line_typed_before_the_passed_card_arrives_does_not_land_on_it(game_night, wire):
    async with game_night() as night:
        await night.begin(1, 1, until=writing(4))
        wire.fail("503", lambda request: "card.png" in request.text and request.method == "POST")
        await night.wait(124)
        await night.ana.send(night.thread_of(night.ana), "6 for the last card")
        assert (night.last(night.thread_of(night.ana)).text, night.entries(FOXES)) == (
            say("refusal.time_up"),
            [None] * 6,
        )


async def test_a_pad_in_the_shared_channel_does_not_tell_players_to_type_there(game_night):
    async with game_night() as night:
        await move_to(night, "voice chat")
        await night.begin(2, 2, until=writing())
        pad = told(await night.tap(night.ana, "open"))
        assert (say("pad.rivals_can_read") in pad, "type" in pad) == (True, False)
