"""The shortest path through the edit graph of real files. Each short cut keeps it minimal."""

from collections.abc import Hashable, Iterable
from itertools import compress

from meiro.diff.bit_table import bit_table_runs
from meiro.diff.furthest import furthest_runs, match_length
from meiro.diff.script import Edit, Run, script_from_runs
from meiro.errors import MeiroError
from meiro.slices import Work, finish


def edit_script(old: Iterable[Hashable], new: Iterable[Hashable]) -> list[Edit]:
    """The fewest deletions and insertions that turn `old` into `new`, as difflib's opcodes.

    >>> [tuple(edit) for edit in edit_script("maze", "amazed")]
    [('insert', 0, 0, 0, 1), ('equal', 0, 4, 1, 5), ('insert', 4, 4, 5, 6)]
    """
    return finish(edit_script_in_slices(old, new))


def edit_script_in_slices(old: Iterable[Hashable], new: Iterable[Hashable]) -> Work[list[Edit]]:
    """`edit_script`, yielding its progress from 0 to 1 when the work is long."""
    try:
        old, new = list(old), list(new)
        # Some shortest path follows the common start and the common end.
        head = match_length(old, 0, new, 0)
        tail = min(match_length(old[::-1], 0, new[::-1], 0), min(len(old), len(new)) - head)
        old_middle, new_middle = old[head : len(old) - tail], new[head : len(new) - tail]
        shared = set(old_middle).intersection(new_middle)
    except TypeError as error:
        raise MeiroError(f"a diff needs two sequences of hashable items: {error}") from None

    runs = [(0, 0, head)]
    if shared:
        old_side, new_side = _Side(old_middle, shared, head), _Side(new_middle, shared, head)
        found = yield from _shortest_path(old_side.items, new_side.items)
        runs += _put_back(found, old_side, new_side)
    runs.append((len(old) - tail, len(new) - tail, tail))
    return script_from_runs(_gather(runs, old, new), len(old), len(new))


class _Side:
    """One text, less the items that the other lacks: those are on no diagonal."""

    def __init__(self, items: list[Hashable], shared: set[Hashable], start: int) -> None:
        kept = bytes(map(shared.__contains__, items))
        self.items = list(compress(items, kept))
        self.places = list(compress(range(start, start + len(items)), kept))
        self.kept = bytes(start) + kept + b"\0"  # by place in the whole text


def _shortest_path(old: list[Hashable], new: list[Hashable]) -> Work[list[Run]]:
    if len(old) < len(new):
        mirrored = yield from _shortest_path(new, old)
        return [(x, y, length) for y, x, length in mirrored]
    # Following diagonals costs the square of the edits, and the table costs the same for any
    # number of them. So try the first, for a fraction of the time that the second would take.
    budget = len(old) + len(new) * min(len(old), 50_000) // 8_000
    runs = furthest_runs(old, new, budget)
    return (yield from bit_table_runs(old, new)) if runs is None else runs


def _put_back(runs: list[Run], old: _Side, new: _Side) -> list[Run]:
    """Runs as places in the whole texts, broken wherever an item was set aside."""
    whole = []
    for i, j, length in runs:
        while length:
            x, y = old.places[i], new.places[j]
            part = length
            if (gap := old.kept.find(0, x, x + part)) >= 0:
                part = gap - x
            if (gap := new.kept.find(0, y, y + part)) >= 0:
                part = gap - y
            whole.append((x, y, part))
            i, j, length = i + part, j + part, length - part
    return whole


def _gather(runs: list[Run], old: list[Hashable], new: list[Hashable]) -> list[Run]:
    """As many matches in fewer runs: drop a run when its neighbour can grow by as much.

    Otherwise a blank line in the middle of a new paragraph may be kept, and cut it in two.
    """
    gathered = runs[:1]
    for x, y, length in runs[1:]:
        while gathered:
            last_x, last_y, last = gathered[-1]
            end_x, end_y = last_x + last, last_y + last
            if last and old[x - 1] == new[y - 1] and old[x - last : x] == new[y - last : y]:
                x, y = x - last, y - last
            elif (
                length
                and old[end_x] == new[end_y]
                and old[end_x : end_x + length] == new[end_y : end_y + length]
            ):
                x, y = last_x, last_y
            else:
                break
            length += last
            gathered.pop()
        gathered.append((x, y, length))
    return gathered
