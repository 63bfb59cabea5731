"""A whole map's 4-way moves as two big integers, so that one operation visits every place.

The nodes are numbered row by row. Bit n of `east` is set where node n joins node n + 1, and bit n
of `south` where it joins the node below. In a maze of cells and posts with a closed border the
nodes are the cells, a quarter of the tiles. In any other map they are the tiles.
"""

from collections.abc import Iterable
from itertools import repeat
from typing import NamedTuple

from meiro.cells import has_enclosed_cells, is_cell
from meiro.maze import Maze, Point, row_digits
from meiro.search.fast.patterns import passages
from meiro.search.routes import coordinates_for
from meiro.slices import Work, part

# A node's exits are a sum of these.
EXITS = NORTH_EXIT, EAST_EXIT, SOUTH_EXIT, WEST_EXIT = 1, 2, 4, 8
BACK = dict(zip(EXITS, (SOUTH_EXIT, WEST_EXIT, NORTH_EXIT, EAST_EXIT), strict=True))

SLICE = 20_000  # nodes between yields: about a hundredth of a second in the browser

# Every other bit of a byte, packed into half of one: -d-c-b-a becomes 0000dcba, or dcba0000.
_LOW = bytes(n & 1 | n >> 1 & 2 | n >> 2 & 4 | n >> 3 & 8 for n in range(256))
_HIGH = bytes(half << 4 for half in _LOW)
_OPEN = ord("1")
_DIGIT = b"0" + b"1" * 255
_IS_DEAD_END = bytes(ways in EXITS for ways in range(256))

# A round of pruning takes about as long as a search takes to visit this share of the nodes.
_PASSES_PER_ROUND = 4
_ROUND_COST = 1 / 250


def _join(rows: Iterable[int], row_length: int, scale: int) -> int:
    """Every `scale`th bit of each row, as one integer with `row_length` bits to a row."""
    length = row_length * scale // 8
    data = b"".join([row.to_bytes(length, "little") for row in rows])
    if scale == 1:
        return int.from_bytes(data, "little")
    low, high = data[::2].translate(_LOW), data[1::2].translate(_HIGH)
    return int.from_bytes(low, "little") | int.from_bytes(high, "little")


def _row_length(across: int) -> int:
    """Whole bytes, with at least one spare node to keep each row apart from the next."""
    return across // 8 * 8 + 8


class Region(NamedTuple):
    first: Point  # in reading order
    tiles: int


class Bitboard(NamedTuple):
    nodes: int  # bit n is set where node n exists
    east: int
    south: int
    row_length: int  # what one row adds to a node's number
    size: int  # how many numbers there are
    scale: int  # tiles from one node to the next

    @classmethod
    def of_passages(cls, maze: Maze, ends: Iterable[Point] = ()) -> "Bitboard":
        """The coarsest bitboard of the passages that has a node at each of `ends`."""
        rows = passages(maze)
        if all(map(is_cell, ends)) and has_enclosed_cells(maze):
            row_length = _row_length(maze.columns)
            nodes = _join([(1 << maze.columns) - 1] * maze.rows, row_length, 1)
            east = _join([row >> 2 for row in rows[1::2]], row_length, 2)
            south = _join([row >> 1 for row in rows[2::2]], row_length, 2)
            return cls(nodes, east, south, row_length, row_length * maze.rows, scale=2)
        row_length = _row_length(maze.width)
        nodes = _join(rows, row_length, 1)
        east, south = nodes & nodes >> 1, nodes & nodes >> row_length
        return cls(nodes, east, south, row_length, row_length * maze.height, scale=1)

    def node(self, point: Point) -> int:
        return point[1] // self.scale * self.row_length + point[0] // self.scale

    def point(self, node: int) -> Point:
        row, column = divmod(node, self.row_length)
        offset = self.scale - 1
        return column * self.scale + offset, row * self.scale + offset

    def route(self, start: Point, ways: bytes | bytearray) -> list[Point]:
        """The tiles of a walk from node to node, which takes one of `EXITS` at each."""
        scale, side = self.scale, max(self.row_length, self.size // self.row_length)
        # Each next x and y is looked up and not worked out, so that points can share them.
        less = coordinates_for(scale * len(ways) + 1, range(-1, scale * side + 2))
        same, more = less[1:], less[2:]
        shifts = (same, less), (more, same), (same, more), (less, same)
        moves = dict(zip(EXITS, shifts, strict=True))
        (x, y), path = start, [start]
        for way in ways:
            next_x, next_y = moves[way]
            path.append((x := next_x[x], y := next_y[y]))
            if scale == 2:
                path.append((x := next_x[x], y := next_y[y]))
        return path

    def steps(self) -> tuple[int, ...]:
        """What each of `EXITS` adds to a node's number."""
        return -self.row_length, 1, self.row_length, -1

    def surplus(self) -> int:
        """Nodes less joins, which is also regions less cycles."""
        return self.nodes.bit_count() - self.east.bit_count() - self.south.bit_count()

    def exits(self) -> bytearray:
        """One byte per node: the sum of its ways out."""
        east, south, length = self.east, self.south, self.size // 8
        west, north = east << 1, south << self.row_length
        ones = int.from_bytes(b"\1" * length, "little")
        exits = bytearray(self.size)
        for bit in range(8):  # every eighth node has a byte to itself
            ways = north >> bit & ones | (east >> bit & ones) << 1
            ways |= (south >> bit & ones) << 2 | (west >> bit & ones) << 3
            exits[bit::8] = ways.to_bytes(length, "little")
        return exits

    def pruned(self, spare: Iterable[int] = ()) -> "Work[Bitboard]":
        """This bitboard less its dead ends, cut back for as long as that beats searching them.

        That changes no cycle, and no shortest route between the nodes in `spare`.
        """
        east, south, row_length = self.east, self.south, self.row_length
        marks = bytearray(self.size // 8)
        for node in spare:
            marks[node // 8] |= 1 << node % 8
        spared = int.from_bytes(marks, "little")
        left = total = self.nodes.bit_count()
        while True:
            for _ in range(_PASSES_PER_ROUND):
                west, north = east << 1, south << row_length
                two_exits = (east | south) & (west | north) | east & south | west & north
                keep = two_exits | spared
                east &= keep & keep >> 1
                south &= keep & keep >> row_length
            before, left = left, keep.bit_count()
            if before - left <= self.size * _ROUND_COST:
                return self._replace(nodes=keep, east=east, south=south)
            yield 1 - left / total

    def core(self) -> "Work[Bitboard]":
        """This bitboard with no dead end at all: only its cycles and the ways between them.

        Pruning leaves a few long dead ends, and each of those is walled up from its tip.
        """
        pruned = yield from part(self.pruned(), 0, 0.4)
        if not pruned.nodes:
            return pruned
        exits, total = pruned.exits(), pruned.nodes.bit_count()
        only = [(0, 0)] * 16  # where there is one way out: its step, and the way back
        for way, step in zip(EXITS, self.steps(), strict=True):
            only[way] = step, BACK[way]
        tips = exits.translate(_IS_DEAD_END)
        node = tip = tips.find(1)
        walled = 0
        while tip >= 0:
            for _ in repeat(None, SLICE):
                step, back = only[exits[node]]
                if step:
                    exits[node] = 0
                    node += step
                    exits[node] -= back
                else:
                    node = tip = tips.find(1, tip + 1)
                    if tip < 0:
                        break
            walled += SLICE
            yield 0.4 + 0.6 * min(walled / total, 1)
        keep = int(exits.translate(_DIGIT)[::-1], 2)
        east = pruned.east & keep & keep >> 1
        south = pruned.south & keep & keep >> self.row_length
        return self._replace(nodes=keep, east=east, south=south)

    def regions(self) -> Work[list[Region]]:
        """Flood the regions in reading order."""
        steps = list(zip(EXITS, self.steps(), strict=True))
        moves = [[step for way, step in steps if way & ways] for ways in range(16)]
        # Where nodes are two tiles apart, each also answers for the tiles to its east and south.
        between = (EAST_EXIT | SOUTH_EXIT) * (self.scale - 1)
        tiles = [1 + (ways & between).bit_count() for ways in range(16)]
        exits, dry = self.exits(), bytearray(row_digits(self.nodes, self.size))
        total = self.scale * self.nodes.bit_count() - (self.scale - 1) * self.surplus()
        regions: list[Region] = []
        first, flooded, pause = 0, 0, SLICE
        while (first := dry.find(_OPEN, first)) >= 0:
            dry[first], stack, before = 0, [first], flooded
            while stack:
                node = stack.pop()
                ways = exits[node]
                for step in moves[ways]:
                    if dry[beside := node + step]:
                        dry[beside] = 0
                        stack.append(beside)
                flooded += tiles[ways]
                if flooded > pause:
                    pause += SLICE
                    yield flooded / total
            regions.append(Region(self.point(first), flooded - before))
        return regions
