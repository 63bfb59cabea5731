"""Laying a pattern over a tiling, and picking the slots that it covers. All in integers."""

from collections.abc import Sequence

from meiro import limits
from meiro.errors import MeiroError
from meiro.grids.shapes.drawings import DRAWINGS
from meiro.grids.shapes.patterns import Pattern
from meiro.grids.shapes.stencil import Run
from meiro.grids.tiling import Rows

_USUAL_COLUMNS = 20  # no named shape asks for more
_FEWEST_TRIANGLES = 13_000  # along any named shape, in thousandths of a cell
_MOSTLY = bytes(5) + b"\1" * 251
_SAMPLES = (-300, 0, 300)  # thousandths of a cell from its centre, across and down


def size_for(pattern: Pattern, tiling: Rows, cells: int = 0) -> tuple[int, int]:
    """The smallest size of this grid that shows a pattern, with at least `cells` along it."""
    width, height = pattern.stencil.width, pattern.stencil.height
    grain = max(1000, tiling.pitch[1] * 9 // 10)  # a triangle is a coarse thing to draw with
    length = pattern.least * grain
    if pattern.what in DRAWINGS:
        usual = _USUAL_COLUMNS * tiling.pitch[0] + tiling.overhang[0]
        length = min(
            max(length, _FEWEST_TRIANGLES * (grain > 1000)), usual * max(width, height) // width
        )
    length = max(length, cells * 1000)
    columns, rows = (
        max(1, -((overhang - length * side // max(width, height)) // pitch))
        for side, pitch, overhang in zip(
            (width, height), tiling.pitch, tiling.overhang, strict=True
        )
    )
    return max(columns, 2), rows


def trace(pattern: Pattern, tiling: Rows) -> bytes:
    """1 for each slot that is mostly under ink. Every piece of the pattern gets at least one."""
    _check_room(pattern, tiling)
    stencil, (across, down) = pattern.stencil, tiling.extent
    is_staggered = tiling.spot(tiling.columns)[0] != tiling.spot(0)[0]  # as hexagons' rows are
    if tiling.overhang[0] and (is_staggered or tiling.columns % 2 == 0):
        across -= tiling.overhang[0]  # or the middle would be on no axis of symmetry
    # So many pixels lie along so many thousandths of a cell.
    wide = stencil.width * down > stencil.height * across
    pixels, length = (stencil.width, across) if wide else (stencil.height, down)

    def samples(at: int, room: int, count: int) -> list[int]:
        """Pixels along one axis, or `count` for none. Rounding is the same from either end."""
        offsets = [2 * (at + sample) - room for sample in _SAMPLES]
        outward = [(count * length + abs(offset) * pixels) // (2 * length) for offset in offsets]
        return [
            count if pixel >= count else pixel if offset >= 0 else count - 1 - pixel
            for offset, pixel in zip(offsets, outward, strict=True)
        ]

    rows = [int.from_bytes(row, "little") for row in stencil.rows()] + [0]
    columns = [samples(tiling.spot(x)[0], across, stencil.width) for x in range(tiling.columns)]
    by_first_x = {tiling.spot(0)[0]: columns}
    cover = bytearray(tiling.count)  # how many of each slot's nine samples are ink
    for first in range(0, tiling.count, tiling.columns):
        slots = range(first, first + tiling.columns)
        if (x := tiling.spot(first)[0]) not in by_first_x:
            by_first_x[x] = [samples(tiling.spot(at)[0], across, stencil.width) for at in slots]
        for parity, slot in enumerate(slots[:2]):  # triangles' centres are high and low by turns
            band = sum(rows[y] for y in samples(tiling.spot(slot)[1], down, stencil.height))
            ink = band.to_bytes(stencil.width + 1, "little")
            counts = (ink[a] + ink[b] + ink[c] for a, b, c in by_first_x[x][parity::2])
            cover[slot : slots.stop : 2] = bytes(counts)
    mask = cover.translate(_MOSTLY)
    if tiling.name == "triangle":
        _smooth(mask, cover, tiling)

    def slot_under(run: Run) -> int:
        y, left, right = run
        x = (across + (left + right - stencil.width) * length // pixels) // 2
        y = (down + (2 * y + 1 - stencil.height) * length // pixels) // 2
        column = min(max(0, x - tiling.overhang[0] // 2) // tiling.pitch[0], tiling.columns - 1)
        return min(y // tiling.pitch[1], tiling.rows - 1) * tiling.columns + column

    for runs in stencil.pieces():
        _keep_piece(mask, [slot_under(run) for run in sorted(runs)])
    return bytes(mask)


def _smooth(mask: bytearray, cover: bytearray, tiling: Rows) -> None:
    """An edge of triangles comes out as a saw. Fill its notches, and then take off its teeth."""
    doubtful = [slot for slot, count in enumerate(cover) if count]

    def beside(slot: int) -> int:
        return sum(mask[there] for there in tiling.neighbours(slot))

    for slot in [s for s in doubtful if not mask[s] and cover[s] > 1 and beside(s) > 1]:
        mask[slot] = 1
    for slot in [s for s in doubtful if mask[s] and cover[s] < 9 and beside(s) < 2]:
        mask[slot] = 0


def _keep_piece(mask: bytearray, slots: Sequence[int]) -> None:
    if not any(mask[slot] for slot in slots):
        mask[slots[len(slots) // 2]] = 1


def _check_room(pattern: Pattern, tiling: Rows) -> None:
    columns, rows = size_for(pattern, tiling)
    if columns <= tiling.columns and rows <= tiling.rows:
        return
    if max(columns, rows) > limits.GRID_SIDE or columns * rows > limits.GRID_CELLS:
        raise MeiroError(f"the {pattern.what} is too fine for a maze of any size", "too-fine-ever")
    if max(columns, tiling.columns) * max(rows, tiling.rows) <= limits.PAGE_GRID_CELLS:
        columns, rows = max(columns, tiling.columns), max(rows, tiling.rows)
    size = f"{tiling.columns}x{tiling.rows}"
    message = f"the {pattern.what} is too fine for size {size}: try size {columns}x{rows}"
    raise MeiroError(message, "too-fine", value=size, columns=columns, rows=rows)
