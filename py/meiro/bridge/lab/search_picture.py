"""Finished searches side by side, as SVG: the walls, the mud, what was visited, and the route."""

import re
from collections.abc import Iterable, Sequence

from meiro.bridge.lab.maps import Ground
from meiro.bridge.lab.recording import Steps
from meiro.bridge.lab.terrain import Spot
from meiro.formats.colours import INK, PAPER, THREAD
from meiro.formats.drawing import Label, Layer, as_svg

__all__: list[str] = []  # The page may call nothing here by name.

_VISITED, _FRONTIER, _FILLED = (176, 193, 220), (234, 200, 120), (200, 192, 176)
_MUD = 122, 82, 46
_MARGIN, _CAPTION, _LEAST_WIDTH = 16, 24, 300  # pixels
_LARGEST_TILE, _LONG_SIDE = 20, 1600


def draw_searches(ground: Ground, searches: Sequence[tuple[str, Steps, list[Spot]]]) -> bytes:
    """Each search is a caption, its steps and its route."""
    maze = ground.maze
    unit = min(_LARGEST_TILE, _LONG_SIDE / max(maze.width, maze.height))
    across = max(_LEAST_WIDTH, round(maze.width * unit)) + _MARGIN
    layers = []
    for number, search in enumerate(searches):
        panel = _Panel(ground, unit, _MARGIN + number * across)
        layers += [row._replace(name=f"{row.name}-{number + 1}") for row in panel.layers(*search)]
    size = _MARGIN + across * len(searches), round(maze.height * unit) + _CAPTION + 2 * _MARGIN
    return as_svg(*size, " / ".join(caption for caption, _, _ in searches), layers)


class _Panel:
    def __init__(self, ground: Ground, unit: float, left: int) -> None:
        self._ground, self._unit, self._left = ground, unit, left

    def layers(self, caption: str, steps: Steps, route: list[Spot]) -> list[Layer]:
        maze, unit, at = self._ground.maze, self._unit, self._at
        order, fills = steps["order"], steps["fills"]
        times = enumerate(zip(steps["reachedAt"], steps["doneAt"], strict=True))
        waiting = [place for place, (reached, done) in times if done < 0 <= reached]
        goals = [at(goal) for goal in maze.goals]
        return [
            self._patch("filled", _FILLED, order[:fills]),
            self._patch("visited", _VISITED, order[fills:]),
            self._patch("frontier", _FRONTIER, waiting),
            Layer(
                "mud", _MUD, 0.5 * unit, dots=[self._middle(p) for p in sorted(self._ground.mud)]
            ),
            self._patch("walls", INK, (p for p, wall in enumerate(maze.tiles()) if wall)),
            Layer("route", THREAD, max(1, 0.26 * unit), lines=[[*map(at, route)]] if route else ()),
            Layer("ends", THREAD, max(6, 0.9 * unit), dots=[at(maze.start), *goals]),
            Layer("goals", PAPER, max(3, 0.5 * unit), dots=goals),
            Layer("caption", INK, labels=[Label((self._left, _MARGIN + _CAPTION / 3), caption)]),
        ]

    def _at(self, spot: Spot) -> Spot:
        x, y = ((value + 0.5) * self._unit for value in spot)
        return self._left + x, _MARGIN + _CAPTION + y

    def _middle(self, place: int) -> Spot:
        y, x = divmod(place, self._ground.maze.width)
        return self._at((x, y))

    def _patch(self, name: str, colour: tuple[int, int, int], places: Iterable[int]) -> Layer:
        """A box for each run of places in a row."""
        width, chosen = self._ground.maze.width, bytearray(self._ground.places)
        for place in places:
            chosen[place] = 1
        boxes = [
            (self._at((run.start() - 0.5, y - 0.5)), self._at((run.end() - 0.5, y + 0.5)))
            for y in range(self._ground.maze.height)
            for run in re.finditer(b"\1+", chosen[y * width : (y + 1) * width])
        ]
        return Layer(name, colour, boxes=boxes)
