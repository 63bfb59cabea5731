"""The mark that tells each kind of tile from the others, in a saved picture and on the page."""

from typing import TypedDict

from meiro.floors import tiles


class Mark(TypedDict):
    """Lines with round ends, measured in sixteenths of a tile from its top left."""

    width: float
    lines: list[list[tuple[float, float]]]


def _mark(width: float, *lines: list[tuple[float, float]]) -> Mark:
    return {"width": width, "lines": list(lines)}


MARKS = {
    tiles.WATER: _mark(1, [(3, 9), (6, 7), (10, 9), (13, 7)]),
    tiles.GRASS: _mark(1, [(5, 6), (8, 12), (11, 6)], [(8, 12), (8, 4)]),
    tiles.CHASM: _mark(1, [(5, 11), (11, 5)]),
    tiles.PILLAR: _mark(11, [(8, 8), (8.01, 8)]),  # a canvas may skip a line of no length
    tiles.DOOR: _mark(7, [(5, 5), (11, 5), (11, 11), (5, 11), (5, 5)]),
    tiles.LOCKED_DOOR: _mark(2, [(4, 4), (12, 12)], [(12, 4), (4, 12)]),
    tiles.KEY: _mark(
        2.5, [(7, 8), (4, 5), (1, 8), (4, 11), (7, 8), (14, 8), (14, 12)], [(11, 8), (11, 11)]
    ),
    tiles.STAIRS_UP: _mark(3, [(3, 11), (8, 4), (13, 11)]),
    tiles.STAIRS_DOWN: _mark(3, [(3, 3), (8, 8), (13, 3)], [(3, 8), (8, 13), (13, 8)]),
}
