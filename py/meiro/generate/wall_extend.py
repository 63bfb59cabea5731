"""Wall extending (壁伸ばし法): grow walls from unused posts until each meets an older wall.

A wall never grows onto itself. When it is boxed in it backs up and branches, for giving up
would leave an island.

The first walls are long, and begin at posts drawn one by one. The rest are too short to notice
each other's order, so their posts go by a random rank, which is far kinder to the cache.
"""

from collections.abc import Iterator
from itertools import chain, islice

from meiro.generate.flat import WALL, FlatLayout, lowest_first
from meiro.generate.plan import (
    CELLS_PER_SLICE,
    HELD,
    NOTED,
    UNMARKED,
    Building,
    Plan,
    Rolls,
    Step,
    between,
)

_POSTS_PER_DRAW = 64
_RANKS = _USED = 128


def steps(plan: Plan) -> Iterator[Step]:
    posts = plan.posts()
    neighbours, unused = plan.shuffled_neighbours(posts), set(posts)
    ranks = dict(zip(posts, _ranks(plan).take(len(posts)), strict=True))
    starts = [posts[index] for index in _draws(plan, len(posts))] + sorted(
        posts, key=ranks.__getitem__
    )
    yield Step("start", None, len(unused), plan.inside())
    for start in (post for post in starts if post in unused):
        unused.remove(start)
        trail, growing = [start], {start}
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
                growing.update(way := [between(here, there), there])
                yield Step("grow", there, len(unused), walled=way, marks=dict.fromkeys(way, HELD))
            else:
                trail.clear()
                marks = dict.fromkeys(growing, UNMARKED)
                yield Step("join", there, len(unused), walled=[between(here, there)], marks=marks)


def build(plan: Plan) -> Building:
    flat = FlatLayout(plan, of_posts=True)
    walls, moves, rolls = flat.walls, flat.moves, flat.laid_out(plan.orders())
    first_moves = [order[0] for order in moves]
    ranks = flat.laid_out(_ranks(plan), _USED)
    draws = (flat.number(index) for index in _draws(plan, flat.count))
    starts = chain((post for post in draws if ranks[post] != _USED), lowest_first(ranks, _RANKS))
    used, next_slice = 0, 0
    for here in starts:
        if used >= next_slice:
            yield used / flat.count
            next_slice = used + CELLS_PER_SLICE
        used += 1
        ranks[here] = _USED
        there = here + first_moves[rolls[here]]
        walls[here + there] = WALL
        if ranks[there] == _USED:
            continue
        trail, growing = [here], {here}
        while ranks[there] != _USED:
            used += 1
            ranks[there] = _USED
            growing.add(here := there)
            while True:
                a, b, c, d = moves[rolls[here]]
                if (
                    (there := here + a) not in growing
                    or (there := here + b) not in growing
                    or (there := here + c) not in growing
                    or (there := here + d) not in growing
                ):
                    break
                here = trail.pop()
            trail.append(here)
            walls[here + there] = WALL
    return flat.wall_bits()


def _draws(plan: Plan, posts: int) -> Iterator[int]:
    return (pick % posts for pick in islice(plan.picks(), posts // _POSTS_PER_DRAW))


def _ranks(plan: Plan) -> Rolls:
    return Rolls(plan.source("ranks"), _RANKS)
