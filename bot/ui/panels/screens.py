"""From a game to the panels that it wants. The cogs say how each stage and round looks."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from bot.rules.game import Game
from bot.rules.people import HOUSE_TEAM
from bot.rules.scene import Moment, Notice
from bot.rules.stages import Answering
from bot.rules.views import view_of
from bot.ui.ledger import Ledger
from bot.ui.panels.panel import Panel
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import Screen
from bot.ui.text import Text

PanelMaker = Callable[[Screen, Any], Iterable[Panel]]
"""Gets the screen and its stage, or its notice."""


class Screens:
    notice: Callable[[Screen, Notice], Panel]
    pause: Callable[[Screen], Panel]

    def __init__(self) -> None:
        self.stages: dict[type, list[PanelMaker]] = {}
        self.rounds: dict[int, Round] = {}

    def on_stage(self, kind: type, maker: PanelMaker) -> None:
        self.stages.setdefault(kind, []).append(maker)

    def plan(self, game: Game, ledger: Ledger, censored: Collection[str] = ()) -> list[Panel]:
        """The news not yet shown, in order, and then the live panels."""
        panels = list(self._panels(game, ledger, censored=False))
        if censored:
            bare = self._panels(game, ledger, censored=True)
            return [quiet if panel.key in censored else panel for panel, quiet in zip(panels, bare, strict=True)]
        return panels

    def _panels(self, game: Game, ledger: Ledger, *, censored: bool) -> Iterator[Panel]:
        say = Text(game.options.language)

        def screen(moment: Moment | None = None, team: int | None = None) -> Screen:
            return Screen(view_of(game, moment, team), say, ledger, censored)

        def paint(moment: Moment | None = None) -> Iterator[Panel]:
            stage = moment.scene.stage if moment else game.stage
            writers = [sheet.team for sheet in stage.sheets] if isinstance(stage, Answering) else []
            for team in (None, *writers):
                if team != HOUSE_TEAM:
                    audience = screen(moment, team)
                    for maker in self.stages[type(stage)]:
                        yield from maker(audience, audience.scene.stage)

        for news in game.news:
            if news.number <= ledger.news_shown:
                continue
            panels: Iterable[Panel]
            if isinstance(news, Notice):
                panels = [self.notice(screen(), news)]
            elif news.kind == "round_ended":
                panels = [self.rounds[news.scene.round].recap(screen(news))]
            else:
                panels = paint(news) if news.kind != "warning" or news.scene.step == game.step else ()
            for panel in panels:
                panel.news = news.number
                panel.only_if_sent |= news.kind == "stage_aborted"
                yield panel
        yield from paint()
        if game.pause:
            yield self.pause(screen())
