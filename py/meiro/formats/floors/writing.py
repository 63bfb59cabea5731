"""Writing a dungeon floor as text, JSON, SVG or PNG."""

import json
from collections.abc import Callable

from meiro.floors import tiles
from meiro.floors.floor import Floor
from meiro.formats.floors.picture import floor_png, floor_svg

KIND = "meiro-dungeon"
VERSION = 1


def _text(floor: Floor) -> bytes:
    return str(floor).encode()


def _json(floor: Floor) -> bytes:
    """One room, or one row of tiles, to a line."""
    fields = {
        "format": KIND,
        "version": VERSION,
        "width": floor.width,
        "height": floor.height,
        "recipe": {"seed": floor.seed, "depth": floor.depth, "version": floor.version},
        "fingerprint": floor.fingerprint,
        "theme": floor.theme,
        "pattern": floor.pattern,
        "landmark": floor.landmark._asdict(),
        "stairs_up": floor.stairs_up,
        "stairs_down": floor.stairs_down,
        "key": floor.key,
        "lock": floor.lock,
        "legend": tiles.NAMES,
    }
    lists = {"tiles": floor.rows, "rooms": [room._asdict() for room in floor.rooms]}
    lines = [f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items()]
    for name, items in lists.items():
        lines.append(f'"{name}": [\n    ' + ",\n    ".join(map(json.dumps, items)) + "\n  ]")
    return ("{\n  " + ",\n  ".join(lines) + "\n}\n").encode()


WRITERS: dict[str, Callable[[Floor], bytes]] = {
    "text": _text,
    "json": _json,
    "svg": floor_svg,
    "png": floor_png,
}
EXTENSIONS = {".txt": "text", ".json": "json", ".svg": "svg", ".png": "png"}
