"""Joining two chambers: by a door in a shared wall, or else by a corridor that A* finds."""

from collections.abc import Iterator

from meiro.floors.draft import Chamber, Draft, Passage
from meiro.floors.tile_sets import (
    EAST_SIDE,
    HEADINGS,
    NORTH_SIDE,
    SIDES,
    SOUTH_SIDE,
    WEST_SIDE,
    members,
    opposite,
    shifted,
)
from meiro.search.best_first import Search

LONGEST_CORRIDOR = 12
TURN_COST = 3
DEAREST_CORRIDOR = LONGEST_CORRIDOR + 2 * TURN_COST
PAIRS_TRIED = 3

Doorway = tuple[int, int]  # a tile in a wall, and the side of its chamber that it is on
Digger = tuple[int, int]  # a tile, and the side that the corridor is heading towards
Pair = tuple[int, Doorway, Doorway]  # how untidy a passage would be, and its two doorways


def join_at(draft: Draft, ends: tuple[int, int], near: Doorway, far: Doorway) -> Passage | None:
    """The passage between two given doorways, if one can be made."""
    doors = (near[0], far[0])
    crowded = draft.board.spread(draft.board.grow(draft.doors))
    if crowded >> near[0] & 1 or crowded >> far[0] & 1:
        return None
    if near[0] == far[0]:
        return Passage(ends, doors)
    return _dig(draft, ends, near, far)


def _diggable(draft: Draft, near: Doorway, far: Doorway) -> int:
    """Where a corridor between two doorways may run: it must touch nothing but their doors."""
    board = draft.board
    built = draft.walls | draft.insides | draft.corridors
    (near_x, near_y), (far_x, far_y) = board.points[near[0]], board.points[far[0]]
    vicinity = board.window(
        min(near_x, far_x) - 2,
        min(near_y, far_y) - 2,
        max(near_x, far_x) + 3,
        max(near_y, far_y) + 3,
    )
    rock = vicinity & board.inland & ~board.grow(built)
    for door, side in (near, far):
        mouth = shifted(1 << door, board.steps[side]) & board.inland
        along = board.row_length if side in (EAST_SIDE, WEST_SIDE) else 1
        cheeks = mouth | mouth << along | mouth >> along
        if not mouth or cheeks & built or board.grow(mouth) & draft.corridors:
            return 0
        rock |= mouth
    return rock | 1 << far[0]


def _dig(draft: Draft, ends: tuple[int, int], near: Doorway, far: Doorway) -> Passage | None:
    """A* over tiles and headings. A turn costs extra and takes two tiles, so nothing zigzags."""
    rock = _diggable(draft, near, far)
    if not rock:
        return None
    steps, points = draft.board.steps, draft.board.points
    goal_x, goal_y = points[far[0]]

    def neighbours(digger: Digger) -> Iterator[tuple[Digger, int]]:
        tile, heading = digger
        if rock >> tile + steps[heading] & 1:
            yield (tile + steps[heading], heading), 1
        for turn in ((heading + 1) % 4, (heading + 3) % 4):
            step = steps[turn]
            if tile + 2 * step >= 0 and rock >> tile + step & 1 and rock >> tile + 2 * step & 1:
                yield (tile + 2 * step, turn), 2 + TURN_COST

    def estimate(digger: Digger) -> int:
        x, y = points[digger[0]]
        return abs(x - goal_x) + abs(y - goal_y)

    search = Search(near, (far[0], opposite(far[1])).__eq__, neighbours, estimate)
    searched = tuple([digger[0] for digger, _ in search.steps()])
    if search.path is None or search.cost_so_far[search.path[-1]] > DEAREST_CORRIDOR:
        return None
    corridor = 0
    for tile, heading in search.path[1:]:
        corridor |= 1 << tile | 1 << tile - steps[heading]
    corridor ^= 1 << near[0] | 1 << far[0]
    return Passage(ends, (near[0], far[0]), corridor, searched)


def gap_between(a: Chamber, b: Chamber) -> int:
    """How far apart two chambers' bounding boxes are."""
    across = max(a.x - b.x - b.shape.width, b.x - a.x - a.shape.width, -1)
    down = max(a.y - b.y - b.shape.height, b.y - a.y - a.shape.height, -1)
    return across + down + 2


def join(draft: Draft, a: int, b: int) -> Passage | None:
    """The neatest passage between two chambers: straight if it can be, and otherwise bent."""
    first, second = draft.chambers[a], draft.chambers[b]
    for pairs in (_facing, _round_a_bend):
        for _, near, far in sorted(pairs(draft, first, second))[:PAIRS_TRIED]:
            if passage := join_at(draft, (a, b), near, far):
                return passage
    return None


def _facing(draft: Draft, a: Chamber, b: Chamber) -> Iterator[Pair]:
    """Sills in line with each other, found by sliding all of one wall's across the rock at once."""
    board = draft.board
    rock = board.inland & ~(draft.walls | draft.insides | draft.verges)
    (ax, ay), (bx, by) = a.centre, b.centre
    for side in SIDES:
        dx, dy = HEADINGS[side]
        if (bx - ax) * dx + (by - ay) * dy <= 0:
            continue
        step, back = board.steps[side], opposite(side)
        rays = a.shape.sills[side] << a.offset & ~draft.verges
        targets = b.shape.sills[back] << b.offset & ~draft.verges
        for gap in range(LONGEST_CORRIDOR - 1):
            if gap != 1:  # the two doors would touch
                for door in members(rays & targets):
                    x, y = board.points[door]
                    off_a, off_b = (abs(y - ay), abs(y - by)) if dx else (abs(x - ax), abs(x - bx))
                    untidy = gap + off_a + off_b + 2 * min(off_a, off_b)
                    yield untidy, (door - gap * step, side), (door, back)
            rays = shifted(rays & rock if gap else rays, step)
            if not rays:
                break


def _round_a_bend(draft: Draft, a: Chamber, b: Chamber) -> Iterator[Pair]:
    """Gates at right angles to each other, with room between them for a corridor to turn once."""
    row_length = draft.board.row_length
    (ax, ay), (bx, by) = a.centre, b.centre
    across, down = EAST_SIDE if bx > ax else WEST_SIDE, SOUTH_SIDE if by > ay else NORTH_SIDE
    for side, turn in ((across, down), (down, across)):
        (dx, dy), (ex, ey), back = HEADINGS[side], HEADINGS[turn], opposite(turn)
        for ax, ay, off_a in a.shape.gates[side]:
            for bx, by, off_b in b.shape.gates[back]:
                x, y = b.x + bx - a.x - ax, b.y + by - a.y - ay
                out, on = x * dx + y * dy, x * ex + y * ey
                if out > 1 and on > 1 and out + on <= LONGEST_CORRIDOR:
                    near = (a.offset + ay * row_length + ax, side)
                    far = (b.offset + by * row_length + bx, back)
                    yield out + on + 3 * (off_a + off_b), near, far
