"""What every reader is given and gives back."""

import operator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from meiro.errors import MeiroError, quoted
from meiro.maze import Point

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze

PADS = ("passage", "wall")


class Options(NamedTuple):
    """What the user has said about a file. Only an ambiguous file needs any of it."""

    start: Point | None = None
    goal: Point | list[Point] | None = None
    wall: str | None = None  # the symbols that are wall; for an image, a tone
    pad: str | None = None  # what a short row lacks: one of PADS
    tile_size: int | None = None  # pixels, or characters, across one tile
    crop: tuple[int, int, int, int] | None = None  # left, top, right and bottom of a picture


class Reading(NamedTuple):
    """A maze, and the account of how a file was taken to mean it."""

    maze: "AnyMaze"
    kind: str
    wall: str = ""  # the symbols that were read as wall, where there was a choice
    skipped: tuple[int, ...] = ()  # the numbers of lines that were left out
    maybe_inverted: bool = False
    unused: tuple[Point, ...] = ()  # marks in a picture that were not taken for the ends


class Line(NamedTuple):
    number: int
    text: str
    after_gap: bool = False  # whether a stray blank line came before it


def crop_box(sides: Any) -> tuple[int, int, int, int] | None:
    """`sides` as the part of a picture to read, or an error."""
    if sides is None:
        return None
    with suppress(TypeError, ValueError):
        left, top, right, bottom = map(operator.index, sides)
        if 0 <= left < right and 0 <= top < bottom:
            return left, top, right, bottom
    raise MeiroError(f"crop must be left, top, right and bottom in pixels, not {quoted(sides)}")


def fault(line: int, message: str, code: str, **details: str | int) -> MeiroError:
    """An error in one line of a file."""
    return MeiroError(f"line {line}: {message}", f"file-{code}", line=line, **details)


def no_rows() -> MeiroError:
    return MeiroError("the file does not look like a maze: it has no rows of tiles", "file-no-rows")


def not_a_maze() -> MeiroError:
    message = "the file does not look like a maze, which is rows of wall and passage, as in #.#"
    return MeiroError(message, "file-not-maze")


def several_mazes(line: int) -> MeiroError:
    message = "the maze stops here and more rows follow; keep one maze in the file"
    return fault(line, message, "several")


def wrong_json(field: str, problem: str) -> MeiroError:
    return MeiroError(f"the JSON's {field} {problem}", "file-json", field=field)
