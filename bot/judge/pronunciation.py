"""The ways to say a written word, by the spelling rules of the languages that quiz answers come from."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from bot.judge.habits import entry

# An entry is `letters/before_after>sounds,other sounds`, and the context is optional. In a context, V is a vowel and
# K a consonant. Among sounds, C is that of "chip" or "ship", J that of "jet" and H that of "hat"; none is silence.
# At each letter, the first entry that fits in each table applies, so one word may mix the languages.
_ANY_LANGUAGE = """
    ch>C  sh>C  sch>C  tch>C  ph>f  ck>k  c/_[eiy]>s  sc/_[eiy]>s  c>k  qu/_[eiy]>k  q>k  x/^_>s  x>ks  z>s  gu/_[eiy]>g
    h/[^cst]_>  w>u  y>i  ee>i  oo>u  m/_[bp]>n,m
"""
_SPANISH = """
    b>b,v  v>b,v  j>H  g/_[ei]>H  h/(?<![cs])_>H,  ll/_V>J,i  y/_V>J  gu/_V>u,gu  e/^_sK>e,  p/^_[st]>  g/^_n>
"""
_ENGLISH = """
    j>J  dg>J  g/_[eiy]>J  ge/_[ao]>J  h/(?<![cs])_V>H  th>t,s,d  ch/_[lrn]>k  qu>ku  ti/\\w_[ao]>C  ci/\\w_[ao]>C
    si/\\w_[ao]>C,J  k/^_n>  m/^_n>  g/^_n>  p/^_[nst]>  w/^_r>  mb/_$>m  igh>ai  eigh>ei,i  ough>o,u  augh>o,a  gh>g,
    ey>i,e,ei  ay>e,ei  ai>e,ei  ea>i,e  ie/_s?$>i,ai  ie>i  oa>o,ou  oe>o,ou  ow>o,au  ou>au,o  aw>o  au>o  ew>u,iu
    ue>u  le/K_(?!V)>el,ol,l  re/K_s?$>er  e/VK_s?$>  e/VKK_s?$>  e/VKKK_s?$>  a/_Kes?$>ei  i/_Kes?$>ai  y/_Kes?$>ai
"""
_LOOSE_ENGLISH = """
    a/_KV>ei,e  a/_l>o  a/_K>e,ei  ir>er,air  i>ai  y>ai  e/VK_K>,i  e>i  ur>er,ar,iur  u/_KV>iu,a  u>a  o>ou,a
    l/[ao]_[kmf]>  g/_[nm]>  ng>n  ice/V_st>  ce/_st>  w/K_>  y/^_V>J  gh/_$>f
"""
_FRENCH = """
    eaux>o  eau>o  ault>o  aux>o  ou>u  oi>ua  eu>e,o,u  oeu>e,u  gn>ni,n  ill/_V>i,ii  ez/_$>e  er/_$>e  et/_$>e
    es/\\w\\w_$>  s/V_(?!V)>  t/_s?$>  d/_s?$>  x/_$>  z/V_K>  en/_(?!V)>an,on  in/_(?!V)>an,en  ge/_[ao]>J
"""
_OTHER_LANGUAGES = """
    w>v  v/_$>f  v>f  sch>sk  ch>k,H  kh>H,k  j>i,H  ei>ai  eu>oi,iu  oe>e,i  ae>e,i  tz>s  ts>s  z>ts  sz>C,s  cz>C
    zh>J  shch>C  sci>C,Ci  cch>k  cc/_[ei]>C  ci/_V>C  c/_[ei]>C  gi/_V>J  gli>li  ll/_V>i  x/_V>H,C  s/_[ptz]>C  ph>p
    oa>ua  d/_$>t  g/_$>k  b/_$>p
"""
_CLASSES = {"V": "[aeiouy]", "K": "[^aeiouy]"}
_FOREIGN, _LOOSE = 1, 2
"""What a reading costs. English vowels are so loose that they often turn a word into another."""


class _Rule(NamedTuple):
    letters: str
    context: re.Pattern[str]
    sounds: list[str]


class Step(NamedTuple):
    """One sound, or silence, on the way to another point in the word."""

    sound: str
    cost: int
    to: int


Table = dict[str, list[_Rule]]
Paths = list[list[Step]]
"""The steps from each point. Point n is before letter n, and those past the word's end are inside a letter's sounds."""


def _table(entries: str) -> Table:
    table = defaultdict(list)
    for rule in entries.split():
        spelling, sounds = rule.split(">")
        letters, _, context = spelling.partition("/")
        before, _, after = re.sub("[VK]", lambda found: _CLASSES[found[0]], context).partition("_")
        pattern = f"(?<={before}){letters}(?={after})"
        table[letters[0]].append(_Rule(letters, re.compile(pattern), sounds.split(",")))
    return dict(table)


_COMMON, _ES, _EN = map(_table, (_ANY_LANGUAGE, _SPANISH, _ENGLISH))
_RARER = [(_table(_FRENCH), _FOREIGN), (_table(_OTHER_LANGUAGES), _FOREIGN), (_table(_LOOSE_ENGLISH), _LOOSE)]
# For each language, the spellings that its speakers write in, and those that they expect of an answer.
_BY_EAR = {"es": [(_ES, 0), (_EN, _FOREIGN)], "en": [(_EN, 0)]}
_BY_THE_BOOK = {"es": [(_ES, 0), (_EN, 0), *_RARER], "en": [(_ES, _FOREIGN), (_EN, 0), *_RARER]}


@lru_cache(maxsize=512)
def as_written_by_ear(word: str, language: str) -> Paths:
    return _paths(word, entry(_BY_EAR, language))


@lru_cache(maxsize=512)
def as_spelt_by_the_book(word: str, language: str) -> Paths:
    return _paths(word, entry(_BY_THE_BOOK, language))


def _paths(word: str, tables: list[tuple[Table, int]]) -> Paths:
    paths: Paths = [[] for _ in range(len(word) + 1)]
    for start, letter in enumerate(word):
        costs = dict.fromkeys(_readings(word, start, _COMMON) or [(letter, start + 1)], 0)
        if word[start - 1 : start] == letter and letter not in "eo":
            costs["", start + 1] = 0
        for table, cost in tables:
            for reading in _readings(word, start, table) if letter in table else ():
                costs[reading] = min(cost, costs.get(reading, cost))
        for (sounds, end), cost in costs.items():
            for sound in sounds[:0:-1]:
                paths.append([Step(sound, 0, end)])
                end = len(paths) - 1
            paths[start].append(Step(sounds[:1], cost, end))
    return paths


def _readings(word: str, start: int, table: Table) -> list[tuple[str, int]]:
    """The sounds of the first rule that fits here, each with the point where its letters end."""
    for rule in table.get(word[start], ()):
        if rule.context.match(word, start):
            return [(sounds, start + len(rule.letters)) for sounds in rule.sounds]
    return []
