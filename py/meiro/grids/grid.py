"""A grid: those slots of a tiling that lie inside a shape, numbered from 0 as cells."""

from array import array
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import compress
from math import dist

from meiro.grids.tiling import OUTSIDE, PARAPET, Column, Stroke, Tiling
from meiro.passages import Position

Tunnel = tuple[int, int]  # the two sides of a crossing that it passes under


class Grid:
    """`beyond` and `facing` are as in `Tiling`, but for cells. A `mask` has 1 for a slot inside."""

    def __init__(self, tiling: Tiling, mask: bytes | None = None) -> None:
        self.tiling, self.mask = tiling, mask
        self.name, self.width, self.height = tiling.name, tiling.width, tiling.height
        self.slots: Sequence[int] = range(tiling.count)
        self.beyond: list[Column] = tiling.beyond
        self.facing = tiling.facing()
        self.crossings: Mapping[int, Tunnel] = {}
        if mask is not None:
            self.slots = array("i", compress(self.slots, mask))
            cell_in = [OUTSIDE] * (tiling.count + 1)
            for cell, slot in enumerate(self.slots):
                cell_in[slot] = cell
            self.beyond = [
                array("i", map(cell_in.__getitem__, compress(column, mask)))
                for column in self.beyond
            ]
            self.facing = [bytes(compress(column, mask)) for column in self.facing]
        self.cells = range(len(self.slots))
        self._unwoven = self.beyond

    def with_crossings(self, crossings: Mapping[int, Tunnel]) -> "Grid":
        """The grid in which the two ends of each tunnel are neighbours. No crossings may touch."""
        woven = copy(self)
        woven.crossings, woven.beyond = crossings, [column[:] for column in self.beyond]
        for cell, (side, opposite) in crossings.items():
            forth, back = woven.beyond[side], woven.beyond[opposite]
            forth[back[cell]], back[forth[cell]] = forth[cell], back[cell]
            forth[cell] = back[cell] = PARAPET
        return woven

    def tunnel_ends(self, crossing: int) -> tuple[int, int]:
        """The cells beyond the two sides that its tunnel passes under."""
        side, opposite = self.crossings[crossing]
        return self._unwoven[side][crossing], self._unwoven[opposite][crossing]

    def neighbours(self, cell: int) -> list[int]:
        """The cells that it could be joined to."""
        return [there for column in self.beyond if (there := column[cell]) >= 0]

    def side_to(self, cell: int, there: int) -> int | None:
        for side, column in enumerate(self.beyond):
            if column[cell] == there:
                return side
        return None

    def cell_in(self, slot: int) -> int | None:
        cell = bisect_left(self.slots, slot)
        return cell if cell in self.cells and self.slots[cell] == slot else None

    def centre(self, cell: int) -> Position:
        return self.tiling.centre(self.slots[cell])

    def sides(self, cell: int) -> list[Stroke]:
        return self.tiling.sides(self.slots[cell])

    def bearings(self, cell: int) -> Sequence[float]:
        return self.tiling.bearings(self.slots[cell])

    def apart(self, a: int, b: int) -> int:
        return self.tiling.apart(self.slots[a], self.slots[b])

    def nearest(self, x: float, y: float) -> int | None:
        """The cell whose centre is nearest, or None if the position is well outside the shape."""
        slots = [self.tiling.slot_near(x, y)]
        for _ in range(2):
            slots += [there for slot in slots for there in self.tiling.neighbours(slot)]
        cells = [cell for cell in map(self.cell_in, dict.fromkeys(slots)) if cell is not None]
        return min(cells, key=lambda cell: dist(self.centre(cell), (x, y)), default=None)

    @cached_property
    def rim(self) -> dict[int, list[int]]:
        """The cells along the outer wall, and not a hole's, each with its sides there."""
        tiling, mask = self.tiling, self.mask
        edge = sorted(tiling.edge())
        if mask is None:
            slots, outside = edge, {OUTSIDE}
        else:
            flood = [slot for slot in edge if not mask[slot]]
            outside, touched = {OUTSIDE, *flood}, set(edge)
            for slot in flood:
                for there in tiling.neighbours(slot):
                    if mask[there]:
                        touched.add(there)
                    elif there not in outside:
                        outside.add(there)
                        flood.append(there)
            slots = sorted(touched - outside)
        return {
            bisect_left(self.slots, slot): [
                side
                for side in range(len(tiling.bearings(slot)))
                if tiling.beyond[side][slot] in outside
            ]
            for slot in slots
        }
