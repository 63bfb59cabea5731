"""Eller's algorithm: build one row at a time, remembering only which of its cells are joined.

Each row has a coin for every tile. On the way from left to right, heads keeps the wall between
two cells. On the way back, heads opens a cell's way down.
"""

from collections.abc import Iterator
from itertools import count

from meiro.generate.plan import UNMARKED, Plan, Step

_REVERSED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def steps(plan: Plan) -> Iterator[Step]:
    source, xs = plan.source("coins"), range(1, plan.width, 2)
    sets: dict[int, int] = {}  # for each x in the current row, the number of that cell's set
    for y in range(1, plan.height, 2):
        coins, last_row = source.bits(y // 2, plan.width), y == plan.height - 2

        unused = (number for number in count(1) if number not in sets.values())
        fresh = {x: next(unused) for x in xs if x not in sets}
        sets |= fresh
        size, marks = len(set(sets.values())), {(x, y): fresh[x] for x in fresh}
        yield Step("row", None, size, opened=list(marks), marks=marks)

        for x in xs[:-1]:
            wall, left, right = (x + 1, y), sets[x], sets[x + 2]
            if left == right:
                yield Step("same", wall, size)
            elif coins >> x + 1 & 1 and not last_row:
                yield Step("keep", wall, size)
            else:
                merged = {member: left for member in xs if sets[member] == right}
                sets |= merged
                size, marks = size - 1, {(member, y): left for member in merged}
                yield Step("finish" if last_row else "join", wall, size, [wall], marks=marks)

        for x in () if last_row else reversed(xs):
            heads, alone = coins >> x & 1, list(sets.values()).count(sets[x]) == 1
            if heads or alone:
                way, marks = [(x, y + 1), (x, y + 2)], {(x, y): UNMARKED, (x, y + 2): sets[x]}
                yield Step("down" if heads else "rescue", way[0], size, way, marks=marks)
            else:
                del sets[x]
                yield Step("close", (x, y + 1), size, marks={(x, y): UNMARKED})


def tile_rows(plan: Plan) -> Iterator[int]:
    """The same maze with no loop over cells: a row is a few integers, with a bit for each tile.

    Sets cannot cross, so they nest like brackets. So do the sets of posts that walls have joined,
    and each kind fills the gaps between the members of the other:

        cells      a   b   b   a   c
        posts    X   Y   Z   Y   X   X
        layers           1                  Z fills the gap in b
                       1 1 1                b fills the gap in Y
                     1 1 1 1 1              Y fills the gap in a
                   1 1 1 1 1 1 1   1        a and c fill the gaps in X
                 1 1 1 1 1 1 1 1 1 1 1      X is the border

    The two halves of Eller's rule then become one. "Every set of cells keeps a way down" seals
    nothing off, and "every set of posts keeps a wall going down" makes no loop.
    """
    solid, cells, posts = plan.row_masks()
    source, length = plan.source("coins"), (plan.width + 7) // 8
    border = 1 | 1 << plan.width - 1
    mirrored_cells, mirrored_posts = _mirror(cells, length), _mirror(posts, length)

    yield solid
    layers: list[int] = []
    for y in range(plan.rows - 1):
        coins = source.block(y, length)
        heads = int.from_bytes(coins, "little") & posts | border
        walls, layers = _thin([*layers, solid], heads, mirrored_posts, length)
        yield walls
        heads = int.from_bytes(coins.translate(_REVERSED_BYTES), "big") & mirrored_cells
        ways_down, layers = _thin(layers, heads, cells, length)
        yield solid ^ _mirror(ways_down, length)
    yield _thin([*layers, solid], border, mirrored_posts, length)[0]
    yield solid


def _thin(layers: list[int], heads: int, members: int, length: int) -> tuple[int, list[int]]:
    """Keep the members of each set that came up heads, or else its last one.

    `layers` go from the innermost out, and hold a run of ones for each set. Returns the kept
    members, and the layers of the gaps between them. With the lowest bit on the left:

        runs       1 1 1 1 1 1 1 0 1 1 1    two sets, with members at every other bit
        picked     0 0 1 0 1 0 0 0 0 0 0
        passed     1 1 1 0 1 0 0 0 1 1 1    adding `picked` clears a run from its first pick on
        kept       0 0 1 0 1 0 0 0 0 0 1    a last member that is still set is kept
        onward     0 0 0 1 0 1 1 0 0 0 0    a gap between two picks, and a tail after the last
        gaps       0 0 0 1 0 0 0 0 0 0 0

    A tail is known by its far end, which is a member, but carries run only upward. So the gaps
    are found in a mirror, and stay there for the other half of the rule, which goes the other
    way. `members` marks where a member can be, as seen in that mirror.
    """
    kept, gaps = heads, []
    for runs in layers:
        picked = runs & heads
        heads ^= picked  # a member belongs to the innermost run over it
        passed = runs & (runs + picked) | picked
        kept |= passed & (runs ^ runs >> 1)
        if onward := runs ^ passed:
            onward = _mirror(onward, length)
            tails = members & onward & (onward ^ onward << 1)
            if onward := onward & (onward + tails):
                gaps.append(onward)
    return kept, gaps


def _mirror(bits: int, length: int) -> int:
    return int.from_bytes(bits.to_bytes(length, "little").translate(_REVERSED_BYTES), "big")
