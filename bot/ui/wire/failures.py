"""Failed requests, sorted by what can be done about them."""

import aiohttp
import discord

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
ALREADY_ACKNOWLEDGED = 40060
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
AUTOMOD = (200000, 200001, 20031, 240000)

REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""`OSError` covers time-outs and Linux's connection resets, which discord.py lets through."""


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether the same request may work later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (408, 429)
    return isinstance(error, REQUEST_ERRORS)


def described(error: BaseException) -> str:
    """For logs. The library's own message may quote a player's text or an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
