"""Clocks seen in a mirror or hung askew, with the ways to tell their time."""

from random import Random

from scripts.puzzles.puzzle import Puzzle


def _in_words(hour: int, minute: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Spanish and English. The judge reads numbers written out, so digits stand for both."""
    coming, left = hour % 12 + 1, 60 - minute
    if minute == 0:
        return (f"{hour} en punto",), (f"{hour} o'clock",)
    if minute == 15:
        return (f"{hour} y cuarto",), (f"quarter past {hour}", f"quarter after {hour}")
    if minute == 30:
        return (f"{hour} y media",), (f"half past {hour}", f"half {hour}")
    if minute < 30:
        return (f"{hour} con {minute}",), (f"{minute} past {hour}", f"{minute} after {hour}")
    es = f"{coming} menos {left}", f"{left} para {'la' if coming == 1 else 'las'} {coming}"
    return (f"{hour} con {minute}", *es), (f"{left} to {coming}",)


def _clock(rng: Random, minutes: tuple[int, ...], look: str) -> Puzzle | None:
    hour, minute = rng.randint(1, 12), rng.choice(minutes)
    hands_apart = abs(hour % 12 * 30 + minute / 2 - minute * 6)
    # A mirror leaves 6:00 as it is, and 20:10 reads like twenty past ten.
    if not 25 < hands_apart < 335 or (hour, minute) in ((6, 0), (8, 5), (8, 10)):
        return None
    hours = dict.fromkeys([str(hour), f"{(hour + 12) % 24:02}"])
    answers = [f"{one}:{minute:02}" for one in hours] + [f"{hour}{between}{minute:02}" for between in (".", "")]
    if minute == 0:
        answers.append(str(hour))
    es, en = _in_words(hour, minute)
    return Puzzle(f"clock:{hour}:{minute:02}{look}", tuple(answers), "", es, en)


def mirrored(rng: Random, level: int) -> Puzzle | None:
    minutes = ((0, 15, 30), (5, 10, 15, 20, 25, 50), (20, 25, 35, 40, 50, 55))[level - 1]
    return _clock(rng, minutes, (" numerals=4", " numerals=1", "")[level - 1] + " mirror")


def turned(rng: Random, level: int) -> Puzzle | None:
    minutes = ((0, 15, 30), (10, 15, 20, 30, 40), (10, 20, 25, 35, 40, 50))[level - 1]
    degrees = rng.choice((90, 180, 270) if level < 3 else (60, 120, 150, 210, 240, 300))
    return _clock(rng, minutes, f" numerals={4 if level == 1 else 1} turn={degrees}")
