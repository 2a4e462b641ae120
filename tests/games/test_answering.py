"""Pads in threads and DMs, as players meet them."""

from bot.demo.world import NAMES
from bot.rules.clocks import early_confirmation
from bot.rules.seats import awaited
from bot.rules.stages import Answering, Naming
from tests.support.night import correcting, say, told, writing

FOXES, WHALES = 0, 1


async def test_each_team_has_a_private_thread_that_rivals_cannot_be_invited_to(game_night, wire):
    async with game_night() as night:
        await night.begin(2, 2, until=writing())
        assert night.thread_of(night.ana).id == night.thread_of(night.leo).id != night.thread_of(night.mia).id
        assert len(night.places_of(night.ana)) == 3
        assert [r.body["type"] for r in wire.requests if r.path.endswith("/threads")] == [12, 12]
        assert sum(r.body == {"invitable": False} for r in wire.requests) == 2


async def test_every_wait_shows_a_deadline_and_pings_exactly_who_must_act(game_night):
    async with game_night() as night:
        seen, step = set(), 0

        async def check(_):
            nonlocal step
            game, new = night.game(), [m for m in night.from_the_bot() if m.id not in seen]
            seen.update(m.id for m in new)
            if game and game.step != step:
                step = game.step
                assert {user for m in new for user in m.stored.ping_user_ids} == set(awaited(game))
                shown = {game.clock.shown, int(early_confirmation(game) or 0)}
                assert any(f"<t:{second}:R>" in m.text for second in shown for m in night.from_the_bot(night.channel))

        night.party.after_each = check
        await night.party.start(night.teams(2, 2, 2))
        await night.party.play()
        assert step > 20


async def test_the_card_is_covered_until_every_team_is_ready(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=lambda game: isinstance(game.stage, Answering))
        await night.tap(night.ana, "ready")
        pad = night.last(night.thread_of(night.ana))
        assert pad.filenames == ["cover.png"]
        await night.tap(night.leo, "ready")
        assert (pad.filenames, night.seconds_left()) == (["card.png"], 120)
        assert say("pad.rivals_can_hear") in pad.text


async def test_a_team_shares_a_pad_that_shows_who_wrote_what(game_night, wire):
    async with game_night() as night:
        await night.begin(2, 1, until=writing())
        wire.requests.clear()
        result = await night.answer(night.ana, 0, "Perú")
        assert (result.deferred, [r.is_limited for r in wire.requests]) == (False, [False, False])
        await night.leo.send(night.thread_of(night.leo), "3 Chile\nno idea about the rest\n5. Cuba")
        assert night.entries(FOXES) == ["Perú", None, "Chile", None, "Cuba", None]
        assert "**Perú** · Ana\n3️⃣ **Chile** · Leo" in night.last(night.thread_of(night.ana)).text


async def test_without_the_intent_typing_is_not_offered_in_threads_but_works_in_a_duel(game_night):
    async with game_night(message_content="off") as night:
        await night.begin(1, 1, until=writing())
        await night.ana.send(night.thread_of(night.ana), "1 Perú")
        assert night.entries(FOXES) == [None] * 6
        assert say("pad.how.buttons") in night.last(night.thread_of(night.ana)).text
        await night.party.play(writing(2))
        await night.ana.send_dm("Perú\n4 Cuba\n1984")
        assert night.entries(FOXES) == ["Perú", "1984", None, "Cuba", None, None]
        assert "Ana **3/6**" in night.last().text
        assert say("duelo.no_helping") in night.last().text


async def test_a_card_that_chat_has_buried_is_posted_again_without_pinging(game_night):
    async with game_night(message_content="off") as night:
        await night.begin(2, 1, until=writing())
        thread, submit = night.thread_of(night.ana), await night.open_form(night.ana, "slot", 0)
        await submit(answer="kept")
        for _ in range(5):
            await night.leo.send(thread, "hmm")
        old, pad = night.from_the_bot(thread)
        assert (old.text, old.buttons, old.filenames) == (say("pad.moved"), [], [])
        assert (pad, pad.filenames, night.pinged(pad)) == (night.messages(thread)[-1], ["card.png"], set())
        assert "kept" in pad.text


async def test_the_warning_goes_to_teams_that_are_not_done_and_a_form_has_three_seconds_of_grace(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing())
        await night.answer(night.leo, 0, "Perú")
        await night.hand_in(night.leo)
        in_time, too_late = [await night.open_form(night.ana, "slot", slot) for slot in (0, 1)]
        await night.wait(100)
        assert night.last(night.thread_of(night.ana)).text == say("pad.warning", seconds=20, people=night.ana.mention)
        assert len(night.from_the_bot(night.thread_of(night.leo))) == 1
        await night.wait(22)
        assert told(await night.tap(night.ana, "slot", 2)) == say("refusal.time_up")
        await in_time(answer="just")
        await night.wait(1)
        assert told(await too_late(answer="missed")) == say("refusal.time_up")
        assert night.entries(FOXES)[:2] == ["just", None]
        assert night.from_the_bot(night.thread_of(night.ana))[0].labels == [say("pad.back")]


async def test_presses_out_of_turn_stale_or_by_outsiders_get_a_private_reason_and_change_nothing(game_night):
    async with game_night() as night:
        await night.begin(1, 1, 1)
        before, stale = night.game(), night.as_it_is_now(night.mia, "pick", 1)
        assert told(await night.tap(night.ana, "pick", 0)) == say("refusal.not_your_pick", team="🐸 Frogs")
        assert told(await night.tap(night.max, "pick", 0)) == say("refusal.outsider")
        assert night.game() == before
        await night.party.play(writing())
        assert told(await stale()) == say("refusal.already_picked")
        await night.answer(night.ana, 0, "a guess")
        await night.party.play(correcting)
        before = night.game()
        for name in ("ana", "leo"):
            result = await night.tap(getattr(night, name), "confirm", FOXES)
            assert told(result) == say("refusal.not_your_correction", team="🐸 Frogs")
        assert night.game() == before


async def test_with_one_pencil_a_teammate_is_told_who_has_it(game_night):
    async with game_night() as night:
        await night.command(night.manager(), "settings", pencil=True)
        await night.begin(2, 1, until=writing())
        assert told(await night.tap(night.leo, "slot", 0)) == say("refusal.no_pencil", name="Ana")
        await night.tap(night.leo, "pencil")
        await night.answer(night.leo, 0, "mine")
        assert night.entries(FOXES)[0] == "mine"


async def test_a_team_names_its_duelists_and_they_get_the_card_by_dm(game_night):
    async with game_night() as night:
        await night.begin(3, 1, until=lambda game: isinstance(game.stage, Naming))
        assert told(await night.tap(night.teo, "name", FOXES, 0, night.leo.id)).startswith("That's for 🦊 Foxes")
        await night.tap(night.ana, "name", FOXES, 0, night.leo.id)
        assert [button["label"] for button in night.last().buttons if button.get("disabled")] == ["Leo"]
        await night.party.play(writing(2))
        with_a_card = [p.name for p in night.people if night.from_the_bot(p.user.dm_channel)]
        assert with_a_card == ["Leo", "Teo"]
        assert night.last().filenames == ["card.png"]
        assert say("duelo.minimum_cut", least=4) in night.last().text
        await night.ana.send_dm("psst")
        assert say("dm.no_duel") in night.last(night.ana.user.dm_channel).text


async def test_cutting_with_too_few_right_scores_nothing_and_says_so(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing(2))
        score, answers = night.game().team(FOXES).score, night.game().hands[0].card.answers
        assert night.find(night.ana, night.button("cut")) is None
        await night.ana.send_dm("\n".join([*(f"{n + 1} {answers[n][0]}" for n in range(3)), "qqq", "qqq", "qqq"]))
        await night.tap(night.ana, "cut")
        await night.wait(3)
        await night.tap(night.leo, "confirm", FOXES)
        assert night.game().team(FOXES).score == score
        assert say("correct.below_minimum", count=3, least=4) in night.text()


async def test_a_typed_dm_counts_only_while_exactly_one_duel_is_running(game_night):
    async with game_night() as night:
        await night.begin(1, 1, until=writing(2))
        night.channel = night.guild.create_text_channel("second")
        night.party.writing = "buttons"
        await night.begin(1, 1, until=writing(2))
        await night.ana.send_dm("which one?")
        assert night.last(night.ana.user.dm_channel).text == say("dm.two_duels")
        await night.command(night.ana, "pause")
        await night.ana.send_dm("the first")
        night.channel = night.guild.channels["ilustrado"]
        assert night.entries(FOXES)[0] == "the first"


async def test_names_and_answers_cannot_ping_or_format(game_night):
    async with game_night(names=["@everyone **x**", *NAMES[1:3]]) as night:
        await night.begin(1, 1, until=writing())
        await night.answer(night.people[0], 0, f"# {night.mia.mention} [a](https://b.c) ||x|| @here")
        await night.party.play(correcting)
        shown = next(m for m in night.from_the_bot(night.channel) if "b.c" in m.text)
        assert (
            rf"\# \<\@{chr(0x200B)}{night.mia.id}\> \[a\]\(https\:\/\/b.c\) \|\|x\|\| \@{chr(0x200B)}here" in shown.text
        )
        assert not any(m.stored.mention_everyone or "Mia" in night.pinged(m) for m in night.from_the_bot())
        assert "@everyone" not in night.text()
