"""A maze of cells and walls: fit lines to the ink, read each wall, and check what was read."""

from collections.abc import Iterator
from itertools import chain, pairwise, product
from typing import NamedTuple

from meiro.errors import MeiroError
from meiro.formats.readers.pictures.grid import Grid
from meiro.formats.readers.pictures.marks import cell_to_cell, drawn_route
from meiro.formats.readers.pictures.planes import Span, Sums, quantile
from meiro.formats.readers.pictures.refusals import mark_or_wall, too_coarse
from meiro.formats.readers.pictures.rulings import Ruling, parting, peaks, ruling
from meiro.formats.readers.pictures.sight import Sight
from meiro.maze import DIRECTIONS, Point, pack_rows

Tones = list[list[float]]  # one for each tile

_CLEAR_GAP = 0.22  # between the darkest opening and the faintest wall, where a usual wall is 1
_NARROW_GAP = 0.04  # enough if the maze is perfect, which one misread wall would spoil
_FAINT = 0.36  # no opening is darker than this
_RIDGE, _SURE_RIDGE = 0.08, 0.25  # beside a mark, so much may be a wall, and so much is one
_HAIRLINE = 1.25  # pixels; shrinking a picture can drop such a line altogether


class _Axis(NamedTuple):
    """The windows through which tiles are looked at along one axis: line, cell, line …"""

    whole: list[Span]
    thirds: list[Span]  # three for each cell, or one if it is small


def read_lattice(sight: Sight) -> Grid | MeiroError | None:
    """The grid; or an error if there is one that cannot be made out; or None."""
    trouble = None
    for across, down, is_guess in _rulings(sight):
        found = _read(sight, across, down)
        if isinstance(found, Grid) and (not is_guess or found.is_perfect()):
            return found.trimmed() if found.wall == "light" else found
        if isinstance(found, MeiroError) and not is_guess:
            trouble = trouble or found
    return trouble


def _rulings(sight: Sight) -> Iterator[tuple[Ruling, Ruling, bool]]:
    tried = []
    for share in 0.13, 0.3, 0.05:  # a drawn route makes low peaks, and so do very faint walls
        columns, rows = (peaks(profile, share) for profile in sight.profiles)
        across, down = ruling(columns), ruling(rows)
        if not across or not down or (across, down) in tried:
            continue
        tried.append((across, down))
        if (
            across.thickness > 0.6 * across.pitch
            and _strays(columns, across) + _strays(rows, down) > 2
        ):
            continue  # such thick walls may be the paper round a part of something else
        finer, coarser = sorted([across.pitch, down.pitch])
        if coarser > 1.4 * finer:  # a small maze may have no wall at all on some line
            square = ruling(columns, finer), ruling(rows, finer)
            if square[0] and square[1]:
                yield square[0], square[1], True
        # A wrong pitch can repeat rows and still give a perfect maze, so a stretch must be plain.
        is_regular = len(columns) == len(across.lines) and len(rows) == len(down.lines)
        if coarser < (1.75 if is_regular else 1.15) * finer:
            yield across, down, share != 0.13 or coarser > 1.15 * finer


def _strays(spans: list[Span], lines: Ruling) -> int:
    return sum(high < lines.lines[0] or low > lines.lines[-1] for low, high in spans)


def _axis(lines: Ruling) -> _Axis:
    thickness, pitch = lines.thickness, lines.pitch
    is_thin = thickness < 0.4 * pitch
    reach = thickness / 2 + 0.3 + 0.03 * pitch if is_thin else max(0.5, 0.3 * thickness)
    whole: list[Span] = []
    thirds: list[Span] = []
    for before, after in pairwise(lines.lines):
        room = (after - before - thickness) / 2
        half, middle = max(0.5, 0.85 * room - 0.9), (before + after) / 2
        whole += [(before - reach, before + reach), (middle - half, middle + half)]
        parts = 3 if pitch - thickness >= 8 else 1
        thirds += pairwise(middle - half + 2 * half * at / parts for at in range(parts + 1))
    return _Axis([*whole, (lines.lines[-1] - reach, lines.lines[-1] + reach)], thirds)


def _tones(sums: Sums, xs: _Axis, ys: _Axis) -> tuple[Tones, Tones]:
    """Each tile's tone, and for a wall that of its faintest third: a wall has no hole in it."""
    means = sums.means(xs.whole, ys.whole)
    least = [row[:] for row in means]
    if len(xs.thirds) > len(xs.whole) // 2:
        for y, row in enumerate(sums.means(xs.thirds, ys.whole[::2])):
            least[2 * y][1::2] = map(min, row[::3], row[1::3], row[2::3])
    if len(ys.thirds) > len(ys.whole) // 2:
        parts = sums.means(xs.whole[::2], ys.thirds)
        for y in range(len(parts) // 3):
            least[2 * y + 1][::2] = map(min, *parts[3 * y : 3 * y + 3])
    return means, least


def _read(sight: Sight, across: Ruling, down: Ruling) -> Grid | MeiroError | None:
    xs, ys = _axis(across), _axis(down)
    width, height = len(xs.whole), len(ys.whole)
    covered = (across.lines[-1] - across.lines[0]) * (down.lines[-1] - down.lines[0])
    if 5 * covered < sight.view.width * sight.view.height:
        return None
    slots = [(x, y) for y in range(height) for x in range(1 - y % 2, width, 2)]
    inner = [(x, y) for x, y in slots if 0 < x < width - 1 and 0 < y < height - 1]
    cells = list(product(range(1, width, 2), range(1, height, 2)))
    tints = sight.tints(xs.whole, ys.whole)
    coloured = _coloured_lines(tints, inner, cells)
    colour_is_wall = bool(coloured) and _are_whole(coloured, *_tones(sight.full, xs, ys))
    sums = sight.full if colour_is_wall else sight.plain
    means, least = _tones(sums, xs, ys)
    paper = quantile((means[y][x] for x, y in cells), 0.4)
    usual = [  # of a wall that lies, and of one that stands
        max(quantile((least[y][x] for x, y in slots if y % 2 == odd), 0.8) - paper, 1e-9)
        for odd in (0, 1)
    ]
    if min(usual) < 6:
        return None
    strength = [[(tone - paper) / usual[y % 2] for tone in row] for y, row in enumerate(least)]
    ridges: dict[Point, float] = {}
    if tints and not colour_is_wall and 2.5 * across.thickness < across.pitch < 16:
        ridges = _ridges_beside_marks(tints, sight.dark.means(xs.whole, ys.whole), min(usual))
    for (x, y), ridge in ridges.items():
        if ridge > _SURE_RIDGE:
            strength[y][x] = max(strength[y][x], 1)
    level, gap = parting([strength[y][x] for x, y in inner], 0.3)
    walls = [bytearray(value > level for value in row) for row in strength]
    frame = _read_frame(strength, walls)
    if frame is None or _goes_on(sums, across, down, paper + min(usual) / 2):
        return None

    # Redraw it: cells are clear, walls are whole, and each wall ends on posts.
    line_share = min(1, 1.2 * (xs.whole[0][1] - xs.whole[0][0]) / (xs.whole[1][1] - xs.whole[1][0]))
    blots, solid = [], 0
    for x, y in cells:
        is_shut = walls[y][x - 1] and walls[y][x + 1] and walls[y - 1][x] and walls[y + 1][x]
        walls[y][x] = bool(is_shut) and strength[y][x] > 0.7
        solid += walls[y][x]
        if not walls[y][x] and strength[y][x] > 0.4 * line_share:
            blots.append((x, y))
    if tints and not colour_is_wall:  # a dull mark is neither coloured nor the walls' ink
        dark = sight.dark.means(xs.whole, ys.whole)
        ground = quantile((dark[y][x] for x, y in cells), 0.5) + 0.25 * min(usual)
        dull = [(x, y) for x, y in cells if dark[y][x] > ground and not walls[y][x]]
        blots = sorted({*blots, *dull}) if len({*blots, *dull}) == 2 else blots
    broken = [
        (x, y)
        for x, y in slots
        if walls[y][x] and least[y][x] - paper < 0.6 * (means[y][x] - paper)
    ]
    outer = set(slots).difference(inner)
    for x, y in _marked_doors(tints, outer) if tints else ():
        walls[y][x] = False
    broken = [(x, y) for x, y in broken if walls[y][x]]
    doors = [(x, y) for x, y in outer if not walls[y][x] or (x, y) in broken]
    if len(doors) == 2 and all(strength[y][x] < 0.5 for x, y in doors):
        for x, y in doors:  # an arrow or a letter stands in it
            walls[y][x] = False
        broken = [slot for slot in broken if slot not in doors]
    bare, unjoined = _read_posts(strength, walls, across.thickness >= max(3, 0.4 * across.pitch))
    opened = sum(not walls[y][x] for x, y in inner)
    if opened < 0.7 * (len(cells) - solid - 1) or 4 * solid > len(cells):
        return None  # a table, graph paper, or blocks with lines between them

    route = [] if colour_is_wall else drawn_route(walls, tints, sight, xs.whole, ys.whole)
    route = cell_to_cell(route, tints, set(inner))
    grid = Grid(
        pack_rows(b"".join(walls), width),
        [(low + high) / 2 for low, high in xs.whole],
        [(low + high) / 2 for low, high in ys.whole],
        sight.view,
        sight.wall,
        blots,
        route if route[2:] else (),
        across.thickness / across.pitch,
        colour_is_wall,
        any(lines.lines[0] > 1.2 * lines.thickness + 1 for lines in (across, down)),
    )
    if opened == len(inner) and not (tints and tints[1][1] and tints[-2][-2]):
        return None  # an empty box, unless it is one corridor with a mark at each end
    if grid.doors() > max(4, len(cells) ** 0.5 / 4):
        return None
    if grid.has_moat() or (grid.doors() > 2 and _has_open_side(walls)):
        return None
    is_vouched_for = grid.doors() in (0, 2) and grid.is_perfect()
    if not is_vouched_for and _has_stray_wall(sums, across, down, walls, slots):
        return None
    if len(cells) >= 25 and grid.is_perfect() and gap >= _NARROW_GAP and frame:
        return grid
    if _is_half_pitch(bare, len(cells)):
        return None
    if (
        broken
        or (unjoined > len(cells) // 50 and across.thickness > 0.06 * across.pitch)
        or len(blots) > max(2 * (len(cells) > 3), len(cells) // 25)
    ):
        return None
    if len(blots) > 2 and grid.report().passage_regions > 1:
        return too_coarse() if across.pitch < 8 else mark_or_wall()
    if grid.doors() not in (0, 2) and across.pitch < 12 and not tints and not grid.is_perfect():
        return too_coarse()  # flaws both inside and in the frame are likelier to be ours
    has_marks = tints and any(tints[y][x] > 0.5 for x, y in cells)
    if across.pitch < 8 and has_marks and not grid.is_perfect():
        return too_coarse()  # so small, a blurred mark can wipe out the walls round it
    is_hairline = min(across.thickness, down.thickness) < _HAIRLINE
    has_lost_line = is_hairline and (bare or not grid.is_perfect()) and _lacks_line(walls)
    # Shrinking leaves some thin walls half as strong as others, and the gap may lie above those.
    has_faint_wall = across.pitch < 12 and level - gap / 2 > _FAINT
    has_faint_ridge = any(ridge > _RIDGE and not walls[y][x] for (x, y), ridge in ridges.items())
    if has_lost_line or ((has_faint_wall or has_faint_ridge) and not grid.is_perfect()):
        return too_coarse()
    if gap < _CLEAR_GAP or not frame:
        return too_coarse() if across.pitch < 12 else None
    return grid if 2 * len(bare) <= len(cells) else None


def _has_stray_wall(
    sums: Sums, across: Ruling, down: Ruling, walls: list[bytearray], slots: list[Point]
) -> bool:
    """Whether a gap has a wall just beside its line, as when drawn by hand or on a curled page."""
    if any(lines.pitch < max(12, 4 * lines.thickness) for lines in (across, down)):
        return False

    def widened(lines: Ruling) -> _Axis:
        axis, reach = _axis(lines), 0.3 * lines.pitch
        axis.whole[::2] = [(line - reach, line + reach) for line in lines.lines]
        return axis

    _, least = _tones(sums, widened(across), widened(down))
    gaps, shut = ([least[y][x] for x, y in slots if walls[y][x] == kind] for kind in (0, 1))
    usual_gap, usual_wall = quantile(gaps, 0.5), quantile(shut, 0.5)
    return max(gaps) - usual_gap > 0.5 * (usual_wall - usual_gap)


def _coloured_lines(tints: Tones, inner: list[Point], cells: list[Point]) -> list[Point]:
    """Coloured walls lie on the lines alone. Marks and routes lie in cells too."""
    if not tints:
        return []
    lines = [(x, y) for x, y in inner if tints[y][x] > max(0.1, 2 * _beside(tints, x, y))]
    return lines if len(lines) > max(2, sum(tints[y][x] > 0.5 for x, y in cells)) else []


def _are_whole(slots: list[Point], means: Tones, least: Tones) -> bool:
    """Whether ink runs along most of them, and is not the dots of a route that crosses them."""
    return 2 * sum(least[y][x] > 0.6 * means[y][x] for x, y in slots) > len(slots)


def _marked_doors(tints: Tones, outer: set[Point]) -> list[Point]:
    """Where a spot of colour stands in the frame. It may be as dark as the walls."""
    right, bottom = len(tints[0]) - 2, len(tints) - 2
    within = {(x, y): tints[min(max(y, 1), bottom)][min(max(x, 1), right)] for x, y in outer}
    doors = [(x, y) for x, y in outer if tints[y][x] > max(0.3, 2 * within[x, y])]
    return doors if len(doors) <= 2 else []


def _beside(tones: Tones, x: int, y: int) -> float:
    return max(tones[y][x - 1], tones[y][x + 1]) if y % 2 else max(tones[y - 1][x], tones[y + 1][x])


def _ridges_beside_marks(tints: Tones, dark: Tones, usual: float) -> dict[Point, float]:
    """A mark's colour runs into the thin walls round it, but leaves them darker than both sides."""
    width, height = len(dark[0]), len(dark)
    ridges = {}
    for x, y in product(range(1, width, 2), range(1, height, 2)):
        for u, v in DIRECTIONS.values() if tints[y][x] > 0.6 else ():
            is_inner = 0 < x + 2 * u < width and 0 < y + 2 * v < height
            sides = dark[y][x] + (dark[y + 2 * v][x + 2 * u] if is_inner else 0)
            ridges[x + u, y + v] = (dark[y + v][x + u] - sides / 2) / usual
    return ridges


def _read_frame(strength: Tones, walls: list[bytearray]) -> bool | None:
    """Read each side against its own ink. Whether its doors are plain; None if it is no frame."""
    width, height = len(walls[0]), len(walls)
    sides = [[(x, y) for x in range(1, width, 2)] for y in (0, height - 1)]
    sides += [[(x, y) for y in range(1, height, 2)] for x in (0, width - 1)]
    is_plain, gaps = True, 0
    for side in sides:
        inks = [strength[y][x] - _shade(strength, x, y) for x, y in side]
        usual = min(1.3, max(0.35, quantile(inks, 0.6)))
        level, gap = parting([ink / usual for ink in inks], 0)
        for (x, y), ink in zip(side, inks, strict=True):
            walls[y][x] = ink / usual > level
        opened = sum(not walls[y][x] for x, y in side)
        if opened > max(2, 0.4 * len(side)) or opened == len(side) > 1:
            return None
        is_plain, gaps = is_plain and gap >= _CLEAR_GAP, gaps + opened
    return is_plain if gaps <= max(4, 0.12 * (width + height)) else None


def _shade(strength: Tones, x: int, y: int) -> float:
    """How dark the paper is in the cells nearest a tile of the frame."""
    rows = strength[max(1, y - 2 | 1) : y + 3 : 2]
    lightest = min(tone for row in rows for tone in row[max(1, x - 2 | 1) : x + 3 : 2])
    return lightest if 0 < lightest < 0.6 else 0  # darker cells are solid


def _goes_on(sums: Sums, across: Ruling, down: Ruling, level: float) -> bool:
    """Whether walls run on past the frame, which is then only a line inside a larger maze."""
    for lines, other, length, is_across in (
        (across, down, sums.width, True),
        (down, across, sums.height, False),
    ):
        windows = _axis(other).whole
        for edge, way in (lines.lines[0], -1), (lines.lines[-1], 1):
            root = edge + way * (0.65 * lines.thickness + 0.15 * (lines.pitch - lines.thickness))
            middle = edge + way * (0.6 * lines.pitch + lines.thickness / 4)
            if 0 < middle < length:
                # A caption has ink at the middle of the next cell too, but not at the root.
                strips = [(root - 1, root + 1), (middle - 0.5, middle + 0.5)]
                found = sums.means(strips, windows) if is_across else sums.means(windows, strips)
                tones = list(map(min, found) if is_across else map(min, *found))
                ground = quantile(tones[1::2], 0.5)
                if sum(tone > ground + level for tone in tones[::2]) > 1:
                    return True
    return False


def _read_posts(strength: Tones, walls: list[bytearray], is_tiled: bool) -> tuple[list[Point], int]:
    """The posts that have neither wall nor ink, and how many have a wall but no ink.

    Every post stands, but for a bare one among thick tiles: there the picture shows a square.
    """
    width, height = len(walls[0]), len(walls)
    bare, unjoined = [], 0
    for x, y in product(range(0, width, 2), range(0, height, 2)):
        if strength[y][x] < 0.25:
            around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
            is_joined = any(0 <= u < width and 0 <= v < height and walls[v][u] for u, v in around)
            walls[y][x] = not is_tiled
            bare += [] if is_joined else [(x, y)]
            unjoined += is_joined
        else:
            walls[y][x] = True
    return bare, unjoined


def _is_half_pitch(bare: list[Point], cells: int) -> bool:
    """Whether only every other line has its posts, so that a drawn route made those between."""
    return len(bare) > max(8, cells / 10, 10 * sum(x % 4 == y % 4 == 0 for x, y in bare))


def _has_open_side(walls: list[bytearray]) -> bool:
    """Whether an outermost passage runs out at both ends, as between a maze and its caption."""
    sides = walls[1], walls[-2], [row[1] for row in walls], [row[-2] for row in walls]
    return not all(map(any, sides))


def _lacks_line(walls: list[bytearray]) -> bool:
    lying = (row[1::2] for row in walls[::2])
    standing = zip(*(row[::2] for row in walls[1::2]), strict=True)
    return not all(map(any, chain(lying, standing)))
