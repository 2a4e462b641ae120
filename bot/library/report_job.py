"""Making a report, as a job for another process."""

import pickle
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.library.report_sheet import workbook
from bot.rules.report import Missed, ReportLine, most_missed

QUESTIONS_SHOWN = 5


class Wording(NamedTuple):
    headings: Sequence[str]
    right: str
    wrong: str
    blank: str
    teams: Mapping[int | None, str]
    """A team's blank is the team's."""


def packed(lines: Iterable[ReportLine]) -> bytes:
    """Lines travel in small packs, as pickling a large crowd's all at once would hold up clicks."""
    return pickle.dumps([tuple(line) for line in lines])


def make_report(packs: Sequence[bytes], wording: Wording) -> tuple[list[Missed], bytes]:
    lines = [ReportLine(*fields) for pack in packs for fields in pickle.loads(pack)]
    rows = (
        (
            line.question,
            line.expected,
            line.given,
            line.writer or wording.teams.get(line.team, ""),
            wording.right if line.right else wording.wrong if line.given else wording.blank,
        )
        for line in lines
    )
    return most_missed(lines)[:QUESTIONS_SHOWN], workbook(wording.headings, rows)
