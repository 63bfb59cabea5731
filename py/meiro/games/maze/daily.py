"""The daily maze: one for each UTC date, and harder as the week goes on."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta

from meiro.errors import MeiroError, quoted
from meiro.games.maze.difficulty import Level, hardest
from meiro.maze import Maze

NEWEST_VERSION = 1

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


def week_of(day: date) -> list[date]:
    """Monday to Sunday."""
    return [day + (weekday - day.weekday()) * _DAY for weekday in range(7)]
