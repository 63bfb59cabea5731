"""How hard a maze is, and the four levels of version 1 links. `levels.py` has the newer ones.

Daily mazes and printed sheets are chosen through `hardest`, so neither it nor `estimate` can
change without raising the `v` of their links.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from meiro.games.maze.rule import Rule
from meiro.games.maze.square import PlainSquare
from meiro.generate import generate_maze
from meiro.maze import Maze
from meiro.passages import Passages, Place
from meiro.slices import finish

CANDIDATES = 8
GLANCE = 3  # cells; a branch no bigger is seen to be false without entering it
DECISION = 4


class Level(NamedTuple):
    algorithm: str
    columns: int
    rows: int


LEVELS = {
    "easy": Level("prim", 10, 10),
    "medium": Level("kruskal", 16, 16),
    "hard": Level("wilson", 24, 24),
    "expert": Level("dig", 32, 32),
}


def estimate(rule: Rule[Any, Place]) -> int:
    """The cells of the solution, plus a price for each false branch that leaves it.

    A branch of more than `GLANCE` cells is a decision, worth `DECISION`. It adds the steps by
    which it gets nearer the goal than its mouth is, were there no walls. If it also sets
    off toward the goal, people take it, so it adds all of its cells.
    """
    route = [rule.place(state) for state in finish(rule.solve(rule.start))]

    def to_goal(place: Place) -> int:
        return rule.passages.apart(place, route[-1])

    score = len(route)
    for mouth, branch, _ in false_branches(rule.passages, route):
        if len(branch) > GLANCE:
            score += DECISION + max(0, to_goal(mouth) - min(map(to_goal, branch)))
            score += len(branch) if to_goal(branch[0]) < to_goal(mouth) else 0
    return score


def decisions(rule: Rule[Any, Place]) -> int:
    """The junctions on the solution at which a false branch runs more than `GLANCE` cells deep."""
    route = [rule.place(state) for state in finish(rule.solve(rule.start))]
    return len(
        {mouth for mouth, _, depth in false_branches(rule.passages, route) if depth > GLANCE}
    )


def false_branches(
    passages: Passages[Place], route: list[Place]
) -> Iterator[tuple[Place, list[Place], int]]:
    """Each way off a route: its mouth on the route, its places from the nearest, and its depth."""
    depths = dict.fromkeys(route, 0)

    def onward(place: Place) -> list[Place]:
        steps = [step for step in passages.exits(place).values() if step not in depths]
        depths.update(dict.fromkeys(steps, depths[place] + 1))
        return steps

    for mouth in route[:-1]:
        for first in onward(mouth):
            branch = [first]
            for place in branch:
                branch += onward(place)
            yield mouth, branch, depths[branch[-1]]


def hardest(level: Level, seed: str) -> Maze:
    """The candidate with the highest estimate. Its own seed is `seed` and one more digit."""
    candidates = (
        generate_maze(level.columns, level.rows, algorithm=level.algorithm, seed=f"{seed}{number}")
        for number in range(CANDIDATES)
    )
    return max(candidates, key=lambda maze: estimate(PlainSquare(maze)))


def level_of(maze: Maze) -> str | None:
    """The level whose size and algorithm a maze has."""
    if not maze.recipe or maze.recipe.braid or maze.ends_from != "corners":
        return None
    shape = Level(maze.recipe.algorithm, maze.columns, maze.rows)
    return next((name for name, level in LEVELS.items() if level == shape), None)
