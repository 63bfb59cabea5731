"""SVG in the puzzle-book look. One unit is one tile, and tile x,y is centred on the point x,y.

Looks are plain attributes, with no CSS and no animation, so that every renderer shows the same.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from meiro.cells import first_off_lattice
from meiro.formats.colours import INK, PAPER, THREAD, css
from meiro.formats.vector.svg import ROUND, escaped
from meiro.maze import Maze, Point

_MARGIN = 2
_PATH_LENGTH = 500_000  # libxml2, under most renderers, refuses an attribute of 10 MB
_ROUTE_STEPS = 50_000


class WallPath(NamedTuple):
    """A maze's walls as the `d` of one `<path>`."""

    data: str
    filled: bool  # blocks to fill; otherwise lines to stroke with round ends


def wall_path(maze: Maze) -> WallPath:
    """Thin lines for a maze of cells and posts, with or without gaps; blocks for any other map."""
    filled = first_off_lattice(maze) is not None
    return WallPath("".join(_blocks(maze) if filled else _lines(maze)), filled)


def route_path(route: Sequence[Point]) -> str:
    """Path data through a route's turning points."""
    turns = [
        (x, y)
        for (before_x, before_y), (x, y), (after_x, after_y) in zip(
            route, route[1:], route[2:], strict=False
        )
        if (x - before_x, y - before_y) != (after_x - x, after_y - y)
    ]
    return "M" + "L".join(f"{x} {y}" for x, y in [route[0], *turns, route[-1]]) if route else ""


def svg_chunks(maze: Maze, route: Sequence[Point]) -> Iterator[bytes]:
    """The whole picture: walls, the route if there is one, a dot at the start, rings at goals."""
    return (f"{element}\n".encode() for element in _elements(maze, route))


def _elements(maze: Maze, route: Sequence[Point]) -> Iterator[str]:
    filled = first_off_lattice(maze) is not None
    across, down = maze.width - 1 + 2 * _MARGIN, maze.height - 1 + 2 * _MARGIN
    pixels = max(2, min(14, 4000 // max(across, down)))
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{_MARGIN} -{_MARGIN} {across} {down}"'
        f' width="{across * pixels}" height="{down * pixels}" role="img">'
    )
    yield f"<title>{_title(maze)}</title>"
    yield (
        f'<rect x="-{_MARGIN}" y="-{_MARGIN}" width="{across}" height="{down}"'
        f' fill="{css(PAPER)}"/>'
    )
    if filled:
        yield f'<g id="walls" fill="{css(INK)}" shape-rendering="crispEdges">'
    else:
        yield f'<g id="walls" stroke="{css(INK)}" stroke-width=".24" {ROUND}>'
    yield from _paths(_blocks(maze) if filled else _lines(maze))
    yield "</g>"
    if route:
        yield f'<g id="solution" stroke="{css(THREAD)}" stroke-width=".36" {ROUND}>'
        steps = range(0, len(route), _ROUTE_STEPS)
        yield from _paths(route_path(route[at : at + _ROUTE_STEPS + 1]) for at in steps)
        yield "</g>"
    radius = ".4" if filled else ".5"
    for x, y in maze.goals:
        yield (
            f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{css(PAPER)}" stroke="{css(THREAD)}"'
            ' stroke-width=".2"/>'
        )
    yield f'<circle cx="{maze.start[0]}" cy="{maze.start[1]}" r="{radius}" fill="{css(THREAD)}"/>'
    yield "</svg>"


def _title(maze: Maze) -> str:
    if maze.recipe is None:
        return f"Maze of {maze.width}x{maze.height} tiles"
    seed = escaped(maze.recipe.seed)
    return f"Maze {maze.columns}x{maze.rows}, {maze.recipe.algorithm}, seed {seed}"


def _paths(pieces: Iterator[str]) -> Iterator[str]:
    data = ""
    for piece in pieces:
        data += piece
        if len(data) > _PATH_LENGTH:
            yield f'<path d="{data}"/>'
            data = ""
    if data:
        yield f'<path d="{data}"/>'


def _runs(tiles: bytes, pattern: bytes) -> list[tuple[int, int]]:
    return [run.span() for run in re.finditer(pattern, tiles)]


def _lines(maze: Maze) -> Iterator[str]:
    """A line for each straight wall, and a dot for each post that stands alone."""
    tiles, width = maze.tiles(), maze.width
    for y in range(0, maze.height, 2):
        runs = _runs(tiles[y * width : (y + 1) * width], b"\1+")
        yield "".join(
            f"M{x} {y}h{end - x - 1}"
            for x, end in runs
            if end - x > 1 or not _joins_upright(tiles, width, y * width + x)
        )
    for x in range(0, width, 2):
        yield "".join(f"M{x} {y}v{end - y - 1}" for y, end in _runs(tiles[x::width], b"\1\1+"))


def _joins_upright(tiles: bytes, width: int, post: int) -> bool:
    below = post + width
    return bool((post >= width and tiles[post - width]) or (below < len(tiles) and tiles[below]))


def _blocks(maze: Maze) -> Iterator[str]:
    tiles, width = maze.tiles(), maze.width
    for y in range(maze.height):
        runs = _runs(tiles[y * width : (y + 1) * width], b"\1+")
        yield "".join(f"M{x - 0.5} {y - 0.5}h{end - x}v1h{x - end}z" for x, end in runs)
