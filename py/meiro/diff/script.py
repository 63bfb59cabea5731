"""Edit scripts, and the runs of matching items that they are made from."""

from collections.abc import Iterable
from itertools import repeat
from typing import Literal, NamedTuple

# (x, y, length), meaning old[x : x + length] == new[y : y + length]: a diagonal in the edit graph.
MatchRun = tuple[int, int, int]


class Edit(NamedTuple):
    """What turns `old[old_start:old_end]` into `new[new_start:new_end]`: a difflib opcode."""

    tag: Literal["equal", "delete", "insert", "replace"]
    old_start: int
    old_end: int
    new_start: int
    new_end: int


def script_from_runs(runs: Iterable[MatchRun], width: int, height: int) -> list[Edit]:
    """The script that keeps `runs`, which are in order, and changes what lies between them."""
    rows: list[tuple[str, int, int, int, int]] = []
    x = y = 0
    for run_x, run_y, length in (*runs, (width, height, 0)):
        if x < run_x:
            rows.append(("replace" if y < run_y else "delete", x, run_x, y, run_y))
        elif y < run_y:
            rows.append(("insert", x, run_x, y, run_y))
        x, y = run_x + length, run_y + length
        if not length:
            continue
        if rows and rows[-1][0] == "equal":
            _, run_x, _, run_y, _ = rows.pop()
        rows.append(("equal", run_x, x, run_y, y))
    return list(map(tuple.__new__, repeat(Edit), rows))  # twice as fast as calling `Edit`


def count_changes(script: Iterable[Edit]) -> tuple[int, int]:
    """How many items a script removes, and how many it adds."""
    changes = [edit for edit in script if edit.tag != "equal"]
    removed = sum(edit.old_end - edit.old_start for edit in changes)
    return removed, sum(edit.new_end - edit.new_start for edit in changes)
