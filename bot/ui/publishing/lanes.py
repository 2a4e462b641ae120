"""Works through the diff, one job at a time in each lane, and backs off when requests fail."""

import asyncio
import logging
from collections.abc import Callable

import discord

from bot.rules.refusals import RefusedError
from bot.rules.stages import Over
from bot.store.database import StoreError
from bot.table.lease import Lease, LeaseLostError
from bot.table.tasks import Tasks
from bot.ui.panels.panel import CHANNEL, Panel
from bot.ui.panels.screens import Screens
from bot.ui.publishing.courier import Courier, give_up
from bot.ui.publishing.diff import FAILURES_BEFORE_FALLBACK, next_jobs
from bot.ui.publishing.jobs import Job, Lane, Show, is_minor, place_of
from bot.ui.publishing.publication import Publication
from bot.ui.wire.budget import Budget, on_behalf_of
from bot.ui.wire.failures import REQUEST_ERRORS, described

log = logging.getLogger(__name__)

REQUEST_SECONDS = 60
LONGEST_BACK_OFF = 60
WAIT_FOR_PADS_SECONDS = 2
COUNT_SECONDS = 10
FAILURES_TO_GIVE_UP = 8
FAILURES_TO_GIVE_UP_ON_A_PODIUM = 60


class Lanes:
    def __init__(
        self, screens: Screens, courier: Courier, lease: Lease, budget: Budget, now: Callable[[], float]
    ) -> None:
        self.tasks = Tasks()
        self._screens = screens
        self._courier = courier
        self._lease = lease
        self._budget = budget
        self._now = now

    def pump(self, known: Publication) -> None:
        """Start a task for each free lane that has work."""
        if known.closed:
            return
        plan = known.wanted(self._screens)
        if known.is_partial and plan and all(known.panel(panel.key).writes for panel in plan):
            return  # A press is being answered with all that changed, and will pump when it has been.
        known.take_stock(plan, self._now())
        jobs = next_jobs(plan, known)
        if CHANNEL not in jobs and known.lanes[CHANNEL].task is None:
            known.lanes[CHANNEL].hold_back(False)
        for lane, record in known.lanes.items():
            if record.turn and not (lane in jobs and self._can_wait(known, jobs[lane])):
                record.turn.cancel()
        for lane, job in jobs.items():
            if known.lanes[lane].is_free:
                known.lanes[lane].start(self.tasks.start(self._work(known, lane, job, plan)))
        known.settle_down(in_step=jobs.keys() <= {"counts"} and not known.blocked)

    async def _work(self, known: Publication, lane: Lane, job: Job, plan: list[Panel]) -> None:
        """Do the job, unless the plan that it came from has since been replaced, and look for the next."""
        record = known.lanes[lane]
        try:
            if not record.held_back and (pads := _pads_to_wait_for(known, job)):
                record.hold_back(True)
                await asyncio.wait(pads, timeout=WAIT_FOR_PADS_SECONDS)
            elif await self._lease.confirm() and known.plan is plan and not known.closed:
                if self._can_wait(known, job) and (turn := self._budget.wait_for_room(known.game.guild_id)):
                    del job, plan  # The wait can last a minute, in hundreds of games.
                    await self._do_when_there_is_room(known, lane, turn)
                else:
                    await self._do(known, lane, job)
        finally:
            record.stop()
        if self._lease.held:
            self.pump(known)

    def _can_wait(self, known: Publication, job: Job) -> bool:
        """What goes through a token takes nothing from the budget."""
        return is_minor(job) and not (isinstance(job, Show) and known.can_use_token(job.panel.key, self._now()))

    async def _do_when_there_is_room(self, known: Publication, lane: Lane, turn: asyncio.Future[None]) -> None:
        """The job is chosen only then, so it is never stale. A more urgent one cancels the wait."""
        known.lanes[lane].queue(turn)
        known.settle_down()
        try:
            await asyncio.wait([turn])
        finally:
            turn.cancel()
            known.lanes[lane].queue(None)
        if not turn.cancelled() and await self._lease.confirm() and not known.closed:
            plan = known.wanted(self._screens)
            if job := next_jobs(plan, known).get(lane):
                await self._do(known, lane, job)

    async def _do(self, known: Publication, lane: Lane, job: Job) -> None:
        try:
            async with asyncio.timeout(REQUEST_SECONDS if place_of(lane) else None):
                with on_behalf_of(known.game.guild_id, minor=is_minor(job)):
                    await self._courier.do(known, lane, job)
        except LeaseLostError:
            pass
        except (*REQUEST_ERRORS, StoreError, RefusedError) as error:
            log.warning("game %d: %s failed (%s)", known.game.id, type(job).__name__, described(error))
            self._back_off(known, lane, job, error)
        except Exception as error:
            log.exception("game %d: %s crashed", known.game.id, type(job).__name__)
            self._back_off(known, lane, job, error)
        else:
            known.lanes[lane].succeed()
            if lane == "counts":
                self._rest(known, lane, COUNT_SECONDS)

    def _back_off(self, known: Publication, lane: Lane, job: Job, error: Exception) -> None:
        if lane == "counts":
            # What the panel now holds is unknown, so the channel's own lane tries again, and backs off if need be.
            self._rest(known, lane, COUNT_SECONDS)
            return
        record = known.lanes[lane]
        told_to_wait = error.retry_after if isinstance(error, discord.RateLimited) else 0
        record.fail(at_least=FAILURES_BEFORE_FALLBACK if told_to_wait else 1)
        if _is_hopeless(known, lane, error):
            give_up(known, job)
        self._rest(known, lane, max(min(2.0 ** min(record.failures - 1, 10), LONGEST_BACK_OFF), told_to_wait))

    def _rest(self, known: Publication, lane: Lane, seconds: float) -> None:
        known.lanes[lane].rest(asyncio.get_running_loop().call_later(seconds, self._rested, known, lane))

    def _rested(self, known: Publication, lane: Lane) -> None:
        known.lanes[lane].wake()
        if lane == "counts":
            known.count_again()
        self.pump(known)


def _pads_to_wait_for(known: Publication, job: Job) -> list[asyncio.Task[None]]:
    """The channel links to the pads, so give them a moment to arrive, rather than post and edit at once."""
    if not isinstance(job, Show) or job.panel.place != CHANNEL or job.panel.news or job.minor:
        return []
    on_their_way = {panel.place for panel in known.plan or () if panel.pad and panel.key not in known.ledger.sent}
    return [record.task for lane, record in known.lanes.items() if record.task and lane in on_their_way]


def _is_hopeless(known: Publication, lane: Lane, error: Exception) -> bool:
    """The channel's story is never skipped for a passing fault while the game runs: the game waits instead."""
    failures = known.failures_in(lane)
    if lane != CHANNEL or not isinstance(error, (*REQUEST_ERRORS, StoreError)):
        return failures >= FAILURES_TO_GIVE_UP
    return isinstance(known.game.stage, Over) and failures >= FAILURES_TO_GIVE_UP_ON_A_PODIUM
