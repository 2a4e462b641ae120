"""The cards that a server can play with: ours, its own, or both."""

import random
from collections.abc import Sequence
from functools import cache, lru_cache

from bot.judge import fold
from bot.library.bundled import bundled_cards
from bot.library.crowd_dealing import deal_questions
from bot.library.dealing import deal, suits, supply_of
from bot.library.own_dealing import deal_own
from bot.rules.cards import Card, Colour, DealtCard, Language
from bot.rules.envelopes import Supply
from bot.rules.options import MAX_CARDS, Options
from bot.rules.stock import NamedDeck, Stock
from bot.store import Store

# Decks may repeat each other's cards, so this many times the cards needed are read to choose among.
MOST_TWINS = 4


@cache
def bundled_answers(language: Language) -> frozenset[str]:
    cards = bundled_cards(language)
    return frozenset(fold(answer) for card in cards for item in card.items for answer in item.answers)


@cache
def _bundled_by_key(language: Language) -> dict[str, Card]:
    return {card.key: card for card in bundled_cards(language)}


@lru_cache(maxsize=64)
def _pool_answers(language: Language, key: str) -> frozenset[str]:
    card = _bundled_by_key(language).get(key)
    return frozenset(fold(answer) for item in (card.items if card else ()) for answer in item.answers)


def _bundled(options: Options) -> list[Card]:
    return [card for card in bundled_cards(options.language) if options.bundled and suits(card, options)]


def _top_ups(options: Options) -> list[Options]:
    """What to fill a short game from, giving up as little as possible of what the lobby chose."""
    chosen = options.but(bundled=True)
    wider = [chosen, chosen.but(easy=False), chosen.but(left_out=()), chosen.but(left_out=(), easy=False)]
    return wider if options.top_up else []


class Dealer:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def stock(self, guild_id: int) -> Stock:
        decks, friends = await self._store.decks.summaries(guild_id), await self._store.friends.count(guild_id)
        named = tuple(NamedDeck(id=deck.id, name=deck.name) for deck in decks)
        return Stock(decks=named, friends=friends.approved, friends_waiting=friends.waiting)

    async def supply(self, guild_id: int, options: Options) -> Supply:
        if options.friends:
            others = await self.supply(guild_id, options.but(friends=False))
            friends = await self._store.friends.count(guild_id)
            return others.but(blue=others.blue + (friends.in_text if options.text_only else friends.approved))
        ours = supply_of(_bundled(options))
        if not options.decks:
            return ours
        if options.cards:
            return ours.but(blue=ours.blue + len(await self._own_for_a_crowd(guild_id, options, MAX_CARDS, 0)))
        own = await self._store.decks.supply(guild_id, options.decks, text_only=options.text_only)
        return Supply(blue=ours.blue + own.blue, pink=ours.pink + own.pink)

    async def deal(self, guild_id: int, options: Options, wanted: Supply, seed: int) -> tuple[DealtCard, ...]:
        """In a mix, the server's own cards make up half, so that a small deck isn't drowned in ours."""
        if options.friends:
            return await self._with_friends_first(guild_id, options.but(friends=False), wanted, seed)
        chance = random.Random(seed)
        seen = await self._store.guilds.seen(guild_id)
        own = await self._own(guild_id, options, wanted, seed)
        half = Supply(blue=(wanted.blue + 1) // 2, pink=(wanted.pink + 1) // 2)
        dealt = deal_own(own, half, seen, chance)
        for source in (_bundled(options), own, *map(_bundled, _top_ups(options))):
            taken = {card.key for card in dealt}
            missing = wanted.missing_from(supply_of([card.face for card in dealt]))
            if missing.total:
                left = [card for card in source if card.key not in taken]
                dealt += (deal_own if source is own else deal)(left, missing, seen, chance, dealt)
        if own:
            own_keys = {card.key for card in own}
            dealt = [card.but(minds_accents=card.key in own_keys) for card in dealt]
            chance.shuffle(dealt)
        return await self._with_lessons(guild_id, dealt)

    async def deal_to_a_crowd(self, guild_id: int, options: Options, seed: int) -> tuple[DealtCard, ...]:
        """Colours don't matter here. There are fewer cards than were asked for if the decks have no more."""
        supply, wanted = await self.supply(guild_id, options.but(decks=())), options.cards
        own = await self._own_for_a_crowd(guild_id, options, max((wanted + 1) // 2, wanted - supply.total), seed)
        wanted -= len(own)
        pink = min(supply.pink, max(wanted // 4, wanted - supply.blue))
        ours = await self.deal(guild_id, options.but(decks=()), Supply(blue=wanted - pink, pink=pink), seed)
        return (*ours, *await self._with_lessons(guild_id, own))

    async def _own_for_a_crowd(self, guild_id: int, options: Options, most: int, seed: int) -> list[DealtCard]:
        """For text only, a card that has some pictures still gives its other questions."""
        wanted = Supply(blue=most, pink=most)
        cards = await self._own(guild_id, options, wanted, seed)
        if options.text_only:
            cards += await self._own(guild_id, options.but(text_only=False), wanted, seed)
        names = [deck.name for deck in await self._store.decks.summaries(guild_id) if deck.id in options.decks]
        return deal_questions(cards, most, await self._store.guilds.seen(guild_id), names, text_only=options.text_only)

    async def known(self, guild_id: int, options: Options, guesses: Sequence[str]) -> list[bool]:
        """For each guess, whether it is exactly some answer in the decks."""
        folded = [fold(guess) for guess in guesses]
        own = await self._store.decks.known_answers(guild_id, options.decks, folded) if options.decks else set()
        return [guess in own or guess in bundled_answers(options.language) for guess in folded]

    async def has_any_beside(self, card: DealtCard, guild_id: int, options: Options, folded: set[str]) -> bool:
        """Whether one is an answer in the pool that our card was dealt from or, for a server's own, in its decks."""
        if pool := _pool_answers(options.language, card.key):
            return not pool.isdisjoint(folded)
        return bool(options.decks and await self._store.decks.known_answers(guild_id, options.decks, sorted(folded)))

    async def _with_friends_first(
        self, guild_id: int, others: Options, wanted: Supply, seed: int
    ) -> tuple[DealtCard, ...]:
        """The least recently played make up half the blue cards, or more if the other decks fall short."""
        cards = await self._store.friends.playable(guild_id, text_only=others.text_only)
        seen, short = await self._store.guilds.seen(guild_id), wanted.missing_from(await self.supply(guild_id, others))
        random.Random(seed).shuffle(cards)
        cards.sort(key=lambda card: seen.get(card.key, 0))
        first = [card.dealt() for card in cards[: max((wanted.blue + 1) // 2, short.blue)]]
        rest = await self.deal(guild_id, others, wanted.but(blue=wanted.blue - len(first)), seed)
        return (*await self._with_lessons(guild_id, first), *rest)

    async def _own(self, guild_id: int, options: Options, wanted: Supply, seed: int) -> list[Card]:
        cards: dict[str, Card] = {}
        for colour, most in ((Colour.BLUE, wanted.blue), (Colour.PINK, wanted.pink)) if options.decks else ():
            found = await self._store.decks.least_seen(
                guild_id,
                options.decks,
                colour,
                most * min(len(options.decks), MOST_TWINS),
                text_only=options.text_only,
                seed=seed,
            )
            cards.update((card.key, card) for card in found)
        return list(cards.values())

    async def _with_lessons(self, guild_id: int, cards: Sequence[DealtCard]) -> tuple[DealtCard, ...]:
        keys = [key for card in cards for key in card.item_keys or (card.key,)]
        lessons = await self._store.guilds.lessons(guild_id, keys)
        return tuple(
            card.but(learned=tuple(lesson for lesson in lessons if lesson[0] in (card.key, *card.item_keys)))
            for card in cards
        )
