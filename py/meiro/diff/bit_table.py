"""The search for many edits: the table of common-subsequence lengths, a row to an integer.

Along a row the length rises by 0 or 1, so a row is one bit per column, clear where it rises.
In the next row, each rise moves back to the first match since the rise before it. One addition
moves them all, as the carry from that match runs up through the ones and lands on the rise:

    lengths    0 0 0 1 1 1 1 2         (lowest bit first)
    row        1 1 1 0 1 1 1 0
    matches    0 1 1 0 0 0 0 0
    next row   1 0 1 1 1 1 1 0         (row + matched) | (row - matched)

Memory is bounded by working in square tiles and keeping only their edges. The way back fills in
again the few tiles that it crosses.
"""

from collections.abc import Hashable

from meiro.diff.script import MatchRun
from meiro.slices import Work, part

TILE = 2**14  # items a side; one tile's rows and masks take up to 55 MB


class _Table:
    """The table with `long` along x. A tile is named by its top left corner."""

    def __init__(self, long: list[Hashable], short: list[Hashable], tile: int) -> None:
        self.long, self.short, self.tile = long, short, tile
        # What enters each tile: the row above it, and for each of its rows a carry from the left.
        self.edges: dict[tuple[int, int], tuple[int, bytes]] = {}
        self.masks: dict[Hashable, int] = {}
        self.rows: list[int] = []
        self.held = (-1, -1)  # the tile that `masks` and `rows` belong to

    def fill_tile(self, left: int, top: int) -> bytearray:
        """Work out a tile's rows from its edges, and return the carries that leave it."""
        items = self.long[left : left + self.tile]
        width, masks = len(items), self.masks
        if left != self.held[0]:
            masks.clear()
            for x, item in enumerate(items):
                masks[item] = masks[item] | 1 << x if item in masks else 1 << x
        self.held = left, top
        row, carries_in = self.edges[left, top]
        rows = self.rows = []
        carries, full = bytearray(), (1 << width) - 1
        for item, carry in zip(self.short[top : top + self.tile], carries_in, strict=True):
            matched = row & masks.get(item, 0)
            row = (row + matched + 1 if carry else row + matched) | (row ^ matched)
            if carry_out := row > full:
                row &= full
            carries.append(carry_out)
            rows.append(row)
        return carries

    def fill_band(self, slack: int) -> Work[int]:
        """Fill the tiles that a path can touch if it leaves out at most `slack` items of `short`.

        Returns how many the best path through those tiles leaves out.
        """
        tile, width, height = self.tile, len(self.long), len(self.short)
        carries = bytearray(height)
        left_out = height
        for left in range(0, width, tile):
            columns = min(tile, width - left)
            row = (1 << columns) - 1
            for top in range(0, height, tile):
                if -slack - tile <= left - top <= width - height + slack + tile:
                    self.edges[left, top] = row, bytes(carries[top : top + tile])
                    carries[top : top + tile] = self.fill_tile(left, top)
                    row = self.rows[-1]
                    yield (left + columns * min(1, (top + tile) / height)) / width
            left_out -= columns - row.bit_count()
        return left_out

    def walk_back(self) -> Work[list[MatchRun]]:
        long, short, tile = self.long, self.short, self.tile
        x, y = len(long) - 1, len(short) - 1
        runs: list[MatchRun] = []
        while x >= 0 and y >= 0:
            left, top = x - x % tile, y - y % tile
            if self.held != (left, top):
                self.fill_tile(left, top)
                yield 1 - x / len(long)
            rows = self.rows
            while x >= left and y >= top:
                end = x
                while x >= 0 and y >= 0 and (long[x] == short[y] or long[x] is short[y]):
                    x, y = x - 1, y - 1
                if x < end:
                    runs.append((x + 1, y + 1, end - x))
                elif rows[y - top] >> (x - left) & 1:
                    x -= 1
                else:
                    y -= 1
            del rows  # or two tiles would be held while the next is filled
        return runs[::-1]


def bit_table_runs(
    long: list[Hashable], short: list[Hashable], tile: int = TILE
) -> Work[list[MatchRun]]:
    """The runs of a shortest path. Yields its progress, from 0 to 1."""
    table = _Table(long, short, tile)
    slack, done = tile - 1, 0.0
    while True:
        halfway = (done + 1) / 2  # no pass knows beforehand that it is the last
        left_out = yield from part(table.fill_band(slack), done, halfway)
        done = halfway
        if left_out <= slack:  # then any better path would have been inside the band too
            return (yield from part(table.walk_back(), done, 1))
        slack = min(left_out, 4 * slack + 3)
