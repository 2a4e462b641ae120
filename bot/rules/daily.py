"""One person's try at a day's card."""

from typing import Literal, NamedTuple

from bot.rules.cards import DealtCard, Language
from bot.rules.clocks import GRACE_SECONDS
from bot.rules.open_card import OpenCard
from bot.rules.options import Options

SECONDS = 120
ANSWERS_KEPT_SECONDS = 7 * 86400


class Try(NamedTuple):
    person: int
    day: int
    state: Literal["running", "marked", "forgotten"]
    language: Language
    started_at: float
    marks: tuple[bool, ...] = ()
    seconds: int = 0
    text_only: bool = False

    @property
    def points(self) -> int:
        return sum(self.marks)

    @property
    def ends(self) -> float:
        return self.started_at + SECONDS

    @property
    def closes(self) -> float:
        """A form that was open at the buzzer can be sent until then."""
        return self.ends + GRACE_SECONDS

    def marked(self, marks: tuple[bool, ...], now: float) -> "Try":
        return self._replace(state="marked", marks=marks, seconds=min(round(now - self.started_at), SECONDS))

    def open_card(self, card: DealtCard) -> OpenCard:
        """It belongs to no server, so it is judged alike in all of them."""
        return OpenCard(
            key=f"daily.{self.day}.{self.language}",
            card=card,
            options=Options(language=self.language, seconds=SECONDS, text_only=self.text_only),
            guild_id=0,
            ends=self.ends,
            kept_until=self.ends + ANSWERS_KEPT_SECONDS,
        )
