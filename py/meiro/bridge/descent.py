"""The Descent. The page plays one run at a time, and this module holds it."""

from typing import TypedDict

from meiro.games.descent import saving, screen
from meiro.games.descent.flood import RULES
from meiro.games.descent.run import VIEW_ROWS, Descent
from meiro.games.descent.shaft import CLIMB, NEWEST_VERSION, WIDTH, fingerprint
from meiro.games.walking import Wish, WishKind, unwind
from meiro.links import Link, write_link
from meiro.maze import Point

__all__ = ["act", "begin", "restart", "resume"]

# Rows sent beyond the view, which show while the picture is still scrolling toward it.
_SPARE_ABOVE, _SPARE_BELOW = 9, 3

_run: Descent


class Frame(TypedDict):
    """Positions are tiles of the whole shaft, and times are milliseconds."""

    viewTop: int  # y of the top of the view
    tilesTop: int  # y of the first row of `tiles`
    tiles: bytes  # row by row, each one a number of the `Legend`
    thread: list[Point]  # its last cells, which end at the player
    wound: int  # how many points this move took off the thread
    added: list[Point]  # those that it then put on
    ways: list[str]
    depth: int
    gap: int  # how many cells the water is from the player
    drowned: bool
    elapsed: int
    lastSurge: int
    nextSurge: int
    save: dict[str, object] | None  # None until the first move


class Legend(TypedDict):
    dry: int
    wall: int
    water: int


class Game(TypedDict):
    link: str
    rules: int
    fingerprint: str
    width: int
    viewRows: int  # of cells
    climb: int  # the most rows that the way down ever rises
    legend: Legend
    frame: Frame


def begin(address: str) -> Game:
    global _run
    link = Link.parse(address)
    version = link.version(NEWEST_VERSION)
    _run = Descent(link.seed(), version)
    return {
        "link": write_link("descent", v=version, seed=_run.seed),
        "rules": RULES,
        "fingerprint": fingerprint(_run.seed, version),
        "width": WIDTH,
        "viewRows": VIEW_ROWS,
        "climb": CLIMB,
        "legend": {"dry": screen.DRY, "wall": screen.WALL, "water": screen.WATER},
        "frame": _frame(),
    }


def resume(saved: object) -> Frame:
    global _run
    _run = saving.restore(_run.seed, _run.version, saved)
    return _frame()


def restart() -> Frame:
    global _run
    _run = Descent(_run.seed, _run.version)
    return _frame()


def act(kind: WishKind, at: int, angle: float = 0, x: float = 0, y: float = 0) -> Frame:
    """Let the water run until `at` milliseconds after the first move, and then do as asked."""
    _run.wait_until(at)
    thread, length = list(_run.thread), len(_run.thread)
    kept = unwind(thread, _run.act(Wish(kind, angle, x, y)))
    return {**_frame(), "wound": length - kept, "added": thread[kept:]}


def _frame() -> Frame:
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
