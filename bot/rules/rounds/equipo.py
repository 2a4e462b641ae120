"""EQUIPO: each team picks a card and answers it."""

from bot.rules.rounds.kind import Kind


class Equipo(Kind):
    name = "equipo"
