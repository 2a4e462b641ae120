"""A crowd with a careless host and players: removals undone, late taps, hedges and a deck that doesn't fit."""

import pytest

from bot.library.bundled import bundled_cards
from bot.rules.cards import DealtCard, Face
from bot.rules.open_card.marking import Guess, opinion_on
from tests.games.test_teaching import REPORT, cells, forget
from tests.support.crowd import CAPITALS, add_capitals, answers, hand_in, move_on, press, start
from tests.support.friends import PETS, Maker, photos
from tests.support.night import say, told
from tests.support.own_decks import Keeper, quick_process, sheet  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_process")


async def test_readmitting_someone_gives_back_their_marks_and_rank_even_on_the_last_reveal(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await start(night, cards=1)
        for person, right in ((night.leo, 6), (night.mia, 2), (night.teo, 4)):
            await hand_in(night, person, answers(night)[:right])
        await night.command(night.ana, "remove", player=night.leo)
        await move_on(night)
        reveal = night.last()
        assert "🥇 **Teo** · 4\n🥈 **Mia** · 2\n-# 2 players" in reveal.text
        await night.command(night.ana, "readmit", player=night.leo)
        await night.command(night.ana, "remove", player=night.teo)
        await night.wait(2)
        assert "🥇 **Leo** · 6\n🥈 **Mia** · 2\n-# 2 players" in reveal.text
        assert "number **2** of 2" in (await press(night, night.mia, "My marks", reveal)).text
        await move_on(night)
        assert "Leo wins" in night.last().text
        assert {row[3] for row in cells(night, await press(night, night.ana, REPORT))[1:]} == {"Leo", "Mia"}


async def test_a_removed_players_guesses_leave_the_review(game_night):
    async with game_night() as night:
        await add_capitals(night)
        await start(night, deck="Capitals")
        await hand_in(night, night.leo, {"France": "Paris stinks"})
        await hand_in(night, night.mia, {"France": "Paris Texas"})
        await move_on(night)
        call = night.last()
        await night.command(night.ana, "remove", player=night.leo)
        page = await press(night, night.ana, "Review", call)
        assert ("Texas" in page.text, "stinks" in page.text) == (True, False)


async def test_the_ranks_close_up_behind_a_forgotten_host(game_night):
    async with game_night() as night:
        await start(night, cards=1)
        await hand_in(night, night.ana, answers(night))
        await hand_in(night, night.leo, answers(night)[:1])
        await move_on(night)
        await forget(night, night.ana)
        assert "number **1** of 1" in (await press(night, night.leo, "My marks")).text
        assert told(await night.command(night.leo, "pause")) == say("error.managers_only")


async def test_someone_who_is_late_with_done_hears_that_their_answers_count(game_night):
    async with game_night() as night:
        await start(night)
        for person in (night.leo, night.mia):
            await hand_in(night, person, answers(night)[:2], done=False)
        pads = [night.find(person, night.button("crowd_several")) for person in (night.leo, night.mia)]
        form = await night.open_form(night.mia, "crowd_slot", 2)
        await night.command(night.leo, "score")
        assert (await press(night, night.leo, "My marks")).text == say("crowd.no_marks_yet")
        await move_on(night)
        await night.tap(night.leo, "crowd_done", True)
        await form(answer="late")
        assert [pad.text for pad in pads] == [say("crowd.handed_in"), say("crowd.form_too_late")]


async def test_the_lobby_offers_a_sixth_card_for_a_thirty_first_question(game_night):
    async with game_night() as night:
        await Keeper(night).add(sheet([("Doubles", f"Twice {n}", 2 * n) for n in range(101, 132)], "Exam.csv"))
        await night.command(night.ana, "new", format="crowd", deck="Exam")
        assert say("crowd.left_over", count=5) in night.last().text
        assert "Only the host" in (await press(night, night.leo, "Play 6 cards")).text
        await press(night, night.ana, "Play 6 cards")
        assert "Not all" not in night.last().text
        await night.tap(night.ana, "crowd_start")
        cards = [night.game().hands[0].card, *night.game().blue.stock]
        assert [len(card.answers) for card in cards] == [6, 6, 6, 6, 6, 1]


async def test_an_author_does_not_miss_their_own_item(game_night):
    async with game_night() as night:
        await night.command(night.manager(), "settings", friends_cards="open")
        for person, photo, pet in zip(night.people, photos(10, 50, 90, 130, 170, 210), PETS, strict=False):
            await Maker(night, person).add(photo, pet)
        await night.command(night.ana, "new", format="crowd", cards=1)
        await night.tap(night.ana, "friends", True)
        await night.tap(night.ana, "crowd_start")
        for person, own in ((night.leo, "Toby"), (night.mia, "Luna")):
            await hand_in(night, person, [pet if pet != own else "" for pet in answers(night)])
        await move_on(night)
        assert night.last().text.count("100%") == 6
        marks = (await press(night, night.leo, "My marks")).text
        assert ("You got 5 of 5" in marks, "❌" in marks) == (True, False)
        await move_on(night)
        assert say("report.all_right") in (await press(night, night.ana, REPORT)).text


async def test_a_hedge_with_an_answer_from_elsewhere_in_the_deck_gets_no_benefit(game_night):
    spare = {"Spain": "Madrid", "Italy": "Rome", "Cuba": "Havana", "Mali": "Bamako", "Togo": "Lomé", "Fiji": "Suva"}
    async with game_night() as night:
        await Keeper(night).add(sheet([("Capitals", *pair) for pair in (CAPITALS | spare).items()], "Capitals.csv"))
        await start(night, deck="Capitals", cards=1)
        first = answers(night)[0]
        elsewhere = next(city for city in (CAPITALS | spare).values() if city not in answers(night))
        await hand_in(night, night.leo, [f"{first} {elsewhere}"])
        await hand_in(night, night.mia, [f"{first} downtown"])
        await move_on(night)
        await night.wait(16)
        assert "🥇 **Mia** · 1\n-# 2 players" in night.last().text


async def test_a_bundled_card_knows_the_rest_of_its_pool(game_night):
    async with game_night() as night:
        await start(night)
        dealt = night.game().hands[0].card
        pool = next(card for card in bundled_cards("en") if card.key == dealt.key)
        other = next(item.answers[0] for item in pool.items if item.key not in dealt.item_keys)
        await hand_in(night, night.leo, [f"{answer} {other}" for answer in answers(night)])
        await move_on(night)
        await night.wait(16)
        assert say("crowd.no_points") in night.text()


@pytest.mark.parametrize(
    ("slot", "guess", "counts"),
    [
        *((0, hedge, False) for hedge in ("Paris-Lima", "Paris maybe Lima", "Pariss Lima", "Paris, London")),
        *((0, aside, True) for aside in ("Paris, France", "Paris (the capital)", "Paris Texas")),
        (2, "Leonardo da Vinci, the painter", True),
        (3, "The Scream, the Kiss", False),
        (4, "北京、ソウル", False),
        (5, "ソウルか北京", False),
        (5, "ソウルです", True),
    ],
)
def test_what_is_a_hedge(slot, guess, counts):
    shown = ("Paris", "Lima", "Leonardo da Vinci", "The Scream", "北京", "ソウル")
    face = Face(colour="blue", clue="Quiz", prompts=("",) * 6)
    card = DealtCard(key="", face=face, answers=tuple((answer,) for answer in shown))
    assert opinion_on(Guess(slot, guess), card, "en").counts == counts
