import pytest

from bot.library.bundled import DeckFileError, ItemEntry, read_cards

DECK = """
[[card]]
id = "films"
colour = "pink"
subject = "screen"
clue = { es = "¿Qué película es?", en = "Name the film" }
items = [
  { picture = "emoji:🦁👑", level = 1, es = ["El rey león"], en = ["The Lion King"] },
  { picture = "emoji:🐀", level = 1, answers = ["Ratatouille"] },
  { prompt = { es = "Muerde", en = "It bites" }, es = ["Tiburón"], en = ["Jaws"], answers = ["Jaws 1"] },
  { prompt = "1912", answers = ["Titanic"] },
  { picture = "emoji:🎈", level = 3, answers = ["Up"] },
  { picture = "emoji:🎸", level = 3, answers = ["Coco"] },
  { picture = "emoji:👑", es = ["Nueve reinas"], only = "es" },
]
"""


def test_a_card_written_once_is_read_in_each_language():
    (spanish,), (english,) = read_cards(DECK, "es"), read_cards(DECK, "en")
    assert (spanish.clue, spanish.items[2].prompt, len(spanish.items)) == ("¿Qué película es?", "Muerde", 7)
    assert (english.clue, english.items[2].prompt, len(english.items)) == ("Name the film", "It bites", 6)
    assert english.items[3].prompt == spanish.items[3].prompt == "1912"


def test_the_own_language_is_shown_and_the_other_accepted():
    assert read_cards(DECK, "es")[0].items[2].answers == ("Tiburón", "Jaws 1", "Jaws")
    assert read_cards(DECK, "en")[0].items[0].answers == ("The Lion King", "El rey león")


def test_a_word_game_accepts_only_its_own_language():
    deck = DECK.replace("items =", "own_language = true\nitems =")
    assert read_cards(deck, "en")[0].items[0].answers == ("The Lion King",)


def test_a_card_of_one_culture_is_absent_from_the_other_language():
    assert read_cards(DECK.replace(', en = "Name the film"', ""), "en") == ()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('picture = "emoji:🎈"', 'picture = "emoji:🎈🏠", prompt = "2009", was = { picture = "emoji:🎈" }'),
        ('prompt = "1912"', 'prompt = "1997", was = { prompt = "1912" }'),
    ],
)
def test_a_mended_item_keeps_its_key(before, after):
    (old,), (mended,) = read_cards(DECK, "es"), read_cards(DECK.replace(before, after), "es")
    assert [item.prompt for item in mended.items] != [item.prompt for item in old.items]
    assert [item.key for item in mended.items] == [item.key for item in old.items]


@pytest.mark.parametrize(
    ("written", "slip", "message"),
    [
        (', en = ["The Lion King"]', "", "card 'films': item 1: it has no answer in 'en'"),
        (', en = "It bites"', "", "card 'films': item 3: it has no prompt in 'en'"),
        ('"screen"', '"cinema"', "card 'films': subject 'cinema' is not one of"),
        ("items =", 'country = "UK"\nitems =', "card 'films': country 'UK' is not one of AR, ES, GB"),
        ('"pink"', '"green"', "card 'films': colour: Input should be 'blue' or 'pink'"),
        ("level = 3", "level = 4", "card 'films': item 5: level"),
        ('prompt = "1912"', 'promt = "1912"', "card 'films': items 4 promt"),
        ('["Up"]', '["Up"], only = "es"', "card 'films': items: .* at least 6"),
        ("[[card]]", "[[card]", "not valid TOML"),
        ("[[card]]", "[[cards]]", "a deck file holds only"),
    ],
)
def test_a_slip_names_its_file_card_and_cause(written, slip, message):
    with pytest.raises(DeckFileError, match=f"decks/films.toml: {message}"):
        read_cards(DECK.replace(written, slip), "en", "decks/films.toml")


def test_an_entry_has_the_attributes_of_the_first_release_and_survives_a_dump():
    entry = ItemEntry(prompt="UK", es=["Londres"], answers=["London"])
    assert (entry.es, entry.en) == (("Londres",), ())
    assert ItemEntry.model_validate(entry.model_dump()) == entry
