"""The daily maze's calendar and streak. Its runs go through `bridge.maze`."""

from contextlib import suppress
from datetime import timedelta
from typing import TypedDict

from meiro.errors import MeiroError
from meiro.games.maze import daily
from meiro.games.maze.daily import parse_date
from meiro.links import write_link

__all__ = ["calendar", "kind", "streaks"]


class Day(TypedDict):
    date: str
    link: str | None  # None for a day that is yet to come


class Calendar(TypedDict):
    week: list[Day]
    today: str
    earlier: str
    later: str | None


class Solved(TypedDict):
    version: int
    date: str
    finishedOn: str  # the player's own date


class Streaks(TypedDict):
    current: int
    longest: int


def calendar(version: int, date: str, today: str) -> Calendar:
    """The week around a date, with links to its days that have come."""
    now, week = parse_date(today), daily.week_of(parse_date(date))
    before, after = week[0] - timedelta(days=1), week[-1] + timedelta(days=1)
    days = [day for day in (before, *week, after, now) if day <= now]
    links = {day: write_link("daily", v=version, date=str(day)) for day in days}
    return {
        "week": [{"date": day.isoformat(), "link": links.get(day)} for day in week],
        "today": links[now],
        "earlier": links.get(before, links[now]),
        "later": links.get(after),
    }


def streaks(solved_on_the_day: list[Solved], today: str) -> Streaks:
    """Over the dailies of every version. `today` is the player's own date."""
    old, new = {}, set()
    for solved in solved_on_the_day:
        with suppress(MeiroError):
            if solved["version"] == 1:
                old[parse_date(solved["date"])] = parse_date(solved["finishedOn"])
            else:
                new.add(parse_date(solved["date"]))
    readings, now = daily.carried_over(old, new), parse_date(today)
    return {
        "current": max(daily.streak(days, now) for days in readings),
        "longest": max(map(daily.longest_streak, readings)),
    }


def kind(date: str) -> str:
    """The twist, shape or grid of a date's newest daily."""
    from meiro.games.maze.week import spec_for

    spec = spec_for(parse_date(date))
    return spec.twist or spec.shape or spec.grid
