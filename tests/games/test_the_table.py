"""Things that a new table does, and what it should find."""

import pytest

from bot.demo.world import NAMES
from bot.rules.cards import SUBJECTS
from bot.rules.stages import Answering, Lobby, Naming
from tests.support.night import correcting, say, told, writing

FOXES, WHALES, FROGS = range(3)


def covered(game):
    return isinstance(game.stage, Answering) and game.stage.phase == "ready"


async def ana_is_named_for_the_first_duel(night):
    await night.begin_with(["duelo"], 2, 1, until=lambda game: isinstance(game.stage, Naming))
    await night.tap(night.leo, "name", FOXES, 0, night.ana.id)
    return next(m for m in night.from_the_bot(night.channel) if "**Ana** vs" in m.text)


async def test_teammates_swap_duels_when_the_first_misses_ready(game_night):
    async with game_night() as night:
        line_up = await ana_is_named_for_the_first_duel(night)
        await night.tap(night.mia, "ready")
        await night.wait(30)
        assert night.last(night.leo.user.dm_channel).filenames == ["card.png"]
        assert night.last(night.ana.user.dm_channel).text == say("pad.swapped", name="Leo")
        assert line_up.text.index("**Leo** vs") < line_up.text.index("**Ana** vs")
        await night.party.play(lambda game: game.turn == 1)
        assert night.game().stage.sheet_of(FOXES).writers == (night.ana.id,)
        await night.tap(night.mia, "ready")
        await night.wait(30)
        assert night.game().stage.sheet_of(FOXES).writers == (night.ana.id,)
        await night.party.play()
        assert line_up.id in [m.id for m in night.from_the_bot(night.channel)]


async def test_typing_in_the_dm_counts_as_being_there(game_night):
    async with game_night() as night:
        await ana_is_named_for_the_first_duel(night)
        await night.ana.send_dm("hola?")
        assert night.last(night.ana.user.dm_channel).text == say("dm.ready")
        await night.wait(30)
        assert (night.game().stage.sheet_of(FOXES).writers, night.entries(FOXES)) == ((night.ana.id,), [None] * 6)


async def test_skip_deals_a_duel_to_those_who_were_named(game_night):
    async with game_night() as night:
        await ana_is_named_for_the_first_duel(night)
        await night.command(night.ana, "skip")
        assert night.last(night.ana.user.dm_channel).filenames == ["card.png"]


async def test_in_an_old_team_thread_score_and_new_mean_the_parent_channel(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        thread = night.thread_of(night.ana)
        await night.command(night.ana, "end")
        await night.ana.send(thread, "gg")
        await night.command(night.ana, "score", thread)
        assert say("score.final") in night.last(thread).text
        refusal = told(await night.command(night.ana, "new", thread))
        assert refusal == say("error.in_a_team_thread", channel=f"<#{night.channel.id}>")


async def test_a_top_up_says_that_it_may_bring_back_subjects_that_were_left_out(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        await (await night.open_form(night.ana, "cards"))(left_out=list(SUBJECTS))
        assert say("lobby.top_up_any") in night.last().labels
        await night.tap(night.ana, "top_up")
        assert "Without:" not in night.last().text
        assert "Topped up with 12 of ours, which may be about: Geography" in night.last().text


async def test_a_game_ended_early_crowns_nobody_and_says_what_was_dropped(game_night):
    async with game_night() as night:
        await night.begin_with(["equipo", "todos_todas"], 1, 1, until=lambda game: bool(game.pile))
        await night.command(night.ana, "end")
        assert f"{say('over.unfinished')}\n{say('over.unscored', count=2)}" in night.last().text
        assert (night.last().filenames, "🏆" in night.last().text) == (["track.png"], False)


async def test_two_open_settings_forms_do_not_undo_each_other(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        anas, mods = [await night.open_form(person, "settings") for person in (night.ana, night.manager())]
        untouched = {"seconds": "120", "language": ["en"], "starting_team": ["youngest"], "rules": []}
        await anas(**untouched | {"seconds": "60"})
        await mods(**untouched | {"rules": ["pencil"]})
        anas, mods = [await night.open_form(person, "cards") for person in (night.ana, night.mod)]
        await anas(left_out=["sport"])
        await mods(access=["text_only"])
        options = night.game().options
        assert (options.seconds, options.pencil, options.left_out, options.text_only) == (60, True, ("sport",), True)


async def test_a_game_counts_for_those_who_played_most_of_it(game_night):
    async with game_night() as night:
        await night.begin_with(["equipo", "equipo"], 2, 1, until=lambda game: game.round == 2 and correcting(game))
        await night.command(night.eva, "join")
        await night.command(night.leo, "leave")
        await night.party.play()
        await night.restart()
        board = await night.bot.services.store.results.leaderboard(night.guild.id, 10)
        assert {row.name for row in board} == {"Ana", "Leo", "Mia"}


async def test_a_game_whose_only_rival_left_early_counts_as_against_the_house(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=lambda game: game.round == 2)
        await night.command(night.leo, "leave")
        await night.party.play()
        record = await night.bot.services.store.results.record(night.guild.id, night.ana.id)
        assert (record.games, record.duels, record.house_games) == (0, 0, 1)


async def test_an_onlooker_who_taps_rematch_gets_a_lobby(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        await night.command(night.ana, "end")
        await night.press_label(night.eva, night.last(), say("over.rematch"))
        game = night.game()
        assert (isinstance(game.stage, Lobby), game.host, len(game.people)) == (True, night.eva.id, 3)


async def test_forget_leaves_a_nameless_notice_and_reaches_every_server(game_night):
    async with game_night() as night:
        await night.begin_with(["equipo"], 2, 1, until=lambda game: False)
        first = night.guild
        night.guild = night.env.create_guild("Another")
        night.channel = night.guild.create_text_channel("games")
        night.people = [night.guild.add_member(person.user) for person in night.people]
        await night.env.settle()
        await night.begin_with(["equipo"], 2, 1, until=lambda game: False)
        await night.begin(2, 1)
        await night.press_label(night.leo, night.shown(await night.command(night.leo, "forget")), "Erase my data")
        assert say("notice.left", name="Someone") in night.text()
        for guild in (first, night.guild):
            board = await night.bot.services.store.results.leaderboard(guild.id, 10)
            assert {row.name for row in board} == {"Ana", "Mia"}


async def test_shuffle_keeps_the_teams_and_the_starting_one(game_night):
    async with game_night() as night:
        await night.party.gather([night.people[:2], [], night.people[2:4]])
        await (await night.open_form(night.ana, "settings"))(starting_team=[str(FROGS)])
        await night.tap(night.ana, "shuffle")
        assert [team.id for team in night.game().teams if team.players] == [FOXES, FROGS]
        assert say("lobby.starts", team="🐸 Frogs") in night.last().text


async def test_a_player_is_told_when_they_may_take_over(game_night):
    async with game_night() as night:
        game = await night.party.gather(night.teams(1, 1))
        assert f"<t:{int(game.host_active_at) + 300}:R>" in told(await night.command(night.leo, "end"))
        await night.tap(night.ana, "start", False)
        assert "paused for 5 minutes" in told(await night.command(night.leo, "end"))


@pytest.mark.parametrize("sizes", [(2, 1), (1, 2)], ids=["alone in their team", "with a teammate"])
async def test_a_removed_duelist_is_told_and_can_be_let_back(game_night, sizes):
    async with game_night() as night:
        await night.begin_with(["duelo", "equipo"], *sizes, until=writing())
        removed = night.person(night.game().stage.sheet_of(WHALES).writers[0])
        await night.command(night.ana, "remove", player=removed)
        assert night.last(removed.user.dm_channel).text == say("pad.removed")
        await night.command(night.ana, "readmit", player=removed)
        await night.party.play(writing(2))
        assert [sheet.team for sheet in night.game().stage.sheets if removed.id in sheet.writers] == [WHALES]
        assert len(night.game().stage.sheets) == 2


async def test_a_host_who_removes_themselves_has_only_left(game_night):
    async with game_night() as night:
        await night.begin(2, 1)
        await night.command(night.ana, "remove", player=night.ana)
        assert told(await night.command(night.ana, "join")) == say("done.join", team="🦊 Foxes")


async def test_in_a_pencil_game_only_its_holder_hands_in_and_the_rules_say_so(game_night):
    async with game_night() as night:
        assert say("defaults.rematch") in told(await night.command(night.manager(), "settings", pencil=True))
        await night.restart()
        await night.begin(2, 1, until=writing())
        await night.answer(night.ana, 0, "Perú")
        assert told(await night.tap(night.leo, "done", True)) == say("refusal.no_pencil", name="Ana")
        await night.command(night.mod, "settings", reset=True)
        rules = told(await night.command(night.leo, "rules"))
        assert all(words in rules for words in (say("rules.pencil", seconds=120), "`forget`", "`settings`"))
        assert say("rules.anyone_writes", seconds=120) not in rules


async def test_the_sixty_fifth_player_is_told_that_the_game_is_full(game_night):
    async with game_night(names=[f"{name}{n}" for name in NAMES[:13] for n in range(5)]) as night:
        await night.party.gather(night.teams(*[8] * 8))
        assert told(await night.command(night.people[64], "join")) == say("refusal.table_full", most=8)


async def two_fair_answers_are_marked_wrong(night):
    await night.begin(1, 1, 1, until=writing())
    await night.ana.send(night.thread_of(night.ana), "1 qqq, 2 www")
    await night.hand_in(night.ana, night.leo, night.mia)
    return night.find(night.mia, night.button("confirm", FOXES))


async def test_a_team_appeals_the_bots_marks_and_rulings_keep_their_places_and_can_be_changed(game_night):
    async with game_night() as night:
        sheet = await two_fair_answers_are_marked_wrong(night)
        assert told(await night.tap(night.mia, "protest", FOXES)).startswith("This appeal is for 🦊")
        await night.press_label(night.ana, sheet, "Foxes: appeal no. 1 and 2")
        await night.tap(night.mia, "confirm", FOXES)
        hearing = night.last()
        places = [button["custom_id"] for button in hearing.buttons]
        for right in (False, False, True):
            await night.tap(night.leo, "rule", FOXES, 0, right)
            assert [button["custom_id"] for button in hearing.buttons] == places
        for right in (True, False):
            await night.tap(night.leo, "rule", FOXES, 1, right)
        await night.party.play(lambda game: game.round == 2)
        assert night.game().team(FOXES).score == 1
        assert say("correct.on_appeal", count=1) in sheet.text
        assert "Confirmed by" not in sheet.text


async def test_a_pause_for_an_outage_names_it(game_night, wire):
    async with game_night() as night:
        await night.begin(1, 1)
        wire.fail("503", lambda request: True)
        await night.wait(900)
        wire.heal()
        await night.wait(60)
        assert night.last().text.startswith(say("pause.outage"))
