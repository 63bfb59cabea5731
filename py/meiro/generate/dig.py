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
    lattice, picks = Lattice(plan), plan.picks()
    walls, moves, rolls = lattice.walls, lattice.moves, lattice.rolls()
    undug, stride = lattice.filled(True, False), lattice.stride
    here = lattice.number(next(picks) % lattice.count)
    undug[here] = False
    branches = []
    for progress, digs in slices(lattice.count - 1):
        yield progress
        for _ in digs:
            while True:
                a, b, c, d = moves[rolls[here]]
                if undug[there := here + a]:
                    if undug[here + b] or undug[here + c] or undug[here + d]:
                        branches.append(here)
                elif undug[there := here + b]:
                    if undug[here + c] or undug[here + d]:
                        branches.append(here)
                elif undug[there := here + c]:
                    if undug[here + d]:
                        branches.append(here)
                elif not undug[there := here + d]:
                    for pick in picks:
                        pick %= len(branches)
                        here = branches[pick]
                        branches[pick] = branches[-1]
                        branches.pop()
                        if undug[here - 1] or undug[here + 1]:
                            break
                        if undug[here - stride] or undug[here + stride]:
                            break
                    continue
                break
            undug[there] = False
            walls[here + there] = OPEN
            here = there
    return lattice.wall_bits()
