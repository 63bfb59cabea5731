"""The lab's Search view: one or two searches of a map, recorded step by step."""

from array import array
from typing import TypedDict

from meiro.bridge.lab.maps import GroundRun, read_ground
from meiro.links import Link
from meiro.maze import Maze, Point
from meiro.search.solving import Solution, route_length, solve_in_slices
from meiro.search.tile_search import POLICIES, TileSearch
from meiro.slices import Work, part

__all__ = ["begin", "picture", "scores"]

_USUAL_BRAID = 30  # with loops, the searches can disagree
_SLICE = 500  # steps between yields


class Steps(TypedDict):
    """Tiles are numbered in reading order."""

    fills: int  # how many of the first steps fill a dead end
    order: "array[int]"  # the tile of each step, from step 1
    frontier: "array[int]"  # its size after each step, from step 0
    reachedAt: "array[int]"  # by tile: the step, or -1 for never
    doneAt: "array[int]"  # by tile: the step that filled or visited it, or -1
    parents: "array[int]"  # by tile: the one before it on its best route, or -1


class Lane(TypedDict):
    name: str
    steps: Steps | None  # None on a map that is too large to animate
    length: float | None
    path: list[Point]


class Options(TypedDict):
    search: str
    rival: str | None
    diagonal: int | None


class Run(GroundRun):
    options: Options
    searches: list[str]
    start: Point
    goals: tuple[Point, ...]
    shortest: float | None
    lanes: list[Lane]


class Scores(TypedDict):
    g: float | None
    h: float
    f: float | None


class _Recording:
    """One search. Step n fills or expands its nth tile, and step 0 is before the first."""

    def __init__(self, maze: Maze, diagonal: bool, name: str) -> None:
        self._maze, self._diagonal = maze, diagonal
        self._tiles = TileSearch(maze, maze.start, maze.goals, diagonal, POLICIES[name])
        self._costs: dict[int, list[tuple[int, float]]] = {}  # each g that a tile had, and when
        self._order: list[int] = []

    def record(self) -> Work[tuple[Solution, Steps]]:
        """The result, and for the page the steps."""
        tiles, order, costs = self._tiles, self._order, self._costs
        total, search = tiles.graph.walls.count(0), tiles.search
        for tile in tiles.fills():
            order.append(tile)
            if len(order) % _SLICE == 0:
                yield len(order) / total
        fills = len(order)
        costs[tiles.graph.tile(self._maze.start)] = [(0, 0)]
        frontier = array("i", [1]) * (fills + 1)
        for tile, reached in search.steps():
            order.append(tile)
            for node in reached:
                costs.setdefault(node, []).append((len(order), search.cost_so_far[node]))
            frontier.append(len(costs) - len(search.expanded))
            if len(order) % _SLICE == 0:
                yield len(order) / total
        path = tiles.path()
        solution = Solution(route_length(path, self._diagonal), path, len(order))
        parents = {tile: self._place(parent) for tile, parent in search.came_from.items()}
        return solution, {
            "fills": fills,
            "order": array("i", map(self._place, order)),
            "frontier": frontier,
            "reachedAt": self._by_place({tile: history[0][0] for tile, history in costs.items()}),
            "doneAt": self._by_place({tile: step for step, tile in enumerate(order, 1)}),
            "parents": self._by_place(parents),
        }

    def _place(self, tile: int) -> int:
        x, y = self._tiles.graph.point(tile)
        return y * self._maze.width + x

    def _by_place(self, values: dict[int, int]) -> "array[int]":
        found = array("i", [-1]) * (self._maze.width * self._maze.height)
        for tile, value in values.items():
            found[self._place(tile)] = value
        return found

    def scores(self, x: int, y: int, step: int) -> Scores:
        tile = self._tiles.graph.tile((x, y))
        known = [cost for when, cost in self._costs.get(tile, []) if when <= step]
        g, h = known[-1] if known else None, self._tiles.estimate(tile)
        return {"g": g, "h": h, "f": None if g is None else self._tiles.rank(g, h)}


_maze: Maze
_solution: Solution
_recordings: list[_Recording]


def begin(address: str) -> Work[Run]:
    """Run a link's searches. On a map too large to animate, only the fastest search runs."""
    global _maze, _solution, _recordings
    link = Link.parse(address)
    ground = yield from part(read_ground(link, _USUAL_BRAID), 0, 0.2)
    search = link.choice("search", "astar", POLICIES)
    rival = link.choice("rival", search, POLICIES) if "rival" in link.raw else None
    diagonal = bool(link.number("diagonal", 0, 0, 1))
    maze, names = ground.maze, [search, *([rival] if rival else [])] if ground.animated else []

    work = solve_in_slices(maze, diagonal=diagonal)
    best = yield from part(work, 0.2, 0.3 if names else 1)
    recordings = [_Recording(maze, diagonal, name) for name in names]
    results: list[tuple[Solution, Steps | None]] = []
    for lane, recording in enumerate(recordings):
        low, high = (0.3 + 0.7 * done / len(names) for done in (lane, lane + 1))
        results.append((yield from part(recording.record(), low, high)))
    results = results or [(best, None)]

    _maze, _solution, _recordings = maze, results[0][0], recordings
    options: Options = {"search": search, "rival": rival, "diagonal": 1 if diagonal else None}
    return {
        **ground.describe("lab/search", **options),
        "options": options,
        "searches": list(POLICIES),
        "start": maze.start,
        "goals": maze.goals,
        "shortest": best.length,
        "lanes": [
            {"name": name, "steps": steps, "length": found.length, "path": found.path}
            for name, (found, steps) in zip(names or ["auto"], results, strict=True)
        ],
    }


def scores(x: int, y: int, step: int) -> list[Scores]:
    """Each search's g, h and f for a tile. g and f are None until the tile is reached."""
    return [] if _maze.is_wall(x, y) else [each.scores(x, y, step) for each in _recordings]


def picture(format: str) -> bytes:
    """The map with the first search's route, as `svg` or `png`."""
    from meiro.formats.mazes.writing import write_maze

    return write_maze(_maze, format, _solution)
