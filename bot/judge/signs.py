"""What signs, symbols and other scripts say of a guess, since its words are compared without them."""

import re
import unicodedata

from anyascii import anyascii
from rapidfuzz.distance import OSA

from bot.judge.exact import fold, is_same, swaps_a_sign
from bot.judge.expressions import is_quantity, is_rearranged, is_same_expression
from bot.judge.grading import Grade
from bot.judge.notation import LONE_GREEK_LETTER, has_words, is_notation, is_plain, standard
from bot.judge.phrases import MAX_LENGTH
from bot.judge.scripts import foreign_words, symbols, without_ornaments

_SHORTEST_WITH_A_SLIP, _SHORTEST_WITH_A_SURE_SLIP = 5, 7
_LATIN_WORD = re.compile("[A-Za-z]{2}")


def bounds(given: str, answer: str, language: str) -> tuple[Grade, Grade]:
    """The least and the most that the guess can get for this answer, whatever its words say."""
    given, answer = given[:MAX_LENGTH], answer[:MAX_LENGTH]
    if is_same(given, answer):
        return Grade.CORRECT, Grade.CORRECT
    if is_plain(given) and is_plain(answer):
        return Grade.WRONG, Grade.CORRECT
    most = Grade.CORRECT if (given + answer).isascii() else min(_by_script(given, answer), _by_symbols(given, answer))
    if most is Grade.WRONG:
        return most, most
    is_expression = is_notation(answer) or _is_garbled_formula(given, answer)
    may_have_signs = not has_words(answer) and (is_notation(given) or not answer.isascii())
    if (is_expression or may_have_signs) and is_same_expression(given, answer, language):
        return Grade.CORRECT, Grade.CORRECT
    if not is_expression:
        return Grade.WRONG, min(most, Grade.UNSURE) if _may_be_upside_down(given, answer) else most
    if _lacks_only_signs(given, answer) and has_words(answer) and not answer.islower():
        return Grade.CORRECT, Grade.CORRECT
    if is_rearranged(given, answer, language) or _lacks_only_signs(given, answer):
        return Grade.UNSURE, Grade.UNSURE
    if is_notation(given) or not has_words(given) or swaps_a_sign(given, answer):
        return Grade.WRONG, Grade.WRONG
    return Grade.WRONG, most if is_quantity(answer) else Grade.UNSURE


def _is_garbled_formula(given: str, answer: str) -> bool:
    """H2O and 2x have no signs, but a guess that adds some or changes their order is another thing."""
    if sorted(fold(given)) != sorted(fold(answer)):
        return False
    if has_words(answer):
        return is_notation(given) and swaps_a_sign(given, answer)
    if fold(given) != fold(answer):
        return any(map(str.isdigit, answer)) and any(map(str.isalpha, answer))
    # A name may take a hyphen (R2-D2), and a guess an exclamation mark.
    return is_notation(
        re.sub(r"(?<=\d)!|!!+", "", given) if answer == answer.lower() else re.sub(r"\b[-/]\b|!", "", given)
    )


def _may_be_upside_down(given: str, answer: str) -> bool:
    """A slash between words may offer two names, or divide distance by time."""
    return answer.count("/") == 1 and [*map(fold, given.split("/"))] == [*map(fold, answer.split("/"))][::-1]


def _lacks_only_signs(given: str, answer: str) -> bool:
    """That will do for #MeToo, and may for #include. The 5 of 5! and the Na of Na+ are other things."""
    is_spelt_out = has_words(answer) or is_quantity(answer)
    return is_spelt_out and fold(given) == fold(answer) and not is_notation(given) and not swaps_a_sign(given, answer)


def _by_symbols(given: str, answer: str) -> Grade:
    typed, meant = symbols(given), symbols(without_ornaments(answer))
    if meant <= typed:
        return Grade.CORRECT
    return Grade.WRONG if typed - meant or not fold(answer) else Grade.UNSURE


def _by_script(given: str, answer: str) -> Grade:
    typed, meant = foreign_words(given), foreign_words(answer)
    if not typed or not meant:
        # A romanisation may be what was asked for, and may stand for many other words.
        text = standard(given if typed else answer)
        is_foreign = foreign_words(LONE_GREEK_LETTER.sub("", text)) and not _LATIN_WORD.search(text)
        return Grade.UNSURE if is_foreign else Grade.CORRECT
    if "".join(typed) == "".join(meant):
        return Grade.CORRECT
    added, unsaid = set(typed) - set(meant), set(meant) - set(typed)
    if not added or not unsaid:
        return Grade.CORRECT
    return min(max(_likeness(word, other) for other in unsaid) for word in added)


def _likeness(typed: str, meant: str) -> Grade:
    """One slip is forgiven in a long word of an alphabet. A wide character is a whole syllable or word."""
    length = min(len(typed), len(meant))
    if unicodedata.east_asian_width(meant[0]) == "W":
        return Grade.UNSURE if length > 1 and (typed in meant or meant in typed) else Grade.WRONG
    if length < _SHORTEST_WITH_A_SLIP or anyascii(typed) == anyascii(meant):
        return Grade.WRONG
    slips = OSA.distance(typed, meant) + (length < _SHORTEST_WITH_A_SURE_SLIP)
    return {1: Grade.CORRECT, 2: Grade.UNSURE}.get(slips, Grade.WRONG)
