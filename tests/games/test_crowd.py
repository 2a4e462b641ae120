"""The crowd format, through the real bot."""

import random

from bot.demo.crowd import MadeUpCrowd
from bot.demo.internals import simultaneously
from bot.library.crowd_dealing import deal_questions
from bot.rules.cards import Card, Colour, Item
from bot.rules.open_card.marking import opinion_on
from tests.support.crowd import CAPITALS, add_capitals, answers, hand_in, move_on, press, start
from tests.support.night import say, told
from tests.support.own_decks import Keeper, quick_process, sheet  # noqa: F401


async def test_a_whole_game_with_a_latecomer_a_tie_and_a_rematch(game_night, database_url, wire):
    async with game_night(database_url=database_url) as night:
        await start(night, cards=2)
        await hand_in(night, night.leo, answers(night)[:3])
        await night.wait(5)
        await hand_in(night, night.ana, [*answers(night)[:3], "qqqqqq"])
        await night.wait(24)
        assert night.game().stage.phase == "writing"
        assert "2 answering" in night.text()
        await night.wait(2)
        reveal = night.last()
        assert "🥇 **Leo** · 3\n🥈 **Ana** · 3" in reveal.text
        assert (reveal.text.count("100%"), reveal.text.count("· 0%") >= 3) == (3, True)
        marks = (await press(night, night.ana, "My marks")).text
        assert "You got 3 of 6" in marks
        assert "number **2** of 2" in marks

        await night.wait(15)
        await hand_in(night, night.mia, answers(night))
        await hand_in(night, night.ana, answers(night)[:1])
        await night.wait(40)
        assert night.game().stage.phase == "writing", "Leo played the last card"
        await hand_in(night, night.leo, [])
        await move_on(night)
        podium = night.last()
        assert "Mia wins" in podium.text
        assert "🥇 **Mia** · 6\n🥈 **Ana** · 4\n🥉 **Leo** · 3" in podium.text
        assert "qqqqqq" not in night.text()
        assert not night.channel.threads
        assert "number **3** of 3" in (await press(night, night.leo, "My marks", podium)).text

        await night.command(night.leo, "stats")
        assert "Crowds**\n`1` **Mia** · 6 points · 1 win" in night.last().text
        assert say("stats.empty") in night.last().text
        assert "Leo's record\nCrowds: 3 points · 1 game" in night.last().text
        await night.command(night.mia, "forget")
        await night.party.press(night.mia, "il:forget:0:0")
        await night.command(night.leo, "score")
        assert "🥇 **Ana** · 4" in night.last().text
        for table in ("crowd_players", "crowd_results", "open_pads", "open_answers"):
            sql = f"SELECT * FROM {table} WHERE user_id = ?"
            assert not await night.bot.services.store.database.fetch(sql, night.mia.id)
        await press(night, night.leo, "Rematch", podium)
        assert (night.game().host, night.game().options.cards, night.game().teams) == (night.leo.id, 2, ())


async def doubtful_card(night):
    await add_capitals(night)
    await start(night, deck="Capitals")
    for person, guess in ((night.leo, "Paris Texas"), (night.mia, "paris texas"), (night.teo, "Paris, London")):
        await hand_in(night, person, {"France": guess})
    assert "Review" not in night.last().labels
    await move_on(night)
    assert night.pinged(night.last()) == {"Ana"}


async def test_one_tap_rules_for_everyone_and_survives_a_restart(game_night, quick_process):  # noqa: F811
    async with game_night() as night:
        await doubtful_card(night)
        assert "Only the host" in (await press(night, night.leo, "Review")).text
        page = await press(night, night.ana, "Review")
        assert page.text.lower().index("✅ **paris texas** · 2 people") < page.text.index("❌ **Paris, London**")
        await night.wait(60)
        await night.restart()
        await press(night, night.ana, "It doesn't", page)
        await night.party.press(night.ana, page.buttons[2]["custom_id"])
        await press(night, night.ana, "Finish", page)
        assert "🥇 **Teo** · 1\n-# 3 players" in night.last().text
        assert "Ana ruled on 2 answers" in night.last().text
        assert "london" not in (night.text() + night.game().model_dump_json()).lower()


async def test_without_a_review_doubt_gets_the_benefit_but_not_a_hedge(game_night, quick_process):  # noqa: F811
    async with game_night() as night:
        await doubtful_card(night)
        await night.wait(16)
        assert "**Paris** · 67%" in night.last().text
        assert "Teo" not in night.last().text


async def test_the_hosts_commands(game_night):
    async with game_night() as night:
        await start(night, cards=3, seconds=60)
        await hand_in(night, night.leo, answers(night), done=False)
        await hand_in(night, night.mia, answers(night)[:1], done=False)
        assert told(await night.command(night.teo, "join")) == say("refusal.no_need_to_join")
        assert "tap **Answer**" in told(await night.command(night.teo, "new"))
        assert "Only the host" in told(await move_on(night, night.leo))
        await night.command(night.ana, "pause")
        assert [shown.filenames for shown in night.from_the_bot() if shown.filenames] == [["cover.png"]]
        await night.wait(400)
        assert "Only the host" in told(await night.command(night.mia, "end"))
        await night.command(night.ana, "resume")
        assert night.seconds_left() > 55
        await night.command(night.ana, "remove", player=night.leo)
        assert told(await night.tap(night.leo, "crowd_open")) == say("refusal.barred")
        await night.command(night.ana, "skip")
        assert "🥇 **Mia** · 1\n-# 1 player" in night.last().text
        await night.command(night.ana, "end")
        assert say("over.unfinished") in night.last().text
        assert not await night.bot.services.store.database.fetch("SELECT * FROM crowd_results")


async def test_three_cards_that_nobody_answers_pause_it_and_anyone_resumes(game_night):
    async with game_night() as night:
        await start(night, seconds=15)
        for _ in range(12):
            await night.wait(10)
        assert (night.game().step, night.game().pause.reason) == (3, "idle")
        await night.command(night.teo, "resume")
        assert night.game().pause is None


async def test_a_full_crowd_refuses_the_next(game_night, database_url, monkeypatch):
    monkeypatch.setattr("cogs.crowd.play.MAX_CROWD", 2)
    async with game_night(database_url=database_url) as night:
        await start(night)
        replies = await night.at_once(*((person, night.button("crowd_open")) for person in night.people[:4]))
        assert replies.count(say("refusal.crowd_full", most=2)) == 2


async def test_a_long_card_stays_within_fifteen_limited_requests(game_night, wire, quick_process):  # noqa: F811
    async with game_night(names=[f"P{number}" for number in range(20)]) as night:
        await add_capitals(night)
        await night.command(host := night.people[0], "new", format="crowd", deck="Capitals", seconds=600)
        sent = len(wire.requests)
        await night.tap(host, "crowd_start")
        card = night.last()
        for person in night.people[:20]:
            await press(night, person, "Answer", card)
            await night.wait(29)
        await (await night.open_form(person, "crowd_several"))(answers="\n".join(["Paris Texas"] * 6))
        while night.game().stage.phase != "reveal":
            await night.wait(5)
        assert sum(request.is_limited for request in wire.requests[sent:]) <= 14


async def test_an_answer_racing_the_close_is_counted_or_refused(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await start(night, cards=4)
        outcomes = set()
        for place in (0, 2, 4, None):
            players, right = night.people[1:], answers(night)[0]
            forms = []
            for person in players:
                await night.tap(person, "crowd_open")
                form = await night.open_form(person, "crowd_slot", 0)
                forms.append(lambda form=form: form(answer=right))  # noqa: B023
            pads = [night.find(person, night.button("crowd_several")) for person in players]
            if place is None:
                await move_on(night)
            else:
                card, button = night.find(night.ana, night.button("crowd_open")), night.button("crowd_on", 0)
                forms.insert(place, lambda: night.click(night.ana, card, button))  # noqa: B023
            await simultaneously(night.env, forms)
            saved = ["1️⃣ **" in pad.text for pad in pads]
            assert all(kept or pad.text == say("refusal.time_up") for kept, pad in zip(saved, pads, strict=True))
            assert sum(night.game().stage.right) == sum(saved)
            outcomes.update(saved)
            await move_on(night)
        assert outcomes == {True, False}


async def test_a_restart_between_the_close_and_the_count_loses_nothing(game_night, monkeypatch):
    async with game_night() as night:
        await start(night)
        await hand_in(night, night.leo, answers(night))
        monkeypatch.setattr(night.bot.services.table, "followers", [])
        await move_on(night)
        await night.restart(downtime=30)
        assert "**Leo** · 6" in night.last().text


async def test_an_own_deck_is_asked_once_through_and_never_topped_up_unasked(game_night, quick_process):  # noqa: F811
    rows = [("Capitals", *pair) for pair in CAPITALS.items()]
    rows += [("Doubles", f"Twice {n}", 2 * n) for n in range(101, 109)]
    async with game_night(art=True) as night:
        await Keeper(night).add(sheet(rows, "Exam.csv"))
        await night.command(night.ana, "new", format="crowd", deck="Exam")
        assert "only **3** of the 5 cards" in night.last().text
        await night.tap(night.ana, "crowd_start")
        cards = [night.game().hands[0].card, *night.game().blue.stock]
        assert sorted(aliases[0] for card in cards for aliases in card.answers) == sorted(str(r[2]) for r in rows)
        for _ in range(4):
            await move_on(night)
        await hand_in(night, night.leo, answers(night))
        assert night.find(night.leo, night.button("crowd_several")).labels[:3] == ["1", "2", "Keep writing"]
        await move_on(night)
        assert "You got 2 of 2" in (await press(night, night.leo, "My marks")).text


def test_thirty_questions_are_five_cards_each_with_its_own_clue():
    sizes = {"Rivers": 7, "Kings": 11, "Stars": 12}
    pools = [
        Card(
            id=clue,
            colour=Colour.BLUE,
            clue=clue,
            items=[Item(prompt=f"Q{n}", answers=[f"{clue[0]}{n}"]) for n in range(size)],
        )
        for clue, size in sizes.items()
    ]
    random.Random(1).shuffle(pools)
    cards = deal_questions(pools, 5, {}, ["Exam"])
    asked = {
        aliases[0]: f"{c.face.clue} {p}" for c in cards for p, aliases in zip(c.face.prompts, c.answers, strict=True)
    }
    assert ([len(card.answers) for card in cards], len(asked)) == ([6] * 5, 30)
    assert all(clue in asked[f"{clue[0]}{n}"] for clue, size in sizes.items() for n in range(size))
    seen = dict.fromkeys((key for card in cards[:4] for key in card.item_keys), 1)
    assert set(deal_questions(pools, 1, seen, ["Exam"])[0].item_keys) == set(cards[4].item_keys)


async def test_bad_options_say_what_to_do(game_night):
    async with game_night() as night:
        assert told(await night.command(night.ana, "new", cards=3)) == say("crowd.cards_need_a_crowd")
        assert "no deck called **Nope**" in told(await night.command(night.ana, "new", format="crowd", deck="Nope"))
        await night.command(night.ana, "new", format="crowd")
        form = await night.open_form(night.ana, "crowd_settings")
        assert told(await form(cards="21", seconds="60")) == say("crowd.bad_cards", most=20)
        await (await night.open_form(night.ana, "crowd_settings"))(cards="20", seconds="60")
        await (await night.open_form(night.ana, "cards"))(access=["text_only"])
        await night.tap(night.ana, "crowd_start")
        cards = [night.game().hands[0].card, *night.game().blue.stock]
        assert (len({card.key for card in cards}), night.game().options.seconds) == (20, 60)
        assert not any(any(card.face.pictures) for card in cards)


async def test_made_up_players_fill_the_demos_crowd(game_night):
    async with game_night() as night:
        await start(night, cards=1)
        crowd = MadeUpCrowd(night)
        while night.game().stage.phase == "writing":
            await night.wait(9)
            await crowd.catch_up()
        await night.wait(16)
        assert "24 players" in night.text()


async def test_each_distinct_guess_is_judged_once_even_when_some_are_judged_ahead(game_night, monkeypatch):
    judged = []
    monkeypatch.setattr("cogs.crowd.counting.LARGE_CROWD", 1)
    monkeypatch.setattr(
        "bot.table.open_cards.opinion_on",
        lambda guess, *a, **k: judged.append(guess.text) or opinion_on(guess, *a, **k),
    )
    async with game_night() as night:
        await start(night)
        await hand_in(night, night.leo, ["qqqq"], done=False)
        await night.wait(21)
        await night.wait(11)
        assert judged == ["qqqq"]
        await hand_in(night, night.mia, ["qqqq", "zzzz"])
        await move_on(night)
        assert (judged, night.game().stage.answering) == (["qqqq", "zzzz"], 2)
