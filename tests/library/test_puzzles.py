import pytest

from bot.judge import judge
from bot.library.bundled import bundled_cards
from bot.rules.cards import LANGUAGES
from scripts import make_puzzles
from tests.support import solvers

MATCH_SOLVERS = {"puzzles-matches-move": solvers.move_a_match, "puzzles-matches-take": solvers.take_two_matches}
SOLVERS = {
    "puzzles-cubes": solvers.count_cubes,
    "puzzles-cubes-missing": solvers.missing_cubes,
    "puzzles-nets": solvers.opposite_face,
    "puzzles-sums": solvers.picture_sum,
    "puzzles-balances": solvers.balance,
    "puzzles-pyramids": solvers.pyramid,
    "puzzles-gauges": solvers.gauge,
    "puzzles-twins": solvers.twins,
    "puzzles-wheels": solvers.next_on_wheel,
    "puzzles-dominoes": solvers.next_domino,
    "puzzles-clocks-mirrored": solvers.time_shown,
    "puzzles-clocks-turned": solvers.time_shown,
    "puzzles-triangles": solvers.count_triangles,
    "puzzles-squares": solvers.count_squares,
    "puzzles-areas": solvers.area,
}


def puzzle_cards(language="en"):
    return {card.id: card for card in bundled_cards(language) if card.id.startswith("puzzles-")}


def recipe(item):
    return item.picture.partition(":")[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_puzzle_has_a_solver_and_they_are_at_most_500(language):
    cards = puzzle_cards(language)
    assert cards.keys() == SOLVERS.keys() | MATCH_SOLVERS.keys()
    assert sum(len(card.items) for card in cards.values()) <= 500


@pytest.mark.parametrize("card_id", SOLVERS)
def test_a_solver_finds_the_answer_and_no_other(card_id):
    for item in puzzle_cards()[card_id].items:
        assert set(map(str, SOLVERS[card_id](recipe(item)))) == {item.answers[0]}, item.picture


@pytest.mark.parametrize("card_id", MATCH_SOLVERS)
def test_a_matchstick_puzzle_accepts_just_the_equations_in_reach_however_they_are_ordered(card_id):
    for item in puzzle_cards()[card_id].items:
        found = MATCH_SOLVERS[card_id](recipe(item))
        assert item.answers[0] in found and recipe(item) not in found
        found |= {"=".join(equation.split("=")[::-1]) for equation in found}
        found |= {"=".join(side[::-1] if "+" in side else side for side in one.split("=")) for one in found}
        assert set(item.answers) == found


@pytest.mark.parametrize(
    ("solver", "puzzle", "answers"),
    [
        (solvers.move_a_match, "6+4=4", {"0+4=4", "8-4=4"}),
        (solvers.count_triangles, "0,0-12,0-12,12-0,12-0,0;0,0-12,12;12,0-0,12;6,0-6,12;0,6-12,6", {16}),
        (solvers.count_squares, "0,0-12,0-12,12-0,12-0,0;4,0-4,12;8,0-8,12;0,4-12,4;0,8-12,8", {14}),
        (solvers.opposite_face, "_,*,_;2,3,5;_,6,_;_,4,_", {"6"}),
        (solvers.next_on_wheel, "1,1,2,3,5,8,?", {13}),
    ],
)
def test_the_solvers_agree_with_well_known_puzzles(solver, puzzle, answers):
    assert solver(puzzle) == answers


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_is_right_in_digits_or_words_and_its_neighbour_is_wrong(language):
    card = puzzle_cards(language)["puzzles-cubes"]
    (item,) = (item for item in card.items if item.answers[0] == "12")
    guesses = {"es": ["doce", "12 cubos", "13"], "en": ["twelve", "12 cubes", "13"]}[language]
    assert [judge(guess, item.answers, language, card.clue) for guess in guesses] == ["correct", "correct", "wrong"]


@pytest.mark.exhaustive
def test_the_committed_puzzles_are_what_the_script_writes():
    assert make_puzzles.DECK.read_text(encoding="utf-8") == make_puzzles.deck_text()


@pytest.mark.parametrize(("language", "spoken"), [("es", "las {} y {}"), ("en", "{} {}")])
def test_a_time_is_right_on_either_clock_and_wrong_an_hour_later(language, spoken):
    card = puzzle_cards(language)["puzzles-clocks-mirrored"]
    for item in card.items[::4]:
        hour, minute = item.answers[0].split(":")
        right = [f"{hour:0>2}:{minute}", f"{(int(hour) + 12) % 24}:{minute}", spoken.format(hour, minute)]
        assert {judge(guess, item.answers, language, card.clue) for guess in right} == {"correct"}
        assert judge(f"{int(hour) + 1}:{minute}", item.answers, language, card.clue) == "wrong"
