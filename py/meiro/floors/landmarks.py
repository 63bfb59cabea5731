"""The one set piece by which a floor is remembered, made from its drawing."""

from functools import lru_cache

from meiro.floors import tiles
from meiro.floors.landmark_maps import DRAWINGS
from meiro.floors.room_kinds import RoomShape, outlined
from meiro.floors.tile_sets import Board

SMALL_LANDMARKS = ("shrine", "basin", "sinkhole")  # for floors that have no space for the others


@lru_cache(maxsize=128)
def landmark_shape(board: Board, name: str, mirrored: bool) -> RoomShape:
    lines = DRAWINGS[name].strip("\n").replace("g", tiles.GRASS).split("\n")
    width = max(map(len, lines))
    layers = dict.fromkeys(tiles.FLOOR + tiles.PILLAR + tiles.CHASM + tiles.GRASS + tiles.WATER, 0)
    centre = (0, 0)
    for y, line in enumerate(lines, 1):
        for x, tile in enumerate(line.ljust(width)[:: -1 if mirrored else 1], 1):
            if tile == "*":
                centre, tile = (x, y), tiles.FLOOR
            if tile != tiles.ROCK:
                layers[tile] |= board.spot(x, y)
    inside = sum(layers.values())
    del layers[tiles.FLOOR]
    obstacles = layers[tiles.PILLAR] | layers[tiles.CHASM]
    size = (width, len(lines))
    return outlined(board, "landmark", inside, size, centre, tuple(layers.items()), obstacles)
