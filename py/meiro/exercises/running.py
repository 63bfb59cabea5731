"""Runs a user's program and records what it does. In the page, only the sandbox calls this."""

import sys
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from math import isfinite
from traceback import TracebackException, walk_stack, walk_tb
from types import FrameType, GeneratorType, ModuleType
from typing import Any

from meiro import limits
from meiro.errors import MeiroError, quoted
from meiro.exercises.problems import Terrain, Trial
from meiro.exercises.record import Mistake, Record, Step
from meiro.exercises.tasks import Assignment, Function
from meiro.generate import generate_maze
from meiro.links import Link
from meiro.maze import Point

_MODULE, _FILE = "program", "<program>"
_RESERVE = 8 * 1024 * 1024  # bytes, given up so that there is room to report a MemoryError

Program = Callable[..., Any]


class Foul(BaseException):
    """The program broke its side of the interface. Its `except Exception` cannot hide this."""

    def __init__(self, mistake: Mistake, text: str = "", line: int = 0) -> None:
        self.mistake, self.text, self.line = mistake, text, line


def answer(order: list[bytes]) -> list[bytes]:
    """An order is a link, the number of one of its trials, and the code."""
    link, number, code = (part.decode() for part in order)
    assignment = Assignment.from_link(Link.parse(link))
    return run(code, assignment.task.function, assignment.trials[int(number)]).pack()


def run(code: str, name: Function, trial: Trial) -> Record:
    steps: list[Step] = []
    reserve = bytearray(_RESERVE)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # where `dataclasses` will look for it
    try:
        exec(compile(code, _FILE, "exec"), vars(module))
        if not callable(program := getattr(module, name, None)):
            raise Foul("no-function", name)
        return Record(steps, _RUNNERS[name](program, trial, steps))
    except BaseException as error:
        del reserve
        return _stopped_by(error)._replace(steps=steps)
    finally:
        sys.modules.pop(_MODULE, None)


def _generate(program: Program, trial: Trial, steps: list[Step]) -> list[float]:
    """The grid and the dice are the library's own, so it would make this very maze."""

    def watch(grid: Any, dice: Any) -> Iterable[Any]:
        numbers = {cell: number for number, cell in enumerate(grid.cells)}
        pairs = program(grid, dice)
        if not isinstance(pairs, Iterable):
            raise Foul("no-pairs", quoted(pairs))
        for pair in pairs:
            line = _line_waiting_in(pairs)
            try:
                cell, other = pair
            except (TypeError, ValueError):
                raise Foul("not-pair", quoted(pair), line) from None
            if _is_cell(pair, numbers):
                raise Foul("not-pair", quoted(pair), line)  # one cell, whose x and y look like two
            ends = _number(cell, numbers, line), _number(other, numbers, line)
            _take(Step(*ends, line), steps)
            if other in grid.neighbours(cell):  # The judge will show any other pair.
                yield cell, other

    generate_maze(*trial.size, grid=trial.grid, seed=trial.seed, algorithm=watch)
    return []


def _search(program: Program, trial: Trial, steps: list[Step]) -> list[float]:
    terrain = Terrain(trial)

    def neighbours(cell: Point) -> list[tuple[Point, int]]:
        number = _number(cell, terrain.numbers)
        _take(Step(number, number, _own_line(walk_stack(sys._getframe()))), steps)
        return terrain.neighbours(terrain.cells[number])

    returned = program(terrain.start, terrain.goal, neighbours)
    route = list(islice(returned, limits.CODE_STEPS + 1)) if isinstance(returned, Iterable) else []
    if not route:
        raise Foul("no-route", quoted(returned))
    if len(route) > limits.CODE_STEPS:
        raise Foul("endless")
    return [_number(cell, terrain.numbers) for cell in route]


def _estimate(program: Program, trial: Trial, steps: list[Step]) -> list[float]:
    """Only the guesses: the judge runs A* with them itself."""
    terrain, guesses = Terrain(trial), []
    for cell in terrain.cells:
        guess = program(cell, terrain.goal)
        if not (hasattr(guess, "__float__") and isfinite(guess) and guess >= 0):
            raise Foul("not-number", quoted(guess))
        guesses.append(float(guess))
    return guesses


_RUNNERS = {"generate": _generate, "search": _search, "estimate": _estimate}


def _take(step: Step, steps: list[Step]) -> None:
    if len(steps) == limits.CODE_STEPS:
        raise Foul("endless", line=step.line)
    steps.append(step)


def _is_cell(value: object, numbers: Mapping[Any, int]) -> bool:
    try:
        return value in numbers
    except TypeError:
        return False


def _number(cell: object, numbers: Mapping[Any, int], line: int = 0) -> int:
    if not _is_cell(cell, numbers):
        raise Foul("not-cell", quoted(cell), line)
    return numbers[cell]


def _own_line(frames: Iterable[tuple[FrameType, int]]) -> int:
    """The line of the first frame that is the program's, or 0."""
    return next((line or 0 for frame, line in frames if frame.f_code.co_filename == _FILE), 0)


def _line_waiting_in(pairs: object) -> int:
    """The line of the `yield` at which a generator stands, however many others it yields from."""
    frames = []
    while isinstance(pairs, GeneratorType) and (frame := pairs.gi_frame):
        frames.append((frame, frame.f_lineno))
        pairs = pairs.gi_yieldfrom
    return _own_line(reversed(frames))


def _stopped_by(error: BaseException) -> Record:
    line = _own_line(reversed(list(walk_tb(error.__traceback__))))
    if isinstance(error, Foul):
        return Record(mistake=error.mistake, text=error.text, line=error.line or line)
    if isinstance(error, MeiroError):
        if error.code == "not-a-cell":
            return Record(mistake="not-cell", text=str(error.details["value"]), line=line)
        # Of the library's own objections to a generator, only that to its length is left.
        mistake: Mistake = "endless" if error.code == "algorithm-fault" else "error"
        return Record(mistake=mistake, text=str(error), line=line)
    if isinstance(error, MemoryError):
        return Record(mistake="memory", line=line)
    if isinstance(error, ModuleNotFoundError):
        return Record(mistake="no-module", text=str(error.name), line=line)
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        text = f"{type(error).__name__}: {error.msg}"
        return Record(mistake="error", text=text, line=error.lineno or 0)
    return Record(mistake="error", text=_wording(error), line=line)


def _wording(error: BaseException) -> str:
    """As Python would end its traceback, with "Did you mean…" if it has an idea."""
    account = TracebackException.from_exception(error, lookup_lines=False, limit=0)
    return "".join(account.format_exception_only()).strip()
