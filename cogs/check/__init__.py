"""`/ilustrado check`: tries on real Discord each thing that the bot assumes of it."""

from cogs.check.cog import Check

__all__ = ["Check"]
