"""The daily maze's calendar. Its runs go through `bridge.maze`."""

from contextlib import suppress
from datetime import timedelta
from typing import TypedDict

from meiro.errors import MeiroError
from meiro.games.maze.daily import parse_date, streak, week_of
from meiro.games.maze.spec import MazeSpec

__all__ = ["calendar"]


class Day(TypedDict):
    date: str
    link: str | None  # None for a day that is yet to come


class Calendar(TypedDict):
    streak: int
    week: list[Day]
    earlier: str
    later: str | None


def calendar(date: str, today: str, solved_on_the_day: list[str]) -> Calendar:
    """The week around a date, with links to its days that have come, and the streak."""
    now, solved = parse_date(today), set()
    for text in solved_on_the_day:
        with suppress(MeiroError):
            solved.add(parse_date(text))
    week = week_of(parse_date(date))
    before, after = week[0] - timedelta(days=1), week[-1] + timedelta(days=1)
    links = {day: MazeSpec(day=str(day)).link for day in (before, *week, after) if day <= now}
    return {
        "streak": streak(solved, now),
        "week": [{"date": day.isoformat(), "link": links.get(day)} for day in week],
        "earlier": links.get(before) or MazeSpec(day=today).link,
        "later": links.get(after),
    }
