"""A route in pixels through a maze that has no square grid."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import dist, hypot
from typing import NamedTuple

from meiro.formats.readers.pictures.marks import Mark, ends_among
from meiro.formats.readers.pictures.outline import Outline
from meiro.formats.readers.pictures.planes import Plane, Spot
from meiro.formats.readers.pictures.refusals import bridged, mark_or_wall, off_maze, unclear_ends
from meiro.maze import Maze, Point, pack_rows
from meiro.search.solving import solve_in_slices
from meiro.slices import Work

_CRACK = 0.14  # of a passage's width, on each side: a narrower gap is a flaw in a wall
_ROUNDS = 12
_MOST_PARTS = 5  # with more, "no route" is likelier to be our failing than the maze's


class Trace(NamedTuple):
    """In the picture's own pixels. `path` is empty if there is no route."""

    start: Point
    goal: Point
    start_from: str  # options, marks, openings or centre
    goal_from: str
    path: list[Spot]
    expanded: int
    unused: list[Point]  # marks
    line_width: float  # that suits the passages

    def pixels(self) -> list[Point]:
        """Every pixel on the way, each beside or diagonal to the last."""
        found = [_whole(spot) for spot in self.path[:1]]
        for (x, y), (next_x, next_y) in pairwise(self.path):
            steps = int(2 * dist((x, y), (next_x, next_y))) + 1
            dx, dy = (next_x - x) / steps, (next_y - y) / steps
            found += (_whole((x + dx * step, y + dy * step)) for step in range(1, steps + 1))
        return [pixel for pixel, _ in groupby(found)]

    @property
    def length(self) -> float | None:
        return sum(dist(a, b) for a, b in pairwise(self.path)) if self.path else None


class _End(NamedTuple):
    at: Point  # on the sheet
    source: str


class Drawing(NamedTuple):
    """A maze that can only be solved in pixels."""

    outline: Outline
    marks: list[Mark]
    wall: str

    def trace(self, start: Point | None = None, goals: Sequence[Point] = ()) -> Work[Trace]:
        """The route between the ends that are given, or else those that the picture shows."""
        floor = self.outline.sheet.mask(self.outline.floor)
        first, lasts = self._ends(floor, start, goals)
        outline = self.outline.cleared(end.at for end in (first, *lasts))
        sheet, reach = outline.sheet, round(outline.width)
        clear = outline.floor & ~sheet.grown(outline.walls, int(_CRACK * outline.width))
        for end in first, *lasts:
            clear |= sheet.spread(sheet.pixel(end.at), outline.floor, reach // 2)
        rows = pack_rows(sheet.mask(sheet.all ^ clear).data, sheet.width)
        maze = Maze(sheet.width, rows, first.at, tuple(end.at for end in lasts))
        solution = yield from solve_in_slices(maze, diagonal=True)
        last = next((end for end in lasts if [end.at] == solution.path[-1:]), lasts[0])
        if not solution.path and any(_is_buried(end, outline) for end in (first, last)):
            raise mark_or_wall()
        if not solution.path and outline.parts > _MOST_PARTS:
            raise bridged(outline.parts)
        if not solution.path and {first.source, last.source} & {"openings", "centre"}:
            raise unclear_ends("no passage joins what seem to be its ends")
        path = _smoothed(solution.path, outline) if solution.path else []
        used = [end.at for end in (first, *lasts)]
        return Trace(
            self.in_picture(first.at),
            self.in_picture(last.at),
            first.source,
            last.source,
            [outline.view.in_picture(*point) for point in path],
            solution.expanded,
            [_whole(mark.at) for mark in self.marks if self._on_floor(floor, mark.at) not in used],
            max(1.5, self.passage / 4),
        )

    @property
    def passage(self) -> float:
        """How wide one is, in the picture's pixels."""
        return self.outline.width * self.outline.view.matrix[0]

    def in_picture(self, point: Point) -> Point:
        return _whole(self.outline.view.in_picture(point[0] + 0.5, point[1] + 0.5))

    def _ends(
        self, floor: Plane, start: Point | None, goals: Sequence[Point]
    ) -> tuple[_End, list[_End]]:
        outline = self.outline
        placed = {self._on_floor(floor, mark.at): mark for mark in self.marks}
        marks = [mark._replace(at=at) for at, mark in placed.items() if at]
        green, others = ends_among(marks)
        shown = [_End(door, "openings") for door in outline.doors]
        if green and others:
            shown = [_End(_whole(mark.at), "marks") for mark in (green, others[0])]
        elif (
            len(shown) == 1
            and len(marks) == 1
            and dist(marks[0].at, shown[0].at) > 3 * outline.width
        ):
            shown.insert(0 if green else 1, _End(_whole(marks[0].at), "marks"))
        elif len(shown) == 1 and outline.centre:
            shown.append(_End(outline.centre, "centre"))
        elif len(shown) == 2 and green:
            shown.sort(key=lambda end: dist(end.at, green.at))
        first = start and self._given(floor, "start", start)
        lasts = [self._given(floor, "goal", goal) for goal in goals]
        if first and lasts:
            return first, lasts
        if len(shown) != 2:
            count = len(outline.doors)
            raise unclear_ends(f"its outer wall has {count or 'no'} opening{'s' * (count != 1)}")
        if first:
            return first, [
                max(shown[::-1], key=lambda end: dist(end.at, first.at) > outline.width * 2)
            ]
        if lasts:
            return max(shown, key=lambda end: dist(end.at, lasts[0].at) > outline.width * 2), lasts
        return shown[0], shown[1:]

    def _given(self, floor: Plane, field: str, point: Point) -> _End:
        at = self._on_floor(floor, (point[0] + 0.5, point[1] + 0.5))
        if at is None:
            raise off_maze(field, point)
        return _End(at, "options")

    def _on_floor(self, floor: Plane, spot: Spot) -> Point | None:
        """The pixel of the sheet for a place in a passage, on a wall's edge or before a door."""
        outline = self.outline
        x, y = _whole(outline.view.in_view(*spot))

        def is_floor(point: Point) -> bool:
            u, v = point
            return (
                0 <= u < floor.width
                and 0 <= v < floor.height
                and floor.data[v * floor.width + u] > 0
            )

        if is_floor((x, y)):
            return x, y
        is_on_sheet = 0 <= x < floor.width and 0 <= y < floor.height
        is_wall = is_on_sheet and outline.walls & outline.sheet.pixel((x, y))
        door = min(outline.doors, key=lambda door: dist(door, (x, y)), default=None)
        if door and dist(door, (x, y)) <= (1 if is_wall else 4) * outline.width:
            return door
        steps = range(-round(outline.width / 2), round(outline.width / 2) + 1) if is_wall else ()
        near = filter(is_floor, ((x + u, y + v) for u in steps for v in steps))
        return min(near, key=lambda point: dist(point, (x, y)), default=None)


def _is_buried(end: _End, outline: Outline) -> bool:
    """Whether a mark has only the hole that it left, in what was taken for wall."""
    sheet = outline.sheet
    room = sheet.spread(sheet.pixel(end.at), outline.floor, 2 * round(outline.width))
    return end.source == "marks" and 2 * room.bit_count() < outline.width**2


def _whole(spot: Spot) -> Point:
    return int(spot[0] // 1), int(spot[1] // 1)


def _smoothed(pixels: list[Point], outline: Outline) -> list[Spot]:
    """The route eased towards the middle of its passages. No step of it ever touches a wall."""
    sheet, deepest = outline.sheet, max(1, round(outline.width / 2))
    layers = (sheet.all ^ sheet.grown(outline.walls, depth) for depth in range(1, deepest))
    room = sheet.mask(outline.floor).plus(*(sheet.mask(each & outline.floor) for each in layers))

    def room_at(x: float, y: float) -> int:
        return room.data[int(y) * room.width + int(x)]

    def is_clear(a: Spot, b: Spot) -> bool:
        steps = int(3 * dist(a, b)) + 1
        dx, dy = (b[0] - a[0]) / steps, (b[1] - a[1]) / steps
        return all(room_at(a[0] + dx * step, a[1] + dy * step) for step in range(steps + 1))

    middles = [(x + 0.5, y + 0.5) for x, y in pixels]
    path, stride = middles[:1], max(1, round(outline.width / 4))
    for at in range(0, len(middles) - 1, stride):
        stretch = middles[at + 1 : at + stride + 1]
        path += stretch[-1:] if is_clear(path[-1], stretch[-1]) else stretch
    for turn in range(_ROUNDS):
        for at in range(1, len(path) - 1):
            before, (x, y), after = path[at - 1 : at + 2]
            least = min(room_at(x, y), round(0.35 * outline.width))
            u, v = (before[0] + 2 * x + after[0]) / 4, (before[1] + 2 * y + after[1]) / 4
            dx, dy = after[1] - before[1], before[0] - after[0]
            if turn < _ROUNDS - 3 and (length := hypot(dx, dy)):
                dx, dy = dx / length, dy / length
                side = room_at(x + dx, y + dy) - room_at(x - dx, y - dy)
                is_cramped = room_at(x, y) < 0.4 * outline.width
                u, v = (x, y) if is_cramped and side else (u, v)  # a hairpin must first open out
                u, v = u + dx * max(-1, min(side, 1)), v + dy * max(-1, min(side, 1))
            if room_at(u, v) >= least and is_clear(before, (u, v)) and is_clear((u, v), after):
                path[at] = u, v
    return path
