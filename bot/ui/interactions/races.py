"""Telling a player, privately, that a teammate's mark has just replaced theirs."""

import math
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.ui.wire.failures import REQUEST_ERRORS
from bot.ui.wire.raw import Token

# Later than this, the second player saw the first one's write and meant to change it.
RACE_SECONDS = 10


class _Write(NamedTuple):
    user_id: int
    token: Token


class Races:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._recent: TTLCache[Hashable, _Write] = TTLCache(math.inf, RACE_SECONDS, now)

    def wrote(self, spot: Hashable, interaction: discord.Interaction) -> Token | None:
        """Note a write, and give the way to reach whoever it beat."""
        loser = self._recent.get(spot)
        self._recent[spot] = _Write(interaction.user.id, Token.of(interaction, self._now()))
        return loser.token if loser and loser.user_id != interaction.user.id else None


async def tell(loser: Token, sentence: str) -> None:
    with suppress(*REQUEST_ERRORS):
        await loser.whisper(sentence)
