"""A guess that names two things, in the hope that one is right."""

import re
from collections.abc import Sequence
from functools import cache

from bot.judge import fold, judge
from bot.judge.phrases import several_guesses
from bot.languages import conventions
from bot.rules.cards import DealtCard, Language

_BETWEEN_WORDS = re.compile(r"[\s,;/()+&|、，・–—-]+")
_DESCRIPTION = re.compile(r"(?P<name>[^,(]+)[,(]\s*(?:the|an?|el|la|los|las|una?) [^,;/(]+")
_ARTICLE = re.compile(r"(?:the|an?|el|la|los|las|una?) ", re.IGNORECASE)
_LONGEST_NAME_WORDS = 5
# A shorter word in a phrase is more likely "la" or "a" than a note or a letter.
_SHORTEST_NAME = 3
# Where Chinese and Japanese begin, which have no spaces to part their words.
_UNSPACED = "\u3040"


@cache
def _countries(language: Language) -> frozenset[str]:
    return frozenset(map(fold, conventions(language).territories.values()))


def other_names(guess: str, accepted: Sequence[str], prompt: str) -> set[str]:
    """Each run of its words, folded, that might be a second answer: it is neither the first nor the question's."""
    expected = {fold(word) for text in (*accepted, prompt) for word in _BETWEEN_WORDS.split(text)}
    words = [word for word in map(fold, _BETWEEN_WORDS.split(guess)) if word]
    runs = (words[first : first + size] for first in range(len(words)) for size in range(1, _LONGEST_NAME_WORDS + 1))
    names = {name for run in runs if not expected.issuperset(run) and len(name := "".join(run)) >= _SHORTEST_NAME}
    rest = "".join(word for word in words if word not in expected)
    return {*names, rest} - {"", *map(fold, accepted)}


def hedges(guess: str, card: DealtCard, answer: int, language: Language, prompt: str) -> bool:
    """As "Paris, London" does, and "Paris London" if London is on the card too. "Paris, France" only says where."""
    accepted, countries = card.answers[answer], _countries(language)
    is_a_country = any(fold(alias) in countries for alias in accepted)
    rivals = {fold(alias) for aliases in card.answers for alias in aliases} - set(map(fold, accepted))
    names = other_names(guess, accepted, prompt)
    if names & rivals or (is_a_country and names & countries) or _runs_on_into_another(guess, card, answer):
        return True
    if (described := _DESCRIPTION.fullmatch(guess)) and not _ARTICLE.match(accepted[0]):
        guess = described["name"]  # "Paris, the capital", unless answers go by their article: "The Kiss, the Scream".
    strays = [part for part in several_guesses(guess) if judge(part.strip(), accepted, language, prompt) == "wrong"]
    return any(is_a_country or fold(part) not in countries for part in strays)


def _runs_on_into_another(guess: str, card: DealtCard, answer: int) -> bool:
    for alias in sorted(card.answers[answer], key=len, reverse=True):
        guess = guess.replace(alias, " ")
    return any(len(alias) > 1 and alias >= _UNSPACED and alias in guess for each in card.answers for alias in each)
