"""The lab's Check view: flood the passages, then the walls, and see what stays dry."""

from array import array

from meiro.bridge.lab.maps import Json, read_ground
from meiro.links import Link
from meiro.maze import Maze
from meiro.search.checking import check_in_slices
from meiro.search.fast import patterns
from meiro.search.fast.bitboard import Bitboard
from meiro.search.flood_fill import passage_rings, wall_rings
from meiro.slices import Work, part

__all__ = ["begin"]

_LOOKS = ("colour", "digits")


def begin(address: str) -> Work[Json]:
    """A link's verdict and, unless its map is too large to animate, the floods that show it."""
    link = Link.parse(address)
    ground = yield from part(read_ground(link), 0, 0.2)
    look = link.choice("look", "colour", _LOOKS)
    report = yield from part(check_in_slices(ground.maze), 0.2, 0.5 if ground.animated else 1)
    floods = (yield from part(_floods(ground.maze), 0.5, 1)) if ground.animated else None
    return ground.describe("lab/check", look=look) | {
        "look": look,
        "report": report.to_json(),
        "fault": report.fault and report.fault._asdict(),
        "floods": floods,
    }


def _floods(maze: Maze) -> Work[Json]:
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
