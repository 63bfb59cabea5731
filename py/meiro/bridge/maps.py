"""A maze in the form that the page's board draws."""

from typing import TYPE_CHECKING, TypedDict

from meiro.cells import has_cells
from meiro.maze import Maze
from meiro.slices import Work

if TYPE_CHECKING:
    from meiro.bridge.stroke_maps import StrokeMap
    from meiro.grids.maze import AnyMaze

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


def maze_map(maze: "AnyMaze") -> "Work[TileMap | StrokeMap]":
    if isinstance(maze, Maze):
        return tile_map(maze)
    from meiro.bridge.stroke_maps import stroke_map

    return (yield from stroke_map(maze))
