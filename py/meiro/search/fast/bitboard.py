"""A whole map's 4-way moves as two big integers, so that one operation visits every place.

The nodes are numbered row by row. Bit n of `east` is set where node n joins node n + 1, and bit n
of `south` where it joins the node below. In a maze of cells and posts with a closed border the
nodes are the cells, a quarter of the tiles. In any other map they are the tiles.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from meiro.cells import has_enclosed_cells, is_cell
from meiro.maze import Maze, Point, row_digits
from meiro.search.fast.patterns import passages
from meiro.slices import Work

# A node's exits are a sum of these.
EXITS = NORTH_EXIT, EAST_EXIT, SOUTH_EXIT, WEST_EXIT = 1, 2, 4, 8

SLICE = 20_000  # nodes between yields: about a hundredth of a second in the browser

_HEX = b"0123456789abcdef"
_EVEN_BITS = bytes.maketrans(_HEX, bytes(_HEX[n & 1 | n >> 1 & 2] for n in range(16)))
_OPEN = ord("1")

# A round of pruning takes about as long as a search takes to visit this share of the nodes.
_PASSES_PER_ROUND = 4
_ROUND_COST = 1 / 250


def _join(rows: Iterable[int], row_length: int, scale: int) -> int:
    """Every `scale`th bit of each row, as one integer with `row_length` bits to a row."""
    length = row_length * scale // 8
    bits = int.from_bytes(b"".join([row.to_bytes(length, "little") for row in rows]), "little")
    if scale == 1:
        return bits
    # Bits 0 and 2 of each hex digit make one base 4 digit.
    return int(f"{bits:x}".encode().translate(_EVEN_BITS), 4)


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
    offset: int = 0  # x and y of node 0

    @classmethod
    def of_passages(cls, maze: Maze, ends: Iterable[Point] = ()) -> "Bitboard":
        """The coarsest bitboard of the passages that has a node at each of `ends`."""
        rows = passages(maze)
        if all(map(is_cell, ends)) and has_enclosed_cells(maze):
            row_length = _row_length(maze.columns)
            nodes = _join([(1 << maze.columns) - 1] * maze.rows, row_length, 1)
            east = _join([row >> 2 for row in rows[1::2]], row_length, 2)
            south = _join([row >> 1 for row in rows[2::2]], row_length, 2)
            return cls(nodes, east, south, row_length, row_length * maze.rows, scale=2, offset=1)
        row_length = _row_length(maze.width)
        nodes = _join(rows, row_length, 1)
        east, south = nodes & nodes >> 1, nodes & nodes >> row_length
        return cls(nodes, east, south, row_length, row_length * maze.height, scale=1)

    @classmethod
    def of_walls(cls, maze: Maze) -> "Bitboard":
        """A bitboard whose regions are those of the walls, the outside among them.

        Its nodes are the posts, or else the corners of the wall tiles. Walls that touch
        diagonally share a corner, so 4 ways between corners are 8 ways between tiles.
        """
        rows = maze.wall_bits
        if has_enclosed_cells(maze):
            row_length, down = _row_length(maze.columns + 1), maze.rows + 1
            nodes = _join([(2 << maze.columns) - 1] * down, row_length, 1)
            east = _join([row >> 1 for row in rows[::2]], row_length, 2)
            south = _join(rows[1::2], row_length, 2)
            return cls(nodes, east, south, row_length, row_length * down, scale=2)
        row_length, down = _row_length(maze.width + 1), maze.height + 1
        outside, sides = (1 << maze.width) - 1, 1 | 1 << maze.width
        east = _join([up | row for up, row in pairwise([outside, *rows, outside])], row_length, 1)
        south = _join([row | row << 1 | sides for row in rows], row_length, 1)
        return cls(east | east << 1, east, south, row_length, row_length * down, scale=1)

    def node(self, point: Point) -> int:
        return point[1] // self.scale * self.row_length + point[0] // self.scale

    def point(self, node: int) -> Point:
        row, column = divmod(node, self.row_length)
        return column * self.scale + self.offset, row * self.scale + self.offset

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

    def regions(self, most: int | None = None) -> Work[list[Region]]:
        """Flood the regions in reading order: all of them, or the first `most`."""
        steps = list(zip(EXITS, self.steps(), strict=True))
        moves = [[step for way, step in steps if way & ways] for ways in range(16)]
        # Where nodes are two tiles apart, each also answers for the tiles to its east and south.
        between = (EAST_EXIT | SOUTH_EXIT) * (self.scale - 1)
        tiles = [1 + (ways & between).bit_count() for ways in range(16)]
        exits, dry = self.exits(), bytearray(row_digits(self.nodes, self.size))
        total = self.scale * self.nodes.bit_count() - (self.scale - 1) * self.surplus()
        regions: list[Region] = []
        first, flooded, pause = 0, 0, SLICE
        while len(regions) != most and (first := dry.find(_OPEN, first)) >= 0:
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
