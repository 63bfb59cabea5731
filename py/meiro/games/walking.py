"""The one walker: what a player's wish comes to, in any game that has passages."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from meiro.passages import COMPASS, Passages, Place, degrees_between

WishKind = Literal["step", "run", "held", "trace", "wait", "undo"]

ARROWS = 0, 90, 180, 270
TRACE_REACH = 10  # steps; a finger that jumps further is pointing, not tracing


class Wish(NamedTuple):
    """What the player asks for.

    step    one place on, toward `angle`
    run     the same, and then round the bends to the next junction or dead end
    held    a run by a key that is held down. It never turns back, or a hairpin would bounce it
    trace   to the place nearest `x`, `y`, if that is a short and direct way off
    wait    to stay
    undo    to take back the last wish, in a game that allows it
    """

    kind: WishKind
    angle: float = 0
    x: float = 0
    y: float = 0


def walk(
    passages: Passages[Place], start: Place, wish: Wish, came_from: Place | None = None
) -> Iterator[Place]:
    """The places that a wish leads through, after `start`.

    Only walls stop the walker. A game takes as many of the places as its own rules allow.
    """
    if wish.kind == "trace":
        if (target := passages.nearest(wish.x, wish.y)) is not None:
            yield from _trace(passages, start, target)
    elif wish.kind not in ("wait", "undo"):
        side = side_toward(passages, start, wish.angle)
        first = None if side is None else passages.exits(start)[side]
        if first is not None and not (wish.kind == "held" and first == came_from):
            yield from islice(_run(passages, start, first), 1 if wish.kind == "step" else None)


def side_toward(passages: Passages[Place], place: Place, angle: float) -> int | None:
    """The open side that a key or a swipe at this angle means, if any.

    With no leeway that is the side which faces most nearly that way, unless it is walled. Of two
    that are as near, the more upright is meant, and failing that the one that is open.

    With leeway it is the nearest exit within that. Of two as near, the one is meant that no other
    arrow key takes, and failing that the clockwise one.
    """
    exits, bearings = passages.exits(place), passages.bearings(place)

    def nearest(angle: float) -> list[int]:
        off = {side: degrees_between(bearings[side], angle) for side in exits}
        least = min([passages.leeway, *off.values()])
        return [side for side in exits if off[side] == least]

    def misfit(side: int) -> tuple[float, float, bool]:
        slant = min(degrees_between(bearings[side], upright) for upright in (0, 180))
        return degrees_between(bearings[side], angle), slant, side not in exits

    if not passages.leeway:
        side = min(range(len(bearings)), key=misfit)
        return side if side in exits else None
    taken = list(map(nearest, ARROWS))
    return min(
        nearest(angle),
        key=lambda side: ([side] in taken, (bearings[side] - angle) % 360),
        default=None,
    )


def keys_for(passages: Passages[Place], place: Place) -> dict[int, int]:
    """For each open side, the angle of a key that takes it: an arrow if any does, or a diagonal."""
    bearings = passages.bearings(place)
    keys: dict[int, list[int]] = {side: [] for side in passages.exits(place)}
    for key in COMPASS.values():
        if (side := side_toward(passages, place, key)) is not None:
            keys[side].append(key)
    return {
        side: min((key not in ARROWS, degrees_between(key, bearings[side]), key) for key in own)[-1]
        for side, own in keys.items()
    }


def _run(passages: Passages[Place], start: Place, first: Place) -> Iterator[Place]:
    place, onward = start, [first]
    while len(onward) == 1:
        before, place = place, onward[0]
        yield place
        if place == start:  # a ring with no junction
            return
        onward = [to for to in passages.exits(place).values() if to != before]


def _trace(passages: Passages[Place], start: Place, target: Place) -> list[Place]:
    """The way to a place under a finger, if it is so direct that finding it solves nothing.

    A finger that cuts a hairpin may be led two steps round. One that strays over a single wall
    is not, or the player would dart round the wall's end at every tremor.
    """
    apart = passages.apart(start, target)
    if apart > TRACE_REACH:
        return []
    longest = apart + 2 if apart > 1 else apart
    paths: dict[Place, list[Place]] = {start: []}
    frontier = deque([start])
    while frontier and target not in paths:
        place = frontier.popleft()
        for step in passages.exits(place).values() if len(paths[place]) < longest else ():
            if step not in paths:
                paths[step] = [*paths[place], step]
                frontier.append(step)
    return paths.get(target, [])


def unwind(thread: list[Place], path: Iterable[Place]) -> int:
    """Carry a thread along a path, winding it up where that retraces it.

    Returns how many of its points were left in place.
    """
    kept = len(thread)
    for place in path:
        if len(thread) > 1 and place == thread[-2]:
            thread.pop()
            kept = min(kept, len(thread))
        elif place != thread[-1]:
            thread.append(place)
    return kept
