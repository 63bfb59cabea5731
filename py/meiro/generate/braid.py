"""Braiding: open dead ends into loops, so that there is more than one way through."""

from array import array
from itertools import compress

from meiro.generate.flat import slices
from meiro.generate.plan import ORDERS, Building, Plan
from meiro.maze import pack_rows, unpack_rows


def open_dead_ends(plan: Plan, wall_bits: list[int], percent: int) -> Building:
    """Open `percent` of the dead ends, picked at random, through a random wall of each.

    A maze one cell wide has no wall to open, and stays as it is.
    """
    if 1 in (plan.columns, plan.rows):
        return wall_bits
    width, picks = plan.width, plan.picks("braid")
    tiles = bytearray(unpack_rows([*wall_bits, 0], width))  # the last row too needs one below
    dead_ends = _dead_ends(plan, wall_bits)
    orders = [[dx + dy * width for dx, dy in order] for order in ORDERS]
    wanted = left = (len(dead_ends) * percent + 50) // 100

    def walls_around(tile: int) -> int:
        return tiles[tile - 1] + tiles[tile + 1] + tiles[tile - width] + tiles[tile + width]

    for _, batch in slices(len(dead_ends)):
        yield 1 - max(left, 0) / max(wanted, 1)
        for done in batch:
            if left <= 0:
                break
            pick = done + next(picks) % (len(dead_ends) - done)
            cell, dead_ends[pick] = dead_ends[pick], dead_ends[done]
            if walls_around(cell) < 3:
                continue  # another dead end has opened into it
            least_harm = 4
            for move in orders[next(picks) % len(orders)]:
                y, x = divmod(wall := cell + move, width)
                if tiles[wall] and 0 < x < width - 1 and 0 < y < plan.height - 1:
                    along = width if y % 2 else 1
                    cured = 1 + (walls_around(wall + move) == 3)
                    # Worst is to open one too many. Next is to leave a post bare: it is a speck.
                    bare = walls_around(wall - along) == 1 or walls_around(wall + along) == 1
                    if (harm := 2 * (cured > left) + bare) < least_harm:
                        least_harm, best = harm, (wall, cured)
                        if not harm:
                            break
            tiles[best[0]] = 0
            left -= best[1]
    return list(pack_rows(tiles, width)[:-1])


def _dead_ends(plan: Plan, wall_bits: list[int]) -> "array[int]":
    """The cells that have three walls, as indexes of tiles."""
    found = array("i")
    _, cells, _ = plan.row_masks()
    for y in range(1, plan.height, 2):
        north, row, south = wall_bits[y - 1 : y + 2]
        west, east = row << 1, row >> 1
        ends = cells & (north & south & (west ^ east) | west & east & (north ^ south))
        first = y * plan.width
        flags = unpack_rows([ends], plan.width)
        found.extend(compress(range(first + 1, first + plan.width, 2), flags[1::2]))
    return found
