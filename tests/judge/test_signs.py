"""Expressions, symbols and other scripts."""

import pytest

from bot.judge import is_exact, judge, judge_list
from tests.judge.labelled import load_cases, measure, wrongly_locked


def test_no_wrong_case_is_locked_or_marked_right_and_few_are_left_in_doubt():
    cases = load_cases("signs")
    assert wrongly_locked(cases) == []
    assert [case for case in cases if case.label == "wrong" and case.verdict() == "correct"] == []
    assert measure(cases).settled_right >= 0.97


def test_no_expression_locks_with_a_sign_dropped_or_changed():
    answers = {case.accepted[0] for case in load_cases("signs") if case.kind in ("maths", "chemistry", "code")}
    # A slash between words is read as in a title.
    for answer in answers - {"distance / time"}:
        for at in (at for at, sign in enumerate(answer) if sign in "+-−/*×^=<>()[]|!"):
            for other in {"", "+", "/", "="} - {answer[at]}:
                assert not is_exact(answer[:at] + other + answer[at + 1 :], [answer])


@pytest.mark.parametrize(
    ("guess", "answer"),
    [
        ("1+x", "x+1"),
        ("9=4+5", "5+4=9"),
        ("(x-1)(x+1)", "(x+1)(x-1)"),
        ("time / distance", "distance / time"),
        ("include", "#include"),
        ("nidoran", "Nidoran♀"),
        ("mao", "猫"),
        ("масква", "Москва"),
    ],
)
def test_what_depends_on_the_question_goes_to_the_correctors(guess, answer):
    assert judge(guess, [answer], "en", "") == "unsure"


def test_capitals_count_only_in_a_symbol():
    assert judge("MW", ["mW"], "en", "Symbol for a milliwatt") == "unsure"
    assert judge("Uk", ["UK"], "en", "Home of the Beatles") == "correct"


def test_a_list_tells_its_expressions_and_accents_apart():
    answers = [["2(x+1)"], ["2x+1"], ["papá"], ["papa"], ["猫"]]
    verdicts = judge_list(["2x + 1", "2*(x+1)", "papa", "papá", "毛", "2x-1"], answers, "es", "")
    assert [index for _, index in verdicts] == [1, 0, 3, 2, None, None]


def test_a_long_list_finds_an_expression_typed_another_way():
    answers = [[f"{n}(x{sign}1)"] for n in range(2, 9) for sign in "+-"] + [["√2"], ["≠"]]
    verdicts = judge_list(["7*(x-1)", "sqrt(2)", "i think ≠"], answers, "en", "")
    assert verdicts == [("correct", 11), ("correct", 14), ("correct", 15)]
