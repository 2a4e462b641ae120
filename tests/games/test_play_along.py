"""Playing along with a duel, which is also where the open card's pad is tested."""

import asyncio
import time

import pytest

from bot.demo.shown import Shown, walk
from bot.rules.actions import Actor, Configure, Skip
from bot.rules.cards import Colour, DealtCard, Face
from bot.rules.open_card import OpenSheet
from bot.rules.open_card.marking import Guess, guesses_in, marked, opinion_on
from tests.support.night import say, told, writing


async def duel(night):
    """Ana and Leo against Mia and Teo. Gives the answers, and a teammate who isn't playing."""
    await night.party.gather(night.teams(2, 2))
    await night.bot.services.table.act(night.game().id, _only_duels(night))
    await night.tap(night.ana, "start", False)
    await night.party.play(writing(1))
    game = night.game()
    duelists = {writer for sheet in game.stage.sheets for writer in sheet.writers}
    card = game.hands[game.stage.sheets[0].card].card
    return [aliases[0] for aliases in card.answers], next(p for p in night.people if p.id not in duelists)


def _only_duels(night):
    return Configure(Actor(night.ana.id), {}, rounds=("duelo",))


async def write(night, person, slot, text):
    return await (await night.open_form(person, "along_slot", slot))(answer=text)


def pad_of(night, person):
    return night.find(person, night.button("along_several"))


async def test_the_stands_play_unseen_and_the_best_is_named_after_a_restart(game_night, wire, database_url):
    async with game_night(database_url=database_url) as night:
        answers, teammate = await duel(night)
        before, sent = night.text(), len(wire.requests)
        for person, right in ((night.eva, 2), (teammate, 1)):
            await night.tap(person, "along")
            for slot in range(right):
                await write(night, person, slot, answers[slot])
        await write(night, night.eva, 5, "zzzz")
        assert not [request for request in wire.requests[sent:] if request.is_limited]
        assert night.text() == before
        assert "zzzz" not in night.game().model_dump_json()
        pad, watch = pad_of(night, night.eva), night.find(night.eva, night.button("along"))
        (url,) = [item["media"]["url"] for part in walk(pad.stored.components) for item in part.get("items", ())]
        assert (pad.filenames, url) == ([], watch.stored.attachments[0]["url"])

        marks = night.button("along_marks")
        await night.restart()
        await night.command(night.ana, "skip")
        assert f"🥇 **Eva** · 2/6\n🥈 **{teammate.name}** · 1/6" in night.text()
        assert "zzzz" not in night.text()
        assert [team.score for team in night.game().teams] == [0, 0]
        assert "You got 2 of 6" in told(await night.party.press(night.eva, marks))

        await night.command(night.eva, "forget")
        await night.party.press(night.eva, "il:forget:0:0")
        store = night.bot.services.store
        assert await store.database.fetch("SELECT user_id FROM open_answers") == [(teammate.id,)]
        await store.guilds.purge(night.env.now().timestamp())
        assert await store.database.fetch("SELECT user_id FROM open_pads") == [(teammate.id,)]
        await night.command(night.ana, "end")
        await store.guilds.purge(night.env.now().timestamp() + 7 * 86400)
        for table in ("open_pads", "open_answers", "open_cards"):
            assert await store.database.fetch(f"SELECT * FROM {table}") == []


async def test_the_pad_takes_several_lines_brings_an_answer_back_and_closes(game_night):
    async with game_night() as night:
        await duel(night)
        duelist = night.person(night.game().stage.sheets[0].writers[0])
        assert told(await night.tap(duelist, "along")) == say("refusal.duelist")
        await night.tap(night.eva, "along")
        await (await night.open_form(night.eva, "along_several"))(answers="Lima\nQuito")
        old_form = await night.open_form(night.eva, "along_several")
        await write(night, night.eva, 0, "Cusco")
        await old_form(answers="1) Lima\n2) Quito\n3) Bogotá\n4)\n5)\n6)")
        assert "**Cusco**\n2️⃣ **Quito**\n3️⃣ **Bogotá**" in pad_of(night, night.eva).text
        (back,) = [button for button in pad_of(night, night.eva).buttons if button["label"] == "1: Lima"]
        await night.party.press(night.eva, back["custom_id"])
        assert "1️⃣ **Lima**" in pad_of(night, night.eva).text
        await night.tap(night.eva, "along_done", True)
        assert say("open.done") in pad_of(night, night.eva).text

        pad, late = pad_of(night, night.eva), await night.open_form(night.eva, "along_slot", 3)
        await night.command(night.ana, "pause")
        await late(answer="Caracas")
        assert (Shown(pad.stored).text, pad.alt_texts) == (say("open.paused"), [])
        await night.command(night.ana, "resume")
        await night.tap(night.eva, "along")
        pad, late = pad_of(night, night.eva), await night.open_form(night.eva, "along_slot", 3)
        assert "Lima" in pad.text
        await night.command(night.ana, "skip")
        assert "Caracas" not in told(await late(answer="Caracas")) + pad.text
        assert pad.text == say("refusal.time_up")


async def test_counting_waits_for_a_write_that_was_admitted(game_night, monkeypatch):
    async with game_night() as night:
        answers, _ = await duel(night)
        await night.tap(night.eva, "along")
        rows, form = night.bot.services.store.open_cards, await night.open_form(night.eva, "along_slot", 0)
        quick_write = rows.write

        async def slow_write(*args):
            await night.bot.services.table.act(night.game().id, Skip(Actor(night.ana.id)))
            await asyncio.to_thread(time.sleep, 0.05)
            return await quick_write(*args)

        monkeypatch.setattr(rows, "write", slow_write)
        await form(answer=answers[0])
        assert "**Eva** · 1/6" in night.text()


CAPITALS = DealtCard(
    key="capitals",
    face=Face(colour=Colour.BLUE, clue="Capitals", prompts=("France", "Spain", "Peru"), pictures=("",) * 3),
    answers=(("Paris",), ("Madrid",), ("Lima",)),
)


@pytest.mark.parametrize(
    ("guess", "counts"),
    [("Pariss", True), ("Paris, France", True), ("Paris, London", False), ("Paris Madrid", False), ("Rome", False)],
)
def test_doubt_gets_the_benefit_but_a_hedge_does_not(guess, counts):
    sheet = OpenSheet(1, answers=(guess, "", ""))
    opinions = {each: opinion_on(each, CAPITALS, "en") for each in guesses_in(CAPITALS, [sheet])}
    assert marked(CAPITALS, sheet, opinions, {}).marks == (counts, False, False)


def test_on_a_servers_own_card_a_missing_accent_counts_but_is_doubtful():
    card = CAPITALS.but(answers=(("habló",),) * 3, minds_accents=True)
    opinion = opinion_on(Guess(0, "hablo"), card, "es")
    assert (opinion.verdict, opinion.counts) == ("unsure", True)


def test_a_list_counts_each_answer_once():
    planets = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn"]
    card = DealtCard(key="p", face=Face(colour=Colour.BLUE, clue="Planets", is_list=True), answers=tuple(zip(planets)))
    sheet = OpenSheet(1, answers=("Jupiter", "jupitter", "Mars", "Mars", "Pluto", "Venus"))
    opinions = {each: opinion_on(each, card, "en") for each in guesses_in(card, [sheet])}
    assert len(opinions) == 5
    assert marked(card, sheet, opinions, {}).marks == (True, False, True, False, False, True)
