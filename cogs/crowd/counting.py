"""The chores of a crowd's card: the public count, closing it once all are done, judging it and scoring it."""

import math
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from bot.rules.clocks import CROWD_SECONDS
from bot.rules.crowd.actions import AllDone, Doubted, Headcount, Scored
from bot.rules.crowd.cards import card_in_play, seconds_until_it_may_close, stage_at
from bot.rules.crowd.ranking import ranked, who_got_each
from bot.rules.game import Game
from bot.rules.open_card import OpenCard, OpenSheet, key_in_game
from bot.rules.open_card.marking import Group, Guess, Opinion, Opinions, groups_in
from bot.rules.options import MAX_SECONDS
from bot.ui.services import Services

HEADCOUNT_SECONDS = 10
# Each is an edit in the channel, so a long clock spreads them out.
HEADCOUNTS_A_CARD = 6
# A crowd this large has its guesses judged as they come, unseen, so that few are left for the close.
LARGE_CROWD = 100
JUDGE_AHEAD_SECONDS = 10
RUSH_SECONDS = 15
"""The end of a card, when clicks need the whole core."""


class Judged(NamedTuple):
    sheets: list[OpenSheet]
    opinions: Opinions
    groups: list[Group]

    @property
    def doubts(self) -> list[Group]:
        return [group for group in self.groups if group.opinion.verdict == "unsure"]


class Counting:
    def __init__(self, services: Services) -> None:
        self._table = services.table
        self._cards = services.open_cards
        self._crowds = services.store.crowds
        self._judged: TTLCache[str, Judged] = TTLCache(math.inf, sum(CROWD_SECONDS.values()), self._table.now)
        """From a card's close to its reveal. After a restart it is judged again."""
        self._rows = services.store.open_cards
        self._opinions: TTLCache[str, dict[Guess, Opinion]] = TTLCache(math.inf, 2 * MAX_SECONDS, self._table.now)

    def follow(self, game: Game) -> None:
        if stage_at(game, game.step, "counting", "scoring"):
            self._table.chores.now(("count", game.id), partial(self._count, game.id))
        elif stage := stage_at(game, game.step, "writing"):
            self.look_for_stragglers(game)
            if stage.answering >= LARGE_CROWD:
                self._judge_ahead_soon(game.id)

    def someone_came(self, game_id: int, step: int, card: OpenCard) -> None:
        seconds = max(HEADCOUNT_SECONDS, card.options.seconds / HEADCOUNTS_A_CARD)
        self._table.chores.later(("headcount", card.key), seconds, partial(self._headcount, game_id, step))

    def look_for_stragglers(self, game: Game) -> None:
        name, chore = ("stragglers", game.id, game.step), partial(self._close_if_all_done, game.id, game.step)
        if (seconds := seconds_until_it_may_close(game, self._table.now())) > 0:
            self._table.chores.later(name, math.ceil(seconds * 100) / 100, chore)
        else:
            self._table.chores.now(name, chore)

    async def judged(self, game: Game) -> Judged:
        card = card_in_play(game)
        if (judged := self._judged.get(card.key)) is None:
            sheets = [sheet for sheet in await self._cards.collect(card) if sheet.person not in game.barred]
            opinions = await self._cards.judge(card, sheets, self._opinions.pop(card.key, None))
            judged = self._judged[card.key] = Judged(sheets, opinions, groups_in(card.card, sheets, opinions))
        return judged

    def _judge_ahead_soon(self, game_id: int) -> None:
        self._table.chores.later(("judge", game_id), JUDGE_AHEAD_SECONDS, partial(self._judge_ahead, game_id))

    async def _judge_ahead(self, game_id: int) -> None:
        if (game := self._table.peek(game_id)) and stage_at(game, game.step, "writing"):
            card = card_in_play(game)
            if card.ends - self._table.now() < RUSH_SECONDS:
                return
            so_far = self._opinions.setdefault(card.key, {})
            await self._cards.judge(card, await self._rows.sheets(card.key), so_far)
            self._judge_ahead_soon(game_id)

    async def _headcount(self, game_id: int, step: int) -> None:
        if (game := self._table.peek(game_id)) and stage_at(game, step, "writing"):
            await self._table.act(game_id, Headcount(step, await self._crowds.headcount(key_in_game(game_id, step))))

    async def _close_if_all_done(self, game_id: int, step: int) -> None:
        game = self._table.peek(game_id)
        if game is None or not stage_at(game, step, "writing"):
            return
        if seconds_until_it_may_close(game, self._table.now()) > 0:
            self.look_for_stragglers(game)
        elif await self._crowds.are_all_done(key_in_game(game_id, step), key_in_game(game_id, step - 1), game.barred):
            await self._table.act(game_id, AllDone(step))

    async def _count(self, game_id: int) -> None:
        game = self._table.peek(game_id)
        if game is None or (stage := stage_at(game, game.step, "counting", "scoring")) is None:
            return
        card, judged = card_in_play(game), await self.judged(game)
        if stage.phase == "counting" and (judged.groups if game.quizmaster else judged.doubts):
            await self._table.act(game_id, Doubted(game.step, len(judged.doubts)))
            return
        sheets = await self._cards.settle(card, judged.sheets, judged.opinions, dict(stage.rulings))
        totals = await self._crowds.totals([key_in_game(game_id, step + 1) for step in range(game.step)])
        ranking = ranked(totals, game.step, game.options.seconds, game.barred)
        top = await self._crowds.rank(game_id, ranking, game.barred)
        right = who_got_each(card.card, sheets, judged.opinions)
        await self._table.act(game_id, Scored(game.step, len(sheets), right, len(ranking), top))
        self._judged.pop(card.key, None)
