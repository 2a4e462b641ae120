"""Doing one job, and deciding what a refusal from Discord means for the game."""

import logging
from contextlib import suppress

import discord

from bot.rules.actions import ChannelGone, ShownLate
from bot.rules.game import Game
from bot.rules.refusals import RefusedError
from bot.rules.stages import Over
from bot.store.games import Games
from bot.table.lease import Lease
from bot.table.table import Table
from bot.ui.panels.panel import CHANNEL, Panel
from bot.ui.publishing.agenda import (
    THREADS_PER_TEAM,
    ArchiveThread,
    Delete,
    Job,
    PrepareThread,
    Report,
    SaveLedger,
    Show,
)
from bot.ui.publishing.board import Board
from bot.ui.publishing.messages import Messages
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


class Worker:
    def __init__(self, table: Table, games: Games, lease: Lease, messages: Messages, threads: Threads) -> None:
        self._table = table
        self._games = games
        self._lease = lease
        self._messages = messages
        self._threads = threads

    async def do(self, board: Board, game: Game, job: Job) -> None:
        """Raises only for failures that a later try may get past."""
        try:
            await self._attempt(board, game, job)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            log.info("game %d: Discord refused %s (%s)", game.id, type(job).__name__, described(error))
            await self._refused(board, game, job, error)

    def give_up(self, board: Board, job: Job) -> None:
        match job:
            case Show(panel):
                board.refused += (panel.key,)
            case Delete(key):
                board.drop(key)
            case PrepareThread(team):
                board.lose_thread(team)
                board.ledger.lost_threads[team] = THREADS_PER_TEAM
            case ArchiveThread(team) if team in board.ledger.threads:
                board.ledger.threads[team].archived = True

    async def _attempt(self, board: Board, game: Game, job: Job) -> None:
        match job:
            case Show(panel) if panel.place.kind == "thread" and panel.place.of not in board.ledger.threads:
                self.give_up(board, job)
            case Show(panel):
                await self._messages.show(board, panel)
            case Delete(key):
                await self._messages.delete(board, key)
            case PrepareThread(team):
                await self._threads.prepare(board, game, team)
            case ArchiveThread(team):
                await self._threads.archive(board.ledger.threads[team])
            case Report(action):
                board.shown_late &= not isinstance(action, ShownLate)
                await self._table.act(game.id, action)
            case SaveLedger():
                await self._save(board)

    async def _save(self, board: Board) -> None:
        shown, board.unsaved = board.ledger.news_shown, False
        try:
            held = await self._games.save_ledger(board.game_id, board.ledger.model_dump_json(), self._lease.holder)
        except BaseException:
            board.unsaved = True
            raise
        board.news_saved = shown
        self._lease.observe(held=held and self._lease.held)

    async def _refused(self, board: Board, game: Game, job: Job, error: discord.HTTPException) -> None:
        code, team = code_of(error), _thread_team(job)
        thread = board.ledger.threads.get(team) if team is not None else None
        if isinstance(job, Show) and code in AUTOMOD and job.panel.key not in board.censored:
            board.censored += (job.panel.key,)
            board.replan()
        elif team is not None and thread and code == UNKNOWN_CHANNEL:
            board.lose_thread(team)
        elif thread and code == THREAD_ARCHIVED and await self._reopened(board, game, thread.id):
            thread.archived = False
        elif isinstance(job, Show) and job.panel.place == CHANNEL:
            await self._refused_in_channel(board, game, job.panel, error)
        else:
            self.give_up(board, job)

    async def _refused_in_channel(self, board: Board, game: Game, panel: Panel, error: discord.HTTPException) -> None:
        code, over = code_of(error), isinstance(game.stage, Over)
        if code == UNKNOWN_CHANNEL and not over:
            with suppress(RefusedError):
                await self._table.act(game.id, ChannelGone())
        elif code == THREAD_ARCHIVED and await self._reopened(board, game, board.channel_id):
            pass
        elif code not in AUTOMOD and (error.status in (403, 404) or code in (THREAD_ARCHIVED, THREAD_LOCKED)):
            board.blocked = True
        else:
            log.error("game %d: Discord would not take panel %s (%s)", game.id, panel.key, described(error))
            board.refused += (panel.key,)

    async def _reopened(self, board: Board, game: Game, thread_id: int) -> bool:
        """Unarchive a thread so that the job can be tried again, though not twice running."""
        mark = f"reopened.{thread_id}.{game.version}"
        if mark in board.attempted:
            return False
        board.attempted = (
            *(key for key in board.attempted if not key.startswith(f"reopened.{thread_id}")),
            mark,
        )
        try:
            await self._threads.reopen(thread_id)
        except discord.HTTPException as error:
            if is_passing(error):
                board.attempted = board.attempted[:-1]
                raise
            return False
        return True


def _thread_team(job: Job) -> int | None:
    match job:
        case Show(panel) if panel.place.kind == "thread":
            return panel.place.of
        case PrepareThread(team):
            return team
    return None
