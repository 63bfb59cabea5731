"""The last word on a draft. It looks at the tiles, and takes nothing on trust."""

from meiro.floors import tiles
from meiro.floors.draft import Draft
from meiro.floors.floor import Pattern
from meiro.floors.scales import STANDARD_SIZE, Scale

# Every floor must be sound. At the game's sizes it must also be well proportioned.
MOST_CORRIDOR = 15  # tiles for each 100 that can be walked on in rooms
MOST_CORRIDOR_ON_ROUTE = 35  # percent of the main route's steps
ROOMS_ON_ROUTE = (35, 65)  # percent of the rooms
FEWEST_KINDS = 6  # on a compact floor, half as many as it has rooms


def has_proportions(draft: Draft, scale: Scale | None) -> bool:
    """Whether a draft is held to the figures above."""
    return bool(scale) or (draft.board.width, draft.board.height) == STANDARD_SIZE


def find_fault(draft: Draft, pattern: Pattern, scale: Scale | None = None) -> str | None:
    """The first reason to throw a furnished draft away, if there is one."""
    board, ground = draft.board, draft.ground()
    up, key, lock = map(draft.layer, (tiles.STAIRS_UP, tiles.KEY, tiles.LOCKED_DOOR))
    doors, row_length = draft.doors, board.row_length
    if doors & (doors >> 1 | (doors | doors << 1 | doors >> 1) >> row_length):
        return "two doors touch"
    if board.squares(doors | draft.corridors):
        return "a corridor is doubled"
    if board.spread(draft.corridors) & draft.walls & ~doors:
        return "a corridor scrapes a wall"
    # With one key there are two states to search: without it, and then with the lock open.
    before_the_lock = board.flood(up, ground ^ lock)
    if key & ~before_the_lock:
        return "the key is behind its own lock"
    if board.flood(before_the_lock, ground) != ground:
        return "a tile cannot be reached"
    if fault := find_route_fault(draft, pattern, scale):
        return fault
    if not has_proportions(draft, scale):
        return None
    if draft.corridors.bit_count() * 100 > MOST_CORRIDOR * (ground & draft.insides).bit_count():
        return "there is too much corridor"
    fewest = (scale.rooms + 1) // 2 if scale else FEWEST_KINDS
    if len({chamber.shape.kind for chamber in draft.chambers}) < fewest:
        return "the rooms are too alike"
    if not all(map(draft.layer, (tiles.PILLAR, tiles.CHASM, tiles.GRASS + tiles.WATER))):
        return "the terrain is too plain"
    return None


def find_route_fault(draft: Draft, pattern: Pattern, scale: Scale | None) -> str | None:
    """Whether the way between the stairs is the one that was planned. A bare draft will do."""
    board, ground = draft.board, draft.ground()
    up, down = draft.centre_of("start"), draft.centre_of("goal")
    rings = board.ripples(up, ground, until=down)
    length = len(rings) - 1

    # Walk back from the stairs down, to find every tile that is on some shortest route.
    route = front = down
    for ring in reversed(rings[:length]):
        front = board.spread(front) & ring
        route |= front
    crossed = [chamber.role for chamber in draft.chambers if chamber.inside & route]
    if any(role not in ("start", "danger", "guard", "goal") for role in crossed):
        return "the long arc is a short cut"
    if pattern == "two-ways":
        perils = sum(chamber.inside for chamber in draft.chambers if chamber.role == "danger")
        if len(board.ripples(up, ground & ~perils, until=down)) - 1 < length * 5 // 4:
            return "the long arc is hardly longer"
    if not has_proportions(draft, scale):
        return None
    if (route & ~draft.insides).bit_count() * 100 > MOST_CORRIDOR_ON_ROUTE * length:
        return "too much of the route is corridor"
    fewest, most = (percent * len(draft.chambers) for percent in ROOMS_ON_ROUTE)
    if not fewest <= 100 * len(crossed) <= most:
        return "the route takes in too few rooms, or too many"
    return None
