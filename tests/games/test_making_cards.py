"""Making friends' cards: the form, the message command, approval, quotas and removal."""

import io

import pytest
from PIL import Image

from bot.demo import internals
from bot.library.friends import shelf as shelves
from bot.library.friends.cards import State
from bot.library.importing import MAX_FILE_BYTES
from bot.store import friends as friends_store
from bot.ui.text import Text
from cogs.decks import turns
from cogs.decks.friends import uploads
from tests.library.importing.files import picture
from tests.support.friends import LINES, PETS, Maker, other_lines, photos, shelf, stored_pictures
from tests.support.night import told
from tests.support.own_decks import quick_process  # noqa: F401

say = Text("en")
quick = pytest.mark.usefixtures("quick_process")
NAMES_ONLY = "\n".join(PETS)


async def shades(night):
    """Which of `photos` each line of the newest card has."""
    card = (await shelf(night)).cards[-1]
    stored = await night.bot.services.store.decks.pictures(night.guild.id, list(card.digests))
    found = [stored.get(each.removeprefix("upload:")) for each in card.typed.pictures]
    return [data and round(Image.open(io.BytesIO(data)).getpixel((5, 5))[0] / 20) for data in found]


async def test_photos_through_the_real_process_make_a_draft_that_outlives_a_restart(game_night):
    async with game_night(art=True) as night:
        ana = Maker(night, night.ana)
        shown = await ana.draft(lines=NAMES_ONLY, pictures=photos(1, 2, 3, 4, 5, 6))
        card = Image.open(io.BytesIO(internals.attachment_bytes(night.env, shown.stored.attachments[0]["url"])))
        red, green, blue = card.getpixel((card.width // 4, card.height // 5))[:3]
        assert (round(red / 20), round(green / 30), round(blue / 40)) == (1, 3, 5)
        await night.restart()
        await ana.tap(shown, "Save")
        assert say("friends.saved.waiting") in shown.text
        assert await shades(night) == [1, 2, 3, 4, 5, 6]


@quick
async def test_a_draft_is_mended_without_retyping_or_uploading_again(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        ana = Maker(night, night.ana)
        shown = await ana.draft("", "Miso\nToby\nLuna\nWho barks? =\nRocky", pictures=photos(1, 2, 3))
        flaws = [("no_clue", 0), ("not_six", 5), ("no_answer", 4), ("no_equals", 5)]
        assert all(say(f"friends.flaw.{code}", number=number) in shown.text for code, number in flaws)
        assert shown.buttons[0]["disabled"]

        await ana.mend(shown, clue="Our pets")
        assert "Rocky" in shown.text
        await ana.mend(shown, lines="Miso\nToby\nLuna\nWho barks? = Kiwi\nRocky\n🐱☁️ = Nube", pictures=photos(4))
        assert await shades(night) == [1, 2, 3, None, 4, None]
        await ana.swap(shown, 1, 3)
        await ana.mend(shown, clear=["1"], pictures=photos(5))
        assert await shades(night) == [3, 5, 1, None, 4, None]
        await ana.tap(shown, "Save")
        (card,) = (await shelf(night)).cards
        assert (card.pieces[5].item.prompt, card.pieces[5].item.picture) == ("", "emoji:🐱☁️")
        assert await stored_pictures(night) == 4


@quick
async def test_a_bad_picture_is_named_and_costs_neither_the_text_nor_the_others_places(game_night, monkeypatch):
    async with game_night() as night:
        ana, vast = Maker(night, night.ana), io.BytesIO()
        Image.new("1", (12_000, 12_000)).save(vast, "PNG")
        files = [("notes.png", b"hello"), ("vast.png", vast.getvalue()), ("big.png", bytes(MAX_FILE_BYTES + 1))]
        shown = await ana.draft(lines=NAMES_ONLY, pictures=[*files, *photos(4)])
        assert "notes.png: I can't open it" in shown.text
        assert "vast.png is over 50 megapixels" in shown.text
        assert "big.png: it is over 25 MB" in shown.text
        assert await shades(night) == [None, None, None, 4, None, None]

        monkeypatch.setattr(uploads, "MAX_FILE_BYTES", len(picture()) + 20)
        await ana.mend(shown, pictures=photos(1, 2, 3, 5, 6, 7))
        assert await shades(night) == [1, 2, 3, 4, 5, 6]
        assert say("friends.picture.spare", count=1) in shown.text

        monkeypatch.setattr(friends_store, "MAX_PICTURE_BYTES", 100)
        await ana.mend(shown, clue="Kept", clear=["0"], pictures=photos(8))
        assert "The pictures don't fit" in shown.text
        assert "Kept" in shown.text
        monkeypatch.setattr(turns, "MOST_JOBS", 0)
        await ana.mend(shown, clue="Kept too", clear=["0"], pictures=photos(8))
        assert say("deck.queue_full") in shown.text
        assert "Kept too" in shown.text
        assert await shades(night) == [1, 2, 3, 4, 5, 6]


async def test_a_manager_approves_without_seeing_the_answers_unless_they_ask(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        ana, mod = Maker(night, night.ana), Maker(night, night.manager())
        own = await ana.make(lines=LINES + "; Cloud // She is white")
        await ana.draft("Secret draft")
        assert "Approve" not in own.labels
        assert say("friends.none") in (await Maker(night, night.leo).cards()).text
        await night.party.gather(night.teams(1, 1))
        assert say("stock.waiting", count=1) in night.last().text
        assert say("stock.switch_off") not in night.last().labels

        shown = await mod.cards()
        assert "By Ana" in shown.text
        assert "Next" not in shown.labels
        assert not any(word in shown.text + shown.alt_texts[0] for word in (*PETS, "Cloud", "white"))
        await mod.tap(shown, "Show the answers")
        assert all(word in shown.text for word in (*PETS, "Cloud", "white"))
        await mod.tap(shown, "Approve")
        assert say("stock.switch_off") in night.last().labels
        assert "approval" not in night.last().text


async def test_a_mended_card_stays_in_play_until_saved_and_then_needs_approving_again(game_night):
    async with game_night() as night:
        ana, mod = Maker(night, night.ana), Maker(night, night.manager())
        shown = await ana.make()
        stale = await mod.cards()
        await mod.tap(await mod.cards(), "Approve")
        await ana.mend(shown, clue="Something rude")
        assert [card.state for card in (await shelf(night)).cards] == [State.APPROVED, State.DRAFT]
        await ana.tap(shown, "Save")
        assert told(await mod.tap(stale, "Approve")) == say("friends.refusal.gone")
        assert [(card.clue, card.state) for card in (await shelf(night)).cards] == [("Something rude", State.WAITING)]


@quick
async def test_the_servers_switch(game_night):
    async with game_night() as night:
        ana, mod = Maker(night, night.ana), night.manager()
        assert told(await night.command(night.ana, "settings", friends_cards="open")) == say("error.managers_only")
        assert say("friends.policy.open") in told(await night.command(mod, "settings", friends_cards="open"))
        shown, draft = await ana.make(), await ana.draft(lines=other_lines(2))
        await night.party.gather(night.teams(1, 1))
        await night.tap(night.ana, "friends", True)

        await night.command(mod, "settings", friends_cards="off")
        await night.command(mod, "settings", reset=True)
        attempts = [
            await night.command(night.ana, "card"),
            await ana.tap(draft, "Save"),
            await ana.command_on(await ana.post(*photos(1))),
        ]
        assert {told(attempt) for attempt in attempts} == {say("friends.refusal.off")}
        assert "0 friends' cards" in night.last().text
        await night.tap(night.ana, "start", False)
        assert not night.game().blue.authors
        await ana.remove(shown)
        assert [card.state for card in (await shelf(night)).cards] == [State.DRAFT]


async def test_quotas_are_stated_and_kept(game_night, monkeypatch):
    async with game_night() as night:
        ana = Maker(night, night.ana)
        assert "6 of your 60 questions (10 cards)" in (await ana.make()).text
        await ana.make("The same again")
        monkeypatch.setattr(shelves, "MOST_CARDS_EACH", 2)
        extra = [await ana.draft(lines=other_lines(number)) for number in range(4)]
        assert told(await ana.tap(extra[0], "Save")) == say("friends.refusal.gone")
        await ana.tap(extra[1], "Save")
        assert "Each person may keep" in told(await ana.tap(extra[2], "Save"))
        assert "Each person may keep" in told(await night.command(night.ana, "card"))
        await ana.mend(extra[1], clue="Mending takes no more room")
        await ana.tap(extra[1], "Save")
        assert "✅ Saved" in extra[1].text
        monkeypatch.setattr(shelves, "MOST_CARDS", 2)
        assert "This server has its" in told(await night.command(night.leo, "card"))


@quick
async def test_six_posted_pictures_make_a_card_and_each_author_sees_and_removes_only_their_own(game_night):
    async with game_night(message_content="off") as night:
        ana, leo, mod = (Maker(night, person) for person in (night.ana, night.leo, night.manager()))
        for shade, pet in enumerate(PETS[:5]):
            shown = await ana.add(*photos(shade), pet)
        assert say("friends.added.gathering", count=1) in shown.text
        form = await leo.command_on(await leo.post(*photos(0, 7)))
        shown = night.shown(await leo.send(form, which=["1"], answer="Nube; Cloud", prompt="My cat"))
        assert say("friends.added.waiting") in shown.text
        assert "By Ana (1, 2, 3, 4, 5) and Leo (6)" in shown.text
        assert ("Miso" in shown.text, "Cloud" in shown.text, shown.labels) == (False, True, ["6"])

        await ana.add(*photos(8), "Pipo")
        stale = await mod.cards()
        await leo.remove(shown, "6")
        assert told(await mod.tap(stale, "Approve")) == say("friends.refusal.changed")
        (card,) = (await shelf(night)).cards
        assert (card.state, [piece.item.answers[0] for piece in card.pieces]) == (State.WAITING, [*PETS[:5], "Pipo"])
        assert await stored_pictures(night) == 6


@quick
async def test_what_cannot_be_added_to_a_card(game_night):
    async with game_night() as night:
        ana, leo = Maker(night, night.ana), Maker(night, night.leo)
        posted = await ana.post(*photos(1))
        assert told(await leo.command_on(posted)) == say("friends.add.not_yours")
        assert told(await ana.command_on(await ana.post(("a.txt", b"a")))) == say("friends.add.no_picture")
        assert "I can't open it" in (await ana.add(("a.png", b"a"), "Miso")).text
        assert "over 25 MB" in (await ana.add(("a.png", bytes(MAX_FILE_BYTES + 1)), "Miso")).text
        assert "it needs an answer" in (await ana.add(*photos(1), " ; ")).text
        form = await ana.command_on(posted)
        await night.restart()
        assert told(await ana.send(form, answer="Miso")) == say("friends.add.expired")
        await ana.add(*photos(1), "Miso")
        assert (await ana.add(*photos(1), "Toby")).text == say("friends.refusal.added_already")


@quick
async def test_forget_and_time_erase_what_was_made(game_night, database_url):
    async with game_night(database_url=database_url) as night:
        ana, leo = Maker(night, night.ana), Maker(night, night.leo)
        await ana.make(pictures=photos(1))
        await ana.draft(pictures=photos(2))
        await ana.add(*photos(3), "Miso")
        await leo.add(*photos(4), "Toby")
        await leo.draft(pictures=photos(5))
        await ana.tap(night.shown(await night.command(night.ana, "forget")), say("forget.confirm"))
        assert str(night.ana.id) not in repr(await shelf(night))
        assert await stored_pictures(night) == 2

        guilds, now = night.bot.services.store.guilds, night.env.now().timestamp()
        await guilds.purge(now + 8 * 86400)
        assert ([card.state for card in (await shelf(night)).cards], await stored_pictures(night)) == (["gathering"], 1)
        await guilds.set_left(night.guild.id, now)
        await guilds.purge(now + 31 * 86400)
        assert ((await shelf(night)).cards, await stored_pictures(night)) == ((), 0)


async def test_hostile_and_overlong_text_stays_text_and_fits(game_night):
    async with game_night(art=True) as night:
        ana = Maker(night, night.ana)
        line = "@everyone [a](https://b.c) " + "*" * 270 + "{0} = " + "_" * 100 + "; " + "`" * 100 + " // " + "#" * 140
        shown = await ana.make("**<@1>** {x}", "\n".join(line.replace("{0}", str(number)) for number in range(6)))
        assert "@everyone" not in shown.text
        assert "<@1>" not in shown.text
        await ana.mend(shown, lines="x" * 3000 + " = " + "y" * 900)
        assert "Line 1 is too long" in shown.text


async def test_a_caution_does_not_keep_a_card_from_being_saved(game_night):
    async with game_night() as night:
        ana = Maker(night, night.ana)
        shown = await ana.draft(lines=LINES.replace("Toby", "Leo"))
        assert say("friends.caution.given_away", number=2) in shown.text
        await ana.tap(shown, "Save")
        assert "✅ Saved" in shown.text
