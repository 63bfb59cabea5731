"""The search for few matches, as when most lines are distinct: visit the diagonals alone.

This is Hunt and Szymanski's method. Its cost follows the number of matching pairs, however far
they have moved.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable

from meiro.diff.script import MatchRun

_Trail = tuple[int, int, "_Trail"] | None  # a match, and the matches before it


def sparse_runs(old: list[Hashable], new: list[Hashable], budget: int) -> list[MatchRun] | None:
    """The runs of a shortest path, or None if there are more than `budget` matching pairs."""
    if sum(map(Counter(old).__getitem__, new)) > budget:
        return None
    last: dict[Hashable, int] = {}
    earlier = []  # for each x, where the same item came before
    for x, item in enumerate(old):
        earlier.append(last.get(item, -1))
        last[item] = x

    # ends[n] is the least x at which a path with n matches can end, in the rows so far.
    ends = [-1]
    trails: list[_Trail] = [None]
    for y, item in enumerate(new):
        x = last.get(item, -1)
        while x >= 0:  # from right to left, so that no path takes two matches from one row
            if x > ends[-1]:
                ends.append(x)
                trails.append((x, y, trails[-1]))
            elif x < ends[matches := bisect_left(ends, x)]:
                ends[matches], trails[matches] = x, (x, y, trails[matches - 1])
            x = earlier[x]

    runs = []
    trail = trails[-1]
    while trail:
        x, y, trail = trail
        length = 1
        while trail and trail[0] == x - 1 and trail[1] == y - 1:
            x, y, trail = trail
            length += 1
        runs.append((x, y, length))
    return runs[::-1]
