"""Posting, editing and deleting one panel."""

from collections.abc import Callable
from dataclasses import replace

import discord

from bot.rules.cards import fingerprint
from bot.ui.gallery import Gallery
from bot.ui.ledger import Sent
from bot.ui.panels.panel import Panel, Place
from bot.ui.panels.widgets import text, words_of
from bot.ui.publishing.publication import FILES_UNKNOWN, Publication
from bot.ui.text import Text
from bot.ui.wire.api import Api
from bot.ui.wire.attachments import Kept, Uploads, attachment_ids
from bot.ui.wire.failures import AUTOMOD, INVALID_BODY, REQUEST_ERRORS, UNKNOWN_MESSAGE, code_of, is_passing
from bot.ui.wire.payloads import Posted

MOST_REPOSTS = 50


class Messages:
    def __init__(self, api: Api, gallery: Gallery, now: Callable[[], float]) -> None:
        self._api = api
        self._gallery = gallery
        self._now = now
        self._names_kept_files = True

    async def show(self, known: Publication, panel: Panel) -> None:
        digest = None
        known.begin_write(panel.key)
        try:
            sent = known.ledger.sent.get(panel.key)
            certain = await (self._edit(known, panel, sent) if sent else self._post(known, panel))
            if certain:
                digest = panel.digest
                known.offered(panel)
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

    async def shrink(self, known: Publication, key: str) -> None:
        if sent := known.ledger.sent.get(key):
            pointer = text(Text(known.game.options.language)("pad.moved"))
            await self._api.edit(sent.channel_id, sent.message_id, [pointer], [])
        known.drop(key)

    async def _post(self, known: Publication, panel: Panel) -> bool:
        """Whether the message is certain to hold this very panel."""
        channel_id = await self._channel_id(known, panel.place)
        files = await self._gallery.files(known.game.guild_id, panel.pictures)
        reposts, alert = known.ledger.reposts.get(panel.key, 0), _alert_in(panel)
        nonce = fingerprint(str(known.game.id), panel.key, str(channel_id), str(reposts)) + panel.key[:12]
        pings = () if reposts else panel.pings
        certain = known.begin_post(panel) or alert is not None
        try:
            if alert:
                message = await self._api.say(channel_id, alert, nonce, pings)
            else:
                message = await self._api.post(channel_id, panel.body, files, pings, nonce)
        except REQUEST_ERRORS as error:
            if not is_passing(error):
                known.not_posted(panel.key)
            raise
        filenames = panel.filenames if certain else FILES_UNKNOWN
        sent = Sent(panel.place, channel_id, int(message["id"]), filenames, attachment_ids(message, filenames))
        known.delivered(panel.key, sent, is_linked=panel.is_linked)
        return certain

    async def _edit(self, known: Publication, panel: Panel, sent: Sent) -> bool:
        ids = sent.attachment_ids
        if sent.filenames != panel.filenames or not await self._edit_keeping_files(known, panel, sent):
            known.doubt_files(panel.key)
            ids = attachment_ids(await self._send_edit(known, panel, sent, None), panel.filenames)
        if known.ledger.sent.get(panel.key) is not sent:
            return False
        known.delivered(panel.key, replace(sent, filenames=panel.filenames, attachment_ids=ids))
        return True

    async def _edit_keeping_files(self, known: Publication, panel: Panel, sent: Sent) -> bool:
        """False if Discord wants the pictures again. Of the two ways to keep them, the last that worked goes first."""
        named = Kept(tuple(zip(sent.attachment_ids, sent.filenames, strict=False)))
        ways = [named, Kept()] if named.named else [named]
        for kept in ways if self._names_kept_files else reversed(ways):
            try:
                await self._send_edit(known, panel, sent, kept)
            except discord.HTTPException as error:
                if not panel.pictures or code_of(error) != INVALID_BODY:
                    raise
            else:
                self._names_kept_files = kept is named if named.named else self._names_kept_files
                return True
        return False

    async def _send_edit(self, known: Publication, panel: Panel, sent: Sent, kept: Kept | None) -> Posted:
        async def files() -> Uploads | Kept:
            return await self._gallery.files(known.game.guild_id, panel.pictures) if kept is None else kept

        if known.can_use_token(panel.key, self._now()) and (token := known.panel(panel.key).token):
            try:
                return await token.edit(panel.body, await files())
            except REQUEST_ERRORS as error:
                # A body that is refused would be refused in the channel too, and says nothing against the token.
                if code_of(error) in (INVALID_BODY, *AUTOMOD):
                    raise
                known.set_token(panel.key, None)
                if is_passing(error):
                    raise
        return await self._api.edit(sent.channel_id, sent.message_id, panel.body, await files())

    async def _channel_id(self, known: Publication, place: Place) -> int:
        if place.kind == "channel":
            return known.game.channel_id
        if place.kind == "thread":
            return known.ledger.threads[place.of].id
        if place.of not in known.ledger.dms:
            known.opened_dm(place.of, await self._api.open_dm(place.of))
        return known.ledger.dms[place.of]


def _alert_in(panel: Panel) -> str | None:
    """News that only calls people goes as a plain message, as phones are said to show other pings without words."""
    return words_of(panel.body) if panel.news and panel.pings else None
