"""Correcting, appealing and learning, through the real bot."""

import pytest

from bot.library.bundled import bundled_cards
from bot.table import dealer
from tests.support.night import say, told, writing

FOXES, WHALES = 0, 1


def a_long_answer(night):
    """A slot of the Foxes' card, and its answer with a phone's slip in it."""
    card = next(hand.card for hand in night.game().hands if hand.team == FOXES)
    slot = max(range(6), key=lambda slot: len(card.answers[slot][0]))
    return slot, card.answers[slot][0], card.answers[slot][0] + card.answers[slot][0][-1]


async def hand_in(night):
    for sheet in night.game().stage.sheets:
        if not sheet.done:
            await night.hand_in(night.person(sheet.writers[0]))


async def test_a_rejected_answer_is_appealed_and_a_third_team_decides(game_night):
    async with game_night() as night:
        await night.begin(1, 1, 1, until=writing())
        slot, answer, slip = a_long_answer(night)
        await night.answer(night.ana, slot, slip)
        await hand_in(night)
        sheet = night.find(night.mia, night.button("confirm", FOXES))
        assert f"✅ `{slot + 1}` **{slip}** → {answer}" in sheet.text.replace("\\", "")
        assert [button.get("disabled", False) for button in sheet.buttons[:6]].count(True) == 5
        await night.tap(night.mia, "mark", FOXES, slot, False)
        assert say("correct.changed_by", name="Mia") in sheet.text
        await night.tap(night.mia, "confirm", FOXES)
        assert night.pinged(night.last()) == {"Ana"}
        await night.tap(night.ana, "appeal", FOXES, True)
        assert night.pinged(night.last()) == {"Leo"}
        assert told(await night.tap(night.mia, "rule", FOXES, slot, False)).startswith("This appeal is for 🐳")
        await night.tap(night.leo, "rule", FOXES, slot, True)
        assert say("correct.spaces", count=1, team="🦊 Foxes") in sheet.text
        assert night.game().team(FOXES).score == 1


@pytest.mark.parametrize("appeals_unheard", [False, True])
async def test_a_server_learns_what_its_correctors_accept_and_forgets_what_they_reject(
    game_night, monkeypatch, appeals_unheard
):
    template = next(card for card in bundled_cards("en") if not card.is_list)
    same_six = [
        template.but(id=f"{colour}{n}", colour=colour, items=template.items[:6])
        for colour in type(template.colour)
        for n in range(8)
    ]
    monkeypatch.setattr(dealer, "bundled_cards", lambda language: same_six)

    async with game_night() as night:

        async def premark_then(verdict):
            await night.begin(1, 1, until=writing())
            slot = night.game().hands[-1].card.answers.index(template.items[0].answers)
            await night.answer(night.ana, slot, "our family's word")
            await hand_in(night)
            mark = night.game().stage.sheet_of(FOXES).marks[slot]
            if mark.counts != verdict:
                await night.tap(night.leo, "mark", FOXES, slot, verdict)
            await night.tap(night.leo, "confirm", FOXES)
            if night.game().stage.phase == "appealing":
                await night.tap(night.ana, "appeal", FOXES, appeals_unheard)
            await night.command(night.ana, "end")
            return mark.premark, mark.locked

        assert await premark_then(True) == ("wrong", False)
        await night.restart()
        home = night.channel, night.people
        elsewhere = night.env.create_guild("Elsewhere")
        night.channel = elsewhere.create_text_channel("games")
        night.people = [elsewhere.add_member(person.user) for person in night.people]
        await night.env.settle()
        assert await premark_then(False) == ("wrong", False)
        night.channel, night.people = home
        assert await premark_then(False) == ("correct", False)
        assert await premark_then(False) == ("wrong", False)


@pytest.mark.exhaustive
async def test_a_server_sees_no_item_twice_in_ten_games_of_three_teams_across_restarts(game_night):
    async with game_night() as night:
        played = {}
        for number in range(10):
            await night.begin(1, 1, 1)
            while game := night.game():
                played |= {(number, hand.card.key): hand.card for hand in game.hands}
                await night.command(night.ana, "skip")
            await night.restart()
        items = [key for card in played.values() for key in card.item_keys or [card.key]]
        assert len(played) == 10 * 12
        assert len(set(items)) == len(items)
