"""Answer matching, pure. docs/judge.md gives the rules."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from bot.judge.alignment import Alignment
from bot.judge.exact import answer_key, fold, is_exact, is_other_symbol, is_same
from bot.judge.grading import Grade, grade, may_be_the_same_place
from bot.judge.leftovers import Leftovers
from bot.judge.notation import is_notation, is_plain
from bot.judge.pairing import best_pairing
from bot.judge.phrases import read, read_answer, read_guess, several_guesses
from bot.judge.shortlist import Shortlist
from bot.judge.signs import bounds
from bot.judge.vocabulary import ASKS_FOR_SYMBOL

__all__ = ["Verdict", "answer_key", "fold", "is_exact", "judge", "judge_list"]

Verdict = Literal["correct", "wrong", "unsure"]
_FEW_ALIASES = 3
_SHORT_LIST = 8
_VERDICTS: dict[Grade | None, Verdict] = {
    None: "wrong",
    Grade.WRONG: "wrong",
    Grade.UNSURE: "unsure",
    Grade.FULLER_NAME: "correct",
    Grade.NAMESAKE: "wrong",
    Grade.CORRECT: "correct",
}


def judge(given: str, accepted: Sequence[str], language: str, prompt: str, known: Container[str] = ()) -> Verdict:
    """`known` holds the folded answers of the decks in play: such a guess is not a typo of another."""
    if is_exact(given, accepted):
        return "correct"
    is_unknown = fold(given) not in known
    best = _best_grade(given, accepted, language, prompt, forgive_typos=is_unknown)
    # A card that lists many aliases has already said what else would do.
    may_lack_an_alias = best is None and is_unknown and len(accepted) <= _FEW_ALIASES
    if may_lack_an_alias and may_be_the_same_place(read(given, language), read(prompt, language)):
        return "unsure"
    return _VERDICTS[best]


def judge_list(
    guesses: Sequence[str],
    answers: Sequence[Sequence[str]],
    language: str,
    prompt: str,
    known: Container[str] = (),
) -> list[tuple[Verdict, int | None]]:
    """A verdict for each guess, and the index of the answer that it was paired with."""
    # One pair of a better sort outweighs any number of the next.
    unsure, correct, exact, to_the_letter = ((len(guesses) + 1) ** rank for rank in range(4))
    worths = {"unsure": unsure, "correct": correct}
    card = tuple(map(tuple, answers))

    # The shortlist goes by words, of which an expression has none to speak of.
    signed = [i for i, accepted in enumerate(answers) if any(map(is_notation, accepted))]

    def worth_of(guess: str) -> dict[int, int]:
        same = [i for i, accepted in enumerate(answers) if is_exact(guess, accepted)]
        if same or not guess.strip():
            return {i: to_the_letter if is_exact(guess, answers[i], mind_accents=True) else exact for i in same}
        forgive_typos = fold(guess) not in known
        near: Sequence[int] = range(len(answers))
        if len(answers) > _SHORT_LIST:
            near = _shortlist(card, language).nearest(guess) + ([] if is_plain(guess) else signed)
        grades = {i: _best_grade(guess, answers[i], language, prompt, forgive_typos) for i in near}
        return {i: worth for i, best in grades.items() if (worth := worths.get(_VERDICTS[best]))}

    worth = [worth_of(guess) for guess in guesses]
    results: list[tuple[Verdict, int | None]] = [("wrong", None)] * len(guesses)
    for guess, answer in best_pairing(worth).items():
        results[guess] = ("unsure" if worth[guess][answer] == unsure else "correct", answer)
    return results


@lru_cache(maxsize=32)
def _shortlist(answers: tuple[tuple[str, ...], ...], language: str) -> Shortlist:
    """Kept, because every team at a table answers the same card."""
    return Shortlist(answers, language)


def _best_grade(given: str, accepted: Sequence[str], language: str, prompt: str, forgive_typos: bool) -> Grade | None:
    """None if the guess has no word in common with any alias. Several guesses are right if each one is."""
    best = _grade_whole(given, accepted, language, prompt, forgive_typos)
    if best in (None, Grade.CORRECT) or not (parts := several_guesses(given)):
        return best
    if all(bounds(given, answer, language)[1] is not Grade.CORRECT for answer in accepted):
        return best
    # Without typos, or "Irán o Irak" might pass as the same guess twice.
    grades = (_grade_whole(part, accepted, language, prompt, forgive_typos=False) for part in parts)
    return Grade.CORRECT if all(one is Grade.CORRECT for one in grades) else best


def _grade_whole(given: str, accepted: Sequence[str], language: str, prompt: str, forgive_typos: bool) -> Grade | None:
    grades = set()
    for answer in accepted:
        least, most = bounds(given, answer, language)
        if is_same(given, answer) and is_other_symbol(given, answer) and _asks_for_symbol(prompt, language):
            grades.add(Grade.UNSURE)
        elif least is most:
            grades.add(least)
        else:
            for left in _comparisons(given, answer, accepted, language, prompt, forgive_typos):
                found = grade(left)
                grades.add(found if found is Grade.NAMESAKE else min(found, most))
                if Grade.CORRECT in grades:
                    break
        if Grade.CORRECT in grades:
            return Grade.CORRECT
    return max(grades, default=None)


def _comparisons(
    given: str, answer: str, accepted: Sequence[str], language: str, prompt: str, forgive_typos: bool
) -> Iterator[Leftovers]:
    for guess in read_guess(given, language, prompt):
        for reading in read_answer(answer, language, not guess.has_number):
            alignment = Alignment(guess, reading, language, forgive_typos)
            if alignment.shares_a_word():
                yield Leftovers(alignment, read(prompt, language), accepted)


def _asks_for_symbol(prompt: str, language: str) -> bool:
    return not ASKS_FOR_SYMBOL.isdisjoint(read(prompt, language).words)
