"""What it costs to enter each tile, from a user's array or rows."""

from array import array
from collections.abc import Sequence
from itertools import pairwise
from math import fsum, inf, sqrt
from operator import or_
from typing import Any

from meiro.errors import MeiroError, quoted
from meiro.maze import Maze, Point, pack_rows

# In reading order: bytes where all are whole numbers that fit, and floats otherwise.
Costs = Sequence[float]


def with_costs(maze: Maze, start: Point, given: Any) -> tuple[Maze, Costs]:
    """`given[y][x]` for every tile, and the maze with a wall wherever that is infinite.

    The start is never entered, so it stays open. An error names the first tile at fault.
    """
    costs, barred = _read(maze, given)
    if 1 in barred:
        barred[start[1] * maze.width + start[0]] = 0
        walls = tuple(map(or_, maze.wall_bits, pack_rows(barred, maze.width)))
        maze = Maze(maze.width, walls, maze.start, maze.goals)
    return maze, costs


def _read(maze: Maze, given: Any) -> tuple[Costs, bytearray]:
    """The costs, with 1 in place of infinity, and a 1 for each tile where it was put."""
    if hasattr(given, "__array__"):
        import numpy as np

        given = np.asarray(given)
        if given.shape == (maze.height, maze.width) and given.dtype.kind in "biuf":
            return _from_array(given)
    return _from_rows(maze, given)


def _from_array(given: Any) -> tuple[Costs, bytearray]:
    import numpy as np

    if not given.min() >= 0:  # NaN fails this too
        y, x = divmod(int((given >= 0).argmin()), given.shape[1])
        raise _not_a_cost(given[y, x].item(), x, y)
    barred = np.isinf(given)
    if barred.any():
        given = np.where(barred, 1, given)
    if given.max() <= 255 and ((small := given.astype(np.uint8)) == given).all():
        return small.tobytes(), bytearray(barred.tobytes())
    costs = array("d")
    for row in given:
        costs.frombytes(row.astype(np.float64).tobytes())
    return costs, bytearray(barred.tobytes())


def _from_rows(maze: Maze, rows: Any) -> tuple[Costs, bytearray]:
    size = f"{maze.height} rows of {maze.width} numbers, one for each tile"
    if not _is_list(rows):
        raise MeiroError(f"costs must be {size}, not {quoted(rows)}")
    costs, barred = array("d"), bytearray()
    for y in range(max(maze.height, len(rows))):
        row = rows[y] if y < len(rows) else ()
        if not _is_list(row):
            raise MeiroError(f"costs must be {size}: tile 0,{y} has none, in {quoted(row)}")
        if len(row) != (width := maze.width if y < maze.height else 0):
            fault = "has none" if len(row) < width else "is outside the map"
            raise MeiroError(f"costs must be {size}: tile {min(len(row), width)},{y} {fault}")
        for x, cost in enumerate(row):
            try:
                costs.append(1 if cost == inf else cost)
            except (TypeError, ValueError, OverflowError):
                raise _not_a_cost(cost, x, y) from None
            if not cost >= 0:
                raise _not_a_cost(cost, x, y)
            barred.append(bool(cost == inf))
    is_small = max(costs) <= 255 and all(map(float.is_integer, costs))
    return bytes(map(int, costs)) if is_small else costs, barred


def _is_list(value: Any) -> bool:
    return isinstance(value, Sequence) or getattr(value, "ndim", 0) > 0


def _not_a_cost(value: object, x: int, y: int) -> MeiroError:
    return MeiroError(f"the cost of tile {x},{y} is {quoted(value)}, not a number of at least 0")


def route_cost(path: list[Point], costs: Costs, width: int) -> float | None:
    """What entering each tile after the first costs, times the length of the move into it."""
    if not path:
        return None
    return plain_number(
        fsum(
            costs[y * width + x] * (sqrt(2) if x != last_x and y != last_y else 1)
            for (last_x, last_y), (x, y) in pairwise(path)
        )
    )


def plain_number(value: float) -> float:
    """An int, if it is whole."""
    return int(value) if value < inf and value == int(value) else value
