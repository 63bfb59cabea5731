"""Hunt and kill: dig on at random, and when stuck, scan for the first cell that is left.

The digging starts at the top left. So the first undug cell in reading order always has a dug
neighbour to join, and each hunt can go on from where the last one ended.
"""

from collections.abc import Iterator

from meiro.generate.flat import OPEN, FlatLayout, slices
from meiro.generate.plan import HELD, NOTED, UNMARKED, Building, Plan, Step, between


def steps(plan: Plan) -> Iterator[Step]:
    cells = plan.cells()
    neighbours = plan.shuffled_neighbours(cells)
    here = cells[0]
    walk, dug, unscanned = [here], {here}, iter(cells)
    yield Step("start", here, 1, [here], marks={here: HELD})
    while len(dug) < len(cells):
        if there := next((cell for cell in neighbours[here] if cell not in dug), None):
            event, marks = "dig", {}
        else:
            scanned = [there := next(unscanned)]
            while there in dug:
                scanned.append(there := next(unscanned))
            marks = dict.fromkeys(walk, UNMARKED) | dict.fromkeys(scanned, NOTED)
            yield Step("hunt", there, 0, marks=marks)
            here = next(cell for cell in neighbours[there] if cell in dug)
            event, marks, walk = "join", dict.fromkeys(scanned, UNMARKED), []
        way, here = [between(here, there), there], there
        walk += way
        dug.add(here)
        yield Step(event, here, (len(walk) + 1) // 2, way, marks=marks | dict.fromkeys(way, HELD))


def build(plan: Plan) -> Building:
    flat = FlatLayout(plan)
    walls, moves, rolls = flat.walls, flat.moves, flat.laid_out(plan.orders())
    undug: list[bool | None] = flat.filled(True, None)
    here = hunted = flat.number(0)
    undug[here] = False
    for progress, digs in slices(flat.count - 1):
        yield progress
        for _ in digs:
            for move in moves[rolls[here]]:
                if undug[there := here + move]:
                    break
            else:
                there = hunted = undug.index(True, hunted)
                for move in moves[rolls[there]]:
                    if undug[here := there + move] is False:
                        break
            undug[there] = False
            walls[here + there] = OPEN
            here = there
    return flat.wall_bits()
