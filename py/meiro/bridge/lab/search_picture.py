"""Finished searches side by side, as SVG: the walls, the mud, what was visited, and the route."""

import re
from collections.abc import Iterable, Sequence

from meiro.bridge.lab.maps import Ground
from meiro.bridge.lab.recording import Steps
from meiro.bridge.lab.terrain import Spot
from meiro.formats.colours import INK, PAPER, THREAD
from meiro.formats.drawing import Label, Layer, as_svg
from meiro.formats.mazes import strokes
from meiro.formats.vector.paths import flattened
from meiro.maze import Maze

__all__: list[str] = []  # The page may call nothing here by name.

_VISITED, _FRONTIER, _FILLED = (176, 193, 220), (234, 200, 120), (200, 192, 176)
_MUD = 122, 82, 46
_MARGIN, _CAPTION, _LEAST_WIDTH = 16, 24, 300  # pixels
_LARGEST_TILE, _LONG_SIDE = 20, 1600


def draw_searches(
    ground: Ground, ends: list[Spot], searches: Sequence[tuple[str, Steps, list[Spot]]]
) -> bytes:
    """`ends` are the start and the goals. Each search is a caption, its steps and its route."""
    maze = ground.maze
    if isinstance(maze, Maze):
        width, height = float(maze.width), float(maze.height)
    else:
        width, height = (strokes.TILES * side + 1 for side in (maze.grid.width, maze.grid.height))
    unit = min(_LARGEST_TILE, _LONG_SIDE / max(width, height))
    across = max(_LEAST_WIDTH, round(width * unit)) + _MARGIN
    layers = []
    for number, search in enumerate(searches):
        drawn = _Panel(ground, unit, _MARGIN + number * across).layers(ends, *search)
        layers += [layer._replace(name=f"{layer.name}-{number + 1}") for layer in drawn]
    size = _MARGIN + across * len(searches), round(height * unit) + _CAPTION + 2 * _MARGIN
    return as_svg(*size, " / ".join(caption for caption, _, _ in searches), layers)


class _Panel:
    def __init__(self, ground: Ground, unit: float, left: int) -> None:
        self._ground, self._maze, self._unit, self._left = ground, ground.maze, unit, left

    def layers(
        self, ends: list[Spot], caption: str, steps: Steps, route: list[Spot]
    ) -> list[Layer]:
        unit, order, fills = self._unit, steps["order"], steps["fills"]
        times = enumerate(zip(steps["reachedAt"], steps["doneAt"], strict=True))
        waiting = [place for place, (reached, done) in times if done < 0 <= reached]
        dots = list(map(self._at, ends))
        return [
            self._patch("filled", _FILLED, order[:fills]),
            self._patch("visited", _VISITED, order[fills:]),
            self._patch("frontier", _FRONTIER, waiting),
            Layer("mud", _MUD, 0.6 * unit, dots=list(map(self._middle, sorted(self._ground.mud)))),
            self._walls(),
            Layer("route", THREAD, max(1, 0.26 * unit), lines=self._route(route)),
            Layer("ends", THREAD, max(6, 0.9 * unit), dots=dots),
            Layer("goals", PAPER, max(3, 0.5 * unit), dots=dots[1:]),
            Layer("caption", INK, labels=[Label((self._left, _MARGIN + _CAPTION / 3), caption)]),
        ]

    def _at(self, spot: Spot) -> Spot:
        x, y = ((value + 0.5) * self._unit for value in spot)
        return self._left + x, _MARGIN + _CAPTION + y

    def _middle(self, place: int) -> Spot:
        if isinstance(self._maze, Maze):
            return self._at((place % self._maze.width, place // self._maze.width))
        return self._at(strokes.position(self._maze, place))

    def _route(self, route: list[Spot]) -> list[list[Spot]]:
        maze = self._maze
        if isinstance(maze, Maze) or not route:
            return [list(map(self._at, route))] if route else []
        cells = [maze.grid.nearest(x / strokes.TILES, y / strokes.TILES) or 0 for x, y in route]
        trails = strokes.route_trails(maze, cells, 0.25)
        return [list(map(self._at, flattened(trail))) for trail in trails]

    def _walls(self) -> Layer:
        maze = self._maze
        if isinstance(maze, Maze):
            return self._patch("walls", INK, (at for at, wall in enumerate(maze.tiles()) if wall))
        inner, outer = strokes.cell_walls(maze, maze.cells, {})
        lines = [list(map(self._at, flattened(trail))) for trail in strokes.chained(inner + outer)]
        return Layer("walls", INK, 0.2 * self._unit, lines=lines)

    def _patch(self, name: str, colour: tuple[int, int, int], places: Iterable[int]) -> Layer:
        """A box for each run of tiles in a row, or a disc in each cell."""
        maze = self._maze
        if not isinstance(maze, Maze):
            size = 0.9 * strokes.passage_width(maze) * self._unit
            return Layer(name, colour, size, dots=list(map(self._middle, places)))
        width, chosen = maze.width, bytearray(self._ground.places)
        for place in places:
            chosen[place] = 1
        boxes = [
            (self._at((run.start() - 0.5, y - 0.5)), self._at((run.end() - 0.5, y + 0.5)))
            for y in range(maze.height)
            for run in re.finditer(b"\1+", chosen[y * width : (y + 1) * width])
        ]
        return Layer(name, colour, boxes=boxes)
