"""Choosing a game's cards, and six items from each, by what a server has seen least recently."""

import heapq
import random
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.judge import fold
from bot.library.levels import ALL_MIXES, FAIR_MIXES, RIGHT_IN_TEN, Mix
from bot.library.variety import Variety
from bot.rules.cards import SLOTS, Card, Colour, DealtCard, Face, Item
from bot.rules.envelopes import Supply
from bot.rules.options import Options

Seen = Mapping[str, float]
"""When each card and item was last played, by key."""

IN_THIS_GAME = float("inf")


def suits(card: Card, options: Options) -> bool:
    return (
        card.subject not in options.left_out
        and card.easy == options.easy
        and card.country in ("", *options.countries)
        and not (options.text_only and card.has_pictures)
    )


def supply_of(cards: Sequence[Card | Face]) -> Supply:
    blue = sum(card.colour == Colour.BLUE for card in cards)
    return Supply(blue=blue, pink=len(cards) - blue)


def deal(
    cards: Sequence[Card], wanted: Supply, seen: Seen, chance: random.Random, beside: Iterable[DealtCard] = ()
) -> list[DealtCard]:
    """Up to the wanted number of each colour, for a game that already has the cards `beside`."""
    dealing = _Dealing(Variety(cards, wanted.total), seen, chance, beside)
    dealt = []
    for colour, count in ((Colour.BLUE, wanted.blue), (Colour.PINK, wanted.pink)):
        stock = [card for card in cards if card.colour == colour]
        chance.shuffle(stock)
        dealt += [dealing.take_from(stock) for _ in range(min(count, len(stock)))]
    return dealt


def dealt_with(card: Card, items: Sequence[Item]) -> DealtCard:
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


class _Repeats(NamedTuple):
    """How many of a card's items are not new."""

    in_this_game: int = 0
    from_earlier_games: int = 0


class _Dealing:
    """One game's deal, card by card. Whatever repeats least comes first, then what keeps the game varied."""

    def __init__(self, variety: Variety, seen: Seen, chance: random.Random, beside: Iterable[DealtCard]) -> None:
        self._variety, self._seen, self._chance = variety, seen, chance
        self._answers = {name for card in beside for answers in card.answers for name in _names(answers)}
        self._last_played: dict[str, float] = {}
        self._repeats: dict[str, _Repeats] = {}

    def take_from(self, stock: list[Card]) -> DealtCard:
        """Only cards that reach the front are looked into, which is enough, as repeats only grow during a deal."""
        queue = [(self._rank(card), place) for place, card in enumerate(stock)]
        heapq.heapify(queue)
        while True:
            expected, place = queue[0]
            card = stock[place]
            items, self._repeats[card.id] = self._whole_list(card) if card.is_list else self._best_six(card)
            if self._rank(card) <= expected:
                break
            heapq.heapreplace(queue, (self._rank(card), place))
        del stock[place]
        self._variety.add(card)
        self._answers.update(name for item in items for name in _names(item.answers))
        return dealt_with(card, items)

    def _rank(self, card: Card) -> tuple[float, ...]:
        if card.id not in self._last_played:
            self._last_played[card.id] = self._seen.get(card.key, 0)
        repeats, variety = self._repeats.get(card.id, (0, 0)), self._variety
        return *repeats, *variety.objections(card), self._last_played[card.id], variety.likeness(card)

    def _whole_list(self, card: Card) -> tuple[Sequence[Item], _Repeats]:
        return card.items, _Repeats(sum(map(self._is_answered, card.items)), SLOTS * (card.key in self._seen))

    def _best_six(self, card: Card) -> tuple[Sequence[Item], _Repeats]:
        """The least recently seen that make a fair card, as near to two of each level as can be, from easy to hard."""
        pool = [(IN_THIS_GAME if self._is_answered(item) else self._seen.get(item.key, 0), item) for item in card.items]
        self._chance.shuffle(pool)
        pool.sort(key=lambda entry: entry[0])
        by_level = [[entry for entry in pool if entry[1].level == level] for level in RIGHT_IN_TEN]
        sizes = [len(entries) for entries in by_level]
        mixes = _possible(ALL_MIXES if card.easy else FAIR_MIXES, sizes) or _possible(ALL_MIXES, sizes)
        sixes = (
            [entry for of_level, count in zip(by_level, mix, strict=True) for entry in of_level[:count]]
            for mix in mixes
        )
        six = min(sixes, key=lambda six: _staleness([when for when, _ in six]))
        return [item for _, item in six], _staleness([when for when, _ in six])[0]

    def _is_answered(self, item: Item) -> bool:
        return not self._answers.isdisjoint(_names(item.answers))


def _names(answers: Sequence[str]) -> tuple[str, ...]:
    """Two items that share one have the same answer: Einstein is an alias of Albert Einstein."""
    return fold(answers[0]) or answers[0], *answers


def _possible(mixes: Iterable[Mix], sizes: Sequence[int]) -> list[Mix]:
    return [mix for mix in mixes if all(count <= size for count, size in zip(mix, sizes, strict=True))]


def _staleness(times_seen: list[float]) -> tuple[_Repeats, list[float]]:
    twice = times_seen.count(IN_THIS_GAME)
    return _Repeats(twice, len(times_seen) - times_seen.count(0) - twice), sorted(times_seen, reverse=True)
