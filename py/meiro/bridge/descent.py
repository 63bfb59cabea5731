"""The Descent. The page plays one run at a time, and this module holds it."""

from typing import Any

from meiro.games.descent import saving, screen
from meiro.games.descent.flood import RULES
from meiro.games.descent.run import VIEW_ROWS, Descent
from meiro.games.descent.shaft import CLIMB, NEWEST_VERSION, WIDTH, fingerprint
from meiro.games.walking import unwind
from meiro.links import Link, write_link

__all__ = ["act", "begin", "restart", "resume"]

Json = dict[str, Any]

# Rows sent beyond the view, which show while the picture is still scrolling toward it.
_SPARE_ABOVE, _SPARE_BELOW = 9, 3

_run: Descent


def begin(address: str) -> Json:
    global _run
    link = Link.parse(address)
    version = link.version(NEWEST_VERSION)
    _run = Descent(link.seed(), version)
    return {
        "link": write_link("descent", v=version, seed=_run.seed),
        "seed": _run.seed,
        "rules": RULES,
        "fingerprint": fingerprint(_run.seed, version),
        "width": WIDTH,
        "viewRows": VIEW_ROWS,
        "climb": CLIMB,
        "frame": _frame(),
    }


def resume(saved: Any) -> Json:
    global _run
    _run = saving.restore(_run.seed, _run.version, saved)
    return _frame()


def restart() -> Json:
    global _run
    _run = Descent(_run.seed, _run.version)
    return _frame()


def act(kind: str, at: int, direction: str = "", x: float = 0, y: float = 0) -> Json:
    """Let the water run until `at` milliseconds after the first move, and then do as asked."""
    _run.wait_until(at)
    if kind == "wait":
        return _frame()
    thread, length = list(_run.thread), len(_run.thread)
    moves = {"step": _run.step, "run": _run.run, "held": _run.keep_running}
    kept = unwind(thread, _run.trace(x, y) if kind == "trace" else moves[kind](direction))
    return _frame() | {"wound": length - kept, "added": thread[kept:]}


def _frame() -> Json:
    first_row = _run.view_top - _SPARE_ABOVE
    return {
        "viewTop": 2 * _run.view_top,
        "tilesTop": 2 * first_row,
        "tiles": screen.tiles(_run, first_row, _SPARE_ABOVE + VIEW_ROWS + _SPARE_BELOW),
        "thread": _run.thread,
        "wound": 0,
        "added": [],
        "ways": _run.ways,
        "depth": _run.depth,
        "gap": _run.flood_gap(),
        "drowned": _run.drowned,
        "elapsed": _run.elapsed,
        "lastSurge": _run.last_surge,
        "nextSurge": _run.next_surge,
        "save": saving.save(_run) if _run.started else None,
    }
