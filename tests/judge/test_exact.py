import pytest

from bot.judge import answer_key, fold, is_exact, judge


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("¡São Paulo!", "saopaulo"),
        ("**R2-D2** 🤖", "r2d2"),
        ("Straße", "strasse"),
        ("Москва", "moskva"),
        ("🍎", ""),
        (" ?! ", ""),
    ],
)
def test_fold_keeps_only_plain_letters_and_digits(text, key):
    assert fold(text) == key


@pytest.mark.parametrize(
    ("given", "answer"),
    [
        ("¿PERU?", "Perú"),
        ("o’higgins", "O'Higgins"),
        ("spider man", "Spider-Man"),
        ("*Io*", "Ío"),
        ("1,5", "1.5"),
        ("−40", "-40"),
        ('"1984"', "1984"),
        ("july 4 1776", "July 4, 1776"),
        ("3 - 1", "3-1"),
        ("apollo-11", "Apollo 11"),
        ("H2O", "H₂O"),
        ("c++", "C++"),
        ("ΑΘΗΝΑ", "Αθήνα"),
        ("東京", "東京"),
        (" ? ", "?"),
        ("❤", "❤️"),
        ("5 + 4 = 9", "5+4=9"),
        ("9-3=6", "9−3=6"),
        ("2 x 3 = 6", "2×3=6"),
        ("2*3=6", "2×3=6"),
        ("8/2=4", "8÷2=4"),
        ("(x+1)^2", "(x+1)²"),
        ("acdc", "AC/DC"),
        ("b-52", "B-52"),
        ("nacl", "NaCl"),
    ],
)
def test_case_accents_and_idle_punctuation_still_lock(given, answer):
    assert is_exact(given, ["something else", answer])


DIFFERENT_THINGS = [
    ("C", "C++"),
    ("C#", "C"),
    ("B♭", "B"),
    ("O", "O-"),
    ("A+", "A-"),
    ("1.5", "15"),
    (".5", "5"),
    ("1/2", "1.2"),
    ("1 2", "12"),
    ("-40", "40"),
    ("10²", "102"),
    ("1½", "11/2"),
    ("$5", "£5"),
    ("?", "!"),
    ("🍎", "🍏"),
    ("🍎", "apple"),
    ("π", "p"),
    ("か", "が"),
    ("", "?"),
    ("2(x+1)", "2x+1"),
    ("5+4=9", "5-4=9"),
    ("妈", "马"),
]


@pytest.mark.parametrize(("one", "other"), DIFFERENT_THINGS)
def test_a_different_thing_is_not_judged_correct(one, other):
    assert judge(one, [other], "en", "") != "correct"
    assert judge(other, [one], "es", "") != "correct"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *DIFFERENT_THINGS,
        ("5'", '5"'),
        ("50%", "50"),
        ("мир", "mir"),
        ("- 40", "40"),
        ("Paris ❌", "Paris"),
        ("Co", "CO"),
        ("foo.bar", "foo/bar"),
        ("0.33…", "0.33"),
    ],
)
def test_what_may_be_a_different_thing_never_locks(one, other):
    assert not is_exact(one, [other])
    assert not is_exact(other, [one])


@pytest.mark.parametrize(("one", "other"), DIFFERENT_THINGS)
def test_different_things_have_different_keys(one, other):
    assert answer_key(one) != answer_key(other)


def test_plain_words_keep_their_folded_key():
    assert answer_key("¡São Paulo! 🎉") == fold("sao paulo")


def test_accents_can_be_minded():
    assert is_exact("¡EL AÑO!", ["el año"], mind_accents=True)
    assert is_exact("el an\u0303o", ["el año"], mind_accents=True)
    assert is_exact("2x3=6", ["2×3=6"], mind_accents=True)
    for given, answer in (("ano", "año"), ("papá", "papa"), ("mǎ", "mā"), ("Strasse", "Straße"), ("ποτε", "πότε")):
        assert is_exact(given, [answer])
        assert not is_exact(given, [answer], mind_accents=True)


def test_a_blank_never_locks():
    assert not is_exact(" ", [" "])
