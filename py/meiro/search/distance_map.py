"""How far every place is from one start."""

from array import array
from collections.abc import Iterator, Mapping
from itertools import compress, count
from typing import Any

from meiro.arrays import as_maze
from meiro.ends import check_has_passage, open_tile
from meiro.maze import Point
from meiro.search import flood_fill
from meiro.search.costs import plain_number, with_costs
from meiro.search.tile_search import POLICIES, TileSearch


class Distances(Mapping[Point, float]):
    """A read-only mapping from tile to distance, in 4 or 8 bytes a tile where a dict takes 150.

    `numpy.asarray` gives it indexed `[y, x]`, with NaN where no route leads.
    """

    def __init__(self, lengths: "array[Any]", width: int) -> None:
        self._lengths, self._width = lengths, width  # in reading order, and -1 for none
        self._count = len(lengths) - lengths.count(-1)

    def __getitem__(self, tile: Point) -> float:
        try:
            x, y = tile
            if 0 <= x < self._width and y >= 0:
                length = self._lengths[y * self._width + x]
                if length >= 0:
                    return plain_number(length)
        except (TypeError, ValueError, IndexError):
            pass
        raise KeyError(tile)

    def __iter__(self) -> Iterator[Point]:
        reached = compress(count(), (length >= 0 for length in self._lengths))
        return ((at % self._width, at // self._width) for at in reached)

    def __len__(self) -> int:
        return self._count

    def __repr__(self) -> str:
        return f"<Distances to {len(self):,} tiles>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy as np

        if copy is False:
            raise ValueError("an array of distances is always a copy")
        lengths = np.array(self._lengths, float).reshape(-1, self._width)
        lengths[lengths < 0] = np.nan
        return np.asarray(lengths, dtype)


def distances(
    maze: Any,
    start: Any = None,
    *,
    diagonal: bool = False,
    cut_corners: bool = False,
    costs: Any = None,
) -> Mapping[Any, float]:
    """For each place that can be reached from `start`, the `length` that `solve` would give it.

    The arguments are those of `solve`.
    """
    if hasattr(maze, "joins"):
        from meiro.search.graph_solving import graph_distances, refuse_tile_options

        refuse_tile_options(diagonal=diagonal, cut_corners=cut_corners, costs=costs is not None)
        return graph_distances(maze, start)
    maze = as_maze(maze)
    if start is None:
        check_has_passage(maze)
    start = open_tile(maze, "start", maze.start if start is None else start)
    if costs is None and not diagonal and not cut_corners:
        return Distances(flood_fill.distances(maze, [start]), maze.width)
    if costs is not None:
        maze, costs = with_costs(maze, start, costs)
    search = TileSearch(
        maze, start, (), diagonal, POLICIES["dijkstra"], cut_corners=cut_corners, costs=costs
    )
    lengths = array("d", [-1]) * (maze.width * maze.height)
    for (x, y), length in search.lengths():
        lengths[y * maze.width + x] = length
    return Distances(lengths, maze.width)
