"""Short games, quick corrections and reveals."""

import re

from bot.demo.world import NAMES
from bot.rules.clocks import is_showing
from bot.rules.stages import Over
from tests.support.night import correcting, say, told, writing

FOXES, WHALES, FROGS = range(3)


async def test_a_short_game_has_a_pick_a_team_card_and_its_duels_at_once_and_so_has_its_rematch(game_night):
    async with game_night() as night:
        night.party.format = "short"
        await night.begin(2, 2, 2, until=writing(2))
        assert all(night.last(person.user.dm_channel).filenames == ["card.png"] for person in night.people)
        assert (len({sheet.card for sheet in night.game().stage.sheets}), night.last().filenames) == (3, ["card.png"])
        await night.party.play()
        assert "Round 3" not in night.text()
        assert re.search(r"Most right answers: \*\*\w+\*\*.*, with \d+", night.last().text)
        await night.press_label(night.ana, night.last(), say("over.rematch"))
        assert all(words in night.last().text for words in ("EQUIPO and 1 VS 1", say("setting.duels_at_once")))
        await night.tap(night.ana, "start", False)
        await night.party.play()
        assert "Games won so far" in night.last().text


async def test_the_same_teams_keep_their_running_score_through_a_new_game_under_any_badges(game_night):
    async def podium_after(*teams):
        await night.party.gather(teams)
        await (await night.open_form(teams[0][0], "settings"))(rounds=["equipo"])
        await night.restart()
        await night.tap(teams[0][0], "start", len(teams) == 1)
        await night.command(teams[0][0], "adjust", team=night.game().team_of(night.ana.id).id, spaces=10)
        await night.party.play()
        return night.last().text

    async with game_night() as night:
        assert "Games won" not in await podium_after([night.ana], [night.leo])
        assert "Games won so far: 🐳 2 · 🦊 0" in await podium_after([night.leo], [night.ana])
        assert "Games won" not in await podium_after([night.ana])
        assert "Games won so far: 🦊 2 · 🏠 0" in await podium_after([night.ana])


async def test_the_lobbys_minutes_count_the_waves_that_teams_of_one_need(game_night):
    async with game_night() as night:
        night.party.format = "short"
        await night.party.gather(night.teams(1, 1))
        assert "About 9 min" in night.last().text
        await night.tap(night.mia, "join", FROGS)
        assert "About 12 min" in night.last().text
        for team, person in enumerate(night.people[3:]):
            await night.tap(person, "join", team)
        assert "About 7 min" in night.last().text


async def test_the_lobby_chooses_rounds_and_from_four_teams_suggests_duels_at_once(game_night):
    async with game_night(names=NAMES[:8]) as night:
        await night.party.gather(night.teams(2, 2, 2))
        assert say("setting.duels_at_once") not in night.last().labels
        await night.tap(night.luz, "join", 3)
        await night.tap(night.ana, "at_once")
        await (await night.open_form(night.ana, "settings"))(rounds=["todos_todas", "duelo"], rules=["duels_at_once"])
        assert (night.game().rounds, night.game().options.duels_at_once) == (("duelo", "todos_todas"), True)
        assert told(await (await night.open_form(night.ana, "settings"))(rounds=[])) == say("setting.no_rounds")


async def test_duels_at_once_can_be_a_servers_default(game_night):
    async with game_night() as night:
        await night.command(night.manager(), "settings", duels_at_once=True)
        assert (await night.party.gather(night.teams(1, 1))).options.duels_at_once


async def three_wrong_sheets(night, rounds=("equipo", "equipo")):
    await night.begin_with(rounds, 1, 1, 1, until=writing())
    for person in night.people[:3]:
        await night.answer(person, 0, "qqq")
    await night.hand_in(*night.people[:3])


async def test_a_sheet_with_no_doubt_stands_after_20_seconds_unless_it_is_touched(game_night):
    async with game_night() as night:
        await three_wrong_sheets(night)
        await night.tap(night.mia, "mark", FOXES, 0, True)
        await night.wait(20)
        assert [sheet.team for sheet in night.game().stage.sheets if not sheet.confirmed] == [FOXES]
        assert night.seconds_left() == 70


async def test_the_last_sheet_links_every_other_corrector_to_theirs(game_night):
    async with game_night() as night:
        await three_wrong_sheets(night)
        *others, last = night.from_the_bot(night.channel)[-3:]
        links = [button["url"].rpartition("/")[2] for button in last.buttons if "url" in button]
        assert links == [str(sheet.id) for sheet in others]
        assert all(len(night.pinged(sheet)) == 1 for sheet in (*others, last))


async def test_a_team_with_two_duels_to_correct_is_led_from_one_sheet_to_the_other(game_night):
    def links(sheet):
        return {button["label"]: int(button["url"].rpartition("/")[2]) for button in sheet.buttons if "url" in button}

    async with game_night() as night:
        await night.command(night.manager(), "settings", duels_at_once=True)
        await night.begin_with(["duelo"], 2, 2, until=writing())
        for person in night.people[:4]:
            await person.send_dm("qqq")
        await night.hand_in(*night.people[:4])
        first, second = [sheet for sheet in night.from_the_bot(night.channel)[-4:] if "Ana" in night.pinged(sheet)]
        await night.press_label(night.ana, first, say("correct.confirm", count=0))
        assert links(first) == {say("correct.one_more", team="🦊 Foxes"): second.id}
        await night.wait(2)
        await night.press_label(night.ana, second, say("correct.confirm", count=0))
        await night.wait(2)
        assert links(first) == {}


async def test_a_reveal_is_held_for_8_seconds_or_until_the_host_taps_next(game_night):
    async with game_night() as night:
        await night.begin_with(["equipo", "equipo"], 1, 1, until=is_showing)
        reveal = night.last()
        assert told(await night.tap(night.leo, "next")).startswith("Only the host")
        await night.wait(7)
        assert night.last().id == reveal.id
        await night.wait(1)
        assert (night.game().round, reveal.buttons) == (2, [])
        await night.party.play(is_showing)
        assert "podium.png" not in night.last().filenames
        await night.tap(night.ana, "next")
        assert isinstance((await night.result()).stage, Over)


async def test_a_second_tap_on_confirm_does_not_skip_the_reveal(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        await night.answer(night.leo, 0, "qqq")
        await night.hand_in(night.ana, night.leo)
        await night.tap(night.ana, "confirm", WHALES)
        await night.wait(0.6)
        assert told(await night.tap(night.ana, "next")) == say("error.double_tap")


async def test_a_sheet_on_show_can_be_appealed_and_its_pad_gets_the_final_marks(game_night):
    async with game_night() as night:
        await three_wrong_sheets(night)
        pad = night.last(night.thread_of(night.ana))
        assert "❌" not in pad.text
        await night.wait(25)
        assert ("❌ `1` **qqq**" in pad.text, say("correct.nothing") in pad.text) == (True, True)
        assert "🐸 Frogs **+0** · 🦊 Foxes **+0** · 🐳 Whales **+0**" in night.last().text
        await night.tap(night.ana, "protest", FOXES)
        await night.tap(night.leo, "rule", FOXES, 0, True)
        await night.wait(8)
        assert ("✅ `1` **qqq**" in pad.text, "+1 for 🦊 Foxes" in pad.text, pad.filenames) == (
            True,
            True,
            ["card.png"],
        )
        assert [team.score for team in night.game().teams] == [1, 0, 0]


async def test_todos_todas_reads_aloud_what_every_team_wrote_and_the_podium_names_what_nobody_got(game_night):
    async with game_night() as night:
        await night.begin_with(["todos_todas"], 1, 1, until=writing())
        while not correcting(night.game()):
            await night.answer(night.ana, 1, "qqq")
            await night.answer(night.leo, 1, "www")
            for sheet in night.game().stage.sheets:
                right = night.game().hands[sheet.card].card.answers[2][0]
                await night.answer(night.person(sheet.writers[0]), 2, right)
            await night.hand_in(night.ana, night.leo)
        await night.wait(20)
        assert re.search(
            r"\*\*\n> ❌ 🦊 qqq\n> ❌ 🐳 www\n`3` \*\*.+\*\* ✅ 🦊🐳\n`4` .+ \*nobody tried\*", night.last().text
        )
        await night.command(night.ana, "adjust", team=FOXES, spaces=1)
        await night.wait(36)
        assert "Nobody got" in night.last().text
        assert all("❌ `2` **qqq**" in pad.text for pad in night.from_the_bot(night.thread_of(night.ana)))
