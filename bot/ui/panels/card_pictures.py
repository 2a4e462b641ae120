"""A card as a picture in a panel. Its file name and alt text never depend on an answer."""

from collections.abc import Sequence

from bot.art import can_draw, card_filename, render_card, render_cover
from bot.rules.cards import Face
from bot.rules.views import is_covered
from bot.ui.panels.panel import Picture
from bot.ui.panels.screen import Screen

# Longer than this, a prompt is hard to read on a phone's card and is given as text too.
LEGIBLE_PROMPT = 90


def card_picture(s: Screen, face: Face, answers: Sequence[str] = ()) -> Picture:
    clue = s.label(face.clue)
    if is_covered(face):
        return Picture("cover.png", s.say("card.cover_alt", clue=clue), render_cover, (face.colour, face.clue))
    prompts = [f"{number}. {s.label(prompt)}" for number, prompt in enumerate(face.prompts, 1) if prompt]
    alt = " ".join([s.say("card.pictures_alt" if any(face.pictures) else "card.alt", clue=clue), *prompts])
    return Picture(card_filename(face, "reveal" if answers else "card"), alt, render_card, (face, tuple(answers)))


def spells_out_prompts(s: Screen, face: Face) -> bool:
    """For a table that uses screen readers, or a card with long ones or with some that can't be drawn."""
    return bool(face.prompts) and (s.view.options.text_only or is_hard_to_read(face.prompts))


def is_hard_to_read(prompts: Sequence[str]) -> bool:
    return max(map(len, prompts)) > LEGIBLE_PROMPT or not all(map(can_draw, prompts))


def undrawn_lines(s: Screen, face: Face) -> list[str]:
    """What the picture leaves to the message, for a panel that doesn't give it otherwise."""
    prompts = [
        f"`{number}` {s.plain(prompt, 300)}" for number, prompt in enumerate(face.prompts, 1) if not can_draw(prompt)
    ]
    return prompts if can_draw(face.clue) else [f"**{s.plain(face.clue)}**", *prompts]


def prompt_in_text(s: Screen, face: Face, slot: int, most: int = 320) -> str:
    return s.plain(face.prompts[slot], most) if spells_out_prompts(s, face) and face.prompts[slot] else ""
