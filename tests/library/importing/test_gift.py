import pytest

from tests.library.importing.files import QUIZ, items, lines, pairs, read, skips

SAFE = [(question, answer.replace(":", "\\:")) for question, answer in QUIZ]
GIFT = lines("::T{n}:: {q} {{~x ={a} #Well done ~y}}\n", rows=SAFE)


@pytest.mark.parametrize(
    "text",
    [
        GIFT,
        GIFT.replace("\n\n", "\n"),
        lines("// question: {n}\n::T{n}::[html]<p>{q}</p>{{\n\t=<p>{a}</p>\n\t~<p>x</p>#No\n}}\n\n", rows=SAFE),
        lines("{q}\n{{={a}}}\n", rows=SAFE),
    ],
)
@pytest.mark.parametrize("filename", ["a.txt", "a.gift"])
def test_the_right_choice_is_the_answer(text, filename):
    imported = read(text, filename)
    assert (pairs(imported), imported.skipped) == (QUIZ, ())


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Two and two? {=four =4 =%50%five}", [("Two and two?", "four", "4")]),
        ("The Nile is in {~Asia =Africa} today.", [("The Nile is in ____ today.", "Africa")]),
        ("An even one? {~%50%2 ~%50%4 ~%-100%5}", [("An even one?", "2", "4")]),
        ("Moon landing? {#1969:0}", [("Moon landing?", "1969")]),
        ("Moon landing? {#\n=%100%1969:0#Yes\n=%50%1969:2\n}", [("Moon landing?", "1969")]),
        (r"Is \{x\} \= 1\: what? {=a\~b}", [("Is {x} = 1: what?", "a~b")]),
        ("Capital of {=Peru -> Lima =Cuba -> Havana}", [("Capital of Peru", "Lima"), ("Capital of Cuba", "Havana")]),
    ],
)
def test_kinds_of_question(question, expected):
    assert [(item.prompt, *item.answers) for item in items(read(GIFT + question, "a.txt"))[6:]] == expected


def test_categories_feedback_and_what_cannot_be_played():
    others = "Cats bark. {F}\n\nAn essay. {}\n\nA digit? {#0..9}\n\nWhy? {=Because ####It just is.}\n"
    imported = read("$CATEGORY: $course$/top/Cultura\n" + GIFT + others, "a.txt")
    assert (imported.deck.cards[0].clue, items(imported)[-1].explanation) == ("Cultura", "It just is.")
    assert skips(imported) == [(14, "true_or_false"), (16, "no_answer"), (18, "answer_range")]
