"""The edit graph, searched literally by the one search. `edit_script` is the fast way through.

    a   b   c        The old text runs along x and the new along y. A move right deletes,
  S---+---+---+      a move down inserts, and a diagonal, which exists only where the two
b |   | ╲ |   |      items match, keeps. Every move costs 1, so the shortest path has the
  +---+---+---+      most diagonals, which makes it a minimal diff.
c |   |   | ╲ |
  +---+---+---G
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from meiro.diff.script import Edit, script_from_runs
from meiro.search.best_first import Search

Node = tuple[int, int]  # how much of the old text, and of the new, lies behind


def moves_left(node: Node, goal: Node) -> int:
    """The estimate: the moves that would remain if everything matched."""
    return max(goal[0] - node[0], goal[1] - node[1])


def graph_search(old: Sequence[Hashable], new: Sequence[Hashable]) -> Search[Node]:
    """A* from the top left to the bottom right, ready to be run or stepped through."""
    width, height = len(old), len(new)

    def neighbours(node: Node) -> Iterator[tuple[Node, int]]:
        x, y = node
        if x < width and y < height and (old[x] is new[y] or old[x] == new[y]):
            yield (x + 1, y + 1), 1
        if x < width:
            yield (x + 1, y), 1
        if y < height:
            yield (x, y + 1), 1

    return Search(
        (0, 0),
        lambda node: node == (width, height),
        neighbours,
        estimate=lambda node: moves_left(node, (width, height)),
        tie_break=lambda node: (width - node[0]) ** 2 + (height - node[1]) ** 2,
    )


def script_from_path(path: Sequence[Node]) -> list[Edit]:
    """The diff that a path from the top left spells out."""
    diagonals = ((x, y, 1) for (x, y), after in pairwise(path) if after == (x + 1, y + 1))
    return script_from_runs(diagonals, *path[-1])


def corners(script: Sequence[Edit]) -> list[Node]:
    """The turning points of a script's path, which deletes before it inserts."""
    path = [(0, 0)]
    for edit in script:
        if edit.tag == "replace":
            path.append((edit.old_end, edit.new_start))
        path.append((edit.old_end, edit.new_end))
    return path


class Overview(NamedTuple):
    """A graph too large to draw, as blocks of `across` by `down` items."""

    across: int
    down: int
    streak: int  # single matches would fill every block, so only this many in a row count
    rows: list[int]  # bit x of row y is set when a streak starts in that block


def overview(old: Sequence[Hashable], new: Sequence[Hashable], blocks: int) -> Overview:
    """Where the texts match, in at most `blocks` blocks a side."""
    across, down = (max(1, -(-len(text) // blocks)) for text in (old, new))
    streak = min(across, down, 8)

    def streaks(text: Sequence[Hashable]) -> Iterator[tuple[Hashable, ...]]:
        return zip(*(islice(text, skip, None) for skip in range(streak)), strict=False)

    columns: dict[Hashable, int] = {}
    for x, items in enumerate(streaks(old)):
        columns[items] = columns.get(items, 0) | 1 << x // across
    rows = [0] * -(-len(new) // down)
    for y, items in enumerate(streaks(new)):
        rows[y // down] |= columns.get(items, 0)
    return Overview(across, down, streak, rows)
