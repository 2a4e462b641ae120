"""What a lobby can set."""

from pydantic import Field

from bot.rules.cards import Language
from bot.rules.frozen import Frozen

MIN_SECONDS = 15
MAX_SECONDS = 600
HOUSE_RULES = ("pencil", "duel_minimum", "duels_at_once")
DEFAULT_CARDS, MAX_CARDS = 5, 20


class Options(Frozen):
    language: Language = "en"
    seconds: int = Field(default=120, ge=MIN_SECONDS, le=MAX_SECONDS)
    starting_team: int | None = None
    pencil: bool = False
    duel_minimum: bool = False
    duels_at_once: bool = False
    paced: bool = False
    """Reveals are held, sheets with no doubt stand early, and the slow are reminded. Off only in 1.0 games."""
    text_only: bool = False
    left_out: tuple[str, ...] = ()
    easy: bool = False
    countries: tuple[str, ...] = ()
    bundled: bool = True
    decks: tuple[int, ...] = ()
    top_up: bool = False
    friends: bool = False
    cards: int = Field(default=0, ge=0, le=MAX_CARDS)
    """How many a crowd plays. In a team game it is 0, as the rounds decide."""
