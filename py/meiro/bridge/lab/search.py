"""The lab's Search view: one or two searches of a map, recorded step by step."""

from typing import Literal, TypedDict, get_args

from meiro.bridge.lab.maps import Ground, GroundRun, read_ground, read_link
from meiro.bridge.lab.recording import Recording, Scores, Steps
from meiro.bridge.lab.terrain import CellTerrain, Crossing, Spot, TileTerrain
from meiro.bridge.maps import TileMap, maze_map
from meiro.bridge.stroke_maps import StrokeMap
from meiro.editing import MUD_COST
from meiro.formats.mazes.strokes import position
from meiro.links import Link
from meiro.maze import Maze
from meiro.search.solving import Solution, solve_in_slices
from meiro.search.tile_search import POLICIES
from meiro.slices import Work, part

__all__ = ["begin", "map_file", "picture", "queues", "scores"]

Label = Literal["f", "g", "h", "none"]

_LABELS: tuple[Label, ...] = get_args(Label)
_USUAL_BRAID = 30  # with loops, the searches can disagree
_PLAIN_WEIGHT, _MOST_WEIGHT = 100, 1000  # percent
_WEIGHTED = "astar"  # a weight would not change the order of any other


class Lane(TypedDict):
    name: str
    weight: float  # on its estimate
    steps: Steps | None  # None on a map that is too large to animate
    length: float | None  # with mud counted at its cost
    moves: int | None  # if that is what it counts, and the length may differ
    path: list[Spot]


class Options(TypedDict):
    search: str
    rival: str | None
    diagonal: int | None
    weight: int | None
    label: Label | None


class Run(GroundRun):
    map: TileMap | StrokeMap
    options: Options
    searches: list[str]
    weighable: bool
    start: Spot
    goals: list[Spot]
    mud: list[int]
    mudCost: int
    shortest: float | None
    lanes: list[Lane]


_ground: Ground
_lanes: list[Lane]
_recordings: list[Recording]


def begin(address: str) -> Work[Run]:
    """Run a link's searches. On a map too large to animate, only the fastest search runs."""
    global _ground, _lanes, _recordings
    link = read_link(address)
    ground = yield from part(read_ground(link, _USUAL_BRAID), 0, 0.2)
    maze = ground.maze
    options = _options(link, isinstance(maze, Maze))
    search, rival, diagonal = options["search"], options["rival"], bool(options["diagonal"])
    weight = _PLAIN_WEIGHT if options["weight"] is None else options["weight"]
    entrants = [(search, weight / 100), *([(rival, 1)] if rival else [])] if ground.animated else []

    best = yield from part(_best(ground, diagonal), 0.2, 0.3 if entrants else 1)
    lanes: list[Lane] = []
    recordings = []
    for name, factor in entrants:
        low, high = (0.3 + 0.7 * done / len(entrants) for done in (len(lanes), len(lanes) + 1))
        recordings.append(Recording(_crossing(ground, diagonal, name, factor)))
        steps = yield from part(recordings[-1].record(), low, high)
        lanes.append(_lane(name, factor, recordings[-1].crossing, steps))
        if POLICIES[name].counts_moves and (diagonal or ground.mud) and lanes[-1]["path"]:
            lanes[-1]["moves"] = len(lanes[-1]["path"]) - 1

    drawn = yield from part(maze_map(maze), 1, 1)
    start, *goals = _ends(ground)

    _ground, _lanes, _recordings = ground, lanes or [best], recordings
    return {
        **ground.describe("lab/search", **options),
        "options": options,
        "searches": list(POLICIES),
        "weighable": search == _WEIGHTED,
        "map": drawn,
        "start": start,
        "goals": goals,
        "mud": sorted(ground.mud),
        "mudCost": MUD_COST,
        "shortest": best["length"],
        "lanes": _lanes,
    }


def _ends(ground: Ground) -> list[Spot]:
    maze = ground.maze
    if isinstance(maze, Maze):
        return [maze.start, *maze.goals]
    return [position(maze, cell) for cell in (maze.start, *maze.goals)]


def _options(link: Link, on_tiles: bool) -> Options:
    """None stands for a default that the link leaves out."""
    search = link.choice("search", "astar", POLICIES)
    weight = link.number("weight", _PLAIN_WEIGHT, 0, _MOST_WEIGHT)
    label = link.choice("label", _LABELS[0], _LABELS)
    return {
        "search": search,
        "rival": link.choice("rival", search, POLICIES) if "rival" in link.raw else None,
        "diagonal": 1 if link.number("diagonal", 0, 0, 1) and on_tiles else None,
        "weight": weight if search == _WEIGHTED and weight != _PLAIN_WEIGHT else None,
        "label": None if label == _LABELS[0] else label,
    }


def _crossing(ground: Ground, diagonal: bool, name: str, weight: float = 1) -> Crossing:
    maze, policy = ground.maze, POLICIES[name]
    terrain = (
        TileTerrain(maze, diagonal, policy) if isinstance(maze, Maze) else CellTerrain(maze, policy)
    )
    return Crossing(terrain, policy, ground.mud, weight)


def _lane(name: str, weight: float, crossing: Crossing, steps: Steps | None) -> Lane:
    path = crossing.search.path
    length, line = crossing.cost_of(path), crossing.terrain.line(path or [])
    return Lane(name=name, weight=weight, steps=steps, length=length, moves=None, path=line)


def _best(ground: Ground, diagonal: bool) -> Work[Lane]:
    """A cheapest route, against which the others are judged."""
    if not ground.mud and isinstance(ground.maze, Maze):
        length, path, _ = yield from solve_in_slices(ground.maze, diagonal=diagonal)
        return Lane(name="auto", weight=1, steps=None, length=length, moves=None, path=list(path))
    crossing = _crossing(ground, diagonal, "astar")
    for done, _ in enumerate(crossing.search.steps()):
        yield done / ground.places
    return _lane("auto", 1, crossing, None)


def scores(place: int, step: int) -> list[Scores]:
    """Each search's g, h and f for a place."""
    return [each.scores(place, step) for each in _recordings if place < _ground.places]


def queues(step: int) -> list[list[Scores]]:
    """Each search's frontier, with its head first."""
    return [each.queue(step) for each in _recordings]


def picture(captions: list[str]) -> bytes:
    """An SVG of each search at its end, under its caption."""
    from meiro.bridge.lab.search_picture import draw_searches

    if not _recordings:
        return map_file("svg")
    lanes = zip(captions, _lanes, strict=True)
    visits = [(caption, lane["steps"], lane["path"]) for caption, lane in lanes if lane["steps"]]
    return draw_searches(_ground, _ends(_ground), visits)


def map_file(format: Literal["svg", "png"]) -> bytes:
    """A map of tiles with the first search's route. The PNG can be opened again."""
    from meiro.formats.mazes.writing import write_maze

    assert isinstance(_ground.maze, Maze)
    path = [(int(x), int(y)) for x, y in _lanes[0]["path"]]
    return write_maze(_ground.maze, format, Solution(_lanes[0]["length"], path, 0))
