"""Changing or deleting one item of a deck."""

from collections.abc import Sequence
from enum import StrEnum, auto

from bot.library.deck import UPLOAD, Deck
from bot.library.exporting import MAX_EXPORT_BYTES, export_deck
from bot.library.importing.cleaning import one_line, tidy
from bot.library.importing.grouping import Draft, cards_of, labelled
from bot.library.importing.limits import MAX_ITEM_ANSWERS, MAX_LIST_CHARACTERS
from bot.rules.cards import MAX_ANSWER, MAX_EXPLANATION, MAX_PROMPT, SLOTS, Item


class Flaw(StrEnum):
    NO_QUESTION = auto()
    NO_ANSWER = auto()
    TOO_LONG = auto()
    TOO_MANY_ALIASES = auto()
    NO_ROOM = auto()
    LAST_SIX = auto()


class MendError(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def retyped(item: Item, prompt: str, answers: Sequence[str], explanation: str) -> Item:
    """The item with these words, and its picture and level as they were."""
    prompt, explanation, *typed = (one_line(tidy(text)) for text in (prompt, explanation, *answers))
    distinct = tuple(dict.fromkeys(filter(None, typed)))
    if not typed[0]:
        raise MendError(Flaw.NO_ANSWER)
    if item.prompt and not prompt and not item.picture:
        raise MendError(Flaw.NO_QUESTION)
    if len(prompt) > MAX_PROMPT or len(explanation) > MAX_EXPLANATION or max(map(len, distinct)) > MAX_ANSWER:
        raise MendError(Flaw.TOO_LONG)
    if len(distinct) > MAX_ITEM_ANSWERS:
        raise MendError(Flaw.TOO_MANY_ALIASES)
    return item.but(prompt=prompt, answers=distinct, explanation=explanation)


def mended(deck: Deck, place: int, index: int, item: Item | None) -> tuple[Deck, int]:
    """The deck with one item replaced, or deleted if `item` is None, and the place where its neighbours now are."""
    drafts = [Draft(card.clue, card.colour, [*card.items], card.is_list, card.subject) for card in deck.cards]
    draft = drafts[place]
    draft.items[index : index + 1] = [item] if item else []
    if len(draft.items) < SLOTS:
        place = _rehouse(drafts.pop(place), drafts, deck.name)
    cards = cards_of(drafts, deck.name)
    shown = {each.picture.removeprefix(UPLOAD) for card in cards for each in card.items}
    result = Deck(deck.name, cards, {digest: data for digest, data in deck.pictures.items() if digest in shown})
    listed = sum(len(answer) for each in draft.items for answer in each.answers) if draft.is_list else 0
    if listed > MAX_LIST_CHARACTERS or len(export_deck(result)[1]) > MAX_EXPORT_BYTES:
        raise MendError(Flaw.NO_ROOM)
    return result, place


def _rehouse(short: Draft, drafts: list[Draft], deck_name: str) -> int:
    """Five questions make no card, so they join another: one with their clue, or failing that the deck's name."""
    hosts = [place for place, draft in enumerate(drafts) if not draft.is_list]
    if short.is_list or not hosts:
        raise MendError(Flaw.LAST_SIX)
    place = max(hosts, key=lambda at: (drafts[at].clue == short.clue, drafts[at].clue == deck_name))
    clue = "" if short.clue in (drafts[place].clue, deck_name) else short.clue
    for item in short.items:
        if len(prompt := labelled(clue, item.prompt, item.answers)) > MAX_PROMPT:
            raise MendError(Flaw.LAST_SIX)
        drafts[place].items.append(item.but(prompt=prompt))
    return place
