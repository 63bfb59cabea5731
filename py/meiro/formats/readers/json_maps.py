"""Our own JSON, of a maze or of a dungeon floor."""

import json
import re
from collections.abc import Callable
from typing import Any

from meiro import limits
from meiro.ends import check_map_size, open_tile
from meiro.formats.mazes import maze_json
from meiro.formats.readers.common import Line, Reading, fault, wrong_json
from meiro.formats.readers.symbols import Grid
from meiro.maze import Maze


def read_json(text: str, foreign: Callable[[Any], Reading]) -> Reading | None:
    """None unless the text is a JSON object. A bare list of lists is left to the matrix reader.

    `foreign` reads any that is not ours.
    """
    if re.match(r'[\s\[]*\[\s*\{\s*"', text[:2000]):  # lists of objects
        return foreign(None)
    opening = re.search(r'^\s?\{\s*"', text[:2000].lstrip(), re.MULTILINE)
    if not opening:
        return None
    try:
        fields, _ = json.JSONDecoder().raw_decode(text, text.index(opening[0].lstrip()))
    except json.JSONDecodeError as error:
        raise fault(error.lineno, f"the JSON is broken: {error.msg}", "json-syntax") from None
    except (RecursionError, ValueError):
        raise wrong_json("format", "is nested too deeply or holds a huge number") from None
    if fields.get("format") == maze_json.KIND:
        version = limits.known_version("version", fields.get("version"), maze_json.GRAPH_VERSION)
        if version == maze_json.VERSION:
            return Reading(_maze(fields), "json")
        from meiro.formats.readers.graph_json import graph_maze

        return Reading(graph_maze(fields), "json")
    return _read_dungeon(fields) or foreign(fields)


def _read_dungeon(fields: dict[str, Any]) -> Reading | None:
    from meiro.floors import floor
    from meiro.formats.readers.dungeon_text import dungeon_map

    if fields.get("format") != floor.JSON_KIND:
        return None
    limits.known_version("version", fields.get("version"), floor.JSON_VERSION)
    return Reading(dungeon_map(_rows(fields)), "dungeon")


def _rows(fields: dict[str, Any]) -> list[Line]:
    width = limits.whole_number("width", fields.get("width"), 1)
    height = limits.whole_number("height", fields.get("height"), 1)
    check_map_size(width, height)
    rows = fields.get("tiles")
    if not isinstance(rows, list) or len(rows) != height:
        raise wrong_json("tiles", f"must be a list of {height} rows")
    for y, row in enumerate(rows):
        if not isinstance(row, str) or len(row) != width:
            raise wrong_json("tiles", f"must have {width} characters in row {y}")
    return [Line(number, row) for number, row in enumerate(rows, 1)]


def _maze(fields: dict[str, Any]) -> Maze:
    grid = Grid.of(_rows(fields))
    if not set(grid.counts) <= {"#", " "}:
        raise wrong_json("tiles", "must hold only '#' and spaces")
    goals = fields.get("goals")
    if not isinstance(goals, list) or not goals:
        raise wrong_json("goals", "must be a list of positions")
    width, rows = len(grid.lines[0].text), grid.bits("#")
    # The ends of a map of solid wall can only be in a wall.
    ground = Maze(width, rows if " " in grid.counts else (0,) * len(rows), (0, 0), ())
    start = open_tile(ground, "start", fields.get("start"))
    ends = tuple(open_tile(ground, "goal", goal) for goal in goals)
    return Maze(width, rows, start, ends, ends_from="marks")
