"""A run in progress as JSON data, and back. The terrain is not saved: the seed makes it again."""

from itertools import pairwise
from typing import Any

from meiro import limits
from meiro.errors import MeiroError
from meiro.games.descent.flood import HEAD_START, RULES
from meiro.games.descent.run import Descent

FORMAT = 1


def save(run: Descent) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": RULES,
        "depth": run.depth,
        "times": [run.last_surge, run.elapsed, run.next_surge],
        "thread": [list(cell) for cell in run.thread],
        "water": f"{run.water:x}",  # JSON numbers in a browser hold only 53 bits
    }


def restore(seed: str, version: int, saved: Any) -> Descent:
    """The run that `save` described. One begun under other rules goes on under today's."""
    try:
        if saved["format"] != FORMAT:
            raise ValueError("unknown format")
        return _rebuild(Descent(seed, version), saved)
    except (MeiroError, LookupError, TypeError, ValueError):
        raise MeiroError("the saved descent is damaged", "save-damaged") from None


def _rebuild(run: Descent, saved: Any) -> Descent:
    last_surge, elapsed, next_surge = saved["times"]
    run.last_surge = limits.whole_number("time", last_surge, 0)
    run.elapsed = limits.whole_number("time", elapsed, last_surge)
    run.next_surge = limits.whole_number("time", next_surge, elapsed + 1)
    run.next_surge = min(run.next_surge, elapsed + HEAD_START)
    run.scroll_to(limits.whole_number("depth", saved["depth"], 0, limits.SAVED_DEPTH))
    run.water |= int(saved["water"], 16) & run.passages
    run.thread = [
        (limits.whole_number("x", x, 1), limits.whole_number("y", y, 1, 2 * run.depth + 1))
        for x, y in saved["thread"]
    ]
    run.started = True
    joined = all(
        abs(ax - bx) + abs(ay - by) == 2 for (ax, ay), (bx, by) in pairwise(run.thread)
    ) and all(x % 2 == y % 2 == 1 for x, y in run.thread)
    if not joined or run.is_wall(*run.player):
        raise ValueError("the thread does not lead to a cell")
    return run
