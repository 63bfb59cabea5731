"""Digging (穴掘り法): dig on at random, and when stuck, go on from any dug cell that still can.

The list of such cells goes stale. A stale pick is thrown away, which keeps the choice fair.
"""

from collections.abc import Iterator

from meiro.generate.graph.plan import GridPlan, Step
from meiro.generate.plan import HELD, NOTED, UNMARKED


def steps(plan: GridPlan) -> Iterator[Step]:
    neighbours, undug, picks = plan.shuffled_neighbours(), plan.flags(), plan.picks()
    here = next(picks) % len(plan.grid.cells)
    undug[here] = False
    branches: list[int] = []
    yield Step("start", here, marks={here: HELD})
    for _ in plan.grid.cells[1:]:
        spent = []
        while not (onward := [cell for cell in neighbours[here] if undug[cell]]):
            spent.append(here)
            pick = next(picks) % len(branches)
            branches[pick], branches[-1] = branches[-1], branches[pick]
            here = branches.pop()
        if spent:
            marks = dict.fromkeys(spent, UNMARKED) | {here: HELD}
            yield Step("jump", here, size=len(branches), marks=marks)
        if can_branch := len(onward) > 1:
            branches.append(here)
        undug[there := onward[0]] = False
        marks = {here: NOTED if can_branch else UNMARKED, there: HELD}
        yield Step("dig", there, [(here, there)], size=len(branches), marks=marks)
        here = there
