"""Finding a time zone by its name, or by its city or country in any of our languages."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from babel.dates import get_timezone_location

from bot.days import UTC
from bot.judge import fold
from bot.languages import LANGUAGES, Language, conventions

_BEFORE_TYPING = (
    *("Europe/Madrid", "Europe/London", "America/Mexico_City", "America/Bogota", "America/Lima", "America/Santiago"),
    *("America/Argentina/Buenos_Aires", "America/New_York", "America/Chicago", "America/Los_Angeles", UTC),
)


@cache
def _countries() -> dict[str, str]:
    """Each inhabited zone's country. A country's zones are in the database's order, which puts big ones early."""
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    return {zone: country for country, _, zone, *_ in (line.split("\t") for line in lines if line[0] != "#")}


@cache
def _by_name() -> dict[str, str]:
    return {zone.casefold(): zone for zone in (files("tzdata") / "zones").read_text(encoding="utf-8").split()}


def _place(zone: str, language: Language) -> tuple[str, str]:
    locale = conventions(language)
    return get_timezone_location(zone, locale, return_city=True), locale.territories.get(_countries()[zone], "")


@cache
def _search_terms() -> Mapping[str, frozenset[str]]:
    terms = {UTC: frozenset({fold(UTC)})}
    for zone in _countries():
        names = [name for language in LANGUAGES for name in _place(zone, language)]
        terms[zone] = frozenset(map(_folded, (zone, zone.rpartition("/")[2], *names)))
    return terms


def _folded(text: str) -> str:
    return fold(text.replace("_", " ").replace("/", " "))


def label(zone: str, language: Language) -> str:
    return "{}, {} ({})".format(*_place(zone, language), zone) if zone in _countries() else zone


def zones_like(typed: str) -> list[str]:
    """Whole names first, then names that begin so, then the rest."""
    if not (wanted := _folded(typed)):
        return list(_BEFORE_TYPING)
    found = {zone: names for zone, names in _search_terms().items() if any(wanted in name for name in names)}
    ranked = sorted(found, key=lambda z: (wanted not in found[z], not any(n.startswith(wanted) for n in found[z])))
    exact = _by_name().get(typed.strip().casefold())
    return list(dict.fromkeys([exact, *ranked])) if exact else ranked


def zone_named(typed: str) -> str | None:
    """A zone's own name, or a city or country that has just one."""
    if exact := _by_name().get(typed.strip().casefold()):
        return exact
    zones = [zone for zone, names in _search_terms().items() if _folded(typed) in names]
    return zones[0] if len(zones) == 1 else None
