"""ÚLTIMO ELIGE: the team in last place picks everyone's card."""

from bot.rules.stages import Picking
from bot.ui.cog import RoundCog
from bot.ui.panels.screen import Screen


class UltimoElige(RoundCog):
    kind = "ultimo_elige"

    def instructions(self, s: Screen) -> str:
        assert isinstance(s.scene.stage, Picking)
        return s.say("ultimo_elige.intro", team=s.team(s.scene.stage.picker))

    def pick_request(self, s: Screen, picker: int, team: int) -> str:
        key = "ultimo_elige.own" if picker == team else "ultimo_elige.rival"
        return s.say(key, picker=s.team(picker), team=s.team(team))
