"""What tiles do in play, and steps and shapes among them."""

from meiro.floors import tiles
from meiro.games.crawl.tables import Shape
from meiro.maze import DIRECTIONS, Point

# Play adds two tiles to a floor's legend.
OPEN_DOOR = "'"
ASH = ","

NAMES = {**tiles.NAMES, OPEN_DOOR: "open door", ASH: "ash"}
WALKABLE = tiles.WALKABLE + OPEN_DOOR + ASH
SOLID = tiles.ROCK + tiles.WALLS + tiles.DOORS + tiles.PILLAR  # stops all that is thrown or shoved

STEPS = tuple(DIRECTIONS.values())


def distance(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def ahead(at: Point, step: Point, times: int = 1) -> Point:
    return at[0] + step[0] * times, at[1] + step[1] * times


def beside(at: Point) -> tuple[Point, ...]:
    x, y = at
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def square(at: Point) -> list[Point]:
    """A tile and the eight around it."""
    return [(at[0] + dx, at[1] + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def heading(a: Point, b: Point) -> Point | None:
    """The step from `a` toward `b`, if they share a row or a column."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    return None if (dx == 0) == (dy == 0) else ((dx > 0) - (dx < 0), (dy > 0) - (dy < 0))


def laid_out(shape: Shape, at: Point, step: Point) -> list[Point]:
    """The tiles that a shape covers for someone at `at` who faces along `step`."""
    (x, y), (dx, dy) = at, step
    return [(x + dx * front - dy * side, y + dy * front + dx * side) for front, side in shape]


def ray(terrain: dict[Point, str], at: Point, step: Point, length: int) -> list[Point]:
    """Up to `length` tiles in a line from `at`, ending short of anything solid."""
    line: list[Point] = []
    while len(line) < length and terrain.get(at := ahead(at, step), tiles.ROCK) not in SOLID:
        line.append(at)
    return line
