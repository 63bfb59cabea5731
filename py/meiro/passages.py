"""A maze as a graph: places, the exits of a place, and where a place lies.

Walking, runs, hints and difficulty see no more of a maze than this. `Tiles` gives it for any
map of square tiles.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Generic, TypeVar

from meiro.maze import DIRECTIONS, Point

Place = TypeVar("Place", bound=Hashable)
Position = tuple[float, float]  # x, y in the units of the drawing, with y downward

# Every angle is in degrees, clockwise from straight up.
COMPASS = {"N": 0, "NE": 45, "E": 90, "SE": 135, "S": 180, "SW": 225, "W": 270, "NW": 315}


def degrees_between(a: float, b: float) -> float:
    """From 0 to 180, and rounded so that angles which are equally far compare equal."""
    return round(abs((a - b + 180) % 360 - 180), 6)


def compass_point(angle: float) -> str:
    return min(COMPASS, key=lambda name: degrees_between(COMPASS[name], angle))


class Passages(ABC, Generic[Place]):
    """The sides of a place are numbered from 0, and places may differ in how many they have.

    Runs are recorded by those numbers, so their order can never change.
    """

    leeway: float = 0  # a wish that faces a wall takes an exit that is within this angle of it

    @abstractmethod
    def exits(self, place: Place) -> Mapping[int, Place]:
        """Where each open side leads, in the order of the sides. It need not be next door."""

    @abstractmethod
    def bearings(self, place: Place) -> Sequence[float]:
        """The angle in which each side faces, whether it is open or not."""

    @abstractmethod
    def position(self, place: Place) -> Position:
        """Where a place is drawn."""

    @abstractmethod
    def nearest(self, x: float, y: float) -> Place | None:
        """The place that a finger at this position means, if it is near any."""

    @abstractmethod
    def apart(self, a: Place, b: Place) -> int:
        """The steps from one place to another, were there no walls.

        Levels choose their mazes by it, so it must be worked out in integers.
        """

    def side_to(self, place: Place, to: Place) -> int:
        """The side whose exit leads to `to`."""
        return next(side for side, beyond in self.exits(place).items() if beyond == to)

    def way(self, place: Place, side: int) -> str:
        """A side as it is told to the player, such as "N"."""
        return compass_point(self.bearings(place)[side])


class Tiles(Passages[Point]):
    """A place is a tile, and its sides are north, east, south and west.

    With `by_cells` only the odd tiles are places, and a step passes over the doorway between two.
    """

    _SIDES = tuple(enumerate(DIRECTIONS.values()))
    _BEARINGS = tuple(COMPASS[name] for name in DIRECTIONS)

    def __init__(self, is_wall: Callable[[int, int], bool], by_cells: bool = True) -> None:
        self._is_wall = is_wall
        self._stride = 2 if by_cells else 1

    def exits(self, place: Point) -> dict[int, Point]:
        (x, y), is_wall, stride = place, self._is_wall, self._stride
        return {
            side: to
            for side, (dx, dy) in self._SIDES
            if not is_wall(x + dx, y + dy)
            and not is_wall(*(to := (x + dx * stride, y + dy * stride)))
        }

    def bearings(self, place: Point) -> Sequence[float]:
        return self._BEARINGS

    def position(self, place: Point) -> Position:
        return place

    def nearest(self, x: float, y: float) -> Point:
        stride, first = self._stride, self._stride - 1
        column, row = (round((value - first) / stride) * stride + first for value in (x, y))
        return column, row

    def apart(self, a: Point, b: Point) -> int:
        return (abs(a[0] - b[0]) + abs(a[1] - b[1])) // self._stride

    def places_along(self, path: list[Point]) -> list[Point]:
        """The places on a path that gives every tile, and begins at a place."""
        return path[:: self._stride]
