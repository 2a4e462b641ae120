"""Sorts the words that an alignment left unpaired into those that matter and those that don't."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest

from bot.judge.alignment import Alignment
from bot.judge.habits import habits, months
from bot.judge.numbers import is_number, is_numeral
from bot.judge.people import name_of_person
from bot.judge.phrases import Phrase, read
from bot.judge.spelling import forms
from bot.judge.vocabulary import (
    ADDED_KINDS,
    AFTER_A_NOTE,
    KINDS,
    NOTES,
    OF,
    OR,
    QUALIFIERS,
    SMALL,
    TITLES,
    UNITS,
    is_chatter,
)

_STEM = 7


class Leftovers:
    """`found` and `unsaid` split the answer's main words; `added` are the guess's own, less its chatter.

    `missing` and `extra` are the unsaid and added words that may change the meaning.
    """

    def __init__(self, alignment: Alignment, prompt: Phrase, aliases: Sequence[str] = ()) -> None:
        self.alignment, self.prompt = alignment, prompt
        self.guess, self.answer = alignment.guess, alignment.answer
        self.months = months(alignment.language)
        self.name = name_of_person(self.answer, prompt)
        main = main_words(self.answer)
        self.found = [word for i, word in main.items() if i not in alignment.missing]
        self.unsaid = [word for i, word in main.items() if i in alignment.missing]
        last = len(self.guess.words) - 1
        # A last letter is not chatter: think of "vitamin A" and "Charles I".
        self.added = [w for i, w in alignment.extra.items() if not is_chatter(w) or (i == last and len(w) == 1)]
        self.prompt_holds_answer = all(w in prompt.words or self.is_label(w) for w in main.values())
        self.missing = [word for word in self.unsaid if not self.goes_without_saying(word)]
        self.extra = [word for word in self.added if not self._adds_nothing(word)]
        if self.extra and not self.unsaid and self._joins(aliases):
            self.extra = []

    def is_in_prompt(self, word: str) -> bool:
        return word not in QUALIFIERS and not forms(word).isdisjoint(_prompt_forms(self.prompt))

    def is_label(self, word: str) -> bool:
        """Whether the word only says what sort of thing the answer is: river, queen, kilometres."""
        if word in TITLES:
            return word in (*self.guess.words[:-1], self.answer.words[0]) and self.answer.is_capitalised
        if word in KINDS and any(_follows_of(word, phrase) for phrase in (self.guess, self.answer)):
            return False
        return word in KINDS or word == "jr" or (word in UNITS and self.answer.has_number)

    def goes_without_saying(self, word: str) -> bool:
        if self._opens_a_compound(word):
            return False
        if self.is_in_prompt(word):
            return not is_numeral(word)
        if is_chatter(word):
            return len(word) > 1 and any(map(is_number, self.found[:1])) and word not in self.found
        # La Plata is not Mar del Plata, and Frank is not Frank Ocean.
        is_part_of_name = word in self.name or self.answer.words[:2] == (word, "del")
        return self.is_label(word) and not is_part_of_name

    def _opens_a_compound(self, word: str) -> bool:
        words = self.answer.words
        is_compound = len(words) == 2 and not self.answer.is_capitalised and not self.answer.has_number
        is_telling = habits(self.alignment.language).puts_the_telling_word_first and word == words[0]
        return is_compound and is_telling and not is_chatter(word)

    def _joins(self, aliases: Sequence[str]) -> bool:
        """Whether a whole answer is only filled out from its aliases: "pint of beer" for Beer or Pint."""
        theirs = {word for alias in aliases for word in read(alias, self.alignment.language).words}
        return theirs.issuperset(self.extra) and not any(word in QUALIFIERS or is_numeral(word) for word in self.extra)

    def _adds_nothing(self, word: str) -> bool:
        if word in self.found and len(word) > 2 and not is_number(word) and not self.unsaid:
            return True
        # "Del" holds the article "el", so Mar del Plata is not La Plata with a label.
        if self.guess.words[:2] == (word, "del") and self.answer.words[0] in ("la", "las", "los"):
            return False
        if self.is_label(word) or word in ADDED_KINDS or word == "or":
            return True
        prompt_gives_options = self.prompt_holds_answer and not OR.isdisjoint(self.prompt.words)
        return not prompt_gives_options and (self.is_in_prompt(word) or self.is_in_prompt(word[:_STEM]))


def main_words(phrase: Phrase) -> dict[int, str]:
    """All but the small words, by position. A last word is never small, nor is the note in "La bemol"."""
    pairs = enumerate(zip_longest(phrase.words, phrase.words[1:]))
    return {
        i: word
        for i, (word, following) in pairs
        if word not in SMALL or following is None or (word in NOTES and following in AFTER_A_NOTE)
    }


def _follows_of(word: str, phrase: Phrase) -> bool:
    """In "estrella de mar", the sea is not what sort of thing it is."""
    pairs = pairwise(phrase.words[1:])
    return phrase.words[-1] == word and any(before in OF and after == word for before, after in pairs)


@lru_cache(maxsize=256)
def _prompt_forms(prompt: Phrase) -> frozenset[str]:
    return frozenset(form for word in prompt.words for form in (*forms(word), word[:_STEM]))
