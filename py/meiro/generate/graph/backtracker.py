"""The backtracker, a depth-first search: dig on at random, and when stuck, retrace the way."""

from collections.abc import Iterator

from meiro.generate.flat import slices
from meiro.generate.graph.plan import GridPlan, Joining, Step
from meiro.generate.plan import HELD, UNMARKED


def steps(plan: GridPlan) -> Iterator[Step]:
    neighbours, undug = plan.shuffled_neighbours(), plan.flags()
    stack = [start := next(plan.picks()) % len(plan.grid.cells)]
    undug[start] = False
    yield Step("start", start, size=1, marks={start: HELD})
    while stack:
        here = stack[-1]
        if onward := [cell for cell in neighbours[here] if undug[cell]]:
            stack.append(there := onward[0])
            undug[there] = False
            yield Step("dig", there, [(here, there)], size=len(stack), marks={there: HELD})
        else:
            stack.pop()
            back = stack[-1] if stack else here
            yield Step("back", back, size=len(stack), marks={here: UNMARKED})


def build(plan: GridPlan) -> Joining:
    beyond, facing, count = plan.grid.beyond, plan.grid.facing, len(plan.grid.cells)
    orders, undug, joins = plan.orders(), plan.flags(), bytearray(count)
    bit = [1 << side for side in range(len(beyond))]  # quicker to look up than to shift
    here = next(plan.picks()) % count
    undug[here] = False
    stack: list[int] = []
    for progress, digs in slices(count - 1):
        yield progress
        for _ in digs:
            while True:
                for side in orders[here]:
                    if undug[there := beyond[side][here]]:
                        break
                else:
                    here = stack.pop()
                    continue
                break
            stack.append(here)
            undug[there] = False
            joins[here] |= bit[side]
            joins[there] = bit[facing[side][here]]
            here = there
    return joins
