"""Wilson's algorithm: walk at random until the maze is met, and dig the walk without its loops.

Every perfect maze is equally likely, except on a weave, where walks lean toward crossings.
"""

from collections.abc import Iterator
from itertools import chain, count, pairwise

from meiro.generate.graph.plan import GridPlan, Joining, Step
from meiro.generate.plan import HELD, UNMARKED, Rolls

_TIE_WEIGHT = 3
_FACES = 120  # the sum of the weights at any cell divides it
_OUTSIDE, _UNJOINED, _JOINED = range(3)


def steps(plan: GridPlan) -> Iterator[Step]:
    beyond, dice, rolls = plan.grid.beyond, _dice(plan), chain.from_iterable(_rolls(plan))
    joined = {first := len(plan.grid.cells) // 2}
    yield Step("start", first)
    for start in (cell for cell in plan.grid.cells if cell not in joined):
        walk = [start]
        yield Step("begin", start, size=1, marks={start: HELD})
        while (here := walk[-1]) not in joined:
            there = beyond[dice[here][next(rolls)]][here]
            if there in walk:
                loop_begins = walk.index(there) + 1
                walk, loop = walk[:loop_begins], walk[loop_begins:]
                yield Step("erase", there, size=len(walk), marks=dict.fromkeys(loop, UNMARKED))
            elif there >= 0:
                walk.append(there)
                yield Step("walk", there, size=len(walk), marks={there: HELD})
        joined.update(walk)
        yield Step("join", here, list(pairwise(walk)), marks=dict.fromkeys(walk, UNMARKED))


def build(plan: GridPlan) -> Joining:
    """Remembering only the last way out of each cell erases the loops at no cost."""
    beyond, facing, cells = plan.grid.beyond, plan.grid.facing, plan.grid.cells
    dice, batches, rolls = _dice(plan), _rolls(plan), iter(b"")
    state = bytearray(plan.flags())
    joins, way_out = bytearray(len(cells)), bytearray(len(cells))
    state[len(cells) // 2], joined = _JOINED, 1
    for start in cells:
        here = start
        while state[here] != _JOINED:
            for roll in rolls:
                way_out[here] = side = dice[here][roll]
                if found := state[there := beyond[side][here]]:
                    here = there
                    if found == _JOINED:
                        break
            else:
                yield joined / len(cells)
                rolls = iter(next(batches))
        here = start
        while state[here] != _JOINED:
            state[here], side = _JOINED, way_out[here]
            joins[here] |= 1 << side
            joins[there := beyond[side][here]] |= 1 << facing[side][here]
            here = there
            joined += 1
    return joins


def _dice(plan: GridPlan) -> list[bytes]:
    """For each cell, the side that each roll stands for.

    A tie weighs the same from both of its ends. Otherwise walks would drift, and never arrive.
    """
    sides = range(len(plan.grid.beyond))

    def die(tied: int) -> bytes:
        faces = b"".join(bytes([side]) * (_TIE_WEIGHT if tied >> side & 1 else 1) for side in sides)
        return faces * (_FACES // len(faces))

    ties = bytearray(len(plan.grid.cells))
    for cell, side in plan.ties():
        ties[cell] |= 1 << side
    return list(map({tied: die(tied) for tied in set(ties)}.__getitem__, ties))


def _rolls(plan: GridPlan) -> Iterator[bytes]:
    """In batches that grow, so that a small maze wastes few."""
    rolls = Rolls(plan.source("turns"), _FACES)
    return (rolls.take(1024 * min(batch, 64)) for batch in count(1))
