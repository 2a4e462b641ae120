"""What the publisher has done for a game, saved so that a restart repeats none of it."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.ui.panels.panel import Place


@dataclass(slots=True)
class Sent:
    place: Place
    channel_id: int
    message_id: int
    filenames: tuple[str, ...] = ()
    attachment_ids: tuple[int, ...] = ()
    """Of those files, if Discord gave them."""
    stays: bool = False


@dataclass(slots=True)
class TeamThread:
    id: int
    members: tuple[int, ...] = ()
    unreachable: tuple[int, ...] = ()
    """Teammates whom Discord would not add."""
    sealed: bool = False
    archived: bool = False


class Ledger(BaseModel):
    sent: dict[str, Sent] = {}
    reposts: dict[str, int] = {}
    """How often a panel has been posted anew, since each posting needs its own nonce."""
    news_shown: int = 0
    settled: set[str] = set()
    """Panels that are finished, of news that is not yet wholly shown."""
    threads: dict[int, TeamThread] = {}
    lost_threads: dict[int, int] = {}
    dms: dict[int, int] = {}
