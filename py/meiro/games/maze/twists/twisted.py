"""What the rules of all twists share."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar

from meiro import limits
from meiro.errors import MeiroError
from meiro.games.maze.graph import Cells
from meiro.games.maze.rule import Rule, State
from meiro.games.maze.twists import TWISTS
from meiro.grids.flood import flood
from meiro.grids.maze import GraphMaze
from meiro.slices import finish

Pieces = Mapping[str, Any]  # a maze's `twist`


class Twisted(Rule[State, int]):
    """A rule over cells. Making one checks its pieces, which may have come from a file."""

    is_puzzle = True
    in_words: ClassVar[str]  # the rule as it is printed, in English

    def __init__(self, maze: GraphMaze, start: State, states: int) -> None:
        if states > limits.TWIST_STATES:
            raise MeiroError(
                f"with its twist this maze has {states:,} positions,"
                f" and the limit is {limits.TWIST_STATES:,}",
                "twist-states",
                count=states,
                high=limits.TWIST_STATES,
            )
        super().__init__(Cells(maze), start, maze.goals)
        self.maze = maze

    @property
    @abstractmethod
    def pieces(self) -> Pieces:
        """The kind and the pieces, and nothing else that a file may have had beside them."""

    @property
    def needs_squares(self) -> bool:
        """Whether the rule goes by rows and columns, which a player may then have to count."""
        return not TWISTS[self.pieces["kind"]].any_grid

    def is_lost(self, state: State) -> bool:
        """Whether the player has been caught. A win may be out of reach long before that."""
        return False

    def held(self, state: State) -> list[int]:
        """The colours of the keys that the player has."""
        return []

    def barred(self, state: State) -> dict[int, int]:
        """The colour of each gate that stops the player here, by side."""
        return {}

    def chase(self, before: State | None, after: State) -> list[int]:
        """Where whoever hunts the player stood before a move, and after each of his steps."""
        return []

    def answer(self, route: list[int]) -> list[str]:
        """A route in words, as its line may cross itself: here N, E, S, W or wait for each move."""
        if not self.needs_squares:
            return []
        columns = self.maze.columns
        return [
            "wait" if a == b else "WE"[b > a] if a // columns == b // columns else "NS"[b > a]
            for a, b in pairwise(route)
        ]

    def estimate(self, state: State) -> int:
        """The steps to a goal with no twist in the way."""
        return self._steps_to_goal[self.place(state)]

    @cached_property
    def _steps_to_goal(self) -> list[int]:
        return finish(flood(self.maze.grid, self.maze.joins, self.maze.goals))


def rows_of(pieces: Pieces, name: str, *columns: str) -> list[Any]:
    """A field that must be a list. If `columns` are named, each item is a list of those."""
    rows = pieces.get(name)
    if isinstance(rows, list) and (
        not columns or all(isinstance(row, list) and len(row) == len(columns) for row in rows)
    ):
        return rows
    item = f"[{', '.join(columns)}]" if columns else "cells"
    raise bad_piece(name, f"must be a list of {item}")


def bad_piece(name: str, fault: str) -> MeiroError:
    return MeiroError(f"twist.{name} {fault}", "twist-piece", field=f"twist.{name}")
