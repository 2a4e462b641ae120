"""Finds which words of a guess stand for which words of an answer."""

import re
from collections.abc import Callable, Iterator

from bot.judge.numbers import is_number, is_numeral
from bot.judge.people import GIVEN_NAMES
from bot.judge.phrases import Phrase
from bot.judge.sounds import differs_in_spanish
from bot.judge.spelling import Likeness, is_same_word, likeness
from bot.judge.vocabulary import ARTICLES, FILLERS, NEGATIONS, NOTES, OR, SMALL

Test = Callable[[list[str], list[str]], Likeness]
_MAX_RUN = 7
_MAX_MISSPELT_RUN = 3
_MAX_WORDS = 12
"""Past this many unpaired words, only equal words are looked for."""
_CHATTER = SMALL | FILLERS | NEGATIONS | OR


class Alignment:
    """Pairs words in any order, the surest pairs first. A run of words may pair with a single one."""

    def __init__(self, guess: Phrase, answer: Phrase, language: str, forgive_typos: bool) -> None:
        self.guess, self.answer, self.language = guess, answer, language
        self.forgive_typos = forgive_typos
        self.extra = dict(enumerate(guess.words))
        self.missing = dict(enumerate(answer.words))
        self.pairs: list[tuple[int, int]] = []
        self.doubtful: list[tuple[str, str]] = []
        self._pair_whole_acronym()
        self._pair(lambda typed, meant: _sure(typed == meant))
        self._pair(lambda typed, meant: _sure(is_same_word(typed[0], meant[0])))
        if len(self.extra) + len(self.missing) > _MAX_WORDS:
            return
        self._pair_runs(self._joined, _MAX_RUN)
        if forgive_typos:
            self._pair(self._misspelt, at_least=Likeness.SAME)
            self._pair_runs(self._misspelt, _MAX_MISSPELT_RUN)
        self._pair_runs(self._initials, _MAX_RUN)
        if forgive_typos:
            self._pair(self._misspelt)
        self._pair(self._shortened)

    def shares_a_word(self) -> bool:
        """More than "the" or "of", unless that is how the answer ends."""
        last = len(self.answer.words) - 1
        return any(w not in SMALL or i == last for i, w in enumerate(self.answer.words) if i not in self.missing)

    def _pair_whole_acronym(self) -> None:
        """First of all, or the "la" of "la OMS" would pair with the one inside the name."""
        words = self.answer.words
        initials = acronyms(list(words)) if len(words) > 2 else set()
        for t, typed in self.extra.items():
            if typed in initials and typed not in _CHATTER and set(self.guess.words) & set(words) <= SMALL:
                self._take(t, 1, 0, len(words), Likeness.SAME)
                return

    def _pair(self, test: Test, at_least: Likeness = Likeness.DOUBTFUL) -> None:
        for m, meant in list(self.missing.items()):
            for t, typed in self.extra.items():
                if (found := test([typed], [meant])) >= at_least:
                    self._take(t, 1, m, 1, found)
                    break

    def _pair_runs(self, test: Test, longest: int) -> None:
        if len(self.extra) * len(self.missing) < 2:
            return
        for t, typed in list(self.extra.items()):
            for m, run in _runs(self.missing, longest):
                if found := test([typed], run):
                    self._take(t, 1, m, len(run), found)
                    break
        for m, meant in list(self.missing.items()):
            for t, run in _runs(self.extra, longest):
                if found := test(run, [meant]):
                    self._take(t, len(run), m, 1, found)
                    break

    def _take(self, t: int, typed_words: int, m: int, meant_words: int, found: Likeness) -> None:
        for i in range(t, t + typed_words):
            del self.extra[i]
        for i in range(m, m + meant_words):
            del self.missing[i]
        self.pairs.append((t, m))
        if found is Likeness.DOUBTFUL:
            self.doubtful.append((self.guess.words[t], self.answer.words[m]))

    def _joined(self, typed: list[str], meant: list[str]) -> Likeness:
        one, other = "".join(typed), "".join(meant)
        return _sure(one[0] == other[0] and not any(map(is_number, typed + meant)) and is_same_word(one, other))

    def _misspelt(self, typed: list[str], meant: list[str]) -> Likeness:
        one, other = "".join(typed), "".join(meant)
        if len(typed) + len(meant) > 2:
            if abs(len(one) - len(other)) > 2 or any(map(is_numeral, typed + meant)):
                return Likeness.DIFFERENT
            if not NEGATIONS.isdisjoint(typed) or typed[0] in _CHATTER:
                return Likeness.DIFFERENT
        found = likeness(one, other, self.language)
        if found is Likeness.SAME and self._is_spelt_with_care(one, other):
            return Likeness.DOUBTFUL
        return Likeness.DIFFERENT if found is Likeness.DOUBTFUL and one in _CHATTER else found

    def _is_spelt_with_care(self, typed: str, meant: str) -> bool:
        """Fingers don't slip on an accent: "batería" is a word of its own, not Bacteria less a letter."""
        has_own_accent = typed in self.guess.accented and meant not in self.answer.accented
        return has_own_accent and differs_in_spanish(typed, meant)

    def _initials(self, typed: list[str], meant: list[str]) -> Likeness:
        if len(typed) > 1:
            is_whole = typed[0] not in _CHATTER and typed[-1] not in _CHATTER
            return _sure(self.answer.is_acronym and is_whole and meant[0] in acronyms(typed))
        if typed[0] in _CHATTER and len(self.guess.words) > 1:
            return Likeness.DIFFERENT
        initials = acronyms(meant)
        if typed[0] in initials:
            return Likeness.SAME
        is_near = len(self.guess.words) == 1 and typed[0][:-1] in initials
        return Likeness.DOUBTFUL if is_near else Likeness.DIFFERENT

    def _shortened(self, typed: list[str], meant: list[str]) -> Likeness:
        short, full = sorted((typed[0], meant[0]), key=len)
        if short[0] != full[0] or is_number(short) or full in _CHATTER or is_numeral(full):
            return Likeness.DIFFERENT
        is_clipped = len(short) >= 3 and full.startswith(short) and short not in _CHATTER
        if len(self.guess.words) == 1 or len(self.answer.words) == 1:
            return Likeness.DOUBTFUL if is_clipped and len(full) - len(short) >= 3 else Likeness.DIFFERENT
        if len(short) == 1 or (len(short) == 2 and full.startswith(short) and short not in _CHATTER):
            is_last = short in (self.guess.words[-1], self.answer.words[-1])
            return _sure(bool(self.pairs) and not is_last and full not in NOTES)
        if _is_contraction(short, full):
            return Likeness.SAME
        if is_clipped and len(full) - len(short) >= 3:
            # An article vouches for nothing: "el sol" is not El soldado.
            return Likeness.DOUBTFUL if set(self.answer.words) - ARTICLES == {meant[0]} else Likeness.SAME
        is_nickname = (short[:3] == full[:3] or len(short) == 3) and not GIVEN_NAMES.isdisjoint((short, full))
        return Likeness.DOUBTFUL if is_nickname and self.pairs else Likeness.DIFFERENT


def _sure(is_same: bool) -> Likeness:
    return Likeness.SAME if is_same else Likeness.DIFFERENT


def _runs(words: dict[int, str], longest: int) -> Iterator[tuple[int, list[str]]]:
    """Runs of two or more neighbouring words, each with its start, the longest of a start first."""
    for start in words:
        end = start + 1
        while end in words and end - start < longest:
            end += 1
        for stop in range(end, start + 1, -1):
            yield start, [words[i] for i in range(start, stop)]


def acronyms(words: list[str]) -> set[str]:
    """With and without the small words, and doubled as Spanish does for plurals (EE. UU.)."""
    if any(map(is_number, words)):
        return set()
    main = [word[0] for word in words if word not in SMALL]
    every = "".join(word[0] for word in words)
    return {every, "".join(main), "".join(letter * 2 for letter in main)} if len(main) > 1 else {every}


def _is_contraction(short: str, full: str) -> bool:
    """St, Sta, Bs As, Utd: the first letter, the last, and perhaps some consonants between."""
    if len(short) > 4 or len(full) - len(short) < 2 or re.search("[aeiou]", short[1:-1]):
        return False
    letters = iter(full)
    return short[-1] == full[-1] and all(letter in letters for letter in short)
