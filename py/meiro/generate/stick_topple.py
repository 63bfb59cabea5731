"""Stick toppling (棒倒し法): in reading order, topple every post onto an open tile beside it.

Only the first row of posts may fall north. On any later row that could seal a region off.
"""

from collections.abc import Iterator

from meiro.generate.plan import COMPASS, HELD, NORTH, ORDERS, UNMARKED, WEST, Plan, Step
from meiro.maze import Point


def steps(plan: Plan) -> Iterator[Step]:
    posts, fallen = plan.posts(), set()
    yield Step("start", None, len(posts), plan.inside(), posts, dict.fromkeys(posts, HELD))
    for (x, y), roll in zip(posts, plan.orders().take(len(posts)), strict=True):
        ways = [(x + dx, y + dy) for dx, dy in ORDERS[roll] if y == 2 or (dx, dy) != NORTH]
        tile = next(tile for tile in ways if tile not in fallen)
        fallen.add(tile)
        event = "blocked" if tile != ways[0] else "first" if y == 2 else "topple"
        yield Step(event, (x, y), len(posts) - len(fallen), (), [tile], {(x, y): UNMARKED})


def tile_rows(plan: Plan) -> Iterator[int]:
    """A post depends on the one before only if that fell east, and a carry can pass that on.

    With the lowest bit on the left, and two bits for each post:

        eastward     1 1 0 0 0 0 0 0    falls east whatever happens
        pushed       0 0 1 1 1 1 0 0    would fall west, or east if that tile is taken
        carry in     0 1 1 1 1 1 1 0    from adding `eastward` to the two together
    """
    solid, _, posts = plan.row_masks()
    orders, border = plan.orders(), 1 | 1 << plan.width - 1
    inner = posts ^ border
    yield solid
    above = border
    for row in range(plan.rows - 1):
        if row < 2:
            banned = [NORTH] if row else []
            first_choice, if_taken = _choices(*banned), _choices(*banned, WEST)
        rolls = b"\0" + orders.take(plan.columns - 1)
        north, west, east, south = _falls(rolls, first_choice, inner)
        north_else, _, east_else, south_else = _falls(rolls, if_taken, inner)

        eastward, chain = 3 * east, 3 * (east | west & east_else)
        blocked = west & ((eastward + chain) ^ eastward ^ chain)
        yield above | north | blocked & north_else
        yield posts | (west ^ blocked) >> 1 | (east | blocked & east_else) << 1
        above = border | south | blocked & south_else
    yield above
    yield solid


def _choices(*banned: Point) -> bytes:
    """For each roll, the first way that is not banned, as a base 4 digit that indexes `COMPASS`."""
    firsts = (next(way for way in order if way not in banned) for order in ORDERS)
    return "".join(str(COMPASS.index(way)) for way in firsts).encode().ljust(256)


def _falls(rolls: bytes, choices: bytes, posts: int) -> tuple[int, int, int, int]:
    """The posts that choose north, west, east and south."""
    digits = int(rolls.translate(choices)[::-1], 4)
    low, high = digits & posts, digits >> 1 & posts
    south = low & high
    return posts ^ (low | high), low ^ south, high ^ south, south
