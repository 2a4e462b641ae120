"""Each team's private thread. The calls go straight to the API, as an archived thread is in no cache."""

from collections.abc import Awaitable

import discord

from bot.rules.game import Game
from bot.ui.ledger import TeamThread
from bot.ui.panels.teams import team_label
from bot.ui.publishing.board import Board
from bot.ui.text import Text
from bot.ui.wire.failures import AUTOMOD, THREAD_ARCHIVED, UNKNOWN_CHANNEL, code_of, is_passing


async def _if_allowed(request: Awaitable[object]) -> None:
    try:
        await request
    except discord.HTTPException as error:
        if is_passing(error):
            raise


class Threads:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def prepare(self, board: Board, game: Game, team: int) -> None:
        """One step further: make the thread, add or remove one player, or stop players from inviting rivals."""
        thread = board.ledger.threads.get(team)
        if thread is None:
            board.ledger.threads[team] = TeamThread(id=await self._open(board, game, team))
            board.replan()
        elif absent := [p for p in game.team(team).player_ids if p not in (*thread.members, *thread.unreachable)]:
            await self._add(thread, absent[0])
        elif gone := [player for player in thread.members if player not in game.team(team).player_ids]:
            await _if_allowed(self._client.http.remove_user_from_thread(thread.id, gone[0]))
            thread.members = tuple(player for player in thread.members if player != gone[0])
        else:
            await _if_allowed(self._client.http.edit_channel(thread.id, invitable=False))
            thread.sealed = True
        board.unsaved = True

    async def archive(self, thread: TeamThread) -> None:
        await self._client.http.edit_channel(thread.id, archived=True)
        thread.archived = True

    async def reopen(self, thread_id: int) -> None:
        await self._client.http.edit_channel(thread_id, archived=False)

    async def _open(self, board: Board, game: Game, team: int) -> int:
        names = (
            f"{team_label(Text(game.options.language), team)} · El Ilustrado",
            f"El Ilustrado {team + 1}",
        )
        attempt = f"thread.{team}"
        if (attempt in board.attempted or board.resumed) and (found := await self._made_before(board, names)):
            return found
        board.attempted += (attempt,)
        try:
            return await self._create(board, names[0])
        except discord.HTTPException as error:
            if code_of(error) not in AUTOMOD:
                raise
            return await self._create(board, names[1])

    async def _create(self, board: Board, name: str) -> int:
        # Made invitable, since a bot without Manage Threads may otherwise be unable to add the players.
        thread = await self._client.http.start_thread_without_message(
            board.channel_id, name=name, auto_archive_duration=1440, type=12, invitable=True
        )
        return int(thread["id"])

    async def _made_before(self, board: Board, names: tuple[str, ...]) -> int | None:
        """Thread creation has no nonce, so look for the one that an unanswered request made."""
        me = self._client.user.id if self._client.user else 0
        for thread in (await self._client.http.get_active_threads(board.guild_id))["threads"]:
            ours = (int(thread["parent_id"]), int(thread["owner_id"])) == (board.channel_id, me)
            if ours and thread["name"] in names and int(thread["id"]) > board.game_id:
                return int(thread["id"])
        return None

    async def _add(self, thread: TeamThread, player: int) -> None:
        try:
            await self._client.http.add_user_to_thread(thread.id, player)
        except discord.HTTPException as error:
            if is_passing(error) or code_of(error) in (UNKNOWN_CHANNEL, THREAD_ARCHIVED):
                raise
            thread.unreachable += (player,)
        else:
            thread.members += (player,)
