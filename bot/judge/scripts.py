"""What plain ASCII words can't hold: the letters of other scripts, and symbols."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from bot.judge.notation import lower_case, standard
from bot.judge.vocabulary import SYMBOLS

_PHONETIC = re.compile("[ɐ-ʯː]")
_NOT_FOREIGN = ("LATIN", "COMBINING", "MODIFIER", "VARIATION")
# Accents, and the vowel points and hamzas that everyday Arabic and Hebrew leave out.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670]")
_LOSES_ITS_MARKS = re.compile("[Ά-ώἀ-ῼёأإآ]")
_IDLE_SYMBOLS = frozenset("©®№")


@lru_cache(maxsize=1024)
def is_foreign(sign: str) -> bool:
    """A letter, or a part of one, outside the Latin alphabet."""
    is_letter = unicodedata.category(sign)[0] in "LM"
    return bool(_PHONETIC.match(sign)) or (is_letter and not unicodedata.name(sign, "").startswith(_NOT_FOREIGN))


def unaccented(sign: str) -> str:
    """Only where writers leave the mark out: й and が are letters of their own."""
    return _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", sign) if _LOSES_ITS_MARKS.match(sign) else sign)


def foreign_words(text: str) -> list[str]:
    runs = groupby(_OPTIONAL_MARKS.sub("", lower_case(standard(text))), is_foreign)
    return ["".join(map(unaccented, run)) for foreign, run in runs if foreign]


def symbols(text: str) -> set[str]:
    """Those that have no name to be compared by."""
    found = {sign for sign in standard(text) if unicodedata.category(sign) in ("So", "Sc")}
    return found - SYMBOLS.keys() - _IDLE_SYMBOLS


def without_ornaments(text: str) -> str:
    """Without the emoji that stand apart at either end of some words: "Pizza 🍕", but not "Nidoran♀"."""
    parts = text.split()
    plain = [at for at, part in enumerate(parts) if any(map(str.isalnum, part)) or not symbols(part)]
    return " ".join(parts[plain[0] : plain[-1] + 1]) if plain else text
