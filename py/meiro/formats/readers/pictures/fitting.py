"""The search for a maze at one scale: each ink, each figure in that, and each view of it."""

from collections.abc import Iterator, Sized
from math import dist

from meiro.cells import is_lattice
from meiro.errors import MeiroError
from meiro.formats.readers.likeness import is_framed
from meiro.formats.readers.pictures import refusals
from meiro.formats.readers.pictures.blocks import read_blocks
from meiro.formats.readers.pictures.doubts import (
    MOST_SPOTS,
    has_lost_mark,
    is_blurred,
    is_inverse,
    is_part,
    is_scrap,
    is_too_plain,
    stray_cells,
    takes_in_margin,
)
from meiro.formats.readers.pictures.exact import is_qr_code
from meiro.formats.readers.pictures.figures import Figure, all_ink, figures_in
from meiro.formats.readers.pictures.freehand import find_drawing
from meiro.formats.readers.pictures.grid import Grid, likelier
from meiro.formats.readers.pictures.grid_ends import maze_of, on_tiles
from meiro.formats.readers.pictures.ink import Ink, inked, inks
from meiro.formats.readers.pictures.lattice import read_lattice
from meiro.formats.readers.pictures.marks import Mark, marks_in
from meiro.formats.readers.pictures.pieces import run_length
from meiro.formats.readers.pictures.planes import Box, Plane, otsu
from meiro.formats.readers.pictures.raster import Channels
from meiro.formats.readers.pictures.regions import Sheet
from meiro.formats.readers.pictures.sight import Sight
from meiro.formats.readers.pictures.tracing import Drawing
from meiro.formats.readers.pictures.views import View, views_of
from meiro.maze import Maze, Point
from meiro.slices import Work

_NARROWEST = 4  # pixels across a passage that is to be followed in pixels

_Found = tuple[Box, Grid]  # a figure's place, and what was read there


class Fitting:
    class Several(Exception):
        def __init__(self, first: Box) -> None:
            self.first = first

    def __init__(self, channels: Channels, wall: str | None) -> None:
        self._channels, self.box = channels, channels.red.box
        self._walls = [wall] if wall in ("dark", "light") else ["dark", "light"]
        self._inks: dict[str, tuple[list[Ink], Iterator[Ink]]] = {}
        self._figures: dict[Plane, list[Figure]] = {}
        self._tried: set[tuple[View, Plane]] = set()
        self._read_in: dict[str, Ink] = {}
        self.trouble: MeiroError | None = None  # a grid was seen, but could not be made out

    def grid(self, *, has_ends: bool) -> Work[Grid | None]:
        found: dict[str, Grid | None] = {}
        for wall in self._walls:
            found[wall] = grid = yield from self._lattice(wall)
            if grid and grid.is_sure() and not self._is_mostly_dark():
                break
        dark, light = found.get("dark"), found.get("light")
        if light and light.is_sure() and light.is_perfect() and self._is_mostly_dark():
            return light  # dark is the paper, even if some view of it looks like a maze
        grid = likelier(dark, light)
        if grid and not grid.is_negative():
            return grid
        if len(self._walls) == 2 and (grid := self._in_white_frame()):
            return grid
        for wall in self._walls:
            yield 0.8
            found[wall] = self._blocks(wall, has_ends=has_ends and wall == self._walls[0])
        return likelier(found.get("dark"), found.get("light"))

    def maze(self, grid: Grid, *, has_ends: bool) -> tuple[Maze, list[Point]] | None:
        """The maze and the marks that are not its ends; None if the ends cannot be trusted."""
        marks = self.marks(grid)
        maze, unused = maze_of(grid, marks)
        if not has_ends and has_lost_mark(grid, marks, maze, self._channels):
            self.trouble = refusals.too_coarse()
            return None
        return maze, unused

    def marks(self, grid: Grid) -> list[Mark]:
        """The marks on the tiles of a grid, with those too pale or dull to stand out as ink."""
        ink = self._read_in[grid.wall]
        marks = on_tiles(grid, [mark for mark, _ in marks_in(ink, self._channels)])
        strays = {} if is_blurred(grid) or grid.route else stray_cells(grid, self._channels)
        for x, y in set(grid.blots[:4]) - {mark.at for mark in marks} - set(strays):
            u, v = map(int, grid.view.in_picture(grid.xs[x], grid.ys[y]))
            red, green, blue = (plane.data[v * plane.width + u] for plane in self._channels)
            if green > max(red, blue) + 4:
                marks.append(Mark((x, y), "green"))
        unseen = (tile for tile in strays if all(dist(tile, mark.at) > 1 for mark in marks))
        is_spare = sum(not mark.is_weak for mark in marks) >= 2
        return [*marks, *(Mark(tile, strays[tile], is_weak=is_spare) for tile in unseen)]

    def is_blank(self) -> bool:
        return all(max(plane.data) - min(plane.data) < 12 for plane in self._channels)

    def is_fine(self) -> bool:
        """Whether there is detail that a closer look might make out."""
        mask = inked(next(self._each_ink(self._walls[0])).full)
        return bool(self.trouble) or max(run_length(mask, 0), run_length(mask, 1)) < 7

    def _is_mostly_dark(self) -> bool:
        sample = self._channels.green.sample()
        level = otsu(sample)
        return 3 * sum(value < level for value in sample) > 2 * len(sample)

    def _each_ink(self, wall: str) -> Iterator[Ink]:
        made, more = self._inks.setdefault(wall, ([], inks(self._channels, wall)))
        yield from made[:]
        for ink in more:
            made.append(ink)
            yield ink

    def _figures_in(self, mask: Plane) -> list[Figure]:
        if mask not in self._figures:
            self._figures[mask] = figures_in(mask)
        return self._figures[mask]

    def _candidates(self, mask: Plane, until: Sized = ()) -> Iterator[Figure]:
        """The figures; then, while `until` is empty, what pale lines may have cut to bits."""
        figures = self._figures_in(mask)
        yield from figures
        for radius, enough in (3, 0.97), (1, 0.5):  # the wider bridge may reach a caption too
            held = mask.crop(figures[0].box).data.count(1) if figures else 0
            if until or held >= enough * mask.data.count(1):
                return
            sheet = Sheet(mask.width, mask.height)
            bridged = sheet.mask(sheet.shrunk(sheet.grown(sheet.region(mask), radius), radius))
            boxes = [figure.box for figure in figures]
            yield from (each for each in self._figures_in(bridged)[:2] if each.box not in boxes)

    def _lattice(self, wall: str) -> Work[Grid | None]:
        found = yield from self._first_lattice(wall)
        if found and found[1].colour_is_wall:
            # A title bar's grey was taken for the walls' colour, so marks would pass for wall.
            self._inks[wall] = [], inks(self._channels, wall, found[0])
            self._tried.clear()
            found = yield from self._first_lattice(wall)
        if found and found[1].doors() not in (0, 2):
            found = yield from self._with_plainer_frame(found, wall)
        if found and found[1].colour_is_wall and 0 < len(found[1].solid_cells()) <= MOST_SPOTS:
            self.trouble = refusals.mark_or_wall()
            return None
        return found[1] if found else None

    def _with_plainer_frame(self, found: _Found, wall: str) -> Work[_Found]:
        """A perfect maze vouches for its walls but not for its doors, so other views are asked."""
        grid, ink, trouble = found[1], self._read_in[wall], self.trouble
        while other := (yield from self._first_lattice(wall)):
            if other[1].inside() == grid.inside() and other[1].doors() in (0, 2):
                return other
        self._read_in[wall], self.trouble = ink, trouble
        return found

    def _first_lattice(self, wall: str) -> Work[_Found | None]:
        for ink in self._each_ink(wall):
            # Colour may be wall, or else a route that looks like one: try with it and without.
            ways = (ink.full, ink.plain), (ink.full, ink.full), (ink.plain, ink.plain)
            for outline, tone in ways if 1 in ink.vivid.data else dict.fromkeys(ways[1::-1]):
                mask = inked(outline)
                grids: list[_Found] = []
                perfect: list[Grid] = []
                for figure in self._candidates(mask, until=perfect):
                    yield 0.3 if wall == "dark" else 0.6
                    # What was read may be only an island in this figure, unless it is perfect.
                    is_whole = grids and figure.box.holds(grids[0][0])
                    if is_whole and grids[0][1].is_perfect():
                        continue
                    if grids and not is_whole and not _is_rival(figure.box, grids[0][0]):
                        continue
                    grid = self._lattice_in(figure, ink, tone)
                    if grid and not self._is_scrap(grid, figure.box, mask):
                        grids = [*([] if is_whole else grids), (figure.box, grid)]
                        perfect += filter(Grid.is_perfect, [grid])
                if grids[1:]:
                    raise self.Several(grids[0][0])
                if grids:
                    self._read_in[wall] = ink
                    return grids[0]
        return None

    def _lattice_in(self, figure: Figure, ink: Ink, tone: Plane) -> Grid | None:
        for view in views_of(figure, tone):
            if (view, tone) in self._tried:
                continue
            self._tried.add((view, tone))
            found = read_lattice(Sight(ink, tone, view))
            if not isinstance(found, Grid):
                self.trouble = self.trouble or found
            elif not is_part(found, tone) and not takes_in_margin(found):
                return found
        return None

    def _in_white_frame(self) -> Grid | None:
        """Light walls on a light page have no outline, so the dark passages must place them."""
        mask, ink = inked(next(self._each_ink("dark")).full), next(self._each_ink("light"))
        wall = round(run_length(mask, 0))
        figures = self._figures_in(mask) if wall >= 8 else []
        if not figures or mask.crop(figures[0].box).data.count(1) < 0.9 * mask.data.count(1):
            return None
        in_axes, round_passages = (figures[0].box.grown(by) for by in (-2, wall - 2))
        for box in round_passages.within(self.box), in_axes:
            grid = read_lattice(Sight(ink, ink.plain, View.of(box)))
            if isinstance(grid, Grid) and grid.doors() in (0, 2) and grid.is_perfect():
                self._read_in["light"] = ink
                return grid
        return None

    def _is_scrap(self, grid: Grid, box: Box, mask: Plane) -> bool:
        return is_scrap(grid, box, mask) or is_too_plain(grid, self._channels)

    def _blocks(self, wall: str, *, has_ends: bool) -> Grid | None:
        # Relighting would take a mass of wall for a shadow.
        ink = next(ink for ink in self._each_ink(wall) if not ink.is_relit)
        mask = inked(ink.full)
        figures = [*self._candidates(mask), *all_ink(mask)]
        boxes = [box for box, _ in figures if 4 * box.width > figures[-1].box.width]
        for box in dict.fromkeys([*boxes, self.box]):
            sights = (
                Sight(ink, tone, View.of(box)) for tone in dict.fromkeys([ink.full, ink.plain])
            )
            grid = next(filter(None, map(read_blocks, sights)), None)
            if not grid or is_qr_code(grid) or self._is_scrap(grid, box, mask):
                continue
            if is_part(grid, ink.plain) or is_inverse(grid):
                continue
            self._read_in[wall] = ink
            if is_framed(grid.width, grid.rows):
                is_likely = wall == self._walls[0] or is_lattice(grid.width, grid.rows)
                if is_likely and not grid.has_moat() and not grid.is_negative():
                    return grid
                continue
            is_whole = wall == self._walls[0] and box.holds(figures[-1].box)
            if is_whole and not grid.has_moat() and (has_ends or len(self.marks(grid)) == 2):
                return grid
        return None

    def drawing(self, *, has_ends: bool) -> Drawing | None:
        is_told = len(self._walls) == 1
        for wall in self._walls:
            for ink in sorted(self._each_ink(wall), key=lambda ink: not ink.is_relit):
                found = find_drawing(ink, self._channels, has_ends=has_ends, is_told=is_told)
                if found and found.outline.width < _NARROWEST:
                    self.trouble = refusals.too_coarse()
                elif found:
                    return found
        return None


def _is_rival(box: Box, first: Box) -> bool:
    return not box.meets(first) and 4 * box.width * box.height > first.width * first.height
