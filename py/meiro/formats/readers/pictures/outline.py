"""A maze with no square grid: which pixels are wall, which are inside, and its doors."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from meiro.formats.readers.pictures.figures import Figure
from meiro.formats.readers.pictures.pieces import Piece, painted, pieces_of, run_length
from meiro.formats.readers.pictures.planes import Box, Plane, Spot
from meiro.formats.readers.pictures.regions import Sheet
from meiro.formats.readers.pictures.views import View
from meiro.maze import Point

_ROOMY = 11  # pixels across a passage; a finer picture is shrunk to about this
_FEWEST_ROOMS = 15  # squares as wide as a passage: anything with less is a letter or a sign
_MOST_DOORS = 8
_MOST_SCRAPS = 16  # islands and sealed rooms among thick walls: a QR code has dozens


class Outline(NamedTuple):
    sheet: Sheet
    view: View  # where the sheet lies on the picture
    walls: int
    floor: int  # inside, and not wall
    width: float  # of a usual passage
    doors: list[Point]
    centre: Point | None  # of a chamber in the middle
    main_share: float  # how much of the floor the largest passages make up
    parts: int  # how many separate stretches of passage there are
    dots: int  # of the walls, those that are small, round and stand alone

    def cleared(self, ends: Iterable[Point]) -> "Outline":
        """Without the dots at the ends: those are marks, though they are in the walls' ink."""
        sheet, reach = self.sheet, round(self.width)
        near = sheet.grown(sum(map(sheet.pixel, set(ends))), reach // 2)
        marks = sheet.spread(near & self.dots, self.dots, 2 * reach)
        return self._replace(walls=self.walls & ~marks, floor=self.floor | marks)


def outline_of(figure: Figure, mask: Plane) -> Outline | None:
    """None if the figure is not long walls round long passages."""
    box, blank = figure.box, Plane(mask.width, bytes(len(mask.data)))
    large = [piece for piece in figure.pieces if 4 * _span(piece) >= min(box.width, box.height)]
    shell = painted(blank, large, 1).crop(box)
    width = run_length(shell, 0)
    if not width or 3 * sum(piece.area for piece in large) < 2 * mask.crop(box).data.count(1):
        return None
    shrink = max(1, int(width / _ROOMY))
    width /= shrink
    reach = round(1.4 * width) + 1
    margin = reach + 3
    shell, drawn = (_coarse(part, shrink, margin) for part in (shell, mask.crop(box)))
    sheet = Sheet(shell.width, shell.height)
    view = View.of(shell.box).enlarged(
        shrink, box.left - margin * shrink, box.top - margin * shrink
    )

    # Roll a ball that is too big for any door all round the walls. What it covers is outside.
    clear = sheet.mask(sheet.all ^ sheet.grown(sheet.region(shell), reach))
    empty = sheet.mask(0)
    rolled = painted(empty, pieces_of(clear)[:1], 1)
    unwalled = sheet.all ^ sheet.region(shell)
    outside = sheet.spread(sheet.grown(sheet.region(rolled), reach), unwalled, 1)
    walls = sheet.region(drawn)
    loose = walls & ~sheet.region(shell)
    walls ^= sheet.spread(loose & outside, loose, 4 * reach)  # an arrow that points in at a door
    floor = sheet.all & ~outside & ~walls

    rooms = pieces_of(sheet.mask(floor), corners_join=False)
    largest = max((room.area for room in rooms), default=0)
    if largest < _FEWEST_ROOMS * width**2:
        return None
    if 4 * sheet.shrunk(floor, reach).bit_count() > floor.bit_count():
        return None  # open ground: these walls are the border of a page, with the maze inside
    scraps = [each.area for each in rooms] + [each.area / shrink**2 for each in figure.pieces]
    is_chequered = run_length(shell, 1) > 0.6 * width
    if is_chequered and sum(area > width**2 / 2 for area in scraps) > _MOST_SCRAPS:
        return None
    main = sheet.region(painted(empty, [room for room in rooms if 5 * room.area > largest], 1))
    sills = pieces_of(sheet.mask(sheet.spread(outside, unwalled, 2) & main))
    sills = [sill for sill in sills if _span(sill) >= 0.4 * width]
    if len(sills) > _MOST_DOORS or sum(map(_span, sills)) > (sheet.width + sheet.height) / 3:
        return None
    doors = sorted(map(_middle, sills), key=lambda door: door[::-1])
    centre = _chamber(sheet, main, floor | walls, width)
    islands = pieces_of(sheet.mask(loose & walls))
    dots = [each for each in islands if _span(each) <= min(1.2 * width, 1.5 * _girth(each))]
    return Outline(
        sheet,
        view,
        walls,
        floor,
        width,
        doors,
        centre,
        main.bit_count() / floor.bit_count(),
        sum(room.area > 3 * width**2 for room in rooms),
        sheet.region(painted(empty, dots, 1)),
    )


def _span(piece: Piece) -> int:
    return max(piece.box.width, piece.box.height)


def _girth(piece: Piece) -> int:
    return min(piece.box.width, piece.box.height)


def _coarse(mask: Plane, shrink: int, margin: int) -> Plane:
    """Smaller, and in a margin. A pixel is wall if any of those that it stands for is."""
    for _ in "xy":
        rows, merged = list(mask.rows()), []
        for top in range(0, len(rows), shrink):
            either = 0
            for row in rows[top : top + shrink]:
                either |= int.from_bytes(row)
            merged.append(either.to_bytes(mask.width))
        edge = bytes(margin * mask.width)
        mask = Plane(mask.width, b"".join([edge, *merged, edge])).transposed()
    return mask


def _middle(piece: Piece) -> Point:
    """The piece's own pixel that is nearest the middle of its box."""
    aim: Spot = piece.box.middle
    own = ((min(max(int(aim[0]), left), right - 1), y) for y, left, right in piece.runs)
    return min(own, key=lambda point: dist(point, aim))


def _chamber(sheet: Sheet, main: int, inside: int, width: float) -> Point | None:
    """The middle of the maze, if a room there is wider than the passages."""
    runs = [run for piece in pieces_of(sheet.mask(inside)) for run in piece.runs]
    area = sum(right - left for _, left, right in runs)
    x = int(sum((right - left) * (left + right) / 2 for _, left, right in runs) / area)
    y = int(sum((right - left) * row for row, left, right in runs) / area)
    near = Box(x, y, x + 1, y + 1).grown(round(width / 2))
    for room in pieces_of(sheet.mask(sheet.shrunk(main, round(0.55 * width)))):
        if room.box.meets(near) and _span(room) < area**0.5 / 2:
            return _middle(room)
    return None
