"""Where a loop is, found by walking round the outside of the passages with a hand on the wall.

A loop runs round an island of wall. The island's first tile lies in a crook: between a passage that
leads east from some node and one that leads south. The hand touches all the wall that is joined to
the outside and no other, so the first crook that it misses holds the first island.

    # # # # # # # # #
    # . . . . . . . #
    # . T # # . M . #      T   a crook that the hand touches
    # . # # # . . . #      M   the first that it misses
    # # # # # # # # #

Its plain twin is `wall_rings`, which floods the walls.
"""

from meiro.maze import Point, row_digits
from meiro.search.fast.bitboard import EXITS, NORTH_EXIT, SLICE, Bitboard
from meiro.slices import Work

_NORTH, _EAST, _SOUTH, _WEST = range(4)


def _turn(heading: int, exits: int) -> int:
    """The next heading: right if that is open, or else straight on, left or back."""
    choices = [(heading + turn) % 4 for turn in (1, 0, -1, 2)]
    return next((choice for choice in choices if exits & EXITS[choice]), heading)


_TURNS = [[_turn(heading, exits) for exits in range(16)] for heading in range(4)]


def first_island(passages: Bitboard) -> Work[Point]:
    """The first tile of wall that stands free, among passages that are one region and have one.

    Their core is enough, because no dead end parts one wall from another.
    """
    east, south, row_length = passages.east, passages.south, passages.row_length
    crooks = east & south
    if passages.scale == 1:  # less the plazas, which hold no wall
        crooks &= ~(east >> row_length & south >> 1)
    missed = bytearray(row_digits(crooks, passages.size))
    exits, steps, turns = passages.exits(), passages.steps(), _TURNS
    # The walk comes in by a door above the first node, and ends when it goes out by the same.
    node = first = passages.size - len(exits.lstrip(b"\0"))
    exits[first] |= NORTH_EXIT
    heading, walked, total = _SOUTH, 0, 2 * (east.bit_count() + south.bit_count())
    while True:
        for _ in range(SLICE):
            came, heading = heading, turns[heading][exits[node]]
            if came == _NORTH and heading == _EAST:
                missed[node] = 0
            node += steps[heading]
            if node < first:
                x, y = passages.point(missed.index(b"1"))
                return x + 1, y + 1
        walked += SLICE
        yield walked / total
