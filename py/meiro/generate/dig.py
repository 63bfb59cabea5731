"""Digging (穴掘り法): dig on at random, and when stuck, go on from any dug cell that still can.

The list of such cells goes stale. A stale pick is thrown away, which keeps the choice fair, and
the list is swept now and then, which keeps stale picks few.
"""

from array import array
from collections.abc import Iterator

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
    undug = bytearray(flat.filled(1, 0))
    here = flat.number(next(picks) % flat.count)
    undug[here] = 0
    branches, sweep_at = array("i"), flat.count // _SWEEPS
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
                    can_dig = _beside(undug, flat.row_length)
                    branches = array("i", filter(can_dig.__getitem__, branches))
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


def _beside(flags: bytearray, row_length: int) -> bytes:
    """A flag for every cell that has a flagged neighbour."""
    bits = int.from_bytes(flags)
    down = 8 * row_length
    return (bits << 8 | bits >> 8 | bits << down | bits >> down).to_bytes(len(flags))
