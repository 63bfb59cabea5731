"""A* on a user's own graph.

It is `Search` with two differences. It checks every cost, and it expands a node again when a
cheaper route to it turns up, since a user's estimate may be admissible and yet not consistent.
"""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from math import inf
from typing import TypeVar

from meiro.errors import MeiroError, quoted
from meiro.search.solution import Solution

Node = TypeVar("Node", bound=Hashable)


def astar(
    start: Node,
    goal: Node,
    neighbours: Callable[[Node], Iterable[tuple[Node, float]]],
    estimate: Callable[[Node], float] | None = None,
) -> Solution:
    """The cheapest route from `start` to `goal`, among nodes that may be any hashable values.

    `neighbours(node)` gives (next node, cost of that move) pairs. `estimate(node)` guesses the
    cost that remains: the route is a cheapest one if it never guesses too high.
    """
    _check_arguments(start, goal, neighbours, estimate)
    cost_so_far: dict[Node, float] = {start: 0}
    came_from: dict[Node, Node] = {}
    known = cost_so_far.get
    # Of equal ranks the newest goes first. Its number also keeps nodes from being compared.
    frontier: list[tuple[float, int, float, Node]] = [(0, 0, 0, start)]
    newest = expanded = 0
    while frontier:
        _, _, here, current = heappop(frontier)
        if here > cost_so_far[current]:
            continue  # a cheaper route got here first
        expanded += 1
        if current == goal:
            path = [current]
            while path[-1] in came_from:
                path.append(came_from[path[-1]])
            return Solution(here, path[::-1], expanded)
        moves = neighbours(current)
        if moves is None:
            raise _not_a_move(current, moves)
        for move in moves:
            try:
                node, price = move
                if not price >= 0:
                    raise _not_a_move(current, move)
                if (cost := here + price) >= known(node, inf):
                    continue
            except (TypeError, ValueError):
                raise _not_a_move(current, move) from None
            cost_so_far[node], came_from[node] = cost, current
            guess = estimate(node) if estimate else 0
            newest -= 1
            try:
                if guess != guess:  # NaN, which would silently spoil the heap's order
                    raise _not_a_guess(node, guess)
                heappush(frontier, (cost + guess, newest, cost, node))
            except (TypeError, ValueError):
                raise _not_a_guess(node, guess) from None
    return Solution(None, [], expanded)


def _check_arguments(start: object, goal: object, neighbours: object, estimate: object) -> None:
    for name, node in ("start", start), ("goal", goal):
        try:
            hash(node)
        except TypeError:
            message = f"{name} must be hashable, such as a tuple, not {quoted(node)}"
            raise MeiroError(message) from None
    if not callable(neighbours):
        raise MeiroError(f"neighbours must be a function of a node, not {quoted(neighbours)}")
    if estimate is not None and not callable(estimate):
        raise MeiroError(f"estimate must be a function of a node, not {quoted(estimate)}")


def _not_a_move(node: object, move: object) -> MeiroError:
    return MeiroError(
        f"neighbours({quoted(node)}) gave {quoted(move)};"
        " it must give pairs of a hashable node and a cost of at least 0"
    )


def _not_a_guess(node: object, guess: object) -> MeiroError:
    return MeiroError(f"estimate({quoted(node)}) gave {quoted(guess)}, not a number")
