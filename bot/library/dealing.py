"""Choosing a game's cards, and six items from each, by what a server has seen least recently."""

import random
from collections.abc import Mapping, Sequence

from bot.rules.cards import SLOTS, Card, Colour, DealtCard, Face, Item
from bot.rules.envelopes import Supply
from bot.rules.options import Options

Seen = Mapping[str, float]
"""When each card and item was last played, by key."""

IN_THIS_GAME = float("inf")
_LEVELS_OF_A_FAIR_CARD = (1, 2, 3, 1, 2, 3)


def suits(card: Card, options: Options) -> bool:
    return card.subject not in options.left_out and not (options.text_only and card.has_pictures)


def supply_of(cards: Sequence[Card | Face]) -> Supply:
    blue = sum(card.colour == Colour.BLUE for card in cards)
    return Supply(blue=blue, pink=len(cards) - blue)


def deal(cards: Sequence[Card], wanted: Supply, seen: Seen, chance: random.Random) -> list[DealtCard]:
    """Up to the wanted number of each colour. Ties are broken by chance, and then by a change of subject."""
    dealt: list[DealtCard] = []
    seen = dict(seen)
    for colour, count in ((Colour.BLUE, wanted.blue), (Colour.PINK, wanted.pink)):
        stock = [card for card in cards if card.colour == colour]
        chance.shuffle(stock)
        stock.sort(key=lambda card: seen.get(card.key, 0))
        del stock[count * 4 :]
        subjects: list[str] = []
        items = {card.key: [item.key for item in card.items] for card in stock}
        for _ in range(min(count, len(stock))):
            # Two decks may hold the same questions.
            fresh = [card for card in stock if sum(seen.get(key) != IN_THIS_GAME for key in items[card.key]) >= SLOTS]
            card = min(fresh or stock, key=lambda card: (seen.get(card.key, 0), subjects.count(card.subject)))
            stock = [other for other in stock if other is not card]
            subjects.append(card.subject)
            dealt.append(_dealt(card, seen, chance))
            seen.update(dict.fromkeys(dealt[-1].item_keys, IN_THIS_GAME))
    return dealt


def _dealt(card: Card, seen: Seen, chance: random.Random) -> DealtCard:
    items = card.items if card.is_list else _six_of(card, seen, chance)
    shown = () if card.is_list else items
    return DealtCard(
        key=card.key,
        subject=card.subject,
        face=Face(
            colour=card.colour,
            clue=card.clue,
            is_list=card.is_list,
            prompts=tuple(item.prompt for item in shown),
            pictures=tuple(item.picture for item in shown),
        ),
        answers=tuple(item.answers for item in items),
        explanations=tuple(item.explanation for item in shown) if any(item.explanation for item in shown) else (),
        item_keys=tuple(item.key for item in shown),
    )


def _six_of(card: Card, seen: Seen, chance: random.Random) -> tuple[Item, ...]:
    """The least recently seen, as near to two of each level as they allow, from easy to hard."""
    pool = [(seen.get(item.key, 0), item) for item in card.items]
    chance.shuffle(pool)
    drawn = []
    for level in _LEVELS_OF_A_FAIR_CARD:
        best = min(range(len(pool)), key=lambda index: (pool[index][0], abs(pool[index][1].level - level)))
        drawn.append(pool.pop(best)[1])
    return tuple(sorted(drawn, key=lambda item: item.level))
