"""Pictures: from pixels to tones, and from tones to tiles. Whoever has the file decodes it."""

import re
import struct
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from meiro.ends import border_ring, check_map_size, with_ends
from meiro.errors import MeiroError
from meiro.formats.mazes.png import WIDTH_NOTE
from meiro.formats.readers.common import Options, Reading
from meiro.formats.readers.likeness import inverted, is_framed
from meiro.formats.readers.pixel_grid import Box, tile_centres
from meiro.limits import one_of
from meiro.maze import Point, pack_rows

DARK, LIGHT, RED, GREEN, BLUE = range(5)
WALL_TONES = {"dark": (DARK,), "light": (LIGHT,), "colour": (RED, GREEN, BLUE)}

_LEVELS = 6  # of each channel, so that a colour fits one byte
_CHANNELS = [
    bytes((value * (_LEVELS - 1) + 127) // 255 * weight for value in range(256))
    for weight in (_LEVELS**2, _LEVELS, 1)
]
_MOST_CRISP_COLOURS = 5  # a smoothed edge alone passes through all six greys
_NOTES_WITHIN = 4096  # bytes from the start of the file


def _tone(colour: int) -> int:
    levels = [colour // _LEVELS**2, colour // _LEVELS % _LEVELS, colour % _LEVELS]
    if max(levels) - min(levels) >= 2 and max(levels) >= 3:
        return RED + levels.index(max(levels))
    return DARK if sum(levels) <= 7 else LIGHT


_TONES = bytes(map(_tone, range(256)))


def png_size(data: bytes, most_pixels: int) -> tuple[int, int]:
    """The size that a PNG declares, checked before anything is decompressed."""
    if data[12:16] != b"IHDR" or len(data) < 24:
        raise damaged_png()
    if b"tEXtMeiro\0dungeon" in data[:_NOTES_WITHIN]:
        message = "this is a picture of a dungeon: give its text or JSON instead"
        raise MeiroError(message, "file-dungeon-picture")
    width, height = struct.unpack(">2I", data[16:24])
    if width * height > most_pixels:
        raise MeiroError(
            f"an image of {width}x{height} is past the limit of {most_pixels:,} pixels",
            "file-pixels",
            value=f"{width}x{height}",
            high=most_pixels,
        )
    return width, height


def damaged_png() -> MeiroError:
    return MeiroError("the PNG image is damaged or cut short", "file-png")


def read_image(data: bytes, pixel_rows: Iterable[bytes], options: Options) -> Reading:
    """The maze in a PNG, given its rows of RGBA pixels as they look on white."""
    colours = _colour_rows(pixel_rows)
    distinct = dict.fromkeys(colours)
    used = [colour for colour in range(_LEVELS**3) if any(colour in row for row in distinct)]
    toned = {row: row.translate(_TONES) for row in distinct}
    tones = [toned[row] for row in colours]
    own_size = _own_tile_size(data, tones) if options.tile_size is None else None
    wall = "dark" if own_size and options.wall is None else _wall_tone(used, options.wall)
    wall_tones = _wall_tones(wall, tones)
    width, pixels = len(tones[0]), _bit_rows(tones, wall_tones)
    box = Box(0, 0, width, len(tones))
    if not own_size:
        box = _without_margin(width, pixels)
        if options.wall is None:
            _check_wall_tone(tones, pixels, box, wall_tones)
    smooth = len(used) > _MOST_CRISP_COLOURS
    xs, ys = tile_centres(pixels, box, options.tile_size or own_size, smooth=smooth)
    check_map_size(len(xs), len(ys))
    tiles = [_sampled(tones[y], xs) for y in ys]
    start, goals = _marks(tiles, wall_tones, is_own=bool(own_size))
    maze = with_ends(len(xs), tuple(_bit_rows(tiles, wall_tones)), start, goals)
    return Reading(maze, "image", wall)


def _colour_rows(pixel_rows: Iterable[bytes]) -> list[bytes]:
    """One byte for each pixel. Adding rows as big integers mixes the channels without a loop."""
    rows: list[bytes] = []
    previous = None
    for row in pixel_rows:
        if row != previous:
            mixed = sum(int.from_bytes(row[at::4].translate(_CHANNELS[at])) for at in range(3))
            previous, colours = row, mixed.to_bytes(len(row) // 4)
        rows.append(colours)
    if not rows or not rows[0]:
        raise damaged_png()
    return rows


def _own_tile_size(data: bytes, tones: list[bytes]) -> int | None:
    """The size that our own note implies, unless an editor kept the note and not the grid."""
    note = re.search(re.escape(WIDTH_NOTE) + rb"([1-9][0-9]{0,8})\.", data[:_NOTES_WITHIN])
    size, spare = divmod(len(tones[0]), int(note[1])) if note else (0, 1)
    if spare or len(tones) % size:
        return None
    return size if all(row == tones[y - y % size] for y, row in enumerate(tones)) else None


def _wall_tone(used: list[int], wall: str | None) -> str:
    if wall is not None:
        return one_of("--wall", wall.replace("color", "colour"), WALL_TONES)
    tones = {_TONES[colour] for colour in used}
    if len(tones) < 2:
        message = "the image has one tone all over, so its walls cannot be told from its passages"
        raise MeiroError(message, "file-one-tone")
    return "dark" if DARK in tones else "colour"


def _wall_tones(wall: str, tones: list[bytes]) -> Sequence[int]:
    """Of several colours the commonest is the wall, and the others are marks."""
    choices = WALL_TONES[wall]
    if len(choices) == 1:
        return choices
    return [max(choices, key=lambda tone: sum(row.count(tone) for row in tones))]


def _bit_rows(tones: list[bytes], wanted: Sequence[int]) -> list[int]:
    table = bytes(tone in wanted for tone in range(256))
    bits = {row: pack_rows(row.translate(table), len(row))[0] for row in dict.fromkeys(tones)}
    return [bits[row] for row in tones]


def _bounds(width: int, pixels: list[int]) -> Box:
    """The smallest box that holds every set bit, or the whole picture if none is set."""
    inked = [y for y, row in enumerate(pixels) if row]
    if not inked:
        return Box(0, 0, width, len(pixels))
    columns = reduce(or_, pixels)
    return Box((columns & -columns).bit_length() - 1, inked[0], columns.bit_length(), inked[-1] + 1)


def _frames(box: Box, pixels: list[int]) -> bool:
    return is_framed(box.right - box.left, box.crop(pixels))


def _without_margin(width: int, pixels: list[int]) -> Box:
    """Paper round a walled maze is no part of it. Round anything else, it is open ground."""
    box = _bounds(width, pixels)
    return box if _frames(box, pixels) else Box(0, 0, width, len(pixels))


def _check_wall_tone(
    tones: list[bytes], pixels: list[int], box: Box, wall_tones: Sequence[int]
) -> None:
    """Refuse a picture in which another tone makes as good a frame as the one taken for wall."""
    width = len(tones[0])
    others = inverted(width, pixels)
    other_box = _bounds(width, others)
    ring = border_ring(width, pixels)
    if not _frames(box, pixels):
        doubtful = b"1" not in ring or _frames(other_box, others)
    else:
        # The dark frame may be a margin round light walls. A small maze looks so by chance.
        is_large = len(set(other_box.crop(others))) > 12
        doubtful = b"0" not in ring and is_large and _frames(other_box, others)
    if doubtful:
        raise MeiroError(
            "the image has no dark frame that shows which tone is wall;"
            " say which with --wall dark, --wall light or --wall colour",
            "file-tone",
        )


def _sampled(row: bytes, xs: Sequence[int]) -> bytes:
    if isinstance(xs, range):
        return row[xs.start : xs.stop : xs.step]
    return bytes(map(row.__getitem__, xs))


def _marks(
    tiles: list[bytes], wall_tones: Sequence[int], *, is_own: bool
) -> tuple[Point | None, list[Point]]:
    """A lone green tile is the start. Our goals are blue; others' is one red or blue tile."""
    width, joined = len(tiles[0]), b"".join(tiles)

    def places(tone: int, *, several: bool = False) -> list[Point]:
        if tone in wall_tones or not (several or joined.count(tone) == 1):
            return []
        return [divmod(at.start(), width)[::-1] for at in re.finditer(bytes([tone]), joined)]

    starts = places(GREEN)
    if not starts:
        return None, []
    return starts[0], places(BLUE, several=True) if is_own else places(RED) or places(BLUE)
