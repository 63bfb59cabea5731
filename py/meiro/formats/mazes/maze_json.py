"""Our JSON: a maze with its start, goals and recipe, one row of `#` and space to a line."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from meiro.maze import Maze

if TYPE_CHECKING:
    from meiro.search.solving import Solution

KIND = "meiro-maze"
VERSION = 1
GRAPH_VERSION = 2  # see `graph_json.py`


def json_chunks(maze: Maze, solution: "Solution | None") -> Iterator[bytes]:
    fields: dict[str, object] = {
        "format": KIND,
        "version": VERSION,
        "width": maze.width,
        "height": maze.height,
        "start": maze.start,
        "goals": maze.goals,
    }
    if maze.recipe:
        fields["recipe"] = maze.recipe._asdict()
    yield from opening(fields, solution)
    yield b'  "tiles": [\n    "'
    yield str(maze)[:-1].replace("\n", '",\n    "').encode()
    yield b'"\n  ]\n}\n'


def opening(fields: dict[str, object], solution: "Solution | None") -> Iterator[bytes]:
    """The brace and the short fields of either version, one to a line. More must follow."""
    if solution is not None:
        fields = fields | {"solution": {"length": solution.length, "path": solution.path}}
    yield b"{\n"
    for name, value in fields.items():
        yield f'  "{name}": {json.dumps(value, ensure_ascii=False)},\n'.encode()
