"""Pictures for a notebook, which stores each in its own file: so each is light, at any size."""

import io
from base64 import b64encode
from collections.abc import Callable
from typing import Any

from PIL import Image, ImageDraw

from meiro.floors.floor import Floor
from meiro.formats.colours import GOAL, INK, PAPER, START, THREAD
from meiro.formats.floors.picture import floor_svg
from meiro.formats.mazes.writing import write_maze
from meiro.grids.maze import AnyMaze, GraphMaze
from meiro.maze import Maze
from meiro.search.solution import Solution

# Up to these sizes a picture is the SVG that would be saved.
_DRAWN_TILES = 201 * 201
_DRAWN_CELLS = 2500
_SPECKLED_FLOOR = 120 * 40

_SIDE = 800  # pixels
_TONES = 4  # from paper to ink; a fine maze is noise, and more tones would only add bytes
_SAMPLED_CELLS = 200_000

# The walls, in tones; where a place lies on them; and the pixels across a passage.
_Ground = tuple[Image.Image, Callable[[Any], tuple[float, float]], int]


def picture(subject: AnyMaze | Floor, solution: Solution | None) -> dict[str, str]:
    """A maze, perhaps with its solution, or a floor, by media type."""
    if isinstance(subject, Floor):
        specks = subject.width * subject.height <= _SPECKLED_FLOOR
        return {"image/svg+xml": floor_svg(subject, specks=specks).decode()}
    if isinstance(subject, Maze):
        is_small = subject.width * subject.height <= _DRAWN_TILES
    else:
        is_small = len(subject.cells) <= _DRAWN_CELLS
    if is_small:
        return {"image/svg+xml": write_maze(subject, "svg", solution).decode()}
    overview = _overview(subject, solution.path if solution else [])
    return {"image/png": b64encode(overview).decode()}


def _overview(maze: AnyMaze, route: list[Any]) -> bytes:
    """A PNG of the whole maze, however fine its walls become, and the route on top."""
    image, pixel, passage = _tiles(maze) if isinstance(maze, Maze) else _cells(maze)
    tones = [
        round(light + (dark - light) * tone / (_TONES - 1))
        for tone in range(_TONES)
        for light, dark in zip(PAPER, INK, strict=True)
    ]
    image.putpalette([*tones, *THREAD, *START, *GOAL])
    pen = ImageDraw.Draw(image)
    sampled = route[:: 1 + len(route) // _SAMPLED_CELLS] + route[-1:]
    pen.line(list(map(pixel, sampled)), _TONES, max(2, passage))
    ends = (route[:1], route[-1:]) if route else ([maze.start], maze.goals)
    for colour, places in enumerate(ends, _TONES + 1):
        for x, y in map(pixel, places):
            pen.ellipse((x - 6, y - 6, x + 6, y + 6), colour)
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def _tiles(maze: Maze) -> _Ground:
    longest = max(maze.width, maze.height)
    shrink, grow = -(-longest // _SIDE), max(1, _SIDE // longest)
    walls = Image.frombytes("L", (maze.width, maze.height), maze.tiles())
    image = walls.point(lambda wall: 255 if wall else 0).reduce(shrink)
    image = image.point(lambda ink: round(ink * (_TONES - 1) / 255))
    image = image.resize((image.width * grow, image.height * grow), Image.Resampling.NEAREST)

    def pixel(tile: tuple[int, int]) -> tuple[int, int]:
        return tile[0] // shrink * grow + grow // 2, tile[1] // shrink * grow + grow // 2

    return image, pixel, grow


def _cells(maze: GraphMaze) -> _Ground:
    """Each wall of each cell; or, where no wall could be made out, only where the cells lie."""
    grid = maze.grid
    scale = (_SIDE - 1) / max(grid.width, grid.height)
    image = Image.new("L", (int(grid.width * scale) + 1, int(grid.height * scale) + 1))
    pen = ImageDraw.Draw(image)

    def pixel(cell: int) -> tuple[float, float]:
        x, y = grid.centre(cell)
        return x * scale, y * scale

    if scale < 4:
        for x, y in map(pixel, maze.cells[:: 1 + len(maze.cells) // _SAMPLED_CELLS]):
            pen.rectangle((x - 2, y - 2, x + 2, y + 2), 1)
        return image, pixel, 1
    for cell, joins in enumerate(maze.joins):
        for side, stroke in enumerate(grid.sides(cell)):
            if not joins >> side & 1:
                pen.line([length * scale for length in stroke[:4]], _TONES - 1)
    return image, pixel, int(scale / 3)
