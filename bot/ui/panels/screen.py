"""All that a cog draws from: one audience's view, the game's language, and links to its places."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from bot.rules.cards import Colour
from bot.rules.people import HOUSE_PLAYER, HOUSE_TEAM
from bot.rules.rounds import kind_of
from bot.rules.rounds.kind import Kind
from bot.rules.scene import Scene
from bot.rules.views import View
from bot.ui.ledger import Ledger
from bot.ui.panels import widgets
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned, countdown, link_to, plain
from bot.ui.panels.panel import Panel, Place
from bot.ui.panels.teams import team_label, team_name
from bot.ui.panels.widgets import Style, Widget
from bot.ui.text import Text

GOLD = 0xF2B705
CARD_COLOURS = {Colour.BLUE: 0x1C64B4, Colour.PINK: 0xE0468C}


@dataclass(slots=True)
class Screen:
    view: View
    say: Text
    ledger: Ledger
    censored: bool = False
    """AutoMod has refused this panel, so players' text is left out."""
    scene: Scene = field(init=False)

    def __post_init__(self) -> None:
        self.scene = self.view.scene

    @property
    def kind(self) -> Kind:
        return kind_of(self.scene)

    def plain(self, text: str, most: int = 220) -> str:
        return self.say("hidden") if self.censored else plain(text, most)

    def label(self, text: str) -> str:
        """Players' text where Discord applies no markup: on buttons and in alt text."""
        return self.say("hidden") if self.censored else cleaned(text)

    def team(self, team: int) -> str:
        return team_label(self.say, team)

    def raw_name(self, player_id: int | None) -> str:
        if player_id == HOUSE_PLAYER:
            return team_name(self.say, HOUSE_TEAM)
        player = self.scene.player(player_id)
        return player.name if player and cleaned(player.name) else self.say("someone")

    def name(self, player_id: int | None) -> str:
        return self.plain(self.raw_name(player_id))

    def people_of(self, team: int | None) -> tuple[int, ...]:
        return () if team in (None, HOUSE_TEAM) else self.scene.team(team or 0).player_ids

    def clock(self, key: str, *, early: bool = False) -> str:
        """The wait's deadline, in a sentence that says what happens then."""
        if self.view.pause:
            return self.say("clock.paused")
        deadline = (early and self.view.early_deadline) or self.view.deadline
        return self.say(key, when=countdown(deadline)) if deadline else ""

    def button(
        self,
        verb: str,
        *args: int,
        label: str,
        style: Style = Style.QUIET,
        emoji: str = "",
        off: bool = False,
    ) -> Widget:
        address = custom_id(verb, self.view.game_id, self.scene.step, *args)
        return widgets.button(address, label, style, emoji, disabled=off)

    def url_of(self, place: Place) -> str | None:
        if place.kind == "dm":
            return link_to(None, dm) if (dm := self.ledger.dms.get(place.of)) else None
        if place.kind == "thread":
            thread = self.ledger.threads.get(place.of)
            return link_to(self.view.guild_id, thread.id) if thread else None
        return link_to(self.view.guild_id, self.view.channel_id)

    def url_of_panel(self, name: str) -> str | None:
        sent = self.ledger.sent.get(f"{self.scene.step}.{name}")
        return link_to(self.view.guild_id, sent.channel_id, sent.message_id) if sent else None

    def panel(self, name: str, parts: Iterable[Widget | None], colour: int | None = None, **how: Any) -> Panel:
        return Panel(f"{self.scene.step}.{name}", widgets.box(parts, colour), **how)
