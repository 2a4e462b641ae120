"""The crowd format's one round. It has none of a team round's stages: `bot.rules.crowd` plays it."""

from bot.rules.rounds.kind import Kind

CROWD = ("crowd",)


class CrowdRound(Kind):
    name = "crowd"
    picks_per_team = 0
