"""Any tile map, with its start and goals, as the `map` field of a link.

    1 <base64url of the deflated map> <CRC-32 of all that, 8 hex digits>

The first character is the version. The checksum goes last because chat programs drop a
trailing `-` or `_`. The map is 32-bit numbers (width, height, how many ends, each end's place
in reading order) and then four planes of bits, one for each parity of x and y. In a maze of cells
and posts two planes are constant and deflate to almost nothing, which leaves 2 bits a cell.

A map too long for a link is held in memory instead, under `0` and a digest of its code.
"""

import re
import struct
import zlib
from hashlib import sha256

from meiro import limits
from meiro.errors import MeiroError
from meiro.links import from_base64url, to_base64url
from meiro.maze import Maze, pack_rows, row_digits, unpack_rows

VERSION = 1
GRAPH_VERSION = 2  # for a maze that is not of tiles: see grids/code.py

_HELD = "0"
_held_codes: dict[str, str] = {}

_PLANES = ((0, 0), (1, 1), (1, 0), (0, 1))  # x and y of each plane's first tile
_HEADER = struct.Struct("<3I")
_LONGEST = (
    _HEADER.size + 4 * (1 + limits.PAGE_MAP_GOALS) + limits.PAGE_MAP_SIDE**2 // 8 + len(_PLANES)
)


def encode_map(maze: Maze) -> str:
    """The code for a map. It needs no escaping in a link, but may be too long for one."""
    _check_size(maze.width, maze.height, len(maze.goals))
    places = [y * maze.width + x for x, y in (maze.start, *maze.goals)]
    parts = [struct.pack(f"<{3 + len(places)}I", maze.width, maze.height, len(places), *places)]
    rows = [row_digits(row, maze.width) for row in maze.wall_bits]
    for x, y in _PLANES:
        digits = b"".join([row[x::2] for row in rows[y::2]])
        parts.append(int(b"0" + digits[::-1], 2).to_bytes((len(digits) + 7) // 8, "little"))
    return seal(VERSION, b"".join(parts))


def seal(version: int, data: bytes) -> str:
    """Bytes as a field of a link: its version, the bytes deflated, and a checksum."""
    body = f"{version}{to_base64url(zlib.compress(data, wbits=-15))}"
    return body + _checksum(body)


def unseal(field: str, text: str, newest: int, most: int) -> bytes:
    """The first `most` of the bytes that were sealed."""
    if not re.fullmatch(r"[1-9][\w-]{9,}", text, re.ASCII) or _checksum(text[:-8]) != text[-8:]:
        raise damaged(field)
    limits.known_version(field, int(text[0]), newest)
    try:
        return zlib.decompressobj(-15).decompress(from_base64url(text[1:-8]), most)
    except (ValueError, zlib.error):
        raise damaged(field) from None


def graph_code(text: str) -> str | None:
    """The code that a `map` field stands for, if that is not of tiles."""
    code = _held_codes.get(text, text)
    return code if code.startswith(str(GRAPH_VERSION)) else None


def decode_map(text: str) -> Maze:
    """The map that a code, or a handle from `hold_code`, stands for."""
    if re.fullmatch(_HELD + "[0-9a-f]{16}", text):
        if text not in _held_codes:
            message = "map is too big for a link, so it stays where it was opened: open its file"
            raise MeiroError(message, "map-held", field="map")
        text = _held_codes[text]
    try:
        return _unpack(unseal("map", text, VERSION, _LONGEST + 1))
    except (ValueError, struct.error):
        raise damaged() from None


def hold_code(code: str) -> str:
    """A short stand-in for a code, which `decode_map` accepts for the rest of this process."""
    handle = _HELD + sha256(code.encode()).hexdigest()[:16]
    _held_codes[handle] = code
    return handle


def held_code(handle: str) -> str:
    """The code that a handle from `hold_code` stands for."""
    return _held_codes[handle]


def is_held(text: str) -> bool:
    """Whether a `map` field is a handle, which means nothing on another device."""
    return text.startswith(_HELD)


def _unpack(data: bytes) -> Maze:
    width, height, count = _HEADER.unpack_from(data)
    _check_size(width, height, count - 1)
    places = struct.unpack_from(f"<{count}I", data, _HEADER.size)
    if count < 2 or max(places) >= width * height:
        raise damaged()
    at = _HEADER.size + 4 * count
    tiles = bytearray(width * height)
    for x, y in _PLANES:
        across, rows = len(range(x, width, 2)), range(y, height, 2)
        length = (across * len(rows) + 7) // 8
        bits = int.from_bytes(data[at : at + length], "little")
        plane = unpack_rows([bits], across * len(rows))
        for number, row in enumerate(rows):
            first = number * across
            tiles[row * width + x : (row + 1) * width : 2] = plane[first : first + across]
        at += length
    if at != len(data) or any(tiles[place] for place in places):
        raise damaged()
    start, *goals = [(place % width, place // width) for place in places]
    return Maze(width, pack_rows(tiles, width), start, tuple(goals), ends_from="marks")


def _check_size(width: int, height: int, goals: int) -> None:
    side = limits.PAGE_MAP_SIDE
    if max(width, height) > side:
        raise MeiroError(
            f"a map of {width}x{height} tiles is past the page's limit of {side} a side",
            "map-side",
            value=f"{width}x{height}",
            high=side,
        )
    if goals > limits.PAGE_MAP_GOALS:
        message = f"the map has {goals:,} goals, and the page's limit is {limits.PAGE_MAP_GOALS:,}"
        raise MeiroError(message, "map-goals", high=limits.PAGE_MAP_GOALS)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def damaged(field: str = "map") -> MeiroError:
    message = f"{field} is damaged: the link may have been cut short"
    return MeiroError(message, f"{field}-damaged", field=field)
