"""Dates, seasons and streaks."""

from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.days import Calendar, Period, date_of, earliest_day, last_month, season, streak

HOUR = 3600
ZONES = ("Pacific/Pago_Pago", "America/Santiago", "UTC", "Europe/Madrid", "Asia/Kathmandu", "Pacific/Kiritimati")


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Madrid", "2026-03-29", 23),
        ("Europe/Madrid", "2026-10-25", 25),
        ("America/Santiago", "2025-09-07", 23),  # It has no 00:00.
        ("America/Havana", "2025-11-02", 25),  # It has two.
    ],
)
def test_daylight_saving_changes_only_a_days_length(zone, day, hours):
    calendar, day = Calendar(zone), date.fromisoformat(day).toordinal()
    begins = calendar.moment(day)
    ends = calendar.day_ends(begins)
    assert ends - begins == hours * HOUR
    assert [calendar.today(now) - day for now in (begins - 1, begins, ends - 1, ends)] == [-1, 0, 0, 1]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from(ZONES), st.lists(st.tuples(st.sampled_from(ZONES), st.integers(0, 50)), max_size=5))
def test_a_change_of_zone_never_turns_the_day_nor_skips_one_unexcused(zone, changes):
    calendar, now, excused = Calendar(zone), at("2026-04-02T10:30Z"), set()
    days = [calendar.today(now)]
    for zone, hours in changes:
        excused |= set(calendar.days_cut_short(zone, now))
        calendar = calendar.moved_to(zone, now)
        assert calendar.today(now) == days[-1]
        for _ in range(hours):
            now += HOUR
            days.append(calendar.today(now))
            assert days[-1] >= earliest_day(now)
    assert days == sorted(days)
    assert streak(set(days), days[-1], excused) == len(set(days))
    assert calendar.today(now + 51 * HOUR) == Calendar(zone).today(now + 51 * HOUR)


@pytest.mark.parametrize(
    ("played", "excused", "length"),
    [
        ((), (), 0),
        ((8, 9, 10), (), 3),
        ((8, 9), (), 2),
        ((7, 8), (), 0),
        ((7, 8, 10), (), 1),
        ((7, 8, 10), (9,), 3),
        ((9, 10, 11), (), 3),
    ],
)
def test_a_streak_on_the_tenth(played, excused, length):
    assert streak(played, 10, excused) == length


def test_seasons_follow_the_servers_date():
    def dates(season):
        return str(date_of(season.days[0])), str(date_of(season.days[-1]))

    now, tokyo = at("2027-02-28T16:00Z"), Calendar("Asia/Tokyo")
    assert dates(season(Period.WEEK, Calendar(), now)) == ("2027-02-22", "2027-02-28")
    assert dates(season(Period.WEEK, tokyo, now)) == ("2027-03-01", "2027-03-07")
    assert dates(season(Period.MONTH, tokyo, now)) == ("2027-03-01", "2027-03-31")
    assert dates(last_month(tokyo, now)) == ("2027-02-01", "2027-02-28")
    assert dates(last_month(tokyo, at("2027-01-31T00:00Z"))) == ("2026-12-01", "2026-12-31")
