"""A server's decks once they are stored: playing, previewing, exporting and removing them."""

import asyncio
import io
import multiprocessing
import os
import re
import time
from functools import partial

import discord
import pytest
from pebble import ProcessExpired
from PIL import Image

from bot.demo import internals
from bot.demo.shown import walk
from bot.library.deck_rows import rows_of
from bot.library.importing import read_deck
from bot.table import side_process
from bot.ui.text import Text
from tests.library.importing.files import zipped
from tests.support.night import correcting, say, told, writing
from tests.support.own_decks import Keeper, quick_process, sheet, sums  # noqa: F401

quick = pytest.mark.usefixtures("quick_process")

PAINTS = {
    "Lime": (0, 255, 0),
    "Magenta": (255, 0, 255),
    "Cyan": (0, 255, 255),
    "Red": (255, 0, 0),
    "Blue": (0, 0, 255),
    "Olive": (128, 128, 0),
}


def paints(cards=1):
    files = {}
    for number in range(cards):
        for name, colour in PAINTS.items():
            Image.new("RGB", (300 + number, 200), colour).save(png := io.BytesIO(), "PNG")
            files[f"Paints {number}/{name}.png"] = png.getvalue()
    return "Paints.zip", zipped(files)


def paints_in(png):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    large = [colour for count, colour in image.getcolors(2**24) if count > 10_000]
    return {
        name
        for name, paint in PAINTS.items()
        if any(all(abs(a - b) < 12 for a, b in zip(colour, paint, strict=True)) for colour in large)
    }


async def choose_decks(night, *decks, **others):
    await night.party.gather(night.teams(1, 1))
    await (await night.open_form(night.ana, "cards"))(
        decks=[str(getattr(deck, "id", deck)) for deck in decks], **others
    )


def dealt(game):
    return [card for colour in (game.blue, game.pink) for pile in (*colour.piles, colour.stock) for card in pile]


def is_own(card):
    return card.face.clue.startswith(("Sums", "Paints"))


async def test_a_spreadsheet_and_photos_through_the_real_process_survive_a_restart_and_an_export(game_night):
    async with game_night(art=True) as night:
        mod = Keeper(night)
        template = mod.file(await mod.run("template"))
        await mod.add(template)
        shown = await mod.run("add", file=paints(), name="Ñandú 🎨")
        assert paints_in(mod.file(shown)[1]) == set(PAINTS)
        await mod.tap(shown, "Confirm")
        await night.restart()
        assert await mod.names() == ["my-deck", "Ñandú 🎨"]
        assert paints_in(mod.file(await mod.run("preview", deck="ñandú 🎨"))[1]) == set(PAINTS)
        filename, data = mod.file(await mod.run("export", deck="Ñandú 🎨"))
        assert filename == "Nandu.ilustrado.zip"
        assert read_deck(filename, data).deck == read_deck(*paints(), name="Ñandú 🎨").deck


@quick
async def test_a_deck_alone_plays_a_whole_game(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sums(12))
        await choose_decks(night, *await mod.decks())
        assert say("lobby.top_up") not in night.last().labels
        await night.tap(night.ana, "start", False)
        assert [is_own(card) for card in dealt(night.game())] == [True] * 12
        await night.party.play()
        assert (await night.result()).round == 4
        assert all(await night.scores())


@quick
async def test_what_cannot_be_drawn_is_on_the_pad_and_at_the_reveal_with_the_explanation(game_night):
    rows = [("日本語", f"さくら {n}", f"桜{n}", f"Because of {n}") for n in range(72)]
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sheet(rows, header=("Clue", "Question", "Answer", "Explanation")))
        await choose_decks(night, *await mod.decks())
        await night.tap(night.ana, "start", False)
        await night.party.play(until=writing())
        pad = night.text(night.thread_of(night.ana))
        numbers = re.findall(r"さくら (\d+)", pad)
        assert len(numbers) == 6 and "日本語" in pad and "Because" not in night.transcript()
        await night.party.play(until=correcting)
        (reveal,) = (shown.text for shown in night.from_the_bot() if f"さくら {numbers[0]}\n" in shown.text)
        assert "**日本語" in reveal
        assert all(f"→ 桜{n}\n-# さくら {n}\n-# 💡 Because of {n}" in reveal for n in numbers)


@quick
async def test_a_small_deck_is_topped_up(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        mod = Keeper(night)
        await mod.add(sums(3))
        await choose_decks(night, *await mod.decks())
        assert say("lobby.short", blue=6, pink=3) in night.last().text
        assert told(await night.tap(night.ana, "start", False)) == say("refusal.not_enough_cards", blue=6, pink=3)
        await night.tap(night.ana, "top_up")
        await night.tap(night.ana, "start", False)
        assert sorted(map(is_own, dealt(night.game()))) == [False] * 9 + [True] * 3


@quick
async def test_mixed_with_ours_it_makes_half_the_cards_and_text_only_leaves_its_photos_out(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        mod = Keeper(night)
        await mod.add(sums(30))
        await mod.add(paints(3))
        await choose_decks(night, "bundled", *await mod.decks(), access=["text_only"])
        await night.tap(night.ana, "start", False)
        assert [card.face.clue[:4] for card in dealt(night.game()) if is_own(card)] == ["Sums"] * 6
        assert len(dealt(night.game())) == 12


@quick
async def test_a_deck_removed_from_under_a_lobby_becomes_a_shortage(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sums(12))
        await choose_decks(night, *await mod.decks())
        await mod.remove("Sums")
        assert told(await night.tap(night.ana, "start", False)) == say("refusal.not_enough_cards", blue=8, pink=4)
        assert say("lobby.top_up") in night.last().labels


@quick
async def test_the_lobby_names_its_decks_and_says_when_one_has_gone(game_night):
    async with game_night() as night:
        mod, gone = Keeper(night), say("stock.gone", names="Sums")
        await mod.add(sums(12))
        await choose_decks(night, "bundled", *await mod.decks())
        assert "Our deck, with Sums" in night.last().text
        await mod.remove("Sums")
        await mod.add(sums(12))
        await night.restart()
        assert gone in night.last().text
        assert "with Sums" not in night.last().text
        await (await night.open_form(night.ana, "cards"))(decks=[str(deck.id) for deck in await mod.decks()])
        assert "Only Sums" in night.last().text
        assert gone not in night.last().text
        await night.tap(night.ana, "start", False)
        assert all(map(is_own, dealt(night.game())))


@quick
async def test_a_lobby_counts_again_when_its_deck_is_replaced_and_its_deadline_stays(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sums(2))
        await choose_decks(night, *await mod.decks())
        assert "Not enough cards" in night.last().text
        deadline = night.game().clock
        await night.wait(30)
        await mod.add(sums(12))
        assert "Not enough cards" not in night.last().text
        await mod.add(sums(3))
        assert "Not enough cards" in night.last().text
        assert night.game().clock == deadline


@quick
@pytest.mark.parametrize("change", ["remove", "replace"])
async def test_a_running_game_keeps_its_photos_and_answers_whatever_becomes_of_the_deck(
    game_night, database_url, change
):
    async with game_night(database_url=database_url, art=True) as night:
        mod = Keeper(night)
        await mod.add(paints(12))
        await choose_decks(night, *await mod.decks())
        await night.tap(night.ana, "start", False)
        await (mod.remove("Paints") if change == "remove" else mod.add(sums(1), name="Paints"))
        await night.restart()
        await night.party.play(writing())
        assert paints_in(mod.file(night.last(night.thread_of(night.ana)))[1]) == set(PAINTS)
        assert await night.bot.services.known_answers(night.game().id, ["OLIVE!", "Olivey"]) == [True, False]
        await night.command(night.ana, "end")
        await night.restart()
        assert await mod.stored_rows() == ([0, 0, 0, 0] if change == "remove" else [1, 1, 6, 0])


@quick
async def test_an_export_carries_a_deck_to_another_server_and_nothing_else_does(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        mod, guild = Keeper(night), night.env.create_guild("Elsewhere")
        role = guild.create_role("Mod", permissions=discord.Permissions(manage_guild=True))
        abroad = Keeper(night, guild.add_member(mod.person.user, roles=[role]), guild.create_text_channel("games"))
        await night.env.settle()
        await mod.add(paints(2))
        await abroad.add(sums(1))
        (deck,) = await mod.decks()
        assert [choice["name"] for choice in await abroad.suggestions()] == ["Sums"]
        for command in ("preview", "export", "remove"):
            assert (await abroad.run(command, deck=str(deck.id))).text == say("deck.unknown", name=deck.id)
        for label, shown, refusal in (
            ("Remove the deck", await mod.run("remove", deck="Paints"), "deck.gone"),
            ("Next", await mod.run("preview", deck="Paints"), "deck.gone"),
            ("Confirm", await mod.run("add", file=sums(1)), "deck.not_yours"),
        ):
            theirs = await abroad.run("list")
            theirs.stored.components = shown.stored.components
            assert told(await abroad.tap(theirs, label)) == say(refusal)
        exported = mod.file(await mod.run("export", deck="Paints"))
        await abroad.add(exported)
        await mod.remove("Paints")
        assert abroad.file(await abroad.run("export", deck="Paints")) == exported
        assert (await mod.names(), await abroad.names()) == ([], ["Sums", "Paints"])


@quick
async def test_list_suggestions_and_preview(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        assert (await mod.run("list")).text == (await mod.run("export", deck="x")).text == say("deck.none")
        await mod.add(sums(2), name="Cálculo")
        await mod.add(sums(1), name="Other")
        assert "- **Cálculo** · 1 blue, 1 pink · 12 questions · 0.1 MB" in (await mod.run("list")).text
        (choice,) = await mod.suggestions("CALC")
        shown = await mod.run("preview", deck=choice["value"], card=2)
        assert shown.text.startswith("**Cálculo** · card 2 of 2\n**1.** What is 6 plus 1000? → 1006\n")
        assert "1. What is 6 plus 1000? → 1006" in shown.alt_texts[0]
        await mod.tap(shown, "Next")
        assert (shown.text.splitlines()[0], shown.filenames) == ("**Cálculo** · card 1 of 2", ["card.png"])
        assert (await mod.run("preview", deck="Other", card=2)).text == say("deck.no_such_card", last=1)


@quick
async def test_removing_asks_first_and_an_old_question_spares_a_newer_deck(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sums(1))
        await mod.tap(await mod.run("remove", deck="sums"), "Cancel")
        question = await mod.run("remove", deck="sums")
        await mod.add(sums(2))
        assert told(await mod.tap(question, "Remove the deck")) == say("deck.gone")
        await mod.remove("sums")
        assert await mod.stored_rows() == [0, 0, 0, 0]


@quick
async def test_every_command_takes_manage_server_and_is_described_in_spanish(game_night):
    async with game_night() as night:
        await Keeper(night).add(sums(1))
        ana, which = Keeper(night, night.ana), {"deck": "Sums"}
        commands = {"add": {"file": sums(1)}, "list": {}, "template": {}}
        commands |= {"preview": which, "export": which, "remove": which, "reserve": which}
        for command, options in commands.items():
            assert (await ana.run(command, **options)).text == say("error.managers_only")
        assert await ana.suggestions() == []
        (root,) = internals.visible_commands(night.env, night.ana, night.channel)
        group = next(option for option in root["options"] if option["name"] == "deck")
        assert [command["name"] for command in group["options"]] == list(commands)
        for each in (group, *group["options"], *(o for c in group["options"] for o in c.get("options", ()))):
            spanish = each["description_localizations"]["es-419"]
            assert spanish != each["description"] and max(len(spanish), len(each["description"])) <= 100


@quick
async def test_hostile_text_stays_text(game_night, database_url):
    name = "@everyone <@1> [a](http://b.c) '); DROP TABLE decks;--\x00\u202e"
    rows = [(name, f"**{n}** @here <#2> ||x|| {{0}} ?", f"=1+{n}\x00 `{n}`") for n in range(6)]
    async with game_night(database_url=database_url) as night:
        mod = Keeper(night)
        summary = await mod.run("add", file=sheet([*rows, (name, f"# {name}", "")], "../**x**.csv"), name=name)
        texts = [summary.text]
        await mod.tap(summary, "Confirm")
        (deck,) = await mod.decks()
        assert deck.name == name[:-2]
        for command in ("preview", "export", "remove"):
            texts.append((await mod.run(command, deck=name)).text)
        texts += [summary.text, (await mod.run("list")).text, (await mod.run("export", deck=f"x{name}")).text]
        for text in texts:
            assert "DROP TABLE" in text
            assert not re.search(r"@everyone|@here|<@|<#|\]\(|://|\|\||\x00|\u202e", text)
        await choose_decks(night, deck, "bundled")
        await night.tap(night.ana, "start", False)
        assert deck.name in [card.face.clue for card in dealt(night.game())]


@quick
async def test_a_full_shelf_fits_the_list_and_the_lobby(game_night):
    async with game_night("es") as night:
        mod = Keeper(night)
        for number in range(24):
            rows = rows_of(read_deck(*sums(1), name=f"{number}{'😀' * 58}").deck)
            await night.bot.services.store.decks.save(night.guild.id, number + 1, rows)
        assert (await mod.run("list")).text.count("6 preguntas · 0,1 MB") == 24
        assert len(await mod.suggestions()) == 24
        assert Text("es")("deck.quota.decks", most=24) in (await mod.run("add", file=sums(1))).text
        await night.command(night.ana, "new")
        form = (await night.tap(night.ana, "cards")).modal
        assert len(next(walk(form["components"]))["component"]["options"]) == 25


async def test_the_process_is_another_process_without_the_bots_secrets(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    elsewhere = side_process.SideProcess()
    assert await elsewhere.run(os.getpid) != os.getpid()
    assert await elsewhere.run(partial(os.getenv, "DISCORD_TOKEN")) is None
    with pytest.raises(ProcessExpired):
        await elsewhere.run(partial(os._exit, 3))
    monkeypatch.setattr(side_process, "TIME_LIMIT_SECONDS", 0.2)
    with pytest.raises(side_process.TooSlowError):
        await elsewhere.run(partial(time.sleep, 600))
    elsewhere.close()


async def test_closing_ends_a_job_in_progress(tmp_path):
    elsewhere, before = side_process.SideProcess(), set(multiprocessing.active_children())
    os.mkfifo(pipe := tmp_path / "pipe")
    job = asyncio.ensure_future(elsewhere.run(pipe.read_bytes))
    with await asyncio.to_thread(pipe.open, "wb"):
        (child,) = set(multiprocessing.active_children()) - before
        elsewhere.close()
        with pytest.raises(asyncio.CancelledError):
            await job
        assert not child.is_alive()


async def test_closing_the_bot_closes_the_deck_process(game_night):
    async with game_night() as night:
        elsewhere = night.bot.services.side_process
        await night.restart()
        with pytest.raises(RuntimeError, match="shutdown"):
            await elsewhere.run(os.getpid)


@quick
async def test_a_deck_and_its_copy_put_no_question_in_a_game_twice(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        await mod.add(sums(12))
        await mod.add(sums(12), name="Copy")
        await choose_decks(night, *await mod.decks())
        await night.tap(night.ana, "start", False)
        questions = [key for card in dealt(night.game()) for key in card.item_keys]
        assert len(questions) == len(set(questions)) == 72
