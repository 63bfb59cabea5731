"""Dates and streaks, and the daily maze of version 1. `week.py` has the newer one.

Version 1 turns at midnight UTC, and every later one at the player's own midnight.
"""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date, timedelta

from meiro.errors import MeiroError, quoted
from meiro.games.maze.difficulty import Level, hardest
from meiro.maze import Maze

NEWEST_VERSION = 2

WEEK = (  # from Monday
    Level("kruskal", 11, 11),
    Level("wilson", 14, 14),
    Level("wall-extend", 17, 17),
    Level("kruskal", 21, 21),
    Level("dig", 22, 22),
    Level("hunt-and-kill", 25, 25),
    Level("dig", 32, 32),
)

_DAY = timedelta(days=1)


def parse_date(text: str) -> date:
    if re.fullmatch(r"[1-8]\d{3}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    message = f"date must be a real day written like 2027-01-31, not {quoted(text)}"
    raise MeiroError(message, "date", field="date", value=quoted(text))


def daily_maze(day: date) -> Maze:
    return hardest(WEEK[day.weekday()], f"daily-{day}-")


def is_on_the_day(day: str, open_on_the_day: bool, finished_on: str) -> bool:
    """Whether a finish counts for the streak: on its day, or the next if it was begun in time."""
    late = parse_date(finished_on) - parse_date(day)
    return not late or (open_on_the_day and late == _DAY)


def streak(solved_on_the_day: Collection[date], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's maze still waits."""
    day = today if today in solved_on_the_day else today - _DAY
    length = 0
    while day - length * _DAY in solved_on_the_day:
        length += 1
    return length


def longest_streak(solved_on_the_day: Collection[date]) -> int:
    last_days = (day for day in solved_on_the_day if day + _DAY not in solved_on_the_day)
    return max((streak(solved_on_the_day, day) for day in last_days), default=0)


def carried_over(old: Mapping[date, date], new: set[date]) -> list[set[date]]:
    """The days solved, read in two ways, so that changing to one's own date costs no streak.

    `old` has the player's own date of finishing each UTC daily. Whoever played those at breakfast
    in Tokyo was a day behind, so the second reading moves them all to end when the last was played.
    """
    shift = old[max(old)] - max(old) if old else timedelta()
    return [new.union(old), new.union(day + max(-_DAY, min(shift, _DAY)) for day in old)]


def week_of(day: date) -> list[date]:
    """Monday to Sunday."""
    return [day + (weekday - day.weekday()) * _DAY for weekday in range(7)]
