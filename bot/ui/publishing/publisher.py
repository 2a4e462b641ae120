"""The publisher as the table and the cogs see it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError

from bot.rules.cards import LANGUAGES
from bot.rules.game import Game
from bot.rules.stages import Over
from bot.rules.views import Audiences
from bot.store.games import SavedGame
from bot.table.table import Act
from bot.ui.interactions.reply import Reply
from bot.ui.ledger import Ledger, Sent
from bot.ui.panels.markup import link_to
from bot.ui.panels.panel import CHANNEL
from bot.ui.panels.screens import Screens
from bot.ui.publishing.lanes import Lanes
from bot.ui.publishing.publication import Publication
from bot.ui.text import Text, language_of
from bot.ui.wire.api import Api
from bot.ui.wire.failures import REQUEST_ERRORS
from bot.ui.wire.raw import Token

log = logging.getLogger(__name__)

MESSAGES_THAT_BURY = 5
# After this many, something is cleaning the channel, and a deleted panel waits for its next change.
PROMPT_REPOSTS = 3
VERDICT_SECONDS = 2


class Publisher:
    def __init__(self, api: Api, screens: Screens, lanes: Lanes, now: Callable[[], float]) -> None:
        self._api = api
        self._screens = screens
        self._lanes = lanes
        self._now = now
        self._games: dict[int, Publication] = {}
        self._by_channel: dict[int, Publication] = {}

    @property
    def is_idle(self) -> bool:
        """No request is under way or waiting to be tried again."""
        return all(known.is_idle for known in self._games.values())

    # What the table tells it, and asks

    def adopt(self, game: Game, saved: SavedGame, act: Act) -> None:
        try:
            ledger = Ledger.model_validate_json(saved.ledger or "{}")
        except ValidationError:
            log.warning("game %d: its ledger is unreadable, so its panels are posted anew", game.id)
            ledger = Ledger()
        self._track(Publication(game, act, ledger))

    def changed(self, game: Game, act: Act, only: Audiences = None) -> None:
        if isinstance(game.stage, Over) and game.stage.archived:
            self.closed(game.id)
            return
        known = self._games.get(game.id) or self._track(Publication(game, act))
        known.follow(game, only)
        # Soon, not now: the press that caused the change gets to answer with its own panel first.
        asyncio.get_running_loop().call_soon(self._lanes.pump, known)

    def closed(self, game_id: int) -> None:
        if known := self._games.pop(game_id, None):
            known.close()
            if self._by_channel.get(known.game.channel_id) is known:
                del self._by_channel[known.game.channel_id]

    def unreadable(self, game_id: int, channel_id: int) -> None:
        self.closed(game_id)
        self._lanes.tasks.start(self._apologise(game_id, channel_id))

    def has_shown(self, game_id: int) -> bool:
        known = self._games.get(game_id)
        return known is None or known.wanted_since is None

    def news_shown(self, game_id: int) -> int:
        known = self._games.get(game_id)
        return known.news_saved if known else 0

    # For the cogs

    async def answer(self, reply: Reply, game_id: int) -> None:
        """Answer a press with its panel as it now is, which costs nothing against the global rate limit."""
        known = self._games.get(game_id)
        if reply.origin is None:
            # A form whose message has gone: there is nothing to update, and a deferral would think for ever.
            language = known.game.options.language if known else language_of(reply.interaction.locale)
            await reply.private(Text(language)("pad.saved"))
            return
        key = known.key_of(reply.origin.id) if known else None
        if known is None or key is None:
            await reply.defer()
            return
        panel = next((panel for panel in known.wanted(self._screens) if panel.key == key), None)
        digest = None
        known.begin_write(key)
        try:
            # A new picture takes too long to draw and upload for a first response.
            quick = panel is not None and panel.filenames == known.ledger.sent[key].filenames
            if panel and quick and await reply.update(panel.body):
                digest = panel.digest
                known.offered(panel)
            if digest is not None or await reply.defer():
                known.set_token(key, Token.of(reply.interaction, self._now()))
        finally:
            known.end_write(key, digest)
            self._lanes.pump(known)

    async def answer_with_first_panel(self, reply: Reply, game_id: int) -> bool:
        """Post a new game's lobby as the command's own response. False if it is posted apart instead."""
        known = self._games[game_id]
        if reply.begun:
            return False
        panel = known.wanted(self._screens)[0]
        known.begin_write(panel.key)
        try:
            shown = await reply.show(panel.body, public=True)
            if shown and (message_id := await reply.message_id()):
                known.delivered(panel.key, Sent(panel.place, known.game.channel_id, message_id))
        finally:
            known.end_write(panel.key, panel.digest)
            self._lanes.pump(known)
        return shown

    def refresh(self, game_id: int) -> None:
        """Write every live panel again, which brings back any that was deleted."""
        if known := self._games.get(game_id):
            known.doubt_everything()
            known.wake()
            self._lanes.pump(known)

    async def is_shut_out(self, game_id: int) -> bool:
        """Whether Discord refuses the channel's panels, after a moment's wait for those that are due."""
        known = self._games.get(game_id)
        with suppress(TimeoutError):
            async with asyncio.timeout(VERDICT_SECONDS):
                while known and (job := known.lanes[CHANNEL].task):
                    await asyncio.wait([job])
        return known is not None and known.blocked

    def readmit(self, game_id: int, user_id: int) -> None:
        """Add a player to their team's thread again. Discord doesn't tell the bot when someone leaves one."""
        if known := self._games.get(game_id):
            for thread in known.ledger.threads.values():
                known.removed(thread, user_id)
            known.wake()
            self._lanes.pump(known)

    def ledger_of(self, game_id: int) -> Ledger:
        known = self._games.get(game_id)
        return known.ledger if known else Ledger()

    def link_to_game(self, game: Game) -> str:
        panels = [sent.message_id for sent in self.ledger_of(game.id).sent.values() if sent.place == CHANNEL]
        return link_to(game.guild_id, game.channel_id, max(panels, default=None))

    def team_thread(self, channel_id: int, parent_id: int | None) -> tuple[int, int] | None:
        """The game and the team whose thread this is."""
        if known := self._by_channel.get(parent_id or 0):
            for team, thread in known.ledger.threads.items():
                if thread.id == channel_id:
                    return known.game.id, team
        return None

    def game_with_dm(self, user_id: int) -> int | None:
        return next((game_id for game_id, known in self._games.items() if user_id in known.ledger.dms), None)

    def chatted(self, game_id: int, channel_id: int) -> None:
        """Count a message under a pad, and post the pad again once it is buried."""
        if known := self._games.get(game_id):
            known.chatted_in(channel_id)
            if buried := {key for key, record in known.panels.items() if record.chatter >= MESSAGES_THAT_BURY}:
                for panel in known.wanted(self._screens):
                    if panel.key in buried and panel.pad and not panel.pad.in_fallback:
                        known.bury(panel.key)
                self._lanes.pump(known)

    def deleted(self, channel_id: int, parent_id: int | None, message_ids: set[int]) -> None:
        known = self._by_channel.get(channel_id) or self._by_channel.get(parent_id or 0)
        keys = [key for key, sent in known.ledger.sent.items() if sent.message_id in message_ids] if known else []
        if known and keys:
            for key in keys:
                if known.ledger.reposts.get(key, 0) < PROMPT_REPOSTS:
                    known.lose(key)
            self._lanes.pump(known)

    def thread_deleted(self, game_id: int, team: int) -> None:
        self._games[game_id].lose_thread(team)
        self._lanes.pump(self._games[game_id])

    # Stopping

    async def finish(self, seconds: float) -> None:
        await self._lanes.tasks.finish(seconds)

    def stand_down(self) -> None:
        for game_id in list(self._games):
            self.closed(game_id)
        self._lanes.tasks.cancel()

    def _track(self, known: Publication) -> Publication:
        self._games[known.game.id] = self._by_channel[known.game.channel_id] = known
        return known

    async def _apologise(self, game_id: int, channel_id: int) -> None:
        sentences = "\n".join(Text(language)("error.unreadable") for language in LANGUAGES)
        with suppress(*REQUEST_ERRORS):
            await self._api.say(channel_id, sentences, str(game_id))
