"""Grades one reading of a guess against one reading of an answer, by the words left over."""

from enum import IntEnum

from rapidfuzz.distance import OSA

from bot.judge.leftovers import Leftovers, main_words
from bot.judge.numbers import is_number, is_numeral, value
from bot.judge.people import GIVEN_NAMES, likely_surname, surnames
from bot.judge.phrases import Phrase
from bot.judge.vocabulary import (
    AND,
    ARTICLES,
    ASKS_FOR_YEAR,
    HOW_MANY,
    NEARLY,
    NEGATIONS,
    OR,
    QUALIFIERS,
    SMALL,
    UNITS,
    WHERE,
    is_chatter,
)

_DATE_PARTS = {1: "day", 2: "day", 4: "year"}
_PREPOSITIONS = SMALL - ARTICLES - AND


class Grade(IntEnum):
    """Among an answer's aliases, the highest grade decides."""

    WRONG = 0
    UNSURE = 1
    FULLER_NAME = 2
    """More of a name than was asked for: right, unless another alias shows it to be a namesake."""
    NAMESAKE = 3
    CORRECT = 4


def grade(left: Leftovers) -> Grade:
    if _is_denied(left) or _repeats_prompt(left) or _has_other_number(left):
        return Grade.WRONG
    if left.missing and all(map(left.goes_without_saying, left.found)):
        return Grade.WRONG
    if left.missing and left.extra:
        result = _with_other_words(left)
    elif swapped := _swapped_label(left):
        result = Grade.WRONG if left.missing or swapped in UNITS else Grade.UNSURE
    elif left.missing:
        result = _with_fewer_words(left)
    elif left.extra:
        result = _with_more_words(left)
    else:
        # The prompt excuses a word added or a word left out, but not one put in another's place.
        is_swapped = all(any(not left.is_label(w) for w in words) for words in (left.unsaid, left.added))
        has_label_swapped = bool(left.unsaid or left.added) and _has_small_word_instead(left)
        result = Grade.UNSURE if is_swapped or has_label_swapped else Grade.CORRECT
    if left.alignment.doubtful and not _is_borne_out(left):
        return Grade.WRONG if result is Grade.NAMESAKE else min(result, Grade.UNSURE)
    return result


def may_be_the_same_place(guess: Phrase, prompt: Phrase) -> bool:
    """A bare "where" can be answered with the town, the region or the country; no spelling rule can tell."""
    if WHERE.isdisjoint(prompt.words[:2]) or guess.has_number:
        return False
    says_something = any(not is_chatter(word) and word not in prompt.words for word in guess.words)
    return says_something and NEGATIONS.isdisjoint(guess.words) and OR.isdisjoint(guess.words)


def _is_borne_out(left: Leftovers) -> bool:
    """The rest of a person's name vouches for a word written by ear, but not for Hook in place of Cook."""
    is_whole_name = bool(left.name) and len(left.alignment.pairs) > 1 and not left.missing and not left.extra
    return is_whole_name and all(
        typed not in GIVEN_NAMES and OSA.distance(typed, meant) > 1 for typed, meant in left.alignment.doubtful
    )


def _is_denied(left: Leftovers) -> bool:
    """Negated, only nearly the same, or offered as one of several."""
    unpaired = (*left.alignment.extra.values(), *left.unsaid)
    if not left.answer.has_number and not NEARLY.isdisjoint(unpaired):
        return True
    is_one_of_several = not OR.isdisjoint(left.added) and not OR.issuperset(left.added)
    return is_one_of_several or not NEGATIONS.isdisjoint(left.added)


def _repeats_prompt(left: Leftovers) -> bool:
    if left.added and left.guess.words == left.prompt.words:
        return True
    said = (word for i, word in main_words(left.guess).items() if i not in left.alignment.extra)
    return all(word in left.prompt.words for word in said) and not left.prompt_holds_answer


def _has_other_number(left: Leftovers) -> bool:
    if any(map(is_numeral, left.unsaid)) and any(map(is_numeral, left.added)):
        return True
    words = left.answer.words
    order = [m for _, m in sorted(left.alignment.pairs) if is_number(words[m])]
    # "3 y 5" may come in any order, but "cuarto para las 8" is not "8 y cuarto".
    is_a_set = not AND.isdisjoint(words) and _PREPOSITIONS.isdisjoint(left.alignment.extra.values())
    return order != sorted(order) and not is_a_set and left.months.isdisjoint(words)


def _swapped_label(left: Leftovers) -> str:
    """The "lake" of Lake Victoria given for Victoria Falls; miles given for kilometres."""
    if not any(map(left.is_label, left.unsaid)):
        return ""
    return next((word for word in left.added if left.is_label(word) and not left.is_in_prompt(word)), "")


def _with_other_words(left: Leftovers) -> Grade:
    if left.name:
        if left.name[-1] not in left.found:
            return Grade.WRONG
        may_be_nickname = left.name[0] in left.found or left.name[0][0] == left.extra[-1][0]
        return Grade.UNSURE if may_be_nickname else Grade.NAMESAKE
    if any(word in QUALIFIERS or word in left.months or is_numeral(word) for word in left.extra):
        return Grade.WRONG
    is_reworded = len(left.found) >= 2 and not left.answer.is_capitalised
    return Grade.UNSURE if is_reworded or may_be_the_same_place(left.guess, left.prompt) else Grade.WRONG


def _with_fewer_words(left: Leftovers) -> Grade:
    found, missing, answer = left.found, left.missing, left.answer
    if left.name and not surnames(left.name, left.alignment.language).isdisjoint(found):
        return Grade.CORRECT
    # A guess that is an answer elsewhere in the decks gets no such benefit of the doubt.
    if left.alignment.forgive_typos and found == [likely_surname(answer, left.prompt)]:
        return Grade.CORRECT
    if GIVEN_NAMES.issuperset(found) and (left.name or answer.has_number):
        return Grade.WRONG
    if not QUALIFIERS.isdisjoint(missing) or QUALIFIERS.issuperset(found):
        return Grade.WRONG
    if not NEGATIONS.isdisjoint(missing) or _lacks_what_is_denied(left):
        return Grade.WRONG
    if _gives_the_count(left):
        return Grade.CORRECT
    if _has_small_word_instead(left):
        return Grade.WRONG
    is_the_year = _is_date(found + missing, left.months) and any(word.isdigit() and len(word) == 4 for word in found)
    if is_the_year and not ASKS_FOR_YEAR.isdisjoint(left.prompt.words):
        return Grade.CORRECT
    lacks_a_number = any(map(value, missing)) or (answer.has_number and not left.guess.has_number)
    is_most = len(found) >= min(2 * len(missing), 3) and not lacks_a_number
    is_one_thing = not left.name and (AND | OR).isdisjoint(answer.words[:5]) and not answer.has_separator
    return Grade.CORRECT if is_most and is_one_thing else Grade.UNSURE


def _with_more_words(left: Leftovers) -> Grade:
    found, extra, words = left.found, left.extra, left.guess.words
    if not QUALIFIERS.isdisjoint(extra):
        return Grade.WRONG
    if _is_date(found + extra, left.months) and any(len(word) > 2 for word in found):
        return Grade.CORRECT
    is_sequel = words[-1] in extra and is_numeral(words[-1]) and len(words[-1]) < 3
    if is_sequel or (any(map(is_numeral, extra)) and any(map(is_numeral, found))):
        return Grade.WRONG
    if left.guess.has_separator:
        is_remark = any(map(is_chatter, words[words.index(extra[0]) :])) and AND.isdisjoint(words)
        return Grade.WRONG if len(extra) > 1 and words[-1] in extra and not is_remark else Grade.UNSURE
    if not AND.isdisjoint(left.alignment.extra.values()):
        return Grade.WRONG
    if words[-1] in extra:
        if len(extra) == 1 and extra[0].endswith("s") and is_number(found[-1]):
            return Grade.CORRECT
    else:
        has_middle_name = bool(left.name) and words[0] not in extra and len(extra) <= 2
        has_first_name = GIVEN_NAMES.issuperset(extra) and found[-1] not in GIVEN_NAMES
        if has_middle_name or (has_first_name and left.answer.is_capitalised):
            return Grade.FULLER_NAME
    is_sentence = any(is_chatter(word) and word not in ARTICLES for word in left.alignment.extra.values())
    return Grade.WRONG if len(extra) > len(found) and not is_sentence else Grade.UNSURE


def _lacks_what_is_denied(left: Leftovers) -> bool:
    """The "enter" of "Do not enter" is all that tells it from "Do not pass"."""
    *_, before, last = "", *left.answer.words
    return before in NEGATIONS and last in left.missing


def _gives_the_count(left: Leftovers) -> bool:
    """Asked how many, the number is the answer, whatever the card calls the things counted."""
    is_the_number = len(left.found) == 1 and is_number(left.found[0]) and not any(map(value, left.missing))
    return is_the_number and not HOW_MANY.isdisjoint(left.prompt.words)


def _has_small_word_instead(left: Leftovers) -> bool:
    """The "at" of "at sign" is no filler where it takes the place of the "number" of "number sign"."""
    if left.answer.is_capitalised or len(left.guess.words) != len(left.answer.words):
        return False
    typed, meant = left.alignment.extra, left.alignment.missing
    return typed.keys() == meant.keys() and not _PREPOSITIONS.isdisjoint([*typed.values(), *meant.values()])


def _is_date(words: list[str], months: frozenset[str]) -> bool:
    """A month with its day, its year or both."""
    shape = ("month" if w in months else _DATE_PARTS.get(len(w), w) if w.isdigit() else "?" for w in words)
    return sorted(shape) in (["day", "month"], ["month", "year"], ["day", "month", "year"])
