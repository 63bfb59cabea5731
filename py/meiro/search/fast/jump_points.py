"""8-way A* that jumps over open ground (jump point search, by Harabor and Grastien).

Of all the equally short routes, it follows only those that go diagonally first and then straight.
Such a route has reason to turn only just past the end of a wall:

    ##.      Going east, * is a jump point. The tile above it has no shorter way in,
    >>*      because the diagonal would cut the corner.

Those tiles are marked beforehand for each heading, so one `bytes.find` makes a whole jump.
"""

from array import array
from collections.abc import Collection, Iterator
from itertools import pairwise

from meiro.maze import Maze, Point, pack_rows, row_digits
from meiro.search.best_first import Search
from meiro.search.fast.patterns import passages
from meiro.search.tile_graph import DIAGONAL, TileGraph
from meiro.slices import Work

_STOP = ord("1")
_SLICE = 200  # jump points between yields


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class JumpPoints:
    def __init__(self, maze: Maze, start: Point, goals: Collection[Point]) -> None:
        self._graph = graph = TileGraph(maze)
        self._height = maze.height + 2
        self._open_tiles = sum(row.bit_count() for row in passages(maze))
        self._goals = ends = {graph.tile(goal) for goal in goals}
        (walls,) = pack_rows(graph.walls, len(graph.walls))
        self._stops = {step: self._find_stops(walls, ends, step) for step in graph.sides}
        estimate = graph.estimate(ends, diagonal=True)
        self._search = Search(graph.tile(start), ends.__contains__, self._jumps, estimate)

    def _find_stops(self, walls: int, goals: set[int], step: int) -> bytearray:
        """Where a run in one heading ends. Stored by columns if the heading is north or south."""
        row_length, size = self._graph.row_length, len(self._graph.walls)
        side = row_length if abs(step) == 1 else 1
        past_wall = (walls << step if step > 0 else walls >> -step) & ~walls
        bits = walls | past_wall << side | past_wall >> side
        stops = bytearray(row_digits(bits, size)[:size])
        for goal in goals:
            stops[goal] = _STOP
        if abs(step) == 1:
            return stops
        return bytearray().join([stops[x::row_length] for x in range(row_length)])

    def _reach(self, tile: int, step: int) -> int:
        """How many steps a straight run takes to its stop, which may be a wall."""
        if abs(step) > 1:
            y, x = divmod(tile, self._graph.row_length)
            tile = x * self._height + y
        if step > 0:
            return self._stops[step].find(_STOP, tile + 1) - tile
        return tile - self._stops[step].rfind(_STOP, 0, tile)

    def _jumps(self, tile: int) -> Iterator[tuple[int, float]]:
        walls, row_length = self._graph.walls, self._graph.row_length
        if tile in self._search.came_from:
            ahead = self._legs(self._search.came_from[tile], tile)[-1][0]
            sides = (-row_length, row_length) if abs(ahead) == 1 else (-1, 1)
            turns = [side for side in sides if walls[tile + side - ahead] > walls[tile + side]]
            straights, slants = [ahead, *turns], [(ahead, side) for side in turns]
        else:
            straights = list(self._graph.sides)
            slants = [(across, down) for across in (-1, 1) for down in (-row_length, row_length)]
        for step in straights:
            reach = self._reach(tile, step)
            if not walls[tile + reach * step]:
                yield tile + reach * step, reach
        for one, other in slants:
            yield from self._slant(tile, *sorted((one, other), key=abs))

    def _slant(self, tile: int, across: int, down: int) -> Iterator[tuple[int, float]]:
        """The jump points in a quadrant: go diagonally, and look both ways at each tile."""
        walls, is_goal = self._graph.walls, self._goals.__contains__
        cost: float = 0
        while not (walls[tile + across] or walls[tile + down] or walls[tile + across + down]):
            tile += across + down
            cost += DIAGONAL
            if is_goal(tile):
                yield tile, cost
                return
            for step in (across, down):
                reach = self._reach(tile, step)
                if not walls[tile + reach * step]:
                    yield tile + reach * step, cost + reach

    def _legs(self, source: int, target: int) -> list[tuple[int, int]]:
        """A jump as (step, how many): its diagonal part, and then its straight part."""
        row_length = self._graph.row_length
        across = target % row_length - source % row_length
        down = target // row_length - source // row_length
        slant = min(abs(across), abs(down))
        straight = _sign(across) if abs(across) > abs(down) else _sign(down) * row_length
        return [
            (_sign(across) + _sign(down) * row_length, slant),
            (straight, abs(abs(across) - abs(down))),
        ]

    def run(self) -> Work[tuple[list[Point], int]]:
        """The path, empty if there is none, and the number of jump points expanded."""
        for expanded, _ in enumerate(self._search.steps(), 1):
            if expanded % _SLICE == 0:
                yield expanded / self._open_tiles
        jumps = self._search.path or []
        tiles = array("i", jumps[:1])
        for source, target in pairwise(jumps):
            for step, count in self._legs(source, target):
                tiles.extend(range(tiles[-1] + step, tiles[-1] + step * (count + 1), step))
        return self._graph.route(tiles), len(self._search.expanded)
