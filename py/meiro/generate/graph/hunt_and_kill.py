"""Hunt and kill: dig on at random, and when stuck, go to the first cell beside those dug.

In a shape, the first undug cell may lie in a lobe that nothing has reached. So the hunt looks
only among the cells that a walk has passed by, which are kept in a heap.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from meiro.generate.graph.plan import GridPlan, Step
from meiro.generate.plan import HELD, NOTED, UNMARKED


def steps(plan: GridPlan) -> Iterator[Step]:
    neighbours, undug = plan.shuffled_neighbours(), plan.flags()
    walk = [here := 0]
    undug[here] = False
    passed_by: list[int] = []
    yield Step("start", here, size=1, marks={here: HELD})
    for _ in plan.grid.cells[1:]:
        if onward := [cell for cell in neighbours[here] if undug[cell]]:
            event, there = "dig", onward[0]
            for cell in onward[1:]:
                heappush(passed_by, cell)
        else:
            while not undug[there := heappop(passed_by)]:
                pass
            yield Step("hunt", there, marks=dict.fromkeys(walk, UNMARKED) | {there: NOTED})
            here = next(cell for cell in neighbours[there] if not undug[cell])
            event, walk = "join", []
        walk.append(there)
        undug[there] = False
        yield Step(event, there, [(here, there)], size=len(walk), marks={there: HELD})
        here = there
