"""`/ilustrado deck add`, from the file to Confirm."""

import json
import tempfile

import discord
import pytest

from bot.demo import internals
from bot.demo.shown import Shown, walk
from bot.store import decks as stored
from bot.store.database import StoreError
from bot.table.side_process import SideProcess, TooSlowError
from bot.ui.text import Text
from cogs.decks import jobs, pending
from cogs.decks.adding import _filename
from cogs.decks.spooled import Spooled
from tests.library.importing.files import CAPITALS, lines, zipped
from tests.support.night import say, told
from tests.support.own_decks import Keeper, options_of, quick_process, sheet, sums  # noqa: F401
from tests.support.wire import http_error

pytestmark = pytest.mark.usefixtures("quick_process")

EXPIRED = say("deck.expired", minutes=15)
CAPITAL_ROWS = [("Capitals", country, capital) for country, capital in CAPITALS]
FLASHCARDS = ("capitals.txt", lines("{q}\t{a}", rows=CAPITALS).encode())


async def first_pair(mod):
    exported = json.loads(mod.file(await mod.run("export", deck=(await mod.names())[0]))[1])
    item = exported["cards"][0]["items"][0]
    return item["prompt"], item["answers"][0]


async def test_the_summary_names_each_skipped_row_and_nothing_is_stored_until_confirm(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        shown = await mod.run("add", file=sheet([*CAPITAL_ROWS, ("Capitals", "Italy", ""), CAPITAL_ROWS[0]]))
        assert "quiz: 1 card (1 blue, 0 pink) with 6 questions." in shown.text
        assert "- line 8: it has no answer (“Italy”)\n- line 9: it is a duplicate of line 2 (“Peru”)" in shown.text
        assert say("deck.small", blue=7, pink=4) in shown.text
        assert (shown.filenames, shown.labels) == (["card.png"], ["Confirm", "Choose the columns", "Cancel"])
        assert await mod.stored_rows() == [0, 0, 0, 0]
        await mod.tap(shown, "Confirm")
        assert (shown.text, shown.filenames, shown.labels) == (say("deck.saved", name="quiz"), [], [])
        assert await mod.stored_rows() == [1, 1, 6, 0]


async def test_cancel_stores_nothing(game_night):
    async with game_night("es") as night:
        mod = Keeper(night)
        shown = await mod.run("add", file=sums(1))
        assert "Sums: 1 tarjeta (1 azul, 0 rosas) con 6 preguntas." in shown.text
        await mod.tap(shown, "Cancelar")
        assert (shown.text, shown.labels) == (Text("es")("deck.cancelled"), [])
        assert await mod.stored_rows() == [0, 0, 0, 0]


async def test_ambiguous_columns_wait_for_a_choice(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        shown = await mod.run("add", file=("quiz.csv", lines("{q},otra {n},{a}").encode()))
        assert shown.labels == ["Choose the columns", "Cancel"]
        assert [(each["label"], each["description"]) for each in options_of(shown)] == [
            ("Questions in A, answers in B", "¿Cuál es la capital de Perú? → otra 1"),
            ("Questions in A, answers in C", "¿Cuál es la capital de Perú? → Lima"),
        ]
        await mod.choose(shown, 0)
        await mod.choose(shown, 1)
        assert [each["default"] for each in options_of(shown)] == [False, True]
        await mod.tap(shown, "Confirm")
        assert await first_pair(mod) == ("¿Cuál es la capital de Perú?", "Lima")


@pytest.mark.parametrize(("choices", "pair"), [([1], ("Lima", "Peru")), ([1, 0], ("Peru", "Lima"))])
async def test_flashcards_turn_over_and_back(game_night, choices, pair):
    async with game_night() as night:
        mod = Keeper(night)
        shown = await mod.run("add", file=FLASHCARDS)
        for choice in choices:
            await mod.choose(shown, choice)
        assert [each["label"] for each in options_of(shown)] == ["As I first read it", "Questions in B, answers in A"]
        await mod.tap(shown, "Confirm")
        assert await first_pair(mod) == pair


async def test_the_summary_shows_three_questions_as_they_will_be_judged_and_a_guessed_encoding(game_night):
    async with game_night() as night:
        file = ("quiz.csv", lines("{q},{a},*{n}*", "Pregunta,Respuesta,Alias").encode("cp1252"))
        shown = (await Keeper(night).run("add", file=file)).text
        assert [line for line in shown.splitlines() if line.startswith("> ")] == [
            "> ¿Cuál es la capital de Perú? → Lima (also: \\*1\\*)",
            "> ¿Qué número lleva James Bond? → 007 (also: \\*4\\*)",
            "> ¿Qué versión sigue a la 1.9? → 1.10 (also: \\*6\\*)",
        ]
        assert "read as Windows-1252: “¿Cuál Perú? ¿Quién pintó”" in shown and "CSV UTF-8" in shown


async def test_a_reading_that_looks_wrong_cannot_be_confirmed_until_it_is_chosen(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        shown = await mod.run("add", file=sheet([("Yes", q, "Yes") for q, _ in CAPITALS]))
        assert say("importing.doubt.one_value") in shown.text and "Confirm" not in shown.labels
        await mod.choose(shown, len(options_of(shown)) - 1)
        await mod.tap(shown, "Confirm")
        assert await first_pair(mod) == ("Peru", "Yes")


async def test_any_reading_can_be_picked_from_a_menu_for_each_role(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        text = lines("{a},x{n},Viaje,{q},Why {n}", "uno,dos,tres,cuatro,cinco", CAPITALS)
        shown = await mod.run("add", file=("a.csv", text.encode()))
        await mod.tap(shown, "Choose the columns")
        assert say("deck.no_answer_column") in told(await mod.tap(shown, "Read it this way"))
        await mod.pick(shown, "Headings", "row 1")
        assert {
            "label": "Answer: A · uno",
            "description": "Lima · Havana · Santiago · Nairobi · Tokyo",
        }.items() <= next(each for each in options_of(shown) if each["label"].startswith("Answer")).items()
        for menu, column in (
            ("Question", "A · uno"),
            ("Answer", "A · uno"),
            ("Question", "D · cuatro"),
            ("Clue", "C · tres"),
            ("Also right", "B · dos"),
            ("Explanation", "E · cinco"),
        ):
            await mod.pick(shown, menu, column)
        await mod.tap(shown, "Read it this way")
        assert "with 6 questions" in shown.text
        await mod.tap(shown, "Choose the columns")
        await mod.pick(shown, "Also right")
        await mod.tap(shown, "Back")
        await mod.tap(shown, "Confirm")
        (card,) = json.loads(mod.file(await mod.run("export", deck="a"))[1])["cards"]
        assert (card["clue"], card["items"][0]) == (
            "Viaje",
            {"prompt": "Peru", "answers": ["Lima", "x1"], "level": 2, "explanation": "Why 1"},
        )


@pytest.mark.parametrize("language", ["en", "es"])
async def test_the_most_menus_fit_and_give_the_same_reading_untouched(game_night, language):
    header = ("Question", "A", "B", "C", "Correct", *(f"{n}{'😀' * 60}" for n in range(40)))
    rows = [(f"{q} {n}", "x", a, "y", "B", *["😀" * 60] * 40) for n in range(6) for q, a in CAPITALS]
    async with game_night(language) as night:
        mod, words = Keeper(night), Text(language)
        shown = await mod.run("add", file=sheet(rows, header=header))
        before = shown.text
        await mod.tap(shown, words("deck.choose"))
        assert sum(part["type"] == 3 for part in walk(shown.stored.components)) == 11
        await mod.tap(shown, words("deck.read_so"))
        assert shown.text == before and "→ Lima" in before


async def test_columns_can_be_named_in_the_command(game_night):
    async with game_night("es") as night:
        mod = Keeper(night)
        assert "«Z»" in (await mod.run("add", file=FLASHCARDS, columns="pregunta=Z")).text
        await mod.add(FLASHCARDS, columns="pregunta=B,respuesta=A")
        assert await first_pair(mod) == ("Lima", "Peru")


async def test_confirm_on_an_outdated_summary_stores_nothing(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        shown = await mod.run("add", file=FLASHCARDS)
        outdated = shown.stored.components
        await mod.choose(shown, 1)
        shown.stored.components = outdated
        assert say("deck.look_again") in told(await mod.tap(shown, "Confirm"))
        assert await mod.names() == []
        await mod.tap(shown, "Confirm")
        assert await first_pair(mod) == ("Lima", "Peru")


async def test_a_deck_is_never_replaced_unannounced(game_night):
    async with game_night() as night:
        mod, other = Keeper(night), Keeper(night, night.manager("Other"))
        shown = await mod.run("add", file=sums(1))
        await other.add(sums(2))
        assert say("deck.look_again") in told(await mod.tap(shown, "Confirm"))
        assert say("deck.replaces", name="Sums", count=2) in shown.text
        assert [deck.items for deck in await mod.decks()] == [12]
        await mod.tap(shown, "Confirm")
        assert [deck.items for deck in await mod.decks()] == [6]


async def test_two_confirms_store_once(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        mod = Keeper(night)
        shown = await mod.run("add", file=sums(2))
        offered = shown.stored.components
        await internals.simultaneously(night.env, [lambda: mod.tap(shown, "Confirm")] * 2)
        shown.stored.components = offered
        await mod.tap(shown, "Confirm")
        assert shown.text == say("deck.saved", name="Sums")
        assert await mod.stored_rows() == [1, 2, 12, 0]


async def test_a_failed_import_leaves_the_old_deck_whole_and_confirm_can_be_tapped_again(game_night, monkeypatch):
    async with game_night() as night:
        mod, database = Keeper(night), night.bot.services.store.database
        await mod.add(sums(2))
        (old,), write = await mod.decks(), database.write
        assert say("importing.error.damaged") in (await mod.run("add", file=("Sums.zip", b"PK\x03\x04 no"))).text

        async def full_disk(*unit):
            if any("INTO deck_answers" in statement.sql for statement in unit):
                raise StoreError("disk full")
            return await write(*unit)

        shown = await mod.run("add", file=sums(3, plus=2000), name="SUMS")
        monkeypatch.setattr(database, "write", full_disk)
        assert say("error.not_saved") in told(await mod.tap(shown, "Confirm"))
        assert (await mod.decks(), await first_pair(mod)) == ([old], ("What is 0 plus 1000?", "1000"))
        monkeypatch.setattr(database, "write", write)
        await mod.tap(shown, "Confirm")
        assert [(deck.id, deck.name) for deck in await mod.decks()] == [(old.id, "SUMS")]
        assert await mod.stored_rows() == [1, 3, 18, 0]


async def test_an_import_expires_and_does_not_outlive_a_restart(game_night):
    async with game_night() as night:
        mod = Keeper(night)
        late = await mod.run("add", file=sums(1))
        await night.wait(15 * 60 - 5)
        interrupted = await mod.run("add", file=sums(1))
        await night.wait(10)
        await mod.tap(late, "Confirm")
        await night.restart()
        await mod.tap(interrupted, "Confirm")
        assert (late.text, interrupted.text, late.labels, await mod.names()) == (EXPIRED, EXPIRED, [], [])


async def test_a_file_waits_on_disk_and_is_deleted_once_it_is_confirmed_or_fails(game_night, monkeypatch, tmp_path):
    (spool := tmp_path / "spool").mkdir()
    async with game_night() as night:
        monkeypatch.setattr(tempfile, "tempdir", str(spool))
        mod = Keeper(night)
        shown = await mod.run("add", file=sums(1))
        assert len(list(spool.iterdir())) == 2
        await mod.tap(shown, "Confirm")
        assert (list(spool.iterdir()), len(await mod.names())) == ([], 1)

        def disk_full(*_):
            raise OSError

        def too_slow(*_):
            raise TooSlowError

        monkeypatch.setattr(Spooled, "pickle", disk_full)
        assert say("deck.no_room_for_file") in (await mod.run("add", file=sums(1))).text
        monkeypatch.setattr(SideProcess, "_in_a_process", too_slow)
        assert (await mod.run("add", file=sums(1))).text == say("deck.too_slow")
        spool.rmdir()
        assert (await mod.run("add", file=sums(1))).text == say("deck.no_room_for_file")


async def test_an_import_whose_file_has_gone_has_expired(game_night, monkeypatch, tmp_path):
    (spool := tmp_path / "spool").mkdir()
    async with game_night() as night:
        monkeypatch.setattr(tempfile, "tempdir", str(spool))
        mod = Keeper(night)
        shown = await mod.run("add", file=sums(1))
        for file in spool.iterdir():
            file.unlink()
        await mod.tap(shown, "Confirm")
        assert (shown.text, shown.labels, await mod.names()) == (EXPIRED, [], [])


@pytest.mark.parametrize(("limit", "value"), [("MOST_PER_SERVER", 2), ("MOST_BYTES", 300 * 2**10)])
async def test_the_oldest_waiting_import_makes_room(game_night, monkeypatch, limit, value):
    monkeypatch.setattr(pending, limit, value)
    async with game_night() as night:
        mod = Keeper(night)
        summaries = [await mod.run("add", file=sums(1), name=name) for name in "ABC"]
        for shown in summaries:
            await mod.tap(shown, "Confirm")
        assert (summaries[0].text, await mod.names()) == (EXPIRED, ["B", "C"])


async def test_only_the_uploader_confirms_and_only_while_a_manager(game_night):
    async with game_night() as night:
        mod, other = Keeper(night), Keeper(night, night.manager("Other"))
        buttons = (await mod.run("add", file=sums(1))).stored.components
        for keeper, refusal in ((other, "deck.not_yours"), (Keeper(night, night.ana), "error.managers_only")):
            theirs = await keeper.run("list")
            theirs.stored.components = buttons
            assert told(await keeper.tap(theirs, "Confirm")) == say(refusal)
        assert await mod.names() == []


async def test_a_full_server_is_told_how_to_make_room(game_night, monkeypatch):
    monkeypatch.setattr(stored, "MAX_DECKS", 1)
    async with game_night() as night:
        mod, full = Keeper(night), say("deck.quota.decks", most=1)
        await mod.add(sums(1), name="A")
        shown = await mod.run("add", file=sums(1), name="B")
        assert full in shown.text
        assert full in told(await mod.tap(shown, "Confirm"))
        await mod.remove("A")
        await mod.tap(shown, "Confirm")
        assert await mod.names() == ["B"]


async def test_an_oversized_file_is_refused_without_a_download(game_night, monkeypatch):
    async def lost(_):
        raise http_error(404)

    monkeypatch.setattr(discord.Attachment, "read", lost)
    async with game_night() as night:
        mod = Keeper(night)
        huge = ("big.csv", bytes(25 * 2**20 + 1))
        assert (await mod.run("add", file=huge)).text == say("importing.error.file_too_big", limit=25)
        assert (await mod.run("add", file=sums(1))).text == say("deck.not_downloaded")


async def test_a_server_waits_for_two_files_at_most_and_a_slow_one_is_given_up(game_night, monkeypatch):
    async with game_night() as night:
        mod = Keeper(night)
        sending = [lambda: night.command(mod.person, "deck add", file=sums(1))] * 3
        replies = [Shown(result.response._message) for result in await internals.simultaneously(night.env, sending)]
        assert [shown.text == say("deck.queue_full") for shown in replies] == [False, False, True]

        def too_slow(*_):
            raise TooSlowError

        monkeypatch.setattr(SideProcess, "_in_a_process", too_slow)
        for _ in range(3):
            assert (await mod.run("add", file=sums(1))).text == say("deck.too_slow")


async def test_a_file_with_too_few_rows_still_lists_those_that_fell(game_night):
    async with game_night() as night:
        shown = await Keeper(night).run("add", file=sheet([*CAPITAL_ROWS[:5], ("Capitals", "Italy", "")]))
        assert say("importing.error.too_few", count=5, needed=6) in shown.text
        assert "line 7: it has no answer" in shown.text
        assert (shown.labels, shown.filenames) == (["Choose the columns", "Cancel"], [])


@pytest.mark.parametrize("language", ["en", "es"])
async def test_the_largest_summary_fits_and_its_file_lists_every_row(game_night, language):
    wide = "😀*" * 40
    rows = [
        *((wide, f"{n} {wide}", f"{n} {wide}", f"{n}{wide}") for n in range(40, 46)),
        *((wide, f"{n} {wide}", "", "blue") for n in range(400)),
        *((wide, f"{n} {wide}", n, f"{n}{wide}") for n in range(40)),
    ]
    _, table = sheet(rows, header=("Clue", "Question", "Answer", "Colour"))
    file = ("big.zip", zipped({f"{wide}/{wide}.csv": table}))
    async with game_night(language) as night:
        mod, words = Keeper(night), Text(language)
        await mod.add(sums(1), name="*" * 60)
        shown = await mod.run("add", file=file, name="*" * 60)
        listed = shown.text.count("\n- ")
        assert listed and words("deck.more_skipped", count=400 - listed) in shown.text
        assert shown.text.endswith(words("deck.not_yet", minutes=15))
        report = mod.file(shown)[1].decode("utf-8-sig")
        assert all(f"{words('importing.place.line', number=row)}: " in report for row in range(8, 408))
        assert report.count(words("importing.note.unknown_colour", colour="|").split("|")[1]) > 20


def test_a_report_too_long_to_upload_says_where_it_stops(monkeypatch):
    monkeypatch.setattr(jobs, "MAX_REPORT_BYTES", 1000)
    _, data = sheet([*CAPITAL_ROWS, *(("Capitals", f"País {n}", "") for n in range(200))])
    upload = jobs.Upload("quiz.csv", Spooled(data), None, "en")
    *kept, last = jobs.read(upload, None, Spooled()).report.decode().splitlines()
    assert (kept[-1][-2:], last) == ("”)", say("deck.report_cut"))


async def test_a_summary_that_discord_refuses_is_explained(game_night, wire):
    async with game_night() as night:
        wire.before = lambda request: http_error(400, 200000) if "Check your deck" in request.text else None
        assert say("deck.not_shown") in told(await night.command(night.manager(), "deck add", file=sums(1)))


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ({"filename": "Geografia_3.csv", "title": "Geografía 3"}, "Geografía 3.csv"),
        ({"filename": "Geografia_3.csv", "title": "Geografía 3.csv"}, "Geografía 3.csv"),
        ({"filename": "quiz.csv", "title": None}, "quiz.csv"),
    ],
)
def test_a_file_keeps_the_name_that_its_author_gave_it(sent, name):
    assert _filename(type("Attachment", (), sent)) == name
