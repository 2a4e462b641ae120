"""Keeps lobbies up with their server's decks and friends' cards."""

from contextlib import suppress

from bot.rules.actions import Restock
from bot.rules.refusals import RefusedError
from bot.rules.stages import Lobby
from bot.store.database import StoreError
from bot.table.dealer import Dealer
from bot.table.table import Table

_TRIES = 3


async def restock(table: Table, dealer: Dealer, guild_id: int) -> None:
    """Count again for each of the server's lobbies, and once more if its options change meanwhile."""
    for game_id in [game_id for guild, game_id in table.games_by_guild() if guild == guild_id]:
        for _ in range(_TRIES):
            if (game := table.peek(game_id)) is None or not isinstance(game.stage, Lobby):
                break
            with suppress(RefusedError, StoreError):
                stock, supply = await dealer.stock(guild_id), await dealer.supply(guild_id, game.options)
                await table.act(game_id, Restock(stock, supply, game.options))
                break
