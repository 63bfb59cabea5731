"""4-way A* and Dijkstra without a heap. `TileSearch` is the plain twin, and gives equal results.

Every step costs the same and changes the Manhattan estimate by as much, so a step towards the
goal leaves f as it is, and a step away raises it by a fixed amount. The frontier therefore holds
only two values of f, and a stack for each keeps it in order. With no estimate every step counts
as a step away, which is Dijkstra.
"""

from collections.abc import Collection
from functools import cache, lru_cache

from meiro.maze import Point
from meiro.search.fast.bitboard import (
    BACK,
    EAST_EXIT,
    EXITS,
    NORTH_EXIT,
    SLICE,
    SOUTH_EXIT,
    WEST_EXIT,
    Bitboard,
)
from meiro.slices import Work

Moves = list[tuple[int, int]]  # (what a move adds to the node's number, its entry)

# A node's exits fill one byte: the ways that lead closer, plus 16 times the ways that lead away.
# A reached node also has an "entry": a mask for that byte which hides the way back.
_ENTRY = {way: 255 - BACK[way] * 17 for way in EXITS}
_START = 255
_WAY_IN = bytes.maketrans(bytes(_ENTRY.values()), bytes(_ENTRY))


@cache
def _sorter(closer: int) -> bytes:
    """The translation of plain exits at a place where the ways in `closer` lead to the goal."""
    return bytes([ways & closer | (ways & ~closer) << 4 for ways in range(16)]).ljust(256)


def sorted_exits(bitboard: Bitboard, target: int | None) -> bytearray:
    """Each node's exits. Which lead closer depends on where it lies from the target."""
    exits, row_length = bitboard.exits(), bitboard.row_length
    if target is None:
        return exits.translate(_sorter(0))
    column = target % row_length
    level = target - column
    bands = {
        SOUTH_EXIT: (0, level),
        0: (level, level + row_length),
        NORTH_EXIT: (level + row_length, bitboard.size),
    }
    for vertical, (top, bottom) in bands.items():
        band = exits[top:bottom]
        exits[top:bottom] = band.translate(_sorter(vertical | EAST_EXIT))
        in_line = band[column::row_length].translate(_sorter(vertical))
        exits[top + column : bottom : row_length] = in_line
        beyond, length = band.translate(_sorter(vertical | WEST_EXIT)), row_length - column - 1
        for at in range(column + 1, len(band), row_length):
            exits[top + at : top + at + length] = beyond[at : at + length]
    return exits


@lru_cache(maxsize=64)  # making these would take a fifth of the time of a small maze
def _tables(steps: tuple[int, ...], order: int) -> tuple[list[Moves], list[Moves], dict[int, int]]:
    """The moves closer and the moves away for each byte of exits, and each entry's way back."""
    ways = [(way, step, _ENTRY[way]) for way, step in zip(EXITS, steps, strict=True)]
    moves = [[(step, entry) for way, step, entry in ways if way & exits] for exits in range(16)]
    away = [same for some in moves for same in [some[::order]] * 16]
    return moves * 16, away, {entry: -step for _, step, entry in ways}


class TwoStacks:
    """A search of a bitboard, guided by the estimate only if there is a single goal."""

    def __init__(
        self, bitboard: Bitboard, start: Point, goals: Collection[Point], guided: bool
    ) -> None:
        self._bitboard, self._start = bitboard, start
        self._goals = {bitboard.node(goal) for goal in goals}
        target = min(self._goals) if guided and len(self._goals) == 1 else None
        self._exits = sorted_exits(bitboard, target)
        self._entries = bytearray(bitboard.size)  # 0 until a node is reached
        # Between two cells lies a tile, and its turn on the stack reverses the order once more.
        self._order = -1 if bitboard.scale == 2 else 1
        self._closer, self._away, self._back = _tables(bitboard.steps(), self._order)

    def run(self) -> Work[tuple[list[Point], int]]:
        """The path, empty if there is none, and the number of tiles expanded."""
        exits, entries, goals = self._exits, self._entries, self._goals
        closer, away, order = self._closer, self._away, self._order
        now = [self._bitboard.node(self._start)]
        later = []  # expanded nodes whose moves away wait for the next value of f
        entries[now[0]] = _START
        total, expanded, pause = self._bitboard.nodes.bit_count(), 0, SLICE
        rejoins = 0  # moves onto a node that another route had reached; each counts from one end
        while now:
            while now:
                node = now.pop()
                expanded += 1
                if node in goals:
                    other_joins = len(now) + rejoins - self._waiting(node)
                    return self._path(node), self._tiles(expanded, other_joins)
                ways = exits[node] & entries[node]
                if ways > 15:
                    later.append(node)
                for step, entry in closer[ways]:
                    if entries[beside := node + step]:
                        exits[beside] &= entry
                        rejoins += 1
                    else:
                        entries[beside] = entry
                        now.append(beside)
                if expanded == pause:
                    pause += SLICE
                    yield expanded / total
            for node in later[::order]:
                for step, entry in away[exits[node] & entries[node]]:
                    if entries[beside := node + step]:
                        exits[beside] &= entry
                        rejoins += 1
                    else:
                        entries[beside] = entry
                        now.append(beside)
            later.clear()
        return [], self._tiles(expanded, rejoins)

    def _tiles(self, nodes: int, other_joins: int) -> int:
        """Tiles expanded: the nodes and, if those are cells, the tiles between them.

        One such tile led to each expanded cell but the first. `other_joins` counts the rest.
        """
        return nodes if self._bitboard.scale == 1 else 2 * nodes - 1 + other_joins

    def _waiting(self, goal: int) -> int:
        """Moves that the last descent made, but that a search by tiles has still on its stack."""
        waiting, node = 0, goal
        while (entry := self._entries[node]) != _START:
            back = self._back[entry]
            node += back
            moves = self._closer[self._exits[node] & self._entries[node]]
            if (-back, entry) not in moves:
                break
            waiting += moves.index((-back, entry))
        return waiting

    def _path(self, node: int) -> list[Point]:
        entries, back = self._entries, self._back
        moves = bytearray()
        while (entry := entries[node]) != _START:
            moves.append(entry)
            node += back[entry]
        return self._bitboard.route(self._start, moves[::-1].translate(_WAY_IN))
