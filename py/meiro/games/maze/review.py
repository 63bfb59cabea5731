"""What is said about a finished run: its stars, its rank and its detours."""

from collections.abc import Collection
from typing import Any, Generic, NamedTuple

from meiro import limits
from meiro.diff import edit_script_in_slices
from meiro.games.maze.recording import Aid
from meiro.games.maze.run import Run
from meiro.passages import Place
from meiro.slices import Work

RULES = 1  # of stars and rank; stored with each record
STRIP_LENGTH = 8
TENTH = 100  # milliseconds; the page shows no finer time
_MOST_MOVES, _MOST_UNDOS = 9999, 999  # that a rank tells apart; the page holds it in 53 bits


class Detour(NamedTuple, Generic[Place]):
    place: Place  # where it left the best route
    first_step: int
    steps: int  # beyond what the best route takes
    milliseconds: int


class Race(NamedTuple):
    """Each is above 0 if the player is ahead of the ghost. The first that is not 0 decides."""

    by_help: int
    by_moves: int  # this and the next count only in a puzzle
    by_undos: int
    by_time: int  # the difference of the two times as they are shown, in milliseconds


def stars(run: Run[Any, Any]) -> int:
    """3 within a quarter of par and unaided; 2 within twice par, the solution unseen; else 1.

    A puzzle's moves can be undone, so there 3 takes par itself, and 2 half as much again.
    """
    aids, par = run.recording.aids, run.course.par
    best, fair = (4, 6) if run.rule.is_puzzle else (5, 8)  # in quarters of par
    if not aids and 4 * run.steps <= best * par:
        return 3
    return 2 if "solution" not in aids and 4 * run.steps <= fair * par else 1


def rank(run: Run[Any, Any]) -> int:
    """Higher is better. Less help beats more, and then the faster run wins.

    In a puzzle, fewer moves and then fewer undos come before time.
    """
    recording = run.recording
    if run.rule.is_puzzle:
        cost = _handicap(recording.aids) * (_MOST_MOVES + 1) + min(run.steps, _MOST_MOVES)
        cost = cost * (_MOST_UNDOS + 1) + min(run.undos, _MOST_UNDOS)
        return -(cost * (limits.RUN_MILLISECONDS // TENTH + 1) + recording.milliseconds // TENTH)
    return -(_handicap(recording.aids) * (limits.RUN_MILLISECONDS + 1) + recording.milliseconds)


def race(
    run: Run[Any, Any], milliseconds: int, aids: Collection[Aid], steps: int = 0, undos: int = 0
) -> Race:
    """How a run stands against a ghost that took so long with such help."""
    tenths = milliseconds // TENTH - run.recording.milliseconds // TENTH
    by_route = (steps - run.steps, undos - run.undos) if run.rule.is_puzzle else (0, 0)
    return Race(_handicap(aids) - _handicap(run.recording.aids), *by_route, tenths * TENTH)


def _handicap(aids: Collection[Aid]) -> int:
    return 2 if "solution" in aids else len(aids)


def detours(run: Run[Any, Place]) -> Work[list[Detour[Place]]]:
    """Diff the best route against the walk. Each change that adds steps is a detour."""
    route, walked, times = run.course.places, run.walked, run.times
    on_route = set(route)
    found = []
    for tag, old_start, old_end, start, end in (yield from edit_script_in_slices(route, walked)):
        extra = (end - start) - (old_end - old_start)
        if tag == "equal" or extra <= 0:
            continue
        # A fork is walked twice, and the diff may match either visit: look for the true way off.
        off = next((at for at in range(start, end) if walked[at] not in on_route), start)
        fork = max(0, off - 1)  # a walk back to the very start has no step before it
        lost = times[min(end, run.steps)] - times[start]
        found.append(Detour(walked[fork], fork, extra, lost))
    return found


def strip(run: Run[Any, Place], found: list[Detour[Place]]) -> list[int]:
    """Each eighth of the route: 0 if it went cleanly, 1 for a slip, 2 for a long detour.

    It tells how the run went, and nothing of where the route goes.
    """
    lost = [0] * STRIP_LENGTH
    wasted = 0
    for detour in found:
        part = (detour.first_step - wasted) * STRIP_LENGTH // max(1, run.course.par)
        lost[max(0, min(part, STRIP_LENGTH - 1))] += detour.steps
        wasted += detour.steps
    return [
        0 if not steps else 1 if steps * STRIP_LENGTH <= run.course.par else 2 for steps in lost
    ]
