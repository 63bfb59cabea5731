"""Is this maze perfect?"""

from dataclasses import asdict, dataclass
from typing import Any

from meiro.grid import Maze
from meiro.search.flood import rings
from meiro.search.tile_graph import TileGraph


@dataclass(frozen=True)
class Report:
    width: int
    height: int
    passage_regions: int
    wall_regions: int
    loops: int
    dead_ends: int
    perfect: bool

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def check(maze: Maze) -> Report:
    graph = TileGraph(maze)
    walls, s = graph.walls, graph.stride
    tiles = [tile for tile, wall in enumerate(walls) if not wall]
    degrees = [len(graph.four_ways(tile)) for tile in tiles]
    plazas = sum(not (walls[t + 1] or walls[t + s] or walls[t + s + 1]) for t in tiles)
    regions = sum(bool(list(rings(walls, [t], graph.sides))) for t in tiles if not walls[t])
    loops = regions - len(tiles) + sum(degrees) // 2 - plazas
    perfect = regions == 1 and not loops and not plazas
    return Report(maze.width, maze.height, regions, loops + 1, loops, degrees.count(1), perfect)
