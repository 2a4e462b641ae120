import pytest

from bot.art.lint import art_faults
from bot.library.bundled import bundled_cards, bundled_files, read_entries
from bot.library.lint import translation_faults, word_faults
from bot.rules.cards import LANGUAGES, Card, Colour, Item
from scripts import lint_deck

pytestmark = pytest.mark.slow

CAPITALS = {"Perú": "Lima", "Italia": "Roma", "Cuba": "La Habana", "Kenia": "Nairobi", "Noruega": "Oslo"}


def card(first=None, **fields):
    """A sound card, but for what is changed in its first item or in itself."""
    items = [Item(**{"prompt": "Francia", "answers": ("París",), "level": 1, **(first or {})})]
    items += [
        Item(prompt=country, answers=(capital,), level=level)
        for (country, capital), level in zip(CAPITALS.items(), (1, 2, 2, 3, 3), strict=True)
    ]
    return Card(**{"id": "capitals", "colour": Colour.BLUE, "clue": "Capitales", "items": items, **fields})


def broken_rules(*cards):
    return {fault.rule for fault in word_faults(cards) + art_faults(cards)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bundled_deck_has_no_faults_in_its_words(language):
    assert [str(fault) for fault in word_faults(bundled_cards(language))] == []


@pytest.mark.parametrize("every", [8, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_the_bundled_deck_has_no_faults_in_its_looks(every):
    """The quick run tries some items of each card, and every logo, whose licence may change with its package."""
    # Sorted so that each card follows its translation, whose pictures are still cached.
    cards = sorted((card for language in LANGUAGES for card in bundled_cards(language)), key=lambda c: c.id)
    sample = [card if card.id.startswith("logo-") else card.but(items=card.items[::every]) for card in cards]
    assert [str(fault) for fault in art_faults(sample)] == []


def test_the_bundled_deck_misses_no_translation():
    entries = [entry for path, text in bundled_files().items() for entry in read_entries(text, path)]
    assert translation_faults(entries) == []


def test_a_sound_card_passes():
    assert broken_rules(card()) == set()


@pytest.mark.parametrize(
    ("first", "rule"),
    [
        ({"prompt": "Perú"}, "duplicate item"),
        ({"answers": ("París", "LIMA")}, "shared answer"),
        ({"prompt": "Donde juega el Paris Saint-Germain"}, "giveaway"),
        ({"answers": ("París", "capitales")}, "giveaway"),
        ({"level": 2}, "levels"),
        ({"prompt": ""}, "shape"),
        ({"answers": ("París", "?")}, "shape"),
        ({"prompt": "muy " * 18}, "too long"),
        ({"picture": "logo:no-such-brand"}, "missing art"),
        ({"picture": "emoji:🚫💇👅"}, "rude picture"),
        ({"picture": "emoji:🔥✝️🍞"}, "rude picture"),
        ({"picture": "zoom:👅@0.5,0.52,1.6"}, "rude picture"),
        ({"picture": "shadow:🪈"}, "rude picture"),
        ({"picture": "shadow:🏏"}, "rude picture"),
        ({"picture": "logo:android"}, "licence"),
        ({"picture": "flag:US-CA"}, "false colours"),
        ({"picture": "upload:abc"}, "missing art"),
        ({"prompt": "法国"}, "missing glyph"),
        ({"answers": ("巴黎",)}, "missing glyph"),
        ({"prompt": "Llanfairpwllgwyngyllgogerychwyrndrobwll"}, "overflow"),
        ({"answers": ("la ciudad de la luz " * 5,), "picture": "flag:FR"}, "overflow"),
    ],
)
def test_a_fault_planted_in_an_item_is_caught(first, rule):
    assert broken_rules(card(first)) == {rule}


def test_an_emoji_with_a_rude_shadow_may_be_shown_in_colour():
    assert broken_rules(card({"picture": "emoji:🪈🐀🐀"})) == set()


def test_an_easy_card_needs_no_hard_items():
    assert broken_rules(card({"level": 2}, easy=True)) == set()


def test_an_answer_inside_a_longer_word_gives_nothing_away():
    assert broken_rules(card({"prompt": "Comparison"})) == set()


def test_a_fault_planted_in_a_card_is_caught():
    assert broken_rules(card(clue="¿Cuál es la capital de cada uno de estos seis países?")) == {"too long"}
    assert broken_rules(card(clue="W" * 45)) == {"overflow"}
    assert broken_rules(card(is_list=True)) == {"shape"}


def test_duplicates_between_cards_are_caught():
    assert broken_rules(card(), card(id="other", clue="Otras")) == {"duplicate item"}
    assert broken_rules(card(), card(clue="Otras")) == {"duplicate item", "duplicate id"}
    assert broken_rules(card(), card(id="other", clue="¡CAPITALES!")) == {"duplicate item", "duplicate clue"}


def test_a_clue_left_untranslated_is_caught():
    text = bundled_files()["decks/stars.toml"].replace(', en = "Look up: name the constellation"', "")
    assert [fault.rule for fault in translation_faults(read_entries(text))] == ["missing translation"]


def test_the_writers_script_lints_a_file_and_draws_its_sheets(tmp_path, capsys):
    file, text = tmp_path / "stars.toml", bundled_files()["decks/stars.toml"]
    file.write_text(text, encoding="utf-8")
    assert lint_deck.main([str(file), "--language", "es", "--sheets", str(tmp_path)]) == 0
    assert (tmp_path / "es" / "sheet-001.png").exists()

    file.write_text(text.replace("stars:Ori", "stars:Orion"), encoding="utf-8")
    assert lint_deck.main([str(file), "--language", "en"]) == 1
    assert "[en] stars-famous: missing art: stars:Orion" in capsys.readouterr().out
    assert lint_deck.main([str(tmp_path / "absent.toml")]) == 2
