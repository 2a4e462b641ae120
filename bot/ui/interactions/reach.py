"""Ways to reach a player in private through their own presses, which cost no limited request."""

from collections.abc import Callable

import discord
from cachetools import TTLCache

from bot.ui.wire.raw import TOKEN_SECONDS, Token

MOST_PEOPLE = 8192


class Reach:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._forms: TTLCache[tuple[int, int], Token] = TTLCache(MOST_PEOPLE, TOKEN_SECONDS, now)
        self._pads: TTLCache[tuple[int, int, int], Token] = TTLCache(MOST_PEOPLE, TOKEN_SECONDS, now)

    def note_form(self, game_id: int, interaction: discord.Interaction) -> None:
        self._forms[game_id, interaction.user.id] = Token.of(interaction, self._now())

    def last_form(self, game_id: int, person: int) -> Token | None:
        return self._forms.get((game_id, person))

    def note_private_pad(self, game_id: int, step: int, interaction: discord.Interaction) -> None:
        self._pads[game_id, step, interaction.user.id] = Token.of(interaction, self._now())

    def private_pad(self, game_id: int, step: int, person: int) -> Token | None:
        return self._pads.get((game_id, step, person))
