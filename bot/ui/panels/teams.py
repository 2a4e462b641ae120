"""How each team looks."""

from typing import NamedTuple

from bot.ui.text import Text


class Badge(NamedTuple):
    key: str
    emoji: str
    colour: int


BADGES = (
    Badge("foxes", "🦊", 0xE8590C),
    Badge("whales", "🐳", 0x1C7ED6),
    Badge("frogs", "🐸", 0x2F9E44),
    Badge("bees", "🐝", 0xF2B705),
    Badge("octopuses", "🐙", 0x9C36B5),
    Badge("flamingos", "🦩", 0xE64980),
    Badge("bears", "🐻", 0x8D5A2B),
    Badge("penguins", "🐧", 0x343A40),
    Badge("house", "🏠", 0x868E96),
)


def team_name(say: Text, team: int) -> str:
    return say(f"team.{BADGES[team].key}")


def team_label(say: Text, team: int) -> str:
    return f"{BADGES[team].emoji} {team_name(say, team)}"
