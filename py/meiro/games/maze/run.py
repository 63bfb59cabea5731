"""A run through a maze of any shape, under any rule."""

from collections.abc import Callable, Iterator
from itertools import chain, pairwise, takewhile
from operator import eq
from typing import Generic, NamedTuple

from meiro.errors import MeiroError
from meiro.games.maze.recording import NEWEST_VERSION, UNDO, UNDO_MORE, Aid, Recording, damaged_run
from meiro.games.maze.rule import WAIT, Rule, State
from meiro.games.walking import Wish, unwind, walk
from meiro.passages import Place, Position
from meiro.slices import Work


class Course(NamedTuple, Generic[State, Place]):
    """A maze made ready for runs."""

    rule: Rule[State, Place]
    route: list[State]  # a shortest one, a move at a time
    fingerprint: str
    ends: str  # in words, if the fingerprint does not cover them
    in_sight: Callable[[Place], set[Position]]  # what a lantern shows from a place
    run_code: int = NEWEST_VERSION  # the version in which its runs are recorded

    @property
    def par(self) -> int:
        return len(self.route) - 1

    @property
    def key(self) -> str:
        """The same for every link that means this maze with these ends."""
        return f"{self.fingerprint};{self.ends}"

    @property
    def places(self) -> list[Place]:
        """Those of the route."""
        return list(map(self.rule.place, self.route))


def best_route(rule: Rule[State, Place]) -> Work[list[State]]:
    """The route that sets par. A maze without one cannot be played."""
    route = yield from rule.solve(rule.start)
    if not route:
        raise MeiroError("map has no route from its start to its goal", "no-route")
    return route


class Outcome(NamedTuple, Generic[Place]):
    """What came of a wish. `path` has the place after each move, and is empty if none was made."""

    path: list[Place]
    kept: int  # points of the thread that were not wound back


class Hint(NamedTuple, Generic[Place]):
    """The first few moves of the best way on. `path` is empty if there is no way to win."""

    path: list[Place]  # from where the player stands
    way: str  # of the first move, if that takes an exit
    undos: int = 0  # with no way to win: how many lead back to where there is one


class Run(Generic[State, Place]):
    """One attempt at a course. The caller owns the clock: each wish says when it was made.

    `states` and `walked` are the route as it stands: what is undone is left only in the recording.
    """

    def __init__(self, course: Course[State, Place]) -> None:
        self.course, self.rule = course, course.rule
        self.states, self.undos = [self.rule.start], 0
        self.walked = [self.rule.place(self.state)]
        self.thread = self.walked.copy()
        self.recording = Recording(course.run_code)

    @classmethod
    def replay(cls, course: Course[State, Place], code: str) -> "Run[State, Place]":
        """The run that a code records, provided that every move of it obeys the rule."""
        run = cls(course)
        run.recording = Recording.decode(code, course.key, course.run_code)
        if not all(run._make(move) for move, _ in run.recording.moves()):
            raise damaged_run()
        unwind(run.thread, run.walked[1:])
        return run

    @property
    def code(self) -> str:
        return self.recording.encode(self.course.key)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def place(self) -> Place:
        return self.walked[-1]

    @property
    def steps(self) -> int:
        return len(self.walked) - 1

    @property
    def times(self) -> list[int]:
        """When each place of `walked` was reached, in milliseconds."""
        return [0, *self.recording.times()]

    @property
    def won(self) -> bool:
        return self.rule.is_won(self.state)

    @property
    def ways(self) -> list[str]:
        """The points of the compass toward which a move can be made."""
        sides = (move for move in self.rule.moves(self.state) if move != WAIT)
        return [self.rule.passages.way(self.place, side) for side in sides]

    def act(self, wish: Wish, at: int) -> Outcome[Place]:
        """Make the moves that a wish comes to, for as long as the rule lets them go on."""
        if wish.kind == "undo":
            return self.undo(at)
        first, made = len(self.walked), []
        for move in self._moves_for(wish):
            if not self._make(move):
                break
            made.append(move)
            if self.rule.halts(self.state):
                break
        if made:
            self.recording.add(made, at)
        path = self.walked[first:]
        return Outcome(path, unwind(self.thread, path))

    def undo(self, at: int) -> Outcome[Place]:
        """Go back to where there was last a choice. `path` has that place, if there is one."""
        moves = [UNDO] + [UNDO_MORE] * (self.steps - self._last_choice(self.steps) - 1)
        if not all(map(self._make, moves)):
            return Outcome([], len(self.thread))
        self.recording.add(moves, at)
        before, self.thread = self.thread, self.walked[:1]
        unwind(self.thread, self.walked[1:])
        same = takewhile(bool, map(eq, before, self.thread))
        return Outcome([self.place], sum(same))

    def _last_choice(self, steps: int) -> int:
        """The steps that are left if a route of so many is undone once. A corridor goes whole."""
        rule = self.rule
        for left in range(steps - 1, 0, -1):
            state, exits = self.states[left], rule.passages.exits(self.walked[left])
            if rule.halts(state) or not len(exits) == len(rule.moves(state)) == 2:
                return left
        return 0

    def _moves_for(self, wish: Wish) -> Iterator[int]:
        if wish.kind == "wait":
            yield WAIT
        passages, came_from = self.rule.passages, self.walked[-2] if self.steps else None
        for leg in pairwise(chain([self.place], walk(passages, self.place, wish, came_from))):
            if leg[0] != self.place:  # the last move went further than the walker's step
                return
            yield passages.side_to(*leg)

    def _make(self, move: int) -> bool:
        """Whether the move was allowed."""
        if move in (UNDO, UNDO_MORE) and self.rule.is_puzzle and self.steps and not self.won:
            del self.states[-1], self.walked[-1]
            self.undos += move == UNDO
            return True
        if self.won or move not in (moves := self.rule.moves(self.state)):
            return False
        self.states.append(moves[move])
        self.walked.append(self.rule.place(self.state))
        return True

    def hint(self) -> Work[Hint[Place]]:
        rule, route = self.rule, self.course.route
        if self.state in route:
            onward = route[route.index(self.state) :]
        else:
            onward = yield from rule.solve(self.state)
        self._use("hint")
        if not onward:
            return Hint([], "", (yield from self._undos_to_hope()))
        first = next((m for m, to in rule.moves(self.state).items() if to in onward[1:2]), WAIT)
        way = "" if first == WAIT else rule.passages.way(self.place, first)
        return Hint([rule.place(state) for state in onward[: rule.hint_moves + 1]], way)

    def _undos_to_hope(self) -> Work[int]:
        steps, undos = self._last_choice(self.steps), 1
        hopeless = {self.state}
        while steps:
            if self.states[steps] not in hopeless and (
                yield from self.rule.solve(self.states[steps])
            ):
                break
            hopeless.add(self.states[steps])
            steps, undos = self._last_choice(steps), undos + 1
        return undos

    def solution(self) -> list[Place]:
        self._use("solution")
        return self.course.places

    def _use(self, aid: Aid) -> None:
        if not self.won:
            self.recording.aids.add(aid)

    def restarted(self) -> "Run[State, Place]":
        """A new attempt. Giving one up does not unsee what it was shown."""
        run = Run(self.course)
        if not self.won:
            run.recording.aids = set(self.recording.aids)
        return run
