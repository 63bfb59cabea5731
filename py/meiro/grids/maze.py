"""A maze on any grid: which sides of its cells are open, and where it starts and ends."""

import operator
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from math import cos, radians, sin
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

from meiro.errors import MeiroError, quoted
from meiro.grids.grid import Grid, Tunnel
from meiro.maze import Maze, Recipe
from meiro.pictured import Pictured

if TYPE_CHECKING:
    from meiro.games.maze.twists.twisted import Twisted

Pair = tuple[int, int]  # of cells

SIDES_IN = [tuple(side for side in range(6) if bits >> side & 1) for bits in range(64)]


class GraphMaze(Pictured):
    """An unchanging maze that is not a plain square. A cell is a number, from 0.

    Two are equal if their grids, passages, ends and pieces are.
    """

    grid: Grid
    joins: bytes  # for each cell, a bit for each side that is open
    start: int
    goals: tuple[int, ...]
    recipe: Recipe | None
    ends_from: str  # the `ends` that chose them
    shape: str | None  # if its mask has a name
    twist: Mapping[str, Any] | None  # its kind and pieces, as in JSON
    level: str | None  # at which its twist was made

    def __init__(
        self,
        grid: Grid,
        joins: bytes,
        start: int,
        goals: tuple[int, ...],
        recipe: Recipe | None = None,
        ends_from: str = "marks",
        shape: str | None = None,
        twist: Mapping[str, Any] | None = None,
        level: str | None = None,
    ) -> None:
        vars(self).update(grid=grid, joins=bytes(joins), start=start, goals=goals, recipe=recipe)
        vars(self).update(ends_from=ends_from, shape=shape, twist=twist, level=level)

    @classmethod
    def from_passages(
        cls, grid: Grid, passages: Iterable[Pair], start: int, goals: Iterable[int], **more: Any
    ) -> "GraphMaze":
        """The maze with these pairs of cells joined, on a grid that has no crossings yet."""
        pairs = [(cell_of(grid, "passage", a), cell_of(grid, "passage", b)) for a, b in passages]
        if grid.tiling.has_crossings:
            grid = grid.with_crossings(_crossings(grid, pairs))
        joins = bytearray(len(grid.cells))
        for a, b in pairs:
            set_join(grid, joins, a, b)
        goals = tuple(cell_of(grid, "goal", goal) for goal in goals)
        return cls(grid, bytes(joins), cell_of(grid, "start", start), goals, **more)

    def _replace(self, **changes: Any) -> "GraphMaze":
        fields = {name: value for name, value in vars(self).items() if name != "fingerprint"}
        return GraphMaze(**fields | changes)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a maze cannot be changed")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, GraphMaze):
            return NotImplemented
        return self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @property
    def columns(self) -> int:
        return self.grid.tiling.columns

    @property
    def rows(self) -> int:
        return self.grid.tiling.rows

    @property
    def goal(self) -> int:
        return self.goals[0]

    @property
    def seed(self) -> str | None:
        """The seed that makes this maze again, if it was generated."""
        return self.recipe.seed if self.recipe else None

    @cached_property
    def fingerprint(self) -> str:
        """16 hex digits of a SHA-256 of the grid's name, the ends, the pieces and the joins."""
        import json

        head = [self.grid.name, self.start, self.goals, self.twist]
        return sha256(json.dumps(head, sort_keys=True).encode() + self.joins).hexdigest()[:16]

    @property
    def cells(self) -> range:
        return self.grid.cells

    def exits(self, cell: int) -> dict[int, int]:
        """The cell to which each open side leads."""
        beyond = self.grid.beyond
        return {side: beyond[side][cell] for side in SIDES_IN[self.joins[cell]]}

    def neighbours(self, cell: int) -> list[int]:
        """The cells that are one move from this one."""
        return list(self.exits(cell_of(self.grid, "cell", cell)).values())

    def edges(self) -> list[Pair]:
        """Every passage once, with its lower cell first."""
        beyond = self.grid.beyond
        return [
            (cell, there)
            for cell, bits in enumerate(self.joins)
            for side in SIDES_IN[bits]
            if (there := beyond[side][cell]) > cell
        ]

    def rule(self) -> "Twisted[Any]":
        """That of its twist. Pieces that do not fit the maze are refused here."""
        from meiro.games.maze.twists import rule_of

        return rule_of(self)

    def doors(self) -> list[tuple[int, int]]:
        """For each end on the outer wall, its cell and the side to leave open in print."""
        if self.twist:  # its rule counts on every wall
            return []
        grid = self.grid

        def door(cell: int) -> int:
            (x, y), bearings = grid.centre(cell), grid.bearings(cell)
            right, up = x / grid.width - 0.5, 0.5 - y / grid.height
            angles = {side: radians(bearings[side]) for side in grid.rim[cell]}
            # The side that faces most away from the middle, with a leaning to top and bottom.
            return max(angles, key=lambda s: right * sin(angles[s]) + 2 * up * cos(angles[s]))

        return [(cell, door(cell)) for cell in (self.start, *self.goals) if cell in grid.rim]

    def __repr__(self) -> str:
        made = f", {self.recipe.algorithm}, seed {self.seed!r}" if self.recipe else ""
        shape = f", {self.shape}" if self.shape else ""
        twist = f", {self.twist['kind']}" if self.twist else ""
        return f"<Maze of {len(self.cells)} {self.grid.name} cells{shape}{twist}{made}>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NoReturn:
        raise MeiroError("only a plain square maze is an array of tiles: use maze.edges()")


AnyMaze: TypeAlias = Maze | GraphMaze


def cell_of(grid: Grid, field: str, value: Any) -> int:
    """`value` as the number of a cell, or an error that names `field`."""
    with suppress(TypeError):
        if not isinstance(value, bool) and (cell := operator.index(value)) in grid.cells:
            return cell
    last = len(grid.cells) - 1
    message = f"{field} must be the number of a cell, from 0 to {last}, not {quoted(value)}"
    raise MeiroError(message, "range", field=field, value=quoted(value), low=0, high=last)


def set_join(grid: Grid, joins: bytearray, a: int, b: int, joined: bool = True) -> None:
    """Open the side between two cells, or shut it."""
    if (side := grid.side_to(a, b)) is None:
        raise MeiroError(f"cells {a} and {b} are not neighbours, so no passage can join them")
    for cell, bit in (a, 1 << side), (b, 1 << grid.facing[side][a]):
        joins[cell] = joins[cell] | bit if joined else joins[cell] & ~bit


def _crossings(grid: Grid, pairs: list[Pair]) -> dict[int, Tunnel]:
    """The cells that some pair passes under."""
    crossings: dict[int, Tunnel] = {}
    for a, b in pairs:
        for side, column in enumerate(grid.beyond):
            if (over := column[a]) >= 0 and column[over] == b:
                if not crossings.keys().isdisjoint(grid.neighbours(over)):
                    raise MeiroError(f"the crossing at cell {over} touches another")
                crossings[over] = side % 2, side % 2 + 2
    return crossings
