"""The strict readings of a text: its storage keys, and the test that locks a mark."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from anyascii import anyascii

from bot.judge.notation import compact, has_words, is_notation, lower_case, standard
from bot.judge.notation import spell_out_raised_digits as spell_out_raised_digits
from bot.judge.scripts import is_foreign, unaccented, without_ornaments

_SPACED_SEPARATOR = re.compile(r"(?<=\d) *(?:\.(?= ))? *([-/: ]) *(?=\d)")
_MEANINGFUL_PUNCTUATION = re.compile(
    r"""(?<=\d)[\W_]+(?=\d)      # 1.5, 1/2, 2-1
      | (?<![\w.])[-.](?=\d)     # -40, .5
      | ^-(?=\ +\d)
      | (?<=\d)(?:['"]+|\.{3})$  # feet, inches, 0.333...
      | (?<=\w)[-*](?!\S)(?<!\w{3}.)(?!\s*\w)  # blood group O-, A*
      | (?<=\w)[#] | [%‰]
    """,
    re.VERBOSE,
)
_OPERATOR = re.compile(r"[-+*/]|(?<=\w)[.:](?=[^\W\d])")
_SYMBOL_LETTERS = 2


def fold(text: str) -> str:
    """The letters and digits of the text in lower-case ASCII; empty if it has none."""
    letters = anyascii("".join(filter(str.isalnum, text)))
    return "".join(filter(str.isalnum, letters)).lower()


def answer_key(text: str) -> str:
    """Equal for two spellings of one answer. Plain words are folded; the key of anything else starts with "="."""
    text = without_ornaments(text)
    key = compact(text) if is_notation(text) else exact_key(text)
    return key if not key or (key.isascii() and key.isalpha() and has_words(key)) else f"={key}"


def is_exact(given: str, accepted: Sequence[str], *, mind_accents: bool = False) -> bool:
    """Whether the guess is an accepted answer but for case, accents, spaces and idle punctuation."""
    return any(
        is_same(given, answer)
        and not is_other_symbol(given, answer)
        and not (mind_accents and _letters(given) != _letters(answer))
        for answer in accepted
    )


def is_same(one: str, other: str) -> bool:
    """No punctuation is idle if either text is an expression."""
    if is_notation(one) or is_notation(other):
        return compact(one) == compact(other) != ""
    return exact_key(one) == exact_key(other) != "" and not swaps_a_sign(one, other)


def swaps_a_sign(one: str, other: str) -> bool:
    """Whether each has a sign that the other lacks, which is more than leaving one out."""
    first, second = (set(_OPERATOR.findall(standard(text))) for text in (one, other))
    return bool(first - second and second - first)


def is_other_symbol(one: str, other: str) -> bool:
    """Co and CO, or mW and MW. Whoever types no capital at all means nothing by it."""
    first, second = ("".join(filter(str.isalpha, text)) for text in (one, other))
    is_short = len(first) == len(second) == _SYMBOL_LETTERS and (first + second).isascii()
    return is_short and first != second and not first.islower() and not second.islower()


def _letters(text: str) -> list[str]:
    return [sign for sign in standard(text).lower() if unicodedata.category(sign)[0] in "LM"]


@lru_cache(maxsize=4096)
def exact_key(text: str) -> str:
    if text.isascii() and text.replace(" ", "").isalpha():
        return text.replace(" ", "").lower()
    text = _SPACED_SEPARATOR.sub(r"\1", lower_case(standard(text)).replace(",", "."))
    kept = {i for found in _MEANINGFUL_PUNCTUATION.finditer(text) for i in range(*found.span())}
    return "".join(sign if i in kept else _essence(sign) for i, sign in enumerate(text))


@lru_cache(maxsize=1024)
def _essence(sign: str) -> str:
    """Letters lose their accents, and symbols stay as they are."""
    if is_foreign(sign):
        return unaccented(sign)
    category = unicodedata.category(sign)
    if category[0] in "PZCM" or category == "Sk":
        return ""
    return anyascii(sign).lower() if category in ("Ll", "Lu") else sign
