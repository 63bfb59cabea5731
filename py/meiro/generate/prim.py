"""Prim's algorithm: grow the maze from one cell by joining a random cell of its frontier."""

from collections.abc import Iterator

from meiro.generate.flat import OPEN, FlatLayout, slices
from meiro.generate.plan import HELD, UNMARKED, Building, Plan, Step, between

_OUTSIDE, _WAITING, _JOINED = range(3)


def steps(plan: Plan) -> Iterator[Step]:
    cells, picks = plan.cells(), plan.picks()
    neighbours = plan.shuffled_neighbours(cells)
    frontier = [cells[next(picks) % len(cells)]]
    seen, joined = set(frontier), set()
    while frontier:
        pick = next(picks) % len(frontier)
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
        here = frontier.pop()
        ways_in = [between(here, cell) for cell in neighbours[here] if cell in joined]
        found = [cell for cell in neighbours[here] if cell not in seen]
        joined.add(here)
        seen.update(found)
        frontier += found
        marks = {here: UNMARKED} | dict.fromkeys(found, HELD)
        event = "join" if ways_in else "start"
        yield Step(event, here, len(frontier), [here, *ways_in[-1:]], marks=marks)


def build(plan: Plan) -> Building:
    flat, picks = FlatLayout(plan), plan.picks()
    walls, moves, rolls = flat.walls, flat.moves, flat.laid_out(plan.orders())
    state = flat.filled(_OUTSIDE, _WAITING)  # the padding waits for ever
    frontier = [flat.number(next(picks) % flat.count)]
    way_in = 0  # the first cell has none, and opens a wall in the padding
    for progress, joins in slices(flat.count):
        yield progress
        for _, pick in zip(joins, picks, strict=False):
            pick %= len(frontier)
            here = frontier[pick]
            frontier[pick] = frontier[-1]
            frontier.pop()
            for move in moves[rolls[here]]:
                found = state[there := here + move]
                if not found:
                    state[there] = _WAITING
                    frontier.append(there)
                elif found == _JOINED:
                    way_in = here + there
            state[here] = _JOINED
            walls[way_in] = OPEN
    return flat.wall_bits()
