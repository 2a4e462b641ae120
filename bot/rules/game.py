"""A whole game: the one value that is saved."""

import random
from dataclasses import dataclass
from typing import Literal

from bot.rules.cards import DealtCard
from bot.rules.envelopes import Envelopes
from bot.rules.frozen import Frozen, Slim
from bot.rules.options import Options
from bot.rules.people import Team
from bot.rules.scene import NO_SCENE, News, Scene
from bot.rules.sheets import Sheet

PauseReason = Literal["host", "idle", "cannot_post", "outage"]

_SCENE_FIELDS = tuple(Scene.model_fields)


class Clock(Frozen):
    started: float
    ends: float
    shown: int
    """The second that countdowns point at."""
    reminded: bool = False


class Pause(Frozen):
    number: int
    """Tells one pause of a game from the next."""
    reason: PauseReason
    since: float
    by: str = ""


class Closed(Frozen):
    """The last card that was handed in, for lines that come just too late."""

    round: int
    writers: tuple[int, ...]
    at: float
    grace_ends: float
    was_cut: bool

    @property
    def ran_out(self) -> bool:
        return self.was_cut or self.grace_ends <= self.at


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally(Slim):
    """What one sheet came to."""

    round: int
    team: int
    writers: tuple[int, ...]
    subject: str
    right: int
    points: int
    won_duel: bool = False
    scorers: tuple[int, ...] = ()
    """Who wrote each right answer."""
    stumper: tuple[str, str] | None = None


class Stand(Frozen):
    """A duel's card that someone is playing along with, until their answers are counted."""

    step: int
    card: DealtCard


class Game(Scene):
    format: Literal[1] = 1
    id: int
    version: int = 0
    guild_id: int
    channel_id: int
    threadless: bool = False
    host: int
    host_active_at: float = 0
    seed: int
    options: Options
    starter: int = 0
    blue: Envelopes = Envelopes()
    pink: Envelopes = Envelopes()
    pile: tuple[Sheet, ...] = ()
    """Sheets that stay face down until every team has answered every card."""
    closed: Closed | None = None
    cards_played: int = 0
    """How many times the clock has run."""
    stands: tuple[Stand, ...] = ()
    clock: Clock | None = None
    pause: Pause | None = None
    acted: bool = False
    """A person has done something during this wait."""
    idle_waits: int = 0
    barred: tuple[int, ...] = ()
    tallies: tuple[Tally, ...] = ()
    news: tuple[News, ...] = ()
    news_count: int = 0

    @property
    def scene(self) -> Scene:
        return NO_SCENE.but(**{name: getattr(self, name) for name in _SCENE_FIELDS})

    def chance(self, purpose: str) -> random.Random:
        return random.Random(f"{self.seed}:{self.step}:{purpose}")

    def with_team(self, changed: Team) -> "Game":
        return self.but(teams=tuple([changed if team.id == changed.id else team for team in self.teams]))

    def announcing(self, news: News) -> "Game":
        number = self.news_count + 1
        return self.but(news=(*self.news, news.but(number=number)), news_count=number)
