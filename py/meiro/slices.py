"""Long work comes in slices: a generator that yields its progress and returns its result."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[float, None, Result]  # yields the share that is done, from 0 to 1


def finish(work: Generator[object, None, Result]) -> Result:
    """Do all of the work now, whatever it yields on the way."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]


def part(work: Work[Result], low: float, high: float) -> Work[Result]:
    """The same work as one stage of a longer job, with its progress going from `low` to `high`."""
    try:
        while True:
            yield low + (high - low) * min(next(work), 1)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]
