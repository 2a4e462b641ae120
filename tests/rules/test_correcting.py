"""Locks, marks, appeals, and what a correction teaches."""

from bot.rules import actions as a
from bot.rules.records import Lesson, records_of
from bot.rules.refusals import Why
from tests.support.tabletop import FOXES, FROGS, WORDS, Tabletop, cards, refused, user

TYPO, DOUBTFUL, WRONG = "Marmelade", "a big space telescope thing in orbit", "Banana"


def corrected(*answers, teams=("ana", "bo", "cy cat"), deck=None):
    """The Foxes wrote these, and the last team corrects them."""
    return Tabletop(*teams).start(deck).pick_all().deal().write("ana", *answers).hand_in()


def marks(table):
    return [(mark.value, mark.locked) for mark in table.sheet(FOXES).marks]


def rejected_by_the_frogs():
    table = corrected(TYPO, DOUBTFUL)
    return table.do("cy", a.SetMark, FOXES, 0, False).do("cy", a.SetMark, FOXES, 1, False).do("cy", a.Confirm, FOXES)


def lessons_of(table, name, kind, *details):
    before = table.game
    return records_of(before, table.do(name, kind, *details).game).lessons


def test_the_answer_or_an_alias_is_locked_right_a_blank_is_locked_wrong_and_the_rest_is_open():
    table = corrected(TYPO, DOUBTFUL, WRONG, "¡CRÓCODILE!", "alias-eeeee")
    assert marks(table) == [
        ("correct", False),
        ("unsure", False),
        ("wrong", False),
        ("correct", True),
        ("correct", True),
        ("wrong", True),
    ]
    for slot, right in ((3, False), (5, True)):
        with refused(Why.LOCKED):
            table.do("cy", a.SetMark, FOXES, slot, right)


def test_a_guess_that_is_exactly_another_answer_in_the_decks_is_no_typo():
    table = Tabletop("ana", "bo").to_writing().do("ana", a.Write, (a.Line(0, TYPO, known=True),)).hand_in()
    assert marks(table)[0] == ("wrong", False)


def test_a_pad_with_only_locked_marks_confirms_itself():
    table = corrected(*WORDS[:4])
    assert (table.scores, table.game.round) == ([4, 0, 0], 2)


def test_a_change_shows_who_made_it_and_the_last_one_wins():
    table = corrected(WRONG).do("cy", a.SetMark, FOXES, 0, True).do("cat", a.SetMark, FOXES, 0, False)
    assert (table.sheet(FOXES).marks[0].by, table.sheet(FOXES).right) == (user("cat"), 0)


def test_at_the_deadline_marks_stand_and_unsure_counts_as_right():
    assert corrected(TYPO, DOUBTFUL, WRONG).wait(90).scores == [2, 0, 0]


def test_without_an_appeal_in_15_seconds_the_correctors_word_stands():
    table = rejected_by_the_frogs()
    assert (table.sheet(FOXES).appeal, table.seconds_left) == ("offered", 15)
    with refused(Why.NOT_YOUR_APPEAL):
        table.do("bo", a.Appeal, FOXES, True)
    assert (table.wait(15).scores, table.game.round) == ([0, 0, 0], 2)


def test_a_team_may_accept_the_correction_at_once():
    assert rejected_by_the_frogs().do("ana", a.Appeal, FOXES, False).game.round == 2


def test_the_next_uninvolved_team_decides_an_appeal():
    table = rejected_by_the_frogs().do("ana", a.Appeal, FOXES, True)
    for involved in ("ana", "cy"):
        with refused(Why.NOT_THE_ARBITER):
            table.do(involved, a.Rule, FOXES, 0, True)
    assert table.do("bo", a.Rule, FOXES, 0, False).do("bo", a.Rule, FOXES, 1, True).scores == [1, 0, 0]


def test_if_the_arbiter_is_silent_for_30_seconds_the_bots_right_stands_and_its_unsure_does_not():
    table = rejected_by_the_frogs().do("ana", a.Appeal, FOXES, True)
    assert (table.wait(29).scores, table.wait(1).scores) == ([0, 0, 0], [1, 0, 0])


def test_without_a_third_team_an_appeal_is_settled_at_once_the_same_way():
    table = corrected(TYPO, DOUBTFUL, teams=("ana", "bo"))
    table.do("bo", a.SetMark, FOXES, 0, False).do("bo", a.SetMark, FOXES, 1, False).do("bo", a.Confirm, FOXES)
    assert table.do("ana", a.Appeal, FOXES, True).scores == [1, 0]


def test_what_the_bot_had_wrong_cannot_be_appealed():
    assert corrected(WRONG).do("cy", a.Confirm, FOXES).game.round == 2


def test_a_team_does_not_appeal_against_itself():
    table = corrected(TYPO, teams=("ana",)).do("ana", a.SetMark, FOXES, 0, False).do("ana", a.Confirm, FOXES)
    assert (table.game.round, table.scores[0]) == (2, 0)


def test_accepting_what_the_bot_had_wrong_or_unsure_teaches_it():
    table = corrected(TYPO, DOUBTFUL, WRONG, "Lizard").do("cy", a.SetMark, FOXES, 2, True)
    assert lessons_of(table, "cy", a.Confirm, FOXES) == [
        Lesson("blue0.1", "abigspacetelescopethinginorbit", accepted=True),
        Lesson("blue0.2", "banana", accepted=True),
    ]


def test_a_deadline_teaches_nothing():
    table = corrected(None, DOUBTFUL)
    assert records_of(table.game, table.wait(90).game).lessons == []


def test_a_team_correcting_itself_teaches_nothing():
    table = corrected(WRONG, teams=("ana",)).do("ana", a.SetMark, FOXES, 0, True)
    assert lessons_of(table, "ana", a.Confirm, FOXES) == []


def test_a_lesson_is_premarked_right_but_not_locked_and_a_rejection_forgets_it():
    deck = tuple(card.but(learned=((card.item_keys[0], "banana"),)) for card in cards())
    table = corrected(WRONG, WRONG, deck=deck)
    assert marks(table)[:2] == [("correct", False), ("wrong", False)]
    table.do("cy", a.SetMark, FOXES, 0, False).do("cy", a.Confirm, FOXES)
    assert lessons_of(table, "ana", a.Appeal, FOXES, False) == [Lesson("blue0.0", "banana", accepted=False)]


def test_a_lesson_teaches_no_other_expression_or_character():
    table = corrected("2x+1", "毛", "40")
    for slot in range(3):
        table.do("cy", a.SetMark, FOXES, slot, True)
    guesses = [lesson.guess for lesson in lessons_of(table, "cy", a.Confirm, FOXES)]
    deck = tuple(card.but(learned=tuple(zip(card.item_keys, guesses, strict=False))) for card in cards())
    assert marks(corrected("2X + 1", "毛。", "40", deck=deck))[:3] == [("correct", False)] * 3
    assert marks(corrected("2(x+1)", "猫", "-40", deck=deck))[:3] == [("wrong", False)] * 3


def test_a_lesson_stored_folded_still_counts_and_can_be_forgotten():
    deck = tuple(card.but(learned=((card.item_keys[0], "moskva1980"),)) for card in cards())
    table = corrected("Москва 1980", deck=deck)
    assert marks(table)[0] == ("correct", False)
    table.do("cy", a.SetMark, FOXES, 0, False).do("cy", a.Confirm, FOXES)
    assert lessons_of(table, "ana", a.Appeal, FOXES, False) == [Lesson("blue0.0", "moskva1980", accepted=False)]


def test_a_lesson_on_a_list_card_counts_once():
    deck = tuple(card.but(learned=((card.key, "banana"),)) for card in cards(is_list=True))
    assert marks(corrected(WRONG, WRONG, deck=deck))[:2] == [("correct", False), ("wrong", False)]


def test_the_sheets_of_an_emptied_corrector_pass_to_the_next_team():
    table = corrected(TYPO, teams=("ana", "bo", "cy"))
    assert table.sheet(FOXES).corrector == FROGS
    assert table.do("cy", a.Leave).do("bo", a.Confirm, FOXES).scores == [1, 0, 0]
