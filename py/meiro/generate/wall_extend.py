"""Wall extending (壁伸ばし法): grow walls from unused posts until each meets an older wall.

A wall never grows onto itself. When it is boxed in it backs up and branches, for giving up
would leave an island.
"""

from array import array
from collections.abc import Iterator
from itertools import compress, islice

from meiro.generate.lattice import WALL, Lattice, slices
from meiro.generate.plan import HELD, NOTED, UNMARKED, Building, Plan, Step, between

_UNUSED, _GROWING, _OLD = range(3)
_IS_UNUSED = bytes(state == _UNUSED for state in range(256))


def steps(plan: Plan) -> Iterator[Step]:
    posts, picks = plan.posts(), plan.picks()
    neighbours, unused = plan.shuffled_neighbours(posts), set(posts)
    yield Step("start", None, len(unused), plan.inside())
    # Drawing from a list that is renewed only now and then is still fair to every unused post.
    while posts := [post for post in posts if post in unused]:
        for pick in islice(picks, len(posts)):
            start = posts[pick % len(posts)]
            if start not in unused:
                continue
            unused.remove(start)
            trail, growing = [start], {start: UNMARKED}
            yield Step("begin", start, len(unused), walled=[start], marks={start: HELD})
            while trail:
                here = trail[-1]
                there = next((post for post in neighbours[here] if post not in growing), None)
                if there is None:
                    way = [trail.pop(), between(here, trail[-1])]
                    yield Step("back", trail[-1], len(unused), marks=dict.fromkeys(way, NOTED))
                elif there in unused:
                    unused.remove(there)
                    trail.append(there)
                    way = [between(here, there), there]
                    growing |= dict.fromkeys(way, UNMARKED)
                    yield Step("grow", there, len(unused), (), way, dict.fromkeys(way, HELD))
                else:
                    trail.clear()
                    yield Step("join", there, len(unused), (), [between(here, there)], growing)


def build(plan: Plan) -> Building:
    lattice, picks = Lattice(plan, of_posts=True), plan.picks()
    walls, moves, rolls = lattice.walls, lattice.moves, lattice.rolls()
    state = bytearray(lattice.filled(_UNUSED, _OLD))
    while posts := array("i", compress(range(lattice.size), state.translate(_IS_UNUSED))):
        count = len(posts)
        for _, draws in slices(count):
            yield 1 - state.count(_UNUSED) / lattice.count
            for pick in islice(picks, len(draws)):
                if state[here := posts[pick % count]]:
                    continue
                state[here] = _GROWING
                trail, spent = [here], []
                while True:
                    for move in moves[rolls[here]]:
                        if (found := state[there := here + move]) != _GROWING:
                            break
                    else:
                        spent.append(trail.pop())
                        here = trail[-1]
                        continue
                    walls[here + there] = WALL
                    if found:
                        break
                    state[there] = _GROWING
                    trail.append(here := there)
                for post in trail + spent:
                    state[post] = _OLD
    return lattice.wall_bits()
