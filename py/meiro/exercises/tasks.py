"""The three open tasks and the five exercises, and which of them a link means."""

from typing import Literal, NamedTuple

from meiro import limits
from meiro.exercises import starters
from meiro.exercises.problems import Trial
from meiro.links import Link, write_link

NEWEST_VERSION = 1

GRIDS = {"square": "12x9", "hex": "12x10", "triangle": "17x8", "circle": "6"}  # and usual sizes

Function = Literal["generate", "search", "estimate"]


class Task(NamedTuple):
    function: Function  # that the program must define
    starter: str
    trials: tuple[Trial, ...] = ()  # an exercise's own; an open task takes one from its link
    usual_mud: int = 0
    dead_ends: int = 0  # the percentage of cells that a generator must reach
    matches_astar: bool = False  # it may look at no more cells than A* does


_THREE_GRIDS = (
    Trial((9, 7), "one"),
    Trial((10, 9), "two", "hex"),
    Trial((6, 6), "three", "circle"),
)
_DRY = tuple(Trial((16, 12), seed) for seed in ("one", "two", "three", "four", "five"))
_MUDDY = tuple(trial._replace(mud=25) for trial in _DRY)

TASKS = {
    "generator": Task("generate", starters.BACKTRACKER),
    "search": Task("search", starters.BREADTH_FIRST),
    "estimate": Task("estimate", starters.ESTIMATES, usual_mud=15),
    "no-loops": Task("generate", starters.RANDOM_WALK, _THREE_GRIDS),
    "dead-ends": Task("generate", starters.BACKTRACKER, _THREE_GRIDS, dead_ends=25),
    "shortest": Task("search", starters.DEPTH_FIRST, _DRY),
    "mud": Task("search", starters.BREADTH_FIRST, _MUDDY),
    "good-guess": Task("estimate", starters.NO_ESTIMATE, _DRY[:2] + _MUDDY[2:], matches_astar=True),
}


class Assignment(NamedTuple):
    name: str
    trials: tuple[Trial, ...]

    @classmethod
    def from_link(cls, link: Link) -> "Assignment":
        link.version(NEWEST_VERSION)
        name = link.choice("task", "generator", TASKS)
        task = TASKS[name]
        if task.trials:
            return cls(name, task.trials)
        if task.function == "generate":
            grid = link.choice("grid", "square", GRIDS)
            return cls(name, (Trial(link.size(GRIDS[grid], limits.CODE_SIDE), link.seed(), grid),))
        mud = link.number("mud", task.usual_mud, 0, 100)
        return cls(name, (Trial(link.size("16x12", limits.CODE_SIDE), link.seed(), mud=mud),))

    @property
    def task(self) -> Task:
        return TASKS[self.name]

    @property
    def options(self) -> dict[str, str]:
        """The fields of the link that choose an open task's problem."""
        if self.task.trials:
            return {}
        (columns, rows), seed, grid, mud = self.trials[0]
        size = str(columns) if grid == "circle" else f"{columns}x{rows}"
        if self.task.function == "generate":
            return {"grid": grid, "size": size, "seed": seed}
        return {"size": size, "seed": seed, "mud": str(mud)}

    def link(self, code: str | None = None) -> str:
        """`code` is as `pack_code` gives it."""
        return write_link("lab/code", v=NEWEST_VERSION, task=self.name, **self.options, code=code)
