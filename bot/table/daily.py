"""The daily card: fixing each day's, and a try from its start to its marks."""

import asyncio
import random
from collections.abc import Callable

from cachetools import LRUCache, TTLCache

from bot.library.daily import bundled_sources, choose
from bot.rules.actions import Actor
from bot.rules.cards import SLOTS, DealtCard, Language
from bot.rules.daily import SECONDS, Try
from bot.rules.open_card import OpenCard
from bot.rules.open_card.marking import marked
from bot.rules.people import MAX_NAME
from bot.rules.refusals import RefusedError, Why
from bot.store import Store
from bot.table.open_cards import OpenCards

_CARDS_IN_MEMORY = 12


class Daily:
    def __init__(
        self, store: Store, open_cards: OpenCards, new_seed: Callable[[], int], now: Callable[[], float]
    ) -> None:
        self._store = store
        self._open_cards = open_cards
        self._new_seed = new_seed
        self._now = now
        self._choosing = asyncio.Lock()
        self._cards: LRUCache[tuple[Language, int, bool], DealtCard] = LRUCache(_CARDS_IN_MEMORY)
        self._closed: TTLCache[tuple[int, int], bool] = TTLCache(float("inf"), 2 * SECONDS, now)
        """Tries that take no more answers, until their clocks would say so anyway."""

    async def card(self, language: Language, day: int, *, text_only: bool) -> DealtCard:
        return await self._fixed(language, day, stands_in=text_only and await self.has_pictures(language, day))

    async def has_pictures(self, language: Language, day: int) -> bool:
        """If so, those who play text only get another card."""
        return any((await self._fixed(language, day, stands_in=False)).face.pictures)

    async def _fixed(self, language: Language, day: int, *, stands_in: bool) -> DealtCard:
        """Asking for it fixes it. The seed is secret, so the source code doesn't tell tomorrow's."""
        if (card := self._cards.get((language, day, stands_in))) is None:
            cards = self._store.daily_cards
            async with self._choosing:
                while (card := await cards.get(language, day, stands_in=stands_in)) is None:
                    await cards.fix(language, day, await self._choose(language, day, stands_in), stands_in=stands_in)
            self._cards[language, day, stands_in] = card
        return card

    async def _choose(self, language: Language, day: int, in_words: bool) -> DealtCard:
        history = await self._store.daily_cards.history(language, with_stand_ins=in_words)
        sources = await asyncio.to_thread(bundled_sources, language)
        if in_words:
            sources = [source for source in sources if not source.card.has_pictures]
        return await asyncio.to_thread(choose, sources, day, history, random.Random(self._new_seed()))

    async def current(self, person: int, today: int) -> Try | None:
        """A try whose clock is running comes first: it may have begun before midnight, or in another zone."""
        tries = self._store.tries
        live = (attempt for attempt in await tries.running(person) if self._now() <= attempt.closes)
        return next(live, None) or await tries.get(person, today)

    async def begin(self, person: int, day: int, language: Language, *, text_only: bool) -> Try:
        """That day's try: a new one only if they have had none."""
        await self._store.tries.begin(person, day, language, self._now(), text_only=text_only)
        return await self.find(person, day)

    async def find(self, person: int, day: int) -> Try:
        if (attempt := await self._store.tries.get(person, day)) is None:
            raise RefusedError(Why.PAD_GONE)
        return attempt

    async def count_in(self, guild_id: int, actor: Actor, attempt: Try) -> None:
        card = (await self.open_card(attempt)).card
        seen = [card.key, *card.item_keys]
        await self._store.tries.count_in(guild_id, actor.name[:MAX_NAME], attempt, seen, self._now())

    async def open_card(self, attempt: Try) -> OpenCard:
        return attempt.open_card(await self.card(attempt.language, attempt.day, text_only=attempt.text_only))

    def takes_answers(self, attempt: Try) -> bool:
        in_time = attempt.state == "running" and self._now() <= attempt.closes
        return in_time and (attempt.person, attempt.day) not in self._closed

    async def finish(self, attempt: Try) -> Try:
        """Close it, wait for the answers already admitted, and mark them. Doing it again changes nothing."""
        if attempt.state != "running":
            return attempt
        self._closed[attempt.person, attempt.day], closed_at = True, self._now()
        card, cards = await self.open_card(attempt), self._open_cards
        await cards.wait_for_writes(card.key)
        marks = (False,) * SLOTS
        if sheet := await self._store.open_cards.sheet(card.key, attempt.person):
            marks = marked(card.card, sheet, await cards.judge(card, [sheet]), {}).marks
        await self._store.tries.mark(attempt.marked(marks, closed_at))
        return await self.find(attempt.person, attempt.day)
