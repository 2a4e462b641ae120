"""What the bot locks, and what it leaves to the correctors."""

import pytest

from tests.support.night import correcting, writing
from tests.support.own_decks import Keeper, quick_process, sheet  # noqa: F401


async def marks_for(night, spell):
    """Ana answers the first card, spelling each answer her way."""
    await night.party.play(writing())
    game = night.game()
    answers = game.hands[game.stage.sheet_of(0).card].card.answers
    await night.ana.send(
        night.thread_of(night.ana), "\n".join(f"{n + 1}. {spell(n, each[0])}" for n, each in enumerate(answers))
    )
    await night.wait(night.seconds_left() + 5)
    assert correcting(night.game())
    return [(mark.value, mark.locked) for mark in night.game().stage.sheet_of(0).marks]


@pytest.mark.usefixtures("quick_process")
async def test_on_a_servers_own_card_a_missing_accent_is_right_but_the_correctors_may_flip_it(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sheet([("Spelling", f"Spell song number {n}", f"Canción {n}") for n in range(72)]))
        await night.party.gather(night.teams(1, 1))
        await (await night.open_form(night.ana, "cards"))(decks=[str(deck.id) for deck in await mod.decks()])
        await night.tap(night.ana, "start", False)
        await night.restart()
        marks = await marks_for(night, lambda slot, answer: answer.upper() if slot else answer.replace("ó", "o"))
        assert marks == [("correct", False), *[("correct", True)] * 5]
        await night.tap(night.leo, "mark", 0, 0, False)
        assert night.game().stage.sheet_of(0).marks[0].value == "wrong"


async def test_on_our_cards_accents_never_keep_a_match_from_locking(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        accented = str.maketrans("aeiou", "àèìòù")
        marks = await marks_for(night, lambda slot, answer: answer.translate(accented) if slot else "zzzz")
        assert marks == [("wrong", False), *[("correct", True)] * 5]
