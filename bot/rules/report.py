"""What a host is told afterwards: every answer to the cards that were revealed, and the questions most missed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.judge import answer_key
from bot.rules.cards import SLOTS, DealtCard
from bot.rules.open_card import OpenSheet
from bot.rules.people import HOUSE_TEAM
from bot.rules.scene import Scene
from bot.rules.stages import Correcting

DAYS_KEPT = 7
_WRONG_ANSWERS_NAMED = 3
_LIST_ANSWERS_NAMED = 12


class ReportLine(NamedTuple):
    question: str
    expected: str
    given: str
    person: int
    writer: str
    right: bool
    team: int | None = None
    place: int = 0
    """Among the lines of its stage."""


class Missed(NamedTuple):
    question: str
    expected: str
    missed: int
    asked: int
    wrong_answers: list[tuple[str, int]]


def _asked(card: DealtCard, slot: int) -> tuple[str, str]:
    """A picture has no words, so it goes by its number on the card."""
    face = card.face
    if face.is_list:
        more = "…" if len(card.answers) > _LIST_ANSWERS_NAMED else ""
        return face.clue, ", ".join(aliases[0] for aliases in card.answers[:_LIST_ANSWERS_NAMED]) + more
    return f"{face.clue} · {face.prompts[slot] or f'#{slot + 1}'}", card.answers[slot][0]


def team_lines(scene: Scene) -> Iterator[ReportLine]:
    """Without the House's, and without those of anyone who has asked to be forgotten."""
    for sheet in scene.stage.sheets if isinstance(scene.stage, Correcting) else ():
        for slot, (entry, mark) in enumerate(zip(sheet.entries, sheet.marks, strict=True)):
            writer = scene.player(entry.by) if entry else None
            if sheet.team == HOUSE_TEAM or (entry and not (writer and writer.name)):
                continue
            question, expected = _asked(scene.hands[sheet.card].card, slot)
            given, person, name = (entry.text, writer.id, writer.name) if entry and writer else ("", 0, "")
            yield ReportLine(question, expected, given, person, name, mark.counts, sheet.team, SLOTS * sheet.key + slot)


def crowd_lines(card: DealtCard, sheets: Iterable[OpenSheet]) -> Iterator[ReportLine]:
    marked = [sheet for sheet in sheets if sheet.marks]
    for slot in range(len(marked[0].marks) if marked else 0):
        question, expected = _asked(card, slot)
        for sheet in marked:
            if slot not in sheet.own_slots:
                yield ReportLine(question, expected, sheet.answers[slot], sheet.person, sheet.name, sheet.marks[slot])


def most_missed(lines: Iterable[ReportLine]) -> list[Missed]:
    """By the share who missed each. A blank is a miss, and spellings of one wrong answer count together."""
    asked: Counter[tuple[str, str]] = Counter()
    wrong: dict[tuple[str, str], Counter[str]] = {}
    for line in lines:
        asked[question := (line.question, line.expected)] += 1
        if not line.right:
            wrong.setdefault(question, Counter())[line.given] += 1
    missed = [Missed(*key, given.total(), asked[key], _commonest(given)) for key, given in wrong.items()]
    return sorted(missed, key=lambda each: (-each.missed / each.asked, -each.missed, -len(each.wrong_answers)))


def _commonest(given: Counter[str]) -> list[tuple[str, int]]:
    spellings: dict[str, str] = {}
    together: Counter[str] = Counter()
    for text, times in given.most_common():
        if text:
            together[spellings.setdefault(answer_key(text) or text, text)] += times
    return together.most_common(_WRONG_ANSWERS_NAMED)
