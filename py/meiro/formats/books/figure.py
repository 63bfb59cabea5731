"""One maze in its place on a page, as large as will fit, with its way in and its way out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from meiro.formats.books.pictures import picture
from meiro.formats.mazes.sketch import End, Sketch
from meiro.formats.vector.lettering import ems
from meiro.formats.vector.marks import BLACK, WHITE, Area, Colour, Group, Line, Mark, Text
from meiro.formats.vector.paths import Box, Spot, circle, through

_OUTLINE = 1.9  # times a wall's weight, so that a shape is seen before its passages
_WIDEST_MM = 26  # of a passage
_ARROW = 0.5, 2.2  # ems from the door to an arrow's two ends
_PICTURE_EMS = 4.4


class Look(NamedTuple):
    em: float  # millimetres; the signs at the doors are measured in it
    weight: float = 1
    words: tuple[str, str] = ("", "")  # for the start and the goal
    pictures: tuple[str, str] | None = None  # in place of the words
    route: Colour | None = None  # if it is to be shown
    floor: Colour | None = None  # under a shape


class Figure(NamedTuple):
    group: Group
    box: Box  # round all of it, on the page
    passage_mm: float


class _Signs(NamedTuple):
    marks: list[Mark]  # in millimetres from the sketch's origin
    corners: list[Spot]


def place_figure(sketch: Sketch, pieces: Sequence[Mark], room: Box, look: Look) -> Figure:
    """The signs do not shrink with the maze, so its scale is found by trial."""
    left, top, width, height = sketch.box
    scale = min(room[2] / width, room[3] / height, _WIDEST_MM / sketch.passage)
    while True:
        signs = _signs(sketch, scale, look)
        corners = [(left * scale, top * scale), ((left + width) * scale, (top + height) * scale)]
        xs, ys = zip(*corners, *signs.corners, strict=True)
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        shrink = min(room[2] / across, room[3] / down)
        if shrink > 0.999 or max(width, height) * scale < 2 * look.em:
            break
        scale *= min(shrink, 0.99)
    box = room[0] + (room[2] - across) / 2, room[1] + (room[3] - down) / 2, across, down
    maze = Group(0, 0, scale, [*_maze_marks(sketch, scale, look), *pieces])
    group = Group(box[0] - min(xs), box[1] - min(ys), 1, [maze, *signs.marks], "figure")
    return Figure(group, box, sketch.passage * scale)


def _maze_marks(sketch: Sketch, scale: float, look: Look) -> list[Mark]:
    passage_mm = sketch.passage * scale
    usual_mm = min(1.2, 0.2 + 0.05 * passage_mm) * (0.7 if look.route else 1)
    weight = min(usual_mm * look.weight, passage_mm / 4) / scale
    marks: list[Mark] = []
    if look.floor and sketch.floor:
        marks.append(Area(sketch.floor, look.floor, "floor"))
    if look.route:
        # With no colour to go by, a route is bold among thin walls and dotted among solid ones.
        width, dots = (0.35, 0.5) if sketch.solid else (0.34 * sketch.passage, 0)
        marks.append(Line(sketch.route, width, look.route, "route", dots))
    if sketch.solid:
        return [*marks, Area(sketch.walls, BLACK, "walls")]
    outline = min(_OUTLINE * weight, max(weight, sketch.passage / 3.5))
    marks.append(Line(sketch.walls, weight, BLACK, "walls"))
    return [*marks, Line(sketch.outline, outline, BLACK, "outline")]


def _signs(sketch: Sketch, scale: float, look: Look) -> _Signs:
    signs = _Signs([], [])
    obstacles = [(x * scale, y * scale) for x, y in sketch.rim]
    ends = [(sketch.start, 0), *((goal, 1) for goal in sketch.goals)]
    arrows = {end: _arrow(end, scale, look.em) for end, _ in ends if end.door}
    obstacles += [spot for near, far in arrows.values() for spot in (near, far)]
    for end, is_goal in ends:
        if end not in arrows:
            radius = max(sketch.passage * scale * 0.38, 0.45 * look.em)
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
        if spot := _clear_spot(near, far, half, obstacles, look):
            corners = _corners(spot, half)
            signs.corners.extend(corners)
            obstacles += [spot, *corners]
            signs.marks.append(
                picture(look.pictures[is_goal], spot, 2 * half[0] - 0.3 * look.em)
                if look.pictures
                else Text(spot[0], spot[1] + 0.35 * look.em, word, look.em, anchor="middle")
            )
    return signs


def _arrow(end: End, scale: float, em: float) -> tuple[Spot, Spot]:
    """The end that is near the door, and the far one."""
    (x, y), (dx, dy) = end.door or end.at, end.outward
    near, far = ((x * scale + dx * em * by, y * scale + dy * em * by) for by in _ARROW)
    return near, far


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
    near: Spot, far: Spot, half: Spot, obstacles: list[Spot], look: Look
) -> Spot | None:
    """Where a word or a picture can stand by its arrow: best above or below, as pages are tall."""
    gap, (dx, dy) = 0.45 * look.em, (far[0] - near[0], far[1] - near[1])
    across, down = half[0] + gap, half[1] + gap
    reach = 2 * (across + down)
    close = [(x, y) for x, y in obstacles if abs(x - far[0]) < reach and abs(y - far[1]) < reach]
    toward_maze = sum(x - far[0] for x, _ in close)
    choices = []
    for i in (-1, -0.5, 0, 0.5, 1):
        for j in (-1, -0.5, 0, 0.5, 1):
            x, y = far[0] + 1.01 * i * across, far[1] + 1.01 * j * down
            outward = (i * dx + j * dy) / math.hypot(dx, dy)
            if outward > -0.3 and all(abs(a - x) > across or abs(b - y) > down for a, b in close):
                wanted = outward if look.pictures else -outward
                cost = math.hypot(i, j) - 0.4 * wanted + 1.2 * (i * dx > 0.1 * look.em) * abs(i)
                choices.append((cost - 0.01 * (i * toward_maze > 0), (x, y)))
    return min(choices)[1] if choices else None
