"""Posting, editing and deleting one panel."""

from collections.abc import Callable
from dataclasses import replace

import discord

from bot.rules.cards import fingerprint
from bot.ui.gallery import Gallery
from bot.ui.ledger import Sent
from bot.ui.panels.panel import Panel, Place
from bot.ui.publishing.publication import FILES_UNKNOWN, Publication
from bot.ui.wire.api import Api
from bot.ui.wire.failures import INVALID_BODY, REQUEST_ERRORS, UNKNOWN_MESSAGE, code_of, is_passing

MOST_REPOSTS = 50


class Messages:
    def __init__(self, api: Api, gallery: Gallery, now: Callable[[], float]) -> None:
        self._api = api
        self._gallery = gallery
        self._now = now

    async def show(self, known: Publication, panel: Panel) -> None:
        digest = None
        known.begin_write(panel.key)
        try:
            sent = known.ledger.sent.get(panel.key)
            certain = await (self._edit(known, panel, sent) if sent else self._post(known, panel))
            digest = panel.digest if certain else None
        except discord.NotFound as error:
            if code_of(error) != UNKNOWN_MESSAGE or known.ledger.reposts.get(panel.key, 0) > MOST_REPOSTS:
                raise
            known.lose(panel.key)
        finally:
            known.end_write(panel.key, digest)

    async def delete(self, known: Publication, key: str) -> None:
        if sent := known.ledger.sent.get(key):
            await self._api.delete(sent.channel_id, sent.message_id)
        known.drop(key)

    async def _post(self, known: Publication, panel: Panel) -> bool:
        """Whether the message is certain to hold this very panel."""
        channel_id = await self._channel_id(known, panel.place)
        files = await self._gallery.files(known.game.guild_id, panel.pictures)
        reposts = known.ledger.reposts.get(panel.key, 0)
        nonce = fingerprint(str(known.game.id), panel.key, str(channel_id), str(reposts)) + panel.key[:12]
        certain = known.begin_post(panel)
        try:
            message_id = await self._api.post(channel_id, panel.body, files, () if reposts else panel.pings, nonce)
        except REQUEST_ERRORS as error:
            if not is_passing(error):
                known.not_posted(panel.key)
            raise
        filenames = panel.filenames if certain else FILES_UNKNOWN
        known.delivered(panel.key, Sent(panel.place, channel_id, message_id, filenames))
        return certain

    async def _edit(self, known: Publication, panel: Panel, sent: Sent) -> bool:
        keeps_files = sent.filenames == panel.filenames
        if not keeps_files:
            known.doubt_files(panel.key)
        try:
            await self._send_edit(known, panel, sent, keeps_files=keeps_files)
        except discord.HTTPException as error:
            if not (keeps_files and panel.pictures and code_of(error) == INVALID_BODY):
                raise
            await self._send_edit(known, panel, sent, keeps_files=False)
        if known.ledger.sent.get(panel.key) is not sent:
            return False
        known.delivered(panel.key, replace(sent, filenames=panel.filenames))
        return True

    async def _send_edit(self, known: Publication, panel: Panel, sent: Sent, *, keeps_files: bool) -> None:
        async def files() -> list[discord.File] | None:
            return None if keeps_files else await self._gallery.files(known.game.guild_id, panel.pictures)

        token = known.panel(panel.key).token
        if token and token.expires > self._now():
            try:
                await token.edit(panel.body, await files())
                return
            except REQUEST_ERRORS as error:
                known.set_token(panel.key, None)
                if is_passing(error):
                    raise
        await self._api.edit(sent.channel_id, sent.message_id, panel.body, await files())

    async def _channel_id(self, known: Publication, place: Place) -> int:
        if place.kind == "channel":
            return known.game.channel_id
        if place.kind == "thread":
            return known.ledger.threads[place.of].id
        if place.of not in known.ledger.dms:
            known.opened_dm(place.of, await self._api.open_dm(place.of))
        return known.ledger.dms[place.of]
