"""The things that the publisher can have to do. Each is done in one lane."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.actions import Action
from bot.ui.panels.panel import Panel, Place

Lane = Place | Literal["reports", "ledger"]
"""Work in one lane is done in order; lanes don't wait for each other."""


@dataclass(frozen=True)
class Show:
    """Post the panel, or edit its message if it has one."""

    panel: Panel


@dataclass(frozen=True)
class Delete:
    key: str


@dataclass(frozen=True)
class OpenThread:
    team: int


@dataclass(frozen=True)
class AddPlayer:
    team: int
    player: int


@dataclass(frozen=True)
class RemovePlayer:
    team: int
    player: int


@dataclass(frozen=True)
class SealThread:
    """Stop players from inviting rivals."""

    team: int


@dataclass(frozen=True)
class ArchiveThread:
    team: int


@dataclass(frozen=True)
class Report:
    """Tell the game what has become of its panels."""

    action: Action


@dataclass(frozen=True)
class SaveLedger:
    pass


ThreadJob = OpenThread | AddPlayer | RemovePlayer | SealThread
Job = Show | Delete | ThreadJob | ArchiveThread | Report | SaveLedger
