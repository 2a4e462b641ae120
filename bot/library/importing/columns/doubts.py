"""Readings that look wrong, which a person is asked about before any card is made."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.library.importing.cleaning import identity, mentions, words
from bot.library.importing.columns.options import answers_of, keys_in, without_own_options
from bot.library.importing.grid import ColumnRoles, Row
from bot.library.importing.report import ColumnDoubt

_FEWEST = 5
_TRUTHS = {"true", "false", "verdadero", "falso"}


def doubt_about(layout: ColumnRoles, rows: Sequence[Row], is_named: bool) -> ColumnDoubt | None:
    pairs = [pair for row in rows if (pair := _pair(row, layout))]
    if len(pairs) < _FEWEST:
        return None
    answers, nearly_all = [answer for _, answer in pairs], 0.9 * len(pairs)
    commonest, times = Counter(map(identity, answers)).most_common(1)[0]
    if times >= nearly_all and words(commonest) not in _TRUTHS:
        return ColumnDoubt.ONE_VALUE
    # A sum's numbers may count up, be small, and stand in its question.
    are_sums = is_named and sum(any(map(str.isdigit, prompt)) for prompt, _ in pairs) >= nearly_all
    are_resolved = layout.first_option is not None or any(row[column] for row in rows for column in layout.options)
    if _count_rows(answers, rows[0].place.number) and not are_sums and not are_resolved:
        return ColumnDoubt.ROW_NUMBERS
    if _are_keys(answers) and not are_resolved and not (are_sums and answers[0].isdigit() and _all_used(layout, rows)):
        return ColumnDoubt.OPTION_KEYS
    given = sum(
        identity(prompt) == identity(answer) or (len(answer) > 2 and not answer.isdigit() and mentions(prompt, answer))
        for prompt, answer in pairs
    )
    return ColumnDoubt.GIVEN_AWAY if given >= 0.7 * len(pairs) else None


def _pair(row: Row, layout: ColumnRoles) -> tuple[str, str] | None:
    lettered = without_own_options(row[layout.question], row[layout.answer])
    prompt, answers = lettered or (row[layout.question], answers_of(row, layout))
    return (prompt, answers[0]) if answers and answers[0] and (prompt or row.picture or row[layout.picture]) else None


def _count_rows(answers: Sequence[str], first_row: int) -> bool:
    """Also as "1." or "Q1"."""
    digits = [answer.lstrip("#QqPp").rstrip(".)") for answer in answers]
    if not all(each.isdecimal() and len(each) < 7 for each in digits) or int(digits[0]) not in (0, 1, first_row):
        return False
    steps = sum(int(b) - int(a) == 1 for a, b in pairwise(digits))
    return min(steps + 1, len(set(digits))) >= 0.8 * len(digits)


def _are_keys(answers: Sequence[str]) -> bool:
    keys = [keys_in(answer) for answer in answers]
    used = {key for each in keys for key in each}
    if sum(map(bool, keys)) < 0.9 * len(answers) or len(used) > 0.8 * len(answers):
        return False
    return used <= set("abcde") or (used <= set("012345") and min(used) <= "1")


def _all_used(layout: ColumnRoles, rows: Sequence[Row]) -> bool:
    """Whether no other column could hold options."""
    taken = layout.taken
    return all(column in taken for row in rows for column, cell in enumerate(row.cells) if cell)
