"""A message that a game wants on screen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import orjson

from bot.ui.panels.widgets import Widget, image


class Place(NamedTuple):
    kind: Literal["channel", "thread", "dm"]
    of: int = 0
    """The thread's team, or the DM's user."""


CHANNEL = Place("channel")


class Picture(NamedTuple):
    """An image that is drawn only when it has to be uploaded. Within one panel, a name stands for one image."""

    filename: str
    alt: str
    draw: Callable[..., bytes]
    args: tuple[Any, ...]

    @property
    def widget(self) -> Widget:
        return image(self.filename, self.alt)


class Pad(NamedTuple):
    """Marks the panel whose delivery a team's clock waits for."""

    step: int
    team: int
    awaited: bool
    in_fallback: bool


@dataclass(slots=True)
class Panel:
    key: str
    """A finished stage's panel keeps the key that it had while live, so it replaces it."""
    body: list[Widget]
    place: Place = CHANNEL
    pictures: tuple[Picture, ...] = ()
    pings: tuple[int, ...] = ()
    only_if_sent: bool = False
    stays: bool = False
    """Its message is kept when it is no longer wanted, for a later stage to edit."""
    is_linked: bool = False
    """A later panel links to its message, and so is drawn again once that exists."""
    pad: Pad | None = None
    news: int = 0
    """The number of the news that it tells, or 0 for a live panel."""
    digest: int = field(init=False)
    filenames: tuple[str, ...] = field(init=False)

    def __post_init__(self) -> None:
        self.digest = hash(orjson.dumps(self.body))
        self.filenames = tuple(picture.filename for picture in self.pictures)
