"""Twists: rules that make the state more than the place. One file for each, and their table.

A link names a twist, a level and a seed, so no maker can change without raising its `v`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from meiro.errors import MeiroError
from meiro.limits import one_of
from meiro.slices import finish

if TYPE_CHECKING:
    from meiro.games.maze.twists.climb import Maker
    from meiro.games.maze.twists.twisted import Twisted
    from meiro.grids.maze import GraphMaze

ALGORITHM = "climb"  # what a puzzle's recipe names


class Twist(NamedTuple):
    rule: str  # the names of its two classes, in the module that has the twist's name
    maker: str
    any_grid: bool = False  # and any shape; otherwise only a rectangle of squares


TWISTS = {
    "keys": Twist("Keys", "Locksmith", any_grid=True),
    "ice": Twist("Ice", "RinkMaker"),
    "minotaur": Twist("Minotaur", "LairMaker"),
}


def generate_puzzle(
    twist: str,
    *,
    level: str = "medium",
    seed: str | int | None = None,
    grid: str = "square",
    shape: str | None = None,
) -> "GraphMaze":
    """A maze with a rule: keys, ice or minotaur. `solve` and `distances` obey it.

    `level` is first, easy, medium, hard or expert, and decides the size. Only keys can have
    another `grid`, or a named `shape`. The pieces are in `maze.twist`, as they are in its JSON.
    """
    from meiro.games.maze.spec import MazeSpec
    from meiro.randomness import normal_seed

    one_of("twist", twist, TWISTS)
    spec = MazeSpec.chosen(twist=twist, level=level, seed=normal_seed(seed), grid=grid, shape=shape)
    return finish(spec.build_puzzle())


def maker_of(twist: str) -> "type[Maker[Any, Any]]":
    maker: type[Maker[Any, Any]] = getattr(_module(twist), TWISTS[twist].maker)
    return maker


def rule_of(maze: "GraphMaze") -> "Twisted[Any]":
    """The rule of a maze that has a twist, or an error that says what is wrong with its pieces."""
    assert maze.twist is not None
    twist = one_of("twist.kind", maze.twist.get("kind"), TWISTS)
    check_grid(twist, maze.grid.name, maze.grid.mask is not None)
    rule: Twisted[Any] = getattr(_module(twist), TWISTS[twist].rule)(maze, maze.twist)
    return rule


def check_grid(twist: str, grid: str, shaped: bool) -> None:
    if not TWISTS[twist].any_grid and (grid != "square" or shaped):
        others = ", ".join(name for name, row in TWISTS.items() if row.any_grid)
        message = (
            f"twist {twist} needs a rectangle of squares: other grids and shapes take {others}"
        )
        raise MeiroError(message, "twist-grid", value=twist, choices=others)


def _module(twist: str) -> Any:
    return import_module(f"{__name__}.{twist}")
