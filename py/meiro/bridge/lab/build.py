"""The lab's Build view: a generator's own steps, recorded so that they can be played both ways."""

from array import array
from typing import Literal, TypedDict, get_args

from meiro import limits
from meiro.bridge.lab.cell_steps import ROWS, cell_steps
from meiro.bridge.lab.maps import lowest_link, read_link
from meiro.bridge.lab.recipes import Forms, form_fields, forms_of, read_spec
from meiro.bridge.lab.tracing import Trace, Tracer
from meiro.bridge.stroke_maps import StrokeMap, stroke_map
from meiro.games.maze.spec import MazeSpec
from meiro.generate import generate_steps
from meiro.generate.order import Order
from meiro.generate.plan import UNMARKED, Step
from meiro.grids.flood import flood
from meiro.grids.maze import GraphMaze
from meiro.maze import Maze, Point, Recipe
from meiro.search.fast import patterns
from meiro.search.flood_fill import distances
from meiro.search.graph_solving import shortest_route
from meiro.search.solving import solve
from meiro.slices import Work, part

__all__ = ["begin"]

Ending = Literal["distance", "dead-ends", "plain"]

_ENDINGS: tuple[Ending, ...] = get_args(Ending)
_STEPS_PER_SLICE = 256


class Made(TypedDict):
    """A finished maze. Off plain squares its tiles are the table of `cell_steps.py`."""

    width: int
    height: int
    strokes: StrokeMap | None  # off plain squares
    cells: int
    distances: "array[int]"
    deadEnds: list[Point]
    solution: list[Point]
    moves: int


class Build(Made):
    """What is recorded of one generator."""

    algorithm: str
    events: list[str]
    steps: "array[int]"  # this and the next are laid out in `_Tape`
    changes: "array[int]"
    play: str
    trace: Trace


class Options(TypedDict):
    algorithm: str
    rival: str | None
    size: str
    seed: str
    ending: Ending


class Run(Options):
    link: str
    forms: Forms
    builds: list[Build]


def begin(address: str) -> Work[Run]:
    """The builds of a link: its `algorithm`'s and, on the same size and seed, its `rival`'s."""
    link = read_link(address)
    spec = read_spec(link, "16x12", (limits.BUILD_SIDE, limits.BUILD_SIDE))
    assert spec.recipe
    algorithm, seed, forms = spec.recipe.algorithm, spec.recipe.seed, forms_of(spec)
    rival = link.choice("rival", "", forms["algorithms"]) if link.text("rival") else None
    ending = link.choice("ending", _ENDINGS[0], _ENDINGS)

    names, builds = [algorithm, rival] if rival else [algorithm], []
    for lane, name in enumerate(names):
        work = _build(spec, Recipe(name, seed))
        builds.append((yield from part(work, lane / len(names), (lane + 1) / len(names))))
    fields: Options = {
        "algorithm": algorithm,
        "rival": rival,
        "size": "{}x{}".format(*spec.size),
        "seed": seed,
        "ending": ending,
    }
    written = lowest_link("lab/build", {**form_fields(spec), **fields})
    return {**fields, "link": written, "forms": forms, "builds": builds}


class _Tape:
    """Steps as changes to tiles. A tile's state is twice its mark, plus 1 if it is wall."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.states = width, [1] * (width * height)
        self.events: dict[str, int] = {}
        self.steps = array("i")  # for each: event, place or -1, size, the end of its changes
        self.changes = array("i")  # for each: place, and the bits of its state that flip

    def place(self, tile: Point) -> int:
        return tile[1] * self.width + tile[0]

    def record(self, step: Step) -> None:
        for tiles, wall in (step.opened, 0), (step.walled, 1):
            for place in map(self.place, tiles):
                self._set(place, self.states[place] & ~1 | wall)
        for tile, mark in step.marks.items():
            place = self.place(tile)
            self._set(place, self.states[place] & 1 | mark << 1)
        event = self.events.setdefault(step.event, len(self.events))
        at = self.place(step.at) if step.at else -1
        self.steps.extend([event, at, step.size, len(self.changes)])

    def marked(self) -> list[Point]:
        places = (place for place, state in enumerate(self.states) if state > 1)
        return [(place % self.width, place // self.width) for place in places]

    def _set(self, place: int, state: int) -> None:
        if flips := self.states[place] ^ state:
            self.states[place] = state
            self.changes.extend([place, flips])


def _build(spec: MazeSpec, recipe: Recipe) -> Work[Build]:
    spec, tracer = spec._replace(recipe=recipe), Tracer()
    maze = yield from part(spec.build_any(), 0, 0)
    if isinstance(maze, Maze):
        own = generate_steps(*spec.size, algorithm=recipe.algorithm, seed=recipe.seed)
        made, steps = _of_tiles(maze), tracer.follow(own, own)
    else:
        order = Order.checked(*spec.size, **spec.options())
        made, steps = (yield from part(_of_cells(maze), 0, 0)), cell_steps(order, tracer)
    tape = _Tape(made["width"], made["height"])
    for done, step in enumerate(steps):
        tape.record(step)
        if done % _STEPS_PER_SLICE == 0:
            yield done / (done + made["cells"])  # how many there will be is not known
    tape.record(Step("done", None, step.size, marks=dict.fromkeys(tape.marked(), UNMARKED)))
    return {
        **made,
        "algorithm": recipe.algorithm,
        "events": list(tape.events),
        "steps": tape.steps,
        "changes": tape.changes,
        "play": spec.link,
        "trace": tracer.trace(),
    }


def _of_tiles(maze: Maze) -> Made:
    solution = solve(maze).path
    return {
        "width": maze.width,
        "height": maze.height,
        "strokes": None,
        "cells": maze.columns * maze.rows,
        "distances": distances(maze, [maze.start]),
        "deadEnds": list(patterns.points(patterns.dead_ends(maze))),
        "solution": solution,
        "moves": len(solution) // 2,
    }


def _of_cells(maze: GraphMaze) -> Work[Made]:
    solution, _ = yield from shortest_route(maze, maze.start, maze.goals)
    return {
        "width": len(maze.cells),
        "height": ROWS,
        "strokes": (yield from stroke_map(maze)),
        "cells": len(maze.cells),
        "distances": array("i", (yield from flood(maze.grid, maze.joins, [maze.start]))),
        "deadEnds": [(cell, 0) for cell in maze.cells if maze.joins[cell].bit_count() == 1],
        "solution": [(cell, 0) for cell in solution],
        "moves": len(solution) - 1,
    }
