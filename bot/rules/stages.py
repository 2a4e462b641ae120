"""The stages that a game can be in. Rounds only arrange them."""

from typing import Annotated, Literal, Self

from pydantic import Field

from bot.rules.envelopes import Supply
from bot.rules.frozen import Frozen
from bot.rules.people import Player
from bot.rules.rivalry import Rivalry
from bot.rules.sheets import Sheet
from bot.rules.stock import Stock

EQUIPO, DUELO, ULTIMO_ELIGE, TODOS_TODAS = ROUNDS = (1, 2, 3, 4)
"""Where each kind of round comes in the rulebook's game. In any other, ask `rounds.kind_of`."""
RULEBOOK = ("equipo", "duelo", "ultimo_elige", "todos_todas")

Ending = Literal["finished", "ended", "expired", "abandoned", "gone"]


class Lobby(Frozen):
    kind: Literal["lobby"] = "lobby"
    supply: Supply
    """The cards in the decks that the options choose."""
    stock: Stock = Stock()
    rivalry: Rivalry = ()
    """That of the channel's last game."""


class Picking(Frozen):
    kind: Literal["picking"] = "picking"
    picker: int
    team: int
    """Who will play the card."""
    opens_round: bool = False
    clue: str | None = None
    by: int | None = None
    """Who picked, or nobody when chance did."""


class Naming(Frozen):
    kind: Literal["naming"] = "naming"


class SheetStage(Frozen):
    sheets: tuple[Sheet, ...]

    def sheet_of(self, team: int | None) -> Sheet | None:
        for sheet in self.sheets:
            if sheet.key == team:
                return sheet
        return None

    def with_sheet(self, changed: Sheet) -> Self:
        return self.but(sheets=tuple([changed if sheet.key == changed.key else sheet for sheet in self.sheets]))


class Answering(SheetStage):
    kind: Literal["answering"] = "answering"
    phase: Literal["ready", "dealing", "writing"]
    warned: bool = False
    cut_by: int | None = None
    """Set once every duel in play has been cut, which stops the stage's clock."""

    def is_cut(self, sheet: Sheet) -> bool:
        return self.cut_by is not None or sheet.cut_by is not None


class Correcting(SheetStage):
    kind: Literal["correcting"] = "correcting"
    phase: Literal["marking", "appealing", "deciding", "showing"] = "marking"


class Crowd(Frozen):
    """One card of a crowd's game, from its first showing to its reveal."""

    kind: Literal["crowd"] = "crowd"
    phase: Literal["writing", "counting", "offering", "reviewing", "scoring", "reveal"] = "writing"
    answering: int = 0
    """How many have opened it or, at the reveal, answered it."""
    offered: bool = False
    """The host has been called to review."""
    doubts: int = 0
    rulings: tuple[tuple[int, bool], ...] = ()
    """By group of guesses."""
    reviewer: Player | None = None
    right: tuple[int, ...] = ()
    """How many got each answer."""
    own_slots: tuple[int, ...] = ()
    """Those whose author answered the others, and so couldn't miss them."""


class Over(Frozen):
    kind: Literal["over"] = "over"
    ending: Ending
    rematched: bool = False
    archived: bool = False


Stage = Annotated[Lobby | Picking | Naming | Answering | Correcting | Crowd | Over, Field(discriminator="kind")]
