"""Where the page draws the places of a maze. Its unit is the tile, on every grid."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from meiro.maze import Maze
from meiro.passages import Passages, Position

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze

__all__: list[str] = []  # The page may call nothing here by name.

# A point of a line. If the way from the point before is not straight, it follows: as one row of
# positions, or as two with a bridge between them.
Point = Position | tuple[float, float, list[list[Position]]]


class Exit(TypedDict):
    """A way on from where the player stands, for the page to signpost."""

    angle: float
    key: int  # the angle of the key that takes it
    to: Position


class Layout:
    """Of a maze of tiles, whose positions are the page's own."""

    tiles = 1  # to one unit of `passages`

    def __init__(self, passages: Passages[Any]) -> None:
        self.passages = passages

    def position(self, place: Any) -> Position:
        return self.passages.position(place)

    def line(self, places: Sequence[Any], first: int = 0) -> list[Point]:
        """A line through places that follow on from each other, from its point `first` on."""
        return list(map(self.position, places[first:]))

    def scaled(self, positions: Iterable[Position]) -> list[Position]:
        """Positions as `passages` gives them, in tiles."""
        return [(self.tiles * x, self.tiles * y) for x, y in positions]

    def name(self, place: Any) -> str:
        """As `data-player` has it."""
        return "{},{}".format(*place)

    def signposts(self, place: Any, sides: Iterable[int]) -> list[Exit]:
        """None where each arrow key has a side of its own."""
        return []


def layout_of(maze: "AnyMaze", passages: Passages[Any]) -> Layout:
    if isinstance(maze, Maze):
        return Layout(passages)
    from meiro.bridge.graph_layout import GraphLayout

    return GraphLayout(maze, passages)
