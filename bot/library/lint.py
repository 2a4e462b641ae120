"""Finds faults in the bundled deck's words. `bot.art.lint` finds those in its looks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.judge import answer_key, fold
from bot.library.bundled import CardEntry
from bot.rules.cards import Card, Item

LONGEST_CLUE = 45
LONGEST_PROMPT = 70
FEWEST_PER_LEVEL = 2
_SHORTEST_GIVEAWAY = 3
_RUDE_PICTURES = re.compile(
    r"""
      [👅🦪🐚🖕]
    | 🔥✝
    | ^shadow:[🪈🏏🖌🦑🧪🎤🍼📌]
    | ^zoom:👃
    | ^pixel:[🍆🍑]
    """,
    re.VERBOSE,
)
"""What looks rude as OpenMoji draws it: in any picture, side by side, or only as one kind of picture."""


class Fault(NamedTuple):
    card_id: str
    rule: str
    detail: str

    def __str__(self) -> str:
        return f"{self.card_id}: {self.rule}: {self.detail}"


def _duplicates_between_cards(cards: Sequence[Card]) -> Iterator[Fault]:
    holders: dict[tuple[str, str], Card] = {}
    for card in cards:
        claims = [("duplicate id", card.id, card.id), ("duplicate clue", fold(card.clue), card.clue)]
        if not card.is_list:
            claims += [("duplicate item", item.key, item.answers[0]) for item in card.items]
        for rule, key, shown in claims:
            first = holders.setdefault((rule, key), card)
            if first is not card:
                yield Fault(card.id, rule, f"'{shown}' is also in {first.id}")


def _duplicates_within(card: Card) -> Iterator[Fault]:
    owners: dict[str, int] = {}
    askers: dict[tuple[str, str], int] = {}
    for index, item in enumerate(card.items):
        first = askers.setdefault((item.prompt.casefold(), item.picture), index)
        if first != index and not card.is_list:
            yield Fault(card.id, "duplicate item", f"items {first + 1} and {index + 1} look the same")
        for answer in item.answers:
            first = owners.setdefault(answer_key(answer), index)
            if first != index:
                yield Fault(card.id, "shared answer", f"'{answer}' fits items {first + 1} and {index + 1}")


def _words(text: str) -> str:
    return " " + " ".join(map(fold, re.findall(r"\w+", text))) + " "


def _giveaways(card: Card, item: Item) -> Iterator[Fault]:
    for place, text in (("prompt", item.prompt), ("clue", card.clue)):
        shown = _words(text)
        for answer in item.answers:
            if len(fold(answer)) >= _SHORTEST_GIVEAWAY and _words(answer) in shown:
                yield Fault(card.id, "giveaway", f"'{answer}' is in its {place}, '{text}'")


def _item_faults(card: Card, item: Item) -> Iterator[Fault]:
    name = f"'{item.answers[0]}'"
    if card.is_list and (item.prompt or item.picture):
        yield Fault(card.id, "shape", f"{name} is on a list card, which shows no prompt or picture")
    if not card.is_list and not (item.prompt or item.picture):
        yield Fault(card.id, "shape", f"{name} needs a prompt or a picture")
    if not all(map(fold, item.answers)):
        yield Fault(card.id, "shape", f"{name} has an answer without letters or digits")
    if len(item.prompt) > LONGEST_PROMPT:
        yield Fault(card.id, "too long", f"the prompt of {name} is over {LONGEST_PROMPT} characters")
    if _RUDE_PICTURES.search(item.picture):
        yield Fault(card.id, "rude picture", f"{item.picture}, for {name}, looks rude: choose another picture")
    yield from _giveaways(card, item)


def _card_faults(card: Card) -> Iterator[Fault]:
    if len(card.clue) > LONGEST_CLUE:
        yield Fault(card.id, "too long", f"the clue is over {LONGEST_CLUE} characters")
    levels = Counter(item.level for item in card.items)
    for level in (1, 2, 3):
        if levels[level] < FEWEST_PER_LEVEL and not (card.is_list or card.easy):
            yield Fault(card.id, "levels", f"{levels[level]} of level {level}; it needs {FEWEST_PER_LEVEL}")
    yield from _duplicates_within(card)
    for item in card.items:
        yield from _item_faults(card, item)


def word_faults(cards: Sequence[Card]) -> list[Fault]:
    """The faults of one language's cards. A duplicate is charged to the later card."""
    return [*_duplicates_between_cards(cards), *(fault for card in cards for fault in _card_faults(card))]


def translation_faults(entries: Iterable[CardEntry]) -> list[Fault]:
    """Items written in a language that their card's clue lacks. The reverse stops the file from loading."""
    faults = []
    for entry in entries:
        written = {item.only for item in entry.items if item.only}
        for item in entry.items:
            if isinstance(item.prompt, dict):
                written.update(item.prompt)
        for language in sorted(written - entry.clue.keys()):
            faults.append(Fault(entry.id, "missing translation", f"it has items but no clue in '{language}'"))
    return faults
