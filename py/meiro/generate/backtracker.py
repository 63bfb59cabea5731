"""The backtracker, a depth-first search: dig on at random, and when stuck, retrace the way."""

from collections.abc import Iterator

from meiro.generate.flat import OPEN, FlatLayout, slices
from meiro.generate.plan import HELD, UNMARKED, Building, Plan, Step, between


def steps(plan: Plan) -> Iterator[Step]:
    cells = plan.cells()
    neighbours = plan.shuffled_neighbours(cells)
    start = cells[next(plan.picks()) % len(cells)]
    stack, dug = [start], {start}
    yield Step("start", start, 1, [start], marks={start: HELD})
    while stack:
        here = stack[-1]
        if there := next((cell for cell in neighbours[here] if cell not in dug), None):
            stack.append(there)
            dug.add(there)
            way = [between(here, there), there]
            yield Step("dig", there, len(stack), way, marks=dict.fromkeys(way, HELD))
        else:
            stack.pop()
            back = stack[-1] if stack else here
            way = [here, between(here, back)]
            yield Step("back", back, len(stack), marks=dict.fromkeys(way, UNMARKED))


def build(plan: Plan) -> Building:
    flat = FlatLayout(plan)
    walls, moves, rolls = flat.walls, flat.moves, flat.laid_out(plan.orders())
    undug = flat.filled(True, False)
    here = flat.number(next(plan.picks()) % flat.count)
    undug[here] = False
    stack = []
    for progress, digs in slices(flat.count - 1):
        yield progress
        for _ in digs:
            while True:
                a, b, c, d = moves[rolls[here]]
                if undug[there := here + a] or undug[there := here + b] or undug[there := here + c]:
                    stack.append(here)
                    break
                if undug[there := here + d]:
                    break  # its last way on, so there is no need to come back
                here = stack.pop()
            undug[there] = False
            walls[here + there] = OPEN
            here = there
    return flat.wall_bits()
