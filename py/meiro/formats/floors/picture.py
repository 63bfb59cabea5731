"""A dungeon floor as an inked map. Every kind of tile has its own mark as well as its colour."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace

from meiro.floors import tiles
from meiro.floors.floor import Floor
from meiro.formats.colours import INK, START, THREAD
from meiro.formats.drawing import Layer, Spot, as_png, as_svg
from meiro.formats.floors.marks import MARKS

TILE = 16  # pixels

_STONE = (205, 194, 171)
_GROUND = (255, 253, 247)
_PATH = (236, 228, 209)
_SPECK = (212, 203, 184)
_WOOD = (160, 104, 42)
_GOLD = (186, 128, 8)
_DEPTHS, _DEPTHS_MARK = (58, 52, 66), (104, 96, 116)
_WATER, _WATER_MARK = (176, 208, 230), (92, 140, 186)
_GRASS, _GRASS_MARK = (196, 219, 164), (88, 134, 62)

_UNDERGROUND = tiles.ROCK + tiles.WALLS


def floor_svg(floor: Floor, *, specks: bool = True) -> bytes:
    """The specks that show a room's tiles take most of the bytes."""
    title = f"Dungeon floor {floor.depth}, {floor.theme}, seed {floor.seed}"
    printable = "".join(letter if letter.isprintable() else "\ufffd" for letter in title)
    layers = [layer for layer in _layers(floor) if specks or layer.name != "specks"]
    return as_svg(*_size(floor), printable, layers)


def floor_png(floor: Floor) -> bytes:
    from PIL import Image
    from PIL.PngImagePlugin import PngInfo

    note = PngInfo()
    note.add_text("Meiro", "dungeon")  # so that the maze reader knows not to guess at it
    output = io.BytesIO()
    Image.open(io.BytesIO(as_png(*_size(floor), _layers(floor)))).save(output, "PNG", pnginfo=note)
    return output.getvalue()


def tile_set_png(floor: Floor) -> bytes:
    """Every tile of the legend, side by side. Any floor gives the same."""
    from PIL import Image

    strip = Image.new("RGB", (TILE * len(tiles.NAMES), TILE))
    for number, tile in enumerate(tiles.NAMES):
        alone = replace(floor, rows=(tile,))
        layers = [layer for layer in _layers(alone) if layer.name != "doors"]
        if tile == tiles.DOOR:  # one tile must serve in a wall that runs either way
            layers.append(Layer("door", _WOOD, boxes=[(_at(0.1, 0.1), _at(0.9, 0.9))]))
        drawn = Image.open(io.BytesIO(as_png(*_size(alone), layers)))
        strip.paste(drawn.crop((TILE, TILE, 2 * TILE, 2 * TILE)), (number * TILE, 0))
    strip.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def _size(floor: Floor) -> tuple[int, int]:
    return (floor.width + 2) * TILE, (floor.height + 2) * TILE


def _at(x: float, y: float) -> Spot:
    return (x + 1) * TILE, (y + 1) * TILE


def _layers(floor: Floor) -> list[Layer]:
    def runs(kinds: str) -> list[tuple[Spot, Spot]]:
        pattern = re.compile(f"[{re.escape(kinds)}]+")
        return [
            (_at(run.start(), y), _at(run.end(), y + 1))
            for y, row in enumerate(floor.rows)
            for run in pattern.finditer(row)
        ]

    def each(kind: str) -> list[tuple[int, int]]:
        return [(x, y) for y, row in enumerate(floor.rows) for x, t in enumerate(row) if t == kind]

    def dots(kind: str) -> list[Spot]:
        return [_at(x + 0.5, y + 0.5) for x, y in each(kind)]

    def marks(name: str, colour: tuple[int, int, int], kind: str) -> Layer:
        lines = [
            [_at(x + across / 16, y + down / 16) for across, down in line]
            for x, y in each(kind)
            for line in MARKS[kind]["lines"]
        ]
        return Layer(name, colour, MARKS[kind]["width"], lines=lines)

    def leaf(x: int, y: int) -> tuple[Spot, Spot]:
        """On paper there is room to turn a door along its wall, in place of its mark."""
        if floor.tile(x, y - 1) in tiles.WALLS:
            return _at(x + 0.3, y), _at(x + 0.7, y + 1)
        return _at(x, y + 0.3), _at(x + 1, y + 0.7)

    return [
        Layer("walls", _STONE, boxes=runs(tiles.WALLS)),
        Layer("ground", _GROUND, boxes=runs(tiles.WALKABLE + tiles.PILLAR)),
        Layer("corridors", _PATH, boxes=runs(tiles.CORRIDOR)),
        Layer("specks", _SPECK, 2, dots=dots(tiles.FLOOR)),
        Layer("water", _WATER, boxes=runs(tiles.WATER)),
        marks("waves", _WATER_MARK, tiles.WATER),
        Layer("grass", _GRASS, boxes=runs(tiles.GRASS)),
        marks("tufts", _GRASS_MARK, tiles.GRASS),
        Layer("chasms", _DEPTHS, boxes=runs(tiles.CHASM)),
        marks("hatching", _DEPTHS_MARK, tiles.CHASM),
        Layer("doors", _WOOD, boxes=[leaf(x, y) for x, y in each(tiles.DOOR)]),
        Layer("lock", _GOLD, boxes=runs(tiles.LOCKED_DOOR)),
        marks("bars", INK, tiles.LOCKED_DOOR),
        Layer("outline", INK, 2, lines=list(_outline(floor))),
        Layer("pillars", INK, MARKS[tiles.PILLAR]["width"], dots=dots(tiles.PILLAR)),
        marks("key", _GOLD, tiles.KEY),
        marks("stairs-up", START, tiles.STAIRS_UP),
        marks("stairs-down", THREAD, tiles.STAIRS_DOWN),
    ]


def _outline(floor: Floor) -> Iterator[tuple[Spot, Spot]]:
    """Each straight stretch of the edge between the dungeon and the stone round it."""
    solid = [[tile in _UNDERGROUND for tile in row] for row in floor.rows]
    for y, start, end in _edges(solid):
        yield _at(start, y), _at(end, y)
    for x, start, end in _edges([list(column) for column in zip(*solid, strict=True)]):
        yield _at(x, start), _at(x, end)


def _edges(lines: list[list[bool]]) -> Iterator[tuple[int, int, int]]:
    for at in range(1, len(lines)):
        differs = bytes(a != b for a, b in zip(lines[at - 1], lines[at], strict=True))
        for run in re.finditer(b"\1+", differs):
            yield at, run.start(), run.end()
