"""Friends' cards at the table."""

import pytest

from bot.rules.actions import Actor, Configure
from bot.rules.stages import Picking
from bot.ui.text import Text
from tests.games.test_own_decks import choose_decks, dealt
from tests.support import crowd
from tests.support.friends import PETS, Maker, other_lines, photos, stored_pictures
from tests.support.night import correcting, told, writing
from tests.support.own_decks import Keeper, quick_process, sums  # noqa: F401

say = Text("en")
quick = pytest.mark.usefixtures("quick_process")


async def without_approval(night):
    await night.command(night.manager(), "settings", friends_cards="open")


async def deal_the_friends_card(night):
    """To the team of Ana and Leo, whoever picks first."""
    await night.party.gather(night.teams(2, 1))
    await (await night.open_form(night.ana, "settings"))(starting_team=["0"])
    await night.tap(night.ana, "friends", True)
    await night.tap(night.ana, "start", False)
    offer = night.last().text
    await night.tap(night.ana, "pick", 0)
    await night.party.play(writing())
    return offer


async def test_they_are_off_until_the_host_taps_and_then_the_least_played_come_first(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await without_approval(night)
        for number in range(5):
            await Maker(night, night.eva).make(f"Pets {number}", other_lines(number))
        await night.begin(1, 1)
        assert not any(card.face.authors for card in dealt(night.game()))
        await night.command(night.ana, "end")

        played = set()
        for _ in range(2):
            await night.party.gather(night.teams(1, 1))
            assert "Only the host" in told(await night.tap(night.leo, "friends", True))
            await night.tap(night.ana, "friends", True)
            assert "5 friends' cards" in night.last().text
            await night.tap(night.ana, "start", False)
            game = night.game()
            assert [card.face.colour for card in dealt(game) if card.face.authors] == ["blue"] * 4
            assert all(clue.startswith("Pets") and clue not in played for clue in game.blue.clues)
            await night.party.play(lambda game: not isinstance(game.stage, Picking))
            played |= {hand.card.face.clue for hand in night.game().hands}
            await night.command(night.ana, "end")


@quick
async def test_they_fill_a_short_deck_and_text_only_leaves_out_those_with_pictures(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sums(6))
        (deck,) = await mod.decks()
        maker = Maker(night, mod.person)
        for number in range(6):
            await maker.make(f"Pets {number}", other_lines(number))
        await maker.make("Photos", pictures=photos(1))
        await choose_decks(night, deck, access=["text_only"])
        await night.tap(night.ana, "friends", True)
        assert night.game().stage.supply.blue == deck.blue + 6
        await night.tap(night.ana, "top_up")
        await night.tap(night.ana, "start", False)
        blue = [card.face.clue[:4] for card in dealt(night.game()) if card.face.colour == "blue"]
        assert (len(blue), set(blue), blue.count("Pets")) == (8, {"Pets", "Sums"}, max(4, 8 - deck.blue))


async def test_the_offer_the_pad_and_the_reveal_say_whose_it_is_and_its_author_cannot_write(game_night):
    async with game_night() as night:
        await without_approval(night)
        await Maker(night, night.ana).make(lines=other_lines(1) + " // She is white")
        assert "**Our pets** · ✍️ Ana" in await deal_the_friends_card(night)
        await night.restart()
        thread, refused = night.thread_of(night.ana), say("refusal.own_card")
        assert f"By Ana\n{say('friends.hands_off')}" in night.text(thread)

        assert told(await night.tap(night.ana, "slot", 0)) == refused
        assert told(await (await night.open_form(night.ana, "several"))(answers="1) Miso")) == refused
        await night.ana.send(thread, "2 Toby")
        assert refused in night.text(thread)
        await night.answer(night.leo, 0, "Miso")
        await night.answer(night.leo, 0, "Mimi")
        assert (
            told(await night.press_label(night.ana, night.find(night.ana, night.button("slot", 0)), "1: Miso"))
            == refused
        )
        assert night.entries(0) == ["Mimi", None, None, None, None, None]

        await night.hand_in(night.leo, night.mia)
        await night.party.play(correcting)
        assert "By Ana" in night.text()
        assert "💡 She is white" in night.text()


@pytest.mark.parametrize("kind", ["ultimo_elige", "todos_todas"])
async def test_an_author_is_refused_in_the_other_blue_rounds_too(game_night, kind):
    async with game_night() as night:
        await without_approval(night)
        for number in range(2):
            await Maker(night, night.ana).make(f"Pets {number}", other_lines(number))
        game = await night.party.gather(night.teams(1, 1))
        await night.bot.services.table.act(game.id, Configure(Actor(game.host), {"friends": True}, rounds=(kind,)))
        await night.tap(night.ana, "start", False)
        for envelope in range(2):
            picker = night.game().team(night.game().stage.picker).player_ids[0]
            await night.tap(night.person(picker), "pick", envelope)
        await night.party.play(writing())
        for _ in range(2 if kind == "todos_todas" else 1):
            await night.wait(5)
            await night.ana.send(night.thread_of(night.ana), "1 Miso")
            await night.answer(night.leo, 0, "Miso")
            assert (night.entries(0)[0], night.entries(1)[0]) == (None, "Miso")
            await night.hand_in(night.ana, night.leo)
        assert correcting(night.game())


@quick
async def test_on_a_shared_card_each_author_writes_in_the_others_slots(game_night):
    async with game_night() as night:
        await without_approval(night)
        for shade, person in enumerate((night.ana, night.leo, night.ana, night.eva, night.eva, night.eva)):
            await Maker(night, person).add(*photos(shade), PETS[shade])
        assert "✍️ Ana, Leo and Eva" in await deal_the_friends_card(night)
        assert "By Ana (1, 3), Leo (2) and Eva (4, 5, 6)" in night.text(night.thread_of(night.ana))
        assert told(await night.tap(night.ana, "slot", 2)) == say("refusal.own_item", number=3)
        await (await night.open_form(night.ana, "several"))(answers="Toby\nKiwi")
        await night.answer(night.leo, 0, "Miso")
        assert night.entries(0) == ["Miso", "Toby", None, "Kiwi", None, None]


@quick
async def test_a_running_game_keeps_a_forgotten_authors_card_but_not_their_name(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        await without_approval(night)
        eva = Maker(night, night.eva)
        for number in range(3):
            await eva.make(f"Pets {number}", other_lines(number), pictures=photos(number))
        await deal_the_friends_card(night)
        await eva.tap(night.shown(await night.command(night.eva, "forget")), say("forget.confirm"))
        game = night.game()
        assert '"name":"Eva"' not in game.model_dump_json()
        assert f"By {say('someone')}" in night.last(night.thread_of(night.ana)).text
        assert await stored_pictures(night) == 3
        await night.command(night.ana, "end")
        await night.wait(5)
        await night.bot.services.store.guilds.purge(night.env.now().timestamp())
        assert await stored_pictures(night) == 0


async def test_a_crowd_plays_them_first_and_their_author_sits_out(game_night):
    async with game_night() as night:
        await without_approval(night)
        eva = Maker(night, night.eva)
        for number in range(2):
            await eva.make(f"Pets {number}", other_lines(number))
        await night.command(night.ana, "new", format="crowd", cards=5)
        await night.tap(night.ana, "friends", True)
        await night.tap(night.ana, "crowd_start")
        assert "By Eva" in night.last().text
        pad = told(await night.tap(night.eva, "crowd_open"))
        assert say("friends.hands_off") in pad and say("pad.how.buttons") not in pad
        assert told(await night.tap(night.eva, "crowd_slot", 0)) == say("refusal.own_card")
        assert told(await (await night.open_form(night.eva, "crowd_several"))(answers="Miso")) == say(
            "refusal.own_card"
        )
        await crowd.hand_in(night, night.leo, PETS)
        await crowd.move_on(night)
        assert "By Eva" in night.last().text
        assert "**Leo** · 6" in night.last().text

        await eva.tap(night.shown(await night.command(night.eva, "forget")), say("forget.confirm"))
        await crowd.move_on(night)
        assert f"By {say('someone')}" in night.last().text
        with night.other_connection() as database:
            assert '"name":"Eva"' not in "".join(database.iterdump())
