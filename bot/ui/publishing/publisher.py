"""The publisher as the table and the cogs see it."""

import asyncio
import logging
from contextlib import suppress

import discord
from pydantic import ValidationError

from bot.rules.cards import LANGUAGES
from bot.rules.game import Game
from bot.rules.stages import Over
from bot.store.games import SavedGame
from bot.table.table import Table
from bot.ui.interactions.reply import Reply
from bot.ui.ledger import Ledger
from bot.ui.panels.markup import link_to
from bot.ui.panels.panel import CHANNEL
from bot.ui.publishing.board import Board
from bot.ui.publishing.lanes import Lanes
from bot.ui.text import Text
from bot.ui.wire.failures import REQUEST_ERRORS
from bot.ui.wire.raw import Token

log = logging.getLogger(__name__)

MESSAGES_THAT_BURY = 5
# After this many, something is cleaning the channel, and a deleted panel waits for its next change.
PROMPT_REPOSTS = 3
VERDICT_SECONDS = 2


class Publisher:
    def __init__(self, client: discord.Client, table: Table, lanes: Lanes) -> None:
        self._client = client
        self._table = table
        self._lanes = lanes
        self._boards: dict[int, Board] = {}
        self._by_channel: dict[int, Board] = {}

    def adopt(self, saved: SavedGame) -> None:
        try:
            ledger = Ledger.model_validate_json(saved.ledger or "{}")
        except ValidationError:
            log.warning("game %d: its ledger is unreadable, so its panels are posted anew", saved.id)
            ledger = Ledger()
        board = Board(saved.id, saved.guild_id, saved.channel_id, ledger, ledger.news_shown, resumed=True)
        self._boards[saved.id] = self._by_channel[saved.channel_id] = board

    def changed(self, game: Game) -> None:
        if isinstance(game.stage, Over) and game.stage.archived:
            self._discard(game.id)
            return
        board = self._boards.get(game.id)
        if board is None:
            board = self._boards[game.id] = Board(game.id, game.guild_id, game.channel_id)
            self._by_channel[game.channel_id] = board
        board.replan()
        board.blocked &= game.pause is not None
        if isinstance(game.stage, Over) and game.stage.ending == "gone":
            board.blocked = True
            board.ledger = Ledger()
        # Soon, not now: the press that caused the change gets to answer with its own panel first.
        asyncio.get_running_loop().call_soon(self._pump_if_tracked, board)

    def has_shown(self, game_id: int) -> bool:
        board = self._boards.get(game_id)
        return board is None or board.wanted_since is None

    def news_shown(self, game_id: int) -> int:
        board = self._boards.get(game_id)
        return board.news_saved if board else 0

    def unreadable(self, game_id: int, channel_id: int) -> None:
        self._discard(game_id)
        self._lanes.tasks.start(self._apologise(game_id, channel_id))

    async def answer(self, reply: Reply, game_id: int) -> None:
        """Answer a press with its panel as it now is, which costs nothing against the global rate limit."""
        board = self._boards.get(game_id)
        key = board.key_of(reply.origin.id) if board and reply.origin else None
        if board is None or key is None:
            await reply.defer()
            return
        panel = next((panel for panel in self._lanes.plan(board) if panel.key == key), None)
        digest = None
        board.begin_write(key)
        try:
            # A new picture takes too long to draw and upload for a first response.
            quick = panel is not None and panel.filenames == board.ledger.sent[key].filenames
            if panel and quick and await reply.update(panel.body):
                digest = panel.digest
            if digest is not None or await reply.defer():
                board.tokens[key] = Token.of(reply.interaction, self._table.now())
        finally:
            board.end_write(key, digest)
            self._lanes.pump(board)

    async def answer_with_first_panel(self, reply: Reply, game_id: int) -> bool:
        """Post a new game's lobby as the command's own response. False if it is posted apart instead."""
        board = self._boards[game_id]
        if reply.begun:
            return False
        panel = self._lanes.plan(board)[0]
        board.begin_write(panel.key)
        try:
            shown = await reply.show(panel.body, public=True)
            if shown and (message_id := await reply.message_id()):
                board.record(panel, board.channel_id, message_id, ())
        finally:
            board.end_write(panel.key, panel.digest)
            self._lanes.pump(board)
        return shown

    def refresh(self, game_id: int) -> None:
        """Write every live panel again, which brings back any that was deleted."""
        if board := self._boards.get(game_id):
            board.digests.clear()
            board.refused = ()
            self._lanes.wake(board)

    async def is_shut_out(self, game_id: int) -> bool:
        """Whether Discord refuses the channel's panels, after a moment's wait for those that are due."""
        board = self._boards.get(game_id)
        with suppress(TimeoutError):
            async with asyncio.timeout(VERDICT_SECONDS):
                while board and (job := board.working.get(CHANNEL)):
                    await asyncio.wait([job])
        return board is not None and board.blocked

    def readmit(self, game_id: int, user_id: int) -> None:
        """Add a player to their team's thread again. Discord doesn't tell the bot when someone leaves one."""
        if board := self._boards.get(game_id):
            for thread in board.ledger.threads.values():
                thread.members = tuple(member for member in thread.members if member != user_id)
            self._lanes.wake(board)

    def ledger_of(self, game_id: int) -> Ledger:
        board = self._boards.get(game_id)
        return board.ledger if board else Ledger()

    def link_to_game(self, game: Game) -> str:
        panels = [sent.message_id for sent in self.ledger_of(game.id).sent.values() if sent.place == CHANNEL]
        return link_to(game.guild_id, game.channel_id, max(panels, default=None))

    def team_thread(self, channel_id: int, parent_id: int | None) -> tuple[int, int] | None:
        """The game and the team whose thread this is."""
        board = self._by_channel.get(parent_id or 0)
        for team, thread in board.ledger.threads.items() if board else ():
            if board and thread.id == channel_id:
                return board.game_id, team
        return None

    def game_with_dm(self, user_id: int) -> int | None:
        return next((board.game_id for board in self._boards.values() if user_id in board.ledger.dms), None)

    def chatted(self, game_id: int, channel_id: int) -> None:
        """Count a message under a pad, and post the pad again once it is buried."""
        board = self._boards.get(game_id)
        if board is None:
            return
        board.chatter[channel_id] = board.chatter.get(channel_id, 0) + 1
        if board.chatter[channel_id] >= MESSAGES_THAT_BURY:
            for panel in self._lanes.plan(board):
                sent = board.ledger.sent.get(panel.key)
                if panel.pad and not panel.pad.in_fallback and sent and sent.channel_id == channel_id:
                    board.bury(panel.key)
            self._lanes.pump(board)

    def deleted(self, channel_id: int, parent_id: int | None, message_ids: set[int]) -> None:
        board = self._by_channel.get(channel_id) or self._by_channel.get(parent_id or 0)
        keys = [key for key, sent in board.ledger.sent.items() if sent.message_id in message_ids] if board else []
        if board and keys:
            for key in keys:
                if board.ledger.reposts.get(key, 0) < PROMPT_REPOSTS:
                    board.lose(key)
            self._lanes.pump(board)

    def thread_deleted(self, game_id: int, team: int) -> None:
        self._boards[game_id].lose_thread(team)
        self._lanes.pump(self._boards[game_id])

    async def finish(self, seconds: float) -> None:
        await self._lanes.tasks.finish(seconds)

    def stand_down(self) -> None:
        for game_id in list(self._boards):
            self._discard(game_id)
        self._lanes.tasks.cancel()

    def _pump_if_tracked(self, board: Board) -> None:
        if self._boards.get(board.game_id) is board:
            self._lanes.pump(board)

    def _discard(self, game_id: int) -> None:
        if board := self._boards.pop(game_id, None):
            self._lanes.rest(board)
            if self._by_channel.get(board.channel_id) is board:
                del self._by_channel[board.channel_id]

    async def _apologise(self, game_id: int, channel_id: int) -> None:
        sentences = "\n".join(Text(language)("error.unreadable") for language in LANGUAGES)
        with suppress(*REQUEST_ERRORS):
            await self._client.get_partial_messageable(channel_id).send(sentences, nonce=str(game_id))
