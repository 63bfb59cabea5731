"""One maze in its place on a page, as large as will fit, with its way in and its way out."""

from collections.abc import Sequence
from typing import NamedTuple

from meiro.formats.books.signs import Signage, Signs
from meiro.formats.mazes.sketch import Sketch
from meiro.formats.vector.marks import BLACK, WHITE, Area, Colour, Group, Line, Mark
from meiro.formats.vector.paths import Box

_OUTLINE = 1.9  # times a wall's weight, so that a shape is seen before its passages
_WIDEST_MM = 26  # of a passage
_WIDEST_ROUTE_MM = 2.4


class Look(NamedTuple):
    signage: Signage
    weight: float = 1
    route: Colour | None = None  # if it is to be shown
    floor: Colour = WHITE  # under a shape


class Figure(NamedTuple):
    group: Group
    passage_mm: float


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
        signs = Signs(sketch, scale, room, look.signage)
        corners = [(left * scale, top * scale), ((left + width) * scale, (top + height) * scale)]
        xs, ys = zip(*corners, *signs.corners, strict=True)
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        shrink = min(room[2] / across, room[3] / down)
        if shrink > 0.999 or max(width, height) * scale < 2 * look.signage.em:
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
