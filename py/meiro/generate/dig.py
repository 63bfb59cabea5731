"""Digging (穴掘り法): dig on at random, and when stuck, go on from any dug cell that still can."""

from collections.abc import Iterator

from meiro.generate.lattice import OPEN, Lattice, slices
from meiro.generate.plan import HELD, NOTED, UNMARKED, Building, Plan, Step, between


def steps(plan: Plan) -> Iterator[Step]:
    cells, picks = plan.cells(), plan.picks()
    neighbours = plan.shuffled_neighbours(cells)
    here = cells[next(picks) % len(cells)]
    dug = {here}
    branches = []  # cells that the digging left while they had another way on
    yield Step("start", here, 0, [here])
    while len(dug) < len(cells):
        if ways := [cell for cell in neighbours[here] if cell not in dug]:
            if len(ways) > 1:
                branches.append(here)
            marks = {here: NOTED if len(ways) > 1 else UNMARKED, ways[0]: HELD}
            way, here = [between(here, ways[0]), ways[0]], ways[0]
            dug.add(here)
            yield Step("dig", here, len(branches), way, marks=marks)
        else:
            pick = next(picks) % len(branches)
            branches[pick], branches[-1] = branches[-1], branches[pick]
            stuck, here = here, branches.pop()
            event = "spent" if dug.issuperset(neighbours[here]) else "jump"
            yield Step(event, here, len(branches), marks={stuck: UNMARKED, here: HELD})


def build(plan: Plan) -> Building:
    lattice, next_pick = Lattice(plan), plan.picks().__next__
    walls, moves, rolls = lattice.walls, lattice.moves, lattice.rolls()
    undug, stride = bytearray(lattice.filled(1, 0)), lattice.stride
    here = lattice.number(next_pick() % lattice.count)
    undug[here] = 0
    branches: list[int] = []
    for progress, digs in slices(lattice.count - 1):
        yield progress
        for _ in digs:
            while not (
                ways := undug[here - 1]
                + undug[here + 1]
                + undug[here - stride]
                + undug[here + stride]
            ):
                pick = next_pick() % len(branches)
                here = branches[pick]
                branches[pick] = branches[-1]
                branches.pop()
            if ways > 1:
                branches.append(here)
            for move in moves[rolls[here]]:
                if undug[there := here + move]:
                    break
            undug[there] = 0
            walls[here + there] = OPEN
            here = there
    return lattice.wall_bits()
