"""Open cards made asynchronous: writes that take no lock, a close that waits for them, and judging between clicks."""

import asyncio
from collections.abc import Awaitable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from bot.rules.actions import Actor
from bot.rules.open_card import OpenCard, OpenSheet
from bot.rules.open_card.marking import (
    Guess,
    Opinion,
    Opinions,
    Rulings,
    guesses_in,
    marked,
    opinion_on,
    second_answers,
)
from bot.rules.people import MAX_NAME
from bot.rules.refusals import RefusedError, Why
from bot.store import Store
from bot.table.dealer import Dealer
from bot.table.lease import Lease, LeaseLostError

BATCH = 100


class OpenCards:
    """Calling a write admits it, so await nothing between seeing that its card is open and the call."""

    def __init__(self, store: Store, lease: Lease, dealer: Dealer) -> None:
        self._store = store
        self._rows = store.open_cards
        self._lease = lease
        self._dealer = dealer
        self._admitted: dict[str, set[asyncio.Future[None]]] = {}

    async def open(self, card: OpenCard, actor: Actor) -> OpenSheet:
        """This person's sheet, new or as they left it."""
        if sheet := await self._rows.sheet(card.key, actor.id):
            return sheet
        await self._saved(card, self._rows.open(card, actor.id, actor.name[:MAX_NAME], self._lease.holder))
        return OpenSheet(actor.id, actor.name[:MAX_NAME])

    async def sheet(self, card: OpenCard, person: int) -> OpenSheet:
        if (sheet := await self._rows.sheet(card.key, person)) is None:
            raise RefusedError(Why.PAD_GONE)
        return sheet

    async def write(self, card: OpenCard, person: int, texts: Mapping[int, str], now: float) -> None:
        card.check_time(now, with_grace=True)
        if tidy := card.checked(texts, person):
            await self._saved(
                card, self._rows.write(card.key, person, tidy, card.seconds_used(now), self._lease.holder)
            )

    async def set_done(self, card: OpenCard, person: int, done: bool, now: float) -> None:
        card.check_time(now, with_grace=True)
        await self._saved(card, self._rows.set_done(card.key, person, done, self._lease.holder))

    async def wait_for_writes(self, key: str) -> None:
        """Once a card admits no more, this makes its rows final."""
        if admitted := self._admitted.get(key):
            await asyncio.wait(admitted)

    async def collect(self, card: OpenCard) -> list[OpenSheet]:
        """Every sheet of a card that has been closed."""
        await self.wait_for_writes(card.key)
        return await self._rows.sheets(card.key)

    async def judge(
        self, card: OpenCard, sheets: Sequence[OpenSheet], so_far: dict[Guess, Opinion] | None = None
    ) -> Opinions:
        """With `so_far`, only what it lacks is judged, and added to it."""
        opinions = {} if so_far is None else so_far
        guesses = [guess for guess in guesses_in(card.card, sheets) if guess not in opinions]
        for first in range(0, len(guesses), BATCH):
            batch = guesses[first : first + BATCH]
            known = await self._dealer.known(card.guild_id, card.options, [guess.text for guess in batch])
            for guess, is_known in zip(batch, known, strict=True):
                if guess not in opinions:
                    opinions[guess] = await self._opinion_on(guess, card, known=is_known)
                    await asyncio.sleep(0)
        return opinions

    async def _opinion_on(self, guess: Guess, card: OpenCard, *, known: bool) -> Opinion:
        opinion = opinion_on(guess, card.card, card.options.language, known=known)
        names = second_answers(guess, card.card, opinion)
        if names and await self._dealer.has_any_beside(card.card, card.guild_id, card.options, names):
            return opinion._replace(counts=False)
        return opinion

    async def settle(
        self, card: OpenCard, sheets: Sequence[OpenSheet], opinions: Opinions, rulings: Rulings
    ) -> list[OpenSheet]:
        """The sheets with their marks, which are saved. Doing it again does no harm."""
        settled: list[OpenSheet] = []
        for first in range(0, len(sheets), BATCH):
            settled += (marked(card.card, sheet, opinions, rulings) for sheet in sheets[first : first + BATCH])
            await asyncio.sleep(0)
        await self._rows.settle(card, settled)
        return settled

    async def _saved(self, card: OpenCard, write: Awaitable[bool]) -> None:
        with self._admitting(card.key):
            if await write:
                return
        if (await self._store.lease.read()).holder == self._lease.holder:
            raise RefusedError(Why.PAD_GONE)
        self._lease.observe(held=False)
        raise LeaseLostError

    @contextmanager
    def _admitting(self, key: str) -> Iterator[None]:
        finished = asyncio.get_running_loop().create_future()
        admitted = self._admitted.setdefault(key, set())
        admitted.add(finished)
        try:
            yield
        finally:
            finished.set_result(None)
            admitted.discard(finished)
            if not admitted:
                del self._admitted[key]
