"""One person's pad on an open card, and their marks afterwards."""

from collections.abc import Callable

from bot.art import card_filename, columns, render_card
from bot.rules.authorship import sits_out
from bot.rules.cards import DealtCard, Face
from bot.rules.open_card import OpenCard, OpenSheet, slots_of
from bot.rules.sheets import digest
from bot.ui.panels.bylines import byline
from bot.ui.panels.card_pictures import is_hard_to_read
from bot.ui.panels.markup import cleaned, clipped, countdown, plain
from bot.ui.panels.panel import Picture
from bot.ui.panels.screen import CARD_COLOURS
from bot.ui.panels.widgets import Style, Widget, box, button, rows, text
from bot.ui.text import Text

OWN_PICTURE = "pad"
_BRING_BACK_LABEL = 24

Address = Callable[..., str]
"""From a verb and its arguments to a custom id."""


def pad_picture(say: Text, face: Face) -> Picture:
    prompts = [f"{number}. {cleaned(prompt)}" for number, prompt in enumerate(face.prompts, 1) if prompt]
    alt = " ".join([say("card.pictures_alt" if any(face.pictures) else "card.alt", clue=cleaned(face.clue)), *prompts])
    return Picture(card_filename(face, OWN_PICTURE), alt, render_card, (face, ()))


def open_pad(
    card: OpenCard, sheet: OpenSheet, address: Address, picture: Widget, heading: str, note: str, *, censored: bool
) -> list[Widget]:
    say, face, slots = Text(card.options.language), card.card.face, range(slots_of(card.card))
    numbers = [
        button(address("slot", slot), str(slot + 1), *((Style.QUIET, "📝") if answer else (Style.PRIMARY, "✏️")))
        for slot, answer in zip(slots, sheet.answers, strict=False)
    ]
    earlier = [
        button(address("back", slot, digest(old)), clipped(f"{slot + 1}: {old}", _BRING_BACK_LABEL), emoji="↩️")
        for slot, old in enumerate(sheet.earlier)
        if old and not censored
    ]
    label, emoji = ("pad.undo", "↩️") if sheet.done else ("pad.finish", "🏁")
    is_full = all(sheet.answers[slot] for slot in slots)
    done = button(
        address("done", not sheet.done), say(label), Style.GOOD if is_full and not sheet.done else Style.QUIET, emoji
    )
    parts = [
        text(heading, "" if censored else f"**{plain(face.clue)}**"),
        picture,
        text("" if censored else byline(say, face.authors, writers=[sheet.person])),
        text(say("hidden")) if censored else _entries(card, sheet),
        *([text(say("pad.bring_back")), *rows(earlier, 3)] if earlier else []),
        text(
            say("pad.any_order") if face.is_list else "",
            "" if any(sheet.answers) or sits_out(face, sheet.person) else say("pad.how.buttons"),
            note,
            say("open.done") if sheet.done else "",
            say("clock.writing", when=countdown(int(card.ends))),
        ),
        *rows(numbers, columns(face)),
        *rows([done, button(address("several"), say("pad.several"), emoji="🗒️")]),
    ]
    return box(parts, CARD_COLOURS[face.colour])


def _entries(card: OpenCard, sheet: OpenSheet) -> Widget:
    prompts = card.card.face.prompts
    spelt_out = bool(prompts) and (card.options.text_only or is_hard_to_read(prompts))
    lines = []
    for slot in range(slots_of(card.card)):
        prompt = plain(prompts[slot], 300) if spelt_out else ""
        answer = f"**{plain(sheet.answers[slot], 200)}**" if sheet.answers[slot] else ""
        if prompt or answer:
            lines.append(f"{slot + 1}\ufe0f\u20e3 " + " → ".join(filter(None, (prompt, answer))))
    return text(*lines)


def own_marks(say: Text, card: DealtCard, sheet: OpenSheet) -> list[str]:
    """The score of a settled sheet, and a line for each slot."""
    lines = [say("open.right", count=sheet.points, of=sheet.asked)]
    for slot, (given, right) in enumerate(zip(sheet.answers, sheet.marks, strict=False)):
        if slot in sheet.own_slots:
            lines.append(say("open.own_slot", number=slot + 1))
        elif card.face.is_list:
            lines.append(f"{'✅' if right else '❌'} `{slot + 1}` {plain(given, 200) or say('correct.blank')}")
        else:
            lines.append(marked_line(say, slot, right, given, card.answers[slot][0]))
    return lines


def marked_line(say: Text, slot: int, right: bool, given: str | None, answer: str) -> str:
    """What was written is left out if it is the answer itself, or is None."""
    is_news = given is not None and given.casefold() != answer.casefold()
    written = f"{plain(given, 200) or say('correct.blank')} → " if is_news else ""
    return f"{'✅' if right else '❌'} `{slot + 1}` {written}**{plain(answer, 140)}**"
