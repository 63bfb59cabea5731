"""A map of square blocks in any arrangement, with or without lines ruled between them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise, product

from meiro.cells import is_lattice
from meiro.formats.readers.pictures.grid import Grid
from meiro.formats.readers.pictures.marks import drawn_route
from meiro.formats.readers.pictures.planes import Plane, Span, Sums, quantile
from meiro.formats.readers.pictures.rulings import Ruling, parting, peaks, ruling
from meiro.formats.readers.pictures.sight import Sight
from meiro.maze import Point, pack_rows, row_digits

_FINEST = 3.5  # pixels across a block
_PLAY = 0.22  # of a block: a ruled line shows only on its paler side, which shifts the edge
_CLEAR_GAP = 0.35


def read_blocks(sight: Sight) -> Grid | None:
    changes = _changes(sight.tone), _changes(sight.tone.transposed())
    for across, down in _rulings(changes):
        if grid := _read(sight, across, down):
            return _halved(grid)
    return None


def _changes(tone: Plane) -> list[float]:
    """How much the tone changes at each x, from the left edge to the right."""
    shifted = Plane(tone.width, b"\0" + tone.data[:-1])
    whole = (0, tone.height)
    inner = Sums(tone.less(shifted).plus(shifted.less(tone))).across(whole)[1:]
    edge = max(inner, default=0)
    return [edge, *inner, edge]


def _rulings(changes: Sequence[list[float]]) -> Iterator[tuple[Ruling, Ruling]]:
    for blur in 0, 2, 5:  # enough to make one peak of the two sides of a ruled line
        found = [_edges(profile, blur) for profile in changes]
        own = [lines.pitch for spans in found if (lines := ruling(spans, play=_PLAY))]
        if len(own) == 2 and min(own) >= max(_FINEST, 4 * blur):
            across, down = (ruling(spans, min(own), _PLAY) for spans in found)
            if (
                across
                and down
                and all(
                    lines.lines[-1] - lines.lines[0] > len(profile) - 0.8 * lines.pitch
                    for lines, profile in zip((across, down), changes, strict=True)
                )
            ):
                yield across, down


def _edges(profile: list[float], blur: int) -> list[Span]:
    before = list(accumulate([0.0] * (2 * blur + 1) + profile + [0.0] * (2 * blur)))
    blurred = [high - low for low, high in zip(before, before[2 * blur + 1 :], strict=False)]
    middles = [(low + high - 1) / 2 - blur for low, high in peaks(blurred, 0.06)]
    return [(middle, middle) for middle in middles]


def _windows(lines: Ruling, parts: int) -> list[Span]:
    inset = min(0.4 * lines.pitch, 0.12 * lines.pitch + 1)
    return [
        span
        for low, high in pairwise(lines.lines)
        for span in pairwise(
            low + inset + (high - low - 2 * inset) * at / parts for at in range(parts + 1)
        )
    ]


def _thin_walls(sums: Sums, xs: list[Span], ys: list[Span], clear: set[Point], ink: float) -> int:
    """How many pairs of clear blocks have a line between them, where others in line have none."""
    seams_x, seams_y = ([(a[1], b[0]) for a, b in pairwise(spans)] for spans in (xs, ys))
    standing, lying = sums.means(seams_x, ys), sums.means(xs, seams_y)
    lines = [
        (seam, [row[x] for y, row in enumerate(standing) if {(x, y), (x + 1, y)} <= clear])
        for x, seam in enumerate(seams_x)
    ] + [
        (seam, [tone for x, tone in enumerate(lying[y]) if {(x, y), (x, y + 1)} <= clear])
        for y, seam in enumerate(seams_y)
    ]
    count = 0
    for (low, high), tones in lines:
        level = min(tones, default=0) + ink * max(0.15, 0.6 / (high - low))
        count += sum(tone > level for tone in tones)
    return count


def _parting(strength: list[list[float]]) -> tuple[float, float]:
    """Grey is wall, unless the darker blocks make a maze without it: then it is a drawn route."""
    values = list(chain.from_iterable(strength))
    depth, gap = parting([1 - value for value in values], 0.1)
    darker = bytes(value > 1 - depth for value in values)
    width = len(strength[0])
    is_maze = len(values) > 50 and gap > 0.2 and is_lattice(width, pack_rows(darker, width))
    return (1 - depth, max(gap, _CLEAR_GAP)) if is_maze else parting(values, 0.1)


def _halved(grid: Grid) -> Grid:
    """Lines ruled through the middle of a maze's tiles make four blocks of each."""
    lines = [row_digits(row, grid.width) for row in grid.rows]
    if lines[::2] != lines[1::2] or any(line[::2] != line[1::2] for line in lines):
        return grid
    rows = tuple(int(line[::-2], 2) for line in lines[::2])
    if not is_lattice(grid.width // 2, rows):
        return grid
    xs, ys = ([sum(pair) / 2 for pair in pairwise(axis)][::2] for axis in (grid.xs, grid.ys))
    blots, route = ([(x // 2, y // 2) for x, y in tiles] for tiles in (grid.blots, grid.route))
    return grid._replace(rows=rows, xs=xs, ys=ys, blots=blots, route=route)


def _read(sight: Sight, across: Ruling, down: Ruling) -> Grid | None:
    xs, ys = _windows(across, 1), _windows(down, 1)
    if min(len(xs), len(ys)) < 3:
        return None
    tiles = list(product(range(len(xs)), range(len(ys))))
    tones = sight.plain.means(xs, ys)
    paper, ink = (quantile((tones[y][x] for x, y in tiles), share) for share in (0.1, 0.92))
    if ink - paper < 25:
        return None
    level, gap = _parting([[(tone - paper) / (ink - paper) for tone in row] for row in tones])
    tints = sight.tints(xs, ys)
    walls = [bytearray(tone > paper + level * (ink - paper) for tone in row) for row in tones]
    tinted = [(x, y) for x, y in tiles if tints and tints[y][x] > 0.5]
    for x, y in tinted:
        walls[y][x] = 0

    # Redraw it: each block is one tone all over.
    parts = sight.plain.means(_windows(across, 3), _windows(down, 3))
    blots = []
    for x, y in tiles:
        own = [tone for row in parts[3 * y : 3 * y + 3] for tone in row[3 * x : 3 * x + 3]]
        if max(own) - min(own) > 0.35 * (ink - paper) and not (tints and tints[y][x]):
            blots.append((x, y))
    if gap < _CLEAR_GAP or len(blots) > 2 or any(walls[y][x] for x, y in blots):
        return None
    clear = {(x, y) for x, y in tiles if not walls[y][x] and not (tints and tints[y][x])}
    if _thin_walls(sight.plain, xs, ys, clear, ink - paper) > 2:
        return None
    route = drawn_route(walls, tints, sight, xs, ys)
    if len(tinted) > 4 and not route:
        return None  # they may be walls of another colour
    middles = [[(low + high) / 2 for low, high in spans] for spans in (xs, ys)]
    rows = pack_rows(b"".join(walls), len(xs))
    return Grid(rows, middles[0], middles[1], sight.view, sight.wall, blots, route)
