"""Answering a card: by buttons and forms on a pad, or by typing."""

from cogs.answering.buttons import PadButtons
from cogs.answering.forms import PadForms
from cogs.answering.typed import Typing

__all__ = ["PadButtons", "PadForms", "Typing"]
