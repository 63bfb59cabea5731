"""The daily maze of version 2: a kind for each weekday, and more decisions than the day before.

A link names only the date, so nothing here can change without raising its `v`.
"""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from meiro.games.maze.course import course_of
from meiro.games.maze.decisions import count_decisions
from meiro.games.maze.spec import MazeSpec
from meiro.slices import Work, part

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze

_MOST_TRIES = 100

_SHAPES = "heart", "cat", "rocket", "fish", "house", "rabbit", "tree", "ghost", "turtle", "duck"


class Kind(NamedTuple):
    choices: Mapping[str, Any]  # keywords of `MazeSpec.chosen`
    decisions: range
    by_week: Mapping[str, tuple[str, ...]] = {}  # more keywords, whose values take turns


WEEK = (  # from Monday
    Kind({"grid": "hex", "size": (10, 12), "algorithm": "dig"}, range(4, 6)),
    Kind({"grid": "circle", "size": (8, 8), "algorithm": "dig"}, range(6, 7)),
    Kind({"size": (20, 20), "algorithm": "dig"}, range(7, 8), {"shape": _SHAPES}),
    Kind({"grid": "weave", "size": (14, 16), "algorithm": "dig"}, range(8, 9)),
    Kind({"twist": "ice", "level": "expert"}, range(9, 11)),
    Kind({"twist": "minotaur", "level": "expert"}, range(11, 15)),
    Kind(
        {"twist": "keys", "level": "expert"},
        range(15, 100),
        {"grid": ("square", "hex", "weave", "circle")},
    ),
)


def spec_for(day: date) -> MazeSpec:
    kind, week = WEEK[day.weekday()], (day.toordinal() - 1) // 7
    turns: dict[str, Any] = {
        name: values[week % len(values)] for name, values in kind.by_week.items()
    }
    return MazeSpec.chosen(seed=f"daily-{day}", **kind.choices, **turns)._replace(day=str(day))


def build(day: date) -> "Work[AnyMaze]":
    """The first of the day's candidates with as many decisions as its weekday asks, or the nearest.

    Its own seed is the day's, and a number.
    """
    wanted, spec = WEEK[day.weekday()].decisions, spec_for(day)
    near: list[tuple[int, AnyMaze]] = []
    for number in range(_MOST_TRIES):
        share = number / (number + 3), (number + 1) / (number + 4)
        maze = yield from part(spec.reseeded(f"daily-{day}-{number}").build_any(), *share)
        course = yield from part(course_of(maze), share[1], share[1])
        count = count_decisions(course.rule)
        if count in wanted:
            return maze
        near.append((max(wanted[0] - count, count - wanted[-1]), maze))
    return min(near, key=lambda entry: entry[0])[1]
