"""A server's dates, seasons and streaks, with no clock. A day is a date's ordinal, and a moment a Unix time."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import IntEnum
from itertools import count
from zoneinfo import ZoneInfo

UTC = "UTC"
MORNING_HOUR = 8
_LAST_ZONE_ON_EARTH = "Etc/GMT+12"


def date_of(day: int) -> date:
    return date.fromordinal(day)


@dataclass(frozen=True)
class Calendar:
    zone: str = UTC
    held_day: int = 0
    held_until: float = 0
    """After a change of zone, the day that was being played goes on until this moment."""

    def today(self, now: float) -> int:
        return self.held_day if now < self.held_until else datetime.fromtimestamp(now, ZoneInfo(self.zone)).toordinal()

    def moment(self, day: int, hour: int = 0) -> float:
        return datetime.combine(date_of(day), time(hour), ZoneInfo(self.zone)).timestamp()

    def day_ends(self, now: float) -> float:
        return self.held_until if now < self.held_until else self.moment(self.today(now) + 1)

    def next_morning(self, now: float) -> float:
        mornings = (self.moment(day, MORNING_HOUR) for day in count(self.today(now)))
        return next(morning for morning in mornings if morning > now)

    def moved_to(self, zone: str, now: float) -> "Calendar":
        """The change itself never turns the day, forwards or back: only a midnight does."""
        today, there = self.today(now), Calendar(zone)
        if there.today(now) <= today:
            return Calendar(zone, today, there.moment(today + 1))
        return Calendar(zone, today, min(self.day_ends(now), there.day_ends(now)))

    def days_cut_short(self, zone: str, now: float) -> range:
        """The days that moving east shortens or skips. Missing one of them breaks no streak."""
        today, there = self.today(now), Calendar(zone)
        eastwards = there.moment(today + 1) < self.day_ends(now)
        return range(today, max(today, there.today(now)) + 1) if eastwards else range(0)


def earliest_day(now: float) -> int:
    """Any day before this one has ended everywhere."""
    return Calendar(_LAST_ZONE_ON_EARTH).today(now)


def earliest_day_ends(now: float) -> float:
    return Calendar(_LAST_ZONE_ON_EARTH).day_ends(now)


def streak(played: Collection[int], today: int, excused: Collection[int] = ()) -> int:
    """Days played in a row. Today can't break it yet, and a server further east may have added tomorrow."""
    length, day = 0, today
    while day + 1 in played:
        day += 1
    while day in played or day in excused or day == today:
        length += day in played
        day -= 1
    return length


class Period(IntEnum):
    """The numbers are in buttons' ids."""

    WEEK = 1
    MONTH = 2
    ALL = 3


@dataclass(frozen=True)
class Season:
    """A run of a server's days."""

    calendar: Calendar
    days: range


def season(period: Period, calendar: Calendar, now: float) -> Season | None:
    """None for all time. Weeks begin on Monday."""
    today = calendar.today(now)
    if period == Period.WEEK:
        monday = today - date_of(today).weekday()
        return Season(calendar, range(monday, monday + 7))
    return Season(calendar, _month_of(today)) if period == Period.MONTH else None


def last_month(calendar: Calendar, now: float) -> Season:
    return Season(calendar, _month_of(_month_of(calendar.today(now)).start - 1))


def _month_of(day: int) -> range:
    first = date_of(day).replace(day=1).toordinal()
    return range(first, date_of(first + 31).replace(day=1).toordinal())
