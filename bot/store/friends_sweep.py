"""Deletes old drafts of friends' cards, and pictures that no card or game shows any more."""

from bot.store.database import Statement

DAYS_A_DRAFT_IS_KEPT = 7

_UNNEEDED = (
    "DELETE FROM friends_pictures WHERE NOT EXISTS (SELECT 1 FROM friends_shown s"
    " WHERE s.guild_id = friends_pictures.guild_id AND s.digest = friends_pictures.digest)"
    " AND NOT EXISTS (SELECT 1 FROM games WHERE games.guild_id = friends_pictures.guild_id"
    " AND games.state IN ('running', 'closing') AND games.id <= friends_pictures.kept_for)"
)


def unneeded_pictures(guild_id: int) -> Statement:
    return Statement(f"{_UNNEEDED} AND guild_id = ?", [guild_id])


def friends_leftovers(now: float) -> list[Statement]:
    """For every server."""
    old, values = "friends_cards WHERE state = 'draft' AND saved_at <= ?", [now - DAYS_A_DRAFT_IS_KEPT * 86400]
    return [
        Statement(f"DELETE FROM friends_shown WHERE card_id IN (SELECT id FROM {old})", values),
        Statement(f"DELETE FROM {old}", values),
        Statement(_UNNEEDED),
    ]
