"""PNG with square tiles. It needs no Pillow, so the page and the command save the same picture."""

import io
import struct
import zlib
from collections.abc import Iterator

from meiro.formats.colours import GOAL, INK, PAPER, START, THREAD
from meiro.formats.mazes.text import Marks
from meiro.maze import Maze, unpack_rows

SIGNATURE = b"\x89PNG\r\n\x1a\n"

# Pixels alone cannot tell a map from the same map with every tile doubled, so the file says.
WIDTH_NOTE = b"Meiro\0version 1, tiles across "

_PALETTE = PAPER, INK, THREAD, START, GOAL
_MARK_INDEX = {"*": 2, "S": 3, "G": 4}
_LONG_SIDE = 2100  # pixels; a 1024x1024 maze has one for each tile
_LARGEST_TILE = 16
_REPEAT_ROW_ABOVE = b"\2"  # the "up" filter, before a row of zero differences


def png_chunks(maze: Maze, marks: Marks) -> Iterator[bytes]:
    """Ink walls on paper; a solution is vermilion, from a green start to a blue goal."""
    scale = max(1, min(_LARGEST_TILE, _LONG_SIDE // max(maze.width, maze.height)))
    across = maze.width * scale
    yield SIGNATURE
    yield _chunk(b"IHDR", struct.pack(">2I5B", across, maze.height * scale, 8, 3, 0, 0, 0))
    yield _chunk(b"PLTE", b"".join(map(bytes, _PALETTE)))
    yield _chunk(b"tEXt", b"%b%d." % (WIDTH_NOTE, maze.width))
    deflater = zlib.compressobj(level=4)
    repeats = (_REPEAT_ROW_ABOVE + bytes(across)) * (scale - 1)
    pixels = bytearray(across)
    for y, row in enumerate(maze.wall_bits):
        tiles = bytearray(unpack_rows([row], maze.width))
        for x, mark in marks.get(y, {}).items():
            tiles[x] = _MARK_INDEX[mark]
        for offset in range(scale):
            pixels[offset::scale] = tiles
        if data := deflater.compress(b"\0" + pixels + repeats):
            yield _chunk(b"IDAT", data)
    yield _chunk(b"IDAT", deflater.flush())
    yield _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    import png  # the page fetches it, which reading a maze should not wait for

    png.write_chunk(chunk := io.BytesIO(), kind, data)
    return chunk.getvalue()
