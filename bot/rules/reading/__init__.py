"""`read`: from a typed message to what it writes on a pad. It knows nothing of the card's answers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.actions import Line
from bot.rules.cards import MAX_ANSWER, SLOTS
from bot.rules.reading.labels import Label, LabelStyle, is_empty_label, label_of, split
from bot.rules.reading.references import Sureness, reference_in
from bot.rules.reading.talk import Tone, is_a_pass, is_filler, tone_of, without_hedge, words_of

EVERY_SLOT = tuple(range(SLOTS))
_BULLET = re.compile(r"^[-*•·] (?=\S)")
_PLACEHOLDER = re.compile(r"[-–—_?¿.…\s]*")
_COMMA = re.compile(r"\s*(?:;|(?<!\d),|,(?!\d))\s*")
_NUMBER_ABOVE_ITS_ANSWER = re.compile(r"^([1-6])[.):]? *\n(?=[^\W\d]|\d\d)", re.MULTILINE)
_MENTION = re.compile(r"^(?:<@[!&]?\d+> ?)+(?=.)")
_FORMATTED_NUMBER = re.compile(r"^(\*+|_+|`+|\|\|)([1-6].*?)\1")
_STARRED = re.compile(r"\*([^*]+)|([^*]{2,})\*")
_OTHER_DIGITS = {ord(digit): f"{n} " for digits in ("１２３４５６", "①②③④⑤⑥") for n, digit in enumerate(digits, 1)}
_FEWEST_IN_A_LIST = 3
_MOST_WORDS_IN_A_LIST_ITEM = 4


class Context(NamedTuple):
    """All that reading knows of the pad."""

    free: tuple[int, ...] = EVERY_SLOT
    """The slots that lines without a number take, in order."""
    alone: bool = False
    """There is no teammate to chat with, so a line needs no number."""
    in_order: bool = False
    """The writer has been answering without numbers."""
    minds_gaps: bool = True
    """A slot that was passed over may have been skipped on purpose."""
    latest: int | None = None
    """The slot that was typed last, which "*Peru" mends."""


class Reading(NamedTuple):
    lines: tuple[Line, ...] = ()
    """A line that finds no free slot has None for one."""
    other: tuple[Line, ...] | None = None
    """The less likely of two readings; empty if that is "only chat"."""


class _Sense(NamedTuple):
    """A reading whose unnumbered lines have no slots yet. One with no text skips a slot."""

    lines: Sequence[Line] = ()
    other: Sequence[Line] | None = None


def read(message: str, context: Context) -> Reading:
    rows = _rows(message, context)
    if whole_pad := _whole_pad(rows, context):
        return whole_pad
    sense = _sense_of_rows(rows, context)
    lines = _placed(sense.lines, context.free)
    if sense.other is not None:
        other = _placed(sense.other, context.free)
    elif context.minds_gaps and 0 not in context.free and not any(line.numbered for line in lines):
        last_written = max(set(EVERY_SLOT) - set(context.free))
        other = _placed(sense.lines, EVERY_SLOT[last_written + 1 :])
    else:
        other = lines
    if not _fits(lines) and other and _fits(other):
        return Reading(other)
    return Reading(lines, other if other != lines and _fits(other) else None)


def _fits(lines: Sequence[Line]) -> bool:
    return all(line.slot is not None and len(line.text) <= MAX_ANSWER for line in lines)


def _rows(message: str, context: Context) -> list[str]:
    """Those that only hold a place are empty."""
    if not context.alone or is_empty_label(message.strip().partition("\n")[0].strip()):
        message = _NUMBER_ABOVE_ITS_ANSWER.sub(r"\1 ", message)
    rows = [_undressed(row) for row in message.strip().splitlines()]
    if len(rows) > 1:
        rows = ["" if _PLACEHOLDER.fullmatch(row) or is_empty_label(row) else row for row in rows]
    if any((label := label_of(row)) and label.slot == place for place, row in enumerate(rows)):
        rows = ["" if row == str(number) else row for number, row in enumerate(rows, 1)]
    return rows if len(rows) <= SLOTS else [row for row in rows if row and not is_filler(row)]


def _undressed(row: str) -> str:
    """Without what may hide its number: a bullet, a mention, Discord's formatting or another keyboard's digits."""
    row = " ".join(row.split())
    if row[:1].isascii() and row[:1].isalnum():
        return row
    row = _FORMATTED_NUMBER.sub(r"\2", _MENTION.sub("", _BULLET.sub("", row)))
    return row if row[1:2].isdigit() else " ".join((row[:1].translate(_OTHER_DIGITS) + row[1:]).split())


def _bare(texts: Sequence[str]) -> list[Line]:
    return [Line(None, text, numbered=False) for text in texts]


def _numbered(*labels: Label) -> list[Line]:
    return [Line(label.slot, label.text) for label in labels]


def _placed(lines: Sequence[Line], free: Sequence[int]) -> tuple[Line, ...]:
    slots = iter([slot for slot in free if all(line.slot != slot for line in lines)])
    placed = (line if line.numbered else Line(next(slots, None), line.text, numbered=False) for line in lines)
    return tuple(line for line in placed if line.text)


def _whole_pad(rows: list[str], context: Context) -> Reading | None:
    """Six things in a message are the six answers, whatever they begin with, unless they are properly numbered."""
    if len(rows) == 1:
        rows = next((parts for commas in (_COMMA, ",") if len(parts := re.split(commas, rows[0])) == SLOTS), rows)
        rows = ["" if _PLACEHOLDER.fullmatch(row) else row.strip() for row in rows]
    labels = {place: label for place, row in enumerate(rows) if (label := label_of(row))}
    if len(rows) != SLOTS or (labels and not context.alone):
        return None
    slots = [label.slot for label in labels.values()]
    if labels and (len(set(slots)) == len([row for row in rows if row]) or any(map(_is_marked, labels.values()))):
        return None
    whole = _placed(_bare(rows), EVERY_SLOT)
    in_place = sum(label.slot == place for place, label in labels.items())
    if labels and (in_place == len(labels) or in_place > SLOTS // 2):
        lines = [Line(place, labels[place].text) if place in labels else line for place, line in enumerate(_bare(rows))]
        return Reading(_placed(lines, EVERY_SLOT), whole)
    if context.alone:
        return Reading(whole)
    return Reading(whole, ()) if _looks_like_a_list(rows) else None


def _is_marked(label: Label) -> bool:
    return label.style == LabelStyle.MARKED


def _looks_like_a_list(texts: Sequence[str]) -> bool:
    return all(
        len(text.split()) <= _MOST_WORDS_IN_A_LIST_ITEM and tone_of(text) == Tone.ANSWER for text in texts if text
    )


def _sense_of_rows(rows: list[str], context: Context) -> _Sense:
    labels = [label_of(row) for row in rows]
    unnumbered = [row for row, label in zip(rows, labels, strict=True) if row and not label]
    if any(labels):
        context = context._replace(in_order=context.in_order or bool(unnumbered))
    is_numbered_list = not unnumbered and sum(map(bool, labels)) > 1
    lines: list[Line] = []
    other: list[Line] = []
    for row, label in zip(rows, labels, strict=True):
        if label:
            sense = _sense_of_numbered(row, label, context, is_numbered_list=is_numbered_list)
        elif context.alone:
            sense = _sense_when_alone(row, context, has_company=len(rows) > 1) if row or not any(labels) else _Sense()
        else:
            sense = _sense_in_a_team(row, context, in_a_list=any(labels) or len(unnumbered) >= _FEWEST_IN_A_LIST)
        lines += sense.lines
        other += sense.lines if sense.other is None else sense.other
    if context.alone and len(unnumbered) >= _FEWEST_IN_A_LIST and not any(rows[1::2]):
        other = _bare(unnumbered)  # Double spacing, rather than every other slot.
    return _Sense(lines, None if other == lines else other)


def _sense_when_alone(row: str, context: Context, *, has_company: bool) -> _Sense:
    whole, parts = _bare([row]), [part for part in _COMMA.split(row) if part]
    reference = reference_in(row)
    if reference and reference.sureness == Sureness.STATED:
        return _Sense(reference.lines, whole)
    if has_company:
        return _Sense(whole)
    if is_filler(row) and not is_a_pass(row):
        return _Sense((), whole)
    if reference and reference.sureness == Sureness.GLUED:
        return _Sense(whole, reference.lines)
    if (mended := _STARRED.fullmatch(row)) and context.latest is not None:
        return _Sense([Line(context.latest, mended[1] or mended[2])], whole)
    if tone_of(row) == Tone.TALK and not is_a_pass(row):
        return _Sense(whole, ())
    if len(parts) >= _FEWEST_IN_A_LIST:
        return _Sense(_bare(parts), whole)
    return _Sense(whole, _bare(parts) if len(parts) > 1 else None)


def _sense_in_a_team(row: str, context: Context, *, in_a_list: bool) -> _Sense:
    """Without a number it is chat, though what looks like an answer is offered."""
    if reference := reference_in(row):
        is_stated = reference.sureness == Sureness.STATED
        return _suggested(reference.lines, context) if is_stated else _Sense((), reference.lines)
    return _Sense((), _bare([row]) if in_a_list and row and _looks_like_a_list([row]) else None)


def _sense_of_numbered(row: str, label: Label, context: Context, *, is_numbered_list: bool) -> _Sense:
    tone = tone_of(label.text, label.slot + 1)
    if (_is_marked(label) or is_numbered_list) and (tone != Tone.TALK or len(words_of(label.text)) == 1):
        tone = Tone.ANSWER
    if tone in (Tone.TALK, Tone.LIKELY_TALK) or (several := split(label)) is None:
        sense = _alone_with_a_number if context.alone else _teammate_with_a_number
        return (
            _Sense(_numbered(label)) if is_numbered_list and tone == Tone.ANSWER else sense(row, label, tone, context)
        )
    one, many = _numbered(label), _numbered(*several.labels)
    if label.style == LabelStyle.LED:
        one, many = _bare([row]), [Line(line.slot, without_hedge(line.text)) for line in many]
    if several.is_plain:
        return _Sense(many)
    return _Sense(many, one) if several.is_likelier else _Sense(one, many)


def _teammate_with_a_number(row: str, label: Label, tone: Tone, context: Context) -> _Sense:
    if tone == Tone.TALK or (tone == Tone.LIKELY_TALK and label.style == LabelStyle.LED):
        return _Sense()
    if tone == Tone.ANSWER and label.style != LabelStyle.LED:
        return _Sense(_numbered(label))
    if tone == Tone.LIKELY_TALK:
        return _Sense((), _numbered(label))
    return _suggested([Line(label.slot, without_hedge(label.text))], context)


def _suggested(lines: list[Line], context: Context) -> _Sense:
    """Written only where it displaces nothing."""
    return _Sense(lines, ()) if all(line.slot in context.free for line in lines) else _Sense((), lines)


def _alone_with_a_number(row: str, label: Label, tone: Tone, context: Context) -> _Sense:
    """The number may be the start of the answer."""
    whole, numbered = _bare([row]), [Line(label.slot, without_hedge(label.text))]
    is_next = context.free[:1] == (label.slot,)
    if tone == Tone.TALK:
        return _Sense((), whole)
    if label.style == LabelStyle.LED and tone != Tone.SUGGESTION and context.free:
        return _Sense(whole, numbered)
    if label.is_quantity or tone == Tone.LIKELY_TALK:
        takes_the_number = not context.free or (is_next and not context.in_order)
        return _Sense(numbered, whole) if takes_the_number else _Sense(whole, numbered)
    if numbered != _numbered(label):
        return _Sense(numbered, _numbered(label))
    return _Sense(numbered, whole if context.in_order and not _is_marked(label) else None)
