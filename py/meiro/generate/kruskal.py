"""Kruskal's algorithm: go through the walls in random order, opening each that parts two sets.

Every wall has a random weight, and the lightest goes first. Equal weights go in reading order.
"""

from array import array
from collections.abc import Iterator
from itertools import chain, compress, count
from operator import add

from meiro.generate.flat import OPEN, WALL, spread_rows
from meiro.generate.plan import Building, Plan, Rolls, Step

_WEIGHTS = _BORDER = 127  # the fast form needs one weight above the rest, and a bit to spare
_FLAG = 0x80
_BAND_CELLS = 8192
_FLAG_OPENS = bytes.maketrans(b"\x00\x80", bytes([WALL, OPEN]))
_SETTLED = bytes(range(_BORDER, 256))
_IS_UNSETTLED = bytes(weight < _BORDER for weight in range(256))


def steps(plan: Plan) -> Iterator[Step]:
    cells, rolls = plan.cells(), Rolls(plan.source("weights"), _WEIGHTS)
    weights = {y: rolls.take(plan.columns) for y in range(1, plan.height - 1)}
    walls = [(x, y) for x, y in plan.inside() if (x + y) % 2]
    walls.sort(key=lambda wall: weights[wall[1]][(wall[0] - 1) // 2])

    set_of = {cell: number for number, cell in enumerate(cells, 1)}
    members = {number: [cell] for cell, number in set_of.items()}
    yield Step("start", None, len(members), cells)
    for x, y in walls:
        sides = [(x - 1, y), (x + 1, y)] if y % 2 else [(x, y - 1), (x, y + 1)]
        smaller, larger = sorted((set_of[cell] for cell in sides), key=lambda n: len(members[n]))
        if smaller == larger:
            yield Step("same", (x, y), len(members))
        else:
            moved = [*members.pop(smaller), (x, y)]
            members[larger] += moved
            marks = dict.fromkeys(moved + sides, larger)
            set_of |= marks
            yield Step("join", (x, y), len(members), [(x, y)], marks=marks)


def build(plan: Plan) -> Building:
    """Run on one band of rows at a time, which stays in the processor's cache.

    A band shares its last row with the next. When both sets that a wall parts reach that row, a
    lighter way round may still turn up, so the wall is carried over, as if it stood between two
    cells of that row. Every other wall's fate is certain.

    Cells and walls are numbered within the band, in rows of `columns`: walls by rows of tiles.
    """
    columns = plan.columns
    band = min(plan.rows, max(4, _BAND_CELLS // columns))
    cells = list(range((band + 1) * columns + 1))
    one_side, other_side = cells[:columns], cells[:columns]  # room for the walls carried over
    for first in range(columns, (band + 1) * columns, columns):
        one_side += cells[first - columns : first + columns]
        other_side += cells[first : first + columns] + cells[first + 1 : first + columns + 1]

    walls, settled = bytearray(), _settle(plan, band)
    carried: list[tuple[int, int, int, int]] = []
    for top in range(0, plan.rows, band):
        yield top / plan.rows
        parent, weights = cells[:columns], bytearray([_FLAG]) * columns
        homes = [home for home, _, _, _ in carried]
        for wall, facts in enumerate(carried):
            _, weights[wall], one_side[wall], other_side[wall] = facts
        offset, carried = len(walls) - columns, []
        for _ in range(min(band, plan.rows - top)):
            moves, row_walls, row_weights = next(settled)
            parent += map(add, cells[len(parent) : len(parent) + columns], moves)
            walls += row_walls
            weights += row_weights

        shared = len(parent) - columns if top + band < plan.rows else len(parent)
        for wall in _lightest_first(weights):
            a, b = parent[one_side[wall]], parent[other_side[wall]]
            while (above := parent[a]) != a:
                parent[a] = a = parent[above]
            while (above := parent[b]) != b:
                parent[b] = b = parent[above]
            if a != b:
                if a > b:
                    a, b = b, a
                parent[a] = b  # so a set that reaches the shared row has its root there
                home = homes[wall] if wall < columns else offset + wall
                if a < shared:
                    walls[home] = OPEN
                else:
                    carried.append((home, weights[wall], a - shared, b - shared))
    rows = (walls[first : first + columns] for first in range(columns, len(walls), columns))
    return spread_rows(plan, rows)


def _lightest_first(weights: bytearray) -> Iterator[int]:
    """The walls that are not yet settled, in a bucket sort."""
    buckets = [array("i") for _ in range(_WEIGHTS)]
    unsettled = compress(count(), weights.translate(_IS_UNSETTLED))
    for wall, weight in zip(unsettled, weights.translate(None, _SETTLED), strict=True):
        buckets[weight].append(wall)
    return chain.from_iterable(buckets)


def _settle(plan: Plan, band: int) -> Iterator[tuple[list[int], bytes, bytes]]:
    """Settle the seven walls in ten whose fate can be told from the walls next to them.

    The lightest wall of a cell is always opened, and the heaviest wall at a post never is. A row
    of weights is one integer, with a byte, or lane, for each cell. The border outweighs all:

        +--61--+--12--+--90--+      lane       a     b     c
        #  a   35  b  70  c  #      north     61   [12]   90
        +--48--+--83--+--27--+      west     127    35    70      east, moved up one lane
               20                   east     [35]   70   127
                                    south     48    83   [27]
                                    ways    0x20  0x80  0x10      the flag, shifted by its side

    So a's parent is b, b's is the cell above, and c's is the cell below. The walls 35, 48, 83 and
    20 meet at a post, so 83 stays. `x ^ border` is 127 - x in every lane, which lets `_lightest`
    find the heaviest too.

    For each row of cells this yields the move from each to its parent; then, for the north walls
    and the east walls, their digits so far, and their weights, flagged where settled.
    """
    rolls, columns = Rolls(plan.source("weights"), _WEIGHTS), plan.columns
    lanes = int.from_bytes(b"\1" * columns, "little")
    border, flags = lanes * _BORDER, lanes * _FLAG
    east_border = border ^ border >> 8
    toward = {0: 0, _FLAG: -columns, _FLAG >> 1: -1, _FLAG >> 2: 1, _FLAG >> 3: columns}

    def weights(y: int) -> int:
        return int.from_bytes(rolls.take(columns), "little") if y < plan.height - 1 else border

    def unpack(*rows: int) -> bytes:
        return b"".join([row.to_bytes(columns, "little") for row in rows])

    north, east = border, weights(1) | east_border
    open_north = closed_north = closed_east = 0
    for row in range(1, plan.rows + 1):
        south, below = weights(2 * row), weights(2 * row + 1) | east_border
        west = east << 8 & border | _BORDER
        shared = row % band == 0 and row < plan.rows  # its cells must be roots
        n, w, e, s = (0, 0, 0, 0) if shared else _lightest(flags, north, west, east, south)
        # Backwards and turned over, so that the last of the heaviest is found.
        at_post = below, south >> 8 | east_border, south, east
        bottom, right, left, top = _lightest(flags, *(x ^ border for x in at_post))

        # Two cells that chose each other cannot both be children. The later one is a root.
        ways = (n ^ n & open_north) | (w ^ w & e << 8) >> 1 | e >> 2 | s >> 3
        open_north, open_east = open_north | n, e | w >> 8
        yield (
            [toward[way] for way in unpack(ways)],
            unpack(open_north, open_east).translate(_FLAG_OPENS),
            unpack(north | open_north | closed_north, east | open_east | closed_east | top),
        )
        north, east = south, below
        open_north, closed_north, closed_east = s, left | right << 8 & flags, bottom


def _lightest(flags: int, a: int, b: int, c: int, d: int) -> tuple[int, int, int, int]:
    """For each of four rows of weights, flags on the lanes where it is the first of the least.

    One subtraction compares every lane. A weight has 7 bits, so a borrow stops at its lane's flag:

        x            05  40  7f      (in hexadecimal)
        y | flags    89  c0  92      y is 09 40 12
        less x       84  80  13
        & flags      80  80  00      set where x <= y
    """

    def at_most(x: int, y: int) -> int:
        return ((y | flags) - x) & flags

    first = at_most(a, b) & at_most(a, c) & at_most(a, d)
    second = (flags ^ first) & at_most(b, c) & at_most(b, d)
    third = (flags ^ first ^ second) & at_most(c, d)
    return first, second, third, flags ^ first ^ second ^ third
