"""EQUIPO: each team picks a card and answers it."""

from bot.rules.sheets import Sheet
from bot.ui.cog import RoundCog
from bot.ui.panels.screen import Screen


class Equipo(RoundCog):
    kind = "equipo"

    def pad_notes(self, s: Screen, sheet: Sheet, *, ephemeral: bool) -> list[str]:
        if all(player.id in sheet.writers for player in s.scene.people):
            return []
        return [s.say("pad.rivals_can_read" if ephemeral else "pad.rivals_can_hear")]
