"""A corrected sheet as lines of text: each guess beside the card's own answer."""

from collections.abc import Iterable

from bot.art import can_draw
from bot.rules.cards import SLOTS
from bot.rules.sheets import Sheet
from bot.ui.panels.card_pictures import prompt_in_text
from bot.ui.panels.screen import Screen

MARK_EMOJI = {"correct": "✅", "wrong": "❌", "unsure": "🤔"}


def marked_lines(s: Screen, sheet: Sheet, slots: Iterable[int] = range(SLOTS)) -> list[str]:
    card = s.view.card(sheet.card)
    lines: list[str] = []
    for slot in slots:
        entry, mark = sheet.entries[slot], sheet.marks[slot]
        value = "correct" if mark.value == "unsure" and sheet.confirmed else mark.value
        guess = f"**{s.plain(entry.text, 200)}**" if entry else s.say("correct.blank")
        line = f"{MARK_EMOJI[value]} `{slot + 1}` {guess}"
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
