"""How a typed message is read. A pad is written as "1=Peru 3=Chile"; None means that there is no other reading."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.languages import LANGUAGES
from bot.library.bundled import bundled_cards
from bot.rules.reading import Context, read
from bot.rules.reading.form import filled_in, prefilled

TEAM, ALONE = Context(), Context(alone=True)
FULL_TEAM, FULL = Context(free=()), Context(free=(), alone=True, in_order=True)
AFTER_TWO = Context(free=(2, 3, 4, 5), alone=True, in_order=True)
SIX = "1=a 2=b 3=c 4=d 5=e 6=f"


def as_a_pad(lines):
    return None if lines is None else " ".join(f"{line.slot + 1}={line.text}" for line in lines)


def readings(message, context):
    return tuple(map(as_a_pad, read(message, context)))


@pytest.mark.parametrize("context", [TEAM, ALONE, FULL_TEAM], ids=["team", "alone", "full"])
@pytest.mark.parametrize(
    ("message", "pad"),
    [
        *((f"{label}Perú", "3=Perú") for label in ("3 ", "3. ", "3.", "3)", "3) ", "3 - ", "3-", "3:", "3.- ", "3 = ")),
        *(
            (f"{label}Perú", "3=Perú")
            for label in ("#3 ", "3️⃣ ", "(3) ", "3, ", "3,", "3", "3 -> ", "- 3 ", " 3\t", "3/")
        ),
        *((label + "Perú", "3=Perú") for label in ("#3", "3|", "**3** ", "３ ", "③", "<@123456789012345678> 3 ")),
        *((f"{marks}3 Perú{marks}", "3=Perú") for marks in ("**", "||", "`")),
        ("1-Perú/2-Chile", "1=Perú 2=Chile"),
        ("2 1984", "2=1984"),
        ("1 -40", "1=-40"),
        ("2El rey león", "2=El rey león"),
        ("1 Rocky 2", "1=Rocky 2"),
        ("3 Die Hard", "3=Die Hard"),
        ("3 el que se quema con leche ve una vaca y llora", "3=el que se quema con leche ve una vaca y llora"),
        ("3 segundo", "3=segundo"),
        ("1. sec", "1=sec"),
        ("2 5 minutes", "2=5 minutes"),
        ("4 5 + 4 = 9", "4=5 + 4 = 9"),
        ("2 🍕", "2=🍕"),
        ("5 ¿Quién engañó a Roger Rabbit?", "5=¿Quién engañó a Roger Rabbit?"),
        ("1 hot dog 2 burger 3 lollipop", "1=hot dog 2=burger 3=lollipop"),
        ("1 Rocky 2 2 Cars 3 Up", "1=Rocky 2 2=Cars 3=Up"),
        ("1 Perú, 4 Chile", "1=Perú 4=Chile"),
        ("4) Chile 2) Perú", "4=Chile 2=Perú"),
        ("1.Perú 2.Chile y 3.Cuba", "1=Perú 2=Chile 3=Cuba"),
        ("1 7 2 20 3 36", "1=7 2=20 3=36"),
        ("1 a, 2 b, 3 c, 4 d, 5 e, 6 f", SIX),
        ("1 a\n2 b\n3 c\n4 d\n5 e\n6 f", SIX),
        ("1. Perú\n2.\n3. Cuba", "1=Perú 3=Cuba"),
        ("5 kg\n\n2 cm", "5=kg 2=cm"),
    ],
)
def test_numbered_answers_are_plain_anywhere(message, pad, context):
    assert readings(message, context) == (pad, None)


@pytest.mark.parametrize("context", [TEAM, FULL_TEAM], ids=["empty", "full"])
@pytest.mark.parametrize(
    "message",
    [
        *("4 minutos quedan, dale", "1 or 2?", "2 and 3 are easy", "5 ?", "1 sec", "2 o 3? cuál elegimos", "2 min"),
        *("3 no sé", "3: ni idea", "4 idk", "5 is hard", "2, 3 y 5 faltan", "1 momento", "3 jajaja", "6 anyone?"),
        *("hot dog", "hmm", "2Pac", "3D", "4K", "3.14", "3:30", "3-1", "7 enanitos", "2", "12 monos", "1st try", "5km"),
        *("la 3 es difícil", "what about 3", "30 seconds left", "I don't know\nmaybe\nwho knows", "", "2 more to go"),
        *("somos 3", "faltan 2 todavía", "who knows number 3", "I can't see 5", "dame 1 segundo", "vamos 3 a 2"),
        *("round 2", "team 2 is cheating", "revisen la 3", "5 looks weird", "3 ya la puse", "4 de 6", "la 6 me mata"),
        *("one sec", "uno más", "the last one is hard", "la primera vez que juego", "one of them is a bird", "2ez"),
        *("my cat is 3", "llego en 5", "esa es la 3", "alguien sabe la tres?", "nice one", "gracias <3", "2nd place"),
        *("https://tenor.com/view/cat-3", "last place lol", "mi hijo tiene 5 años", "yo hago la 4", "5/6"),
    ],
)
def test_in_a_team_chat_is_left_alone(message, context):
    assert readings(message, context) == ("", None)


@pytest.mark.parametrize(
    ("message", "context", "pad"),
    [
        *((whole, ALONE, f"1={whole}") for whole in ("hot dog", "2Pac", "3D", "4K", "3.14", "2,5", "12 monos", "2")),
        *((whole, ALONE, f"1={whole}") for whole in ("Rocky 2", "One Direction", "Los tres cerditos", "Formula One")),
        ("hot dog", AFTER_TWO, "3=hot dog"),
        ("5. Crown", AFTER_TWO, "5=Crown"),
        ("1 Direction", FULL, "1=Direction"),
        ("Trophy\n\nCrown", ALONE, "1=Trophy 3=Crown"),
        ("Trophy\n?\n-\nCrown", ALONE, "1=Trophy 4=Crown"),
        ("- a\n- b", AFTER_TWO, "3=a 4=b"),
        *((between.join("abcdef"), pad, SIX) for between in (", ", ",", "; ", "\n", "\n\n") for pad in (ALONE, FULL)),
        ("a, , c, ?, e, f", ALONE, "1=a 3=c 5=e 6=f"),
        ("4,8,15,16,23,42", ALONE, "1=4 2=8 3=15 4=16 5=23 6=42"),
        ("2.5\n2 3/4\n1 1/2\n-5\n3 cm\n6 apples", ALONE, "1=2.5 2=2 3/4 3=1 1/2 4=-5 5=3 cm 6=6 apples"),
        ("3 Chile\nno idea about the rest\n5. Cuba", TEAM, "3=Chile 5=Cuba"),
        ("3=12", TEAM, "3=12"),
        ("3\n1984", TEAM, "3=1984"),
        ("idk", AFTER_TWO, "3=idk"),
        ("1.\nPerú\n2.\nChile", ALONE, "1=Perú 2=Chile"),
        ("1 Perú\n2\n3 Cuba\n4\n5\n6 Fiyi", ALONE, "1=Perú 3=Cuba 6=Fiyi"),
        ("a\nb\nc\nd\ne\nf\nlisto", ALONE, SIX),
        ("Earth, Wind, and Fire", Context(free=(5,), alone=True), "6=Earth, Wind, and Fire"),
        ("3\nChile", TEAM, "3=Chile"),
    ],
)
def test_other_plain_cases(message, context, pad):
    assert readings(message, context) == (pad, None)


@pytest.mark.parametrize(
    ("message", "context", "likelier", "other"),
    [
        ("1 Direction", AFTER_TWO, "1=Direction", "3=1 Direction"),
        ("1 hot dog 2 burger", TEAM, "1=hot dog 2=burger", "1=hot dog 2 burger"),
        ("4 Chile 2 Perú", TEAM, "4=Chile 2 Perú", "4=Chile 2=Perú"),
        ("2 los 3 chiflados", TEAM, "2=los 3 chiflados", "2=los 3=chiflados"),
        ("3 Perú?", TEAM, "3=Perú?", ""),
        ("3 Perú?", FULL_TEAM, "", "3=Perú?"),
        ("creo que la 3 es Perú", TEAM, "3=Perú", ""),
        ("3 must be Peru", FULL_TEAM, "", "3=Peru"),
        ("1 segundo", TEAM, "", "1=segundo"),
        ("3 Help!", TEAM, "", "3=Help!"),
        ("4 minutos para la pizza", TEAM, "", "4=minutos para la pizza"),
        ("Perú 3", TEAM, "", "3=Perú"),
        ("1 Perú\nChile", TEAM, "1=Perú", "1=Perú 2=Chile"),
        ("Perú\nChile\nCuba", TEAM, "", "1=Perú 2=Chile 3=Cuba"),
        ("a\nb\nc\nd\ne\nf", TEAM, SIX, ""),
        ("3 cm", ALONE, "1=3 cm", "3=cm"),
        ("Los 3 chiflados", ALONE, "1=Los 3 chiflados", "3=chiflados"),
        ("a, b, c", ALONE, "1=a 2=b 3=c", "1=a, b, c"),
        ("Washington, D.C.", ALONE, "1=Washington, D.C.", "1=Washington 2=D.C."),
        ("a\n\nb\n\nc", ALONE, "1=a 3=b 5=c", "1=a 2=b 3=c"),
        ("a\nb\n3 Idiots\nd\ne\nf", ALONE, "1=a 2=b 3=Idiots 4=d 5=e 6=f", "1=a 2=b 3=3 Idiots 4=d 5=e 6=f"),
        ("Sword", Context(free=(1, 3, 4, 5), alone=True), "2=Sword", "4=Sword"),
        *((line, TEAM, "", "4=Chile") for line in ("y la 4 Chile", "and 4 Chile", "*4 Chile", "cuatro Chile")),
        ("2-1945", TEAM, "", "2=1945"),
        ("2-1945", ALONE, "1=2-1945", "2=1945"),
        ("1 Perú 2 1999", TEAM, "1=Perú 2 1999", "1=Perú 2=1999"),
        ("3 que es eso", FULL_TEAM, "", "3=que es eso"),
        ("3 no es Perú", FULL_TEAM, "", "3=no es Perú"),
        ("la 1 es Perú y la 2 es Chile", ALONE, "1=Perú 2=Chile", "1=la 1 es Perú y la 2 es Chile"),
        ("1 a\n2 b\n3 c\n4 d\n4 e\n6 f", ALONE, SIX, "1=1 a 2=2 b 3=3 c 4=4 d 5=4 e 6=6 f"),
        ("qué difícil", ALONE, "1=qué difícil", ""),
        ("jajaja", ALONE, "", "1=jajaja"),
        *((line, TEAM, "", "3=Perú") for line in ("Perú en la 3", "Perú: 3", "Perú3", "3ra Perú", "-3 Perú")),
        ("uno Perú, dos Chile y la tres Cuba", TEAM, "", "1=Perú 2=Chile 3=Cuba"),
        ("ok 4 -40", TEAM, "", "4=-40"),
        ("3UK", TEAM, "3=UK", ""),
        ("3 Perú creo", TEAM, "3=Perú", ""),
        ("3 Peru I think", ALONE, "3=Peru", "3=Peru I think"),
        ("3 ya está", TEAM, "", "3=ya está"),
        ("No Country for Old Men es la 3", TEAM, "3=No Country for Old Men", ""),
        ("*Crown", AFTER_TWO._replace(latest=1), "2=Crown", "3=*Crown"),
    ],
)
def test_a_doubtful_message_has_two_readings(message, context, likelier, other):
    assert readings(message, context) == (likelier, other)


@pytest.mark.parametrize(
    "message",
    [
        *("la tres es Perú", "three: Perú", "la tercera es Perú", "the third one is Perú", "3rd is Perú", "3's Perú"),
        *("Perú es la 3", "Perú is number three", "pon Perú en la 3", "put Perú for 3", "cambia la 3 a Perú"),
        *("wait 3 is Perú", "estoy casi seguro de que la 3 es Perú", "la tres creo q es Perú"),
        *("Perú is the third one", "para la tres yo pondría Perú", "Creo que Perú es la 3 jaja"),
    ],
)
def test_a_sentence_that_names_a_slot_is_followed_unless_it_would_displace_a_teammate(message):
    assert readings(message, TEAM) == ("3=Perú", "")
    assert readings(message, FULL_TEAM) == ("", "3=Perú")
    assert readings(message, ALONE) == ("3=Perú", f"1={message}")


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                *[
                    "1",
                    "3",
                    "6",
                    "la",
                    "es",
                    "is",
                    "three",
                    "última",
                    "ſix",
                    "put",
                    "en",
                    ",",
                    ":",
                    "*",
                    "-",
                    "?",
                    "(",
                    "#",
                    "Perú",
                    "creo",
                ],
                " ",
                "\n",
            ]
        )
    )
)
def test_no_jumble_of_those_words_breaks_reading(words):
    for context in (TEAM, ALONE, FULL):
        for message in ("".join(words), " ".join(words)):
            assert all(line.text and line.slot in (None, *range(6)) for line in read(message, context).lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_answer_of_ours_is_taken_for_chat_in_silence_and_few_are_doubted(language):
    answers = {answer.lower() for card in bundled_cards(language) for item in card.items for answer in item.answers}
    read_as = {answer: readings(f"4 {answer}", TEAM) for answer in answers}
    assert [answer for answer, both in read_as.items() if f"4={answer}" not in both and both[1] is None] == []
    assert sum(other is not None for _, other in read_as.values()) < len(answers) / 100


def test_the_form_is_read_by_its_lines_or_else_as_a_message():
    assert filled_in(prefilled(["2.5", "", "3 cm", "", "", ""])) == {0: "2.5", 1: "", 2: "3 cm", 3: "", 4: "", 5: ""}
    assert filled_in("1)\nPerú\n2)Chile\n3)\n4)\n5)\n6)")[0] == "Perú"
    assert filled_in("Perú\nChile") is None
