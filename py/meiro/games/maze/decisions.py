"""One measure of thought for every kind of maze, twists included.

On a perfect maze with the plain rule it equals `difficulty.decisions`, which is much quicker.
"""

from collections.abc import Collection, Mapping
from typing import Any

from meiro.games.maze.difficulty import GLANCE
from meiro.games.maze.rule import Rule, State


def count_decisions(rule: Rule[State, Any]) -> int:
    """The turns of a best route at which a wrong move is not seen to be wrong at a glance.

    A move is wrong if no best route makes it. It is seen at a glance if all that follows it,
    apart from going back to the route, is over within `GLANCE` moves.
    """
    onward = _state_graph(rule)
    left = _moves_left(onward, [state for state in onward if rule.is_won(state)])
    route = [rule.start]
    while remaining := left[route[-1]]:
        route.append(next(to for to in onward[route[-1]] if left.get(to) == remaining - 1))

    def runs_deep(first: State) -> bool:
        seen, ring = {*route, first}, {first}
        for _ in range(GLANCE):
            ring = {to for state in ring for to in onward[state]} - seen
            seen |= ring
        return bool(ring)

    return sum(
        any(to not in route and left.get(to) != left[at] - 1 and runs_deep(to) for to in onward[at])
        for at in route
    )


def _state_graph(rule: Rule[State, Any]) -> dict[State, list[State]]:
    """Where each state leads, in the order of its moves' numbers."""
    onward: dict[State, list[State]] = {}
    waiting = [rule.start]
    while waiting:
        if (state := waiting.pop()) not in onward:
            moves = {} if rule.is_won(state) else rule.moves(state)
            onward[state] = [moves[move] for move in sorted(moves)]
            waiting += onward[state]
    return onward


def _moves_left(onward: Mapping[State, list[State]], wins: Collection[State]) -> dict[State, int]:
    """For each state from which the game can still be won."""
    before: dict[State, list[State]] = {state: [] for state in onward}
    for state, next_states in onward.items():
        for to in next_states:
            before[to].append(state)
    left, queue = dict.fromkeys(wins, 0), list(wins)
    for state in queue:
        for earlier in before[state]:
            if earlier not in left:
                left[earlier] = left[state] + 1
                queue.append(earlier)
    return left
