"""Whole games through the real bot."""

import re

import pytest

from bot.demo.world import NAMES
from bot.judge import fold
from bot.rules.stages import Answering, Correcting, Naming
from bot.ui.text import Text
from tests.support.night import say, told, writing


def spaces_announced(night, team):
    return sum(map(int, re.findall(rf"\+(\d) for \S+ {team}", night.text())))


@pytest.mark.parametrize(
    "sizes",
    [(1, 1), (2, 2, 2), pytest.param((1,) * 8, marks=pytest.mark.exhaustive), (1,)],
    ids=["2x1", "3x2", "8x1", "solo"],
)
async def test_friends_play_four_rounds_to_a_podium(game_night, wire, sizes):
    async with game_night(names=NAMES[:8], art=sizes == (2, 2, 2)) as night:
        await night.party.start(night.teams(*sizes))
        await night.party.play()
        result, podium = await night.result(), night.last()
        assert result.stage.ending == "finished"
        assert result.teams[0].score == spaces_announced(night, "Foxes") > 0
        assert (podium.filenames, podium.labels) == (
            ["track.png", "podium.png"],
            [say("over.rematch"), "Host's report"],
        )
        assert all(say("round.recap", number=number) in night.text() for number in (1, 2, 3))
        assert wire.archived == {thread.id for thread in night.channel.threads}
        assert len(night.channel.threads) == len(sizes)
        leftovers = [m for m in night.from_the_bot() if any("custom_id" in b for b in m.buttons) or "<t:" in m.text]
        assert leftovers == [podium]


async def test_a_whole_game_on_each_database(game_night, database_url):
    async with game_night("es", database_url=database_url) as night:
        await night.party.start(night.teams(2, 1))
        await night.party.play()
        assert (await night.result()).stage.ending == "finished"
        assert Text("es")("round.recap", number=3) in night.text()


async def test_by_buttons_alone_three_teams_of_two_stay_within_120_limited_requests(game_night, wire):
    async with game_night(message_content="off") as night:
        night.party.writing = "buttons"
        wire.requests.clear()
        await night.party.start(night.teams(2, 2, 2))
        await night.party.play()
        assert sum(request.is_limited for request in wire.requests) <= 120


async def test_no_answer_or_rivals_guess_leaves_the_bot_before_the_reveal(game_night, wire):
    async with game_night() as night:
        checked, guesses = 0, 0

        async def nothing_secret_was_sent(_):
            nonlocal checked, guesses
            game, requests, checked = night.game(), wire.requests[checked:], len(wire.requests)
            if not game or not isinstance(game.stage, Answering):
                return
            typed = fold("".join(e.text for sheet in (*game.stage.sheets, *game.pile) for e in sheet.entries if e))
            public = [
                r for r in requests if r.path.startswith(f"/channels/{night.channel.id}/") and "sheet" not in r.text
            ]
            faces = fold("".join(str(hand.card.face.prompts) + hand.card.face.clue for hand in game.hands))
            for hand in game.hands:
                for answer in (fold(accepted[0]) for accepted in hand.card.answers):
                    if len(answer) > 5 and answer not in faces:
                        sent = public if answer in typed else [r for r in requests if "Answers from" not in r.text]
                        assert not any(answer in fold(r.text) for r in sent if "Answers from" not in r.text)
                        guesses += answer in typed

        night.party.after_each = nothing_secret_was_sent
        await night.party.start(night.teams(2, 2, 2))
        await night.party.play()
        assert guesses > 100
        assert {name for m in night.from_the_bot() for name in m.filenames} <= {
            f"{name}.png" for name in ("cover", "card", "reveal", "track", "podium")
        }


async def test_round_four_reveals_nothing_until_the_last_card_is_in(game_night):
    async with game_night() as night:
        await night.begin(1, 1, 1, until=lambda game: game.round == 4)
        reveals = night.text().count("Answers from")
        await night.party.play(lambda game: isinstance(game.stage, Answering) and game.turn == 2)
        assert night.text().count("Answers from") == reveals
        await night.party.play(lambda game: isinstance(game.stage, Correcting))
        assert night.text().count("Answers from") >= reveals + 3


async def test_score_shows_the_track_at_any_moment_and_after_the_game(game_night):
    async with game_night() as night:
        assert told(await night.command(night.eva, "score")) == say("error.no_game")
        await night.party.gather(night.teams(1, 1))
        await night.command(night.eva, "score")
        assert say("score.not_started") in night.last().text
        await night.tap(night.ana, "start", False)
        await night.command(night.ana, "adjust", team=1, spaces=30)
        await night.command(night.leo, "score", night.thread_of(night.leo))
        assert "Whales** · 30 spaces · 🔁 1 lap" in night.last(night.thread_of(night.leo)).text
        await night.command(night.ana, "end")
        await night.restart()
        await night.command(night.eva, "score")
        assert (night.last().filenames, night.last().alt_texts) == (["track.png"], ["The track: Whales 30, Foxes 0"])
        assert say("score.final") in night.last().text


async def test_rematch_opens_a_lobby_with_the_same_teams_and_settings(game_night):
    async with game_night() as night:
        await night.command(night.ana, "new", seconds=45)
        await night.tap(night.leo, "join", 2)
        await night.tap(night.ana, "start", False)
        await night.command(night.ana, "end")
        podium = night.last()
        await night.restart()
        await night.party.press(night.leo, podium.buttons[0]["custom_id"])
        game = night.game()
        assert [[p.name for p in team.players] for team in game.teams[:3]] == [["Ana"], [], ["Leo"]]
        assert (game.options.seconds, game.host, podium.labels) == (45, night.leo.id, ["Host's report"])


async def test_rules_are_private_and_give_the_rulings_and_credits(game_night):
    async with game_night("es") as night:
        rules = told(await night.command(night.ana, "rules"))
        assert all(word in rules for word in ("TODOS TODAS", "Decisiones nuestras", "OpenMoji", "Natural Earth"))


async def test_in_round_four_one_panel_in_the_channel_follows_the_cards(game_night):
    async with game_night() as night:
        await night.begin(1, 1, 1, until=writing(4))
        watch = night.last()
        assert "card 1 of 3" in watch.text
        await night.party.play(lambda game: game.turn == 2 and writing(4)(game))
        assert (night.last().stored.id, "card 3 of 3" in night.last().text) == (watch.stored.id, True)


async def test_three_teams_name_their_duelists_on_one_message_that_calls_them_all(game_night):
    async with game_night() as night:
        await night.begin(2, 2, 2, until=lambda game: isinstance(game.stage, Naming))
        everyone = {person.name for person in night.people}
        assert night.pinged(night.last()) == set(night.last().labels) == everyone
        await night.one_move()
        assert set(night.last().labels) == everyone - {"Ana", "Leo"}
