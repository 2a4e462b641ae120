"""TODOS TODAS: the cards pass round until every team has answered each."""

from bot.rules.stages import Answering
from bot.ui.cog import RoundCog
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import Screen


class TodosTodas(RoundCog):
    kind = "todos_todas"

    def turn_label(self, s: Screen) -> str:
        return s.say("todos_todas.card", title=self.title(s), number=s.scene.turn + 1, of=len(s.scene.hands))

    def another_card_follows(self, s: Screen) -> bool:
        return s.view.state != "stage_aborted" and s.scene.turn + 1 < len(s.scene.hands)

    def pad_closing(self, s: Screen) -> str:
        return s.say("todos_todas.passed") if _has_been_passed_on(s) else super().pad_closing(s)

    def watch(self, s: Screen, stage: Answering) -> Panel:
        """One panel follows the cards all the way round, so only the last pass closes it."""
        panel = super().watch(s, stage)
        if not _has_been_passed_on(s):
            panel.key = f"{s.scene.step - s.scene.turn}.passing"
        return panel


def _has_been_passed_on(s: Screen) -> bool:
    return s.view.state == "stage_ended" and s.scene.turn + 1 < len(s.scene.hands)
