"""The form's lines, and the shelf of friends' cards."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.art import is_emoji_puzzle
from bot.library.friends.cards import Piece, State, Typed
from bot.library.friends.cautions import caution_about
from bot.library.friends.lines import flaws_of, illustrated, read_lines, tidied
from bot.library.friends.shelf import Shelf
from bot.rules.cards import SLOTS, Author, Item

seeded = settings(derandomize=True, database=None, deadline=None)


def lines_of(text):
    return illustrated(Typed(author=Author(id=1), lines=tidied(text)), is_emoji_puzzle)


@pytest.mark.parametrize(
    ("typed", "prompt", "answers", "explanation"),
    [
        ("Who? = Ana", "Who?", ("Ana",), ""),
        ("Who?=Ana;Anita ; Ana", "Who?", ("Ana", "Anita"), ""),
        ("2 + 2 = ? = 4", "2 + 2 = ?", ("4",), ""),
        ("Einstein's formula = E=mc²", "Einstein's formula", ("E=mc²",), ""),
        ("Band = AC/DC // a = b; c", "Band", ("AC/DC",), "a = b; c"),
        ("Whose is https://a.b? = Leo", "Whose is https://a.b?", ("Leo",), ""),
        ("= King, Jr.", "", ("King, Jr.",), ""),
        ("Ana", "", ("Ana",), ""),
        ("1.5 + 1 = 2.5", "1.5 + 1", ("2.5",), ""),
    ],
)
def test_a_line(typed, prompt, answers, explanation):
    assert read_lines(typed)[0][:3] == (prompt, answers, explanation)


def test_numbers_go_only_where_every_line_has_its_own():
    assert [line.prompt for line in read_lines("1. A = a\n2) B = b\n3.C = c")] == ["A", "B", "C"]
    assert [line.prompt for line in read_lines("1. FC Köln = a\nB = b")] == ["1. FC Köln", "B"]


@pytest.mark.parametrize(
    ("asked", "picture"),
    [
        ("🦁 👑", "emoji:🦁👑"),
        ("🇲🇽1️⃣", "emoji:🇲🇽1️⃣"),
        ("👨‍👩‍👧", "emoji:👨‍👩‍👧"),
        ("🦁 king", ""),
        ("🦁" * 5, ""),
        ("-", ""),
        ("12", ""),
    ],
)
def test_emoji_alone_make_a_puzzle(asked, picture):
    (line,) = lines_of(f"{asked} = x")
    assert (line.picture, line.prompt) == (picture, "" if picture else asked)


@seeded
@given(st.text() | st.lists(st.sampled_from([*"=; \n🦁a\x00\u2028\ud83d", "//", " = ", "1. ", "a" * 150])).map("".join))
def test_any_text_gives_items_or_flaws(text):
    lines = lines_of(text)
    flawed = {flaw.number for flaw in flaws_of("Clue", lines) if flaw.code != "not_six"}
    assert all(line.item().model_dump_json() for number, line in enumerate(lines[:SLOTS], 1) if number not in flawed)


@seeded
@given(st.lists(st.tuples(st.integers(1, 3), st.sampled_from([True] * 9 + [False])), min_size=10, max_size=40))
def test_however_pictures_come_and_go_none_is_lost_and_every_six_make_a_card(steps):
    shelf, expected = Shelf(), []
    for number, (person, adds) in enumerate(steps):
        piece = Piece(author=Author(id=person), item=Item(picture=f"upload:{number}", answers=("a",)))
        shelf = shelf.with_piece(piece, number, "Clue") if adds else shelf.without_author(person)
        expected = [*expected, piece] if adds else [each for each in expected if each.author.id != person]
        assert {piece for card in shelf.cards for piece in card.pieces} == set(expected)
        assert len(shelf.in_state(State.WAITING)) == len(expected) // SLOTS
        assert len(shelf.in_state(State.GATHERING)) == bool(len(expected) % SLOTS)


@pytest.mark.parametrize(
    ("typed", "prompt", "answers"),
    [
        ("Which law? = F = ma", "Which law?", ("F = ma",)),
        ("Who drives? => Teo", "Who drives?", ("Teo",)),
        ("ねこ\uff1d猫\uff1bネコ", "ねこ", ("猫", "ネコ")),
        ("• Who? = Ana\n• Why? = Love", "Who?", ("Ana",)),
        ("1- Who? = Ana\n2) Why? = Love\nHow? = Badly", "Who?", ("Ana",)),
        ("- 3 + 5 = 2\n1 + 1 = 2", "- 3 + 5", ("2",)),
    ],
)
def test_other_habits_of_typing(typed, prompt, answers):
    assert read_lines(typed)[0][:2] == (prompt, answers)


@pytest.mark.parametrize(
    ("typed", "caution"),
    [
        ("Who is this? Marta", "only_a_question"),
        ("Who snores? = <@1234>", "discord_code"),
        (":lion: :crown: = The Lion King", "discord_code"),
        ("His formula = E = mc²", "two_equals"),
        ("Who is Marta? = Marta", "given_away"),
        ("Marta or Leo? = Marta", None),
        ("2 + 2 = ? = 4", None),
        ("When? = 10:30:15", None),
    ],
)
def test_a_likely_slip_gets_a_caution(typed, caution):
    assert caution_about(read_lines(typed)[0]._replace(picture="upload:a")) == caution
