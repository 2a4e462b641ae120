"""`/ilustrado check`."""

import pytest

from bot import __version__
from bot.demo.internals import is_archived
from tests.support.night import say, told
from tests.support.wire import http_error


def checklist(night):
    return next(shown for shown in night.from_the_bot(night.channel) if shown.stored.is_ephemeral)


def marked(night, mark):
    """The items that have this mark."""
    lines = [line[2:].partition(" (")[0] for line in checklist(night).text.splitlines() if line.startswith(mark)]
    items = ("permissions", "picture", "edit", "url", "thread", "member", "seal", "dm", "form", "typing")
    return [item for item in items if say(f"check.item.{item}") in lines]


def left_behind(night):
    threads = [thread.name for thread in night.channel.threads if not is_archived(night.env, thread)]
    return [shown.text for shown in night.from_the_bot() if not shown.stored.is_ephemeral] + threads


async def send_the_form(night, person, **values):
    shown = checklist(night)
    form = await night.click(person, shown, shown.buttons[0]["custom_id"])
    night.party.results.append(await night.submit(person, shown, form, {"word": "hello", **values}))


async def test_everything_is_tried_and_then_tidied_away(game_night):
    async with game_night() as night:
        host = night.manager()
        await night.command(host, "check")
        assert (marked(night, "⏳"), len(left_behind(night))) == (["form", "typing"], 5)
        await host.send(night.thread_of(host), "hello")
        await send_the_form(night, host)
        assert (len(marked(night, "✅")), left_behind(night), checklist(night).buttons) == (10, [], [])
        assert say("check.no_failures") in checklist(night).text and __version__ in checklist(night).text


async def test_left_alone_it_ends_within_a_minute_and_says_what_was_not_tried(game_night):
    async with game_night(message_content="off") as night:
        night.deny_the_bot("manage_threads")
        await night.command(night.manager(), "check")
        await night.wait(55)
        assert (marked(night, "➖"), marked(night, "❌"), left_behind(night)) == (["form", "typing"], [], [])
        assert say("check.advice.typing_is_off") in checklist(night).text


@pytest.mark.parametrize(
    ("item", "refused"),
    [
        ("picture", lambda request: "check.png" in request.text),
        ("edit", lambda request: request.method == "PATCH" and "check.png" in request.text),
        ("url", lambda request: say("check.sample.url") in request.text),
        ("thread", lambda request: request.path.endswith("/threads")),
        ("member", lambda request: "/thread-members/" in request.path),
        ("seal", lambda request: request.body == {"invitable": False}),
        ("dm", lambda request: say("check.sample.dm") in request.text),
    ],
)
async def test_each_failure_comes_with_its_code_and_its_fix(game_night, wire, item, refused):
    async with game_night() as night:
        wire.before = lambda request: request.is_limited and refused(request) and http_error(403, 50013)
        await night.command(night.manager(), "check")
        await night.wait(55)
        assert (marked(night, "❌"), left_behind(night)) == ([item], [])
        assert f"(HTTP 403, code 50013)\n-# {say(f'check.advice.{item}')}" in checklist(night).text


async def test_a_missing_permission_and_a_picture_that_does_not_show_are_named(game_night):
    async with game_night() as night:
        host = night.manager()
        night.deny_the_bot("embed_links")
        await night.command(host, "check")
        await send_the_form(night, host, unseen=["url"])
        assert marked(night, "❌") == ["permissions", "url"]
        assert "(Embed Links)" in checklist(night).text


async def test_it_takes_manage_server_and_runs_once_at_a_time(game_night):
    async with game_night() as night:
        host = night.manager()
        assert told(await night.command(night.ana, "check")) == say("error.managers_only")
        await night.command(host, "check")
        assert told(await night.command(host, "check")) == say("check.running")
        await night.wait(55)
        assert say("check.title") in told(await night.command(host, "check"))
