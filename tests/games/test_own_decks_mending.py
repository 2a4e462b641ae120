"""`/ilustrado deck preview`: seeing every item, and mending or deleting one."""

import pytest

from bot.library.deck_rows import rows_of
from bot.library.importing import read_deck
from bot.store.decks import ReplacedError
from tests.library.importing.files import CAPITALS, picture, zipped
from tests.support.night import say, told
from tests.support.own_decks import Keeper, quick_process, sheet, sums  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_process")

CAPITAL_ROWS = [("Capitals", *pair) for pair in CAPITALS]


async def exported(mod):
    return read_deck(*mod.file(await mod.run("export", deck=(await mod.names())[0]))).deck


async def test_every_item_is_shown_with_all_its_aliases(game_night):
    aliases = [f"{n} {'a' * 95}" for n in range(20)]
    rows = [("Art", f"Q{n}?", f"A{n}x", ";".join(aliases) if n in (7, 8) else f"B{n}") for n in range(11)]
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sheet(rows, header=("Clue", "Question", "Answer", "Aliases")))
        shown = await mod.run("preview", deck="quiz")
        seen = shown.text
        while "More of this card" in shown.labels:
            await mod.tap(shown, "More of this card")
            seen += shown.text
        for n, (_, question, answer, others) in enumerate(rows, 1):
            assert seen.count(f"**{n}.** {question} → {answer} (also: {others.replace(';', '; ')})") == 1


async def test_a_mended_item_is_stored_and_its_form_outlives_a_restart(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        mod = Keeper(night)
        await mod.add(sheet(CAPITAL_ROWS))
        (before,), shown = await mod.decks(), await mod.run("preview", deck="quiz")
        await night.restart()
        await mod.mend(shown, 2, aliases="La Habana\n\n Habana", explanation="On the *north* coast")
        assert "**2.** Cuba → Havana (also: La Habana; Habana)\n-# 💡 On the \\*north\\* coast" in shown.text
        await mod.mend(shown, 2, prompt="Cuba!")
        item = (await exported(mod)).cards[0].items[1]
        assert (item.prompt, item.answers) == ("Cuba!", ("Havana", "La Habana", "Habana"))
        assert ([deck.id for deck in await mod.decks()], await mod.stored_rows()) == ([before.id], [1, 1, 8, 0])


@pytest.mark.parametrize(
    ("typed", "flaw"),
    [
        ({"answer": " "}, "needs an answer"),
        ({"prompt": ""}, "needs a question"),
        ({"aliases": "a" * 101}, "each answer 100"),
        ({"aliases": "\n".join(map(str, range(30)))}, "up to 30 answers"),
        ({"delete": ["yes"]}, "a card needs six"),
    ],
)
async def test_a_change_that_would_spoil_a_card_is_refused(game_night, typed, flaw):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sheet(CAPITAL_ROWS))
        before = await mod.decks()
        assert flaw in told(await mod.mend(await mod.run("preview", deck="quiz"), 1, **typed))
        assert await mod.decks() == before


async def test_deleting_takes_the_picture_away_and_five_left_join_another_card_with_their_clue(game_night):
    photos = {
        f"{folder}/{folder} {'abcdef'[n]}.png": picture(n + at)
        for folder, at in (("Art", 0), ("Zoo", 6))
        for n in range(6)
    }
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(("Trip.zip", zipped(photos)))
        shown = await mod.run("preview", deck="Trip")
        await mod.mend(shown, 1, delete=["yes"])
        assert shown.text.startswith(say("deck.mend.rehoused"))
        await mod.mend(shown, 1, delete=["yes"])
        assert shown.text.startswith(say("deck.mend.deleted"))
        (card,) = (await exported(mod)).cards
        assert [(item.prompt, item.answers[0]) for item in card.items[4:6]] == [("", "Zoo f"), ("Art", "Art b")]
        assert await mod.stored_rows() == [1, 1, 10, 10]


async def test_an_answer_of_a_list_can_be_mended(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sheet([("Cities", "", city) for _, city in CAPITALS]))
        await mod.mend(await mod.run("preview", deck="quiz"), 1, answer="Quito")
        (card,) = (await exported(mod)).cards
        assert (card.is_list, card.items[0].answers) == (True, ("Quito",))


async def test_only_a_manager_mends_and_never_over_a_newer_change(game_night):
    async with game_night() as night:
        mod, ana = Keeper(night), Keeper(night, night.ana)
        await mod.add(sums(1))
        (old,), first, second = await mod.decks(), *[await mod.run("preview", deck="Sums") for _ in range(2)]
        theirs = await ana.run("list")
        theirs.stored.components = first.stored.components
        assert told(await ana.tap(theirs, "1")) == say("error.managers_only")
        form = await mod.tap(second, "1")
        await mod.mend(first, 1, answer="mil")
        assert told(await night.submit(mod.person, second, form, {"answer": "late"})) == say("deck.gone")
        with pytest.raises(ReplacedError):
            rows = rows_of(read_deck(*sums(1)).deck)
            await night.bot.services.store.decks.save(night.guild.id, 1, rows, mends=old.edition)
        assert (await exported(mod)).cards[0].items[0].answers == ("mil",)
