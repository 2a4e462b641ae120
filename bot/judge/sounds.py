"""Quick keys that are equal, or close, for words that sound alike."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import Indel

from bot.judge.habits import entry

Rules = Sequence[tuple[re.Pattern[str], str]]


def _rules(table: str) -> Rules:
    """Each entry is `pattern>replacement`, applied in order."""
    entries = (entry.rsplit(">", 1) for entry in table.split())
    return [(re.compile(pattern), replacement) for pattern, replacement in entries]


# C stands for the sound of "ch" and "sh".
_SPANISH = _rules(r"""
    ph>f  [cs]h>C  h>  c(?=[eiy])|z>s  g(?=[ei])>j  gu(?=[ei])>g  qu(?=[ei])|[cq]>k  ^x>s  x>ks
    v>b  w>u  ll(?=[aeiou])|y>i  m(?=[bp])>n  ^ps>s  ^[gm]n>n  (.)\1+>\1
""")
_ENGLISH = _rules(r"""
    ph>f  ^[kgp]n>n  ^p(?=[st])>  ^wr>r  (?<=[wr])h>  ch(?=[rl])>k  t?ch>C  c(?=[eiy])|z>s  [cq]>k
    ^x>s  x>ks  (?<=.)y>i  ee>i  oo>u  (.)\1+>\1
""")
_SOUND = {"es": _SPANISH, "en": _ENGLISH}
_ROUGH = str.maketrans("vfpckqzxgjdmeiouwy", "bbbssssssstnaaaaaa", "h")
_DOUBLE = re.compile(r"([a-z])(?=\1)")
_ROUGHLY_ALIKE = 0.66
_FOREIGN_TO_SPANISH = re.compile(
    r"[kw]|[^c]h[^aeiou]|[stpg]h|([^lrcn])\1|nn|eau?|ou|eu|oe|ae|ei[^aeiou]{2}|y[^aeiou]|^s[^aeiou]|tz"
    r"|[^aeiounslrdz]$|[^aeiou]{2}$|ohn"
)


@lru_cache(maxsize=8192)
def sound(word: str, language: str) -> str:
    """The word with letters that sound the same written the same."""
    return _rewrite(word, entry(_SOUND, language))


@lru_cache(maxsize=8192)
def outline(word: str) -> str:
    """One letter for each family of consonants, and "a" wherever there are vowels."""
    return _DOUBLE.sub("", word.replace("gua", "a").translate(_ROUGH))


def could_sound_alike(one: str, other: str) -> bool:
    """A rough and quick test, which spares most pairs of words the slow ones."""
    return Indel.normalized_similarity(outline(one), outline(other)) > _ROUGHLY_ALIKE


def is_irregular(word: str) -> bool:
    """Whether it breaks Spanish spelling."""
    return bool(_FOREIGN_TO_SPANISH.search(word))


def differs_in_spanish(typed: str, meant: str) -> bool:
    """Whether `meant` keeps to Spanish spelling, by which the two are said differently."""
    return not is_irregular(meant) and _rewrite(typed, _SPANISH) != _rewrite(meant, _SPANISH)


def _rewrite(word: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        word = pattern.sub(replacement, word)
    return word
