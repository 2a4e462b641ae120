"""How a round presents itself. Each round's cog states only how it differs from this."""

from collections.abc import Iterable

from bot.rules.sheets import Sheet
from bot.rules.stages import Answering
from bot.ui.panels import standings
from bot.ui.panels.panel import Panel, Place
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Widget, link, rows, text


class Round:
    kind: str
    """The name of the round's rules, which is also its section of the locale files."""

    def title(self, s: Screen) -> str:
        return s.say("round.title", number=s.scene.round, name=s.say(f"{self.kind}.name"))

    def intro(self, s: Screen) -> Widget:
        indicator = "🟡" * s.scene.round + "⚪" * (len(s.scene.rounds) - s.scene.round)
        return text(indicator, f"## {self.title(s)}", self.instructions(s))

    def instructions(self, s: Screen) -> str:
        return s.say(f"{self.kind}.intro")

    def lasting_panels(self, s: Screen) -> Iterable[Panel]:
        """Those that are kept up to date from stage to stage, until the round ends. No pad can change them."""
        return ()

    def recap(self, s: Screen) -> Panel:
        track = standings.track(s)
        heading = text(s.say("round.recap", number=s.scene.round))
        return s.panel("recap", [heading, track.widget, text(standings.table(s))], GOLD, pictures=(track,))

    def pick_request(self, s: Screen, picker: int, team: int) -> str:
        return s.say("pick.request", team=s.team(picker))

    def turn_label(self, s: Screen) -> str:
        """Says where in the round a card is."""
        return self.title(s)

    def owner(self, s: Screen, sheet: Sheet) -> str:
        return s.team(sheet.team)

    def why_no_pad(self, s: Screen) -> str:
        """For those who must open their card from the channel."""
        return "" if s.view.threadless else s.say("fallback.thread")

    def pad_place(self, sheet: Sheet) -> Place:
        return Place("thread", sheet.team)

    def pad_hints(self, s: Screen, *, typing_in_threads: bool) -> list[str]:
        return [s.say("pad.how.typing" if typing_in_threads else "pad.how.buttons")]

    def pad_notes(self, s: Screen, sheet: Sheet, *, ephemeral: bool) -> list[str]:
        """What stays on the pad for as long as it is open."""
        return []

    def another_card_follows(self, s: Screen) -> bool:
        """Whether the next card comes to the same pad, so that nothing should lead back to the channel."""
        return False

    def pad_closing(self, s: Screen) -> str:
        return s.say("pad.closed")

    def pad_extras(self, s: Screen, stage: Answering, sheet: Sheet) -> list[Widget]:
        """What goes under the pad, beyond the buttons of every round."""
        return []

    def watch(self, s: Screen, stage: Answering) -> Panel:
        """What the channel sees while teams answer."""
        cards = [
            s.say("watch.card", team=s.team(sheet.team), clue=s.plain(s.view.card(sheet.card).face.clue))
            for sheet in stage.sheets
        ]
        if not s.view.live:
            return s.panel("watch", [text(f"-# {self.turn_label(s)}", *cards)], only_if_sent=True)
        waiting = "ready" if stage.phase == "ready" else "writing"
        links = [
            link(url, s.say("watch.thread", team=s.team(sheet.team)))
            for sheet in stage.sheets
            if sheet.delivery != "fallback" and (url := s.url_of(self.pad_place(sheet)))
        ]
        call = "" if s.view.pause else s.say(f"watch.{waiting}" + ("_in_thread" if links else ""))
        heading = text(f"-# {self.turn_label(s)}", call)
        return s.panel("watch", [heading, text(*cards), text(s.clock(f"clock.{waiting}")), *rows(links, 2)], GOLD)
