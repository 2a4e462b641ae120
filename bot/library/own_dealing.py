"""Dealing from a server's own decks, whose levels are on no common scale, and whose answers may rightly repeat."""

import random
from collections.abc import Sequence

from bot.library.dealing import IN_THIS_GAME, Seen, dealt_with
from bot.rules.cards import SLOTS, Card, Colour, DealtCard, Item
from bot.rules.envelopes import Supply

_TWO_OF_EACH_LEVEL = (1, 2, 3, 1, 2, 3)


def deal_own(
    cards: Sequence[Card], wanted: Supply, seen: Seen, chance: random.Random, beside: Sequence[DealtCard] = ()
) -> list[DealtCard]:
    """Up to the wanted number of each colour. Ties are broken by chance, and then by a change of subject."""
    dealt: list[DealtCard] = []
    seen = {**seen, **{key: IN_THIS_GAME for card in beside for key in card.item_keys}}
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
            dealt.append(dealt_with(card, card.items if card.is_list else _six_of(card, seen, chance)))
            seen.update(dict.fromkeys(dealt[-1].item_keys, IN_THIS_GAME))
    return dealt


def _six_of(card: Card, seen: Seen, chance: random.Random) -> tuple[Item, ...]:
    """The least recently seen, as near to two of each level as they allow, from easy to hard."""
    pool = [(seen.get(item.key, 0), item) for item in card.items]
    chance.shuffle(pool)
    drawn = []
    for level in _TWO_OF_EACH_LEVEL:
        best = min(range(len(pool)), key=lambda index: (pool[index][0], abs(pool[index][1].level - level)))
        drawn.append(pool.pop(best)[1])
    return tuple(sorted(drawn, key=lambda item: item.level))
