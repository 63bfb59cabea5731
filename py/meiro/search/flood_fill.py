"""Flood fill: spread from some tiles, one ring of neighbours at a time."""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from meiro.maze import Maze, Point
from meiro.search.fast.patterns import passages
from meiro.search.tile_graph import TileGraph


def rings(closed: bytearray, sources: Iterable[int], steps: Sequence[int]) -> Iterator[list[int]]:
    """Yield the sources, then the tiles one step from them, then two steps, and so on.

    The flood enters only tiles that are 0 in `closed`, and sets each to 1 as it does.
    """
    ring = []
    for tile in sources:
        if not closed[tile]:
            closed[tile] = 1
            ring.append(tile)
    while ring:
        yield ring
        inner, ring = ring, []
        for tile in inner:
            for step in steps:
                if not closed[tile + step]:
                    closed[tile + step] = 1
                    ring.append(tile + step)


def distances(maze: Maze, sources: Iterable[Point]) -> "array[int]":
    """Steps from the nearest source to each tile, in reading order, or -1 where none leads."""
    graph = TileGraph(maze)
    framed = array("i", [-1]) * len(graph.walls)
    starts = [graph.tile(point) for point in sources if not maze.is_wall(*point)]
    for distance, ring in enumerate(rings(graph.walls, starts, graph.sides)):
        for tile in ring:
            framed[tile] = distance
    found = array("i")
    for span in graph.row_spans():
        found += framed[span]
    return found


def passage_rings(maze: Maze, source: Point) -> Iterator[list[Point]]:
    """Flood the passages, 4 ways. Any that stay dry are sealed off from `source`."""
    graph = TileGraph(maze)
    for ring in rings(graph.walls, [graph.tile(source)], graph.sides):
        yield [graph.point(tile) for tile in ring]


def wall_rings(maze: Maze) -> Iterator[list[Point]]:
    """Flood the walls, 8 ways, from outside the top left corner. Any that stay dry stand free."""
    with_outside = (0, *(row << 1 for row in passages(maze)), 0)
    graph = TileGraph(Maze(maze.width + 2, with_outside, (0, 0), ()))  # its passages are our walls
    for ring in rings(graph.walls, [graph.tile((0, 0))], graph.sides + graph.corners):
        points = [(x - 1, y - 1) for x, y in map(graph.point, ring)]
        if inside := [(x, y) for x, y in points if 0 <= x < maze.width and 0 <= y < maze.height]:
            yield inside
