"""Writing a dungeon floor as text, JSON, SVG, PNG or a Tiled map."""

import json
from collections.abc import Callable

from meiro.floors.floor import Floor
from meiro.formats.floors.picture import floor_png, floor_svg
from meiro.formats.floors.tiled import tiled_map


def _text(floor: Floor) -> bytes:
    return str(floor).encode()


def _json(floor: Floor) -> bytes:
    """One room, or one row of tiles, to a line."""
    fields = floor.to_json()
    lists = {name: fields.pop(name) for name in ("tiles", "rooms")}
    lines = [f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items()]
    for name, items in lists.items():
        lines.append(f'"{name}": [\n    ' + ",\n    ".join(map(json.dumps, items)) + "\n  ]")
    return ("{\n  " + ",\n  ".join(lines) + "\n}\n").encode()


WRITERS: dict[str, Callable[[Floor], bytes]] = {
    "text": _text,
    "json": _json,
    "svg": floor_svg,
    "png": floor_png,
    "tiled": tiled_map,
}
EXTENSIONS = {".txt": "text", ".json": "json", ".svg": "svg", ".png": "png", ".tmj": "tiled"}
