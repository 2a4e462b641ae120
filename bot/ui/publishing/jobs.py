"""The things that the publisher can have to do. Each is done in one lane."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.actions import Action
from bot.ui.panels.panel import CHANNEL, Panel, Place

Lane = Place | Literal["counts", "reports", "ledger"]
"""Work in one lane is done in order; lanes don't wait for each other.

`counts` holds the channel's edits that only say how far the writers have got, and rests after each.
"""


@dataclass(frozen=True)
class Show:
    """Post the panel, or edit its message if it has one."""

    panel: Panel
    minor: bool = False


@dataclass(frozen=True)
class Delete:
    key: str


@dataclass(frozen=True)
class Shrink:
    """Leave a line in place of a pad that was posted anew. Deleting it could break the forms open on it."""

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
class TellTheGame:
    """Tell the game what has become of its panels."""

    action: Action


@dataclass(frozen=True)
class SaveLedger:
    pass


ThreadJob = OpenThread | AddPlayer | RemovePlayer | SealThread
Job = Show | Delete | Shrink | ThreadJob | ArchiveThread | TellTheGame | SaveLedger


def is_minor(job: Job) -> bool:
    """Whether nobody is waiting for it, so that it gives way to cards and prompts."""
    return job.minor if isinstance(job, Show) else isinstance(job, Delete | Shrink | SealThread | ArchiveThread)


def place_of(lane: Lane) -> Place | None:
    return lane if isinstance(lane, Place) else CHANNEL if lane == "counts" else None
