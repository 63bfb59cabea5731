"""A tile map as a graph: numbered tiles, the moves between them, and guesses of distance."""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from math import sqrt

from meiro.maze import Maze, Point, unpack_rows
from meiro.search.routes import coordinates_for

# Rounded to 32 binary places, so that sums are exact and routes of equal length really tie.
DIAGONAL = round(sqrt(2) * 2**32) / 2**32
# A hair over one move, so that of the routes with fewest moves the straightest wins.
_ONE_MOVE = 1 + 2**-26
_FEW_GOALS = 32

Moves = Callable[[int], list[tuple[int, float]]]  # from a tile, each (next tile, cost)


class TileGraph:
    """Tiles numbered in reading order, inside a frame of wall that spares every bounds check."""

    def __init__(self, maze: Maze, unit_diagonals: bool = False) -> None:
        self._diagonal = _ONE_MOVE if unit_diagonals else DIAGONAL
        self.row_length = row_length = maze.width + 2
        solid, sides = (1 << row_length) - 1, 1 << row_length - 1 | 1
        framed = [solid, *(row << 1 | sides for row in maze.wall_bits), solid]
        self.walls = bytearray(unpack_rows(framed, row_length))
        self.sides: tuple[int, ...] = (-row_length, 1, row_length, -1)  # north, east, south, west
        self.corners = (1 - row_length, 1 + row_length, row_length - 1, -row_length - 1)

    def tile(self, point: Point) -> int:
        return (point[1] + 1) * self.row_length + point[0] + 1

    def point(self, tile: int) -> Point:
        y, x = divmod(tile, self.row_length)
        return x - 1, y - 1

    def route(self, tiles: Iterable[int]) -> list[Point]:
        """The points of a route, unless it is past the limit."""
        packed, row_length = array("i", tiles), self.row_length
        side = max(row_length, len(self.walls) // row_length)
        numbers = coordinates_for(len(packed), range(-1, side))
        return [(numbers[tile % row_length], numbers[tile // row_length]) for tile in packed]

    def row_spans(self) -> Iterator[slice]:
        """Where each row of the map lies, without its frame."""
        for left in range(self.row_length + 1, len(self.walls) - self.row_length, self.row_length):
            yield slice(left, left + self.row_length - 2)

    def four_ways(self, tile: int) -> list[tuple[int, float]]:
        return [(tile + step, 1) for step in self.sides if not self.walls[tile + step]]

    def eight_ways(self, tile: int) -> list[tuple[int, float]]:
        """A diagonal cuts no corner: both of the tiles beside it must be open."""
        walls, moves = self.walls, self.four_ways(tile)
        for down in (-self.row_length, self.row_length):
            if not walls[tile + down]:
                for across in (-1, 1):
                    if not walls[tile + across] and not walls[tile + across + down]:
                        moves.append((tile + across + down, self._diagonal))
        return moves

    def cutting_corners(self, tile: int) -> list[tuple[int, float]]:
        """A diagonal needs only the tile that it lands on, even between two walls."""
        slants = [tile + step for step in self.corners if not self.walls[tile + step]]
        return self.four_ways(tile) + [(slant, self._diagonal) for slant in slants]

    def priced(self, moves: Moves, costs: Sequence[float]) -> Moves:
        """The same moves, each times the cost of the tile that it enters, in reading order."""
        row_length = self.row_length

        def priced_moves(tile: int) -> list[tuple[int, float]]:
            # `costs` has no frame: one row of it lies above, and two tiles of it in every row.
            return [
                (beside, length * costs[beside - row_length - 2 * (beside // row_length) + 1])
                for beside, length in moves(tile)
            ]

        return priced_moves

    def estimate(self, goals: Collection[int], diagonal: bool) -> Callable[[int], float]:
        """The distance from a tile to the nearest goal if there were no walls.

        Past a few goals, trying each costs more than it saves, so one box stands for them all.
        """
        row_length, far = self.row_length, len(self.walls)
        xs, ys = [goal % row_length for goal in goals], [goal // row_length for goal in goals]
        boxes = list(zip(xs, xs, ys, ys, strict=True))
        if len(boxes) > _FEW_GOALS:
            boxes = [(min(xs), max(xs), min(ys), max(ys))]
        saving = 2 - DIAGONAL if diagonal else 0

        def distance(tile: int) -> float:
            y, x = divmod(tile, row_length)
            nearest: float = far
            for left, right, top, bottom in boxes:
                across = left - x if x < left else x - right if x > right else 0
                down = top - y if y < top else y - bottom if y > bottom else 0
                guess = across + down - saving * (across if across < down else down)
                if guess < nearest:
                    nearest = guess
            return nearest

        return distance
