"""The search for few edits: keep only the furthest point reached on each diagonal.

This is the O(NP) method of Wu, Manber, Myers and Miller, and it is the A* of `graph.py` with
the dominated nodes left out. Round P holds the nodes whose f is P above the start's.
"""

from collections.abc import Hashable
from itertools import chain

from meiro.diff.script import MatchRun

# A run and the trail before it. Paths share their past, and a path that loses is freed.
_Trail = tuple[MatchRun, "_Trail"] | None


def furthest_runs(
    long: list[Hashable], short: list[Hashable], budget: int
) -> list[MatchRun] | None:
    """The runs of a shortest path, or None if finding it takes more than `budget` steps.

    `long` lies along x. Diagonal k holds the nodes with x - y == k.
    """
    width, height = len(long), len(short)
    goal = width - height
    # The diagonals below 0 wrap round to the far end of these lists.
    furthest = [-1] * (width + height + 3)
    trails: list[_Trail] = [None] * len(furthest)

    detour = 0
    while furthest[goal] < width:
        budget -= goal + 2 * detour + 1
        if budget < 0:
            return None
        # A move toward the goal's diagonal leaves f as it is, so sweep inward from both sides.
        for k in chain(range(-detour, goal), range(goal + detour, goal - 1, -1)):
            x = furthest[k - 1] + 1
            if x > furthest[k + 1]:
                trail = trails[k - 1]
            else:
                x, trail = furthest[k + 1], trails[k + 1]
            start, y = x, x - k
            while x < width and y < height and (long[x] == short[y] or long[x] is short[y]):
                x, y = x + 1, y + 1
            if x > start:
                trail = (start, start - k, x - start), trail
            furthest[k], trails[k] = x, trail
        detour += 1

    runs = []
    trail = trails[goal]
    while trail:
        run, trail = trail
        runs.append(run)
    return runs[::-1]
