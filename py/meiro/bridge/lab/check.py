"""The lab's Check view: flood the passages, then the walls, and see what stays dry."""

from array import array
from typing import Literal, TypedDict, get_args

from meiro.bridge.by_name import ByName
from meiro.bridge.lab.maps import GroundRun, read_ground, read_link
from meiro.bridge.maps import TileMap, tile_map
from meiro.errors import MeiroError
from meiro.maze import Maze
from meiro.search.checking import Fault, Report, check_in_slices
from meiro.search.fast import patterns
from meiro.search.fast.bitboard import Bitboard
from meiro.search.flood_fill import passage_rings, wall_rings
from meiro.slices import Work, part

__all__ = ["begin"]

Look = Literal["colour", "digits"]

_LOOKS: tuple[Look, ...] = get_args(Look)


class Floods(TypedDict):
    floodedAt: "array[int]"  # by tile in reading order: the step, or -1 for never
    flooded: "array[int]"  # how many tiles are, after each step from step 0
    passageSteps: int  # the steps after these flood the walls
    passages: int


class Run(GroundRun):
    map: TileMap
    look: Look
    report: ByName[Report]
    fault: ByName[Fault] | None
    floods: Floods | None


def begin(address: str) -> Work[Run]:
    """A link's verdict and, unless its map is too large to animate, the floods that show it."""
    link = read_link(address)
    ground = yield from part(read_ground(link), 0, 0.2)
    if not isinstance(maze := ground.maze, Maze):
        raise MeiroError("only a plain square maze can be used here", "plain-only")
    look = link.choice("look", "colour", _LOOKS)
    report = yield from part(check_in_slices(maze), 0.2, 0.5 if ground.animated else 1)
    floods = (yield from part(_floods(maze), 0.5, 1)) if ground.animated else None
    return {
        **ground.describe("lab/check", look=look),
        "map": tile_map(maze),
        "look": look,
        "report": ByName(report),
        "fault": report.fault and ByName(report.fault),
        "floods": floods,
    }


def _floods(maze: Maze) -> Work[Floods]:
    """Each step floods one ring. The passages are flooded from within their largest region."""
    regions = yield from part(Bitboard.of_passages(maze).regions(), 0, 0.2)
    source = max(regions, key=lambda region: region.tiles).first
    total = maze.width * maze.height
    flooded_at = array("i", [-1]) * total
    flooded, last_steps = array("i", [0]), []  # tiles so far at each step; where each flood ends
    for flood in passage_rings(maze, source), wall_rings(maze):
        for ring in flood:
            for x, y in ring:
                flooded_at[y * maze.width + x] = len(flooded)
            flooded.append(flooded[-1] + len(ring))
            yield 0.2 + 0.8 * flooded[-1] / total
        last_steps.append(len(flooded) - 1)
    return {
        "floodedAt": flooded_at,
        "flooded": flooded,
        "passageSteps": last_steps[0],
        "passages": sum(row.bit_count() for row in patterns.passages(maze)),
    }
