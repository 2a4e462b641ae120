"""A corrected sheet as lines of text: each guess beside the card's own answer."""

from collections.abc import Iterable

from bot.art import can_draw
from bot.rules.cards import SLOTS
from bot.rules.sheets import DUEL_MINIMUM, Sheet
from bot.rules.stages import Correcting
from bot.ui.panels.card_pictures import prompt_in_text
from bot.ui.panels.screen import Screen

MARK_EMOJI = {"correct": "✅", "wrong": "❌", "unsure": "🤔"}


def mark_emoji(sheet: Sheet, slot: int) -> str:
    value = sheet.marks[slot].value
    return MARK_EMOJI["correct" if value == "unsure" and sheet.confirmed else value]


def is_final(s: Screen, stage: Correcting) -> bool:
    return stage.phase == "showing" or s.view.state == "stage_ended"


def points_line(s: Screen, sheet: Sheet) -> str:
    if sheet.points < sheet.right:
        return s.say("correct.below_minimum", count=sheet.right, least=DUEL_MINIMUM)
    key = "perfect" if sheet.points == len(sheet.marks) else "spaces" if sheet.points else "nothing"
    return s.say(f"correct.{key}", team=s.team(sheet.team), count=sheet.points)


def marked_lines(s: Screen, sheet: Sheet, slots: Iterable[int] = range(SLOTS)) -> list[str]:
    card = s.view.card(sheet.card)
    lines: list[str] = []
    for slot in slots:
        entry, mark = sheet.entries[slot], sheet.marks[slot]
        guess = f"**{s.plain(entry.text, 200)}**" if entry else s.say("correct.blank")
        line = f"{mark_emoji(sheet, slot)} `{slot + 1}` {guess}"
        if mark.answer is not None:
            line += f" → {s.plain(card.answers[mark.answer][0], 140)}"
        if mark.by is not None:
            line += " " + s.say("correct.changed_by", name=s.plain(s.raw_name(mark.by), 44))
        if card.face.prompts and not can_draw(card.face.prompts[slot]):
            line += f"\n-# {prompt_in_text(s, card.face, slot)}"
        elif s.view.options.text_only and (prompt := prompt_in_text(s, card.face, slot, 120)):
            line += f"\n-# {prompt}"
        if card.explanations and not card.face.is_list and card.explanations[slot]:
            line += f"\n-# 💡 {s.plain(card.explanations[slot])}"
        if not lines and not can_draw(card.face.clue):
            line = f"**{s.plain(card.face.clue)}**\n{line}"
        lines.append(line)
    return lines
