"""A guess that names two things, in the hope that one is right."""

from functools import cache

from bot.judge import fold, judge
from bot.judge.phrases import several_guesses
from bot.languages import conventions
from bot.rules.cards import DealtCard, Language


@cache
def _countries(language: Language) -> frozenset[str]:
    return frozenset(map(fold, conventions(language).territories.values()))


def hedges(guess: str, card: DealtCard, answer: int, language: Language, prompt: str) -> bool:
    """As "Paris, London" does, and "Paris London" if London is on the card too. "Paris, France" only says where."""
    accepted, countries = card.answers[answer], _countries(language)
    is_a_country = any(fold(alias) in countries for alias in accepted)
    if parts := several_guesses(guess):
        strays = [part for part in parts if judge(part.strip(), accepted, language, prompt) == "wrong"]
        return any(is_a_country or fold(part) not in countries for part in strays)
    own = {fold(word) for alias in accepted for word in alias.split()}
    rest = "".join(word for word in map(fold, guess.split()) if word not in own)
    rivals = {fold(alias) for aliases in card.answers for alias in aliases}
    return bool(rest) and (rest in rivals or (is_a_country and rest in countries))
