import pytest

from tests.library.importing.files import CAPITALS, QUIZ, items, lines, notes, pairs, read, refusal, skips

CLEAN = lines("{q},{a}", "pregunta,respuesta")

SAVED_AS = {
    "semicolons": lines("{q};{a}", "Pregunta;Respuesta"),
    "tabs": lines("{q}\t{a}", "QUESTION\tANSWER"),
    "no header": lines("{q},{a}"),
    "no header, answer first": lines("{a},{q}"),
    "no header, numbered": lines("{n};{q};{a}"),
    "unknown header": lines("{q},{a}", "Reto,Resultado"),
    "short header": lines("{q},{a}", "Q,A"),
    "reversed columns": lines("{a},{q}", "answer,question"),
    "extra columns": lines("{n},{q},ver libro,{a},10,", "id,pregunta,notas,respuesta,puntos,"),
    "spaces around quotes": lines(' "{q}" , "{a}" ', '"pregunta" , "respuesta"'),
    "title": "Concurso de 5.º B,\n,\n" + CLEAN,
    "title without a header": "Concurso\n\n" + lines("{q},{a}"),
    "title that asks": "¿Cuánto sabes?\n" + CLEAN,
    "export details": "Autor,Ana\nFecha,2024-01-02\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,\n  \n"),
    "sep line": "sep=;\n" + lines("{q};{a}", "pregunta;respuesta"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "entities": CLEAN.replace("ú", "&uacute;").replace("é", "&#233;"),
    "entities among semicolons": CLEAN.replace(",", ";").replace("ú", "&uacute;"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "guarded text": lines('{q},="{a}"', "pregunta,respuesta"),
    "whole lines quoted": lines('"{q},{a}"', '"pregunta,respuesta"'),
    "markdown table": lines("| {q} | {a} |", "| Pregunta | Respuesta |\n|---|:--|"),
    "options then answer": lines("{q},x{n},{a},y{n},{a}", "pregunta,opcion1,opcion2,opcion3,correcta"),
    "options then letter": lines("{q},x{n},{a},y{n},b", "Question,A,B,C,Answer"),
    "options then number": lines("{q},x{n},{a},y{n},2", "question,answer_1,answer_2,answer_3,correct"),
    "options in reverse order": lines("1,y{n},x{n},{a},{q}", "correct,option 3,option 2,option 1,question"),
    "options in one cell": lines("{q},A) x{n}|B) {a},B", "pregunta,opciones,respuesta"),
    "an option left empty": lines("{q},x{n},,{a},3", "question,option 1,option 2,option 3,correct"),
    "an option left out": lines("{q},x{n},{a},C", "question,optionA,optionC,correct"),
    "options with unknown headings": lines("{q},x{n},{a},y{n},B", "pregunta,primera,segunda,tercera,correcta"),
    "question number": lines("{n},{q},x{n},{a},2", "Question #,Question Text,Answer 1,Answer 2,Correct Answer(s)"),
    "wordy headings": lines("abierta,{q},{a}", "Tipo de pregunta,Pregunta del examen,Respuesta esperada"),
    "a score beside the answer": lines("{q},{a},yes", "Question,Answer,Correct"),
    "wrong answers": lines("{q},x{n},{a}", "Question,Incorrect answer 1,Correct answer"),
    "options without a header": lines("{q},x{n},{a},y{n},{a}"),
    "letters without a header": lines("{q},x{n},{a},y{n},B"),
    "joined options without a header": lines("{q},x{n}|{a}|y{n},{a}"),
    "single quotes": lines("'{q}','{a}'", "'pregunta','respuesta'"),
    "answers in brackets": lines("{q} ({a})"),
    "custom separator": lines("{q}/////{a}"),
    "dashes": lines("{n}. {q} - {a}"),
    "asterisk": lines("{q}*{a}"),
    "answer after the question mark": lines("{q} {a}"),
    "labelled lines": lines("P: {q}\nR: {a}\n"),
    "alternating lines": lines("{n}) {q}\n{a}"),
    "aiken": lines("{q}\nA. nada\nB. {a}\nANSWER: B\n"),
    "labels on one line": lines("Q: {q} A: {a}"),
    "labelled lines with more below": lines("Question: {q}\nAnswer: {a}\nAuthor: Ana\n"),
    "answer before its options": lines("#Q {q}\n^ {a}\nA nada\nB {a}\n"),
    "terminated lines": lines("{q}\t{a};;"),
    "a key that names its column": lines("{q},x{n},{a},y{n},A2", "question,A1,A2,A3,correct"),
    "a key with its text": lines("{q},x{n},{a},B - {a}", "question,A,B,answer"),
    "a key with its text in brackets": lines("{q},x{n},{a},B ({a})", "question,A,B,answer"),
    "a key and feedback": lines("{q},x{n},{a},B,Because {n}", "Question,A,B,Key,Answer Feedback"),
    "letters before a number": lines("{q};x{n};y{n};{a};C;1"),
    "options called alternatives": lines("{q},{a},x{n},y{n}", "Question,Correct,Alternative 1,Alternative 2"),
    "options called other answers": lines("{q},{a},x{n}", "Pregunta,Respuesta correcta,Otra respuesta"),
    "a bad answer first": lines("{q},x{n},{a}", "Pregunta,Respuesta mala,Respuesta buena"),
    "ticked options": lines("{q},x{n},0,{a},1", "Pregunta,Respuesta,Correcta,Respuesta,Correcta"),
    "options run together": lines("{q},A) x{n} B) {a},B", "question,options,answer"),
    "options in brackets": lines('{q},"[{a}, x{n}]",0', "question,options,answer"),
    "options inside the question": lines("{q} a) x{n} b) {a};b", "pregunta;respuesta"),
    "options below a flashcard's term": lines("{q}\nA. x{n}\nB. {a}\nC. y{n}\tB"),
    "a numbering headed question": lines("{n};{q};{a}", "Pregunta;Enunciado;Respuesta"),
    "a header as a comment": lines("{q};{a}", "#pregunta;respuesta"),
    "options with colons": lines("{q}\nA: x\nB: {a}\nAnswer: B\n"),
    "options with brackets": lines("{q}\n(a) x\n(b) {a}\nCorrect: (b)\n"),
    "options on one line": lines("{n}.- {q}\na.- x b.- {a}\nRespuesta: b\n"),
    "numbered options": lines("{q}\n1) x\n2) {a}\n3) y\nRespuesta: 2\n"),
    "labels with points": lines("Q{n}. {q}\nA{n}. {a}\n"),
    "labels with dashes": lines("{n}. {q}\nAnswer - {a}\n"),
    "labels with tabs": lines("{n}.\t{q}\nAnswer:\t{a}\n"),
    "labels in bold": lines("**{n}. {q}**\n**Respuesta:** {a}\n"),
    "labels on their own lines": lines("Pregunta {n}:\n{q}\nRespuesta:\n{a}\n"),
    "only the answer labelled": lines("{q} Respuesta: {a}"),
    "labels before no-break spaces": lines("{n}. {q}\nA. x\nB. {a}\nAnswer: B\n").replace(" ", "\xa0"),
    "a label in a column of notes": lines("{q}, {a}, see Answer: {n}", "question, answer, notes"),
    "answers as bullets": lines("{n}. {q}\n  - {a}\n"),
    "one line": ";".join(f"{q},{a}" for q, a in QUIZ),
}


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("filename", ["quiz.csv", "quiz.TXT"])
def test_a_file_as_people_save_it_gives_the_same_deck_as_a_clean_one(saved, filename):
    imported = read(SAVED_AS[saved], filename)
    assert pairs(imported) == QUIZ
    assert imported.deck == read(CLEAN).deck
    assert imported.skipped == ()


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
def test_encodings(encoding):
    assert pairs(read(CLEAN.encode(encoding))) == QUIZ


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
def test_russian(encoding):
    animals = ("лает", "Собака"), ("мяукает", "Кошка"), ("мычит", "Корова"), ("ржёт", "Лошадь"), ("воет", "Волк")
    rows = [(f"Кто {sound}?", animal) for sound, animal in (*animals, ("квакает", "Лягушка"))]
    assert pairs(read(lines("{q};{a}", "Вопрос;Ответ", rows).encode(encoding))) == rows


def test_only_a_guessed_encoding_is_shown_with_a_sample():
    sample = {"encoding": "Windows-1252", "sample": "¿Cuál Perú? ¿Quién pintó"}
    assert notes(read(CLEAN.encode("cp1252")))["encoding"] == sample
    assert "encoding" not in notes(read(CLEAN)) | notes(read(lines("{q},{a}", rows=CAPITALS)))


def test_a_file_in_two_encodings_is_not_read_in_silence():
    assert "encoding" in notes(read(CLEAN.encode() + "Cria del ñu?,ternero".encode("cp1252")))


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ('"Hamlet" is by whom?,Shakespeare', ('"Hamlet" is by whom?', "Shakespeare")),
        ('"Who wrote ""Emma"", in 1815?",Austen', ('Who wrote "Emma", in 1815?', "Austen")),
        ('"Who wrote "Emma", in 1815?",Austen', ('Who wrote "Emma", in 1815?', "Austen")),
        ('"Who is \\"Q\\"?",Ben', ('Who is "Q"?', "Ben")),
        ('"Unclosed quote?,yes', ('"Unclosed quote?', "yes")),
        ('"Two\nlines?",one', ("Two lines?", "one")),
        ("In Rome, who ruled?,Caesar", ("In Rome, who ruled?", "Caesar")),
        ("Tag for bold?,<b>", ("Tag for bold?", "<b>")),
        ("Research?,R&D &copy", ("Research?", "R&D &copy")),
        ("Sum?,=1+1", ("Sum?", "=1+1")),
    ],
)
def test_awkward_rows_stay_as_written_and_spoil_no_neighbour(row, expected):
    assert pairs(read(lines("{q},{a}", f"question,answer\n{row}"))) == [expected, *QUIZ]


def test_each_unplayable_row_is_reported_with_its_line():
    imported = read(
        CLEAN
        + "El Sol es una estrella,Verdadero\n"
        + "¿Cuál de los siguientes es un ave?,Kiwi\n"
        + "¿cuál es la capital de Perú,Lima\n"
        + "\n"
        + "Who is this? https://example.com/a.jpg,Ana\n"
        + "¿Y esta?,\n"
        + ",Huérfana\n"
        + f"¿Larga?,{'a' * 101}\n"
        + f"{'a' * 301},corta\n"
        + "¿Cuántos metros?,1,000\n"
        + "¿Suma?,#¡REF!\n"
        + "¿Qué vale?,Todas las anteriores\n"
        + "pregunta,respuesta\n"
    )
    assert pairs(imported) == QUIZ
    assert skips(imported) == [
        (8, "true_or_false"),
        (9, "needs_options"),
        (10, "duplicate"),
        (12, "picture_link"),
        (13, "no_answer"),
        (14, "no_question"),
        (15, "answer_too_long"),
        (16, "question_too_long"),
        (17, "extra_cells"),
        (18, "cell_error"),
        (19, "needs_options"),
        (20, "repeated_header"),
    ]
    assert imported.skipped[2].original.number == 2


@pytest.mark.parametrize(
    "row",
    [
        ("Which of these is bigger: Mars or Venus?", "Venus"),
        ("Expand the following abbreviation: UN", "United Nations"),
        ("¿Cuál de los planetas es rojo?", "Marte"),
        ("Can penguins fly?", "No"),
        ("verdadero", "true"),
    ],
)
def test_rows_that_only_look_unplayable_are_kept(row):
    assert pairs(read(lines("{q}\t{a}", rows=[*QUIZ, row])))[-1] == row


def test_near_twins_are_not_duplicates():
    twins = [("2+2", "4"), ("2-2", "0"), ("papa", "potato"), ("papá", "dad"), ("C", "1972"), ("C++", "1985")]
    assert pairs(read(lines("{q}\t{a}", rows=twins))) == twins


def test_optional_columns():
    text = lines(
        'Capitals,Rosa,{q},{a},"{a} City, 1,000",hard',
        "Consigna,Color,Pregunta,Respuesta,Alias,Nivel",
        CAPITALS,
    )
    (card,) = read(text).deck.cards
    assert (card.clue, card.colour) == ("Capitals", "pink")
    assert (card.items[0].answers, card.items[0].level) == (("Lima", "Lima City", "1,000"), 3)


def test_a_quiz_shows_clue_is_its_question():
    (card,) = read(lines("Capitals,{q},{a}", "Category,Clue,Answer", CAPITALS)).deck.cards
    assert (card.clue, card.items[0].prompt) == ("Capitals", "Peru")


def test_level_and_category_are_recognised_without_a_header():
    (card,) = read(lines("Básico,Cultura,{q},{a},x{n},y{n},{a}")).deck.cards
    assert (card.clue, card.items[0].level, card.items[0].answers) == ("Cultura", 1, ("Lima",))


def test_the_leading_category_beats_a_status_column():
    assert read(lines("Cultura,{q},{a},revisada")).deck.cards[0].clue == "Cultura"


@pytest.mark.parametrize("pattern", ["{q}: {a}", "{q} -> {a}", "{q}-{a}", "{q}#{a}", "{q}   {a}", "{q}\n{a}\n"])
def test_flashcards_with_any_separator(pattern):
    assert pairs(read(lines(pattern, rows=CAPITALS), "cards.txt")) == CAPITALS


@pytest.mark.parametrize("separator", [",", " - ", ": ", " = "])
def test_commas_in_most_definitions_are_not_the_separator(separator):
    cards = [CAPITALS[0], *((country, f"{city}, of course") for country, city in CAPITALS[1:])]
    assert pairs(read("\n".join(map(separator.join, cards)), "cards.txt")) == cards


def test_row_numbers_are_not_answers():
    assert refusal(lines("{n},{q}", "N,Pregunta")).code == "no_questions"


def test_a_subtraction_is_not_a_separator():
    sums = [(f"{n} - 1", str(n - 1)) for n in range(3, 9)]
    assert pairs(read(lines("{q} = {a}", rows=sums), "sums.txt")) == sums


def test_two_stray_quotes_swallow_no_flashcard_between_them():
    cards = [('"To be', "Hamlet"), *CAPITALS, ("A foot", '12"')]
    assert pairs(read(lines("{q}\t{a}", rows=cards), "cards.txt")) == cards


def test_an_example_sentence_is_not_taken_for_the_question():
    error = refusal(lines("{q}\t{a}\tWe once flew all the way to {a}.", rows=CAPITALS))
    assert error.choices[0].samples[0] == ("Peru", "Lima")


@pytest.mark.parametrize("again", ["{q}", ""])
def test_a_row_for_each_option(again):
    imported = read(lines(f"{{q}};x{{n}};no\n{again};{{a}};sí", "Pregunta;Respuesta;Correcta"))
    assert pairs(imported) == QUIZ
    assert skips(imported) == [(line, "wrong_option") for line in range(2, 14, 2)]


def test_a_column_taken_as_aliases_is_mentioned():
    imported = read(lines("{q},{a},x{n}", "Question,Answer,Alternative"))
    assert (items(imported)[0].answers, notes(imported)["alias_column"]) == (("Lima", "x1"), {"column": "Alternative"})


def test_two_keys_that_a_spreadsheet_made_a_decimal():
    imported = read(lines("{q};x;{a};y;2.3", "Question;Answer 1;Answer 2;Answer 3;Correct answer(s)"))
    assert items(imported)[0].answers == ("Lima", "y")


def test_initials_are_not_option_letters():
    rows = [*QUIZ, ("Who wrote about Pooh?", "A. A. Milne"), ("Which vitamin did A. Smith and B. Jones find?", "D")]
    assert pairs(read(lines("{n}. {q}\n{a}", rows=rows))) == pairs(read(lines("{q}\t{a}", rows=rows))) == rows


def test_cards_between_semicolons_keep_their_commas():
    cards = [(country, f"{city}, of course") for country, city in CAPITALS]
    assert pairs(read(";".join(map("\t".join, cards)) + ";", "cards.txt")) == cards


@pytest.mark.parametrize("first", [0, 1])
def test_keys_that_go_round_are_not_row_numbers(first):
    rows = [f"Q{n}?;{n % 4 + first};a{n};b{n};c{n};d{n}" for n in range(8)]
    assert pairs(read("\n".join(rows)))[2:5] == [("Q2?", "c2"), ("Q3?", "d3"), ("Q4?", "a4")]


def test_a_plural_heading_lets_a_cell_hold_several_answers():
    assert items(read(lines("{q},{a}|otra", "Question,Answers")))[0].answers == ("Lima", "otra")
    assert items(read(lines("{q},{a}|otra", "Question,Answer")))[0].answers == ("Lima|otra",)


def test_a_word_list_that_holds_header_words_loses_none():
    words = [
        ("back", "espalda"),
        *CAPITALS[:2],
        ("word", "palabra"),
        ("front", "back"),
        ("answer", "respuesta"),
        *CAPITALS[2:],
    ]
    assert pairs(read(lines("{q}\t{a}", rows=words))) == words


def test_flashcards_can_be_taken_the_other_way_round():
    text = lines("{q},{a}", "Country,Capital", CAPITALS)
    imported = read(text)
    assert pairs(imported) == CAPITALS
    (swapped,) = imported.alternatives
    assert pairs(read(text, columns=swapped.columns)) == [(a, q) for q, a in CAPITALS]


def test_quizlet_definitions_keep_their_commas():
    cards = [*CAPITALS, ("Bolivia", "Sucre, La Paz")]
    assert pairs(read(lines("{q},{a}", rows=cards), "quizlet.txt")) == cards


def test_definitions_too_long_to_type_become_the_question():
    cards = [(term, f"{city} " + "and so on " * 10 + "etc") for term, city in CAPITALS]
    imported = read(lines("{q}---{a}", rows=cards))
    assert pairs(imported) == [(definition, term) for term, definition in cards]
    assert notes(imported)["turned_over"] == {"count": 6}


def test_ambiguous_columns_are_offered_with_samples_and_a_choice_settles_them():
    text = lines("{q},otra {n},{a}")
    choices = refusal(text).choices
    assert [(c.columns, c.samples[0][1]) for c in choices] == [
        ("question=A,answer=B", "otra 1"),
        ("question=A,answer=C", "Lima"),
    ]
    assert pairs(read(text, columns=choices[1].columns)) == QUIZ


@pytest.mark.parametrize(
    "text",
    [
        lines("{q},{a},x{n}", "question,answer,answer"),
        lines("{q},{a},x{n}", "question,option 1,option 2"),
        lines("{q},{a},x{n}", rows=CAPITALS),
        lines("{q},x{n},{a},y{n},1", "question,A,B,C,correct"),
    ],
)
def test_real_doubt_is_never_settled_in_silence(text):
    error = refusal(text)
    assert error.code == "ambiguous_columns"
    decks = [read(text, columns=choice.columns) for choice in error.choices]
    assert len({tuple(pairs(deck)) for deck in decks}) == len(decks) > 1
    assert [pairs(deck)[:3] for deck in decks] == [list(choice.samples) for choice in error.choices]


@pytest.mark.parametrize("columns", ["2,3", "B,C", "pregunta=dos,respuesta=tres,header=1"])
def test_columns_by_number_letter_or_heading(columns):
    text = lines("x{n},{q},{a}", "uno,dos,tres")
    assert pairs(read(text, columns=columns)) == QUIZ


@pytest.mark.parametrize("columns", ["question=Z", "banana", "1,9", "first=7", "header=x"])
def test_a_bad_choice_of_columns_is_refused(columns):
    assert refusal(CLEAN, columns=columns).code == "bad_columns"


def test_numbers_among_numeric_options_are_answers_not_keys():
    sums = [(f"What is {n} + 0?", str(n % 4 + 1)) for n in range(6)]
    assert pairs(read(lines("{q},4,3,2,1,{a}", "question,a,b,c,d,answer", sums))) == sums


def test_options_never_stand_in_for_a_missing_question():
    error = refusal(lines("x{n}|{a},{a}", "opciones,respuesta"))
    assert {reason for _, reason in skips(error)} == {"no_question"}


def test_a_key_with_no_option_is_reported():
    imported = read(lines("{q},x,{a},B", "question,a,b,answer") + "Lost?,x,y,D")
    assert skips(imported) == [(8, "no_such_option")]
    assert len(items(imported)) == 6


def test_single_quoted_cells_keep_their_commas_and_apostrophes():
    rows = [("Who wrote 1984, the novel?", "Orwell"), ("What''s Chad's capital?", "N\\'Djamena"), *CAPITALS]
    assert pairs(read(lines("'{q}','{a}'", "'question','answer'", rows)))[:2] == [
        ("Who wrote 1984, the novel?", "Orwell"),
        ("What's Chad's capital?", "N'Djamena"),
    ]


def test_in_an_irc_quiz_file_further_stars_bring_aliases():
    rows = [("What is 3*4?", "12*twelve"), ("Capital of China?", "Beijing*Peking"), *QUIZ]
    found = {item.prompt: item.answers for item in items(read(lines("{q}*{a}", rows=rows), "quiz.txt"))}
    assert (found["What is 3*4?"], found["Capital of China?"]) == (("12", "twelve"), ("Beijing", "Peking"))
