"""Sidewinder: dig east until a coin ends the run, then open one of the run's cells to the north.

The top row has nothing to its north, so it is a single run.
"""

from collections.abc import Iterator

from meiro.generate.plan import HELD, UNMARKED, Plan, Step
from meiro.maze import Point, row_digits


def steps(plan: Plan) -> Iterator[Step]:
    source, picks, last = plan.source("coins"), plan.picks(), plan.width - 2
    top_row = [(x, 1) for x in range(1, last + 1)]
    yield Step("start", None, 0, top_row)
    run: list[Point] = []
    ended: dict[Point, int] = {}  # a run stays marked until the next begins
    for y in range(3, plan.height, 2):
        coins = source.bits(y // 2, plan.width)
        for x in range(1, plan.width, 2):
            way = [(x - 1, y), (x, y)] if run else [(x, y)]
            event, run = "east" if run else "begin", run + way
            length = len(run[::2])
            yield Step(event, (x, y), length, way, marks=ended | dict.fromkeys(way, HELD))
            ended = {}
            if x == last or coins >> x + 1 & 1:
                door = run[2 * (next(picks) % length)][0], y - 1
                yield Step("north", door, length, [door])
                run, ended = [], dict.fromkeys(run, UNMARKED)


def tile_rows(plan: Plan) -> Iterator[int]:
    solid, _, posts = plan.row_masks()
    source, picks, border = plan.source("coins"), plan.picks(), 1 | 1 << plan.width - 1
    doors = _Doors()
    yield solid
    yield border
    for y in range(1, plan.rows):
        walls = source.bits(y, plan.width) & posts | border
        runs = row_digits(walls, plan.width)[2:-1:2].split(b"1")
        choices = zip(map(doors.__getitem__, runs), picks, strict=False)
        above = b"".join([ways[pick % len(ways)] for ways, pick in choices])
        yield int(above[::-1], 4) << 1 | posts
        yield walls
    yield solid


class _Doors(dict[bytes, list[bytes]]):
    """For a run, given as its open walls, each way that the wall above it can look."""

    def __missing__(self, run: bytes) -> list[bytes]:
        self[run] = [b"1" * door + b"0" + b"1" * (len(run) - door) for door in range(len(run) + 1)]
        return self[run]
