"""Meiro: make, solve and check mazes, lay out dungeons, and diff by shortest path.

The names in `__all__` are the library. Every submodule is internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from meiro.errors import MeiroError
from meiro.maze import Maze
from meiro.version import VERSION

if TYPE_CHECKING:
    from meiro.diff import edit_script
    from meiro.files import read_maze, save_maze
    from meiro.floors import generate_dungeon
    from meiro.games.maze.twists import generate_puzzle
    from meiro.generate import algorithms, generate_maze
    from meiro.generate.steps import generate_steps
    from meiro.search.any_graph import astar
    from meiro.search.checking import check
    from meiro.search.distance_map import distances
    from meiro.search.solving import solve

__version__ = VERSION
__all__ = [
    "Maze",
    "MeiroError",
    "algorithms",
    "astar",
    "check",
    "distances",
    "edit_script",
    "generate_dungeon",
    "generate_maze",
    "generate_puzzle",
    "generate_steps",
    "read_maze",
    "save_maze",
    "solve",
]

# Loaded on first use, so that the page pays only for the mode that it opens.
_HOMES = {
    "algorithms": "meiro.generate",
    "astar": "meiro.search.any_graph",
    "check": "meiro.search.checking",
    "distances": "meiro.search.distance_map",
    "edit_script": "meiro.diff",
    "generate_dungeon": "meiro.floors",
    "generate_maze": "meiro.generate",
    "generate_puzzle": "meiro.games.maze.twists",
    "generate_steps": "meiro.generate.steps",
    "read_maze": "meiro.files",
    "save_maze": "meiro.files",
    "solve": "meiro.search.solving",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'meiro' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(_HOMES[name]), name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
