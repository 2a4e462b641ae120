"""Each team's private thread."""

from collections.abc import Awaitable

import discord

from bot.ui.panels.panel import Place
from bot.ui.panels.teams import team_label
from bot.ui.publishing.jobs import AddPlayer, ArchiveThread, OpenThread, RemovePlayer, SealThread, ThreadJob
from bot.ui.publishing.publication import Publication
from bot.ui.text import Text
from bot.ui.wire.api import Api
from bot.ui.wire.failures import AUTOMOD, THREAD_ARCHIVED, UNKNOWN_CHANNEL, code_of, is_passing


async def _is_allowed(request: Awaitable[object], *serious: int) -> bool:
    """False for a refusal, unless its code is one of the serious ones."""
    try:
        await request
    except discord.HTTPException as error:
        if is_passing(error) or code_of(error) in serious:
            raise
        return False
    return True


class Threads:
    def __init__(self, api: Api) -> None:
        self._api = api

    async def do(self, known: Publication, job: ThreadJob | ArchiveThread) -> None:
        if isinstance(job, OpenThread):
            known.opened_thread(job.team, await self._open(known, job.team))
            return
        thread = known.ledger.threads[job.team]
        match job:
            case AddPlayer(_, player):
                adding = self._api.add_to_thread(thread.id, player)
                known.added(thread, player, reached=await _is_allowed(adding, UNKNOWN_CHANNEL, THREAD_ARCHIVED))
            case RemovePlayer(_, player):
                await _is_allowed(self._api.remove_from_thread(thread.id, player))
                known.removed(thread, player)
            case SealThread():
                await _is_allowed(self._api.seal_thread(thread.id))
                known.sealed(thread)
            case ArchiveThread():
                await self._api.set_archived(thread.id, True)
                known.set_archived(thread, True)

    async def reopen(self, known: Publication, place: Place, thread_id: int) -> bool:
        """Unarchive a thread so that a job can be tried again, though not twice running."""
        lane, version = known.lanes[place], known.game.version
        if lane.reopened_at == version:
            return False
        allowed = await _is_allowed(self._api.set_archived(thread_id, False))
        lane.reopened(version)
        return allowed

    async def _open(self, known: Publication, team: int) -> int:
        game, lane = known.game, known.lanes[Place("thread", team)]
        names = (f"{team_label(Text(game.options.language), team)} · El Ilustrado", f"El Ilustrado {team + 1}")
        # Thread creation has no nonce, so look for the one that an unanswered request made.
        if lane.asked_for_thread:
            for thread_id, name in await self._api.own_threads(game.guild_id, game.channel_id):
                if name in names and thread_id > game.id:
                    return thread_id
        lane.ask_for_thread()
        try:
            return await self._api.open_thread(game.channel_id, names[0])
        except discord.HTTPException as error:
            if code_of(error) not in AUTOMOD:
                raise
            return await self._api.open_thread(game.channel_id, names[1])
