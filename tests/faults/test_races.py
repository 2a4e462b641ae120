"""Two people pressing at the same instant."""

from functools import partial

from bot.demo.internals import simultaneously
from bot.rules.naming import unnamed
from bot.rules.stages import Answering, Naming
from tests.support.night import correcting, say, told, writing

FOXES, WHALES = 0, 1


async def race(night, *presses):
    """Each press is a person, a verb and its arguments. Gives what each was told privately."""
    return await night.at_once(*((person, night.button(*button)) for person, *button in presses))


async def test_two_games_opened_in_one_channel(game_night):
    async with game_night() as night:
        results = await simultaneously(night.env, [partial(night.command, p, "new") for p in (night.ana, night.leo)])
        assert [result.ephemeral for result in results] == [False, True]
        assert "already has a game" in told(results[1])
        assert night.text().count("El Ilustrado") == 1


async def test_two_starts(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        notes = await race(night, (night.ana, "start", False), (night.manager(), "start", False))
        assert (notes, len(night.channel.threads)) == (["", say("refusal.already_started")], 2)


async def test_a_new_team_sits_down_as_start_is_pressed(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        assert await race(night, (night.mia, "join", 2), (night.ana, "start", False)) == ["", ""]
        assert (night.game().round, len(night.game().teams)) == (1, 3)


async def test_two_picks(game_night):
    async with game_night() as night:
        clues = (await night.begin(1, 2)).blue.clues
        assert await race(night, (night.leo, "pick", 0), (night.mia, "pick", 1)) == ["", say("refusal.already_picked")]
        assert [hand.card.face.clue for hand in night.game().hands] == [clues[0]]


async def test_two_namings(game_night):
    async with game_night() as night:
        await night.begin(3, 1, until=lambda game: isinstance(game.stage, Naming))
        presses = [(person, "name", FOXES, 0, person.id) for person in (night.ana, night.leo)]
        assert await race(night, *presses) == ["", say("refusal.already_named")]


async def test_two_teams_naming_on_one_message(game_night):
    async with game_night() as night:
        game = await night.begin(2, 2, 2, until=lambda game: isinstance(game.stage, Naming))
        choosers = ((night.ana, FOXES), (night.mia, WHALES))
        presses = [(person, "name", team, unnamed(game, team)[0], person.id) for person, team in choosers]
        assert await race(night, *presses) == ["", ""]
        assert night.last().labels == ["Eva", "Max"]


async def test_two_writes_to_one_slot_and_to_two(game_night):
    async with game_night() as night:
        await night.begin(3, 1, until=writing())
        writers = [(night.ana, 0), (night.leo, 0), (night.mia, 1)]
        forms = [partial(await night.open_form(person, "slot", slot), answer=person.name) for person, slot in writers]
        notes = list(map(told, await simultaneously(night.env, forms)))
        assert notes == [say("race.answer", name="Leo", number=1), "", ""]
        assert "**Leo** · Leo\n2️⃣ **Mia** · Mia" in night.last(night.thread_of(night.ana)).text


async def test_the_last_two_teams_done(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        for person in (night.ana, night.leo):
            await night.answer(person, 0, "qqq")
        assert await race(night, (night.ana, "done", True), (night.leo, "done", True)) == ["", ""]
        assert night.text().count("Answers from") == 2


async def test_two_cuts(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing(2))
        for person in (night.ana, night.leo):
            await person.send_dm("q\n" * 6)
        assert await race(night, (night.ana, "cut"), (night.leo, "cut")) == ["", say("refusal.already_cut")]
        assert isinstance(night.game().stage, Answering)
        assert [night.game().stage.sheet_of(team).minimum for team in (FOXES, WHALES)] == [True, False]


async def test_two_marks_and_two_confirms(game_night):
    async with game_night() as night:
        await night.begin(1, 2, until=writing())
        await night.answer(night.ana, 0, "qqq")
        await night.command(night.ana, "skip")
        assert correcting(night.game())
        marks = [(person, "mark", FOXES, 0, True) for person in (night.leo, night.mia)]
        assert await race(night, *marks) == ["", say("refusal.already_so")]
        overruled = await night.tap(night.leo, "mark", FOXES, 0, False)
        await night.tap(night.mia, "mark", FOXES, 0, True)
        assert told(overruled) == say("race.mark", name="Mia", number=1)
        confirms = [(person, "confirm", FOXES) for person in (night.leo, night.mia)]
        assert await race(night, *confirms) == ["", say("refusal.already_confirmed")]
        assert night.game().team(FOXES).score == 1


async def test_two_rematches(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        await night.command(night.ana, "end")
        podium = night.last()
        presses = [partial(night.click, p, podium, podium.buttons[0]["custom_id"]) for p in (night.ana, night.leo)]
        notes = sorted(map(told, await simultaneously(night.env, presses)))
        assert (notes[0], "already has a game" in notes[1]) == ("", True)
        assert night.text().count(say("lobby.pitch")) == 1


async def test_two_skips_skip_one_wait(game_night):
    async with game_night() as night:
        night.deny_the_bot("create_private_threads")
        await night.begin(1, 1, until=lambda game: isinstance(game.stage, Answering))
        skips = [partial(night.command, person, "skip") for person in (night.ana, night.manager())]
        assert list(map(told, await simultaneously(night.env, skips))) == [say("done.skip"), say("refusal.stale")]
        assert writing()(night.game())
