"""Finds what would look wrong on a card: missing or unfit art, missing glyphs and text that doesn't fit."""

from collections.abc import Iterable, Iterator

from bot.art import layout
from bot.art.canvas import ArtError
from bot.art.card import caption_block, clue_block, prompt_block
from bot.art.fonts import missing_characters
from bot.art.kinds.emblems import has_true_colours, licence_to_credit
from bot.art.lettering import Block
from bot.art.pictures import draw_picture
from bot.library.lint import Fault
from bot.rules.cards import SLOTS, Card, Face, Item

_SMALLEST_CLUE = 44
_SMALLEST_CAPTION = 21
_TRIAL_SIZE = (48, 48)


def _overflow(card: Card, text: str, block: Block, smallest: int) -> Iterator[Fault]:
    if not block.is_whole or block.size < smallest:
        yield Fault(card.id, "overflow", f"'{text}' doesn't fit at a readable size")


def _missing_glyphs(card: Card, text: str) -> Iterator[Fault]:
    for character in missing_characters(text):
        yield Fault(card.id, "missing glyph", f"no font has {character} (U+{ord(character):04X}) in '{text}'")


def _unfit_emblem(card: Card, picture: str) -> Iterator[Fault]:
    kind, _, argument = picture.partition(":")
    if kind == "logo" and (licence := licence_to_credit(argument)):
        yield Fault(card.id, "licence", f"{picture} is under {licence}, which needs a credit of its own")
    if kind == "flag" and not has_true_colours(argument):
        yield Fault(card.id, "false colours", f"{picture} can't be drawn in its official colours")


def _item_faults(card: Card, item: Item) -> Iterator[Fault]:
    if item.picture:
        try:
            draw_picture(item.picture, _TRIAL_SIZE)
        except ArtError as error:
            yield Fault(card.id, "missing art", f"{item.picture}: {error}")
        else:
            yield from _unfit_emblem(card, item.picture)
    # Six copies of an item give the tightest tile that it can be dealt on.
    face = Face(colour=card.colour, clue=card.clue, prompts=(item.prompt,) * SLOTS, pictures=(item.picture,) * SLOTS)
    tile = layout.tiles(face, captioned=True)[0]
    answer = item.answers[0]
    yield from _missing_glyphs(card, item.prompt)
    yield from _missing_glyphs(card, answer)
    yield from _overflow(card, item.prompt, prompt_block(item.prompt, tile, face), layout.READABLE)
    yield from _overflow(card, answer, caption_block(answer, tile), _SMALLEST_CAPTION)


def art_faults(cards: Iterable[Card]) -> list[Fault]:
    faults: list[Fault] = []
    for card in cards:
        faults += _missing_glyphs(card, card.clue)
        faults += _overflow(card, card.clue, clue_block(card.clue), _SMALLEST_CLUE)
        for item in card.items:
            faults += _item_faults(card, item)
    return faults
