"""The rules of a run through a maze."""

from itertools import pairwise
from typing import NamedTuple

from meiro.errors import MeiroError
from meiro.games.maze.recording import Recording, damaged_run
from meiro.games.walking import ahead, heading, open_ways, run_on, trace_to, unwind
from meiro.maze import OPPOSITE, Maze, Point
from meiro.search.solving import solve_in_slices
from meiro.slices import Work

HINT_STEPS = 8


class Course(NamedTuple):
    """A maze made ready for runs."""

    maze: Maze
    stride: int  # tiles in a step
    route: list[Point]  # a shortest one, a step at a time
    fingerprint: str

    @property
    def par(self) -> int:
        return len(self.route) - 1

    @property
    def key(self) -> str:
        """The same for every link that means this maze with these ends."""
        ends = ";".join(f"{x},{y}" for x, y in (self.maze.start, self.route[-1]))
        return f"{self.fingerprint};{ends}"


def lay_course(maze: Maze, has_cells: bool = True) -> Work[Course]:
    """Find par. A step is from cell to cell, or from tile to tile if an end is not on a cell."""
    path = (yield from solve_in_slices(maze)).path
    if not path:
        raise MeiroError("map has no route from its start to its goal", "no-route")
    ends_on_cells = all(x % 2 and y % 2 for x, y in (maze.start, *maze.goals))
    stride = 2 if has_cells and ends_on_cells else 1
    return Course(maze, stride, path[::stride], maze.fingerprint)


class Move(NamedTuple):
    """What came of an action. `path` is empty if nothing did."""

    path: list[Point]
    kept: int  # points of the thread that were not wound back


class Run:
    """One attempt at a course. The caller owns the clock: each action says when it was made."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.walked = [course.maze.start]
        self.thread = [course.maze.start]
        self.recording = Recording()
        self._goals = frozenset(course.maze.goals)

    @classmethod
    def replay(cls, course: Course, code: str) -> "Run":
        """The run that a code records, provided that every step of it obeys the rules."""
        run, recording = cls(course), Recording.decode(code, course.key)
        for way, _ in recording.steps():
            if run.won or way not in run.ways:
                raise damaged_run()
            run.walked.append(ahead(run.place, way, course.stride))
        unwind(run.thread, run.walked[1:])
        run.recording = recording
        return run

    @property
    def code(self) -> str:
        return self.recording.encode(self.course.key)

    @property
    def place(self) -> Point:
        return self.walked[-1]

    @property
    def steps(self) -> int:
        return len(self.walked) - 1

    @property
    def won(self) -> bool:
        return self.place in self._goals

    @property
    def ways(self) -> str:
        return open_ways(self.course.maze.is_wall, self.place, self.course.stride)

    def step(self, direction: str, at: int) -> Move:
        is_open = direction in self.ways
        return self._walk([ahead(self.place, direction, self.course.stride)] * is_open, at)

    def run(self, direction: str, at: int) -> Move:
        maze, stride = self.course.maze, self.course.stride
        return self._walk(run_on(maze.is_wall, self.place, direction, self._goals, stride), at)

    def keep_running(self, direction: str, at: int) -> Move:
        """A run by a key that is held down. It never turns back, or a hairpin would bounce it."""
        if self.steps and direction == OPPOSITE[heading(self.walked[-2], self.place)]:
            return self._walk([], at)
        return self.run(direction, at)

    def trace(self, x: float, y: float, at: int) -> Move:
        """Go to the place nearest a point of the map, if it is a short and direct way off."""
        stride = self.course.stride
        offset = stride - 1  # cells are at odd tiles
        column, row = (round((value - offset) / stride) * stride + offset for value in (x, y))
        return self._walk(trace_to(self.course.maze.is_wall, self.place, (column, row), stride), at)

    def _walk(self, path: list[Point], at: int) -> Move:
        arrival = next((i for i, place in enumerate(path) if place in self._goals), len(path))
        path = [] if self.won else path[: arrival + 1]
        if path:
            self.recording.add("".join(heading(*leg) for leg in pairwise([self.place, *path])), at)
            self.walked += path
        return Move(path, unwind(self.thread, path))

    def hint(self) -> Work[list[Point]]:
        """The first few steps of the best way on from here."""
        route = self.course.route
        if self.place in route:
            onward = route[route.index(self.place) :]
        else:
            solution = yield from solve_in_slices(self.course.maze, self.place)
            onward = solution.path[:: self.course.stride]
        self._use("hint")
        return onward[: HINT_STEPS + 1]

    def solution(self) -> list[Point]:
        self._use("solution")
        return self.course.route

    def _use(self, aid: str) -> None:
        if not self.won:
            self.recording.aids.add(aid)

    def restarted(self) -> "Run":
        """A new attempt. Giving one up does not unsee what it was shown."""
        run = Run(self.course)
        if not self.won:
            run.recording.aids = set(self.recording.aids)
        return run
