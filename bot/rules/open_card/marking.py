"""Sheets and a host's rulings in, marks out. A guess is judged apart from its sheet, so once for all who wrote it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bot.judge import Verdict, answer_key, fold, is_exact, judge, judge_list
from bot.rules.authorship import slots_by
from bot.rules.cards import DealtCard, Language, fingerprint
from bot.rules.open_card import OpenSheet, slots_of
from bot.rules.open_card.hedges import hedges, other_names
from bot.rules.premarks import lessons_behind


class Guess(NamedTuple):
    slot: int
    """Always 0 on a list card, where the place doesn't matter."""
    text: str


class Opinion(NamedTuple):
    verdict: Verdict
    answer: int | None
    """Which of the card's answers the guess is held against."""
    counts: bool
    """Unless it is ruled on: doubt gets the benefit, but a hedge doesn't."""
    group: int
    """The same for every spelling that one ruling covers."""


Opinions = Mapping[Guess, Opinion]
Rulings = Mapping[int, bool]
"""By group."""


class Group(NamedTuple):
    guess: Guess
    """Its commonest spelling."""
    opinion: Opinion
    writers: int


def _guesses_on(card: DealtCard, sheet: OpenSheet) -> Iterator[tuple[int, Guess]]:
    for slot, text in enumerate(sheet.answers[: slots_of(card)]):
        if text:
            yield slot, Guess(0 if card.face.is_list else slot, text)


def guesses_in(card: DealtCard, sheets: Iterable[OpenSheet]) -> Counter[Guess]:
    return Counter(guess for sheet in sheets for _, guess in _guesses_on(card, sheet))


def _prompt(guess: Guess, card: DealtCard) -> str:
    return card.face.clue if card.face.is_list else card.face.prompts[guess.slot] or card.face.clue


def second_answers(guess: Guess, card: DealtCard, opinion: Opinion) -> set[str]:
    """What would make a hedge of a guess that has the benefit of the doubt, should its deck have that answer too."""
    if opinion.verdict != "unsure" or not opinion.counts or opinion.answer is None:
        return set()
    return other_names(guess.text, card.answers[opinion.answer], _prompt(guess, card))


def opinion_on(guess: Guess, card: DealtCard, language: Language, *, known: bool = False) -> Opinion:
    """`known`: the text is exactly some answer in the decks in play."""
    face, others = card.face, {fold(guess.text)} if known else set()
    prompt = _prompt(guess, card)
    answer: int | None = guess.slot
    if face.is_list:
        ((verdict, answer),) = judge_list([guess.text], card.answers, language, prompt, others)
    else:
        verdict = judge(guess.text, card.answers[guess.slot], language, prompt, others)
    accepted = card.answers[answer] if card.minds_accents and answer is not None else ()
    if is_exact(guess.text, accepted) and not is_exact(guess.text, accepted, mind_accents=True):
        verdict = "unsure"  # A language teacher may mind, so it goes to Review.
    if lessons_behind(guess.text, card, guess.slot):
        verdict = "correct"
    is_hedge = verdict == "unsure" and answer is not None and hedges(guess.text, card, answer, language, prompt)
    group = int(fingerprint(str(guess.slot), answer_key(guess.text) or guess.text, verdict), 16)
    return Opinion(verdict, answer, verdict != "wrong" and not is_hedge, group)


def groups_in(card: DealtCard, sheets: Iterable[OpenSheet], opinions: Opinions) -> list[Group]:
    """The doubtful first, and the commonest first."""
    groups: dict[int, Group] = {}
    for guess, writers in guesses_in(card, sheets).most_common():
        opinion = opinions[guess]
        group = groups.get(opinion.group) or Group(guess, opinion, 0)
        groups[opinion.group] = group._replace(writers=group.writers + writers)
    return sorted(groups.values(), key=lambda group: (group.opinion.verdict != "unsure", -group.writers, group.guess))


def marked(card: DealtCard, sheet: OpenSheet, opinions: Opinions, rulings: Rulings) -> OpenSheet:
    """On a list card each answer counts once, however it is spelt."""
    marks, credited = [False] * slots_of(card), set()
    for slot, guess in _guesses_on(card, sheet):
        opinion = opinions[guess]
        answer = answer_key(guess.text) if opinion.answer is None else opinion.answer
        if rulings.get(opinion.group, opinion.counts) and answer not in credited:
            marks[slot] = True
            credited.add(answer)
    return sheet._replace(marks=tuple(marks), own_slots=tuple(sorted(slots_by(card.face, sheet.person))))


def best_first(sheets: Iterable[OpenSheet]) -> list[OpenSheet]:
    """A tie goes to whoever finished sooner."""
    return sorted(sheets, key=lambda sheet: (-sheet.points, sheet.seconds, sheet.person))
