"""Pictures for a notebook, which stores each in its own file: so each is light, at any size."""

import io
from base64 import b64encode
from typing import TYPE_CHECKING, Any

from meiro.floors.floor import Floor
from meiro.formats.colours import GOAL, INK, PAPER, START, THREAD
from meiro.formats.floors.picture import floor_svg
from meiro.formats.mazes.writing import write_maze
from meiro.maze import Maze, Point

if TYPE_CHECKING:
    from meiro.search.solution import Solution

_DRAWN_TILES = 129 * 129  # up to here a maze is the SVG that would be saved
_SIDE = 800  # pixels
_TONES = 4  # from paper to ink; a fine maze is noise, and more tones would only add bytes


def picture(subject: Any, solution: "Solution | None") -> dict[str, str]:
    """A maze, perhaps with its solution, or a floor, by media type."""
    if isinstance(subject, Floor):
        return {"image/svg+xml": floor_svg(subject).decode()}
    if subject.width * subject.height <= _DRAWN_TILES:
        return {"image/svg+xml": write_maze(subject, "svg", solution).decode()}
    overview = _overview(subject, solution.path if solution else [])
    return {"image/png": b64encode(overview).decode()}


def _overview(maze: Maze, route: list[Point]) -> bytes:
    """A PNG of the whole maze, with several tiles to a pixel if need be, and the route on top."""
    from PIL import Image, ImageDraw

    longest = max(maze.width, maze.height)
    shrink, grow = -(-longest // _SIDE), max(1, _SIDE // longest)
    walls = Image.frombytes("L", (maze.width, maze.height), maze.tiles())
    image = walls.point(lambda wall: 255 if wall else 0).reduce(shrink)
    image = image.point(lambda ink: round(ink * (_TONES - 1) / 255))
    image = image.resize((image.width * grow, image.height * grow), Image.Resampling.NEAREST)
    tones = [
        round(light + (dark - light) * tone / (_TONES - 1))
        for tone in range(_TONES)
        for light, dark in zip(PAPER, INK, strict=True)
    ]
    image.putpalette([*tones, *THREAD, *START, *GOAL])

    def pixel(tile: Point) -> Point:
        return tile[0] // shrink * grow + grow // 2, tile[1] // shrink * grow + grow // 2

    pen = ImageDraw.Draw(image)
    pen.line([pixel(tile) for tile in route[::shrink] + route[-1:]], _TONES, max(2, grow))
    ends = (route[:1], route[-1:]) if route else ([maze.start], maze.goals)
    for colour, tiles in enumerate(ends, _TONES + 1):
        for x, y in map(pixel, tiles):
            pen.ellipse((x - 6, y - 6, x + 6, y + 6), colour)
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()
