"""A rough plan: roughly where each stop of a journey should be, given the size of its room.

        north row
    . - . - . - .     . - .
    |            \\   /
    .  west  east  .        branches
    |            /   \\
    . - . - . - .     .
        south row

The whole sketch is then turned over at random, so the branches may end up on either side.
"""

from collections.abc import Sequence

from meiro.floors.room_kinds import RoomShape
from meiro.floors.tile_sets import Board
from meiro.maze import Point
from meiro.randomness import Dice


def sketch(
    board: Board,
    shapes: Sequence[RoomShape],
    cycle: int,
    east_end: int,
    hosts: Sequence[int],
    gaps: Sequence[int],
    dice: Dice,
) -> list[Point]:
    """A spot for each shape. The first `cycle` form a ring, with `east_end` on its east side."""
    spans = [shape.width - 1 + gap for shape, gap in zip(shapes, gaps, strict=True)]
    in_east, in_west = _column_lengths(board, spans[:cycle], dice)
    if hosts:
        in_east = max(in_east, 1)
    order = [(east_end - in_east // 2 + step) % cycle for step in range(cycle)]
    east, rest = order[:in_east], order[in_east:]

    def length(stops: Sequence[int]) -> int:
        return sum([spans[stop] for stop in stops])

    split = min(
        range(1, len(rest) - in_west),
        key=lambda at: abs(length(rest[:at]) - length(rest[at + in_west :])),
    )
    south, west, north = rest[:split], rest[split : split + in_west], rest[split + in_west :]

    jut_east, jut_west = (
        max([spans[stop] * 2 // 3 for stop in side], default=0) for side in (east, west)
    )
    wing = max(spans[cycle:], default=0) + 2 * bool(hosts)
    room = board.width - jut_west - jut_east - wing
    across = max(min(max(length(north), length(south)), room), board.width // 4)
    left = jut_west + dice.between(0, max(0, room - across) // (3 if hosts else 1))
    down = min(board.height, 25 + 9 * max(0, in_east - 1))
    top = dice.between(0, board.height - down)

    spots: dict[int, Point] = {}
    for row, edge, inward in ((north, top, 1), (south[::-1], top + down - 1, -1)):
        # The end rooms line up with those of the other row, and the rest share out the slack.
        slack, x = across - length(row), left
        for at, stop in enumerate(row):
            shift = slack * at // (len(row) - 1) if len(row) > 1 else slack // 2
            inset = max(shapes[stop].height // 2, dice.between(4, min(6, down // 4)))
            spots[stop] = (x + shift + spans[stop] // 2, edge + inward * inset)
            x += spans[stop]
    for column, edge, outward in ((east, left + across, 1), (west[::-1], left, -1)):
        for at, stop in enumerate(column, 1):
            y = top + 4 + (down - 8) * at // (len(column) + 1)
            spots[stop] = (edge + outward * spans[stop] // 6, y)

    lean = dice.choice((-1, 1))
    for stop, host in enumerate(hosts, cycle):
        x, y = spots[host]
        beyond = x + (spans[host] + spans[stop]) // 2 + 1
        if host < cycle:
            lean = -lean
            spots[stop] = (beyond, y + lean * (6 if hosts.count(host) > 1 else dice.between(0, 6)))
        elif beyond + spans[stop] // 2 <= board.width:
            spots[stop] = (beyond, y + lean * dice.between(0, 2))
        else:
            spots[stop] = (x + 4, y - lean * (shapes[host].height + shapes[stop].height) // 2)

    flip_x, flip_y = dice.chance(50), dice.chance(50)
    return [
        (board.width - 1 - x if flip_x else x, board.height - 1 - y if flip_y else y)
        for x, y in map(spots.__getitem__, range(len(shapes)))
    ]


def _column_lengths(board: Board, spans: Sequence[int], dice: Dice) -> tuple[int, int]:
    """How many stops go down the east and west sides, between the two rows."""
    if board.height < 34:
        return int(dice.chance(50)), int(dice.chance(40))
    in_rows = 2 * (board.width - 30) * len(spans) // sum(spans)
    most = min((board.height - 16) // 9, (len(spans) - 4) // 2)
    length = min(most, max(len(spans) // 6, (len(spans) - in_rows + 1) // 2))
    return length, length
