"""4-way A* through a tree of cells, a corridor at a time. `TwoStacks` gives equal results.

A pruned maze is a few long corridors, and inside one there is nothing to decide or to remember.
A tree has only one route to find, so the order of the search shows only in its count of tiles, and
that can be worked out afterwards. A* expands every tile whose f is less than the goal's. Of those
whose f is the same, it expands the ones that a depth-first walk meets before the goal.

f rises only with a move away from the goal, so the number of those, the "detour", stands for it.
"""

from heapq import heappop, heappush
from itertools import accumulate, repeat
from math import inf
from typing import NamedTuple

from meiro.maze import Point
from meiro.search.fast.bitboard import BACK, EXITS, SLICE, Bitboard
from meiro.search.fast.two_stacks import sorted_exits
from meiro.slices import Work

# A move is one bit of a byte of `sorted_exits`: a way that leads closer, or 16 times one that
# leads away. Of two branches that reach the same f, A* first takes the one that is listed first.
_AWAY, _CLOSER = bytes(16 * way for way in EXITS), bytes(reversed(EXITS))
_MOVES = _AWAY + _CLOSER
_WAY = bytes.maketrans(_AWAY, bytes(EXITS))
_AHEAD = {move: 255 - 17 * BACK[_WAY[move]] for move in _MOVES}  # a mask that hides the way back


def _only_move(ahead: int) -> list[int]:
    """For each byte of exits: the move that lies ahead if there is just one, or else 0."""
    return [exits & ahead if exits & ahead in _MOVES else 0 for exits in range(256)]


_ONWARD = [_only_move(_AHEAD[move]) if move in _MOVES else [] for move in range(256)]


class _Corridor(NamedTuple):
    before: int  # the node that it leaves
    detour: int  # at that node
    moves: bytes


def _detour(moves: bytes) -> int:
    return len(moves.translate(None, _CLOSER))


class Corridors:
    """A corridor is known by the node that it ends at: a fork, a dead end or the goal."""

    def __init__(self, bitboard: Bitboard, start: Point, goal: Point) -> None:
        self._bitboard, self._start = bitboard, start
        self._origin, self._target = bitboard.node(start), bitboard.node(goal)
        self._exits = sorted_exits(bitboard, self._target)
        self._exits[self._target] = 0  # so that a corridor ends there
        self._steps = [0] * len(_ONWARD)
        for way, step in zip(EXITS, bitboard.steps(), strict=True):
            self._steps[way] = self._steps[16 * way] = step
        self._corridors = {self._origin: _Corridor(-1, 0, b"")}
        self._after: dict[int, list[int]] = {}  # the corridors that leave each fork

    def run(self) -> Work[tuple[list[Point], int] | None]:
        """The path and the number of tiles expanded. None if it meets a cycle, or no goal."""
        exits, corridors, target = self._exits, self._corridors, self._target
        frontier = [(0, self._origin, exits[self._origin])]
        exits[self._origin] = 0  # or a ring that has no fork would have no end
        best: float = inf
        total, walked, pause = self._bitboard.nodes.bit_count(), 0, SLICE
        while frontier and frontier[0][0] <= best:
            detour, fork, ways = heappop(frontier)
            if fork == target:
                best = detour
            for move in _MOVES:
                if move & ways:
                    end, moves = yield from self._follow(fork, move, walked / total)
                    if end in corridors:
                        return None
                    corridors[end] = _Corridor(fork, detour, moves)
                    self._after.setdefault(fork, []).append(end)
                    onward = exits[end] & _AHEAD[moves[-1]]
                    heappush(frontier, (detour + _detour(moves), end, onward))
                    walked += len(moves)
            if walked > pause:
                pause = walked + SLICE
                yield walked / total
        return None if best == inf else (self._path(), self._expanded(int(best)))

    def _follow(self, node: int, move: int, progress: float) -> Work[tuple[int, bytes]]:
        """Where a corridor ends, and its moves."""
        exits, steps, onward, moves = self._exits, self._steps, _ONWARD, []
        while True:
            for _ in repeat(None, SLICE):
                moves.append(move)
                node += steps[move]
                if not (move := onward[move][exits[node]]):
                    return node, bytes(moves)
            yield progress

    def _path(self) -> list[Point]:
        stretches, node = [], self._target
        while node != self._origin:
            node, _, moves = self._corridors[node]
            stretches.append(moves)
        return self._bitboard.route(self._start, b"".join(reversed(stretches)).translate(_WAY))

    def _expanded(self, best: int) -> int:
        """The tiles that A* expands. There are two to a move, so here detours count double."""
        tiles, most, stack = 1, 2 * best, [self._origin]
        while stack:
            _, detour, moves = self._corridors[end := stack.pop()]
            if 2 * detour > most:
                continue
            if 2 * (detour + _detour(moves)) <= most:
                tiles += 2 * len(moves)
            else:
                steps = (move in _AWAY for move in moves for _ in range(2))
                tiles += sum(2 * detour + more <= most for more in accumulate(steps))
            if end == self._target:
                most -= 1  # from here on, a tie with the goal comes too late
            stack += reversed(self._after.get(end, []))
        return tiles
