"""The daily card, over several virtual days."""

import re
from functools import partial

import discord
from simcord.backend.models import Overwrite

from bot.demo.internals import simultaneously
from bot.judge import judge
from bot.library.bundled import bundled_cards
from bot.library.daily import sources_in
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import plain
from tests.support.daily import DAY, HOUR, JANUARY_1, Player, in_another_server, settings
from tests.support.night import say, told
from tests.support.wire import http_error


def deadline(player):
    return re.search(r"<t:(\d+):T>", player.screen.text)[1]


def only_deal(monkeypatch, wanted):
    cards = sources_in(filter(wanted, bundled_cards("en")))
    monkeypatch.setattr("bot.table.daily.bundled_sources", lambda language: cards)


async def test_three_days_of_playing_sharing_and_streaks(game_night, wire, database_url):
    async with game_night(database_url=database_url) as night:
        ana, leo, store = Player(night, night.ana), Player(night, night.leo), night.bot.services.store
        await ana.open()
        assert await store.daily_cards.get("en", JANUARY_1) is None
        await night.wait(600)
        sent = len(wire.requests)
        card = await ana.play(right=2, seconds=65)
        assert "**2/6** · ⏱️ 1:05 · 🔥 1 day" in ana.screen.text
        assert all(plain(answer) in ana.screen.text for answer, *_ in card.answers)
        assert say("daily.first") in ana.screen.text
        assert night.text() == ""
        assert set(card.item_keys) <= set(await store.guilds.seen(night.guild.id))

        await leo.open()
        await leo.tap("daily_start")
        assert await leo.card() == card
        await leo.write(0, card.answers[0][0])
        await leo.write(1, "zzzz")
        await leo.tap("daily_done")
        assert "2 played, averaging 1.5 right\n🥇 **Ana** · 2/6 · 1:05\n🥈 **Leo** · 1/6" in leo.screen.text
        assert re.findall(r"(\d+)%$", leo.screen.text, re.M) == ["100", "50", "0", "0", "0", "0"]
        assert say("daily.place", place=2) in leo.screen.text

        await ana.tap("daily_share")
        grid = night.last()
        assert grid.text == "### Ana\n**📅 Daily card · Jan 1**\n🟩🟩⬜⬜⬜⬜\n**2/6** · ⏱️ 1:05 · 🔥 1 day"
        assert not grid.filenames
        assert told(await ana.tap("daily_share")) == say("daily.already_shared")
        assert not [request for request in wire.requests[sent:] if request.is_limited]

        await night.wait(DAY)
        await ana.tap("daily", on=grid)
        assert "Jan 2" in ana.screen.text
        second = await ana.play()
        assert "🔥 2 days in a row" in ana.screen.text
        assert not set(second.item_keys) & set(card.item_keys)
        await night.wait(DAY)
        await leo.play(right=0)
        assert "🔥 1 day" in leo.screen.text

        await night.command(night.ana, "stats", period="week")
        assert "`1` **Ana** · 3 points · 2 days\n`2` **Leo** · 1 point · 2 days" in night.last().text
        assert "2 days, averaging 1.5 right\n🔥 2 days in a row" in night.last().text
        await night.restart(downtime=30 * DAY)
        await night.command(night.ana, "stats", period="month")
        assert f"{say('daily.board')}\n👑 January's champion: **Ana**" in night.last().text


async def test_one_try_follows_a_person_through_restarts_servers_and_languages(game_night, database_url, monkeypatch):
    async with game_night(database_url=database_url) as night:
        here, there = Player(night, night.ana), in_another_server(night, night.ana)
        await there.open(language="es")
        await here.start()
        card, ends = await here.card(), deadline(here)
        await here.write(0, card.answers[0][0])
        only_deal(monkeypatch, lambda other: other.key != card.key)
        await night.restart(downtime=30)
        await there.tap("daily_start")
        assert deadline(there) == ends
        assert plain(card.face.clue) in there.screen.text
        await there.write(1, card.answers[1][0])
        await there.tap("daily_done")

        await here.tap("daily_slot", 2)
        assert "**2/6** · ⏱️ 0:30" in here.screen.text
        await here.open(language="es")
        assert "**2/6** · ⏱️ 0:30" in here.screen.text
        for player in (here, there):
            await night.command(player.person, "stats", player.channel)
            assert "**Ana** · 2 points · 1 day" in night.last(player.channel).text
        assert await Player(night, night.leo).play() == card


async def test_the_pad_turns_into_the_result_when_time_is_up(game_night, monkeypatch):
    only_deal(monkeypatch, lambda card: all(item.explanation for item in card.items))
    async with game_night() as night:
        ana = Player(night, night.ana)
        await ana.start()
        card, in_time, too_late = await ana.card(), await ana.form(0), await ana.form(1)
        await night.wait(121)
        await in_time(card.answers[0][0])
        await night.wait(10)
        assert "**1/6** · ⏱️ 2:00" in ana.screen.text
        assert all(plain(explanation) in ana.screen.text for explanation in card.explanations)
        await too_late(card.answers[1][0])
        assert say("daily.too_late") in ana.screen.text
        assert "**1/6**" in ana.screen.text


async def test_a_try_that_ran_out_while_the_bot_was_down_still_counts(game_night):
    async with game_night() as night:
        ana = Player(night, night.ana)
        await ana.start()
        await ana.write(0, (await ana.card()).answers[0][0])
        await night.restart(downtime=HOUR)
        await night.command(night.leo, "stats")
        assert "**Ana** · 1 point · 1 day" in night.last().text


async def test_doubt_gets_the_benefit_but_a_hedge_does_not(game_night, monkeypatch):
    only_deal(monkeypatch, lambda card: card.items[0].picture.startswith("flag:"))
    async with game_night() as night:
        ana = Player(night, night.ana)
        await ana.start()
        card = await ana.card()
        guesses = [f"{card.answers[0][0]} republic thing", f"{card.answers[1][0]} or {card.answers[2][0]}"]
        assert judge(guesses[0], card.answers[0], "en", card.face.clue) == "unsure"
        for slot, guess in enumerate(guesses):
            await ana.write(slot, guess)
        await ana.tap("daily_done")
        assert "✅ `1`" in ana.screen.text
        assert "❌ `2`" in ana.screen.text


async def test_text_only_gets_a_card_in_words_when_the_days_has_pictures(game_night, database_url, monkeypatch):
    async with game_night(database_url=database_url) as night:
        ana, leo, mia = (Player(night, person) for person in night.people[:3])
        with monkeypatch.context() as for_now:
            only_deal(for_now, lambda card: card.items[0].picture.startswith("flag:"))
            flags = await ana.play()
        await leo.open()
        await night.press_label(night.leo, leo.screen, "Text only")
        await leo.tap("daily_start")
        words = await leo.card()
        assert not any(words.face.pictures)
        await night.restart()
        await leo.write(0, words.answers[0][0])
        assert all(plain(prompt) in leo.screen.text for prompt in words.face.prompts)
        await leo.tap("daily_done")
        assert ("**1/6**" in leo.screen.text, say("daily.shares") in leo.screen.text) == (True, False)

        await settings(night, text_only=True)
        assert await mia.play() == words
        assert say("daily.shares") in mia.screen.text
        await ana.open()
        assert plain(flags.answers[0][0]) in ana.screen.text

        await night.wait(DAY)
        only_deal(monkeypatch, lambda card: not card.has_pictures)
        await ana.open()
        await night.press_label(night.ana, ana.screen, "With pictures")
        await ana.tap("daily_start")
        assert await ana.card() == await leo.play()


async def test_starting_twice_at_once_gives_one_card_and_one_clock(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        players = [Player(night, night.ana), in_another_server(night, night.ana), Player(night, night.leo)]
        for player, language in zip(players, ("en", "es", "en"), strict=True):
            await player.open(language=language)
        await simultaneously(night.env, [partial(player.tap, "daily_start") for player in players])
        assert players[0].screen.text == players[1].screen.text
        assert len(await night.bot.services.store.tries.running()) == 2


async def test_an_answer_that_races_the_finish_is_counted_or_refused(game_night, wire, database_url):
    async with game_night(database_url=database_url) as night:
        for person, order in ((night.ana, 1), (night.leo, -1)):
            player = Player(night, person)
            await player.start()
            await player.write(1, "qqqq")
            send = partial(await player.form(0), (await player.card()).answers[0][0])
            sent = len(wire.requests)
            await simultaneously(night.env, [send, partial(player.tap, "daily_done")][::order])
            await player.open()
            refused = any(say("daily.too_late") in request.text for request in wire.requests[sent:])
            assert ("**0/6**" if refused else "**1/6**") in player.screen.text


async def test_a_try_begun_before_midnight_runs_to_its_end(game_night):
    async with game_night() as night:
        ana = Player(night, night.ana)
        await settings(night, timezone="Tokyo")
        await night.wait(15 * HOUR - 30)
        await ana.start()
        ends = deadline(ana)
        await night.wait(60)
        await ana.open()
        assert deadline(ana) == ends
        pad = ana.screen
        assert told(await ana.tap("daily_done")) == say("open.still_blank")
        await night.wait(130)
        assert "**0/6**" in pad.text
        await ana.play()
        assert "Jan 2" in ana.screen.text
        assert "🔥 2 days" in ana.screen.text


async def test_changing_the_zone_grants_no_second_try_and_breaks_no_streak(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        ana = Player(night, night.ana)
        await night.wait(10.5 * HOUR)
        await ana.play(right=0)
        for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
            await settings(night, timezone=zone)
            await ana.open()
            assert "Jan 1" in ana.screen.text
            assert not ana.is_offered_a_start
        await night.wait(DAY - 900)
        await settings(night, timezone="Pacific/Kiritimati")
        await night.wait(HOUR)
        await ana.play(right=0)
        assert "Jan 3" in ana.screen.text
        assert "🔥 2 days" in ana.screen.text


async def test_the_zone_is_suggested_checked_and_only_for_managers(game_night):
    async with game_night("es") as night:
        choices = await night.ana.autocomplete(night.channel, "ilustrado settings", "timezone", "mexico")
        assert choices[0]["value"] == "America/Mexico_City"
        assert "Ciudad de México" in choices[0]["name"]
        assert "Gestionar servidor" in told(await night.command(night.ana, "settings", timezone="Lima"))
        for unclear in ("España", "../../zones", "@everyone"):
            assert "no cambié nada" in told(await settings(night, timezone=unclear, seconds=30))
        assert await night.bot.services.store.guilds.defaults(night.guild.id) == {}
        assert r"America\/New\_York" in told(await settings(night, timezone="nueva york"))
        assert "**UTC**" in told(await settings(night, reset=True))


async def test_share_does_not_post_where_the_player_may_not(game_night):
    async with game_night() as night:
        ana = Player(night, night.ana)
        await ana.play(right=0)
        muted = Overwrite(target_id=night.ana.id, type=1, allow=0, deny=discord.Permissions(send_messages=True).value)
        night.env.backend.get_channel(night.channel.id).overwrites = [muted]
        assert "⬜" * 6 in told(await ana.tap("daily_share"))
        assert night.text() == ""


async def test_a_result_that_automod_refuses_is_shown_without_the_guesses(game_night, wire):
    async with game_night() as night:
        ana = Player(night, night.ana)
        await ana.start()
        await ana.write(0, "zzzz")
        wire.before = lambda request: http_error(400, 200000) if "zzzz" in request.text else None
        await ana.tap("daily_done")
        assert "**0/6**" in ana.screen.text


async def rows_about(night, person):
    database = night.bot.services.store.database
    tables = ("daily_tries", "daily_results", "open_pads", "open_answers")
    return [row for table in tables for row in await database.fetch(f"SELECT * FROM {table}") if person.id in row]


async def test_forget_keeps_only_the_fact_of_todays_try_until_the_date_has_ended(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        ana = Player(night, night.ana)
        await ana.play()
        await night.wait(DAY + 13 * HOUR)
        await ana.start()
        send = await ana.form(0)
        await night.command(night.ana, "forget")
        await night.party.press(night.ana, custom_id("forget"))
        await send("too late")
        assert say("daily.forgotten") in told(await ana.open())
        await night.wait(23 * HOUR - 60)
        assert await rows_about(night, night.ana) == [(night.ana.id, JANUARY_1 + 1, "forgotten", *[None] * 6)]
        await night.wait(120)
        assert await rows_about(night, night.ana) == []
        await ana.play(right=0)
        assert "🔥 1 day" in ana.screen.text


async def test_answers_go_after_a_week_and_results_with_their_server(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        ana = Player(night, night.ana)
        await ana.start()
        await ana.write(0, "zzzz")
        await night.restart(downtime=HOUR)
        await night.restart(downtime=7 * DAY)
        assert "zzzz" not in str(await rows_about(night, night.ana))
        await ana.tap("daily_done")
        assert "**0/6**" in ana.screen.text
        night.env.backend.remove_guild(night.guild.id)
        await night.wait(1)
        await night.restart(downtime=30 * DAY)
        assert await rows_about(night, night.ana) == []


async def test_the_rules_mention_it(game_night):
    async with game_night() as night:
        assert "/ilustrado daily" in told(await night.command(night.ana, "rules"))
