"""How unlikely it is that someone heard one word and wrote another."""

from bot.judge.habits import habits
from bot.judge.pronunciation import as_spelt_by_the_book, as_written_by_ear
from bot.judge.typos import VOWELS

_AKIN = {pair for one in ("pb", "td", "kg", "fv", "bv", "sC", "CJ", "mn", "Hk", "Ji") for pair in (one, one[::-1])}
_SLURRED, _MISHEARD, _CHANGED = 2, 4, 6


def hearing_cost(typed: str, meant: str, language: str, limit: int) -> int | None:
    """0 if both can be said alike; more for each foreign reading and each sound that differs. None past the limit."""
    written, spelt = as_written_by_ear(typed, language), as_spelt_by_the_book(meant, language)
    first_vowel = next((i for i, letter in enumerate(meant) if letter in "aeiouy"), 0)
    by_cost: list[list[tuple[int, int]]] = [[(0, 0)], *([] for _ in range(limit))]
    blurs_vowels = habits(language).blurs_vowels
    seen = set()
    for cost, points in enumerate(by_cost):
        while points:
            t, m = point = points.pop()
            if point in seen:
                continue
            if point == (len(typed), len(meant)):
                return cost
            seen.add(point)
            is_weak = blurs_vowels and first_vowel < m < len(meant) - 1 and t != len(typed) - 1
            blur = _SLURRED if is_weak else _MISHEARD
            moves = []
            for sound, own, to in written[t]:
                moves.append((own + _gap(sound, typed, t, _CHANGED), to, m))
                for other, more, other_to in spelt[m] if sound else ():
                    if sound == other:
                        moves.append((own + more, to, other_to))
                    elif sound in VOWELS and other in VOWELS:
                        moves.append((own + more + blur, to, other_to))
                    elif sound + other in _AKIN:
                        moves.append((own + more + _MISHEARD, to, other_to))
            moves += [(own + _gap(sound, meant, m, _MISHEARD), t, to) for sound, own, to in spelt[m]]
            for added, t, m in moves:
                if cost + added <= limit:
                    by_cost[cost + added].append((t, m))
    return None


def _gap(sound: str, word: str, at: int, in_a_cluster: int) -> int:
    """The cost of a sound that the other word lacks. A consonant is seldom missed before a vowel."""
    if not sound:
        return 0
    if sound in VOWELS:
        is_first_syllable = at < len(word) and VOWELS.isdisjoint(word[:at] + word[at + 1 : at + 2])
        return 2 * _CHANGED if is_first_syllable else _MISHEARD
    return 2 * _CHANGED if not at or word[at + 1 : at + 2] in VOWELS else in_a_cluster
