"""Version 2 of our JSON. The cells and passages in the file count, whatever its recipe says."""

import math
from contextlib import suppress
from typing import Any

from meiro import limits
from meiro.errors import MeiroError
from meiro.formats.readers.common import wrong_json
from meiro.grids import ENDS, GRIDS, tiling_of
from meiro.grids.grid import Grid
from meiro.grids.maze import GraphMaze, cell_of
from meiro.grids.shapes import SHAPES, mask_of
from meiro.grids.tiling import Rows, Tiling
from meiro.limits import one_of
from meiro.maze import Recipe

_NEAR = 0.05  # a centre may have been rounded by so much


def graph_maze(fields: dict[str, Any]) -> GraphMaze:
    name = one_of("grid", fields.get("grid"), GRIDS)
    centres = _pairs(fields, "cells", "x and y")
    if not centres or not all(0 <= value < 2 * limits.GRID_SIDE for at in centres for value in at):
        raise wrong_json("cells", "must list centres, counted from the grid's top left")
    recipe = fields["recipe"] if isinstance(fields.get("recipe"), dict) else {}
    grid = _grid(_tiling(name, centres, recipe), centres)
    goals, twist = fields.get("goals"), fields.get("twist")
    if not isinstance(goals, list) or not goals:
        raise wrong_json("goals", "must be a list of cells")
    if not isinstance(twist, dict | None):
        raise wrong_json("twist", "must be an object")
    passages = _pairs(fields, "passages", "cells")
    maze = GraphMaze.from_passages(grid, passages, fields.get("start", ""), goals, twist=twist)
    if twist is not None:
        maze = maze._replace(twist=maze.rule().pieces)
    return _with_recipe(maze, recipe)


def with_ends(maze: GraphMaze, start: Any, goal: Any) -> GraphMaze:
    """With the start, or the goal or list of goals, that the user named in place of its own."""
    if start is None and goal is None:
        return maze
    goals = maze.goals if goal is None else goal if isinstance(goal, list) and goal else [goal]
    return maze._replace(
        start=maze.start if start is None else cell_of(maze.grid, "start", start),
        goals=tuple(cell_of(maze.grid, "goal", cell) for cell in goals),
        recipe=None,
        ends_from="options",
    )


def _pairs(fields: dict[str, Any], name: str, of_what: str) -> list[Any]:
    pairs = fields.get(name)
    if isinstance(pairs, list) and all(
        isinstance(pair, list) and len(pair) == 2 and {*map(type, pair)} <= {int, float}
        for pair in pairs
    ):
        return pairs
    raise wrong_json(name, f"must be a list of pairs of {of_what}")


def _tiling(name: str, centres: list[Any], recipe: dict[str, Any]) -> Tiling:
    """The smallest that holds the cells; or the recipe's, if it has blank margins beyond them."""
    right, bottom = (max(values) for values in zip(*centres, strict=True))
    unit = tiling_of(name, 1, 1)
    if not isinstance(unit, Rows):
        return tiling_of(name, *[max(1, round(centres[0][0]))] * 2)  # the hub comes first
    columns = int((1000 * right - unit.overhang[0] / 2) / unit.pitch[0]) + 1
    rows = int(1000 * bottom / unit.pitch[1]) + 1
    with suppress(KeyError, TypeError, MeiroError):
        return tiling_of(name, max(columns, recipe["columns"]), max(rows, recipe["rows"]))
    return tiling_of(name, columns, rows)


def _grid(tiling: Tiling, centres: list[Any]) -> Grid:
    mask, last = bytearray(tiling.count), -1
    for cell, centre in enumerate(centres):
        slot = _slot_at(tiling, centre)
        if slot is None:
            raise wrong_json(
                "cells", f"has number {cell} at {centre}, where no {tiling.name} cell lies"
            )
        if slot <= last:
            raise wrong_json(
                "cells", f"must keep the order that Meiro wrote, and number {cell} is out"
            )
        mask[slot], last = 1, slot
    if 0 in mask and not GRIDS[tiling.name].takes_shape:
        raise wrong_json("cells", f"must have all {tiling.count} of its {tiling.name}")
    return Grid(tiling, bytes(mask) if 0 in mask else None)


def _slot_at(tiling: Tiling, centre: Any) -> int | None:
    near = tiling.slot_near(*centre)
    slots = (slot for slot in (near, near - 1, near + 1) if 0 <= slot < tiling.count)
    return next((slot for slot in slots if math.dist(tiling.centre(slot), centre) < _NEAR), None)


def _with_recipe(maze: GraphMaze, recipe: dict[str, Any]) -> GraphMaze:
    """A recipe that is not whole is left off. It only says where the maze came from."""
    values: list[Any] = [recipe.get(field) for field in Recipe._fields]
    if list(map(type, values)) != [str, str, int, int] or recipe.get("ends") not in ENDS:
        return maze
    shape = None
    with suppress(MeiroError):
        if recipe.get("shape") in SHAPES:
            fits = mask_of(recipe["shape"], maze.grid.tiling) == maze.grid.mask
            shape = recipe["shape"] if fits else None
    level = recipe.get("level") if maze.twist and isinstance(recipe.get("level"), str) else None
    return maze._replace(recipe=Recipe(*values), shape=shape, ends_from=recipe["ends"], level=level)
