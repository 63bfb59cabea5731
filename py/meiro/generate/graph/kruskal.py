"""Kruskal's algorithm: go through the walls in random order, opening each that parts two sets.

Every wall has a random weight, and the lightest goes first. Those of a crossing weigh nothing.
"""

from array import array
from collections.abc import Iterator

from meiro.generate.flat import lowest_first
from meiro.generate.graph.plan import GridPlan, Joining, Step
from meiro.generate.plan import CELLS_PER_SLICE, Rolls
from meiro.slices import Work, finish, part

_WEIGHTS, _NEVER = 128, 255


def steps(plan: GridPlan) -> Iterator[Step]:
    beyond, sets = plan.grid.beyond, len(plan.grid.cells)
    set_of = [cell + 1 for cell in plan.grid.cells]
    members = {number: [cell] for cell, number in enumerate(set_of)}
    yield Step("start", None, size=sets)
    for wall in lowest_first(finish(_weights(plan)), _WEIGHTS + 1):
        here, side = divmod(wall, len(beyond))
        there = beyond[side][here]
        smaller, larger = sorted((set_of[here], set_of[there]), key=lambda n: len(members[n]))
        if smaller == larger:
            yield Step("same", here, size=len(members))
        else:
            members[larger] += (moved := members.pop(smaller))
            for cell in moved:
                set_of[cell] = larger
            marks = dict.fromkeys([*moved, here, there], larger)
            yield Step("join", here, [(here, there)], size=len(members), marks=marks)


def build(plan: GridPlan) -> Joining:
    beyond, facing, count = plan.grid.beyond, plan.grid.facing, len(plan.grid.cells)
    weights = yield from part(_weights(plan), 0, 0.2)
    parent, joins, sides = array("i", range(count)), bytearray(count), len(beyond)
    walls = len(weights) - weights.count(_NEVER)
    for done, wall in enumerate(lowest_first(weights, _WEIGHTS + 1)):
        if not done % CELLS_PER_SLICE:
            yield 0.2 + 0.8 * done / walls
        here, side = divmod(wall, sides)
        a, b = here, (there := beyond[side][here])
        while (above := parent[a]) != a:
            parent[a] = a = parent[above]
        while (above := parent[b]) != b:
            parent[b] = b = parent[above]
        if a != b:
            if a > b:
                a, b = b, a
            parent[b] = a
            joins[here] |= 1 << side
            joins[there] |= 1 << facing[side][here]
    return joins


def _weights(plan: GridPlan) -> Work[bytearray]:
    """One for each side of each cell in turn. A wall is weighed from its lower cell."""
    cells, beyond = plan.grid.cells, plan.grid.beyond
    rolls, sides = Rolls(plan.source("weights"), _WEIGHTS), len(beyond)
    weights = bytearray(len(cells) * sides)
    for side, column in enumerate(beyond):
        yield side / sides
        walls = zip(cells, column, rolls.take(len(cells)), strict=True)
        weights[side::sides] = [1 + roll if here < there else _NEVER for here, there, roll in walls]
    for cell, side in plan.ties():
        if cell < beyond[side][cell]:
            weights[cell * sides + side] = 0
    return weights
