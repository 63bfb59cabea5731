"""The shortest path through the edit graph of real files. Each short cut keeps it minimal."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import compress, count

from meiro.diff.bit_table import bit_table_runs
from meiro.diff.furthest import furthest_runs
from meiro.diff.script import Edit, MatchRun, script_from_runs
from meiro.diff.sparse import sparse_runs
from meiro.errors import MeiroError
from meiro.slices import Work, finish

_CHUNK = 24  # items that are compared as one slice, at C's speed
_SMALL_TABLE = 500  # items a side; up to here the bit table costs less than counting the matches


def edit_script(old: Iterable[Hashable], new: Iterable[Hashable]) -> list[Edit]:
    """The fewest deletions and insertions that turn `old` into `new`, as difflib's opcodes.

    >>> [tuple(edit) for edit in edit_script("maze", "amazed")]
    [('insert', 0, 0, 0, 1), ('equal', 0, 4, 1, 5), ('insert', 4, 4, 5, 6)]
    """
    return finish(edit_script_in_slices(old, new))


def edit_script_in_slices(old: Iterable[Hashable], new: Iterable[Hashable]) -> Work[list[Edit]]:
    """`edit_script`, yielding its progress from 0 to 1 when the work is long."""
    try:
        old = old if isinstance(old, list) else list(old)
        new = new if isinstance(new, list) else list(new)
        # Some shortest path follows the common start and the common end.
        head = common_start(old, new)
        tail = _common_end(old, new, min(len(old), len(new)) - head)
        width, height = len(old) - tail, len(new) - tail
        in_old, in_new = set(old[head:width]), set(new[head:height])
    except (TypeError, ValueError) as error:  # the second is how NumPy refuses to compare rows
        raise MeiroError(f"a diff needs two sequences of hashable items: {error}") from None

    # An item that the other text lacks is on no diagonal, so step over it, and the start may be
    # common again. Often this goes all the way, and there is nothing to search.
    runs, x, y = [(0, 0, head)], head, head
    while True:
        while x < width and old[x] not in in_new:
            x += 1
        while y < height and new[y] not in in_old:
            y += 1
        start_x, start_y = x, y
        while x < width and y < height and old[x] == new[y]:
            x, y = x + 1, y + 1
        if x == start_x:
            break
        runs.append((start_x, start_y, x - start_x))

    if x < width and y < height:
        old_side, new_side = _Side(old[x:width], in_new, x), _Side(new[y:height], in_old, y)
        found = yield from _shortest_path(old_side.items, new_side.items)
        runs += _put_back(found, old_side, new_side)
    runs.append((width, height, tail))
    return script_from_runs(_gather(runs, old, new), len(old), len(new))


def common_start(old: Sequence[Hashable], new: Sequence[Hashable]) -> int:
    """How many items both begin with."""
    length, most = 0, min(len(old), len(new))
    while length + _CHUNK <= most:
        if old[length : length + _CHUNK] != new[length : length + _CHUNK]:
            break
        length += _CHUNK
    while length < most and old[length] == new[length]:
        length += 1
    return length


def _common_end(old: list[Hashable], new: list[Hashable], most: int) -> int:
    length = 0
    while length + _CHUNK <= most:
        last = slice(~length, ~length - _CHUNK, -1)
        if old[last] != new[last]:
            break
        length += _CHUNK
    while length < most and old[~length] == new[~length]:
        length += 1
    return length


class _Side:
    """What is left of one text, with the items that the other lacks set aside."""

    def __init__(self, items: list[Hashable], in_other: set[Hashable], start: int) -> None:
        kept = bytes(map(in_other.__contains__, items))
        self.items = list(compress(items, kept))
        self.start, self.length = start, len(items)
        self.kept = bytes(start) + kept  # by place in the whole text


def _shortest_path(old: list[Hashable], new: list[Hashable]) -> Work[list[MatchRun]]:
    if len(old) < len(new):
        mirrored = yield from _shortest_path(new, old)
        return [(x, y, length) for y, x, length in mirrored]
    # The first search costs the square of the edits, the second the number of matching pairs, and
    # the third the same for any texts. The first two get a fraction of the third's time.
    budget = len(old) // 2 + len(new) * min(len(old), 50_000) // 25_000
    runs = furthest_runs(old, new, budget)
    if runs is None and len(old) > _SMALL_TABLE:
        runs = sparse_runs(old, new, 3 * budget)
    return (yield from bit_table_runs(old, new)) if runs is None else runs


def _put_back(runs: list[MatchRun], old: _Side, new: _Side) -> list[MatchRun]:
    """Runs as places in the whole texts, broken wherever an item was set aside."""
    if len(old.items) == old.length and len(new.items) == new.length:
        return [(old.start + i, new.start + j, length) for i, j, length in runs]
    old_places, new_places = (list(compress(count(), side.kept)) for side in (old, new))
    whole = []
    for i, j, length in runs:
        while length:
            x, y = old_places[i], new_places[j]
            part = length
            if (gap := old.kept.find(0, x, x + part)) >= 0:
                part = gap - x
            if (gap := new.kept.find(0, y, y + part)) >= 0:
                part = gap - y
            whole.append((x, y, part))
            i, j, length = i + part, j + part, length - part
    return whole


def _gather(runs: list[MatchRun], old: list[Hashable], new: list[Hashable]) -> list[MatchRun]:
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
