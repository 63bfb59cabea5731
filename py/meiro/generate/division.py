"""Division: wall a chamber in two across its longer side, leave one door, and do so to each half.

A chamber is (x, y, columns, rows), with x and y at the tile of its top-left cell.
"""

from collections.abc import Iterator

from meiro.generate.flat import OPEN, WALL, FlatLayout
from meiro.generate.plan import CELLS_PER_SLICE, HELD, UNMARKED, Building, Plan, Step


def steps(plan: Plan) -> Iterator[Step]:
    picks = plan.picks()
    chambers = [(1, 1, plan.columns, plan.rows)] if min(plan.columns, plan.rows) > 1 else []
    yield Step("start", None, len(chambers), plan.inside())
    while chambers:
        x, y, columns, rows = chambers.pop()
        floor = [(x + i, y + j) for j in range(2 * rows - 1) for i in range(2 * columns - 1)]
        yield Step("choose", None, len(chambers) + 1, marks=dict.fromkeys(floor, HELD))

        pick, heads = divmod(next(picks), 2)
        if columns + heads > rows:  # the coin settles a square
            gap, cut = divmod(pick % ((columns - 1) * rows), columns - 1)
            wall = [(x + 2 * cut + 1, y + j) for j in range(2 * rows - 1)]
            halves = (x + 2 * cut + 2, y, columns - cut - 1, rows), (x, y, cut + 1, rows)
        else:
            gap, cut = divmod(pick % ((rows - 1) * columns), rows - 1)
            wall = [(x + i, y + 2 * cut + 1) for i in range(2 * columns - 1)]
            halves = (x, y + 2 * cut + 2, columns, rows - cut - 1), (x, y, columns, cut + 1)
        yield Step("divide", None, len(chambers) + 1, walled=wall)

        chambers += [half for half in halves if min(half[2:]) > 1]
        door = wall[2 * gap]
        yield Step("door", door, len(chambers), [door], marks=dict.fromkeys(floor, UNMARKED))


def build(plan: Plan) -> Building:
    """Here a chamber is (the post at its top-left corner, columns, rows)."""
    flat = FlatLayout(plan, of_posts=True)
    walls, row_length, picks = flat.walls, flat.row_length, plan.picks()
    line = bytearray([WALL]) * max(plan.columns, plan.rows)
    chambers = [(-1, plan.columns, plan.rows)] if flat.count else []
    while chambers:
        yield 1 - sum(c * r for _, c, r in chambers) / (plan.columns * plan.rows)
        for _, pick in zip(range(CELLS_PER_SLICE), picks, strict=False):
            corner, columns, rows = chambers.pop()
            if columns + (pick & 1) > rows:
                gap, cut = divmod((pick >> 1) % ((columns - 1) * rows), columns - 1)
                cut += 1
                first = 2 * (corner + cut) + row_length
                walls[first : first + 2 * row_length * rows : 2 * row_length] = line[:rows]
                walls[first + 2 * row_length * gap] = OPEN
                if columns - cut > 1:
                    chambers.append((corner + cut, columns - cut, rows))
                if cut > 1:
                    chambers.append((corner, cut, rows))
            else:
                gap, cut = divmod((pick >> 1) % ((rows - 1) * columns), rows - 1)
                cut += 1
                first = 2 * (corner + cut * row_length) + 1
                walls[first : first + 2 * columns : 2] = line[:columns]
                walls[first + 2 * gap] = OPEN
                if rows - cut > 1:
                    chambers.append((corner + cut * row_length, columns, rows - cut))
                if cut > 1:
                    chambers.append((corner, columns, cut))
            if not chambers:
                break
    return flat.wall_bits()
