"""One maze in its place on a page, as large as will fit, with its way in and its way out."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from meiro.formats.books.pictures import picture
from meiro.formats.mazes.sketch import End, Sketch
from meiro.formats.vector.lettering import ems
from meiro.formats.vector.marks import BLACK, WHITE, Area, Colour, Group, Line, Mark, Text
from meiro.formats.vector.paths import Box, Spot, circle, through

_OUTLINE = 1.9  # times a wall's weight, so that a shape is seen before its passages
_WIDEST_MM = 26  # of a passage
_ARROW = 0.5, 2.2  # ems from the door to an arrow's two ends
_STEPS = -1.5, -1, -0.5, 0, 0.5, 1, 1.5  # from an arrow, in halves of what is to stand by it
_WIDEST_ROUTE_MM = 2.4
_PICTURE_EMS = 4.8
_SMALLEST_PICTURE_MM = 6
_ROOM_INSIDE = 0.72  # of a cell's width, for a picture


class Look(NamedTuple):
    em: float  # millimetres; the signs at the doors are measured in it
    weight: float = 1
    words: tuple[str, str] = ("", "")  # for the start and the goal
    pictures: tuple[str, str] | None = None  # in place of the words
    route: Colour | None = None  # if it is to be shown
    floor: Colour = WHITE  # under a shape


class Figure(NamedTuple):
    group: Group
    passage_mm: float


class _Signs(NamedTuple):
    marks: list[Mark]  # in millimetres from the sketch's origin
    corners: list[Spot]


def place_figure(sketch: Sketch, pieces: Sequence[Mark], room: Box, look: Look) -> Figure:
    """A long shape, such as a name, runs up a tall page."""
    left, top, width, height = room
    is_long = sketch.box[2] > 2 * sketch.box[3] and bool(sketch.floor or sketch.spine)
    if not is_long or height < 1.2 * width:
        return place_upright(sketch, pieces, room, look)
    group, passage_mm = place_upright(sketch, pieces, (0, 0, height, width), look)
    return Figure(Group(left, top + height, 1, [group], turned=True), passage_mm)


def place_upright(sketch: Sketch, pieces: Sequence[Mark], room: Box, look: Look) -> Figure:
    """The signs do not shrink with the maze, so its scale is found by trial."""
    left, top, width, height = sketch.box
    scale = min(room[2] / width, room[3] / height, _WIDEST_MM / sketch.passage)
    while True:
        signs = _signs(sketch, scale, room, look)
        corners = [(left * scale, top * scale), ((left + width) * scale, (top + height) * scale)]
        xs, ys = zip(*corners, *signs.corners, strict=True)
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        shrink = min(room[2] / across, room[3] / down)
        if shrink > 0.999 or max(width, height) * scale < 2 * look.em:
            break
        scale *= min(shrink, 0.99)
    x, y = room[0] + (room[2] - across) / 2, room[1] + (room[3] - down) / 2
    maze = Group(0, 0, scale, [*_maze_marks(sketch, scale, look), *pieces])
    group = Group(x - min(xs), y - min(ys), 1, [maze, *signs.marks], "figure")
    return Figure(group, sketch.passage * scale)


def _maze_marks(sketch: Sketch, scale: float, look: Look) -> list[Mark]:
    passage_mm = sketch.passage * scale
    usual_mm = min(1.2, 0.13 + 0.058 * passage_mm) * (0.7 if look.route else 1)
    weight = min(usual_mm * look.weight, passage_mm / 4) / scale
    marks = sketch.ground(look.floor)
    if look.route:
        # With no colour to go by, a route is bold among thin walls and dotted among solid ones.
        bold = min(0.55 * passage_mm, 0.3 + 0.3 * passage_mm, _WIDEST_ROUTE_MM) * sketch.pen / scale
        width, dots = (0.35, 0.5) if sketch.solid else (bold, 0)
        marks.append(Line(sketch.route, width, look.route, "route", dots))
    if sketch.solid:
        return [*marks, Area(sketch.walls, BLACK, "walls")]
    outline = min(_OUTLINE * weight, max(weight, sketch.passage / 3.5))
    marks.append(Line(sketch.walls, weight, BLACK, "walls"))
    return [*marks, Line(sketch.outline, outline, BLACK, "outline")]


def _signs(sketch: Sketch, scale: float, room: Box, look: Look) -> _Signs:
    left, top, width, height = sketch.box
    maze = left * scale, top * scale, width * scale, height * scale
    signs = _Signs([], [])
    obstacles = [(x * scale, y * scale) for x, y in sketch.rim]
    ends = [(sketch.start, 0), *((goal, 1) for goal in sketch.goals)]
    arrows = {end: _arrow(end, scale, look.em, obstacles) for end, _ in ends if end.door}
    obstacles += [spot for near, far in arrows.values() for spot in (near, far)]
    for end, is_goal in ends:
        if end not in arrows:
            (x, y), size = end.at, _ROOM_INSIDE * sketch.passage * scale * (1 + end.is_hub)
            if look.pictures and size > _SMALLEST_PICTURE_MM:
                signs.marks.append(picture(look.pictures[is_goal], (x * scale, y * scale), size))
                continue
            radius = max(sketch.passage * scale * 0.38 * (1 + end.is_hub / 2), 0.45 * look.em)
            signs.marks.extend(_lettered(end, "SG"[is_goal], scale, radius))
            continue
        near, far = arrows[end]
        signs.marks.append(_arrow_mark(*((near, far) if is_goal else (far, near)), look.em))
        signs.corners.extend(_corners(far, (0.4 * look.em, 0.4 * look.em)))
        word = look.words[is_goal]
        half = (ems(word, "plain") * look.em / 2, look.em / 2)
        if look.pictures:
            half = (_PICTURE_EMS * look.em / 2,) * 2
        elif not word:
            continue
        if spot := _clear_spot(arrows[end], half, obstacles, maze, room, look):
            corners = _corners(spot, half)
            signs.corners.extend(corners)
            obstacles += [spot, *corners]
            signs.marks.append(
                picture(look.pictures[is_goal], spot, 2 * half[0] - 0.3 * look.em)
                if look.pictures
                else Text(spot[0], spot[1] + 0.35 * look.em, word, look.em, anchor="middle")
            )
    return signs


def _arrow(end: End, scale: float, em: float, walls: list[Spot]) -> tuple[Spot, Spot]:
    """The end that is near the door, and the far one. In a notch it leans toward the open."""
    x, y = (length * scale for length in end.door or end.at)
    close = [wall for wall in walls if math.dist(wall, (x, y)) < 5 * em] or [(x, y)]

    def leaning(degrees: int) -> tuple[Spot, Spot]:
        angle = math.atan2(end.outward[1], end.outward[0]) + math.radians(degrees)
        near, far = (
            (x + math.cos(angle) * em * by, y + math.sin(angle) * em * by) for by in _ARROW
        )
        return near, far

    def clearance(arrow: tuple[Spot, Spot]) -> float:
        return min(1.1 * em, *(math.dist(wall, arrow[1]) for wall in close))

    return max(map(leaning, (0, -30, 30, -60, 60)), key=clearance)


def _arrow_mark(tail: Spot, tip: Spot, em: float) -> Line:
    (x, y), dx, dy = tip, (tail[0] - tip[0]) * 0.3, (tail[1] - tip[1]) * 0.3
    head = through(
        (x + dx - 0.8 * dy, y + dy + 0.8 * dx), tip, (x + dx + 0.8 * dy, y + dy - 0.8 * dx)
    )
    return Line(through(tail, tip) + head, 0.12 * em, BLACK, "arrow")


def _lettered(end: End, letter: str, scale: float, radius: float) -> list[Mark]:
    x, y = end.at[0] * scale, end.at[1] * scale
    disc = circle(x, y, radius)
    text = Text(x, y + 0.5 * radius, letter, 1.4 * radius, anchor="middle")
    return [Area(disc, WHITE), Line(disc, radius / 7), text]


def _corners(centre: Spot, half: Spot) -> list[Spot]:
    return [(centre[0] + i * half[0], centre[1] + j * half[1]) for i in (-1, 1) for j in (-1, 1)]


def _clear_spot(
    arrow: tuple[Spot, Spot], half: Spot, obstacles: list[Spot], maze: Box, room: Box, look: Look
) -> Spot | None:
    """Where a word or a picture can stand by its arrow, at least cost to the size of the maze."""
    (near_x, near_y), (far_x, far_y) = arrow
    dx, dy = ((b - a) / math.dist(*arrow) for a, b in ((near_x, far_x), (near_y, far_y)))
    across, down = half[0] + 0.4 * look.em, half[1] + 0.4 * look.em
    close = [spot for spot in obstacles if math.dist(spot, arrow[1]) < 3 * (across + down)]
    axis = 0 if maze[2] * room[3] > maze[3] * room[2] else 1  # in which the room is tight
    middle = maze[axis] + maze[2 + axis] / 2
    choices = []
    for i, j in product(_STEPS, _STEPS):
        x, y = spot = far_x + 1.01 * i * across, far_y + 1.01 * j * down
        outward = i * dx + j * dy
        if outward > -0.3 and all(abs(a - x) > across or abs(b - y) > down for a, b in close):
            juts = max(0, abs(spot[axis] - middle) + half[axis] - maze[2 + axis] / 2) / half[axis]
            inland = 0.01 * abs(x - maze[0] - maze[2] / 2) / across
            cost = 1.5 * math.hypot(i, j) + 0.6 * juts + (-0.4 if look.pictures else 0.3) * outward
            choices.append((cost + inland, spot))
    return min(choices)[1] if choices else None
