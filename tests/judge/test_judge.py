import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.judge import is_exact, judge
from tests.judge.labelled import load_cases, measure

KNOWN_MISTAKES = {
    # Real words one slip or one silent letter from the answer.
    *("altitude", "anonimo", "desert", "glazier", "match", "naval", "prostrate"),
    # Said very unlike they are spelt.
    *("chipoltay", "gerta", "kernal", "kwasont", "or derves", "pol macarni", "woostersher", "yak custo"),
    # Wordings that no rule covers.
    *("a half", "pio nono", "Mayans", "Whymper and his party", "es el maxilar inferior no me jodan"),
    *("David Rockefeller", "henry"),
}
KNOWN_DOUBTS = {
    # Slips that look like "número" for Húmero, "copa" for Cola or "hueco" for Huevo.
    *("gamlet", "luma", "nom prn", "pine nit", "polomia", "rubt", "surg", "wsgrima", "a corunia"),
    # First names and a shrug that are in no word list.
    *("elton", "iker", "placido", "roald", "rosario", "sylvia", "beats me"),
}
ALWAYS_SETTLED = {"accents-punctuation", "typo", "plural", "number", "emoji-markdown"}
ALWAYS_SETTLED |= {"number-off", "regnal", "first-name", "negation", "echo", "blank"}


def test_no_labelled_case_gets_the_opposite_verdict_but_the_known_ones():
    mistakes = {case.given for case in load_cases() if case.verdict() not in (case.label, "unsure")}
    assert mistakes <= KNOWN_MISTAKES


@pytest.mark.parametrize("kind", sorted(ALWAYS_SETTLED))
def test_clear_kinds_of_case_leave_no_doubt(kind):
    cases = [case for case in load_cases() if case.kind == kind and case.given not in KNOWN_DOUBTS | KNOWN_MISTAKES]
    assert cases
    assert [case for case in cases if case.verdict() != case.label] == []


@pytest.mark.parametrize("language", ["es", "en"])
def test_few_cases_are_refused_or_left_in_doubt(language):
    figures = measure([case for case in load_cases() if case.language == language])
    assert figures.false_rejects <= 0.05
    assert figures.unsure <= 0.12
    assert figures.settled_right >= 0.86


@pytest.mark.parametrize(
    ("guess", "answer", "prompt"),
    [
        ("manet", "Monet", "Painter of water lilies"),
        ("leonardo", "Leonardo da Vinci", "Painter of the Mona Lisa"),
        ("hansel", "Hansel and Gretel", "The children in the gingerbread house"),
        ("3.14", "3.1416", "Pi"),
        ("italy", "Rome", "Where is the Colosseum?"),
    ],
)
def test_real_doubt_goes_to_the_correctors(guess, answer, prompt):
    assert judge(guess, [answer], "en", prompt) == "unsure"


@pytest.mark.parametrize("guess", ["no idea", "pass", "not milan", "milan or turin", "the colosseum", ""])
def test_a_where_question_does_not_excuse_a_non_answer(guess):
    assert judge(guess, ["Rome"], "en", "Where is the Colosseum?") == "wrong"


def test_another_answer_in_the_decks_is_not_a_typo():
    assert judge("palta", ["Plata"], "es", "Metal de símbolo Ag") == "correct"
    assert judge("palta", ["Plata"], "es", "Metal de símbolo Ag", known={"palta"}) == "wrong"
    assert judge("Athens", ["Rome"], "en", "Where is the Colosseum?", known={"athens"}) == "wrong"


def test_another_answer_in_the_decks_can_still_be_a_surname_or_a_plural():
    assert judge("Washington", ["George Washington"], "en", "", known={"washington"}) == "correct"
    assert judge("uvas", ["Uva"], "es", "", known={"uvas"}) == "correct"


def test_a_fuller_name_is_right_unless_an_alias_shows_a_namesake():
    assert judge("emily bronte", ["Brontë"], "en", "") == "correct"
    assert judge("anne bronte", ["Emily Brontë", "Brontë"], "en", "") == "wrong"


def test_the_prompt_repeated_is_wrong_even_where_it_holds_the_answer():
    prompt = "¿De qué color era el caballo blanco de Napoleón?"
    assert judge(prompt, ["Blanco"], "es", prompt) == "wrong"
    assert judge("era blanco", ["Blanco"], "es", prompt) == "correct"


def test_an_answer_may_be_made_of_negations_and_fillers():
    assert judge("its dr no", ["Dr. No"], "en", "First Bond film") == "correct"
    assert judge("i think the who", ["The Who"], "en", "Band behind Tommy") == "correct"


PIECES = [*"aino15,.-(/:#+°½²ﷺπς🍎 ", "de ", "un ", "mil", "xvi", "000", " or ", "king ", "~~", "\n", "٣", *"x=)^!*猫я"]
TEXTS = st.text(max_size=100) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(TEXTS, TEXTS, st.sampled_from(["es", "en", "pt", "zz"]), TEXTS)
def test_any_text_gets_a_verdict_and_an_answer_matches_itself(guess, answer, language, prompt):
    assert judge(guess, [answer], language, prompt) in ("correct", "wrong", "unsure")
    assert is_exact(guess, [answer]) == is_exact(answer, [guess])
    if any(sign.isascii() and sign.isalnum() for sign in answer):
        assert judge(answer, [answer], language, prompt) == "correct"
