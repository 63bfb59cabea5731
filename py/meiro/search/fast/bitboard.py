"""A whole map's 4-way moves as two big integers, so that one operation visits every place.

The nodes are numbered row by row. Bit n of `east` is set where node n joins node n + 1, and bit n
of `south` where it joins the node below. In a maze of cells and posts the nodes are the cells, a
quarter of the tiles. In any other map they are the tiles.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from meiro.maze import Maze, Point, row_digits
from meiro.search.fast.patterns import passages
from meiro.slices import Work

WAYS = NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8  # a node's exits are a sum of these

SLICE = 20_000  # nodes between yields: about a hundredth of a second in the browser

_HEX = b"0123456789abcdef"
_EVEN_BITS = bytes.maketrans(_HEX, bytes(_HEX[n & 1 | n >> 1 & 2] for n in range(16)))
_OPEN = ord("1")

# A round of pruning takes about as long as a search takes to visit this share of the nodes.
_PASSES_PER_ROUND = 4
_ROUND_COST = 1 / 250


def _join(rows: Iterable[int], stride: int, scale: int) -> int:
    """Every `scale`th bit of each row, as one integer with `stride` bits to a row."""
    length = stride * scale // 8
    bits = int.from_bytes(b"".join([row.to_bytes(length, "little") for row in rows]), "little")
    if scale == 1:
        return bits
    # Bits 0 and 2 of each hex digit make one base 4 digit.
    return int(f"{bits:x}".encode().translate(_EVEN_BITS), 4)


def _stride(across: int) -> int:
    """Whole bytes, with at least one spare node to keep each row apart from the next."""
    return across // 8 * 8 + 8


def _has_cells(maze: Maze) -> bool:
    """Whether the border is closed, every post stands and every cell is open."""
    if not (maze.width & maze.height & 1 and maze.columns and maze.rows):
        return False
    rows, solid = maze.wall_bits, (1 << maze.width) - 1
    cells, sides = int("10" * maze.columns, 2), 1 | 1 << maze.width - 1
    posts = solid ^ cells
    return (
        rows[0] == rows[-1] == solid
        and all(row & (cells | sides) == sides for row in rows[1::2])
        and all(row & posts == posts for row in rows[2::2])
    )


class Region(NamedTuple):
    first: Point  # in reading order
    tiles: int


class Lattice(NamedTuple):
    nodes: int  # bit n is set where node n exists
    east: int
    south: int
    stride: int  # what one row adds to a node's number
    size: int  # how many numbers there are
    scale: int  # tiles from one node to the next
    offset: int = 0  # x and y of node 0

    @classmethod
    def of_passages(cls, maze: Maze, ends: Iterable[Point] = ()) -> "Lattice":
        """The coarsest lattice of the passages that has a node at each of `ends`."""
        rows = passages(maze)
        if all(x & y & 1 for x, y in ends) and _has_cells(maze):
            stride = _stride(maze.columns)
            nodes = _join([(1 << maze.columns) - 1] * maze.rows, stride, 1)
            east = _join([row >> 2 for row in rows[1::2]], stride, 2)
            south = _join([row >> 1 for row in rows[2::2]], stride, 2)
            return cls(nodes, east, south, stride, stride * maze.rows, scale=2, offset=1)
        stride = _stride(maze.width)
        nodes = _join(rows, stride, 1)
        east, south = nodes & nodes >> 1, nodes & nodes >> stride
        return cls(nodes, east, south, stride, stride * maze.height, scale=1)

    @classmethod
    def of_walls(cls, maze: Maze) -> "Lattice":
        """A lattice whose regions are those of the walls, the outside among them.

        Its nodes are the posts, or else the corners of the wall tiles. Walls that touch
        diagonally share a corner, so 4 ways between corners are 8 ways between tiles.
        """
        rows = maze.wall_bits
        if _has_cells(maze):
            stride, down = _stride(maze.columns + 1), maze.rows + 1
            nodes = _join([(2 << maze.columns) - 1] * down, stride, 1)
            east = _join([row >> 1 for row in rows[::2]], stride, 2)
            return cls(nodes, east, _join(rows[1::2], stride, 2), stride, stride * down, scale=2)
        stride, down = _stride(maze.width + 1), maze.height + 1
        outside, sides = (1 << maze.width) - 1, 1 | 1 << maze.width
        east = _join([up | row for up, row in pairwise([outside, *rows, outside])], stride, 1)
        south = _join([row | row << 1 | sides for row in rows], stride, 1)
        return cls(east | east << 1, east, south, stride, stride * down, scale=1)

    def node(self, point: Point) -> int:
        return point[1] // self.scale * self.stride + point[0] // self.scale

    def point(self, node: int) -> Point:
        row, column = divmod(node, self.stride)
        return column * self.scale + self.offset, row * self.scale + self.offset

    def steps(self) -> dict[int, int]:
        """What each way adds to a node's number."""
        return {NORTH: -self.stride, EAST: 1, SOUTH: self.stride, WEST: -1}

    def surplus(self) -> int:
        """Nodes less joins, which is also regions less cycles."""
        return self.nodes.bit_count() - self.east.bit_count() - self.south.bit_count()

    def exits(self) -> bytearray:
        """One byte per node: the sum of its ways out."""
        east, south, length = self.east, self.south, self.size // 8
        west, north = east << 1, south << self.stride
        ones = int.from_bytes(b"\1" * length, "little")
        exits = bytearray(self.size)
        for bit in range(8):  # every eighth node has a byte to itself
            ways = north >> bit & ones | (east >> bit & ones) << 1
            ways |= (south >> bit & ones) << 2 | (west >> bit & ones) << 3
            exits[bit::8] = ways.to_bytes(length, "little")
        return exits

    def pruned(self, spare: Iterable[int] = ()) -> "Work[Lattice]":
        """This lattice less its dead ends, cut back for as long as that beats searching them.

        That changes no cycle, and no shortest route between the nodes in `spare`.
        """
        east, south, stride = self.east, self.south, self.stride
        marks = bytearray(self.size // 8)
        for node in spare:
            marks[node // 8] |= 1 << node % 8
        spared = int.from_bytes(marks, "little")
        left = total = self.nodes.bit_count()
        while True:
            for _ in range(_PASSES_PER_ROUND):
                west, north = east << 1, south << stride
                two_exits = (east | south) & (west | north) | east & south | west & north
                keep = two_exits | spared
                east &= keep & keep >> 1
                south &= keep & keep >> stride
            before, left = left, keep.bit_count()
            if before - left <= self.size * _ROUND_COST:
                return self._replace(nodes=keep, east=east, south=south)
            yield 1 - left / total

    def regions(self, most: int | None = None) -> Work[list[Region]]:
        """Flood the regions in reading order: all of them, or the first `most`."""
        steps = self.steps().items()
        moves = [[step for way, step in steps if way & ways] for ways in range(16)]
        # Where nodes are two tiles apart, each also answers for the tiles to its east and south.
        between = (EAST | SOUTH) * (self.scale - 1)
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
