"""What the page says of a dropped file that holds a maze on any grid."""

from contextlib import suppress

from meiro import limits
from meiro.bridge.by_name import ByName
from meiro.bridge.files import Reading
from meiro.bridge.stroke_maps import stroke_map
from meiro.errors import MeiroError
from meiro.formats.mazes.strokes import position
from meiro.games.maze.spec import MazeSpec
from meiro.grids.code import encode_graph
from meiro.grids.maze import GraphMaze
from meiro.links import Link
from meiro.map_code import hold_code
from meiro.search.checking import check_in_slices
from meiro.search.solving import solve_in_slices
from meiro.slices import Work, part

__all__: list[str] = []  # The page may call nothing here by name.


def described(maze: GraphMaze) -> Work[Reading]:
    """Its link is its recipe, if that still makes it. Otherwise the link spells it out."""
    code = encode_graph(maze)
    report = yield from part(check_in_slices(maze), 0.4, 0.5)
    solution = yield from part(solve_in_slices(maze), 0.5, 0.6)
    spec = yield from part(_recipe_of(maze), 0.6, 0.8)
    handle = hold_code(code) if not spec and len(code) > limits.SHARED_MAP_LENGTH else None
    return {
        "map": (yield from part(stroke_map(maze), 0.8, 1)),
        "kind": "json",
        "wall": "",
        "skipped": (),
        "maybeInverted": False,
        "start": position(maze, maze.start),
        "goals": tuple(position(maze, goal) for goal in maze.goals),
        "startFrom": "marks",
        "goalFrom": "marks",
        "fault": ByName(report.fault) if report.fault else None,
        "length": solution.length,
        "links": {"play": (spec or MazeSpec(map_code=handle or code)).link},
        "held": {"handle": handle, "code": code} if handle else None,
    }


def _recipe_of(maze: GraphMaze) -> Work[MazeSpec | None]:
    with suppress(MeiroError):
        spec = maze.recipe and MazeSpec.from_link(Link.parse(MazeSpec.of(maze).link))
        if spec and (yield from spec.build_any()) == maze:
            return spec
    return None
