"""The one walker: what a player's wish comes to, in any game that has passages."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from meiro.passages import Passages, Place, degrees_between

WishKind = Literal["step", "run", "held", "trace", "wait"]

TRACE_REACH = 10  # steps; a finger that jumps further is pointing, not tracing


class Wish(NamedTuple):
    """What the player asks for.

    step    one place on, toward `angle`
    run     the same, and then round the bends to the next junction or dead end
    held    a run by a key that is held down. It never turns back, or a hairpin would bounce it
    trace   to the place nearest `x`, `y`, if that is a short and direct way off
    wait    to stay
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
        yield from _trace(passages, start, passages.nearest(wish.x, wish.y))
    elif wish.kind != "wait":
        first = _exit_toward(passages, start, wish.angle)
        if first is not None and not (wish.kind == "held" and first == came_from):
            yield from islice(_run(passages, start, first), 1 if wish.kind == "step" else None)


def _exit_toward(passages: Passages[Place], place: Place, angle: float) -> Place | None:
    """What lies beyond the side that faces most nearly that way, unless it is walled.

    Of two that are as near, the more upright is meant, and failing that the one that is open.
    """
    exits, bearings = passages.exits(place), passages.bearings(place)

    def misfit(side: int) -> tuple[float, float, bool]:
        slant = min(degrees_between(bearings[side], upright) for upright in (0, 180))
        return degrees_between(bearings[side], angle), slant, side not in exits

    return exits.get(min(range(len(bearings)), key=misfit))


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
