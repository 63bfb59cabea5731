"""Digging (穴掘り法): dig on at random, and when stuck, go on from any dug cell that still can.

The list of such cells goes stale. A stale pick is thrown away, which keeps the choice fair, and
the list is swept now and then, which keeps stale picks few.
"""

from collections.abc import Iterator
from itertools import compress
from operator import itemgetter

from meiro.generate.flat import OPEN, FlatLayout, slices
from meiro.generate.plan import HELD, NOTED, UNMARKED, Building, Plan, Step, between

_SWEEPS = 24  # at most


def steps(plan: Plan) -> Iterator[Step]:
    cells, picks = plan.cells(), plan.picks()
    neighbours = plan.shuffled_neighbours(cells)
    here = cells[next(picks) % len(cells)]
    dug, branches, swept = {here}, [], 0
    yield Step("start", here, 0, [here], marks={here: HELD})
    while len(dug) < len(cells):
        if there := next((cell for cell in neighbours[here] if cell not in dug), None):
            branches.append(here)
            dug.add(there)
            way, marks, here = [between(here, there), there], {here: NOTED, there: HELD}, there
            yield Step("dig", here, len(branches), way, marks=marks)
        elif len(branches) > swept + len(cells) // _SWEEPS:
            stale = {cell: UNMARKED for cell in branches if dug.issuperset(neighbours[cell])}
            branches = [cell for cell in branches if cell not in stale]
            swept = len(branches)
            yield Step("sweep", here, len(branches), marks=stale)
        else:
            pick = next(picks) % len(branches)
            branches[pick], branches[-1] = branches[-1], branches[pick]
            stuck, here = here, branches.pop()
            event = "spent" if dug.issuperset(neighbours[here]) else "jump"
            yield Step(event, here, len(branches), marks={stuck: UNMARKED, here: HELD})


def build(plan: Plan) -> Building:
    flat, picks = FlatLayout(plan), plan.picks()
    walls, moves, rolls = flat.walls, flat.moves, flat.laid_out(plan.orders())
    undug = flat.filled_bytes(1, 0)
    here = flat.number(next(picks) % flat.count)
    undug[here] = 0
    branches: list[int] = []
    sweep_at = flat.count // _SWEEPS
    for progress, digs in slices(flat.count - 1):
        yield progress
        for _ in digs:
            while True:
                a, b, c, d = moves[rolls[here]]
                if (
                    undug[there := here + a]
                    or undug[there := here + b]
                    or undug[there := here + c]
                    or undug[there := here + d]
                ):
                    break
                if len(branches) > sweep_at:
                    branches = _flagged(branches, _beside(undug, flat.row_length))
                    sweep_at = len(branches) + flat.count // _SWEEPS
                pick = next(picks) % len(branches)
                here = branches[pick]
                branches[pick] = branches[-1]
                branches.pop()
            branches.append(here)
            undug[there] = 0
            walls[here + there] = OPEN
            here = there
    return flat.wall_bits()


def _flagged(cells: list[int], flags: bytes) -> list[int]:
    return list(compress(cells, itemgetter(*cells, 0)(flags)))  # the 0 makes a tuple of even one


def _beside(flags: bytearray, row_length: int) -> bytes:
    """A flag for every cell that has a flagged neighbour.

    Two shifts make a diamond of each flag. It hangs from the flag, so a row is cut off the top:

        . . .      . . .      . . .      . x .
        . x .      . x .      . x .      x . x
        . . .      x . .      x . x      . x .
        . . .      . . .      . x .
    """
    bits = int.from_bytes(flags)
    bits |= bits >> 8 * (row_length - 1)
    bits |= bits >> 8 * (row_length + 1)
    return bits.to_bytes(len(flags))[row_length:]
