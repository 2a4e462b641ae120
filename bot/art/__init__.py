"""The game's images, as PNG or JPEG bytes. Every function is pure, synchronous and safe to call from threads."""

from bot.art.card import card_filename, render_card, render_cover
from bot.art.fonts import can_draw
from bot.art.kinds.emoji import is_emoji_puzzle
from bot.art.layout import columns
from bot.art.pawns import Pawn
from bot.art.podium import render_podium
from bot.art.track import render_track

__all__ = [
    "Pawn",
    "can_draw",
    "card_filename",
    "columns",
    "is_emoji_puzzle",
    "render_card",
    "render_cover",
    "render_podium",
    "render_track",
]
