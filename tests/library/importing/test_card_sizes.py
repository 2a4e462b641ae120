import json

import pytest

from bot.library.exporting import export_deck
from bot.ui.panels.deck_text import DeckText
from bot.ui.text import Text
from tests.library.importing.files import items, notes, read, refusal, skips, workbook

WORDS = DeckText(Text("en"))


def towns(count, clue="Towns"):
    return [(clue, "", f"Town {number}") for number in range(count)]


def as_csv(rows):
    return "\n".join(map(",".join, [("clue", "question", "answer"), *rows]))


def as_xlsx(rows):
    return workbook(Quiz=[("clue", "question", "answer"), *rows])


def as_json(rows):
    return json.dumps([dict(zip(("clue", "question", "answer"), row, strict=True)) for row in rows])


def own_list(count, aliases=0):
    listed = [{"answers": [f"Town {n}", *(f"Alias {n} {a}" for a in range(aliases))]} for n in range(count)]
    return json.dumps(
        {"format": "ilustrado-deck", "version": 1, "cards": [{"clue": "Towns", "list": True, "items": listed}]}
    )


@pytest.mark.parametrize(("write", "filename"), [(as_csv, "a.csv"), (as_xlsx, "a.xlsx"), (as_json, "a.json")])
def test_each_list_keeps_its_first_250_answers(write, filename):
    imported = read(write(towns(252) + towns(250, "Cities")), filename)
    assert [(card.clue, len(card.items)) for card in imported.deck.cards] == [("Towns", 250), ("Cities", 250)]
    assert [(row.excerpt, row.reason) for row in imported.skipped] == [
        ("Town 250", "long_list"),
        ("Town 251", "long_list"),
    ]


def test_a_duplicate_takes_no_place_on_a_list():
    imported = read(as_csv(towns(1) + towns(251)))
    assert skips(imported) == [(3, "duplicate"), (253, "long_list")]
    assert WORDS.reason(imported.skipped[1]) == (
        "a list card takes up to 250 answers and 20000 characters, counting aliases; "
        "split the list under narrower clues, or give each row a question"
    )


def test_an_item_keeps_its_answer_and_29_aliases_and_can_be_exported_and_read_again():
    aliases = ";".join(f"Alias {number}" for number in range(31))
    imported = read("question,answer,aliases\n" + "".join(f"Where is {n}?,Town {n},{aliases}\n" for n in range(6)))
    assert {item.answers[-1] for item in items(imported)} == {"Alias 28"}
    assert notes(imported)["aliases_dropped"] == {"count": 12, "limit": 100, "most": 30}
    filename, data = export_deck(imported.deck)
    assert read(data, filename).deck == imported.deck


def test_our_own_format_refuses_a_longer_list():
    assert len(items(read(own_list(250), "a.json"))) == 250
    assert WORDS.error(refusal(own_list(251), "a.json")) == (
        "Card 1: a list card takes up to 250 “items” and 20000 characters of “answers”. "
        "Split it into cards with narrower clues."
    )


def test_aliases_count_towards_the_size_of_a_list():
    error = refusal(own_list(250, aliases=29), "a.json")
    assert error.values == {"field": "list", "card": 1, "item": 0}
    rows = [["Towns", *(f"{n} {a} ".ljust(100, "x") for a in range(16))] for n in range(14)]
    imported = read("clue,answer,aliases\n" + "\n".join(f"{c},{a},{';'.join(rest)}" for c, a, *rest in rows))
    assert skips(imported) == [(14, "long_list"), (15, "long_list")]
    filename, data = export_deck(imported.deck)
    assert read(data, filename).deck == imported.deck


def test_our_own_format_refuses_more_aliases():
    assert WORDS.error(refusal(own_list(6, aliases=30), "a.json")) == (
        "Card 1, item 1: “answers” takes up to 30 texts. Remove some aliases."
    )
