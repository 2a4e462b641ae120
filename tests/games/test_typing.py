"""What a player writes is saved where they meant it, or they are told at once."""

import pytest

from bot.demo.shown import Shown
from bot.rules.stages import Answering, Picking
from tests.support.night import say, told, writing

FOXES, WHALES = 0, 1
BLANK = [None] * 6
SIX = ["Trophy", "Crown", "Sword", "Trident", "Ring", "Shield"]


def pad(*answers):
    return [*answers, *BLANK][:6]


def pad_in(night, place):
    return [m for m in night.from_the_bot(place) if m.filenames][-1]


def notes_in(night, place):
    notes = [m for m in night.from_the_bot(place) if not m.filenames and not m.stored.is_ephemeral]
    return [note.text for note in notes if note.text != say("pad.moved")]


async def in_a_thread(night, *sizes):
    await night.begin(*sizes or (2, 1), until=writing())
    return night.thread_of(night.ana)


async def in_a_duel(night):
    await night.begin_with(["duelo"], 1, 1, until=writing())
    return night.ana.user.dm_channel


async def test_chat_is_neither_written_nor_answered(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night)
        await night.ana.send(thread, "4 Riot Games")
        for chat in ("4 minutos quedan, dale", "1 or 2?", "2 and 3 are easy", "5 ?", "1 sec", "hot dog", "2Pac", "4K"):
            await night.leo.send(thread, chat)
        assert (night.entries(FOXES), notes_in(night, thread)) == (pad(None, None, None, "Riot Games"), [])


async def test_plain_ways_of_numbering_are_written_in_silence(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night)
        for line in ("1 hot dog 2 burger 3 lollipop", "4pizza", "5, taco", "6 Rocky 2"):
            await night.ana.send(thread, line)
        assert night.entries(FOXES) == ["hot dog", "burger", "lollipop", "pizza", "taco", "Rocky 2"]
        assert notes_in(night, thread) == []


async def test_someone_playing_alone_needs_no_numbers(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night, 1)
        await night.ana.send(thread, "hot dog")
        assert (night.entries(FOXES), notes_in(night, thread)) == (pad("hot dog"), [])


async def test_without_the_intent_the_pad_says_so_before_the_card_and_during_it(game_night):
    async with game_night(message_content="off") as night:
        await night.begin(2, 1, until=lambda game: isinstance(game.stage, Answering))
        thread = night.thread_of(night.ana)
        assert say("pad.typing_off") in night.last(thread).text
        await night.party.play(writing())
        await night.answer(night.ana, 0, "Perú")
        assert say("pad.typing_off") in night.last(thread).text


@pytest.mark.parametrize("where", [in_a_thread, in_a_duel])
async def test_the_pad_follows_an_edit(game_night, where):
    async with game_night() as night:
        place = await where(night)
        message = await (night.ana.send(place, "1 wrongword") if place.is_thread else night.ana.send_dm("1 wrongword"))
        await night.edit(night.ana, message, "1 Japan")
        assert (night.entries(FOXES), "**Japan**" in pad_in(night, place).text) == (pad("Japan"), True)
        await night.edit(night.ana, message, "2 Japan")
        assert night.entries(FOXES) == pad(None, "Japan")


async def test_an_edit_gives_back_what_the_slip_replaced_and_never_reaches_a_later_card(game_night):
    async with game_night() as night:
        await night.begin_with(["equipo", "equipo"], 2, 1, until=writing())
        thread = night.thread_of(night.ana)
        await night.leo.send(thread, "1 Chile")
        slip = await night.ana.send(thread, "1 Perú")
        await night.edit(night.ana, slip, "2 Perú")
        assert night.entries(FOXES) == pad("Chile", "Perú")
        await night.wait(5)
        await night.party.play(writing(2))
        await night.edit(night.ana, slip, "3 Perú")
        assert (night.entries(FOXES), night.last(thread).text) == (BLANK, say("refusal.time_up"))


@pytest.mark.parametrize(
    ("messages", "written"),
    [
        (["Trophy\n\nCrown"], pad("Trophy", None, "Crown")),
        (["4Trident", "5, Crystal ball"], pad(None, None, None, "Trident", "Crystal ball")),
        ([", ".join(SIX)], SIX),
        ([", ".join(SIX), "\n".join(reversed(SIX))], SIX[::-1]),
        (["2.5\n2 3/4\n1 1/2\n-5\n3 cm\n6 apples"], ["2.5", "2 3/4", "1 1/2", "-5", "3 cm", "6 apples"]),
    ],
)
async def test_in_a_duel(game_night, messages, written):
    async with game_night() as night:
        dm = await in_a_duel(night)
        for message in messages:
            await night.ana.send_dm(message)
        assert (night.entries(FOXES), notes_in(night, dm)) == (written, [])


async def test_an_edit_leaves_the_same_answer_from_a_teammate_or_tells_them(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night)
        first, second = await night.ana.send(thread, "1 Perú"), await night.ana.send(thread, "3 Cuba")
        await night.leo.send(thread, "1 Perú\n3 Cuba")
        await night.wait(5)
        assert (notes_in(night, thread), say("pad.bring_back") in pad_in(night, thread).text) == ([], False)
        await night.edit(night.ana, first, "2 Perú")
        assert (night.entries(FOXES), notes_in(night, thread)) == (pad("Perú", "Perú", "Cuba"), [])
        await night.edit(night.ana, second, "3 Chile")
        assert (night.pinged(night.last(thread)), "3: Cuba" in pad_in(night, thread).labels) == ({"Leo"}, True)


async def test_an_answer_in_a_sentence_is_written_and_a_note_whose_card_has_closed_says_so(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night)
        await night.ana.send(thread, "Perú es la tres")
        note = night.last(thread)
        assert (night.entries(FOXES), note.text) == (pad(None, None, "Perú"), "✍️ I wrote 3️⃣ **Perú**")
        await night.hand_in(night.ana, night.mia)
        await night.press_label(night.ana, note, say("note.only_chat"))
        assert (note.text, note.buttons) == (say("refusal.time_up"), [])


async def test_a_starred_word_mends_the_answer_typed_last(game_night):
    async with game_night() as night:
        await in_a_duel(night)
        for line in ("la tres es Perú", "Chle", "*Chile"):
            await night.ana.send_dm(line)
        assert night.entries(FOXES) == pad("Chile", None, "Perú")


async def test_mending_a_typo_moves_nothing(game_night):
    async with game_night() as night:
        await in_a_duel(night)
        message = await night.ana.send_dm("Trophy\n\nCrwon")
        await night.ana.send_dm("2. Sword")
        await night.edit(night.ana, message, "Trophy\n\nCrown")
        assert night.entries(FOXES) == pad("Trophy", "Sword", "Crown")


async def test_a_doubtful_line_is_answered_and_its_other_reading_takes_one_tap(game_night):
    async with game_night() as night:
        dm = await in_a_duel(night)
        for line in ("Queen", "ABBA", "1 Direction"):
            await night.ana.send_dm(line)
        note = night.last(dm)
        assert note.text == "✍️ I wrote 1️⃣ **Direction**\nOr did you mean 3️⃣ **1 Direction**?"
        await night.restart()
        await night.press_label(night.ana, note, say("note.write_that"))
        assert (night.entries(FOXES), note.text) == (pad("Queen", "ABBA", "1 Direction"), say("note.changed"))


async def test_a_question_displaces_nothing_unless_someone_says_so(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night)
        await night.ana.send(thread, "3 Chile")
        await night.leo.send(thread, "3 Peru?")
        assert night.entries(FOXES)[2] == "Chile"
        await night.press_label(night.ana, night.last(thread), say("note.write_that"))
        assert night.entries(FOXES)[2] == "Peru?"


@pytest.mark.parametrize("first", ["typed", "form", "form, before a restart"])
@pytest.mark.parametrize("second", ["typed", "form"])
async def test_a_replaced_answers_writer_is_told_and_one_tap_brings_it_back(game_night, first, second):
    async with game_night() as night:
        thread = await in_a_thread(night)
        wrote = await (night.ana.send(thread, "4 Riot") if first == "typed" else night.answer(night.ana, 3, "Riot"))
        await (night.restart() if "restart" in first else night.wait(40))
        await (night.leo.send(thread, "4 Valve") if second == "typed" else night.answer(night.leo, 3, "Valve"))
        if first == "form":
            assert told(wrote) == say("race.answer", name="Leo", number=4)
        else:
            assert night.pinged(night.last(thread)) == {"Ana"}
        await night.press_label(night.ana, pad_in(night, thread), "4: Riot")
        assert (night.entries(FOXES)[3], "4: Valve" in pad_in(night, thread).labels) == ("Riot", True)


async def test_an_older_answer_is_brought_back_from_the_slots_form(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night)
        for guess in ("Perú", "Chile", "Cuba"):
            await night.ana.send(thread, f"1 {guess}")
        submit = await night.open_form(night.leo, "slot", 0)
        options = {option["label"]: option["value"] for option in submit.form["components"][-1]["component"]["options"]}
        await submit(answer="Cuba", earlier=[options["Perú"]])
        assert night.entries(FOXES)[0] == "Perú"


async def test_an_answer_in_the_wrong_place_gets_one_hint_a_card(game_night):
    async with game_night() as night:
        thread = await in_a_thread(night, 1, 1)
        for line in ("good luck", "3 Peru", "4 Chile"):
            await night.ana.send(night.channel, line)
        assert (night.text().count("don't count"), str(thread.id) in night.last().text) == (1, True)
        await night.party.play(writing(2))
        for line in ("3 Peru", "4 Chile"):
            await night.ana.send(thread, line)
        assert (night.text(thread).count("Your duel is in your DM"), night.entries(FOXES)) == (1, BLANK)


@pytest.mark.parametrize("by_the_clock", [False, True])
async def test_a_line_sent_as_the_cards_pass_never_lands_on_the_next(game_night, by_the_clock):
    async with game_night() as night:
        await night.begin_with(["todos_todas"], 2, 1, until=writing())
        if by_the_clock:
            await night.wait(123)
        else:
            await night.hand_in(night.leo, night.mia)
        await night.wait(1)
        thread = night.thread_of(night.ana)
        await night.ana.send(thread, "6 Pegaso")
        last = night.game().pile[0 if night.game().pile[0].team == FOXES else 1].entries[5]
        outcome = (None, say("refusal.time_up")) if by_the_clock else ("Pegaso", say("note.last_card"))
        assert (night.entries(FOXES), (last and last.text, night.last(thread).text)) == (BLANK, outcome)
        await night.wait(3)
        await night.ana.send(thread, "6 Hidra")
        assert night.entries(FOXES)[5] == "Hidra"


async def test_talk_about_a_pick_gets_no_reply(game_night):
    async with game_night() as night:
        await night.begin(2, 1, until=lambda game: game.round == 3 and isinstance(game.stage, Picking))
        thread = night.thread_of(night.ana)
        before = len(night.from_the_bot(thread))
        for line in ("2 o 3? cuál elegimos", "2 la de cine"):
            await night.ana.send(thread, line)
        assert len(night.from_the_bot(thread)) == before


async def test_a_form_sent_unchanged_changes_nothing(game_night):
    async with game_night() as night:
        await in_a_thread(night)
        one, several = await night.open_form(night.ana, "slot", 0), await night.open_form(night.ana, "several")
        await night.answer(night.leo, 0, "Perú")
        await one(answer="")
        await several(answers="1)\n2) Chile\n3)\n4)\n5)")
        assert night.entries(FOXES) == pad("Perú", "Chile")
        await night.answer(night.ana, 0, "")
        assert night.entries(FOXES) == pad(None, "Chile")


async def test_write_several_is_prefilled_shows_the_prompts_and_takes_plain_lines_too(game_night):
    async with game_night(message_content="off") as night:
        await night.command(night.manager(), "settings", text_only=True)
        await in_a_thread(night)
        await night.answer(night.leo, 1, "Chile")
        submit, again = await night.open_form(night.ana, "several"), await night.open_form(night.ana, "several")
        game = night.game()
        prompts = game.hands[game.stage.sheet_of(FOXES).card].card.face.prompts
        *shown, box = submit.form["components"]
        assert box["component"]["value"] == "1) \n2) Chile\n3) \n4) \n5) \n6) "
        assert all(prompt in shown[0]["content"].replace("\\", "") for prompt in prompts)
        assert submit.form["custom_id"] != again.form["custom_id"]
        await submit(answers="\n".join(SIX))
        assert night.entries(FOXES) == SIX


async def test_a_second_tap_on_done_neither_hands_in_the_next_card_nor_leads_away_from_it(game_night):
    async with game_night() as night:
        await night.begin_with(["todos_todas"], 1, 1, until=writing())
        thread = night.thread_of(night.ana)
        await night.answer(night.ana, 0, "Perú")
        await night.tap(night.ana, "done", True)
        await night.hand_in(night.leo)
        assert not any(say("pad.back") in m.labels for m in night.from_the_bot(thread))
        assert told(await night.tap(night.ana, "done", True)) == say("refusal.blank_pad")
        assert not night.game().stage.sheet_of(FOXES).done
        await night.tap(night.ana, "blank", True)
        assert say("pad.back") in pad_in(night, thread).labels


async def test_a_second_tap_does_not_pick_the_next_card(game_night):
    async with game_night() as night:
        game = await night.begin_with(["ultimo_elige"], 1, 1)
        picker = night.person(game.team(game.stage.picker).player_ids[0])
        await night.wait(5)
        await night.tap(picker, "pick", 0)
        await night.wait(0.7)
        assert (told(await night.tap(picker, "pick", 0)), len(night.game().hands)) == (say("error.double_tap"), 1)
        await night.wait(0.7)
        await night.tap(picker, "pick", 0)
        assert len(night.game().hands) == 2


@pytest.mark.parametrize("seconds", [3, 5])
async def test_a_line_after_the_rivals_cut_is_told_so(game_night, seconds):
    async with game_night() as night:
        dm = await in_a_duel(night)
        await night.leo.send_dm("\n".join(SIX))
        await night.tap(night.leo, "cut")
        await night.wait(seconds)
        await night.ana.send_dm("Perú")
        assert night.last(dm).text == say("refusal.time_cut")


async def test_a_private_pad_shows_what_a_teammate_writes(game_night):
    async with game_night() as night:
        night.channel = night.guild.create_voice_channel("party")
        await night.env.settle()
        await night.begin(2, 1, until=writing())
        anas = Shown((await night.tap(night.ana, "open")).response._message)
        await night.tap(night.leo, "open")
        await night.answer(night.leo, 0, "Perú")
        assert "**Perú** · Leo" in anas.text
        assert anas.filenames == ["card.png"]
