"""The arrows, words and pictures at a maze's ends, placed clear of its walls and of each other."""

import math
from itertools import pairwise, product
from typing import NamedTuple

from meiro.formats.books.pictures import picture
from meiro.formats.mazes.sketch import End, Sketch
from meiro.formats.vector.lettering import ems
from meiro.formats.vector.marks import BLACK, WHITE, Area, Line, Mark, Text
from meiro.formats.vector.paths import Box, Spot, circle, through

Leg = tuple[Spot, Spot]

_ARROW = 0.5, 2.2  # ems from the door to an arrow's two ends
_STEPS = [step / 2 for step in range(-5, 6)]  # from an arrow, in halves of what stands by it
_PICTURE_EMS = 4.8
_SHRINKING = 1, 0.7, 0.5  # of a sign that finds no room
_SMALLEST_PICTURE_MM = 6
_ROOM_INSIDE = 0.72  # of a cell's width, for a picture


class Signage(NamedTuple):
    em: float  # millimetres
    words: tuple[str, str] = ("", "")  # for the start and the goal
    pictures: tuple[str, str] | None = None  # in place of the words


class Signs:
    """Those of a sketch at a scale, in millimetres from its origin."""

    def __init__(self, sketch: Sketch, scale: float, room: Box, signage: Signage) -> None:
        self.marks: list[Mark] = []
        self.corners: list[Spot] = []  # of the boxes round them
        self._scale, self._signage, self._em = scale, signage, signage.em
        left, top, width, height = sketch.box
        self._maze = left * scale, top * scale, width * scale, height * scale
        self._tight_axis = 0 if width * room[3] > height * room[2] else 1
        self._obstacles = [(self._scaled(a), self._scaled(b)) for a, b in sketch.rim]

        ends = [(sketch.start, 0), *((goal, 1) for goal in sketch.goals)]
        arrows = {end: self._add_arrow(end, is_goal) for end, is_goal in ends if end.door}
        for end, is_goal in ends:
            if end in arrows:
                self._add_sign(arrows[end], [arrows[e][1] for e in arrows if e != end], is_goal)
            else:
                self._add_inside(end, is_goal, sketch.passage * scale)

    def _scaled(self, spot: Spot) -> Spot:
        return spot[0] * self._scale, spot[1] * self._scale

    def _near(self, spot: Spot, reach: float) -> tuple[list[Leg], list[Spot]]:
        """The obstacles within reach, and points close together along them."""
        legs = [leg for leg in self._obstacles if math.dist(leg[0], spot) < reach + math.dist(*leg)]
        return legs, [point for leg in legs for point in _along(leg, self._em / 2)]

    def _add_arrow(self, end: End, is_goal: int) -> Leg:
        """The end that is near the door, and the far one. In a notch it leans toward the open."""
        (x, y), em = self._scaled(end.door or end.at), self._em
        legs, points = self._near((x, y), 4 * em)

        def leaning(share: float, degrees: int) -> Leg:
            angle = math.atan2(end.outward[1], end.outward[0]) + math.radians(degrees)
            dx, dy = math.cos(angle) * em * share, math.sin(angle) * em * share
            near, far = ((x + dx * by, y + dy * by) for by in _ARROW)
            return near, far

        def clearance(arrow: Leg) -> float:
            if any(_cross(arrow, leg) for leg in legs):
                return 0
            return min([1.1 * em, *(math.dist(point, arrow[1]) for point in points)])

        leans = product(_SHRINKING, (0, -30, 30, -60, 60))
        near, far = max((leaning(*lean) for lean in leans), key=clearance)
        self.marks.append(_arrow(*((near, far) if is_goal else (far, near)), em))
        self.corners += _corners(far, (0.4 * em, 0.4 * em))
        self._obstacles.append((near, far))
        return near, far

    def _add_sign(self, arrow: Leg, rivals: list[Spot], is_goal: int) -> None:
        word, pictures = self._signage.words[is_goal], self._signage.pictures
        for em in (self._em * share for share in _SHRINKING if word or pictures):
            half = (
                (_PICTURE_EMS * em / 2,) * 2 if pictures else (ems(word, "plain") * em / 2, em / 2)
            )
            if spot := self._clear_spot(arrow, rivals, (half[0], half[1])):
                self.corners += (corners := _corners(spot, (half[0], half[1])))
                self._obstacles += [*pairwise([*corners, corners[0]]), (corners[0], corners[2])]
                self.marks.append(
                    picture(pictures[is_goal], spot, 2 * half[0] - 0.3 * em)
                    if pictures
                    else Text(spot[0], spot[1] + 0.35 * em, word, em, anchor="middle")
                )
                return

    def _clear_spot(self, arrow: Leg, rivals: list[Spot], half: Spot) -> Spot | None:
        """In sight of its own arrow and nearer it than any other, at least cost to the maze."""
        near, far = arrow
        dx, dy = ((b - a) / math.dist(near, far) for a, b in zip(near, far, strict=True))
        across, down = half[0] + 0.4 * self._em, half[1] + 0.4 * self._em
        legs, points = self._near(far, (_STEPS[-1] + 1) * math.hypot(across, down))
        axis, maze = self._tight_axis, self._maze
        choices = []
        for i, j in product(_STEPS, _STEPS):
            spot = far[0] + 1.01 * i * across, far[1] + 1.01 * j * down
            off_middle = abs(spot[axis] - maze[axis] - maze[2 + axis] / 2)
            juts = max(0, off_middle + half[axis] - maze[2 + axis] / 2) / half[axis]
            outward = (i * dx + j * dy) * (-0.4 if self._signage.pictures else 0.3)
            inland = 0.01 * abs(spot[0] - maze[0] - maze[2] / 2) / across
            misleads = any(math.dist(spot, rival) < math.dist(spot, far) for rival in rivals)
            cost = 1.5 * math.hypot(i, j) + 0.6 * juts + outward + inland + 3 * misleads
            choices += [(cost, spot)] * (i * dx + j * dy > -0.6)
        for _, (x, y) in sorted(choices):
            is_clear = all(abs(a - x) > across or abs(b - y) > down for a, b in points)
            if is_clear and not any(_cross((far, (x, y)), leg) for leg in legs):
                return x, y
        return None

    def _add_inside(self, end: End, is_goal: int, passage: float) -> None:
        """An end that has no door is marked in its cell."""
        (x, y), size = self._scaled(end.at), _ROOM_INSIDE * passage * (1 + end.is_hub)
        if self._signage.pictures and size > _SMALLEST_PICTURE_MM:
            self.marks.append(picture(self._signage.pictures[is_goal], (x, y), size))
            return
        radius = max(passage * 0.38 * (1 + end.is_hub / 2), 0.45 * self._em)
        letter = Text(x, y + 0.5 * radius, "SG"[is_goal], 1.4 * radius, anchor="middle")
        disc = circle(x, y, radius)
        self.marks += [Area(disc, WHITE), Line(disc, radius / 7), letter]


def _arrow(tail: Spot, tip: Spot, em: float) -> Line:
    (x, y), dx, dy = tip, (tail[0] - tip[0]) * 0.3, (tail[1] - tip[1]) * 0.3
    left, right = ((x + dx + side * dy, y + dy - side * dx) for side in (-0.8, 0.8))
    return Line(through(tail, tip) + through(left, tip, right), 0.12 * em, BLACK, "arrow")


def _corners(centre: Spot, half: Spot) -> list[Spot]:
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return [(centre[0] + i * half[0], centre[1] + j * half[1]) for i, j in signs]


def _along(leg: Leg, apart: float) -> list[Spot]:
    (x0, y0), (x1, y1) = leg
    steps = int(math.dist(*leg) / apart) + 1
    return [(x0 + (x1 - x0) * at / steps, y0 + (y1 - y0) * at / steps) for at in range(steps + 1)]


def _cross(one: Leg, other: Leg) -> bool:
    """Whether each has the other's ends on its two sides. Touching is not crossing."""

    def parts(line: Leg, ends: Leg) -> bool:
        (x0, y0), (x1, y1) = line
        a, b = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in ends)
        return a * b < 0

    return parts(one, other) and parts(other, one)
