"""Doing one job, and deciding what a refusal from Discord means for the game."""

import logging
from contextlib import suppress

import discord

from bot.rules.actions import ChannelGone, ShownLate
from bot.rules.refusals import RefusedError
from bot.rules.stages import Over
from bot.store.games import Games
from bot.table.lease import Lease
from bot.ui.panels.panel import CHANNEL, Panel, Place
from bot.ui.publishing.jobs import (
    ArchiveThread,
    Delete,
    Job,
    Lane,
    SaveLedger,
    Show,
    Shrink,
    TellTheGame,
    ThreadJob,
    place_of,
)
from bot.ui.publishing.messages import Messages
from bot.ui.publishing.publication import Publication
from bot.ui.publishing.threads import Threads
from bot.ui.wire.failures import (
    AUTOMOD,
    THREAD_ARCHIVED,
    THREAD_LOCKED,
    UNKNOWN_CHANNEL,
    code_of,
    described,
    is_passing,
)

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, messages: Messages, threads: Threads, games: Games, lease: Lease) -> None:
        self._messages = messages
        self._threads = threads
        self._games = games
        self._lease = lease

    async def do(self, known: Publication, lane: Lane, job: Job) -> None:
        """Raises only for failures that a later try may get past."""
        try:
            await self._attempt(known, job)
        except discord.HTTPException as error:
            if is_passing(error) or (place := place_of(lane)) is None:
                raise
            log.info("game %d: Discord refused %s (%s)", known.game.id, type(job).__name__, described(error))
            await self._refused(known, place, job, error)

    async def _attempt(self, known: Publication, job: Job) -> None:
        match job:
            case Show(panel) if panel.place.kind == "thread" and panel.place.of not in known.ledger.threads:
                give_up(known, job)
            case Show(panel):
                await self._messages.show(known, panel)
            case Delete(key):
                await self._messages.delete(known, key)
            case Shrink(key):
                await self._messages.shrink(known, key)
            case TellTheGame(action):
                if isinstance(action, ShownLate):
                    known.lateness_reported()
                await known.act(known.game.id, action)
            case SaveLedger():
                await self._save(known)
            case _:
                await self._threads.do(known, job)

    async def _save(self, known: Publication) -> None:
        ledger, news_shown = known.begin_save()
        try:
            held = await self._games.save_ledger(known.game.id, ledger, self._lease.holder)
        except BaseException:
            known.end_save(None)
            raise
        known.end_save(news_shown)
        self._lease.observe(held=held and self._lease.held)

    async def _refused(self, known: Publication, place: Place, job: Job, error: discord.HTTPException) -> None:
        code, needs_thread = code_of(error), place.kind == "thread" and isinstance(job, Show | ThreadJob)
        thread = known.ledger.threads.get(place.of) if needs_thread else None
        if isinstance(job, Show) and code in AUTOMOD and not known.panel(job.panel.key).censored:
            known.censor(job.panel.key)
        elif thread and code == UNKNOWN_CHANNEL:
            known.lose_thread(place.of)
        elif thread and code == THREAD_ARCHIVED and await self._threads.reopen(known, place, thread.id):
            known.set_archived(thread, False)
        elif isinstance(job, Show) and place == CHANNEL:
            await self._refused_in_channel(known, job.panel, error)
        else:
            give_up(known, job)

    async def _refused_in_channel(self, known: Publication, panel: Panel, error: discord.HTTPException) -> None:
        code, game = code_of(error), known.game
        if code == UNKNOWN_CHANNEL and not isinstance(game.stage, Over):
            with suppress(RefusedError):
                await known.act(game.id, ChannelGone())
        elif code == THREAD_ARCHIVED and await self._threads.reopen(known, CHANNEL, game.channel_id):
            pass
        elif code not in AUTOMOD and (error.status in (403, 404) or code in (THREAD_ARCHIVED, THREAD_LOCKED)):
            known.shut_out()
        else:
            log.error("game %d: Discord would not take panel %s (%s)", game.id, panel.key, described(error))
            known.refuse(panel.key)


def give_up(known: Publication, job: Job) -> None:
    """Take the job off the diff, so that its lane can go on."""
    match job:
        case Show(panel):
            known.refuse(panel.key)
        case Delete(key) | Shrink(key):
            known.drop(key)
        case ArchiveThread(team) if thread := known.ledger.threads.get(team):
            known.set_archived(thread, True)
        case _ if isinstance(job, ThreadJob):
            known.lose_thread(job.team, for_good=True)
