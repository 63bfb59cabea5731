"""The layout of a maze on any grid. A line keeps to a ring's arc, and passes under a bridge."""

from collections.abc import Iterable, Sequence

from meiro.bridge.layout import Exit, Layout, Point
from meiro.formats.mazes import strokes
from meiro.formats.vector.paths import flattened
from meiro.games.walking import keys_for
from meiro.grids.maze import GraphMaze
from meiro.passages import Passages, Position

__all__: list[str] = []  # The page may call nothing here by name.

_BRIDGE_GAP = 0.1  # tiles, between a bridge and a line that goes under it


class GraphLayout(Layout):
    tiles = strokes.TILES

    def __init__(self, maze: GraphMaze, passages: Passages[int]) -> None:
        super().__init__(passages)
        self._maze = maze

    def position(self, place: int) -> Position:
        return strokes.position(self._maze, place)

    def line(self, places: Sequence[int], first: int = 0) -> list[Point]:
        return [self._point(places[max(0, at - 1)], places[at]) for at in range(first, len(places))]

    def _point(self, before: int, cell: int) -> Point:
        if before != cell:
            trails = strokes.route_trails(self._maze, (before, cell), _BRIDGE_GAP)
            pieces = list(map(flattened, trails))
            if len(pieces) > 1 or len(pieces[0]) > 2:
                return (*self.position(cell), pieces)
        return self.position(cell)

    def name(self, place: int) -> str:
        return str(place)

    def signposts(self, place: int, sides: Iterable[int]) -> list[Exit]:
        if not self.passages.leeway:
            return []
        keys, exits = keys_for(self.passages, place), self.passages.exits(place)
        bearings = self.passages.bearings(place)
        return [
            {"angle": bearings[side], "key": keys[side], "to": self.position(exits[side])}
            for side in sides
            if side in exits
        ]
