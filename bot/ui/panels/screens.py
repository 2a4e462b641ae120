"""From a game to the panels that it wants. The cogs say how each stage and round looks."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from bot.rules.game import Game
from bot.rules.people import HOUSE_TEAM
from bot.rules.rounds import kind_of
from bot.rules.scene import Moment, Notice, Scene
from bot.rules.stages import Answering
from bot.rules.views import Audiences, view_of
from bot.ui.ledger import Ledger
from bot.ui.panels.notices import notice_panel, pause_panel
from bot.ui.panels.panel import Panel
from bot.ui.panels.rounds import Round
from bot.ui.panels.screen import Screen
from bot.ui.text import Text

PanelMaker = Callable[[Screen, Any], Iterable[Panel]]
"""Gets the screen and its stage."""


class Screens:
    def __init__(self) -> None:
        self._stages: dict[type, list[PanelMaker]] = {}
        self._news: dict[type, PanelMaker] = {}
        self._rounds: dict[str, Round] = {}

    def on_stage(self, kind: type, maker: PanelMaker) -> None:
        self._stages.setdefault(kind, []).append(maker)

    def on_news(self, kind: type, maker: PanelMaker) -> None:
        """For news that is neither a moment nor a notice. The maker gets it in the place of a stage."""
        self._news[kind] = maker

    def on_round(self, looks: Round) -> None:
        self._rounds[looks.kind] = looks

    def round_of(self, scene: Scene) -> Round:
        return self._rounds[kind_of(scene).name]

    def plan(self, game: Game, ledger: Ledger, censored: Collection[str] = (), only: Audiences = None) -> list[Panel]:
        """The news not yet shown, in order, and then the live panels."""
        panels = list(self._panels(game, ledger, only, censored=False))
        if censored:
            bare = self._panels(game, ledger, only, censored=True)
            panels = [quiet if panel.key in censored else panel for panel, quiet in zip(panels, bare, strict=True)]
        latest = {panel.key: panel for panel in panels}
        return [panel for panel in panels if not panel.stays or latest[panel.key] is panel]

    def _panels(self, game: Game, ledger: Ledger, only: Audiences, *, censored: bool) -> Iterator[Panel]:
        say = Text(game.options.language)

        def screen(moment: Moment | None = None, team: int | None = None) -> Screen:
            return Screen(view_of(game, moment, team), say, ledger, censored)

        def paint(moment: Moment | None = None) -> Iterator[Panel]:
            stage = moment.scene.stage if moment else game.stage
            writers = [sheet.key for sheet in stage.sheets] if isinstance(stage, Answering) else []
            for team in only or (None, *writers):
                if team != HOUSE_TEAM:
                    audience = screen(moment, team)
                    if team is None and moment is None and not only:
                        yield from self.round_of(game).lasting_panels(audience)
                    for maker in self._stages.get(type(stage), ()):
                        yield from maker(audience, audience.scene.stage)

        for news in game.news:
            if news.number <= ledger.news_shown:
                continue
            panels: Iterable[Panel]
            if isinstance(news, Notice):
                panels = [notice_panel(screen(), news)]
            elif not isinstance(news, Moment):
                panels = self._news[type(news)](screen(), news)
            elif news.kind == "round_ended":
                looks, ended = self.round_of(news.scene), screen(news)
                panels = [*looks.lasting_panels(ended), *([] if news.scene.in_last_round else [looks.recap(ended)])]
            elif news.kind == "stage_aborted":
                panels = [*self.round_of(news.scene).lasting_panels(screen(news)), *paint(news)]
            else:
                panels = paint(news) if news.kind != "warning" or news.scene.step == game.step else ()
            for panel in panels:
                panel.news = news.number
                panel.only_if_sent |= news.kind == "stage_aborted"
                yield panel
        yield from paint()
        if game.pause:
            yield pause_panel(screen())
