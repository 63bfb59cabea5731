"""What a game on passages is: a state, its moves, and when it is won."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from meiro.passages import Passages, Place
from meiro.slices import Work

State = TypeVar("State", bound=Hashable)

WAIT = 15  # the move that takes no exit; any other move is the number of a side


class Rule(ABC, Generic[State, Place]):
    """A state is all that decides what can happen next: the player's place, and perhaps more."""

    is_puzzle: ClassVar[bool] = False  # moves can then be undone, and count for more than time
    hint_moves: ClassVar[int] = 8

    def __init__(self, passages: Passages[Place], start: State, goals: Iterable[Place]) -> None:
        self.passages, self.start, self.goals = passages, start, frozenset(goals)

    @abstractmethod
    def place(self, state: State) -> Place:
        """Where the player stands."""

    @abstractmethod
    def moves(self, state: State) -> Mapping[int, State]:
        """The state after each move that is allowed: by the side it sets off through, or `WAIT`."""

    def is_won(self, state: State) -> bool:
        return self.place(state) in self.goals

    def halts(self, state: State) -> bool:
        """Whether a run or a trace ends on coming to this state, to let the player think."""
        return False

    def estimate(self, state: State) -> int:
        """For A*: no win takes fewer moves, and no move lowers it by more than 1."""
        return 0

    def onward(self, state: State) -> list[tuple[State, int]]:
        """The states one move on, each with its cost, as a search wants them."""
        return [] if self.is_won(state) else [(to, 1) for to in self.moves(state).values()]

    def solve(self, state: State) -> Work[list[State]]:
        """The states of a win in the fewest moves, from this one on. Empty if there is no win."""
        from meiro.search.best_first import Search  # with its heap, which a square never needs

        search = Search(state, self.is_won, self.onward, self.estimate)
        for _ in search.steps():
            yield 0  # how much is left cannot be known
        return search.path or []


class Plain(Rule[Place, Place]):
    """Walk to a goal. The state is the place."""

    def place(self, state: Place) -> Place:
        return state

    def moves(self, state: Place) -> Mapping[int, Place]:
        return self.passages.exits(state)
