"""Prim's algorithm: grow the maze from one cell by joining a random cell of its frontier."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, permutations

from meiro.generate.flat import NO_WAY, FlatLayout, slices
from meiro.generate.plan import HELD, UNMARKED, Building, Plan, Step, between

_OUTSIDE, _WAITING, _JOINED = _STATES = range(3)

_Outcome = tuple[int, tuple[int, ...]]  # a cell's way in, and its ways to the cells that it finds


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
    """What happens at a cell depends only on its roll and on four states, so it is looked up."""
    flat, picks, table = FlatLayout(plan), plan.picks(), _outcomes()
    down, moves = flat.row_length, flat.moves[0]
    rolls = ways = flat.laid_out(plan.orders())  # a cell's way in takes the place of its roll
    state = flat.filled_bytes(_OUTSIDE, _WAITING)  # the padding waits for ever
    frontier = [flat.number(next(picks) % flat.count)]
    for progress, joins in slices(flat.count):
        yield progress
        for pick in islice(picks, len(joins)):
            pick %= len(frontier)
            here = frontier[pick]
            frontier[pick] = frontier[-1]
            frontier.pop()
            cases = table[state[here - down]][state[here - 1]][state[here + 1]][state[here + down]]
            ways[here], found = cases[rolls[here]]
            state[here] = _JOINED
            for way in found:
                state[there := here + moves[way]] = _WAITING
                frontier.append(there)
    return flat.wall_bits_of_tree(ways)


@cache
def _outcomes() -> list[list[list[list[list[_Outcome]]]]]:
    """By the states to the north, west, east and south, and then by roll."""
    shared: dict[_Outcome, _Outcome] = {}  # so that the table stays in the processor's cache

    def by_roll(*around: int) -> list[_Outcome]:
        outcomes = (_outcome(around, order) for order in permutations(range(NO_WAY)))
        return [shared.setdefault(outcome, outcome) for outcome in outcomes]

    return [
        [[[by_roll(n, w, e, s) for s in _STATES] for e in _STATES] for w in _STATES]
        for n in _STATES
    ]


def _outcome(around: tuple[int, ...], order: tuple[int, ...]) -> _Outcome:
    ways_in = [NO_WAY] + [way for way in order if around[way] == _JOINED]
    return ways_in[-1], tuple(way for way in order if around[way] == _OUTSIDE)
