"""Picking a card from the three envelopes."""

from collections.abc import Iterator

from bot.rules.actions import Pick
from bot.rules.stages import Picking
from bot.ui.cog import GameCog
from bot.ui.interactions.router import Press
from bot.ui.panels.bylines import authors_of
from bot.ui.panels.markup import mentions
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import CARD_COLOURS, Screen
from bot.ui.panels.widgets import Style, divider, rows, text

# A phone cuts a longer button label short, so longer clues are listed above lettered buttons.
WHOLE_LABEL = 34
_LETTERS = "ABC"


class Selection(GameCog):
    async def cog_load(self) -> None:
        self.screens.on_stage(Picking, self._panels)
        self.services.router.on(pick=self.pick)

    async def pick(self, press: Press) -> None:
        await self.play(press, Pick(press.actor, press.step, press.args[0]))

    def _panels(self, s: Screen, stage: Picking) -> Iterator[Panel]:
        this_round, colour = self.screens.round_of(s.scene), s.kind.colour
        intro = [this_round.intro(s), divider()] if stage.opens_round else []
        if not s.view.live:
            outcome = text(_outcome(s, stage))
            yield s.panel("pick", [*intro, outcome], CARD_COLOURS[colour], only_if_sent=stage.clue is None)
            return
        people, clues = s.people_of(stage.picker), list(enumerate(s.view.clues))
        spelt_out = any(len(clue) > WHOLE_LABEL for _, clue in clues)
        labels = _LETTERS if spelt_out else [s.label(clue) for _, clue in clues]
        buttons = [s.button("pick", i, label=labels[i], style=Style.PRIMARY) for i, _ in clues]
        parts = [
            *intro,
            text(this_round.pick_request(s, stage.picker, stage.team), mentions(people)),
            text(*_listed(s, lettered=spelt_out)),
            *rows(buttons, 3 if spelt_out else 1),
            text(s.clock("clock.pick")),
        ]
        yield s.panel("pick", parts, CARD_COLOURS[colour], pings=people)


def _listed(s: Screen, *, lettered: bool) -> Iterator[str]:
    """The clues that their buttons can't tell in full: long ones, and those with authors."""
    for letter, clue, authors in zip(_LETTERS, s.view.clues, s.view.clue_authors or ((),) * 3, strict=False):
        signature = f" · ✍️ {authors_of(s.say, authors, s.plain)}" if authors else ""
        if lettered or authors:
            yield (f"`{letter}` " if lettered else "") + f"**{s.plain(clue)}**{signature}"


def _outcome(s: Screen, stage: Picking) -> str:
    if stage.clue is None:
        return s.say("pick.void", team=s.team(stage.team))
    how = "chance" if stage.by is None else "own" if stage.picker == stage.team else "imposed"
    return s.say(f"pick.{how}", team=s.team(stage.team), picker=s.team(stage.picker), clue=s.plain(stage.clue))
