"""Works through a game's agenda, one job at a time in each lane, and backs off when requests fail."""

import asyncio
import logging

import discord

from bot.rules.game import Game
from bot.rules.refusals import RefusedError
from bot.rules.stages import Over
from bot.store.database import StoreError
from bot.table.lease import Lease, LeaseLostError
from bot.table.table import Table
from bot.table.tasks import Tasks
from bot.ui.panels.panel import CHANNEL, Panel, Place
from bot.ui.panels.screens import Screens
from bot.ui.publishing.agenda import FAILURES_BEFORE_FALLBACK, Job, Show, agenda
from bot.ui.publishing.board import Board, Lane
from bot.ui.publishing.worker import Worker
from bot.ui.wire.failures import REQUEST_ERRORS, described

log = logging.getLogger(__name__)

REQUEST_SECONDS = 60
LONGEST_BACK_OFF = 60
WAIT_FOR_PADS_SECONDS = 2
FAILURES_TO_GIVE_UP = 8
FAILURES_TO_GIVE_UP_ON_A_PODIUM = 60


class Lanes:
    def __init__(self, table: Table, lease: Lease, screens: Screens, worker: Worker) -> None:
        self.tasks = Tasks()
        self._table = table
        self._lease = lease
        self._screens = screens
        self._worker = worker

    def plan(self, board: Board) -> list[Panel]:
        board.game = board.game or self._table.peek(board.game_id)
        if board.game and board.plan is None:
            board.plan = self._screens.plan(board.game, board.ledger, board.censored)
        return board.plan or []

    def pump(self, board: Board) -> None:
        """Start a task for each lane that has work, and let go of the game when none has."""
        if not self._table.holds(board.game_id):
            return
        plan = self.plan(board)
        jobs = agenda(board, board.game, plan, self._table.now()) if board.game else {}
        board.held_back &= CHANNEL in jobs or CHANNEL in board.working
        for lane in jobs.keys() - board.working.keys() - board.resting.keys():
            board.working[lane] = self.tasks.start(self._work(board, lane, jobs[lane], plan))
        if not board.working and not board.writing:
            board.game = board.plan = None
            board.resumed &= bool(jobs)

    def wake(self, board: Board) -> None:
        """Cut every back-off short."""
        self.rest(board)
        board.replan()
        self.pump(board)

    def rest(self, board: Board) -> None:
        while board.resting:
            board.resting.popitem()[1].cancel()

    async def _work(self, board: Board, lane: Lane, job: Job, plan: list[Panel]) -> None:
        """Do the job, unless the plan that it came from has since been replaced, and look for the next."""
        try:
            if not board.held_back and (pads := _pads_to_wait_for(board, job)):
                board.held_back = True
                await asyncio.wait(pads, timeout=WAIT_FOR_PADS_SECONDS)
            elif await self._lease.confirm() and board.plan is plan and board.game:
                await self._do(board, board.game, lane, job)
        finally:
            del board.working[lane]
        if self._lease.held:
            self.pump(board)

    async def _do(self, board: Board, game: Game, lane: Lane, job: Job) -> None:
        try:
            async with asyncio.timeout(REQUEST_SECONDS if isinstance(lane, Place) else None):
                await self._worker.do(board, game, job)
        except LeaseLostError:
            pass
        except (*REQUEST_ERRORS, StoreError, RefusedError) as error:
            log.warning("game %d: %s failed (%s)", game.id, type(job).__name__, described(error))
            self._back_off(board, game, lane, job, error)
        except Exception as error:
            log.exception("game %d: %s crashed", game.id, type(job).__name__)
            self._back_off(board, game, lane, job, error)
        else:
            board.failures.pop(lane, None)

    def _back_off(self, board: Board, game: Game, lane: Lane, job: Job, error: Exception) -> None:
        failures = board.failures[lane] = board.failures.get(lane, 0) + 1
        if _is_hopeless(game, lane, failures, error):
            self._worker.give_up(board, job)
        delay = min(2.0 ** min(failures - 1, 10), LONGEST_BACK_OFF)
        if isinstance(error, discord.RateLimited):
            delay = max(delay, error.retry_after)
            board.failures[lane] = max(failures, FAILURES_BEFORE_FALLBACK)
        board.resting[lane] = asyncio.get_running_loop().call_later(delay, self._rested, board, lane)

    def _rested(self, board: Board, lane: Lane) -> None:
        del board.resting[lane]
        self.pump(board)


def _pads_to_wait_for(board: Board, job: Job) -> list[asyncio.Task[None]]:
    """The channel links to the pads, so give them a moment to arrive, rather than post and edit at once."""
    if not isinstance(job, Show) or job.panel.place != CHANNEL or job.panel.news:
        return []
    on_their_way = {p.place for p in board.plan or () if p.pad and p.key not in board.ledger.sent}
    return [task for lane, task in board.working.items() if lane in on_their_way]


def _is_hopeless(game: Game, lane: Lane, failures: int, error: Exception) -> bool:
    """The channel's story is never skipped for a passing fault while the game runs: the game waits instead."""
    if lane != CHANNEL or not isinstance(error, (*REQUEST_ERRORS, StoreError)):
        return failures >= FAILURES_TO_GIVE_UP
    return isinstance(game.stage, Over) and failures >= FAILURES_TO_GIVE_UP_ON_A_PODIUM
