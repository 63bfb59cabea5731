"""The text formats, written a row at a time so that a maze of any height can stream."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from itertools import chain, cycle
from operator import itemgetter, or_
from typing import NamedTuple

from meiro.cells import first_off_lattice
from meiro.errors import MeiroError
from meiro.formats.readers.likeness import looks_inverted
from meiro.maze import Maze

Marks = Mapping[int, Mapping[int, str]]  # y -> x -> "S", "G" or "*"


class Style(NamedTuple):
    """How tiles look. Each entry holds a tile at even x, then a tile at odd x."""

    passage: tuple[str, str]
    wall: tuple[str, str]
    mark: tuple[str, str] = ("{}", "{}")
    trim: int = 0  # bytes to drop from the end of a row


_TEXT = Style((" ", " "), ("#", "#"))
_WIDE = Style(("\u3000", "\u3000"), ("■", "■"))
_DIGITS = Style(("0 ", "0 "), ("1 ", "1 "), ("{} ", "{} "), trim=1)
_CSV = Style(("0,", "0,"), ("1,", "1,"), ("{},", "{},"), trim=1)
_POSTS = Style((" ", "   "), ("+", "---"), ("{}", " {} "))
_CELLS = Style((" ", "   "), ("|", "   "), ("{}", " {} "))

# A style for each row in turn.
STYLES = {
    "text": (_TEXT,),
    "wide": (_WIDE,),
    "digits": (_DIGITS,),
    "csv": (_CSV,),
    "lines": (_POSTS, _CELLS),
}
_DOTTED = {
    "text": (_TEXT._replace(passage=(".", ".")),),
    "wide": (_WIDE._replace(passage=("・", "・")),),
}
WALL_NOTE = "# 1 is wall"  # under digits that would seem framed by 0; `numpy.loadtxt` skips it
_WIDE_MARKS = str.maketrans("SG*", "ＳＧ＊")


def maze_lines(maze: Maze, format: str, marks: Marks) -> Iterator[bytes]:
    """A whole map as text. If it cannot be, the error comes before the first line."""
    if format == "lines" and (tile := first_off_lattice(maze)):
        raise MeiroError(
            f"lines can draw only a maze of cells and posts, and tile {tile[0]},{tile[1]}"
            " breaks that pattern: use text"
        )
    styles = STYLES[format]
    if format in _DOTTED and _has_bare_line(maze):
        styles = _DOTTED[format]
    lines = text_lines(maze.wall_bits, maze.width, styles, marks)
    if format in ("digits", "csv") and looks_inverted(maze.width, maze.wall_bits):
        return chain(lines, [f"{WALL_NOTE}\n".encode()])
    return lines


def text_lines(
    rows: Iterable[int], width: int, styles: tuple[Style, ...], marks: Marks
) -> Iterator[bytes]:
    """One line for each row of wall bits, looked up many tiles at a time.

    In a row of posts or a row of cells only every other tile can vary. Those bits of two bytes
    fold into one, which halves the lookups:

        .h.g.f.e .d.c.b.a  ->  hdgcfbea
    """
    size = width // 16 * 2 + 4  # `itemgetter` returns a tuple only when given two or more
    evens = (1 << 8 * size) // 3  # 0b…0101
    posts = evens & ~(-1 << width)
    layouts = [(style, _offset(style, width) - style.trim, *_tables(style)) for style in styles]
    for y, (row, layout) in enumerate(zip(rows, cycle(layouts))):
        style, length, any_eight, among_cells, among_posts = layout
        at_evens = row & evens
        if at_evens in (row, posts):
            table, gaps = (among_cells, row) if at_evens == row else (among_posts, row >> 1 & evens)
            keys = (gaps | gaps >> 7).to_bytes(size, "little")[::2]
        else:
            table, keys = any_eight, row.to_bytes(size, "little")
        line = b"".join(itemgetter(*keys)(table))
        if y in marks:
            line = _marked(line, style, marks[y])
        yield line[:length] + b"\n"


def _has_bare_line(maze: Maze) -> bool:
    """Whether spaces alone would draw a row or a column, which a reader may take for margin."""
    return not all(maze.wall_bits) or reduce(or_, maze.wall_bits).bit_count() < maze.width


@cache
def _tables(style: Style) -> tuple[list[bytes], list[bytes], list[bytes]]:
    """The text for any byte of wall bits, and for a folded byte in a row of cells or of posts."""
    looks = style.passage, style.wall
    eight = ["".join(looks[byte >> x & 1][x % 2] for x in range(8)).encode() for byte in range(256)]
    unfolded = [(key & 0x55, key >> 1 & 0x55) for key in range(256)]
    among_cells = [eight[low] + eight[high] for low, high in unfolded]
    among_posts = [eight[low << 1 | 0x55] + eight[high << 1 | 0x55] for low, high in unfolded]
    return eight, among_cells, among_posts


def _offset(style: Style, x: int) -> int:
    """Where a tile begins, in bytes."""
    even, odd = (len(look.encode()) for look in style.passage)
    return x // 2 * (even + odd) + x % 2 * even


def _marked(line: bytes, style: Style, marks: Mapping[int, str]) -> bytes:
    marked = bytearray(line)
    for x, mark in marks.items():
        look = _mark_look(style, mark, x % 2)
        at = _offset(style, x)
        marked[at : at + len(look)] = look
    return bytes(marked)


@cache
def _mark_look(style: Style, mark: str, parity: int) -> bytes:
    look = style.mark[parity].format(mark)
    return (look.translate(_WIDE_MARKS) if style.wall == _WIDE.wall else look).encode()
