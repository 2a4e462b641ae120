"""Telling a player, privately, that a teammate's write has just replaced theirs."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.ui.wire.failures import REQUEST_ERRORS
from bot.ui.wire.raw import Token

# Later than this, the second player saw the first one's write and meant to change it.
RACE_SECONDS = 10


class _Write(NamedTuple):
    user_id: int
    token: Token
    at: float


class Races:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._recent: dict[Hashable, _Write] = {}

    def wrote(self, spot: Hashable, interaction: discord.Interaction) -> Token | None:
        """Note a write, and give the way to reach whoever it beat."""
        now = self._now()
        while self._recent and now - self._recent[oldest := next(iter(self._recent))].at > RACE_SECONDS:
            del self._recent[oldest]
        loser = self._recent.pop(spot, None)
        self._recent[spot] = _Write(interaction.user.id, Token.of(interaction, now), now)
        return loser.token if loser and loser.user_id != interaction.user.id else None

    def forget(self) -> None:
        self._recent.clear()


async def tell(loser: Token, sentence: str) -> None:
    with suppress(*REQUEST_ERRORS):
        await loser.whisper(sentence)
