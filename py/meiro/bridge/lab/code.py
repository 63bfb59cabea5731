"""The lab's Code view. No program runs here: the page brings what its sandbox says that one did."""

from typing import TypedDict

from meiro import limits
from meiro.bridge.stroke_maps import StrokeMap, stroke_map
from meiro.editing import MUD_COST
from meiro.exercises.code_field import pack_code, unpack_code
from meiro.exercises.judge_maze import judge_maze
from meiro.exercises.judge_route import judge_estimate, judge_search
from meiro.exercises.problems import Terrain
from meiro.exercises.record import Record
from meiro.exercises.tasks import GRIDS, TASKS, Assignment, Function
from meiro.exercises.verdict import Fault, Verdict
from meiro.grids.grid import Grid
from meiro.grids.maze import GraphMaze
from meiro.links import Link, write_link
from meiro.slices import finish

__all__ = ["begin", "judge", "with_code", "with_options"]

NEVER = limits.CODE_STEPS + 1  # as the number of a step


class Film(TypedDict):
    """One trial, ready to be drawn at any step."""

    map: StrokeMap  # before the first step
    openings: list[tuple[int, int, int]]  # a step, a cell, and the bit of its `joins` that is set
    offeredAt: list[int]  # by cell: the step at which a search first heard of it
    seenAt: list[int]  # by cell: the step at which it was first dug, or looked around
    mud: list[int]
    ends: list[int]  # the start and the goal, where there are any
    focus: list[int]  # by step from 1, as `lines` is
    lines: list[int]
    route: list[int]
    faults: list[Fault]
    figures: dict[str, int]


class Run(TypedDict):
    link: str  # with no code in it
    task: str
    function: Function
    starter: str
    code: str | None  # the link's
    options: dict[str, str]
    trials: int
    film: Film  # of the first trial, before any program
    openTasks: list[str]
    exercises: list[str]
    grids: list[str]
    numbers: dict[str, int]  # that the page's sentences state


def begin(address: str) -> Run:
    link = Link.parse(address)
    assignment = Assignment.from_link(link)
    task, trial = assignment.task, assignment.trials[0]
    terrain = None if task.function == "generate" else Terrain(trial)
    return {
        "link": assignment.link(),
        "task": assignment.name,
        "function": task.function,
        "starter": task.starter,
        "code": unpack_code(link.text("code")) if "code" in link.raw else None,
        "options": assignment.options,
        "trials": len(assignment.trials),
        "film": _film(trial.lay_grid(), terrain, Verdict((), [], {})),
        "openTasks": [name for name in TASKS if not TASKS[name].trials],
        "exercises": [name for name in TASKS if TASKS[name].trials],
        "grids": list(GRIDS),
        "numbers": {
            "mudCost": MUD_COST,
            "deadEnds": task.dead_ends,
            "longest": limits.CODE_LENGTH,
            "mostOutput": limits.CODE_OUTPUT,
            "megabytes": limits.CODE_MEMORY >> 20,
        },
    }


def with_code(link: str, code: str) -> str:
    """A starter is left out, as every page has it."""
    assignment = Assignment.from_link(Link.parse(link))
    return assignment.link(None if code == assignment.task.starter else pack_code(code))


def with_options(link: str, changes: dict[str, str | None]) -> str:
    """None gives a field its default, or a fresh seed."""
    assignment = Assignment.from_link(Link.parse(link))
    return write_link("lab/code", **{"task": assignment.name, **assignment.options, **changes})


def judge(link: str, trial: int, answer: list[bytes]) -> Film:
    """`answer` is whatever the sandbox sent."""
    assignment = Assignment.from_link(Link.parse(link))
    task, grid = assignment.task, assignment.trials[trial].lay_grid()
    record = Record.unpack(answer, len(grid.cells))
    if task.function == "generate":
        return _film(grid, None, judge_maze(task, grid, record))
    terrain = Terrain(assignment.trials[trial])
    judge_route = judge_search if task.function == "search" else judge_estimate
    return _film(grid, terrain, judge_route(task, terrain, record))


def _film(grid: Grid, terrain: Terrain | None, verdict: Verdict) -> Film:
    exits: list[list[int]] = [[] for _ in grid.cells]
    if terrain:
        exits = [terrain.numbers_of(dict(terrain.neighbours(cell))) for cell in terrain.cells]
    passages = [(cell, to) for cell in grid.cells for to in exits[cell]]
    offered_at, seen_at = [NEVER] * len(grid.cells), [NEVER] * len(grid.cells)
    opened_at: dict[tuple[int, int], int] = {}
    for step, (a, b, _) in enumerate(verdict.steps, 1):
        for cell, other in (a, b), (b, a):
            seen_at[cell] = min(seen_at[cell], step)
            if not terrain and (side := grid.side_to(cell, other)) is not None:
                opened_at.setdefault((cell, 1 << side), step)
        for cell in exits[a]:
            offered_at[cell] = min(offered_at[cell], step)
    return {
        "map": finish(stroke_map(GraphMaze.from_passages(grid, passages, 0, [0]))),
        "openings": [(step, cell, bit) for (cell, bit), step in opened_at.items()],
        "offeredAt": offered_at,
        "seenAt": seen_at,
        "mud": terrain.numbers_of(sorted(terrain.mud)) if terrain else [],
        "ends": terrain.numbers_of([terrain.start, terrain.goal]) if terrain else [],
        "focus": [step.other for step in verdict.steps],
        "lines": [step.line for step in verdict.steps],
        "route": list(verdict.route),
        "faults": verdict.faults,
        "figures": verdict.figures,
    }
