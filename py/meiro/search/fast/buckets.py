"""4-way Dijkstra without a heap, where a tile costs 1 to 255 to enter. `TileSearch` is the twin.

The frontier is a row of buckets: the first holds the tiles at the present distance, and the nth
those that lie n further. A tile costs the same from every side, and tiles leave the frontier
nearest first, so the first route to touch a tile is its best. No distance need be kept.
"""

from array import array
from collections.abc import Collection, Iterator

from meiro.maze import Maze, Point
from meiro.search.fast.bitboard import SLICE
from meiro.search.tile_graph import TileGraph
from meiro.slices import Work

_PASSAGE_MASK = bytes.maketrans(b"\0\1", b"\xff\0")


def tolls(maze: Maze, costs: bytes) -> bytes | None:
    """The costs with 0 for every wall. None if a passage is free, which buckets cannot take."""
    walls = maze.tiles()
    paid = int.from_bytes(costs) & int.from_bytes(walls.translate(_PASSAGE_MASK))
    found = paid.to_bytes(len(costs))
    return found if found.count(0) == walls.count(1) else None


class Buckets:
    def __init__(self, maze: Maze, start: Point, tolls: bytes) -> None:
        self.graph = graph = TileGraph(maze)
        self._start = graph.tile(start)
        self._dearest = next(toll for toll in range(255, 0, -1) if toll in tolls)
        self._tolls = [0] * len(graph.walls)  # 0 in a wall, and once a tile is touched
        for y, span in enumerate(graph.row_spans()):
            self._tolls[span] = tolls[y * maze.width : (y + 1) * maze.width]
        self._entered_by = bytearray(len(graph.walls))  # an index into `graph.sides`

    def rings(self) -> Iterator[list[int]]:
        """Yield the tiles at distance 0, then at 1, and so on. Some distances have none."""
        tolls, entered_by, row_length = self._tolls, self._entered_by, self.graph.row_length
        buckets: list[list[int]] = [[self._start], *([] for _ in range(self._dearest))]
        tolls[self._start] = 0
        while any(buckets):
            yield buckets[0]
            # A loop over the four sides would take half as long again.
            for tile in buckets[0]:
                if toll := tolls[beside := tile - row_length]:
                    tolls[beside] = 0
                    buckets[toll].append(beside)
                if toll := tolls[beside := tile + 1]:
                    tolls[beside], entered_by[beside] = 0, 1
                    buckets[toll].append(beside)
                if toll := tolls[beside := tile + row_length]:
                    tolls[beside], entered_by[beside] = 0, 2
                    buckets[toll].append(beside)
                if toll := tolls[beside := tile - 1]:
                    tolls[beside], entered_by[beside] = 0, 3
                    buckets[toll].append(beside)
            del buckets[0]
            buckets.append([])

    def run(self, goals: Collection[Point]) -> Work[tuple[list[Point], int]]:
        """The path, empty if there is none, and the number of tiles expanded."""
        ends = set(map(self.graph.tile, goals))
        total, expanded, pause = self.graph.walls.count(0), 0, SLICE
        for ring in self.rings():
            if not ends.isdisjoint(ring):
                return self._path(min(ends.intersection(ring))), expanded + 1
            expanded += len(ring)
            if expanded > pause:
                pause += SLICE
                yield expanded / total
        return [], expanded

    def _path(self, tile: int) -> list[Point]:
        path = array("i", [tile])
        while tile != self._start:
            tile -= self.graph.sides[self._entered_by[tile]]
            path.append(tile)
        return self.graph.route(reversed(path))
