"""A floor as a map for Tiled, in its JSON format: a layer of tiles, and layers of objects."""

import json
from itertools import count
from typing import Any

from meiro.floors import tiles
from meiro.floors.floor import Floor
from meiro.formats.floors.picture import TILE

TILE_SET_FILE = "meiro-tiles.png"

_TYPES = {bool: "bool", int: "int", str: "string"}


def tiled_map(floor: Floor) -> bytes:
    """Tile n of the set is the nth of the legend. In the layer it is n + 1, since 0 is no tile."""
    numbers = {tile: number for number, tile in enumerate(tiles.NAMES, 1)}
    ids = count(1)
    groups = {"rooms": _rooms(floor), "places": _places(floor)}
    layers: list[dict[str, Any]] = [
        {
            "name": "tiles",
            "type": "tilelayer",
            "width": floor.width,
            "height": floor.height,
            "data": [numbers[tile] for row in floor.rows for tile in row],
        },
        *(
            {
                "name": name,
                "type": "objectgroup",
                "draworder": "topdown",
                "objects": [{"id": next(ids), "rotation": 0, "visible": True} | o for o in objects],
            }
            for name, objects in groups.items()
        ),
    ]
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    whole = {
        "type": "map",
        "version": "1.10",
        "tiledversion": "1.10.2",  # loaders require it, and may choose how to read by it
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": floor.width,
        "height": floor.height,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(ids),
        "properties": _properties(
            seed=floor.seed,
            depth=floor.depth,
            version=floor.version,
            theme=floor.theme,
            pattern=floor.pattern,
            landmark=floor.landmark.name,
        ),
        "tilesets": [_tile_set()],
        "layers": [{"id": number} | shown | layer for number, layer in enumerate(layers, 1)],
    }
    return json.dumps(whole, separators=(",", ":")).encode() + b"\n"


def _properties(**values: bool | int | str) -> list[dict[str, Any]]:
    return [{"name": name, "type": _TYPES[type(v)], "value": v} for name, v in values.items()]


def _tile_set() -> dict[str, Any]:
    return {
        "firstgid": 1,
        "name": "meiro",
        "image": TILE_SET_FILE,
        "imagewidth": TILE * len(tiles.NAMES),
        "imageheight": TILE,
        "tilewidth": TILE,
        "tileheight": TILE,
        "tilecount": len(tiles.NAMES),
        "columns": len(tiles.NAMES),
        "margin": 0,
        "spacing": 0,
        "tiles": [
            {
                "id": number,
                "type": name,
                "properties": _properties(
                    symbol=tile,
                    walkable=tile in tiles.WALKABLE,
                    blocks_sight=tile in tiles.BLOCKS_SIGHT,
                ),
            }
            for number, (tile, name) in enumerate(tiles.NAMES.items())
        ],
    }


def _rooms(floor: Floor) -> list[dict[str, Any]]:
    """The rectangle round each room."""
    rooms = []
    for room in floor.rooms:
        xs, ys = zip(*room.tiles, strict=True)
        box = min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys)
        rooms.append(_object(room.role, room.kind, *box))
    return rooms


def _places(floor: Floor) -> list[dict[str, Any]]:
    """A point in the middle of each tile that the journey turns on."""
    places = {name: getattr(floor, name) for name in ("stairs_up", "stairs_down", "key", "lock")}
    return [
        _object(name, "place", at[0] + 0.5, at[1] + 0.5, 0, 0) | {"point": True}
        for name, at in places.items()
        if at
    ]


def _object(name: str, kind: str, *box: float) -> dict[str, Any]:
    pixels = (round(TILE * length) for length in box)
    sides = dict(zip(("x", "y", "width", "height"), pixels, strict=True))
    return {"name": name, "type": kind} | sides
