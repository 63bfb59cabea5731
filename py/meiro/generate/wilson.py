"""Wilson's algorithm: walk at random until the maze is met, and dig the walk without its loops.

Every perfect maze is equally likely, whichever cell is the first and wherever the walks begin.
The first is the middle one, because walks find it soonest.
"""

from collections.abc import Iterator
from itertools import chain, count

from meiro import limits
from meiro.errors import MeiroError
from meiro.generate.flat import NO_WAY, FlatLayout
from meiro.generate.plan import COMPASS, HELD, UNMARKED, Building, Plan, Rolls, Step, between

_PADDING = NO_WAY + 1


def steps(plan: Plan) -> Iterator[Step]:
    _check_length(plan)
    cells, turns = plan.cells(), chain.from_iterable(_turns(plan))
    first = cells[_middle(plan)]
    joined = {first}
    yield Step("start", first, 0, [first])
    for start in (cell for cell in cells if cell not in joined):
        walk = [start]
        yield Step("begin", start, 1, marks={start: HELD})
        while (here := walk[-1]) not in joined:
            dx, dy = COMPASS[next(turns)]
            x, y = there = here[0] + 2 * dx, here[1] + 2 * dy
            if there in walk:
                loop_begins = walk.index(there) + 1
                walk, loop = walk[:loop_begins], walk[loop_begins:]
                yield Step("erase", there, len(walk) // 2 + 1, marks=dict.fromkeys(loop, UNMARKED))
            elif 0 < x < plan.width and 0 < y < plan.height:
                walk += between(here, there), there
                yield Step("walk", there, len(walk) // 2 + 1, marks=dict.fromkeys(walk[-2:], HELD))
        joined.update(walk)
        yield Step("join", here, 0, walk, marks=dict.fromkeys(walk, UNMARKED))


def build(plan: Plan) -> Building:
    """Remembering only the last way out of each cell erases the loops at no cost."""
    if min(plan.columns, plan.rows) == 1:  # one corridor, whatever the walks would do
        return FlatLayout(plan, of_posts=True).wall_bits()
    _check_length(plan)
    flat, batches, turns = FlatLayout(plan), _turns(plan), iter(b"")
    moves, ways = flat.moves[0], flat.filled_bytes(NO_WAY, _PADDING)
    left_by: list[int | None] = flat.filled(0, None)  # None stops a walk: the maze, or the padding
    left_by[flat.number(_middle(plan))] = None
    for start in range(flat.size):
        if left_by[start] is None:
            continue
        here = start
        while True:
            for turn in turns:
                left_by[here] = turn
                if left_by[here := here + moves[turn]] is None:
                    if ways[here] != _PADDING:
                        break
                    here -= moves[turn]
            else:
                yield start / flat.size
                turns = iter(next(batches))
                continue
            break
        here = start
        while (way := left_by[here]) is not None:
            left_by[here] = None
            ways[here] = way
            here += moves[way]
    return flat.wall_bits_of_tree(ways)


def _check_length(plan: Plan) -> None:
    """A walk strays n cells in about n² steps, so a long, thin maze would take a quarter hour."""
    if max(plan.columns, plan.rows) > (most := limits.WILSON_SIDE):
        message = f"wilson has a limit of {most:,} cells a side; kruskal looks much alike"
        raise MeiroError(message)


def _middle(plan: Plan) -> int:
    return plan.rows // 2 * plan.columns + plan.columns // 2


def _turns(plan: Plan) -> Iterator[bytes]:
    """Indexes into `COMPASS`, in batches that grow so that a small maze wastes few."""
    rolls = Rolls(plan.source("turns"), len(COMPASS))
    return (rolls.take(1024 * min(batch, 128)) for batch in count(1))
