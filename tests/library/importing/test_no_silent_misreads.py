"""Files that would give plausible nonsense: each is read right, or stops and asks."""

import json

import pytest

from bot.ui.panels.deck_text import DeckText
from bot.ui.text import Text
from tests.library.importing.files import CAPITALS, QUIZ, items, lines, notes, pairs, read, refusal, skips, zipped

WORDS = DeckText(Text("en"))


def with_options(n, answer):
    return [answer if at == n % 3 else f"x{at}" for at in range(3)]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (lines("{q},{n},{a}", "question,answer,text", CAPITALS), "row_numbers"),
        (lines("{q},Q{n},{a}", "question,answer,text", CAPITALS), "row_numbers"),
        (lines("{q},yes,{a}", "question,answer,text", CAPITALS), "one_value"),
        (lines("{q},{q},{a}", "question,answer,text", CAPITALS), "given_away"),
        ("question,answer,text\n" + "".join(f"{q},{n % 3},{a}\n" for n, (q, a) in enumerate(CAPITALS)), "option_keys"),
        (
            "question,answer,text\n" + "".join(f"{q},{'ABC'[n % 3]},{a}\n" for n, (q, a) in enumerate(CAPITALS)),
            "option_keys",
        ),
    ],
)
def test_a_reading_that_looks_wrong_asks_and_offers_a_better_one_first_and_itself_last(text, doubt):
    error = refusal(text)
    assert (error.code, error.values) == ("ambiguous_columns", {"doubt": doubt})
    assert WORDS.error(error).startswith("This looks wrong")
    assert pairs(read(text, columns=error.choices[0].columns)) == CAPITALS
    assert error.choices[-1].columns == "question=A,answer=B"


def test_an_exercise_that_holds_its_answers_is_played_once_its_author_says_so():
    rows = [(f"Fly to {city} now", city) for _, city in CAPITALS]
    text = lines("{q},{a}", "question,answer", rows)
    assert pairs(read(text, columns=refusal(text).choices[-1].columns)) == rows


def test_sums_may_count_up():
    sums = [(f"{n} + 1", str(n + 1)) for n in range(6)]
    assert pairs(read(lines("{q},{a}", "question,answer", sums))) == sums


def test_anki_notes_that_start_with_several_numbers():
    text = lines("{n}\t{n}\t{n}\t{q}\t{a}\tA <b>story</b>.", rows=CAPITALS)
    assert pairs(read(text, "a.txt", columns=refusal(text, "a.txt").choices[0].columns)) == CAPITALS


@pytest.mark.parametrize(
    "record",
    [
        lambda n, q, options: {"question": q, "stuff": options, "correct": n % 3},
        lambda n, q, options: {"l": 1, "q": q, "a": options, "c": n % 3},
        lambda n, q, options: {"pregunta": q, "choices" if n == 4 else "opciones": options, "correcta": n % 3},
    ],
)
def test_an_index_points_into_the_records_one_list(record):
    records = [record(n, q, with_options(n, a)) for n, (q, a) in enumerate(QUIZ)]
    assert pairs(read(json.dumps(records), "a.json")) == QUIZ


def test_numbered_options_inside_the_question():
    rows = [
        (q + "".join(f"#{at}) {o}" for at, o in enumerate(with_options(n, a), 1)), n % 3 + 1)
        for n, (q, a) in enumerate(QUIZ)
    ]
    assert pairs(read(lines("{q}|{a}", rows=rows), "a.txt")) == QUIZ


def test_answers_wrapped_in_hashes():
    assert items(read(lines("{q}# #{a}# #x{n}#"), "a.txt"))[0].answers == ("Lima", "x1")


def test_a_labelled_question_may_hold_a_blank_line():
    text = lines("Q: {q}\nA: {a}\n") + "Q: Ana has two cats.\n\nHow many ears is that?\nA: Four\n"
    assert pairs(read(text, "a.txt"))[-1] == ("Ana has two cats. How many ears is that?", "Four")


@pytest.mark.parametrize(
    "card", ["Bolivia\tSucre\nLa Paz\n", "\nAna has two cats.\nHow many ears?\tFour\n", "Unit 2\n"]
)
def test_half_a_flashcard_is_never_played(card):
    imported = read(lines("{q}\t{a}", rows=CAPITALS[:3]) + card + lines("{q}\t{a}", rows=CAPITALS[3:]), "a.txt")
    assert pairs(imported) == CAPITALS
    assert len(imported.skipped) == len(card.strip().splitlines())


def test_a_header_with_few_known_words_is_no_question():
    text = lines("{q},r{n},{a},tag a b c d e f g h i j {n},g{n}", "expression,kana,meaning,tags,code", CAPITALS)
    assert pairs(read(text, columns=refusal(text).choices[0].columns)) == CAPITALS
    assert pairs(read(text, columns="question=C,answer=A")) == [(a, q) for q, a in CAPITALS]


def test_a_name_that_is_both_a_heading_and_a_letter():
    text = lines("{q},{a},x{n}", "question,c,other")
    assert pairs(read(text, columns="answer=c")) == pairs(read(text, columns="answer=#2")) == QUIZ
    assert "Write #2 for the one with that heading, or #3" in WORDS.error(refusal(text, columns="answer=C"))


def test_a_further_choice_keeps_the_earlier_ones():
    text = lines("{q},x{n},{a}", "uno,dos,tres", CAPITALS)
    choices = refusal(text, columns="header=1,question=A").choices
    assert pairs(read(text, columns=choices[1].columns)) == CAPITALS


@pytest.mark.parametrize(
    "row",
    [
        ("What is list('ab')?", "['a', 'b']"),
        ("¿Cómo se dice false en español?", "falso"),
        ("Opposite of true?", "false"),
        ("What is 3 > 2 in Python?", "True"),
    ],
)
def test_an_answer_stays_as_written(row):
    (*_, item) = items(read(lines("{q}\t{a}", "Question\tAnswer", [*QUIZ, row])))
    assert (item.prompt, *item.answers) == row


def test_letter_case_tells_symbols_apart():
    rows = [("CO", "carbon monoxide"), ("Co", "cobalt"), *CAPITALS]
    assert pairs(read(lines("{q},{a}", rows=rows))) == rows


def test_under_plain_headings_a_long_answer_is_skipped_rather_than_asked():
    imported = read(lines("{q},{a}", "Question,Answer", [*CAPITALS, ("Italy", "a" * 101)]))
    assert (pairs(imported), skips(imported)) == (CAPITALS, [(8, "answer_too_long")])


@pytest.mark.parametrize(
    ("cell", "aliases"),
    [
        ("Sammy Davis, Jr.", ["Sammy Davis, Jr."]),
        ("May 4, 1980", ["May 4, 1980"]),
        ("(1, 5)", ["(1, 5)"]),
        ("a = 1, b = 5", ["a = 1, b = 5"]),
        ("abs(y); |y|", ["abs(y)", "|y|"]),
        ("Rome, Italy; Roma", ["Rome, Italy", "Roma"]),
        ("uno|dos", ["uno", "dos"]),
        ("USA, U.S.A., EE. UU.", ["USA", "U.S.A.", "EE. UU."]),
    ],
)
def test_commas_in_aliases(cell, aliases):
    imported = read(lines(f"{{q}}\t{{a}}\t{cell}", "Question\tAnswer\tAliases"))
    assert list(items(imported)[0].answers[1:]) == aliases
    assert notes(imported).get("alias_commas") == ({"example": "USA / U.S.A. / EE. UU."} if "USA" in cell else None)


def test_commas_separate_nothing_in_a_column_that_uses_semicolons():
    text = lines("{q}\t{a}\tx; y", "Question\tAnswer\tAliases") + "Where?\tParis\tParis, France\n"
    assert items(read(text))[-1].answers == ("Paris", "Paris, France")


def test_a_question_never_loses_its_clue():
    asked = [(f"Say it in language {n}", "Where is the station, please?") for n in range(6)]
    rows = "".join(f"{clue}\t{question}\t{'abcdef'[n] * 3}\n" for n, (clue, question) in enumerate(asked))
    imported = read(f"Clue\tQuestion\tAnswer\n{rows}{'Long ' * 15}\t{'x' * 290}\ty\n")
    assert [prompt for prompt, _ in pairs(imported)] == [": ".join(pair) for pair in asked]
    assert skips(imported) == [(8, "question_too_long")]


def test_a_clue_written_once_below_clues_written_on_every_row():
    text = lines("Cultura,{q},{a}", "Clue,Question,Answer") + "Capitals" + lines(",{q},{a}", rows=CAPITALS)
    assert [(card.clue, len(card.items)) for card in read(text).deck.cards] == [("Cultura", 6), ("Capitals", 6)]


def test_levels_that_a_spreadsheet_made_decimals():
    assert {item.level for item in items(read(lines("{q},{a},1.0", "Question,Answer,Level")))} == {1}


def test_an_explanation_column():
    text = lines("{q},{a},Porque {n}", "Pregunta,Respuesta,Explicación") + f"¿Larga?,Sí,{'a' * 200}"
    imported = read(text)
    assert [item.explanation for item in items(imported)[::6]] == ["Porque 1", "a" * 139 + "…"]
    assert notes(imported)["explanations_shortened"] == {"count": 1, "limit": 140}


@pytest.mark.parametrize(
    ("filename", "content", "name"),
    [
        ("a", b"%PDF-1.7", "PDF"),
        ("a.zip", b"Rar!\x1a\x07\x00", "RAR"),
        ("a.docx", zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + "WordDocument\0".encode("utf-16-le"), "Word"),
        ("a.odt", zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}), "ODT"),
        ("a.numbers", zipped({"Index/Document.iwa": ""}), "Numbers"),
        ("a.xml", '<?xml version="1.0"?>\n<quiz>\n<question type="cloze">', "Moodle XML"),
        ("a.sql", lines("INSERT INTO t VALUES ('{q}', '{a}');"), "SQL"),
        ("a.mp3", b"ID3\x04" + bytes(99), "MP3"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_another_format_is_refused_by_its_name(filename, content, name):
    assert name in WORDS.error(refusal(content, filename)).partition(". ")[0]


def stanzas(pattern):
    return "".join(
        pattern.format(*with_options(n, a), q=q, a=a, n=n + 1, key="ABC"[n % 3], number=n % 3 + 1)
        for n, (q, a) in enumerate(QUIZ)
    )


@pytest.mark.parametrize(
    "text",
    [
        stanzas("{q}\n{key}\n{0}\n{1}\n{2}\n"),
        stanzas("({n}){q}\n1: {0}\n2: {1}\n3: {2}\n{number}\n\n"),
        "Friday's quiz\n" + stanzas("{n}\n{q}\na) {0}\nb) {1}\nc) {2}\n{number}\n"),
    ],
)
def test_a_line_for_each_option_and_one_for_the_key(text):
    assert pairs(read(text, "quiz.txt")) == QUIZ


def test_options_on_their_own_lines_without_a_key_ask_and_a_short_question_spoils_no_other():
    text = stanzas("{q}\n{a}\nx{n}\ny{n}\n").replace("y2\n", "y2\nWho lacks a line?\nz\nw\n")
    imported = read(text, "quiz.txt", columns=refusal(text, "quiz.txt").choices[0].columns)
    assert (pairs(imported), skips(imported)) == (QUIZ, [(9, "split_lines")])


@pytest.mark.parametrize("row", ["{q};{0}|{1}|{2};{key};About {n}\n", "MC|{q}|{0}:::{1}:::{2}|{number}\n"])
def test_options_joined_in_a_cell_are_offered_with_their_key(row):
    assert pairs(read(stanzas(row), columns=refusal(stanzas(row)).choices[0].columns)) == QUIZ


def test_sentences_are_not_split_at_their_commas():
    facts = lines("In {a}, people speak of {q}.", rows=CAPITALS) + "Owls hunt at night.\nBees can count.\n"
    assert refusal(facts, "facts.txt").code == "one_column"


def test_a_blank_to_fill_in_is_no_answer():
    assert skips(read(lines("{q}: {a}", rows=[*CAPITALS, ("Italy", "______")]), "quiz.txt")) == [(7, "no_answer")]


def test_a_cell_beyond_a_flashcards_two_is_reported():
    imported = read(lines("{q}\t{a}", rows=[*CAPITALS, ("Bolivia", "Sucre /\tLa Paz")]), "cards.txt")
    assert notes(imported)["cells_left_out"] == {"count": 1, "example": "Bolivia"}


@pytest.mark.parametrize(
    "question", ["Que animal no es un ave?", "They all fly except:", "Señale la respuesta incorrecta sobre las aves"]
)
def test_a_question_that_rules_options_out_needs_them(question):
    assert skips(read(lines("{q},{a},x", "question,answer,wrong", [*QUIZ, (question, "Gato")]))) == [
        (8, "needs_options")
    ]


def test_broken_yaml_is_refused_with_the_line_of_its_fault():
    assert refusal('Who?:\n- Ana\nWhat?:\n- Tea\nWhere?: "Home".\n', "quiz.yaml").values["line"] == 5


def test_a_key_that_never_points_at_the_last_option_is_among_the_first_readings_offered():
    text = stanzas("{q},{0},{1},{2},z{n},{number}\n")
    assert pairs(read(text, columns=refusal(text).choices[1].columns)) == QUIZ
