"""The lab's Build view: a generator's own steps, recorded so that they can be played both ways."""

from array import array
from typing import Literal, TypedDict, get_args

from meiro import limits
from meiro.bridge.lab.tracing import Trace, Tracer
from meiro.games.maze.spec import MazeSpec
from meiro.generate import ALGORITHMS, NEWEST_VERSION, generate_steps
from meiro.generate.plan import UNMARKED, Step
from meiro.links import Link, write_link
from meiro.maze import Maze, Point, Recipe
from meiro.search.fast import patterns
from meiro.search.flood_fill import distances
from meiro.search.solving import solve
from meiro.slices import Work, part

__all__ = ["begin"]

Ending = Literal["distance", "dead-ends", "plain"]

_ENDINGS: tuple[Ending, ...] = get_args(Ending)
_STEPS_PER_SLICE = 256


class Build(TypedDict):
    """What is recorded of one generator."""

    algorithm: str
    width: int
    height: int
    events: list[str]
    steps: "array[int]"  # this and the next are laid out in `_Tape`
    changes: "array[int]"
    distances: "array[int]"
    deadEnds: list[Point]
    solution: list[Point]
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
    algorithms: list[str]
    builds: list[Build]


def begin(address: str) -> Work[Run]:
    """The builds of a link: its `algorithm`'s and, on the same size and seed, its `rival`'s."""
    link = Link.parse(address)
    version = link.version(NEWEST_VERSION)
    algorithm = link.choice("algorithm", "eller", ALGORITHMS)
    rival = link.choice("rival", "", ALGORITHMS) if link.text("rival") else None
    size, seed = link.size("16x12", limits.BUILD_SIDE), link.seed()
    ending = link.choice("ending", _ENDINGS[0], _ENDINGS)

    names, builds = [algorithm, rival] if rival else [algorithm], []
    for lane, name in enumerate(names):
        work = _build(Recipe(name, seed, version=version), size)
        builds.append((yield from part(work, lane / len(names), (lane + 1) / len(names))))
    fields: Options = {
        "algorithm": algorithm,
        "rival": rival,
        "size": "{}x{}".format(*size),
        "seed": seed,
        "ending": ending,
    }
    return {
        **fields,
        "link": write_link("lab/build", v=version, **fields),
        "algorithms": list(ALGORITHMS),
        "builds": builds,
    }


class _Tape:
    """Steps as changes to tiles. A tile's state is twice its mark, plus 1 if it is wall."""

    def __init__(self, maze: Maze) -> None:
        self.width, self.states = maze.width, [1] * (maze.width * maze.height)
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


def _build(recipe: Recipe, size: tuple[int, int]) -> Work[Build]:
    spec = MazeSpec(recipe, size)
    maze = yield from part(spec.build(), 0, 0)
    tape, cells = _Tape(maze), maze.columns * maze.rows
    steps = generate_steps(
        *size, algorithm=recipe.algorithm, seed=recipe.seed, version=recipe.version
    )
    tracer = Tracer()
    for done, step in enumerate(tracer.follow(steps, steps)):
        tape.record(step)
        if done % _STEPS_PER_SLICE == 0:
            yield done / (done + cells)  # how many there will be is not known
    tape.record(Step("done", None, step.size, marks=dict.fromkeys(tape.marked(), UNMARKED)))
    return {
        "algorithm": recipe.algorithm,
        "width": maze.width,
        "height": maze.height,
        "events": list(tape.events),
        "steps": tape.steps,
        "changes": tape.changes,
        "distances": distances(maze, [maze.start]),
        "deadEnds": list(patterns.points(patterns.dead_ends(maze))),
        "solution": solve(maze).path,
        "play": spec.link,
        "trace": tracer.trace(),
    }
