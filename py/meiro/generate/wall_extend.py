"""Wall extending (壁伸ばし法): grow walls from unused posts until each meets an older wall.

A wall never grows onto itself. When it is boxed in it backs up and branches, for giving up
would leave an island.
"""

from array import array
from collections.abc import Iterator
from itertools import filterfalse, islice, repeat
from operator import mod

from meiro.generate.lattice import WALL, Lattice, slices
from meiro.generate.plan import HELD, NOTED, UNMARKED, Building, Plan, Step, between

_UNUSED, _BORDER = 0, -1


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
    wall_of = lattice.filled(_UNUSED, _BORDER)  # or the post that its wall began at
    posts, used = array("i", range(len(wall_of))), 0
    while posts := array("i", filterfalse(wall_of.__getitem__, posts)):
        draws = map(posts.__getitem__, map(mod, picks, repeat(len(posts))))
        for _, batch in slices(len(posts)):
            yield used / lattice.count
            trail = []  # one serves many walls, for none backs up past its own beginning
            for start in filterfalse(wall_of.__getitem__, islice(draws, len(batch))):
                wall_of[here := start] = start
                used += 1
                while True:
                    for move in moves[rolls[here]]:
                        if (met := wall_of[there := here + move]) is not start:
                            break
                    else:
                        here = trail.pop()
                        continue
                    walls[here + there] = WALL
                    if met:
                        break
                    wall_of[there] = start
                    trail.append(here)
                    here = there
            used += len(trail)
    return lattice.wall_bits()
