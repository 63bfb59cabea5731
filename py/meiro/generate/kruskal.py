"""Kruskal's algorithm: go through the walls in random order, opening each that parts two sets.

Every wall has a random weight, and the lightest goes first. Equal weights go in reading order.
"""

import struct
from array import array
from collections import defaultdict
from collections.abc import Generator, Iterator
from functools import partial
from itertools import compress

from meiro.generate.lattice import OPEN, WALL, Lattice, slices
from meiro.generate.plan import CELLS_PER_SLICE, Building, Plan, Step

# A weight is the low 14 bits of two bytes. The fast form uses the other two bits.
_WEIGHT, _BORDER, _FLAG = 0x3FFF, 0x4000, 0x8000
_FLAG_OPENS = bytes.maketrans(b"\x00\x80", bytes([WALL, OPEN]))
_SETTLING = 0.4  # the share of the time that passes before the first wall is taken in order


def steps(plan: Plan) -> Iterator[Step]:
    cells, source = plan.cells(), plan.source("weights")
    weights = {y: source.bits(y, 16 * plan.columns) for y in range(plan.height)}
    walls = [(x, y) for x, y in plan.inside() if (x + y) % 2]
    walls.sort(key=lambda wall: weights[wall[1]] >> (wall[0] - 1) // 2 * 16 & _WEIGHT)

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
    lattice = Lattice(plan)
    walls, stride = lattice.walls, lattice.stride
    to_parent, unsettled = yield from _settle(lattice)
    rank = bytearray(lattice.size)
    for progress, batch in slices(len(unsettled)):
        yield _SETTLING + (1 - _SETTLING) * progress
        for wall in unsettled[batch.start : batch.stop]:
            a = (wall if wall & 1 else wall - stride) >> 1
            b = wall - a
            while move := to_parent[a]:
                a += move
            while move := to_parent[b]:
                b += move
            if a != b:
                walls[wall] = OPEN
                if (lead := rank[a] - rank[b]) < 0:
                    to_parent[a] = b - a
                else:
                    to_parent[b] = a - b
                    if not lead:
                        rank[a] += 1
    return lattice.wall_bits()


def _settle(lattice: Lattice) -> Generator[float, None, tuple[list[int], "array[int]"]]:
    """Settle the seven walls in ten whose fate can be told from the walls next to them.

    The lightest wall of a cell is always opened, and the heaviest wall at a post never is. A row
    of weights is one integer, with 16 bits for each cell. Returns the move from each cell to its
    parent in the sets that this makes, and the other walls, lightest first.
    """
    plan, walls, stride = lattice.plan, lattice.walls, lattice.stride
    source, layout = plan.source("weights"), struct.Struct(f"<{plan.columns}H")
    lanes = int.from_bytes(b"\1\0" * plan.columns, "little")
    weight, border, flags = lanes * _WEIGHT, lanes * _BORDER, lanes * _FLAG
    east_border = border ^ border >> 16
    toward = {0: 0, 0x80: -stride, 0x40: -1, 0x20: 1, 0x10: stride}
    to_parent = [0] * lattice.size
    by_weight: defaultdict[int, array[int]] = defaultdict(partial(array, "i"))

    def weights(y: int) -> int:
        return source.bits(y, 8 * layout.size) & weight if y < plan.height - 1 else border

    def high_bytes(bits: int) -> bytes:
        return bits.to_bytes(layout.size, "little")[1::2]

    def sort_out(first: int, row: int, opened: int, closed: int) -> None:
        walls[first : first + layout.size : 2] = high_bytes(opened).translate(_FLAG_OPENS)
        left = high_bytes(flags ^ flags & (opened | closed | row << 1))
        numbers = compress(range(first, first + layout.size, 2), left)
        values = compress(layout.unpack(row.to_bytes(layout.size, "little")), left)
        for wall, value in zip(numbers, values, strict=True):
            by_weight[value].append(wall)

    north, east = border, weights(1) | east_border
    came_south = closed_north = closed_east = 0
    for row in range(plan.rows):
        if row % (1 + CELLS_PER_SLICE // (plan.columns + 64)) == 0:
            yield _SETTLING * row / plan.rows
        first = (row + 1) * stride
        south, below = weights(2 * row + 2), weights(2 * row + 3) | east_border
        west = east << 16 & (weight | border) | _BORDER
        n, w, e, s = _lightest(flags, north, west, east, south)
        # Around each post, backwards and turned over, so that the last of the heaviest is found.
        at_post = below, south >> 16 | east_border, south, east
        bottom, right, left, top = _lightest(flags, *(x ^ (weight | border) for x in at_post))

        # Two cells that chose each other would be each other's parent. The later one is a root.
        ways = high_bytes((n ^ n & came_south) | (w ^ w & e << 16) >> 1 | e >> 2 | s >> 3)
        to_parent[first : first + plan.columns] = [toward[way] for way in ways]
        sort_out(2 * first - stride, north, n | came_south, closed_north)
        sort_out(2 * first + 1, east, e | w >> 16, closed_east | top)
        north, east = south, below
        came_south, closed_north, closed_east = s, left | right << 16, bottom
    return to_parent, array("i", b"".join([by_weight[value] for value in sorted(by_weight)]))


def _lightest(flags: int, a: int, b: int, c: int, d: int) -> tuple[int, int, int, int]:
    """For each of four rows of weights, flags on the lanes where it is the first of the least."""

    def at_most(x: int, y: int) -> int:
        return ((y | flags) - x) & flags  # the flag is borrowed where x is the greater

    first = at_most(a, b) & at_most(a, c) & at_most(a, d)
    second = (flags ^ first) & at_most(b, c) & at_most(b, d)
    third = (flags ^ first ^ second) & at_most(c, d)
    return first, second, third, flags ^ first ^ second ^ third
