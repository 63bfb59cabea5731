"""Prim's algorithm: grow the maze from one cell by joining a random cell of its frontier."""

from collections.abc import Iterator

from meiro.generate.graph.plan import GridPlan, Step
from meiro.generate.plan import HELD, UNMARKED


def steps(plan: GridPlan) -> Iterator[Step]:
    neighbours, picks = plan.shuffled_neighbours(), plan.picks()
    unseen, unjoined = bytearray(plan.flags()), bytearray(plan.flags())
    frontier = [first := next(picks) % len(plan.grid.cells)]
    unseen[first] = False
    while frontier:
        pick = next(picks) % len(frontier)
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
        around = neighbours[here := frontier.pop()]
        ways_in = [(cell, here) for cell in around if not unjoined[cell]]
        unjoined[here], marks = False, {here: UNMARKED}
        for cell in around:
            if unseen[cell]:
                unseen[cell], marks[cell] = False, HELD
                frontier.append(cell)
        event = "join" if ways_in else "start"
        yield Step(event, here, ways_in[:1], size=len(frontier), marks=marks)
