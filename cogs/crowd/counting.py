"""The chores of a crowd's card: the public count, closing it once all are done, judging it and scoring it."""

import math
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from bot.rules.clocks import CROWD_SECONDS
from bot.rules.crowd.actions import AllDone, Doubted, Headcount, Reranked, Scored
from bot.rules.crowd.cards import card_in_play, seconds_until_it_may_close, stage_at
from bot.rules.crowd.ranking import ranked, who_got_each
from bot.rules.game import Game
from bot.rules.open_card import OpenCard, OpenSheet, key_in_game
from bot.rules.open_card.marking import Group, Guess, Opinion, Opinions, groups_in
from bot.rules.options import MAX_SECONDS
from bot.rules.scene import Rank
from bot.rules.stages import Crowd
from bot.ui.services import Services

HEADCOUNT_SECONDS = 10
# Each is an edit in the channel, so a long clock spreads them out.
HEADCOUNTS_A_CARD = 6
# A crowd this large has its guesses judged as they come, unseen, so that few are left for the close.
LARGE_CROWD = 100
JUDGE_AHEAD_SECONDS = 3
RUSH_SECONDS = 15
"""The end of a card, when clicks need the whole core."""


class Judged(NamedTuple):
    sheets: list[OpenSheet]
    """Also those of anyone removed, who may yet be readmitted."""
    opinions: Opinions
    barred: tuple[int, ...]
    groups: list[Group]
    """Without the guesses of the barred."""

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
        if stage_at(game, game.step, "counting", "scoring") or _needs_ranking(game):
            self._table.chores.now(("count", game.id), partial(self._count, game.id))
        if stage := stage_at(game, game.step, "writing"):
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
        if (judged := self._judged.get(card.key)) and judged.barred == game.barred:
            return judged
        sheets = judged.sheets if judged else await self._cards.collect(card)
        opinions = (
            judged.opinions if judged else await self._cards.judge(card, sheets, self._opinions.pop(card.key, None))
        )
        groups = groups_in(card.card, _playing(game, sheets), opinions)
        judged = self._judged[card.key] = Judged(sheets, opinions, game.barred, groups)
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
        """One chore for both, as each rewrites everyone's rank."""
        if (game := self._table.peek(game_id)) is None or game.crowd is None:
            return
        if stage := stage_at(game, game.step, "counting", "scoring"):
            await self._score(game, stage)
        elif _needs_ranking(game):
            await self._table.act(game_id, Reranked(game.barred, *await self._rank(game, game.crowd.revealed)))

    async def _score(self, game: Game, stage: Crowd) -> None:
        card, judged = card_in_play(game), await self.judged(game)
        if stage.phase == "counting" and (judged.groups if game.quizmaster else judged.doubts):
            await self._table.act(game.id, Doubted(game.step, len(judged.doubts)))
            return
        sheets = _playing(game, await self._cards.settle(card, judged.sheets, judged.opinions, dict(stage.rulings)))
        players, top = await self._rank(game, game.step)
        right = who_got_each(card.card, sheets, judged.opinions)
        own_slots = tuple(slot for sheet in sheets for slot in sheet.own_slots)
        await self._table.act(game.id, Scored(game.step, len(sheets), right, players, top, own_slots))
        self._judged.pop(card.key, None)

    async def _rank(self, game: Game, cards: int) -> tuple[int, tuple[Rank, ...]]:
        """How many have a rank after that many cards, and the first few."""
        totals = await self._crowds.totals([key_in_game(game.id, step + 1) for step in range(cards)]) if cards else []
        ranking = ranked(totals, cards, game.options.seconds, game.barred)
        return len(ranking), await self._crowds.rank(game.id, ranking, game.barred)


def _needs_ranking(game: Game) -> bool:
    return game.crowd is not None and game.crowd.outdated and isinstance(game.stage, Crowd)


def _playing(game: Game, sheets: list[OpenSheet]) -> list[OpenSheet]:
    return [sheet for sheet in sheets if sheet.person not in game.barred]
