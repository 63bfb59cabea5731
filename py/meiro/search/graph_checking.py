"""Is a maze on any grid perfect: is its graph a tree?"""

from array import array
from collections import Counter
from typing import Any

from meiro.grids.maze import SIDES_IN, GraphMaze
from meiro.search.checking import Fault, Report, in_words
from meiro.slices import Work

_CELLS_PER_SLICE = 1 << 14
_FAULT_WORDS = {
    "sealed": "cell {} is sealed off from the rest",
    "loop": "a loop runs through cell {}",
}


class GraphReport(Report):
    """`width` and `height` are the maze's size, and `dead_ends` and a fault's `at` are cells."""

    def __str__(self) -> str:
        verdict = "Perfect: exactly one route joins any two cells"
        if self.fault:
            verdict = "Not perfect: " + _FAULT_WORDS[self.fault.kind].format(self.fault.at)
        counts = {"region": self.passage_regions, "loop": self.loops, "dead end": self.dead_ends}
        return f"{verdict}.\nSize {self.width}x{self.height}: {in_words(counts)}."


def check_graph(maze: GraphMaze) -> Work[Report]:
    """Flood each region in turn. A passage to a cell that is already wet closes a loop."""
    beyond, joins = maze.grid.beyond, maze.joins
    came_from = array("i", [-1]) * len(joins)
    sizes: Counter[int] = Counter()  # of the regions, by their first cells
    on_loop, done = None, 0
    for first in maze.cells:
        if came_from[first] >= 0:
            continue
        came_from[first], region = first, [first]
        for here in region:
            if not (done := done + 1) % _CELLS_PER_SLICE:
                yield done / len(joins)
            for side in SIDES_IN[joins[here]]:
                if came_from[there := beyond[side][here]] < 0:
                    came_from[there] = here
                    region.append(there)
                elif on_loop is None and there != came_from[here]:
                    on_loop = here
        sizes[first] = len(region)

    regions = len(sizes)
    loops = int.from_bytes(joins).bit_count() // 2 - len(joins) + regions
    del sizes[sizes.most_common(1)[0][0]]
    at: Any = min(sizes, default=on_loop)
    fault = None if at is None else Fault("sealed" if sizes else "loop", at)
    dead_ends = sum(joins.count(1 << side) for side in range(len(beyond)))
    size = maze.columns, maze.rows
    return GraphReport(*size, regions, loops + 1, loops, dead_ends, not fault, fault)
