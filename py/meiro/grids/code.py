"""A maze on any grid, spelt out as the `map` field of a link: version 2 of `meiro.map_code`.

What is sealed is a line of JSON (the grid's name, its columns and rows, the start, the goals and
the twist), then a byte for each slot: 0 outside the shape, or 128 and a bit for each open side.
"""

import json
from collections.abc import Iterator

from meiro import limits
from meiro.errors import MeiroError
from meiro.grids import tiling_of
from meiro.grids.grid import Grid
from meiro.grids.maze import SIDES_IN, GraphMaze, Pair
from meiro.map_code import GRAPH_VERSION, damaged, seal, unseal

_INSIDE = 128


def encode_graph(maze: GraphMaze) -> str:
    grid = maze.grid
    limits.check_grid_cells(maze.columns, maze.rows, grid.tiling.count, limits.PAGE_GRID_CELLS)
    slots = bytearray(grid.tiling.count)
    for slot, joins in zip(grid.slots, maze.joins, strict=True):
        slots[slot] = _INSIDE | joins
    head = [grid.name, maze.columns, maze.rows, maze.start, maze.goals, maze.twist]
    return seal(GRAPH_VERSION, json.dumps(head, separators=(",", ":")).encode() + b"\n" + slots)


def decode_graph(code: str) -> GraphMaze:
    data = unseal("map", code, GRAPH_VERSION, 10 * limits.PAGE_GRID_CELLS)
    head, _, slots = data.partition(b"\n")
    try:
        name, columns, rows, start, goals, twist = json.loads(head)
        tiling = tiling_of(name, columns, rows)
        if not len(slots) == tiling.count <= limits.PAGE_GRID_CELLS:
            raise damaged()
        if not goals or not isinstance(twist, dict | None):
            raise damaged()
        grid = Grid(tiling, bytes(map(bool, slots)) if 0 in slots else None)
        passages = _passages(grid, [bits - _INSIDE for bits in slots if bits])
        maze = GraphMaze.from_passages(grid, passages, start, goals, twist=twist)
        return maze if twist is None else maze._replace(twist=maze.rule().pieces)
    except (ValueError, TypeError, IndexError, RecursionError, MeiroError):
        raise damaged() from None


def _passages(grid: Grid, joins: list[int]) -> Iterator[Pair]:
    """A side that is open toward one that is shut is the mouth of a tunnel."""
    for cell, bits in enumerate(joins):
        for side in SIDES_IN[bits]:
            there = grid.beyond[side][cell]
            if not joins[there] >> grid.facing[side][cell] & 1:
                there = grid.beyond[side][there]
            if there > cell:
                yield cell, there
