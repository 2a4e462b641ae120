"""Cards as a deck holds them (`Card`) and as a game holds them (`DealtCard`)."""

import hashlib
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from bot.languages import LANGUAGES as LANGUAGES
from bot.languages import Language as Language
from bot.rules.frozen import Frozen

SLOTS = 6
MAX_CLUE = 80
MAX_PROMPT = 300
MAX_ANSWER = 100
MAX_EXPLANATION = 140

SUBJECTS = (
    "geography",
    "history",
    "science",
    "nature",
    "art",
    "books",
    "music",
    "screen",
    "sport",
    "food",
    "words",
    "everyday",
)

COUNTRIES = ("AR", "ES", "GB", "MX", "US")
"""Those that have cards of their own in the bundled deck."""


class Colour(StrEnum):
    BLUE = "blue"
    PINK = "pink"


def fingerprint(*parts: str) -> str:
    return hashlib.blake2b("\x1f".join(parts).encode(), digest_size=6).hexdigest()


class Item(Frozen):
    prompt: str = Field(default="", max_length=MAX_PROMPT)
    picture: str = ""
    """`kind:argument`, such as `flag:AR` or `upload:<sha256>`; empty for none."""
    answers: tuple[Annotated[str, Field(min_length=1, max_length=MAX_ANSWER)], ...] = Field(min_length=1)
    """The answer to show, then its aliases."""
    level: int = Field(default=2, ge=1, le=3)
    explanation: str = Field(default="", max_length=MAX_EXPLANATION)
    """A line for the reveal, where the answer alone would leave players puzzled."""

    @property
    def key(self) -> str:
        """Names the item in what a server has seen and taught, whichever card holds it."""
        return fingerprint(self.prompt, self.picture, self.answers[0])


class Card(Frozen):
    id: str
    colour: Colour
    clue: str = Field(min_length=1, max_length=MAX_CLUE)
    subject: str = ""
    is_list: bool = False
    items: tuple[Item, ...] = Field(min_length=SLOTS)
    country: str = ""
    """An ISO code, on a card that only that country's people can be expected to answer."""
    easy: bool = False
    """A child would get all six."""

    @property
    def key(self) -> str:
        return fingerprint("card", self.id)

    @property
    def has_pictures(self) -> bool:
        return any(item.picture for item in self.items)


class Author(Frozen):
    id: int
    name: str = ""


class Face(Frozen):
    """The side of a dealt card that players look at. A list card has no prompts or pictures."""

    colour: Colour
    clue: str
    is_list: bool = False
    prompts: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    authors: tuple[Author, ...] = ()
    """On a friends' card, who made each item."""


class DealtCard(Frozen):
    key: str
    subject: str = ""
    face: Face
    answers: tuple[tuple[str, ...], ...]
    """One entry for each of the six items; on a list card, one for every valid answer."""
    item_keys: tuple[str, ...] = ()
    """The six items' keys; empty on a list card."""
    explanations: tuple[str, ...] = ()
    """One for each of the six items, or none if no item has one."""
    learned: tuple[tuple[str, str], ...] = ()
    """(lesson key, answer key) pairs that this server's correctors have accepted before."""
    minds_accents: bool = False
    """A server's own card may be a language teacher's, so a match that differs in accents isn't locked."""

    def lesson_key(self, slot: int) -> str:
        return self.item_keys[slot] if self.item_keys else self.key
