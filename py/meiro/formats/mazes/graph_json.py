"""Version 2 of our JSON, for a maze that is not a plain square: its cells and its passages."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from meiro.formats.mazes.maze_json import GRAPH_VERSION, KIND, opening
from meiro.grids.maze import GraphMaze
from meiro.search.solving import solve

if TYPE_CHECKING:
    from meiro.search.solution import Solution

_PER_LINE = 6


def json_chunks(maze: GraphMaze, solution: "Solution | None") -> Iterator[bytes]:
    fields: dict[str, object] = {"format": KIND, "version": GRAPH_VERSION, "grid": maze.grid.name}
    if maze.recipe:
        size = {"columns": maze.columns, "rows": maze.rows}
        chosen = {"ends": maze.ends_from} | ({"level": maze.level} if maze.level else {})
        fields["recipe"] = maze.recipe._asdict() | size | _shape(maze) | chosen
    fields |= {"start": maze.start, "goals": maze.goals, "par": solve(maze).length}
    if maze.twist:
        fields["twist"] = maze.twist
    yield from opening(fields, solution)
    yield from _listed("cells", map(maze.grid.centre, maze.cells))
    yield b",\n"
    yield from _listed("passages", maze.edges())
    yield b"\n}\n"


def _shape(maze: GraphMaze) -> dict[str, str | None]:
    if maze.shape or not maze.grid.mask:
        return {"shape": maze.shape}
    from meiro.grids.shapes import encode_mask

    return {"shape": None, "mask": encode_mask(maze.grid.mask)}


def _listed(name: str, pairs: Iterable[tuple[float, float]]) -> Iterator[bytes]:
    yield f'  "{name}": ['.encode()
    pairs, comma = iter(pairs), ""
    while line := ", ".join(f"[{a}, {b}]" for a, b in islice(pairs, _PER_LINE)):
        yield f"{comma}\n    {line}".encode()
        comma = ","
    yield b"\n  ]"
