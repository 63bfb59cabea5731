"""A maze in the form that the page's board draws."""

from typing import TypedDict

from meiro.cells import has_cells
from meiro.maze import Maze

__all__: list[str] = []  # The page may call nothing here by name.


class TileMap(TypedDict):
    width: int
    height: int
    tiles: bytes  # 1 for wall, in reading order
    lattice: bool  # whether it is made of cells and posts, and so has thin walls


def tile_map(maze: Maze) -> TileMap:
    return {
        "width": maze.width,
        "height": maze.height,
        "tiles": maze.tiles(),
        "lattice": has_cells(maze),
    }
