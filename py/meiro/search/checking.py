"""Is a maze perfect: are its passages one region, with exactly one route between any two tiles?

Passages join 4 ways. Walls join 8 ways, and the outside counts as wall.
"""

from typing import Any, Literal, NamedTuple

from meiro.arrays import as_maze
from meiro.maze import Maze, Point
from meiro.search.fast import patterns
from meiro.search.fast.bitboard import Bitboard
from meiro.search.fast.islands import first_island
from meiro.slices import Work, finish, part

_FAULT_WORDS = {
    "empty": "there is no passage at all",
    "sealed": "the passage at {},{} is sealed off from the rest",
    "loop": "the wall at {},{} stands free, so a loop runs round it",
    "plaza": "the open 2 by 2 block at {},{} can be crossed two ways",
}


class Fault(NamedTuple):
    """Why a maze is not perfect. Of several kinds, the one that is listed first is given.

    `at` is the first such tile in reading order. Every region but the largest is `sealed`.
    """

    kind: Literal["empty", "sealed", "loop", "plaza"]
    at: Point


class Report(NamedTuple):
    """What `check` found. `str(report)` says it in plain words."""

    width: int
    height: int
    passage_regions: int
    wall_regions: int  # the outside and all that touches it make one
    loops: int  # the wall regions that stand free
    dead_ends: int  # passage tiles with exactly one passage beside them
    perfect: bool
    fault: Fault | None

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name != "fault"}

    def __str__(self) -> str:
        verdict = "Perfect: exactly one route joins any two passage tiles"
        if self.fault:
            verdict = "Not perfect: " + _FAULT_WORDS[self.fault.kind].format(*self.fault.at)
        counts = {
            "passage region": self.passage_regions,
            "wall region": self.wall_regions,
            "loop": self.loops,
            "dead end": self.dead_ends,
        }
        return f"{verdict}.\n{self.width}x{self.height} tiles: {in_words(counts)}."


def in_words(counts: dict[str, int]) -> str:
    return ", ".join(f"{n:,} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())


def check(maze: Any) -> Report:
    """Count the regions, loops and dead ends of a `Maze`, array or nested lists (1 is wall)."""
    return finish(check_in_slices(maze))


def check_in_slices(maze: Any) -> Work[Report]:
    """`check`, pausing now and then to yield its progress.

    Only the core gets flooded: what is left when every dead end is gone. The rest follows from
    Euler's formula, regions less cycles = nodes less joins, because the core keeps every cycle.
    And each cycle that is not a plaza goes round a free-standing wall.
    """
    if hasattr(maze, "joins"):
        from meiro.search.graph_checking import check_graph

        return (yield from check_graph(maze))
    maze = as_maze(maze)
    bitboard = Bitboard.of_passages(maze)
    core = yield from part(bitboard.core(), 0, 0.3)
    cycles = len((yield from part(core.regions(), 0.3, 0.5))) - core.surplus()
    regions = cycles + bitboard.surplus()
    loops = cycles - sum(row.bit_count() for row in patterns.plazas(maze))
    fault = None
    if regions != 1 or cycles:
        fault = yield from part(_first_fault(maze, bitboard, core, regions, loops), 0.5, 1)
    dead_ends = sum(row.bit_count() for row in patterns.dead_ends(maze))
    return Report(maze.width, maze.height, regions, loops + 1, loops, dead_ends, not fault, fault)


def _first_fault(
    maze: Maze, passages: Bitboard, core: Bitboard, regions: int, loops: int
) -> Work[Fault]:
    if not regions:
        return Fault("empty", (0, 0))
    if regions > 1:
        found = yield from passages.regions()
        found.remove(max(found, key=lambda region: region.tiles))
        return Fault("sealed", found[0].first)
    if loops:
        return Fault("loop", (yield from first_island(core)))
    return Fault("plaza", next(patterns.points(patterns.plazas(maze))))
