"""A server's own questions as a crowd's cards: each asked once, in sixes, however the import grouped them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.library.dealing import Seen
from bot.library.importing.grouping import labelled
from bot.rules.cards import MAX_CLUE, SLOTS, Card, DealtCard, Face, Item


class _Question(NamedTuple):
    card: Card
    item: Item


def deal_questions(
    cards: Sequence[Card], most: int, seen: Seen, deck_names: Collection[str], *, text_only: bool = False
) -> list[DealtCard]:
    """Up to `most` cards of the least recently seen. A list card stays whole, and a remainder comes last."""
    lists, questions = _chosen(cards, most * SLOTS, seen, text_only)
    by_clue: dict[str, list[_Question]] = {}
    for question in questions:
        by_clue.setdefault(question.card.clue, []).append(question)
    whole: list[list[_Question]] = []
    loose: list[_Question] = []
    for group in by_clue.values():
        # The import appends strays from other clues, already labelled, so a group's spare ones come off its front.
        spare = len(group) % SLOTS if len(by_clue) > 1 else 0
        loose += group[:spare]
        whole += _sixes(group[spare:])
    return [*map(_list_card, lists), *(_card_of(six, deck_names) for six in (*whole, *_sixes(loose)))]


def _chosen(cards: Sequence[Card], room: int, seen: Seen, text_only: bool) -> tuple[list[Card], list[_Question]]:
    """Two decks may hold the same question, and one prompt may be a different question under another clue."""
    units: dict[tuple[str, str], Card | _Question] = {}
    for card in cards:
        if card.is_list:
            units.setdefault((card.clue, ""), card)
        for item in () if card.is_list else card.items:
            if not (text_only and item.picture):
                units.setdefault((card.clue, item.key), _Question(card, item))
    taken = set()
    for key, unit in sorted(units.items(), key=lambda pair: seen.get(pair[0][1] or _card_key(pair[1]), 0)):
        size = SLOTS if isinstance(unit, Card) else 1
        if size <= room:
            room -= size
            taken.add(key)
    kept = [unit for key, unit in units.items() if key in taken]
    return [unit for unit in kept if isinstance(unit, Card)], [unit for unit in kept if isinstance(unit, _Question)]


def _card_key(unit: Card | _Question) -> str:
    return unit.key if isinstance(unit, Card) else unit.card.key


def _sixes(questions: list[_Question]) -> list[list[_Question]]:
    return [questions[first : first + SLOTS] for first in range(0, len(questions), SLOTS)]


def _list_card(card: Card) -> DealtCard:
    face = Face(colour=card.colour, clue=card.clue, is_list=True)
    answers = tuple(item.answers for item in card.items)
    return DealtCard(key=card.key, subject=card.subject, face=face, answers=answers, minds_accents=True)


def _card_of(questions: list[_Question], deck_names: Collection[str]) -> DealtCard:
    """Where clues are mixed, the card takes the deck's name and each prompt brings its own."""
    first, items = questions[0].card, [question.item for question in questions]
    is_mixed = any(question.card.clue != first.clue for question in questions)
    prompts = tuple(
        labelled(card.clue, item.prompt, item.answers) if is_mixed and card.clue not in deck_names else item.prompt
        for card, item in questions
    )
    clue = " · ".join(deck_names)[:MAX_CLUE] if is_mixed else first.clue
    return DealtCard(
        key=first.key,
        subject="" if is_mixed else first.subject,
        face=Face(colour=first.colour, clue=clue, prompts=prompts, pictures=tuple(item.picture for item in items)),
        answers=tuple(item.answers for item in items),
        item_keys=tuple(item.key for item in items),
        explanations=tuple(item.explanation for item in items) if any(item.explanation for item in items) else (),
        minds_accents=True,
    )
