"""Paths. They are kept as SVG path data, which is small, and read back for the other formats."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

Spot = tuple[float, float]  # y is downward
Box = tuple[float, float, float, float]  # left, top, width, height
# A point, and the radius of the arc that leads to it: 0 for a straight line, and negative for an
# arc that turns anticlockwise. No arc is more than half a turn.
Step = tuple[float, float, float]
Trail = Sequence[Step]

_COMMAND = re.compile(r"([MLAhv])([^MLAhvz]+)")


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def path_data(trails: Iterable[Trail]) -> str:
    words = []
    for trail in trails:
        for index, (x, y, radius) in enumerate(trail):
            if index and radius:
                words.append(f"A{abs(radius):.3f} {abs(radius):.3f} 0 0 {radius > 0:d} ")
            else:
                words.append("L" if index else "M")
            words.append(f"{number(x)} {number(y)}")
    return "".join(words)


def through(*spots: Spot) -> str:
    """Straight lines from spot to spot."""
    return path_data([[(x, y, 0) for x, y in spots]])


def circle(x: float, y: float, radius: float) -> str:
    quarters = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)]
    return path_data([[(x + dx * radius, y + dy * radius, radius) for dx, dy in quarters]])


def rounded_box(box: Box, radius: float) -> str:
    left, top, width, height = box
    right, bottom, r = left + width, top + height, radius
    trail = [(left + r, top, 0), (right - r, top, 0), (right, top + r, r)]
    trail += [(right, bottom - r, 0), (right - r, bottom, r), (left + r, bottom, 0)]
    return path_data([[*trail, (left, bottom - r, r), (left, top + r, 0), (left + r, top, r)]])


def trails_of(data: str) -> Iterator[list[Step]]:
    """Reads the commands that Meiro writes: M, L, A, h, v and z."""
    trail: list[Step] = []
    x = y = 0.0
    for command, text in map(re.Match.groups, _COMMAND.finditer(data)):
        radius = 0.0
        if command == "h":
            x += float(text)
        elif command == "v":
            y += float(text)
        else:
            *arc, x, y = map(float, text.split())
            if arc:
                radius = arc[0] if arc[4] else -arc[0]
            elif command == "M" and trail:
                yield trail
                trail = []
        trail.append((x, y, radius))
    if trail:
        yield trail


def along_arc(begin: Step, end: Step, most_degrees: float) -> tuple[Spot, list[float]]:
    """An arc's centre, and the angles that cut it into equal pieces, from its begin to its end."""
    (x0, y0, _), (x1, y1, radius) = begin, end
    chord = math.hypot(x1 - x0, y1 - y0) or 1e-9
    turn = 2 * math.asin(max(-1, min(1, chord / 2 / radius)))
    aside = radius * math.cos(turn / 2) / chord
    x, y = (x0 + x1) / 2 - (y1 - y0) * aside, (y0 + y1) / 2 + (x1 - x0) * aside
    first, pieces = math.atan2(y0 - y, x0 - x), int(abs(math.degrees(turn)) / most_degrees) + 1
    return (x, y), [first + turn * piece / pieces for piece in range(pieces + 1)]


def flattened(trail: Trail) -> list[Spot]:
    """With short straight lines in place of its arcs."""
    spots = [trail[0][:2]]
    for before, step in pairwise(trail):
        if radius := abs(step[2]):
            (x, y), angles = along_arc(before, step, min(15, 8 / math.sqrt(radius)))
            spots += [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles[1:-1]]
        spots.append(step[:2])
    return spots
