"""Comparing two files of any size, in bounded memory.

A text takes 10 to 100 times its size once it is split into items, so only a window of each is
split at a time. Texts that fit one window get a minimal diff. Of larger ones, the common start
and end are never split, and words and characters are compared only within changed lines.
"""

import re
from collections.abc import Callable

from meiro import limits
from meiro.diff.changes import Change, Changes, script_changes
from meiro.diff.pruned import edit_script_in_slices
from meiro.diff.text import decode, split
from meiro.slices import Work, part

_BLOCK = 1 << 16  # bytes that are compared or counted at once
_MARGIN = 1000  # bytes of a common stretch that are split all the same, to keep a word whole
_INSIDE_CHARACTER = re.compile(rb"[\x80-\xbf]{0,3}")


def compare(old: bytes, new: bytes, unit: str) -> Work[Changes]:
    """What turns `old` into `new`, by lines, words or characters."""
    changes, whole = Changes(), (0, len(old), 0, len(new))
    if unit == "lines" or _is_small(whole):
        yield from _by_windows(old, new, unit, whole, changes)
        return changes
    lines = yield from part(compare(old, new, "lines"), 0, 0.5)
    for block in [lines.span()] if lines and _is_small(lines.span()) else lines:
        low, high = (0.5 + (block[at] + block[at + 2]) / (len(old) + len(new)) / 2 for at in (0, 1))
        yield from part(_by_windows(old, new, unit, block, changes), low, high)
        yield high
    return changes


def _is_small(stretch: Change) -> bool:
    x, x_end, y, y_end = stretch
    return max(x_end - x, y_end - y) <= limits.DIFF_WINDOW_BYTES


def _by_windows(old: bytes, new: bytes, unit: str, stretch: Change, changes: Changes) -> Work[None]:
    """Add the changes within a stretch."""
    x, x_end, y, y_end = stretch if _is_small(stretch) else _trimmed(old, new, unit, stretch)
    total = x_end - x + y_end - y
    while x < x_end and y < y_end:
        x_stop, y_stop = _window_end(old, unit, x, x_end), _window_end(new, unit, y, y_end)
        # Lines are the same items in any encoding, and Latin-1 never takes more than their bytes.
        texts = [
            data.decode("latin-1") if unit == "lines" else decode(data)
            for data in (old[x:x_stop], new[y:y_stop])
        ]
        low, high = (1 - (x_end - i + y_end - j) / total for i, j in ((x, y), (x_stop, y_stop)))
        script = yield from part(
            edit_script_in_slices(*(split(text, unit) for text in texts)), low, high
        )
        # Near the end of a window, what seems changed may have its match just beyond.
        x_sure = x_end if x_stop == x_end else x + (x_stop - x) * 3 // 4
        y_sure = y_end if y_stop == y_end else y + (y_stop - y) * 3 // 4
        encoding = "latin-1" if unit == "lines" else "utf-8"
        for i, i_end, j, j_end in script_changes(texts[0], texts[1], unit, script, encoding):
            if x + i > x_sure or y + j > y_sure:
                x_stop, y_stop = x + i, y + j
                break
            changes.add((x + i, x + i_end, y + j, y + j_end))
        x, y = x_stop, y_stop
        del texts, script  # or two windows would be held at once
        yield 1 - (x_end - x + y_end - y) / total
    if x < x_end or y < y_end:
        changes.add((x, x_end, y, y_end))


def _window_end(data: bytes, unit: str, start: int, end: int) -> int:
    if unit != "lines":
        return min(end, _character_start(data, start + limits.DIFF_WINDOW_BYTES))
    stop, lines = start, 0
    most = min(end, start + limits.DIFF_WINDOW_LINE_BYTES)
    while stop < most and lines < limits.DIFF_WINDOW_LINES:
        step = min(_BLOCK, limits.DIFF_WINDOW_LINES)
        lines += data.count(b"\n", stop, stop + step)
        stop += step
    return data.find(b"\n", stop, end) + 1 or end


def _character_start(data: bytes, at: int) -> int:
    """The first place from `at` that is not inside a character of UTF-8."""
    inside = _INSIDE_CHARACTER.match(data, at)
    return inside.end() if inside else at


def _trimmed(old: bytes, new: bytes, unit: str, stretch: Change) -> Change:
    """A stretch less the items that both texts start and end with."""
    x, x_end, y, y_end = stretch
    most = min(x_end - x, y_end - y)
    head = _agreement(most, lambda i, j: old[x + i : x + j] == new[y + i : y + j])
    if unit == "lines":
        head = max(x, old.rfind(b"\n", x, x + head) + 1) - x
    else:
        head = _character_start(old, x + head - _MARGIN) - x if head > _MARGIN else 0
    tail = _agreement(
        most - head, lambda i, j: old[x_end - j : x_end - i] == new[y_end - j : y_end - i]
    )
    if unit == "lines":
        tail = x_end - (old.find(b"\n", x_end - tail, x_end) + 1 or x_end)
    else:
        tail = max(0, x_end - _character_start(old, x_end - tail + _MARGIN))
    return x + head, x_end - tail, y + head, y_end - tail


def _agreement(most: int, agree: Callable[[int, int], bool]) -> int:
    """How many bytes agree, up to `most`, given a test of those from one count to another."""
    length, step = 0, _BLOCK
    while step:
        if length + step <= most and agree(length, length + step):
            length += step
        else:
            step //= 2
    return length
