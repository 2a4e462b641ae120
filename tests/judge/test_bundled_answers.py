import pytest
from rapidfuzz import fuzz, process, utils

from bot.judge import is_exact, judge, judge_list
from bot.library.bundled import bundled_cards
from bot.table.dealer import bundled_answers

pytestmark = pytest.mark.parametrize("language", ["es", "en"])


def accepted_for_another_item(language, candidates, every=1):
    """`candidates(card)` gives a function from a guess to the indexes of the items to try it on."""
    for card in bundled_cards(language)[::every]:
        near = candidates(card)
        for item in card.items:
            for guess in item.answers:
                for other in (card.items[index] for index in near(guess)):
                    if is_exact(item.answers[0], other.answers[:1]):
                        continue
                    if judge(guess, other.answers, language, other.prompt or card.clue) == "correct":
                        yield card.id, guess, other.answers[0]


def test_every_answer_and_alias_is_accepted(language):
    for card in bundled_cards(language):
        answers = [item.answers for item in card.items]
        for index, item in enumerate(card.items):
            for guess in item.answers:
                assert judge(guess, item.answers, language, item.prompt or card.clue) == "correct"
                if card.is_list:
                    assert judge_list([guess], answers, language, card.clue) == [("correct", index)]


def test_no_answer_is_accepted_for_the_items_most_like_it_on_a_sample_of_cards(language):
    def most_alike(card):
        owners = [index for index, item in enumerate(card.items) for _ in item.answers]
        texts = [utils.default_process(text) for item in card.items for text in item.answers]

        def near(guess):
            found = process.extract(utils.default_process(guess), texts, scorer=fuzz.token_set_ratio, limit=8)
            return {owners[at] for _, _, at in found}

        return near

    assert list(accepted_for_another_item(language, most_alike, every=15)) == []


@pytest.mark.exhaustive
def test_no_answer_is_accepted_for_any_other_item_of_its_card(language):
    accepted = accepted_for_another_item(language, lambda card: lambda _: range(len(card.items)))
    by_ear = {"es": [("Ceilán", "Tailandia")], "en": [("Ceilán", "Thailand"), ("Ceylon", "Thailand")]}
    assert sorted((guess, answer) for _, guess, answer in accepted) == by_ear[language]


def test_what_sounds_like_another_item_is_refused_in_a_game_as_the_deck_has_it(language):
    for guess in ("Ceilán", "Ceylon"):
        assert judge(guess, ["Thailand", "Tailandia"], language, "", known=bundled_answers(language)) != "correct"
