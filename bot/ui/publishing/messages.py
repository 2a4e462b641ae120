"""Posting, editing and deleting one panel."""

from collections.abc import Callable

import discord
from discord.http import MultipartParameters
from discord.utils import MISSING

from bot.rules.cards import fingerprint
from bot.ui.gallery import Gallery
from bot.ui.ledger import Sent
from bot.ui.panels.panel import Panel, Place
from bot.ui.publishing.board import Board
from bot.ui.wire.failures import INVALID_BODY, REQUEST_ERRORS, UNKNOWN_MESSAGE, code_of, is_passing
from bot.ui.wire.raw import edit_of, request_for

MOST_REPOSTS = 50
_FILES_UNKNOWN = ("?",)


class Messages:
    def __init__(self, client: discord.Client, gallery: Gallery, now: Callable[[], float]) -> None:
        self._client = client
        self._gallery = gallery
        self._now = now

    async def show(self, board: Board, panel: Panel) -> None:
        digest = None
        board.begin_write(panel.key)
        try:
            sent = board.ledger.sent.get(panel.key)
            certain = await (self._edit(board, panel, sent) if sent else self._post(board, panel))
            digest = panel.digest if certain else None
        except discord.NotFound as error:
            if code_of(error) != UNKNOWN_MESSAGE or board.ledger.reposts.get(panel.key, 0) > MOST_REPOSTS:
                raise
            board.lose(panel.key)
        finally:
            board.end_write(panel.key, digest)

    async def delete(self, board: Board, key: str) -> None:
        if sent := board.ledger.sent.get(key):
            await self._client.http.delete_message(sent.channel_id, sent.message_id)
        board.drop(key)

    async def _post(self, board: Board, panel: Panel) -> bool:
        """False if the nonce may have returned an earlier try's message, whose content could be older."""
        channel_id = await self._channel_id(board, panel.place)
        files = await self._gallery.files(board.guild_id, panel.pictures)
        first_try = panel.key not in board.attempted
        if first_try:
            board.attempted += (panel.key,)
        reposts = board.ledger.reposts.get(panel.key, 0)
        pings = () if reposts else panel.pings
        nonce = fingerprint(str(board.game_id), panel.key, str(channel_id), str(reposts))
        board.in_doubt[panel.key] = panel
        try:
            with request_for(panel.body, pings, files=files or MISSING, nonce=nonce + panel.key[:12]) as request:
                message = await self._client.http.send_message(channel_id, params=request)
        except REQUEST_ERRORS as error:
            if not is_passing(error):
                board.in_doubt.pop(panel.key, None)
            raise
        certain = first_try and not board.resumed
        board.record(panel, channel_id, int(message["id"]), panel.filenames if certain else _FILES_UNKNOWN)
        board.chatter.pop(channel_id, None)
        return certain

    async def _edit(self, board: Board, panel: Panel, sent: Sent) -> bool:
        keeps_files = sent.filenames == panel.filenames
        if not keeps_files:
            sent.filenames = _FILES_UNKNOWN
        try:
            await self._send_edit(board, panel, sent, keeps_files=keeps_files)
        except discord.HTTPException as error:
            if not (keeps_files and panel.pictures and code_of(error) == INVALID_BODY):
                raise
            await self._send_edit(board, panel, sent, keeps_files=False)
        if board.ledger.sent.get(panel.key) is not sent:
            return False
        board.record(panel, sent.channel_id, sent.message_id, panel.filenames)
        return True

    async def _send_edit(self, board: Board, panel: Panel, sent: Sent, *, keeps_files: bool) -> None:
        async def content() -> MultipartParameters:
            if keeps_files:
                return edit_of(panel.body)
            return request_for(panel.body, attachments=await self._gallery.files(board.guild_id, panel.pictures))

        token = board.tokens.get(panel.key)
        if token and token.expires > self._now():
            try:
                with await content() as request:
                    await token.edit(request)
            except REQUEST_ERRORS as error:
                board.tokens.pop(panel.key, None)
                if is_passing(error):
                    raise
            else:
                return
        with await content() as request:
            await self._client.http.edit_message(sent.channel_id, sent.message_id, params=request)

    async def _channel_id(self, board: Board, place: Place) -> int:
        if place.kind == "channel":
            return board.channel_id
        if place.kind == "thread":
            return board.ledger.threads[place.of].id
        if place.of not in board.ledger.dms:
            board.ledger.dms[place.of] = int((await self._client.http.start_private_message(place.of))["id"])
            board.unsaved = True
            board.replan()
        return board.ledger.dms[place.of]
